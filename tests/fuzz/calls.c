// The way into tests/api for the fuzzer.
#define _DEFAULT_SOURCE
// A fuzzer keeps the input of a process that aborts.
#include <stdlib.h>
#define exit(status) abort()

#include "../api/random_calls.h"

void fuzz_calls(const char *stage, const uint8_t *bytes, size_t length, void (*inspect)(const char *, size_t)) {
    static Samples samples;
    static Session session;
    if (!session.inspect) {
        samples = new_samples(copy_of(stage, strlen(stage)));
        session = (Session){new_host(&samples), NULL, inspect, 0};
    }
    make_calls(&session, bytes, length);
}
