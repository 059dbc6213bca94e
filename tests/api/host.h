// What a program holds from which it can make the arguments of any call: handles, ids, texts and bytes.
#ifndef SPOOK_TEST_HOST_H
#define SPOOK_TEST_HOST_H

#include <sys/mman.h>

#include "reflection.h"

enum { POOL = 8, ROOM = 1 << 22, FENCE = 1 << 16 };
enum { BLOB_NOTE, BLOB_SCENE, BLOB_MODEL, BLOB_SHAPE, BLOB_SNAPSHOT, BLOB_RECORDING, BLOB_KINDS };

typedef struct Pool {
    uint64_t items[POOL];
    size_t count;
} Pool;

typedef struct Stock {
    Pool handles[HANDLE_KINDS], ids[ID_KINDS];
    Bytes blobs[BLOB_KINDS];
} Stock;

// What many hosts may share, on any threads. It has no worlds: a host restores its own from the snapshot.
typedef struct Samples {
    Stock stock;
    uint64_t stale[ID_KINDS], foreign[ID_KINDS];
} Samples;

typedef struct Host {
    const Samples *samples;
    Stock stock;
    // For each parameter, and for the rows of a view: memory that ends at a page which cannot be touched.
    char *fences[MOST_PARAMETERS + 1];
} Host;

static const char *const texts[] = {"fresh", "steel", "boom", "ground", "pin", "size:=1", "", "=\"\xc3\xa9\"<b>,"};

static inline void *as_pointer(uint64_t item) { return (void *)(uintptr_t)item; }

// A full pool gives up its oldest item, and returns it.
static inline uint64_t add(Pool *pool, uint64_t item) {
    uint64_t oldest = pool->count == POOL ? pool->items[0] : 0;
    if (oldest) memmove(pool->items, pool->items + 1, --pool->count * sizeof item);
    pool->items[pool->count++] = item;
    return oldest;
}

static inline int holds(const Pool *pool, uint64_t item) {
    for (size_t i = 0; i < pool->count; i++)
        if (pool->items[i] == item) return 1;
    return 0;
}

static inline int is_destructor(const Function *function) {
    const Parameter *first = function->parameters;
    return first->name && first->role == ROLE_HANDLE && first->allows & ALLOWS_ANYTHING;
}

static inline void destroy_handle(int kind, uint64_t item) {
    void *handle = as_pointer(item);
    for (const Function *function = functions; function < functions + COUNT(functions); function++)
        if (is_destructor(function) && function->parameters->type->handle == kind) function->call(&handle);
}

static inline Bytes copy_of(const void *data, size_t length) { return (Bytes){memcpy(malloc(length + 1), data, length), length}; }

// Returns the ids of a material, a body, a collider and a joint that it makes.
static inline void make_one_of_each(SpookWorld *world, uint64_t ids[ID_KINDS]) {
    Thing thing = new_crate(world, 9, 9, 9);
    ids[0] = new_material(world, 1).bits, ids[1] = thing.body.bits, ids[2] = thing.collider.bits;
    ids[3] = new_joint(world, SPOOK_JOINT_KIND_HINGE, thing.body, NULL).bits;
}

