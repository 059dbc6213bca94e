// The floating-point modes that a host may have set.
#ifndef SPOOK_TEST_FLOAT_MODES_H
#define SPOOK_TEST_FLOAT_MODES_H

#include <stdint.h>

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>

static uint64_t get_mode(void) { return _mm_getcsr() & ~0x3fu; } // without the sticky flags
static void set_mode(uint64_t mode) { _mm_setcsr((unsigned)mode); }
// Round upward; flush subnormal results and inputs to zero; trap on everything.
static const uint64_t normal = 0x1f80, hostile[] = {0x5f80, 0x9fc0, 0x0000};
#elif defined(__aarch64__)
static uint64_t get_mode(void) {
    uint64_t mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}
static void set_mode(uint64_t mode) { __asm__ volatile("msr fpcr, %0" : : "r"(mode)); }
static const uint64_t normal = 0, hostile[] = {1 << 22, 1 << 24, 0x9f00};
#endif

#endif
