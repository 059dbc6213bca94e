// Calls that a string of bytes chooses, and what must hold whatever they are.
#ifndef SPOOK_TEST_RANDOM_CALLS_H
#define SPOOK_TEST_RANDOM_CALLS_H

#include "call.h"

// An inlet can make thousands in a step, which is only slow.
enum { MOST_BODIES = 100 };

typedef struct Session {
    Host host;
    // It makes each call. NULL for a plain one.
    SpookStatus (*around)(const Call *call);
    // It gets a snapshot of each world at the end, unless it is NULL.
    void (*inspect)(const char *snapshot, size_t length);
    long successes;
} Session;

static inline void expect_of(const Call *call, int is_true, const char *problem) {
    if (is_true) return;
    fprintf(stderr, "%s: %s\nthe last error: %s\n", call->function->name, problem, spook_last_error());
    abort();
}

static inline void expect_numbers(const Call *call) {
    EACH_PARAMETER(index, call->function) {
        const Parameter *parameter = &call->function->parameters[index];
        if (!is_output(parameter->role) || !call->arguments[index]) continue;
        EACH_LEAF(leaf, parameter->type)
            for (size_t i = 0; leaf->kind == REAL && i < written_count(call, index); i++) {
                uint64_t bits = get((char *)call->arguments[index] + i * call->sizes[index], leaf);
                if (bits << 1 > bits_of(INFINITY) << 1) fprintf(stderr, "%s\n", leaf->name), expect_of(call, 0, "it gave NaN");
            }
    }
}

static inline size_t body_count(const SpookWorld *world) {
    size_t count;
    OK(spook_body_list(world, NULL, 0, &count));
    return count;
}

static inline void destroy_any(Host *host, int kind, Dice *dice) {
    Pool *pool = &host->stock.handles[kind];
    if (pool->count < 3) return;
    uint64_t *item = &pool->items[pick(dice, pool->count)];
    if (!holds(&host->samples->stock.handles[kind], *item)) destroy_handle(kind, *item);
    *item = pool->items[--pool->count];
}

static inline const Function *any_function(Dice *dice) {
    size_t index = pick(dice, 256);
    index += 256 * pick(dice, COUNT(functions) / 256 + 1);
    if (index < COUNT(functions) && pick(dice, 8) < 7) return &functions[index];
    const Function *function = functions;
    while (!is_named(function->name, "spook_world_step")) function++;
    return function;
}

// Returns what a host could tell of it.
static inline uint64_t make_any_call(Session *session, Dice *dice) {
    const Function *function = any_function(dice);
    if (is_destructor(function)) return destroy_any(&session->host, function->parameters->type->handle, dice), 0;
    Call call = new_call(&session->host, function, dice);
    const SpookWorld *world = world_of(&call);
    if (world && body_count(world) > MOST_BODIES) return 0;
    Bytes before = world ? save(world) : (Bytes){0};
    SpookStatus status;
    do status = session->around ? session->around(&call) : function->call(call.arguments);
    while (status == SPOOK_BUFFER_TOO_SMALL && grow_list(&call));
    expect_of(&call, status != SPOOK_PANIC && status != SPOOK_POISONED && status != SPOOK_BUSY, "it broke down");
    // A conflict is a finding, and a recording keeps it as one.
    expect_of(&call, status == SPOOK_OK || status == SPOOK_CONFLICT || !world || is_as_saved(world, before), "it failed, but changed the world");
    free(before.data);
    uint64_t outcome = (uint64_t)status + (world ? hash_of(world) : 0);
    if (status == SPOOK_OK) expect_numbers(&call), keep_results(&call), session->successes++;
    return outcome;
}

// Whatever state the calls have led to can be saved, and goes on as it would have.
static inline void expect_lasting(Session *session, SpookWorld *world) {
    Bytes saved = save(world);
    SpookWorld *copy;
    OK(spook_snapshot_create_world(saved.data, saved.length, &copy));
    for (int i = 0; i < 2 && body_count(world) <= MOST_BODIES; i++) step(world, 1), step(copy, 1);
    CHECK(hash_of(world) == hash_of(copy));
    if (session->inspect) session->inspect(saved.data, saved.length);
    spook_world_destroy(copy);
    free(saved.data);
}

// Returns a digest of all that happened.
static inline uint64_t make_calls(Session *session, const uint8_t *bytes, size_t length) {
    Dice dice = {bytes, length, 1};
    uint64_t digest = 0;
    restock(&session->host);
    while (dice.left > 0) digest = (digest ^ make_any_call(session, &dice)) * 0x100000001b3u;
    const Pool *worlds = &session->host.stock.handles[HANDLE_SpookWorld];
    for (size_t i = 0; i < worlds->count; i++) expect_lasting(session, as_pointer(worlds->items[i]));
    return digest;
}

static inline uint64_t make_seeded_calls(Session *session, uint64_t seed) {
    uint8_t bytes[4096];
    fill_at_random(bytes, sizeof bytes, seed);
    return make_calls(session, bytes, sizeof bytes);
}

#endif
