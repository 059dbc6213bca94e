// A hash of the events, contacts and ray hits that a host reads after a step. Ids are left out, since they
// differ between worlds.
#ifndef SPOOK_TEST_DIGEST_H
#define SPOOK_TEST_DIGEST_H

#include "check.h"

typedef struct Digest {
    uint64_t hash;
    size_t event_count;
} Digest;

// FNV-1a.
static void mix(Digest *digest, const void *start, const void *end) {
    for (const unsigned char *byte = start; byte < (const unsigned char *)end; byte++)
        digest->hash = (digest->hash ^ *byte) * 1099511628211u;
}

static void digest_step(Digest *digest, const SpookWorld *world) {
    enum { MOST_RECORDS = 4096 };
    static SpookContactEvent events[MOST_RECORDS];
    static SpookContactState contacts[MOST_RECORDS];
    size_t count;
    OK(spook_world_get_contact_events(world, events, sizeof *events, MOST_RECORDS, &count));
    digest->event_count += count;
    for (SpookContactEvent *event = events; event < events + count; event++)
        mix(digest, event, &event->first), mix(digest, &event->point, event + 1);
    OK(spook_world_get_contacts(world, contacts, sizeof *contacts, MOST_RECORDS, &count));
    for (size_t i = 0; i < count; i++) mix(digest, &contacts[i].point, &contacts[i + 1]);
    for (int i = -2; i <= 2; i++) {
        SpookHit hit;
        OK(spook_query_ray(world, &(SpookRay){{0.4 * i, 0.2, 5}, {0, 0, -1}, 10}, NULL, &hit, sizeof hit));
        mix(digest, &hit.triangle, &hit + 1);
    }
}

#endif
