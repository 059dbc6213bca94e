// Random numbers that are the same everywhere.
#ifndef SPOOK_TEST_DICE_H
#define SPOOK_TEST_DICE_H

#include "check.h"

static uint64_t random_state;

static uint32_t below(size_t limit) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((random_state >> 33) % limit);
}

static double between(double low, double high) { return low + (high - low) * below(1 << 20) / (1 << 20); }

static SpookVec3 within(double reach) {
    SpookVec3 vector;
    vector.x = between(-reach, reach);
    vector.y = between(-reach, reach);
    vector.z = between(-reach, reach);
    return vector;
}

#endif
