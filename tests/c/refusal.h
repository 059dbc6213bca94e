// Assertions that a call is refused by name, and leaves `world` as it was at `remember`.
#ifndef SPOOK_TEST_REFUSAL_H
#define SPOOK_TEST_REFUSAL_H

#include "check.h"

static SpookWorld *world;
static Bytes before;
static uint64_t hash_before;

#define REFUSED(call, status, words) \
    (status_at(__FILE__, __LINE__, #call, (call), (status), (words)), \
     CHECK(hash_of(world) == hash_before && is_as_saved(world, before)))
#define INVALID(call, words) REFUSED(call, SPOOK_INVALID_ARGUMENT, words)

// Makes `call` with one field of `desc` spoilt.
#define SPOILT(desc, field, value, call, words) \
    do { \
        unsigned char unspoilt[sizeof desc]; \
        memcpy(unspoilt, &desc, sizeof desc); \
        desc.field = value; \
        INVALID(call, words); \
        memcpy(&desc, unspoilt, sizeof desc); \
    } while (0)
#define NOT_A_NUMBER(desc, field, call) SPOILT(desc, field, NAN, call, #field)

static inline void remember(void) {
    before = save(world);
    hash_before = hash_of(world);
}

#endif
