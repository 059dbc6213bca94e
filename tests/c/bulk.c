// Bulk reads and writes, in the host's layouts and coordinates.
#include "check.h"

typedef struct State {
    SpookVec3 position;
    SpookQuat orientation;
    SpookVec3 velocity, angular_velocity;
} State;

static const State start = {{1, 2, 3}, {0.1, 0.5, 0.7, 0.5}, {4, 5, 6}, {0.7, 0.8, 0.9}};

static SpookStateView view_of(State *states) {
    DEFAULTS(SpookStateView, view, state_view);
    view.position = (SpookChannel){&states->position, sizeof *states, SPOOK_FORMAT_F64, 0};
    view.orientation = (SpookChannel){&states->orientation, sizeof *states, SPOOK_FORMAT_F64, 0};
    view.velocity = (SpookChannel){&states->velocity, sizeof *states, SPOOK_FORMAT_F64, 0};
    view.angular_velocity = (SpookChannel){&states->angular_velocity, sizeof *states, SPOOK_FORMAT_F64, 0};
    return view;
}

static SpookBody new_started_body(SpookWorld *world) {
    SpookBody body = new_body(world, SPOOK_MOTION_DYNAMIC, 1, 0);
    OK(spook_body_set_pose(world, body, &(SpookPose){start.position, start.orientation}));
    OK(spook_body_set_velocity(world, body, &start.velocity, &start.angular_velocity));
    return body;
}

static void expect_state(State found, State expected) {
    double numbers[2][13];
    memcpy(numbers[0], &found, sizeof found);
    memcpy(numbers[1], &expected, sizeof expected);
    for (int i = 0; i < 13; i++) NEAR(numbers[0][i], numbers[1][i], 1e-9);
}

static void rows_may_be_unaligned_and_have_gaps(SpookWorld *world) {
    SpookBody bodies[] = {new_body(world, SPOOK_MOTION_STATIC, 0, 8), new_started_body(world)};
    unsigned char bytes[1 + 2 * 13];
    memset(bytes, 0xee, sizeof bytes);
    double velocities[6];
    DEFAULTS(SpookStateView, view, state_view);
    view.position = (SpookChannel){bytes + 1, 13, SPOOK_FORMAT_F32, 0};
    view.velocity.data = velocities;
    OK(spook_bodies_read(world, bodies, 2, &view));
    float rows[2][3];
    memcpy(rows[0], bytes + 1, 12);
    memcpy(rows[1], bytes + 14, 12);
    CHECK(rows[0][2] == 8 && rows[1][0] == 1 && rows[1][1] == 2 && rows[1][2] == 3);
    CHECK(bytes[0] == 0xee && bytes[13] == 0xee && bytes[26] == 0xee);
    CHECK(velocities[2] == 0 && velocities[3] == 4 && velocities[5] == 6);

    // The second body takes the first row, and keeps what has no channel.
    OK(spook_bodies_write(world, &bodies[1], 1, &view));
    NEAR_VECTOR(body_now(world, bodies[1]).pose.position, 0, 0, 8, 0);
    NEAR_VECTOR(body_now(world, bodies[1]).velocity, 0, 0, 0, 0);
    NEAR_VECTOR(body_now(world, bodies[1]).angular_velocity, 0.7, 0.8, 0.9, 0);
    OK(spook_bodies_read(world, NULL, 0, &view));
}

static void the_origin_keeps_floats_exact_far_away(SpookWorld *world) {
    SpookBody body = new_body(world, SPOOK_MOTION_KINEMATIC, 0, 6.5e6 + 0.001);
    float position[3];
    DEFAULTS(SpookStateView, view, state_view);
    view.origin.z = 6.5e6;
    view.position = (SpookChannel){position, 0, SPOOK_FORMAT_F32, 0};
    OK(spook_bodies_read(world, &body, 1, &view));
    NEAR(position[2], 0.001, 1e-8);
    position[2] = 0.25f;
    OK(spook_bodies_set_targets(world, &body, 1, &view));
    step(world, 1);
    NEAR(body_now(world, body).pose.position.z, 6.5e6 + 0.25, 1e-8);
}

static void unity_and_unreal(SpookWorld *world) {
    SpookBody body = new_started_body(world);
    State found;
    SpookStateView view = view_of(&found);
    memcpy(view.axes, (uint32_t[]){SPOOK_DIRECTION_MINUS_Y, SPOOK_DIRECTION_Z, SPOOK_DIRECTION_X},
           sizeof view.axes);
    OK(spook_bodies_read(world, &body, 1, &view));
    expect_state(found, (State){{-2, 3, 1}, {0.5, -0.7, -0.1, 0.5}, {-5, 6, 4}, {0.8, -0.9, -0.7}});
    memcpy(view.axes, (uint32_t[]){SPOOK_DIRECTION_X, SPOOK_DIRECTION_MINUS_Y, SPOOK_DIRECTION_Z},
           sizeof view.axes);
    view.scale = 100;
    OK(spook_bodies_read(world, &body, 1, &view));
    expect_state(found,
                 (State){{100, -200, 300}, {-0.1, 0.5, -0.7, 0.5}, {400, -500, 600}, {-0.7, 0.8, -0.9}});
}

// The laws of motion are the same in a mirror. So a body that is started from the host's numbers, as if they
// were the world's, must stay the host's image of the original.
static void every_choice_of_axes_commutes_with_motion(SpookWorld *world) {
    for (uint32_t choice = 0; choice < 48; choice++) {
        SpookBody original = new_started_body(world), image = new_started_body(world);
        State seen, moved;
        SpookStateView host = view_of(&seen), plain = view_of(&seen);
        host.scale = 2;
        host.origin = (SpookVec3){10, 20, 30};
        uint32_t first = choice / 16, turn = 1 + choice / 8 % 2;
        for (uint32_t i = 0; i < 3; i++) host.axes[i] = (first + i * turn) % 3 + 3 * (choice >> i & 1);

        OK(spook_bodies_read(world, &original, 1, &host));
        OK(spook_bodies_write(world, &image, 1, &plain));
        step(world, 10);
        OK(spook_bodies_read(world, &image, 1, &plain));
        moved = seen;
        OK(spook_bodies_read(world, &original, 1, &host));
        expect_state(seen, moved);

        // Writing through the same view undoes the conversion.
        OK(spook_bodies_write(world, &image, 1, &host));
        OK(spook_bodies_read(world, &image, 1, &plain));
        moved = seen;
        OK(spook_bodies_read(world, &original, 1, &plain));
        expect_state(moved, seen);
    }
}

int main(void) {
    SpookWorld *world = new_world(0);
    rows_may_be_unaligned_and_have_gaps(world);
    the_origin_keeps_floats_exact_far_away(world);
    unity_and_unreal(world);
    every_choice_of_axes_commutes_with_motion(world);
    spook_world_destroy(world);
    return 0;
}