#define LIST_IDS(pool, Id, noun) \
    do { \
        Id listed[POOL]; \
        OK(spook_##noun##_list(world, listed, POOL, &(pool).count)); \
        memcpy((pool).items, listed, (pool).count * sizeof *listed); \
    } while (0)
#define KEEP(type, handle) add(&stock->handles[HANDLE_##type], (uintptr_t)(handle))

static inline void sample_world(Samples *samples, Bytes stage) {
    Stock *stock = &samples->stock;
    SpookWorld *world = new_world(G), *other = new_world(G);
    SpookRewindPoint *point;
    SpookCheck *check;
    OK(spook_scene_load(world, stage.data, stage.length, NULL, NULL, NULL, NULL, 0));
    LIST_IDS(stock->ids[0], SpookMaterial, material);
    LIST_IDS(stock->ids[1], SpookBody, body);
    LIST_IDS(stock->ids[2], SpookCollider, collider);
    LIST_IDS(stock->ids[3], SpookJoint, joint);
    make_one_of_each(other, samples->foreign);
    make_one_of_each(world, samples->stale);
    OK(spook_material_destroy(world, (SpookMaterial){samples->stale[0]}));
    OK(spook_body_destroy(world, (SpookBody){samples->stale[1]}));
    start_recording(world, EVERYTHING, 2);
    OK(spook_world_add_note(world, "note", 4));
    step(world, 3);
    drain(world, &stock->blobs[BLOB_RECORDING]);
    stock->blobs[BLOB_SNAPSHOT] = save(world);
    OK(spook_rewind_point_create(world, &point));
    OK(spook_world_check(world, &check));
    KEEP(SpookRewindPoint, point), KEEP(SpookCheck, check), KEEP(SpookRecording, open_recording(stock->blobs[BLOB_RECORDING]));
    spook_world_destroy(world), spook_world_destroy(other);
}

// `stage` is the text of stage.json.
static inline Samples new_samples(Bytes stage) {
    static const char scene[] = "{\"spook_scene\": 1, \"bodies\": [{\"shapes\": [{\"type\": \"sphere\", \"radius\": 0.3}]}]}";
    static const char model[] = "<robot><link name='a'/></robot>";
    Samples samples = {0};
    Stock *stock = &samples.stock;
    SpookShape *mesh = new_channel();
    SpookTessellation *tessellation;
    SpookImport *imported;
    char saved[1024];
    size_t length;
    sample_world(&samples, stage);
    OK(spook_shape_save(mesh, saved, sizeof saved, &length));
    OK(spook_tessellation_create(mesh, NULL, &tessellation));
    OK(spook_urdf_import("model.urdf", model, sizeof model - 1, NULL, NULL, 0, &imported));
    stock->blobs[BLOB_NOTE] = copy_of("note", 4), stock->blobs[BLOB_SHAPE] = copy_of(saved, length);
    stock->blobs[BLOB_SCENE] = copy_of(scene, sizeof scene - 1), stock->blobs[BLOB_MODEL] = copy_of(model, sizeof model - 1);
    KEEP(SpookShape, new_shape(SPOOK_SHAPE_KIND_BOX, 0.5)), KEEP(SpookShape, mesh), KEEP(SpookShape, new_field(3, 3, 1));
    KEEP(SpookTessellation, tessellation), KEEP(SpookImport, imported);
    return samples;
}

// Frees what `stock` has beyond `lent`.
static inline void free_stock(Stock *stock, const Stock *lent) {
    for (int kind = 0; kind < HANDLE_KINDS; kind++)
        for (size_t i = 0; i < stock->handles[kind].count; i++)
            if (!holds(&lent->handles[kind], stock->handles[kind].items[i])) destroy_handle(kind, stock->handles[kind].items[i]);
    for (int kind = 0; kind < BLOB_KINDS; kind++)
        if (stock->blobs[kind].data != lent->blobs[kind].data) free(stock->blobs[kind].data);
}

static inline void free_samples(Samples *samples) {
    static const Stock nothing;
    free_stock(&samples->stock, &nothing);
}

// Gives the host only the samples, and two worlds with the same ids, of which the second is being recorded.
static inline void restock(Host *host) {
    free_stock(&host->stock, &host->samples->stock);
    Stock *stock = &host->stock;
    *stock = host->samples->stock;
    for (int is_recorded = 0; is_recorded < 2; is_recorded++) {
        SpookWorld *world;
        OK(spook_snapshot_create_world(stock->blobs[BLOB_SNAPSHOT].data, stock->blobs[BLOB_SNAPSHOT].length, &world));
        if (is_recorded) start_recording(world, EVERYTHING, 5);
        step(world, 1);
        KEEP(SpookWorld, world);
    }
}

static inline Host new_host(const Samples *samples) {
    Host host = {samples, samples->stock, {0}};
    for (size_t i = 0; i < COUNT(host.fences); i++) {
        char *memory = mmap(NULL, ROOM + FENCE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        CHECK(memory != MAP_FAILED && mprotect(memory + ROOM, FENCE, PROT_NONE) == 0);
        host.fences[i] = memory + ROOM;
    }
    restock(&host);
    return host;
}

static inline void free_host(Host *host) {
    free_stock(&host->stock, &host->samples->stock);
    for (size_t i = 0; i < COUNT(host->fences); i++) CHECK(munmap(host->fences[i] - ROOM, ROOM + FENCE) == 0);
}

#endif
