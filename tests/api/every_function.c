// Finds a good call of each function in the header, and spoils one part of it at a time. Each must then be refused
// by name, and change and write nothing, unless the header allows the value.
//
// Usage: every_function STAGE.json [--sizes], where the option tries only the sizes of structs, as every later
// release must take them.
#define _DEFAULT_SOURCE
#include "call.h"

enum { GOOD_CALLS = 2, MOST_TRIES = 300000, LONGER_BY = 24 };

typedef struct Trial {
    Host host;
    const Function *function;
    uint64_t seed;
    // Of the host's two worlds, as they are after restocking.
    Bytes saved[2];
    uint64_t hashes[2];
    long refusals, faults;
} Trial;

static SpookWorld *world_at(const Trial *trial, int place) { return as_pointer(trial->host.stock.handles[HANDLE_SpookWorld].items[place]); }

static void start_again(Trial *trial) {
    restock(&trial->host);
    for (int i = 0; i < 2; i++) {
        free(trial->saved[i].data);
        trial->saved[i] = save(world_at(trial, i)), trial->hashes[i] = hash_of(world_at(trial, i));
    }
}

static Call good_call(Trial *trial) {
    uint8_t bytes[512];
    fill_at_random(bytes, sizeof bytes, trial->seed);
    return new_call(&trial->host, trial->function, &(Dice){bytes, sizeof bytes, 0});
}

static SpookStatus make(Trial *trial, Call *call) {
    SpookStatus status = call->function->call(call->arguments);
    if (status == SPOOK_BUFFER_TOO_SMALL && grow_list(call)) status = call->function->call(call->arguments);
    if (status == SPOOK_OK) keep_results(call), start_again(trial);
    return status;
}

static void find_next_good_call(Trial *trial) {
    for (int tries = 0;; tries++) {
        check_at(__FILE__, __LINE__, trial->function->name, tries < MOST_TRIES, "has no call that succeeds");
        trial->seed++;
        Call call = good_call(trial);
        if (make(trial, &call) == SPOOK_OK) return;
    }
}

static void complain(Trial *trial, int index, const char *spoilt, const char *problem) {
    const Function *function = trial->function;
    fprintf(stderr, "%s, with %s %s: %s\n", function->name, function->parameters[index].name, spoilt, problem);
    trial->faults++;
}

static int has_written(const Call *call) {
    EACH_PARAMETER(index, call->function) {
        const unsigned char *bytes = call->arguments[index];
        if (!is_output(call->function->parameters[index].role) || !bytes) continue;
        for (size_t i = 0; i < call->counts[index] * call->sizes[index]; i++)
            if (bytes[i] != UNWRITTEN) return 1;
    }
    return 0;
}

// Returns whether the call was refused. Only if it `may_pass` can it end otherwise than as `expected`.
static int judge(Trial *trial, Call *call, int index, const char *spoilt, SpookStatus expected, int may_pass) {
    int place = world_of(call) == world_at(trial, 1);
    SpookStatus status = make(trial, call);
    const char *message = status == SPOOK_OK ? "it was accepted" : spook_last_error();
    if (status != expected && !(may_pass && status != SPOOK_PANIC)) complain(trial, index, spoilt, message);
    if (status == SPOOK_OK) return 0;
    if (strncmp(message, call->function->name, strlen(call->function->name)) != 0) complain(trial, index, spoilt, "the message is another's");
    if (has_written(call)) complain(trial, index, spoilt, "it wrote a result");
    if (hash_of(world_at(trial, place)) != trial->hashes[place] || !is_as_saved(world_at(trial, place), trial->saved[place]))
        complain(trial, index, spoilt, "the world changed"), start_again(trial);
    trial->refusals++;
    return 1;
}

// It spoils the last element, so that a call which acts before it has checked them all shows itself.
static void try_value(Trial *trial, int index, const Leaf *leaf, uint64_t bits, const char *label, SpookStatus expected, unsigned passing) {
    unsigned allows = leaf->allows | trial->function->parameters[index].allows;
    char spoilt[200];
    snprintf(spoilt, sizeof spoilt, "%s %s", leaf->name, label);
    for (int tries = 1;; tries++) {
        Call call = good_call(trial);
        put((char *)call.arguments[index] + (call.counts[index] - 1) * call.sizes[index], leaf, bits);
        int may_be_unused = allows & ALLOWS_IF_UNUSED && tries < 2000;
        if (judge(trial, &call, index, spoilt, expected, allows & (passing | ALLOWS_ANYTHING) || may_be_unused) || !may_be_unused) break;
        find_next_good_call(trial);
    }
}

