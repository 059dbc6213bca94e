// Random calls of every function, and whole scenes, give the same results in hosts that are hard to live in.
//
// Usage: hostile_hosts STAGE.json [LOCALE], from the repository's root. The locale must have a decimal comma.
#define _DEFAULT_SOURCE
#include <locale.h>
#include <pthread.h>

#include "../c/float_modes.h"
#include "random_calls.h"

enum { SEEDS = 8, THREADS = 16, SMALL_STACK = 256 << 10 };

static Samples samples;
static uint64_t float_mode;

static SpookStatus in_float_mode(const Call *call) {
    set_mode(float_mode);
    uint64_t in_force = get_mode();
    SpookStatus status = call->function->call((void **)(uintptr_t)call->arguments);
    uint64_t after = get_mode();
    set_mode(normal);
    CHECK(after == in_force);
    return status;
}

static uint64_t digest_of_calls(SpookStatus (*around)(const Call *), uint64_t first, uint64_t end) {
    Session session = {new_host(&samples), around, NULL, 0};
    uint64_t digest = 0;
    for (uint64_t seed = first; seed < end; seed++) digest ^= make_seeded_calls(&session, seed);
    free_host(&session.host);
    return digest;
}

static SpookWorld *world_from(Bytes text) {
    SpookWorld *world = new_world(G);
    OK(spook_scene_load(world, text.data, text.length, NULL, NULL, NULL, NULL, 0));
    free(text.data);
    return world;
}

// It goes through text and back, which is where a locale would show.
static uint64_t hash_after(SpookWorld *world, int steps) {
    Bytes text = {malloc(ROOM), 0};
    SpookCheck *check;
    step(world, steps);
    OK(spook_world_check(world, &check));
    OK(spook_scene_save(world, 0.5, text.data, ROOM, &text.length));
    SpookWorld *copy = world_from(text);
    uint64_t hash = hash_of(copy);
    spook_check_destroy(check), spook_world_destroy(copy), spook_world_destroy(world);
    return hash;
}

// What goes deepest into the stack: each method on each kind of shape, machines, decomposition and import.
static void *digest_of_scenes(void *result) {
    uint64_t digest = digest_of_calls(NULL, 0, SEEDS);
    digest += hash_after(world_from(read_file("examples/scenes/hopper.json")), 5);
    SpookWorld *world = world_from(read_file("tests/scenes/every_shape.json"));
    step(world, 30);
    for (uint32_t turn = 0; turn <= SPOOK_METHOD_STAGGERED + SPOOK_STEPPER_VARIATIONAL_TWO_STEP; turn++) {
        DEFAULTS(SpookSolverDesc, solver, solver_desc);
        if (turn <= SPOOK_METHOD_STAGGERED) solver.method = turn;
        else solver.stepper = turn - SPOOK_METHOD_STAGGERED;
        OK(spook_world_set_solver(world, &solver));
        step(world, 1);
    }
    digest += hash_after(world, 1);

    SpookImport *imported;
    Bytes text = {malloc(ROOM), 0};
    DEFAULTS(SpookUrdfDesc, desc, urdf_desc);
    desc.ground = 1;
    OK(spook_urdf_import("examples/urdf/dumper/dumper.urdf", NULL, 0, &desc, NULL, 0, &imported));
    OK(spook_import_get_scene(imported, text.data, ROOM, &text.length));
    spook_import_destroy(imported);
    *(uint64_t *)result = digest + hash_after(world_from(text), 20);
    return NULL;
}

// The seed comes in the place of the result.
static void *digest_of_seed(void *result) {
    uint64_t *own = result;
    *own = digest_of_calls(NULL, *own, *own + 1);
    return NULL;
}

typedef struct Rival {
    SpookWorld *world;
    int steps, clashes;
} Rival;

static void *step_and_read(void *argument) {
    Rival *rival = argument;
    SpookMeasures measures;
    while (rival->steps < 200) {
        SpookStatus stepped = spook_world_step(rival->world), read = spook_world_get_measures(rival->world, &measures, sizeof measures);
        CHECK((stepped == SPOOK_OK || stepped == SPOOK_BUSY) && (read == SPOOK_OK || read == SPOOK_BUSY));
        rival->steps += stepped == SPOOK_OK, rival->clashes += stepped == SPOOK_BUSY;
        if (stepped == SPOOK_BUSY) sched_yield();
    }
    return NULL;
}

// A call that is turned away has done nothing, so the world is where as many steps from one thread would take it.
static void two_threads_share_one_world(const char *stage) {
    SpookWorld *shared = world_from(read_file(stage)), *alone = world_from(read_file(stage));
    for (int clashes = 0, round = 0; clashes == 0; round++) {
        Rival rivals[2] = {{shared, 0, 0}, {shared, 0, 0}};
        pthread_t other;
        CHECK(round < 1000 && pthread_create(&other, NULL, step_and_read, &rivals[0]) == 0);
        step_and_read(&rivals[1]);
        CHECK(pthread_join(other, NULL) == 0);
        step(alone, rivals[0].steps + rivals[1].steps);
        clashes = rivals[0].clashes + rivals[1].clashes;
    }
    CHECK(hash_of(shared) == hash_of(alone));
    spook_world_destroy(shared), spook_world_destroy(alone);
}

int main(int count, char **arguments) {
    CHECK(count == 2 || count == 3);
    Bytes stage = read_file(arguments[1]);
    samples = new_samples(stage);
    uint64_t of_calls = digest_of_calls(NULL, 0, SEEDS), of_scenes, found, results[THREADS];
    digest_of_scenes(&of_scenes);

    for (size_t i = 0; i < COUNT(hostile); i++) float_mode = hostile[i], CHECK(digest_of_calls(in_float_mode, 0, SEEDS) == of_calls);

    pthread_t threads[THREADS];
    pthread_attr_t small;
    CHECK(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, SMALL_STACK) == 0);
    CHECK(pthread_create(threads, &small, digest_of_scenes, &found) == 0 && pthread_join(*threads, NULL) == 0);
    CHECK(found == of_scenes);

    for (size_t i = 0; i < THREADS; i++) results[i] = i % SEEDS, CHECK(pthread_create(&threads[i], &small, digest_of_seed, &results[i]) == 0);
    for (size_t i = 0; i < THREADS; i++) CHECK(pthread_join(threads[i], NULL) == 0);
    for (size_t start = 0; start < THREADS; start += SEEDS) {
        found = 0;
        for (size_t i = start; i < start + SEEDS; i++) found ^= results[i];
        CHECK(found == of_calls);
    }
    two_threads_share_one_world(arguments[1]);

    if (count == 3) {
        CHECK(setlocale(LC_ALL, arguments[2]) && is_named(localeconv()->decimal_point, ","));
        digest_of_scenes(&found);
        CHECK(found == of_scenes);
    }
    free_samples(&samples), free(stage.data);
    return 0;
}
