// The host's floating-point mode changes no result, and is given back as it was.
#include "check.h"
#include "float_modes.h"

static const char scene[] =
    "{\"spook_scene\": 1, \"bodies\": ["
    "{\"name\": \"ground\", \"motion\": \"static\", \"shapes\": [{\"type\": \"box\", \"half_extents\": [9, "
    "9, 1]}]},"
    "{\"name\": \"can\", \"position\": [0.1, 0, 1.7], \"orientation\": [0.1, 0.2, 0.3, 0.9],"
    " \"shapes\": [{\"type\": \"cylinder\", \"radius\": 0.3, \"half_length\": 0.4}]},"
    "{\"name\": \"bob\", \"position\": [1.1, 0, 9]},"
    "{\"name\": \"speck\", \"velocity\": [1e-310, 0, 0]}],"
    "\"joints\": [{\"type\": \"ball\", \"bodies\": [\"world\", \"bob\"], \"anchor\": [0, 0, 9]}]}";

// Nothing here does arithmetic on floats, so a trap can only be Spook's.
static uint64_t simulate(uint64_t mode) {
    set_mode(mode);
    uint64_t in_force = get_mode();
    DEFAULTS(SpookWorldDesc, desc, world_desc);
    desc.thread_count = 2; // a new thread inherits the mode
    SpookWorld *world;
    OK(spook_world_create(&desc, &world));
    OK(spook_scene_load(world, scene, sizeof scene - 1, NULL, NULL, NULL, NULL, 0));
    step(world, 40);
    desc.time_step = NAN;
    FAILS(spook_world_set(world, &desc), SPOOK_INVALID_ARGUMENT, "time_step");
    uint64_t hash = hash_of(world);
    spook_world_destroy(world);
    CHECK(get_mode() == in_force);
    set_mode(normal);
    return hash;
}

int main(void) {
    uint64_t expected = simulate(normal);
    for (size_t i = 0; i < sizeof hostile / sizeof *hostile; i++) CHECK(simulate(hostile[i]) == expected);
    return 0;
}
