// A world that is restored in the middle of the loader's dig goes on bit for bit.
//
// Usage: rewind SCENE
#include "check.h"

enum { SAVED_AT = 270, LATER_STEPS = 330, NUMBERS = 13 };

static Bytes read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    CHECK(file != NULL && fseek(file, 0, SEEK_END) == 0);
    Bytes bytes = {NULL, (size_t)ftell(file)};
    bytes.data = malloc(bytes.length);
    rewind(file);
    CHECK(fread(bytes.data, 1, bytes.length, file) == bytes.length);
    fclose(file);
    return bytes;
}

// Every number of every body after each of the later steps. The caller frees it.
static double *play(SpookWorld *world, const SpookBody *bodies, size_t count) {
    double *states = malloc(LATER_STEPS * count * NUMBERS * sizeof *states);
    DEFAULTS(SpookStateView, view, state_view);
    for (size_t i = 0; i < LATER_STEPS; i++) {
        step(world, 1);
        view.position.data = states + i * count * NUMBERS;
        view.orientation.data = states + i * count * NUMBERS + 3 * count;
        view.velocity.data = states + i * count * NUMBERS + 7 * count;
        view.angular_velocity.data = states + i * count * NUMBERS + 10 * count;
        OK(spook_bodies_read(world, bodies, count, &view));
    }
    return states;
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    Bytes scene = read_file(argv[1]);
    SpookWorld *used = new_world(G), *fresh;
    OK(spook_scene_load(used, scene.data, scene.length, NULL, NULL, 0));
    SpookBody bodies[200];
    size_t count;
    OK(spook_body_list(used, bodies, 200, &count));

    step(used, SAVED_AT);
    SpookStepStats stats;
    OK(spook_world_get_stats(used, &stats, sizeof stats));
    CHECK(stats.direct_contacts > 0 && stats.iterative_contacts > 0);
    Bytes saved = save(used);
    double *expected = play(used, bodies, count);
    uint64_t hash = hash_of(used);

    OK(spook_snapshot_restore(used, saved.data, saved.length));
    OK(spook_snapshot_create_world(saved.data, saved.length, &fresh));
    SpookWorld *restored[] = {used, fresh};
    for (int i = 0; i < 2; i++) {
        double *states = play(restored[i], bodies, count);
        CHECK(memcmp(states, expected, LATER_STEPS * count * NUMBERS * sizeof *states) == 0);
        CHECK(hash_of(restored[i]) == hash);
        free(states);
        spook_world_destroy(restored[i]);
    }
    free(expected);
    free(saved.data);
    free(scene.data);
    return 0;
}
