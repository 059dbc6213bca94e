// The header as data: each function's parameters, and each number within their types.
#ifndef SPOOK_TEST_REFLECTION_H
#define SPOOK_TEST_REFLECTION_H

#include "../c/colliders.h"
#include "../c/history.h"

enum { MOST_PARAMETERS = 10, ID_KINDS = 4 };

typedef enum Kind { REAL, BYTE, WORD, LONG, CHOICE, FLAGS, ID, SIZE, RESERVED, DATA, STRIDE } Kind;

// What the header lets pass, of values that are otherwise errors.
enum {
    ALLOWS_PLUS_INFINITY = 1,
    ALLOWS_MINUS_INFINITY = 2,
    ALLOWS_NULL = 4,
    ALLOWS_ANYTHING = 8,
    // Some calls have no use for the field, and those ignore it.
    ALLOWS_IF_UNUSED = 16,
};

typedef struct Leaf {
    const char *name;
    size_t offset;
    Kind kind;
    // The number of a choice's values, the sum of the flags, or the kind of an id.
    uint32_t detail;
    unsigned allows;
} Leaf;

typedef SpookStatus Caller(void **arguments);

typedef struct Type {
    const char *name;
    // Now, and in the first release that had it.
    size_t size, first_size;
    Caller *initialize;
    const Leaf *leaves;
    size_t leaf_count;
    // Its place among the opaque types, or -1.
    int handle;
} Type;

// As `Role` and `Part` in bindings/generate/calls.py.
typedef enum Role {
    ROLE_VALUE, ROLE_STRUCT, ROLE_EDITED, ROLE_HANDLE, ROLE_TEXT, ROLE_TEXTS, ROLE_ARRAY,
    ROLE_RESULT, ROLE_LIST, ROLE_ROWS, ROLE_SIZE, ROLE_LENGTH, ROLE_COUNT
} Role;

typedef struct Parameter {
    const char *name;
    Role role;
    const Type *type;
    // For a size, a length or a count: the parameter that it belongs to.
    int owner;
    unsigned allows;
} Parameter;

typedef struct Function {
    const char *name;
    // It takes each pointer as it is, and each value by its address.
    Caller *call;
    // They end at one without a name.
    Parameter parameters[MOST_PARAMETERS];
} Function;

#define LEAF(type, path, kind, detail, allows) {#path, offsetof(type, path), kind, detail, allows}
#define STRUCT_TYPE(type, first_size, initialize, ...) \
    static const Leaf leaves_##type[] = {__VA_ARGS__}; \
    static const Type type_##type = {#type, sizeof(type), first_size, initialize, leaves_##type, COUNT(leaves_##type), -1}
#define SCALAR_TYPE(type, kind, detail) STRUCT_TYPE(type, 0, NULL, {"", 0, kind, detail, 0})
#define HANDLE_TYPE(type, place) static const Type type_##type = {#type, sizeof(type *), 0, NULL, NULL, 0, place}

// The gate on compatibility names the table of an earlier release.
#ifndef TABLE
#define TABLE "table.h"
#endif
#include TABLE

#define EACH_PARAMETER(index, function) for (int index = 0; (function)->parameters[index].name; index++)
#define EACH_LEAF(leaf, type) for (const Leaf *leaf = (type)->leaves; leaf && leaf < (type)->leaves + (type)->leaf_count; leaf++)

static inline int is_named(const char *name, const char *other) { return strcmp(name, other) == 0; }
static inline int is_sized(const Type *type) { return type->leaf_count > 0 && type->leaves->kind == SIZE; }

static inline size_t width_of(const Leaf *leaf) {
    return leaf->kind == BYTE ? 1 : leaf->kind == REAL || leaf->kind == LONG || leaf->kind == ID || leaf->kind >= DATA ? 8 : 4;
}

// Spook takes structs at any address, so they are only ever copied as bytes. Every target is little-endian.
static inline void put(void *record, const Leaf *leaf, uint64_t bits) { memcpy((char *)record + leaf->offset, &bits, width_of(leaf)); }

static inline uint64_t get(const void *record, const Leaf *leaf) {
    uint64_t bits = 0;
    memcpy(&bits, (const char *)record + leaf->offset, width_of(leaf));
    return bits;
}

static inline uint64_t bits_of(double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

// The parameter in that role for the one at `owner`, or -1.
static inline int companion(const Function *function, int owner, Role role) {
    EACH_PARAMETER(index, function)
        if (function->parameters[index].role == role && function->parameters[index].owner == owner) return index;
    return -1;
}

#endif
