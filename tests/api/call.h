// One call of any function, with arguments that a string of bytes chooses. Each ends at a page that cannot be touched.
#ifndef SPOOK_TEST_CALL_H
#define SPOOK_TEST_CALL_H

#include "host.h"

enum { MOST_ROWS = 6, UNWRITTEN = 0xa5 };

typedef struct Dice {
    const uint8_t *bytes;
    size_t left;
    // Whether values are at times extreme or wrong, and pointers NULL.
    int is_wild;
} Dice;

typedef struct Call {
    Host *host;
    const Function *function;
    void *arguments[MOST_PARAMETERS];
    // Of each argument's elements.
    size_t counts[MOST_PARAMETERS], sizes[MOST_PARAMETERS];
} Call;

// Zero, once the bytes have run out.
static inline size_t pick(Dice *dice, size_t limit) {
    if (dice->left == 0 || limit == 0) return 0;
    return dice->left--, *dice->bytes++ % limit;
}

static inline int is_wild_now(Dice *dice) { return dice->is_wild && pick(dice, 16) == 15; }

static inline void fill_at_random(uint8_t *bytes, size_t count, uint64_t seed) {
    seed = (seed + 1) * 0x9e3779b97f4a7c15u;
    for (size_t i = 0; i < count; i++) bytes[i] = (uint8_t)((seed = seed * 6364136223846793005u + 1442695040888963407u) >> 56);
}

static inline double any_real(Dice *dice) {
    static const double tame[] = {1, 0, 0.5, 2, -1, 0.1, -0.3, 0.01, 3, 10, 0.25, -2, 1e-3, 100};
    static const double wild[] = {1e15, -1e15, 1e9, -1e9, 1e7, 1e6, 1e3, -1e3, 1e-6, 1e-9, 1e-12, 1e-18,
                                  1e-300, 5e-324, -0.0, 1e300, PI, 255, INFINITY, -INFINITY, NAN};
    return is_wild_now(dice) ? wild[pick(dice, COUNT(wild))] : tame[pick(dice, COUNT(tame))];
}

static inline uint64_t any_of(const Pool *pool, Dice *dice) { return pool->count ? pool->items[pick(dice, pool->count)] : 0; }

static inline uint64_t any_value(const Host *host, const Leaf *leaf, Dice *dice) {
    if (leaf->kind == REAL) return bits_of(any_real(dice));
    if (is_wild_now(dice) && leaf->kind != SIZE && leaf->kind < DATA) return pick(dice, 2) ? UINT64_MAX : 0;
    switch (leaf->kind) {
    case ID: return pick(dice, 8) == 7 ? 0 : any_of(&host->stock.ids[leaf->detail], dice);
    case CHOICE: return is_named(leaf->name, "axis") && pick(dice, 2) == 0 ? 0 : pick(dice, leaf->detail);
    case FLAGS: return pick(dice, 256) & leaf->detail;
    case BYTE: case WORD: case LONG: return pick(dice, 4);
    default: return 0;
    }
}

static inline char *place(Call *call, int index, size_t count, size_t size) {
    CHECK(count * size <= ROOM);
    call->counts[index] = count, call->sizes[index] = size;
    return call->arguments[index] = call->host->fences[index] - count * size;
}

// It keeps a call from being slow, and from asking the system for what may be refused.
static inline void tame(const Type *type, char *record) {
    EACH_LEAF(leaf, type) {
        if (is_named(leaf->name, "resolution")) put(record, leaf, 8);
        if (is_named(leaf->name, "count") && get(record, leaf) == 0) put(record, leaf, 2);
        if (is_named(leaf->name, "device") || strstr(leaf->name, "worker_")) put(record, leaf, 0);
    }
}

static inline void fill_record(Call *call, const Type *type, char *record, Dice *dice) {
    size_t size = type->size;
    memset(record, 0, size);
    if (type->initialize) CHECK(type->initialize((void *[]){record, &size}) == SPOOK_OK);
    EACH_LEAF(leaf, type) {
        int has_useful_default = type->initialize && leaf->kind != ID && !is_named(leaf->name, "kind") && !strstr(leaf->name, "region.");
        if (!has_useful_default) put(record, leaf, any_value(call->host, leaf, dice));
        if (leaf->kind != DATA || pick(dice, 2)) continue;
        char *rows = call->host->fences[MOST_PARAMETERS] - MOST_ROWS * sizeof(SpookQuat);
        for (size_t i = 0; i < 4 * MOST_ROWS; i++) ((double *)(void *)rows)[i] = any_real(dice);
        put(record, leaf, (uintptr_t)rows);
    }
    for (size_t edits = type->initialize ? pick(dice, 5) : 0; edits > 0; edits--) {
        const Leaf *leaf = &type->leaves[pick(dice, type->leaf_count)];
        if (leaf->kind != SIZE) put(record, leaf, any_value(call->host, leaf, dice));
    }
    tame(type, record);
}

static inline void fill_input(Call *call, int index, Dice *dice) {
    const Parameter *parameter = &call->function->parameters[index];
    const Type *type = parameter->type;
    size_t count = parameter->role == ROLE_ARRAY || parameter->role == ROLE_TEXTS ? 1 + pick(dice, MOST_ROWS) : 1;
    if (parameter->role == ROLE_HANDLE) {
        call->arguments[index] = as_pointer(any_of(&call->host->stock.handles[type->handle], dice));
    } else if (parameter->role == ROLE_TEXTS) {
        const char **list = (void *)place(call, index, count, sizeof *list);
        for (size_t i = 0; i < count; i++) list[i] = texts[pick(dice, COUNT(texts))];
    } else if (parameter->role == ROLE_TEXT) {
        const char *text = texts[pick(dice, COUNT(texts))];
        strcpy(place(call, index, strlen(text) + 1, 1), text);
    } else if (type == &type_char) {
        Bytes blob = call->host->stock.blobs[pick(dice, BLOB_KINDS)];
        memcpy(place(call, index, blob.length, 1), blob.data, blob.length);
    } else {
        if (parameter->role == ROLE_ARRAY && dice->is_wild && pick(dice, 4) == 3) count = 0;
        char *records = place(call, index, count, type->size);
        for (size_t i = 0; i < count; i++) fill_record(call, type, records + i * type->size, dice);
    }
}

