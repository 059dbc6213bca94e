// Objects are made, changed and destroyed at random between steps. A twin on two threads gets the same calls
// and is often replaced by its own snapshot, so anything that a snapshot leaves out makes the two part.
#include "check.h"

enum { SEEDS = 12, ROUNDS = 150, MOST = 512 };

static uint64_t random_state;

static uint32_t below(size_t limit) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((random_state >> 33) % limit);
}

static double between(double low, double high) { return low + (high - low) * below(1 << 20) / (1 << 20); }

static SpookVec3 within(double reach) {
    SpookVec3 vector;
    vector.x = between(-reach, reach);
    vector.y = between(-reach, reach);
    vector.z = between(-reach, reach);
    return vector;
}

static SpookShapeDesc any_shape(void) {
    DEFAULTS(SpookShapeDesc, shape, shape_desc);
    shape.kind = below(SPOOK_SHAPE_KIND_CONVEX);
    shape.half_extents.x = shape.radius = between(0.1, 0.4);
    shape.half_extents.y = shape.half_length = between(0.1, 0.4);
    return shape;
}

static void add_body(SpookWorld *world) {
    SpookBody body = new_body(world, SPOOK_MOTION_DYNAMIC, 0, 0);
    SpookPose pose = {within(1), {between(-1, 1), 0.3, 0.2, 0.5}};
    pose.position.z += 1.5;
    OK(spook_body_set_pose(world, body, &pose));
    SpookShapeDesc shape = any_shape();
    attach(world, body, &shape, VECTOR(0, 0, 0));
}

static void add_joint(SpookWorld *world, SpookBody first, SpookBody second) {
    DEFAULTS(SpookJointDesc, desc, joint_desc);
    desc.kind = below(SPOOK_JOINT_KIND_SPRING + 1);
    desc.first_body = first.bits == second.bits ? (SpookBody){0} : first;
    desc.second_body = second;
    desc.stiffness = 1e4;
    SpookVec3 anchor = body_now(world, second).pose.position, axis = within(1);
    OK(spook_joint_desc_place(world, &desc, &anchor, NULL, &axis));
    SpookJoint joint;
    OK(spook_joint_create(world, &desc, &joint));
    if (desc.kind == SPOOK_JOINT_KIND_HINGE || desc.kind == SPOOK_JOINT_KIND_SLIDER) {
        SpookMotorDesc motor = {sizeof motor, below(2), between(-1, 1), -500, 500, 0};
        SpookRangeDesc range = {sizeof range, below(2), -0.2, 0.2, 1e-10, SPOOK_AUTOMATIC};
        OK(spook_joint_set_motor(world, joint, 0, &motor));
        OK(spook_joint_set_range(world, joint, 0, &range));
    }
}

// Objects are picked by their place in the lists, since ids differ between worlds. The ground comes first,
// and is left alone.
static void edit(SpookWorld *world) {
    SpookBody bodies[MOST];
    SpookCollider colliders[MOST];
    SpookJoint joints[MOST];
    size_t body_count, collider_count, joint_count;
    OK(spook_body_list(world, bodies, MOST, &body_count));
    OK(spook_collider_list(world, colliders, MOST, &collider_count));
    OK(spook_joint_list(world, joints, MOST, &joint_count));
    if (body_count < 2 || collider_count < 2 || below(4) == 0) {
        add_body(world);
        return;
    }
    SpookBody body = bodies[1 + below(body_count - 1)];
    SpookBodyDesc desc = body_now(world, body);
    SpookVec3 vector = within(0.3);
    SpookShapeDesc shape = any_shape();
    SpookWorldDesc settings;
    switch (below(9)) {
    case 0:
        OK(spook_body_destroy(world, body));
        break;
    case 1:
        OK(spook_collider_destroy(world, colliders[1 + below(collider_count - 1)]));
        break;
    case 2:
        if (joint_count) OK(spook_joint_destroy(world, joints[below(joint_count)]));
        break;
    case 3:
        attach(world, body, &shape, &vector);
        break;
    case 4:
        add_joint(world, bodies[below(body_count)], body);
        break;
    case 5:
        OK(spook_body_set_velocity(world, body, &vector, &vector));
        break;
    case 6:
        OK(spook_body_add_torque(world, body, &vector));
        break;
    case 7:
        desc.motion = below(3);
        desc.group = below(2);
        OK(spook_body_set(world, body, &desc));
        break;
    default:
        OK(spook_world_get(world, &settings, sizeof settings));
        settings.time_step = between(0.005, 0.02);
        OK(spook_world_set(world, &settings));
    }
}

static void play(uint64_t seed) {
    SpookWorld *plain = new_world(G), *twin;
    DEFAULTS(SpookWorldDesc, desc, world_desc);
    desc.thread_count = 2;
    OK(spook_world_create(&desc, &twin));
    new_ground(plain);
    new_ground(twin);
    random_state = seed;
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t same_choices = random_state;
        edit(plain);
        random_state = same_choices;
        edit(twin);
        if (below(3) == 0) {
            Bytes saved = save(twin);
            OK(spook_snapshot_restore(twin, saved.data, saved.length));
            free(saved.data);
        }
        int steps = (int)below(3);
        step(plain, steps);
        step(twin, steps);
        char place[50];
        snprintf(place, sizeof place, "seed %d, round %d", (int)seed, round);
        check_at(__FILE__, __LINE__, "the twins have parted", hash_of(plain) == hash_of(twin), place);
    }
    spook_world_destroy(plain);
    spook_world_destroy(twin);
}

int main(void) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) play(seed);
    return 0;
}
