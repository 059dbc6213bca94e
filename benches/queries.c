/* Times queries and ground edits on one thread. docs/queries.md has the command and the results. */
#include <math.h>
#include <spook/spook.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SIDE = 1024, AROUND = 2048, RAYS = 64 * AROUND, REPEATS = 2000 };

static double heights[SIDE * SIDE];
static SpookVec3 vertices[SIDE * SIDE];
static uint32_t indices[6 * SIDE * SIDE];
static SpookRay rays[RAYS];
static SpookHit hits[RAYS];

static void check(SpookStatus status) {
    if (status == SPOOK_OK) return;
    fprintf(stderr, "spook: %s\n", spook_last_error());
    exit(1);
}

/* Prints the processor time since the last call, for each of `count`. */
static void lap(const char *name, int count) {
    static clock_t last;
    if (name) printf("  %-8s %12.2f us\n", name, 1e6 * (double)(clock() - last) / CLOCKS_PER_SEC / count);
    last = clock();
}

static SpookShape *hills(uint32_t side, int as_mesh) {
    size_t count = 0;
    for (uint32_t at = 0; at < side * side; at++) {
        double x = at % side, y = at / side;
        heights[at] = 3.0 * sin(x / 40.0) * cos(y / 55.0) + 0.1 * sin(1.3 * x + 0.7 * y);
        vertices[at] = (SpookVec3){x, y, heights[at]};
        uint32_t cell[6] = {at, at + 1, at + side + 1, at, at + side + 1, at + side};
        for (int i = 0; i < 6 && x < side - 1 && y < side - 1; i++) indices[count++] = cell[i];
    }
    SpookShape *shape;
    SpookHeightFieldDesc desc;
    check(spook_height_field_desc_init(&desc, sizeof desc));
    desc.columns = desc.rows = side;
    lap(NULL, 1);
    check(as_mesh ? spook_shape_create_mesh(vertices, side * side, indices, count, NULL, 0, &shape)
                  : spook_shape_create_height_field(&desc, heights, side * side, NULL, 0, &shape));
    lap("prepare", 1);
    return shape;
}

static void measure(uint32_t side, int as_mesh) {
    printf("%s, %u x %u\n", as_mesh ? "mesh" : "height field", side, side);
    SpookWorld *world;
    SpookWorldDesc world_desc;
    check(spook_world_desc_init(&world_desc, sizeof world_desc));
    check(spook_world_create(&world_desc, &world));
    SpookBodyDesc body;
    SpookColliderDesc collider;
    SpookCollider ground;
    check(spook_body_desc_init(&body, sizeof body));
    check(spook_collider_desc_init(&collider, sizeof collider));
    body.motion = SPOOK_MOTION_STATIC;
    check(spook_body_create(world, &body, &collider.body));
    SpookShape *shape = hills(side, as_mesh), *wheel;
    check(spook_collider_create(world, &collider, shape, &ground));
    lap("add", 1);

    SpookVec3 mast = {side / 2.0, side / 2.0, 5.0}, down = {0.0, 0.0, -10.0};
    for (int i = 0; i < RAYS; i++) {
        double heading = 2.0 * acos(-1.0) * (i % AROUND) / AROUND;
        rays[i] = (SpookRay){mast, {cos(heading), sin(heading), -0.002 - 0.003 * (i / AROUND)}, INFINITY};
    }
    lap(NULL, 1);
    check(spook_query_rays(world, rays, RAYS, NULL, hits, sizeof *hits));
    lap("ray", RAYS);

    SpookShapeDesc wheel_desc;
    SpookProbeDesc probe;
    check(spook_shape_desc_init(&wheel_desc, sizeof wheel_desc));
    check(spook_probe_desc_init(&probe, sizeof probe));
    wheel_desc.kind = SPOOK_SHAPE_KIND_CYLINDER;
    check(spook_shape_create(&wheel_desc, NULL, 0, &wheel));
    probe.pose = (SpookPose){mast, {1.0, 0.0, 0.0, 1.0}};
    lap(NULL, 1);
    for (int i = 0; i < REPEATS; i++, probe.pose.position.x += 0.01)
        check(spook_query_cast(world, wheel, &probe, &down, NULL, hits, sizeof *hits));
    lap("cast", REPEATS);

    for (uint32_t i = 0; i < REPEATS && !as_mesh; i++)
        check(spook_collider_set_heights(world, ground, &(SpookRegion){i % 50, 5, 4, 4}, heights, 16));
    lap(as_mesh ? NULL : "edit", REPEATS);
    spook_shape_destroy(wheel);
    spook_shape_destroy(shape);
    spook_world_destroy(world);
}

int main(void) {
    measure(64, 0);
    measure(SIDE, 0);
    measure(SIDE, 1);
    return 0;
}
