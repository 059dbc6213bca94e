// Joints, motors, ranges and the schedule, and their readings, against statics and kinematics.
#include "check.h"

// 10 kg on a level arm of 2 m.
static void a_motor_carries_the_moment_of_its_load(void) {
    SpookWorld *world = new_world(G);
    SpookBody load = new_body(world, SPOOK_MOTION_DYNAMIC, 10, 0);
    OK(spook_body_set_pose(world, load, &(SpookPose){{2, 0, 0}, {0.5, 0.5, 0.5, 0.5}}));
    SpookJoint pin = new_joint(world, SPOOK_JOINT_KIND_HINGE, load, VECTOR(0, 5, 0));
    NEAR(axis_now(world, pin).coordinate, 0, ROUNDING);
    FAILS(spook_joint_set_motor_speed(world, pin, 0, 1), SPOOK_INVALID_ARGUMENT, "motor");
    enable_motor(world, pin);
    step(world, 30);
    NEAR(axis_now(world, pin).motor_effort, -10 * G * 2, 1e-2);
    NEAR_VECTOR(joint_now(world, pin).force, 0, 0, 10 * G, 1e-2);
    NEAR_VECTOR(joint_now(world, pin).torque, 0, -10 * G * 2, 0, 1e-2);
    NEAR(joint_now(world, pin).gap, 1e-10 * 10 * G, 1e-9);

    OK(spook_joint_set_motor_speed(world, pin, 0, 1));
    step(world, 480);
    NEAR(axis_now(world, pin).speed, 1, 1e-3);
    NEAR(axis_now(world, pin).coordinate, 8, 1e-2);
    NEAR_VECTOR(body_now(world, load).pose.position, 2 * cos(8.0), 0, -2 * sin(8.0), 2e-2);
    spook_world_destroy(world);
}

static void a_weak_motor_sinks_to_its_stop(void) {
    SpookWorld *world = new_world(G);
    SpookJoint slider = new_mount(world, SPOOK_JOINT_KIND_SLIDER, 10);
    DEFAULTS(SpookMotorDesc, motor, motor_desc);
    motor.max_effort = 60;
    OK(spook_joint_set_motor(world, slider, 0, &motor));
    DEFAULTS(SpookRangeDesc, range, range_desc);
    range.low = -1;
    OK(spook_joint_set_range(world, slider, 0, &range));
    step(world, 30);
    NEAR(axis_now(world, slider).speed, (6 - G) * 0.5, 1e-4);
    NEAR(axis_now(world, slider).motor_effort, 60, 1e-4);
    step(world, 90);
    SpookAxisState rest = axis_now(world, slider);
    NEAR(rest.coordinate, -1, 1e-4);
    NEAR(rest.motor_effort + rest.range_effort, 10 * G, 1e-2);
    CHECK(rest.range_effort >= 10 * G - 60 - 1e-2);
    spook_world_destroy(world);
}

static void a_spring_stretches_by_its_load(void) {
    SpookWorld *world = new_world(G);
    DEFAULTS(SpookJointDesc, desc, joint_desc);
    desc.kind = SPOOK_JOINT_KIND_SPRING;
    desc.second_body = new_body(world, SPOOK_MOTION_DYNAMIC, 10, 0);
    desc.stiffness = 1000;
    desc.damping = 200;
    desc.rest_length = 1.5;
    OK(spook_joint_desc_place(world, &desc, VECTOR(0, 0, 2), VECTOR(0, 0, 0.5), NULL, NULL));
    SpookJoint spring;
    OK(spook_joint_create(world, &desc, &spring));
    step(world, 180);
    NEAR(body_now(world, desc.second_body).pose.position.z, -10 * G / 1000, 1e-5);
    NEAR_VECTOR(joint_now(world, spring).force, 0, 0, 10 * G, 1e-2);
    spook_world_destroy(world);
}

