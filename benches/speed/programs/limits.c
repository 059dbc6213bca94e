// Prints what one core can read, copy and compute with AVX2 and no fused multiply-add, as Markdown.
// Bandwidth counts the bytes that the program loads and stores.
#include "support.h"

#include <string.h>

#define AVX2 __attribute__((target("avx2"), noinline))
// Makes the compiler hold `value` in a register, and forget what it knows of it.
#define KEEP(value) __asm__ volatile("" : "+x"(value))
#define SEVEN(each) each(0) each(1) each(2) each(3) each(4) each(5) each(6)

typedef float Floats __attribute__((vector_size(32)));
typedef double Doubles __attribute__((vector_size(32)));

enum { TRIES = 7, KIB = 1024, MIB = KIB * KIB, ROUNDS = 20 * 1000 * 1000 };

AVX2 static void read_all(Floats *memory, size_t count) {
#pragma GCC unroll 16
    for (size_t at = 0; at < count; at++) {
        Floats value = memory[at];
        KEEP(value);
    }
}

AVX2 static void copy_half(Floats *memory, size_t count) {
#pragma GCC unroll 16
    for (size_t at = 0; at < count / 2; at++) {
        Floats value = memory[at];
        KEEP(value);
        memory[count / 2 + at] = value;
    }
}

static double gigabytes_a_second(void (*pass)(Floats *, size_t), Floats *memory, size_t bytes) {
    size_t passes = 1 + 512 * (size_t)MIB / (bytes + 1);
    double best = 0;
    for (int try = 0; try < TRIES; try++) {
        double start = seconds();
        for (size_t done = 0; done < passes; done++) pass(memory, bytes / sizeof *memory);
        double rate = 1e-9 * (double)(passes * bytes) / (seconds() - start);
        if (rate > best) best = rate;
    }
    return best;
}

// Seven chains of products and seven of sums fill the registers, and hide the latency of both.
#define START(chain) __typeof__(one) product##chain = one, sum##chain = one;
#define ADVANCE(chain) \
    product##chain *= one; \
    sum##chain += one; \
    KEEP(product##chain); \
    KEEP(sum##chain);
#define PEAK(name, Lanes) \
    AVX2 static double name(void) { \
        Lanes one = (Lanes){0} + 1; \
        KEEP(one); \
        double start = seconds(); \
        SEVEN(START) \
        for (int round = 0; round < ROUNDS; round++) { SEVEN(ADVANCE) } \
        size_t lanes = sizeof one / sizeof one[0]; \
        return 14e-9 * (double)lanes * ROUNDS / (seconds() - start); \
    }

PEAK(float_peak, Floats)
PEAK(double_peak, Doubles)

static double best_of(double (*measure)(void)) {
    double best = 0;
    for (int try = 0; try < TRIES; try++) {
        double rate = measure();
        if (rate > best) best = rate;
    }
    return best;
}

int main(void) {
    require(__builtin_cpu_supports("avx2"), "this processor has no AVX2");
    const struct {
        const char *name;
        size_t bytes;
    } levels[] = {{"L1, 16 KiB", 16 * KIB},
                  {"L2, 256 KiB", 256 * KIB},
                  {"L3, 8 MiB", 8 * MIB},
                  {"memory, 512 MiB", 512 * MIB}};
    Floats *memory = aligned_alloc(4096, 512 * MIB);
    require(memory != NULL, "out of memory");
    memset(memory, 1, 512 * MIB);

    puts("\n| Working set | Read (GB/s) | Copy, read plus written (GB/s) |\n| --- | --- | --- |");
    for (size_t level = 0; level < sizeof levels / sizeof *levels; level++) {
        printf("| %s | %.0f | %.0f |\n", levels[level].name,
               gigabytes_a_second(read_all, memory, levels[level].bytes),
               gigabytes_a_second(copy_half, memory, levels[level].bytes));
    }
    free(memory);
    puts("\n| Numbers | Multiplies and adds, half of each (10⁹ a second) |\n| --- | --- |");
    printf("| f32 | %.0f |\n| f64 | %.0f |\n", best_of(float_peak), best_of(double_peak));
    return 0;
}
