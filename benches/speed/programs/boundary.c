// boundary SCENE STEPS: prints the ms of each step, and of reading every pose after it, as CSV.
#include "support.h"

int main(int count, char **arguments) {
    require(count == 3, "usage: boundary SCENE STEPS");
    SpookWorld *world = load_world(arguments[1]);
    size_t body_count;
    check(spook_body_list(world, NULL, 0, &body_count));
    SpookBody *bodies = allocate(body_count, sizeof *bodies);
    check(spook_body_list(world, bodies, body_count, &body_count));

    // Doubles in the world's axes, and floats in Unity's.
    SpookPose *poses = allocate(body_count, sizeof *poses);
    DEFAULTS(SpookStateView, plain, state_view);
    SpookStateView mapped = plain;
    plain.position = (SpookChannel){&poses->position, sizeof *poses, SPOOK_FORMAT_F64, 0};
    plain.orientation = (SpookChannel){&poses->orientation, sizeof *poses, SPOOK_FORMAT_F64, 0};
    float(*rows)[7] = allocate(body_count, sizeof *rows);
    mapped.position = (SpookChannel){rows[0], sizeof *rows, SPOOK_FORMAT_F32, 0};
    mapped.orientation = (SpookChannel){rows[0] + 3, sizeof *rows, SPOOK_FORMAT_F32, 0};
    mapped.axes[0] = SPOOK_DIRECTION_MINUS_Y;
    mapped.axes[1] = SPOOK_DIRECTION_Z;
    mapped.axes[2] = SPOOK_DIRECTION_X;

    // The two take turns, so that each finds the caches as a step leaves them.
    puts("mapped,step_ms,read_ms");
    for (int step = 0, steps = atoi(arguments[2]); step < steps; step++) {
        double start = seconds();
        check(spook_world_step(world));
        double stepped = seconds();
        check(spook_bodies_read(world, bodies, body_count, step % 2 ? &mapped : &plain));
        printf("%d,%g,%g\n", step % 2, 1e3 * (stepped - start), 1e3 * (seconds() - stepped));
    }
    free(rows);
    free(poses);
    free(bodies);
    spook_world_destroy(world);
    return 0;
}