static void try_leaf(Trial *trial, int index, const Leaf *leaf) {
    const Samples *samples = trial->host.samples;
#define TRY(bits, expected, passing) try_value(trial, index, leaf, bits, #bits, SPOOK_##expected, passing)
    switch (leaf->kind) {
    case REAL:
        TRY(bits_of(NAN), INVALID_ARGUMENT, 0);
        TRY(bits_of(INFINITY), INVALID_ARGUMENT, ALLOWS_PLUS_INFINITY);
        TRY(bits_of(-INFINITY), INVALID_ARGUMENT, ALLOWS_MINUS_INFINITY);
        TRY(bits_of(1e300), INVALID_ARGUMENT, ALLOWS_PLUS_INFINITY);
        break;
    case ID:
        TRY(samples->stale[leaf->detail], STALE_ID, 0);
        TRY(samples->foreign[leaf->detail], WRONG_WORLD, 0);
        TRY(samples->stock.ids[(leaf->detail + 1) % ID_KINDS].items[0], INVALID_ARGUMENT, 0);
        break;
    case CHOICE: TRY(leaf->detail, INVALID_ARGUMENT, 0), TRY(UINT32_MAX, INVALID_ARGUMENT, 0); break;
    case FLAGS: TRY(leaf->detail | 1u << 31, INVALID_ARGUMENT, 0); break;
    case WORD: TRY(UINT32_MAX, INVALID_ARGUMENT, 0); break;
    case LONG: TRY(UINT64_MAX / 2, INVALID_ARGUMENT, 0); break;
    case RESERVED: TRY(1, INVALID_ARGUMENT, 0); break;
    case STRIDE: TRY(1, INVALID_ARGUMENT, 0), TRY(SIZE_MAX, INVALID_ARGUMENT, 0); break;
    case SIZE:
        if (companion(trial->function, index, ROLE_SIZE) < 0) TRY(UINT32_MAX, INVALID_ARGUMENT, 0);
        break;
    case BYTE: case DATA: break;
    }
}

static int can_grow(const Function *function, int index) {
    const Parameter *parameter = &function->parameters[index];
    return parameter->owner == index && (is_sized(parameter->type) || companion(function, index, ROLE_SIZE) >= 0);
}

// Every size from nothing to longer than this header's. One of an earlier release may lack what the call needs.
static void try_sizes(Trial *trial, int index) {
    const Parameter *parameter = &trial->function->parameters[index];
    size_t whole = parameter->type->size;
    for (size_t size = companion(trial->function, index, ROLE_SIZE) < 0 ? sizeof(uint32_t) : 0; size <= whole + LONGER_BY; size++) {
        Call call = good_call(trial);
        char label[50];
        snprintf(label, sizeof label, "of %zu bytes", size);
        resize(&call, index, call.counts[index], size);
        judge(trial, &call, index, label, size < whole ? SPOOK_INVALID_ARGUMENT : SPOOK_OK, size < whole && size >= parameter->type->first_size);
    }
}

static void try_parameter(Trial *trial, int index) {
    const Function *function = trial->function;
    const Parameter *parameter = &function->parameters[index], *owner = &function->parameters[parameter->owner];
    Role role = parameter->role;
    Call call = good_call(trial);
    if (role == ROLE_SIZE || (role == ROLE_LENGTH && owner->role != ROLE_LIST)) {
        // A file may well have 4 GiB.
        const size_t huge[] = {SIZE_MAX, SIZE_MAX / 8 + 2, (size_t)1 << 40, UINT32_MAX};
        for (size_t i = 0; i < COUNT(huge) - (role == ROLE_LENGTH && owner->type == &type_char); i++)
            try_value(trial, index, parameter->type->leaves, huge[i], "huge", SPOOK_INVALID_ARGUMENT, 0);
    } else if (role != ROLE_VALUE && role != ROLE_LENGTH) {
        call.arguments[index] = NULL;
        judge(trial, &call, index, "NULL", SPOOK_INVALID_ARGUMENT, parameter->allows & ALLOWS_NULL);
    }
    if (role == ROLE_TEXT) {
        call = good_call(trial);
        strcpy(place(&call, index, 3, 1), "\xe9t");
        judge(trial, &call, index, "not UTF-8", SPOOK_INVALID_ARGUMENT, parameter->allows & ALLOWS_ANYTHING);
    }
    if (role != ROLE_VALUE && role != ROLE_STRUCT && role != ROLE_EDITED && role != ROLE_ARRAY) return;
    EACH_LEAF(leaf, parameter->type) try_leaf(trial, index, leaf);
    if (can_grow(function, index)) {
        call = good_call(trial);
        resize(&call, index, call.counts[index], parameter->type->size + 8);
        trial->host.fences[index][-1] = 1;
        judge(trial, &call, index, "from a later release", SPOOK_UNSUPPORTED, 0);
    }
}

int main(int count, char **arguments) {
    CHECK(count == 2 || (count == 3 && is_named(arguments[2], "--sizes")));
    Bytes stage = read_file(arguments[1]);
    Samples samples = new_samples(stage);
    Trial trial = {.host = new_host(&samples)};
    start_again(&trial);
    for (trial.function = functions; trial.function < functions + COUNT(functions); trial.function++) {
        if (is_destructor(trial.function)) {
            trial.function->call((void *[]){NULL});
            continue;
        }
        trial.seed = 0;
        for (int round = 0; round < (count == 2 ? GOOD_CALLS : 1); round++) {
            find_next_good_call(&trial);
            EACH_PARAMETER(index, trial.function) {
                if (round == 0 && can_grow(trial.function, index)) try_sizes(&trial, index);
                if (count == 2) try_parameter(&trial, index);
            }
        }
    }
    printf("functions: %zu\nrefusals: %ld\n", COUNT(functions), trial.refusals);
    free_host(&trial.host), free_samples(&samples);
    free(trial.saved[0].data), free(trial.saved[1].data), free(stage.data);
    return trial.faults > 0;
}
