// building KIND COUNT: prints the seconds that it takes to build a world of that many objects through the
// C API and to destroy it, as CSV.
#include "support.h"

#include <math.h>
#include <string.h>

typedef struct Site {
    SpookWorld *world;
    SpookShape *box;
    SpookBody ground, latest;
    int side;
} Site;

// One of the two is what to destroy.
typedef struct Object {
    SpookBody body;
    SpookCollider collider;
} Object;

static SpookBody add_body(Site *site, SpookMotion motion, SpookVec3 position) {
    DEFAULTS(SpookBodyDesc, desc, body_desc);
    desc.motion = motion;
    desc.pose.position = position;
    SpookBody body;
    check(spook_body_create(site->world, &desc, &body));
    return body;
}

static SpookCollider add_box(Site *site, SpookBody body, SpookVec3 position, double width) {
    DEFAULTS(SpookColliderDesc, desc, collider_desc);
    desc.body = body;
    desc.pose.position = position;
    desc.scale = (SpookVec3){width, width, 1};
    SpookCollider collider;
    check(spook_collider_create(site->world, &desc, site->box, &collider));
    return collider;
}

static Object add_block(Site *site, SpookMotion motion, SpookVec3 position) {
    SpookBody body = add_body(site, motion, position);
    add_box(site, body, (SpookVec3){0, 0, 0}, 1);
    return (Object){.body = body};
}

static SpookVec3 on_grid(const Site *site, int index) {
    return (SpookVec3){2 * (index % site->side), 2 * (index / site->side), 0.5};
}

static Object add_loose(Site *site, int index) {
    return add_block(site, SPOOK_MOTION_DYNAMIC, on_grid(site, index));
}

static Object add_static(Site *site, int index) {
    return add_block(site, SPOOK_MOTION_STATIC, on_grid(site, index));
}

static Object add_part(Site *site, int index) {
    return (Object){.collider = add_box(site, site->ground, on_grid(site, index), 1)};
}

static Object hang(Site *site, SpookBody from, SpookVec3 position) {
    Object object = add_block(site, SPOOK_MOTION_DYNAMIC, position);
    DEFAULTS(SpookJointDesc, desc, joint_desc);
    desc.kind = SPOOK_JOINT_KIND_BALL;
    desc.first_body = from;
    desc.second_body = site->latest = object.body;
    position.z += 1;
    check(spook_joint_desc_place(site->world, &desc, &position, NULL, NULL, NULL));
    SpookJoint joint;
    check(spook_joint_create(site->world, &desc, &joint));
    return object;
}

static Object add_link(Site *site, int index) {
    return hang(site, site->latest, (SpookVec3){0, 0, -2.0 * index - 3});
}

static Object add_pendulum(Site *site, int index) {
    SpookVec3 position = on_grid(site, index);
    position.z = -3;
    return hang(site, site->ground, position);
}

typedef struct Kind {
    const char *name;
    Object (*add)(Site *site, int index);
} Kind;

static const Kind kinds[] = {{"loose", add_loose},
                             {"static", add_static},
                             {"parts", add_part},
                             {"links", add_link},
                             {"pendulums", add_pendulum}};

static void live_once(const Kind *kind, int count, int one_by_one) {
    Object *objects = allocate((size_t)count, sizeof *objects);
    double start = seconds();
    Site site = {.world = new_world(), .side = (int)ceil(sqrt(count))};
    DEFAULTS(SpookShapeDesc, box, shape_desc);
    box.half_extents = (SpookVec3){0.5, 0.5, 0.5};
    check(spook_shape_create(&box, NULL, 0, &site.box));
    site.ground = site.latest = add_body(&site, SPOOK_MOTION_STATIC, (SpookVec3){0, 0, 0});
    add_box(&site, site.ground, (SpookVec3){site.side, site.side, -0.5}, 2 * site.side + 2);
    for (int index = 0; index < count; index++) objects[index] = kind->add(&site, index);
    double built = seconds();
    check(spook_world_step(site.world));
    double stepped = seconds();

    if (one_by_one) {
        for (Object *object = objects; object < objects + count; object++) {
            check(object->body.bits ? spook_body_destroy(site.world, object->body)
                                    : spook_collider_destroy(site.world, object->collider));
        }
        // It clears away their contacts.
        check(spook_world_step(site.world));
    }
    spook_world_destroy(site.world);
    printf("%d,%g,%g,%g\n", one_by_one, built - start, stepped - built, seconds() - stepped);
    spook_shape_destroy(site.box);
    free(objects);
}

int main(int count, char **arguments) {
    require(count == 3 && atoi(arguments[2]) > 0, "usage: building KIND COUNT");
    const Kind *kind = kinds, *end = kinds + sizeof kinds / sizeof *kinds;
    while (kind < end && strcmp(kind->name, arguments[1]) != 0) kind++;
    require(kind < end, "unknown kind");
    puts("one_by_one,build,first_step,destroy");
    for (int round = 0; round < 4; round++) live_once(kind, atoi(arguments[2]), round % 2);
    return 0;
}
