// Each controller comes back as it was set, and each short call and action reaches the field that it names.
#include "check.h"

#define GET(Type, name, joint, axis) \
    Type name; \
    OK(spook_joint_get_##name(world, joint, axis, &name, sizeof name))

static void descriptors_come_back_from_their_own_axis(void) {
    SpookWorld *world = new_world(G);
    SpookJoint joint = new_mount(world, SPOOK_JOINT_KIND_PLANAR, 1);
    const uint32_t axes[] = {SPOOK_AXIS_X, SPOOK_AXIS_Y, SPOOK_AXIS_ABOUT_Z};
    for (int i = 0; i < 3; i++) {
        uint32_t on = axes[i];
        GET(SpookAxisDesc, axis, joint, on);
        GET(SpookMotorDesc, motor, joint, on);
        GET(SpookRangeDesc, range, joint, on);
        GET(SpookLockDesc, lock, joint, on);
        GET(SpookServoDesc, servo, joint, on);
        GET(SpookFrictionDesc, friction, joint, on);
        CHECK(!motor.enabled && !range.enabled && !lock.enabled && !servo.enabled && !friction.enabled);
        CHECK(axis.stiffness == 0);

        axis = (SpookAxisDesc){sizeof axis, 0, SPOOK_AUTOMATIC, SPOOK_AUTOMATIC, 1, 2, 3, 4};
        motor = (SpookMotorDesc){sizeof motor, 1, 0.5, -10, INFINITY, 1e-5, 1e-6, 1, 0};
        range = (SpookRangeDesc){sizeof range, 1, -3 * PI, INFINITY, 1e-7, 0.2};
        lock = (SpookLockDesc){sizeof lock, 1, 0.3, 0.01, 0, 7, 1e-8, 0.1, 0, 0};
        servo = (SpookServoDesc){sizeof servo, 1, 1, 2, 3, -4, 5, 6, 1e-7};
        friction = (SpookFrictionDesc){sizeof friction, 1, 8, 0.2};
        ROUND_TRIP(SpookAxisDesc, axis, spook_joint_set_axis, spook_joint_get_axis, world, joint, on);
        ROUND_TRIP(SpookMotorDesc, motor, spook_joint_set_motor, spook_joint_get_motor, world, joint, on);
        ROUND_TRIP(SpookRangeDesc, range, spook_joint_set_range, spook_joint_get_range, world, joint, on);
        ROUND_TRIP(SpookLockDesc, lock, spook_joint_set_lock, spook_joint_get_lock, world, joint, on);
        ROUND_TRIP(SpookServoDesc, servo, spook_joint_set_servo, spook_joint_get_servo, world, joint, on);
        ROUND_TRIP(SpookFrictionDesc, friction, spook_joint_set_friction, spook_joint_get_friction, world,
                   joint, on);
    }
    SpookAxisDesc held = {sizeof held, 0, 1e-6, 0.05, 0, 0, 0, 0};
    ROUND_TRIP(SpookAxisDesc, held, spook_joint_set_axis, spook_joint_get_axis, world, joint, SPOOK_AXIS_Z);
    spook_world_destroy(world);
}

// A bit for each of the motor, range, lock, servo and friction that is on.
static uint32_t switches(const SpookWorld *world, SpookJoint joint) {
    GET(SpookMotorDesc, motor, joint, 0);
    GET(SpookRangeDesc, range, joint, 0);
    GET(SpookLockDesc, lock, joint, 0);
    GET(SpookServoDesc, servo, joint, 0);
    GET(SpookFrictionDesc, friction, joint, 0);
    return motor.enabled | range.enabled << 1 | lock.enabled << 2 | servo.enabled << 3 |
           friction.enabled << 4;
}

static void each_switch_works_its_own_controller(void) {
    SpookStatus (*const calls[])(SpookWorld *, SpookJoint, uint32_t, uint32_t) = {
        spook_joint_enable_motor, spook_joint_enable_range, spook_joint_enable_lock, spook_joint_enable_servo,
        spook_joint_enable_friction};
    SpookWorld *world = new_world(G);
    SpookJoint slider = new_mount(world, SPOOK_JOINT_KIND_SLIDER, 1);
#define GIVE_SWITCHED_OFF(Type, name) \
    DEFAULTS(Type, name, name##_desc); \
    name.enabled = 0; \
    OK(spook_joint_set_##name(world, slider, 0, &name))
    GIVE_SWITCHED_OFF(SpookMotorDesc, motor);
    GIVE_SWITCHED_OFF(SpookRangeDesc, range);
    GIVE_SWITCHED_OFF(SpookServoDesc, servo);
    GIVE_SWITCHED_OFF(SpookFrictionDesc, friction);
    step(world, 30);
    for (int i = 0; i < 5; i++) {
        OK(calls[i](world, slider, SPOOK_AXIS_Z, 1));
        CHECK(switches(world, slider) == 1u << i);
        OK(calls[i](world, slider, SPOOK_AXIS_MAIN, 0));
        CHECK(switches(world, slider) == 0);
    }
    GET(SpookLockDesc, lock, slider, 0);
    CHECK(lock.position < -1);
    NEAR(lock.position, axis_now(world, slider).coordinate, ROUNDING);
    spook_world_destroy(world);
}

static void the_host_drives_an_axis_by_effort_or_by_trajectory(void) {
    SpookWorld *world = new_world(0);
    SpookJoint pushed = new_mount(world, SPOOK_JOINT_KIND_SLIDER, 10);
    SpookJoint led = new_mount(world, SPOOK_JOINT_KIND_SLIDER, 10);
    OK(spook_joint_set_effort(world, pushed, 0, 30));
    DEFAULTS(SpookServoDesc, follower, servo_desc);
    follower.response_time = 0;
    OK(spook_joint_set_servo(world, led, 0, &follower));
    for (int i = 1; i <= 60; i++) {
        OK(spook_joint_set_servo_target(world, led, 0, 1 - cos(i * STEP), sin(i * STEP)));
        GET(SpookServoDesc, servo, led, 0);
        CHECK(servo.target == 1 - cos(i * STEP) && servo.target_speed == sin(i * STEP));
        step(world, 1);
        NEAR(axis_now(world, led).coordinate, 1 - cos(i * STEP), 1e-5);
    }
    NEAR(axis_now(world, pushed).speed, 3, 1e-6);
    NEAR(axis_now(world, pushed).host_effort, 30, 1e-9);
    spook_world_destroy(world);
}

static void actions_in_bulk_act_in_order(void) {
    SpookWorld *world = new_world(0);
    SpookJoint hinge = new_mount(world, SPOOK_JOINT_KIND_HINGE, 10);
    SpookBody body = new_body(world, SPOOK_MOTION_DYNAMIC, 10, 0);
    enable_motor(world, hinge);
    // Records of a later release are longer, and `element_size` stands for their `size`.
    struct {
        SpookAction known;
        uint64_t later_field;
    } actions[] = {
        {{.kind = SPOOK_ACTION_KIND_MOTOR_SPEED, .joint = hinge, .value = 9}, 0},
        {{.kind = SPOOK_ACTION_KIND_MASS, .body = body, .value = 30}, 0},
        {{.kind = SPOOK_ACTION_KIND_CENTER_OF_MASS, .body = body, .pose = {.position = {1, 2, 3}}}, 0},
        {{.kind = SPOOK_ACTION_KIND_MOTION, .body = body, .value = SPOOK_MOTION_KINEMATIC}, 0},
        {{.kind = SPOOK_ACTION_KIND_TIME_STEP, .value = 0.01}, 0},
        {{.kind = SPOOK_ACTION_KIND_MOTOR_SPEED, .joint = hinge, .value = 2}, 1},
    };
    FAILS(spook_world_act(world, &actions[0].known, sizeof *actions, 6), SPOOK_UNSUPPORTED, "actions[5]");
    actions[5].later_field = 0;
    OK(spook_world_act(world, &actions[0].known, sizeof *actions, 6));
    OK(spook_world_act(world, NULL, sizeof(SpookAction), 0));
    step(world, 1);
    NEAR(axis_now(world, hinge).coordinate, 2 * 0.01, 1e-6);
    SpookBodyDesc desc = body_now(world, body);
    CHECK(desc.mass == 30 && desc.motion == SPOOK_MOTION_KINEMATIC);
    NEAR(desc.inertia.x, 15, ROUNDING);
    NEAR_VECTOR(desc.center_of_mass, 1, 2, 3, 0);
    spook_world_destroy(world);
}

static void a_load_is_attached_where_it_is_and_released(void) {
    SpookWorld *world = new_world(G);
    SpookJoint hook = new_mount(world, SPOOK_JOINT_KIND_FIXED, 10);
    SpookBody load = joint_desc_of(world, hook).second_body;
    OK(spook_joint_enable(world, hook, 0));
    step(world, 30);
    CHECK(joint_now(world, hook).enabled == 0);
    double height = body_now(world, load).pose.position.z;
    CHECK(height < -1);
    OK(spook_joint_attach(world, hook));
    step(world, 60);
    NEAR(body_now(world, load).pose.position.z, height, 1e-4);
    NEAR_VECTOR(joint_now(world, hook).force, 0, 0, 10 * G, 1e-2);

    OK(spook_machine_move(world, load, &(SpookPose){{5, 6, 7}, {0, 0, 1, 1}}));
    step(world, 10);
    NEAR_VECTOR(body_now(world, load).pose.position, 5, 6, 7, 1e-6);
    spook_world_destroy(world);
}

int main(void) {
    descriptors_come_back_from_their_own_axis();
    each_switch_works_its_own_controller();
    the_host_drives_an_axis_by_effort_or_by_trajectory();
    actions_in_bulk_act_in_order();
    a_load_is_attached_where_it_is_and_released();
    return 0;
}