static inline int is_output(Role role) { return role == ROLE_RESULT || role == ROLE_LIST || role == ROLE_ROWS || role == ROLE_COUNT; }

// Gives an argument so many elements of that size, and tells the function so. Those of an input stay as they were.
static inline void resize(Call *call, int index, size_t count, size_t size) {
    const Function *function = call->function;
    const Parameter *parameter = &function->parameters[index];
    int of_size = companion(function, index, ROLE_SIZE), of_length = companion(function, index, ROLE_LENGTH);
    size_t old_size = call->sizes[index];
    if (is_output(parameter->role)) {
        memset(place(call, index, count, size), UNWRITTEN, count * size);
    } else if (size != old_size) {
        Bytes old = copy_of(call->arguments[index], count * old_size);
        char *records = memset(place(call, index, count, size), 0, count * size);
        for (size_t i = 0; i < count; i++) memcpy(records + i * size, old.data + i * old_size, size < old_size ? size : old_size);
        if (of_size < 0) put(records, parameter->type->leaves, size);
        free(old.data);
    }
    if (of_size >= 0) memcpy(place(call, of_size, 1, sizeof size), &size, sizeof size);
    if (of_length >= 0) memcpy(place(call, of_length, 1, sizeof count), &count, sizeof count);
}

static inline Call new_call(Host *host, const Function *function, Dice *dice) {
    Call call = {host, function, {0}, {0}, {0}};
    size_t rows = 0;
    EACH_PARAMETER(index, function) {
        const Parameter *parameter = &function->parameters[index];
        if (is_output(parameter->role)) {
            resize(&call, index, parameter->role == ROLE_ROWS ? rows : 1, parameter->type->size);
        } else if (parameter->owner == index) {
            fill_input(&call, index, dice);
            resize(&call, index, call.counts[index], call.sizes[index]);
            if (parameter->role == ROLE_ARRAY) rows = call.counts[index];
        }
        if (dice->is_wild && parameter->allows & ALLOWS_NULL && !strstr(function->name, "decompose") && pick(dice, 2)) call.arguments[index] = NULL;
    }
    return call;
}

static inline SpookWorld *world_of(const Call *call) { return call->function->parameters->type == &type_SpookWorld ? call->arguments[0] : NULL; }

// How many elements of an output the call has written, if it succeeded.
static inline size_t written_count(const Call *call, int index) {
    int of_count = companion(call->function, index, ROLE_COUNT);
    return of_count < 0 ? call->counts[index] : call->arguments[of_count] ? *(size_t *)call->arguments[of_count] : 0;
}

// After `SPOOK_BUFFER_TOO_SMALL`: gives the list just the room that it needs, unless there is not so much.
static inline int grow_list(Call *call) {
    EACH_PARAMETER(index, call->function) {
        if (call->function->parameters[index].role != ROLE_LIST) continue;
        size_t count = written_count(call, index);
        CHECK(count > call->counts[index]);
        if (count * call->sizes[index] > ROOM) return 0;
        resize(call, index, count, call->sizes[index]);
        resize(call, companion(call->function, index, ROLE_COUNT), 1, sizeof count);
    }
    return 1;
}

static inline void keep_blob(Host *host, int kind, const char *data, size_t length) {
    Bytes *blob = &host->stock.blobs[kind];
    if (blob->data != host->samples->stock.blobs[kind].data) free(blob->data);
    *blob = copy_of(data, length);
}

// After a success: the host takes what the call has made.
static inline void keep_results(const Call *call) {
    static const char *const makers[BLOB_KINDS] = {[BLOB_SCENE] = "spook_scene_save", [BLOB_SHAPE] = "spook_shape_save",
        [BLOB_SNAPSHOT] = "spook_snapshot_save", [BLOB_RECORDING] = "spook_world_drain_recording"};
    Stock *stock = &call->host->stock;
    const Stock *lent = &call->host->samples->stock;
    EACH_PARAMETER(index, call->function) {
        const Parameter *parameter = &call->function->parameters[index];
        const Type *type = parameter->type;
        const char *results = call->arguments[index];
        if (!is_output(parameter->role) || !results) continue;
        size_t count = written_count(call, index);
        for (int kind = 0; kind < BLOB_KINDS && type == &type_char; kind++)
            if (makers[kind] && is_named(makers[kind], call->function->name)) keep_blob(call->host, kind, results, count);
        for (size_t i = 0; i < count && (type->handle >= 0 || (type->leaves->kind == ID && type->leaf_count == 1)); i++) {
            uint64_t item;
            memcpy(&item, results + i * sizeof item, sizeof item);
            if (type->handle < 0) {
                if (!holds(&stock->ids[type->leaves->detail], item)) add(&stock->ids[type->leaves->detail], item);
                continue;
            }
            // A shape may come again, with a reference of its own.
            int is_known = holds(&stock->handles[type->handle], item) || holds(&lent->handles[type->handle], item);
            uint64_t spare = is_known ? item : add(&stock->handles[type->handle], item);
            if (is_known || !holds(&lent->handles[type->handle], spare)) destroy_handle(type->handle, spare);
        }
    }
}

#endif
