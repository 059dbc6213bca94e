// counts SCENE STEPS [sleep]: prints each step's counted work, use of the heap and wall time, as CSV.
// The linker's --wrap sends the static library's calls of the C allocator through this file.
#include "support.h"

#include <inttypes.h>
#include <malloc.h>

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
int __real_posix_memalign(void **memory, size_t alignment, size_t size);
void __real_free(void *memory);

// The world has one thread, so these need no lock.
static size_t allocations, bytes, max_bytes;

static void *counted(void *memory) {
    require(memory != NULL, "out of memory");
    allocations++;
    bytes += malloc_usable_size(memory);
    if (bytes > max_bytes) max_bytes = bytes;
    return memory;
}

void *__wrap_malloc(size_t size) { return counted(__real_malloc(size)); }

void *__wrap_calloc(size_t count, size_t size) { return counted(__real_calloc(count, size)); }

void *__wrap_realloc(void *memory, size_t size) {
    bytes -= malloc_usable_size(memory);
    return counted(__real_realloc(memory, size));
}

int __wrap_posix_memalign(void **memory, size_t alignment, size_t size) {
    int error = __real_posix_memalign(memory, alignment, size);
    counted(error ? NULL : *memory);
    return error;
}

void __wrap_free(void *memory) {
    bytes -= malloc_usable_size(memory);
    __real_free(memory);
}

static void allow_sleep(SpookWorld *world) {
    DEFAULTS(SpookWorldDesc, defaults, world_desc);
    SpookWorldDesc desc;
    check(spook_world_get(world, &desc, sizeof desc));
    desc.sleep_speed = defaults.sleep_speed;
    check(spook_world_set(world, &desc));
}

int main(int count, char **arguments) {
    require(count == 3 || count == 4, "usage: counts SCENE STEPS [sleep]");
    SpookWorld *world = load_world(arguments[1]);
    if (count == 4) allow_sleep(world);
    puts("allocations,bytes,contacts,factorizations,point_sweeps,work,iterations,sleeping_bodies,seconds");
    for (int steps = atoi(arguments[2]); steps > 0; steps--) {
        allocations = 0;
        max_bytes = bytes;
        double start = seconds();
        check(spook_world_step(world));
        double wall_time = seconds() - start;
        printf("%zu,%zu,", allocations, max_bytes);
        SpookStepStats stats;
        check(spook_world_get_stats(world, &stats, sizeof stats));
        printf("%" PRIu32 ",%" PRIu32 ",%" PRIu64 ",%" PRIu64 ",%" PRIu32 ",%" PRIu32 ",%g\n",
               stats.direct_contacts + stats.iterative_contacts, stats.factorizations, stats.point_sweeps, stats.work,
               stats.iterations, stats.sleeping_bodies, wall_time);
    }
    spook_world_destroy(world);
    return 0;
}
