// Usage: random_calls STAGE.json FIRST_SEED END_SEED
#define _DEFAULT_SOURCE
#include "random_calls.h"

int main(int count, char **arguments) {
    CHECK(count == 4);
    Bytes stage = read_file(arguments[1]);
    Samples samples = new_samples(stage);
    Session session = {.host = new_host(&samples)};
    for (int seed = atoi(arguments[2]); seed < atoi(arguments[3]); seed++) {
        fprintf(stderr, "seed %d\n", seed);
        make_seeded_calls(&session, (uint64_t)seed);
    }
    printf("successes: %ld\n", session.successes);
    free_host(&session.host), free_samples(&samples), free(stage.data);
    return 0;
}
