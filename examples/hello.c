#include <spook/spook.h>
#include <stdio.h>
#define TRY(call) do { if ((call) != SPOOK_OK) goto fail; } while (0)

int main(void) {
    SpookWorld *world = NULL;
    SpookWorldDesc world_desc;
    TRY(spook_world_desc_init(&world_desc, sizeof world_desc));
    world_desc.gravity = (SpookVec3){0.0, 0.0, -9.81};
    world_desc.time_step = 1.0 / 60.0;
    TRY(spook_world_create(&world_desc, &world));

    SpookBody load;
    SpookBodyDesc load_desc;
    TRY(spook_body_desc_init(&load_desc, sizeof load_desc));
    load_desc.mass = 500.0;
    load_desc.pose.position.z = 10.0;
    TRY(spook_body_create(world, &load_desc, &load));

    for (int i = 0; i < 60; i++) TRY(spook_world_step(world));
    SpookPose pose;
    TRY(spook_body_get_pose(world, load, &pose));
    printf("height after 1 s: %.2f m\n", pose.position.z);
    spook_world_destroy(world);
    return 0;
fail:
    fprintf(stderr, "spook: %s\n", spook_last_error());
    spook_world_destroy(world); /* NULL is accepted */
    return 1;
}