static void scheduled_actions_act_before_the_nearest_step(void) {
    SpookWorld *world = new_world(0);
    SpookJoint slider = new_mount(world, SPOOK_JOINT_KIND_SLIDER, 10);
    enable_motor(world, slider);
    const double times[] = {5.6 * STEP, 2.4 * STEP, 2.4 * STEP, 99}, speeds[] = {-1, 7, 2, 9};
    for (int i = 0; i < 4; i++) {
        DEFAULTS(SpookAction, command, action);
        command.joint = slider;
        command.time = times[i];
        command.value = speeds[i];
        OK(spook_schedule_add(world, &command));
    }

    // Records of a later release are longer.
    struct {
        SpookAction known;
        uint64_t later_field;
    } listed[4];
    memset(listed, 0xff, sizeof listed);
    size_t count;
    OK(spook_schedule_list(world, &listed[0].known, sizeof *listed, 4, &count));
    CHECK(count == 4 && listed[3].later_field == 0 && listed[3].known.joint.bits == slider.bits);
    CHECK(listed[0].known.value == 7 && listed[1].known.value == 2 && listed[2].known.value == -1);

    const double expected[] = {0, 0, 2, 2, 2, 2, -1, -1};
    for (int i = 0; i < 8; i++) {
        step(world, 1);
        NEAR(axis_now(world, slider).speed, expected[i], 1e-5);
    }
    NEAR(axis_now(world, slider).coordinate, 6 * STEP, 1e-5);
    OK(spook_schedule_list(world, NULL, sizeof(SpookAction), 0, &count));
    CHECK(count == 1);
    OK(spook_schedule_clear(world));
    OK(spook_schedule_list(world, NULL, sizeof(SpookAction), 0, &count));
    CHECK(count == 0);
    spook_world_destroy(world);
}

static void each_kind_has_its_free_axes(void) {
    enum { X = 1 << SPOOK_AXIS_X, Y = X << 1, Z = X << 2, ROLL = X << 3, PITCH = X << 4, YAW = X << 5 };
    const uint32_t expected[] = {
        [SPOOK_JOINT_KIND_FIXED] = 0,
        [SPOOK_JOINT_KIND_BALL] = ROLL | PITCH | YAW,
        [SPOOK_JOINT_KIND_HINGE] = YAW,
        [SPOOK_JOINT_KIND_SLIDER] = Z,
        [SPOOK_JOINT_KIND_CYLINDRICAL] = Z | YAW,
        [SPOOK_JOINT_KIND_UNIVERSAL] = ROLL | PITCH,
        [SPOOK_JOINT_KIND_PLANAR] = X | Y | YAW,
        [SPOOK_JOINT_KIND_WHEEL] = Z | PITCH | YAW,
        [SPOOK_JOINT_KIND_GENERAL] = Y | ROLL,
    };
    SpookWorld *world = new_world(0);
    DEFAULTS(SpookJointDesc, desc, joint_desc);
    desc.second_body = new_body(world, SPOOK_MOTION_DYNAMIC, 1, 5);
    for (desc.kind = 0; desc.kind <= SPOOK_JOINT_KIND_GENERAL; desc.kind++) {
        if (desc.kind == SPOOK_JOINT_KIND_GENERAL) desc.free_axes = Y | ROLL;
        OK(spook_joint_desc_place(world, &desc, VECTOR(1, 2, 3), NULL, VECTOR(1, 1, 0), VECTOR(0, 0, 2)));
        SpookJoint joint;
        OK(spook_joint_create(world, &desc, &joint));
        uint32_t axes[8], found = 0;
        size_t count;
        OK(spook_joint_list_free_axes(world, joint, axes, 8, &count));
        for (size_t i = 0; i < count; i++) {
            SpookAxisState state;
            OK(spook_joint_get_axis_state(world, joint, axes[i], &state, sizeof state));
            NEAR(state.coordinate, 0, 1e-7);
            if (axes[i] != SPOOK_AXIS_SWING) found |= 1u << axes[i];
        }
        CHECK(found == expected[desc.kind]);
        NEAR(joint_now(world, joint).gap + joint_now(world, joint).angular_gap, 0, ROUNDING);
    }
    spook_world_destroy(world);
}

int main(void) {
    each_kind_has_its_free_axes();
    a_motor_carries_the_moment_of_its_load();
    a_weak_motor_sinks_to_its_stop();
    a_spring_stretches_by_its_load();
    scheduled_actions_act_before_the_nearest_step();
    return 0;
}
