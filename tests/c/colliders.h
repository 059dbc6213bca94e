// Short ways to make shapes, materials and colliders, and to read what touches.
#ifndef SPOOK_TEST_COLLIDERS_H
#define SPOOK_TEST_COLLIDERS_H

#include "check.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define SAME(first, second) CHECK((first).bits == (second).bits)
#define ANY_BODY ((SpookBody){0})

// Changes one field of a collider.
#define EDIT_COLLIDER(world, collider, field, value) \
    do { \
        SpookColliderDesc edited = collider_now(world, collider); \
        edited.field = value; \
        OK(spook_collider_set(world, collider, &edited)); \
    } while (0)

// A channel along y from -1 to 1, open at its ends and its top: a floor from x = -1 to 1, and two walls 1
// high.
static const SpookVec3 channel_vertices[] = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0},
                                             {-1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {-1, 1, 1}};
static const uint32_t channel_indices[] = {0, 1, 2, 0, 2, 3, 0, 3, 7, 0, 7, 4, 1, 5, 6, 1, 6, 2};
static const uint8_t channel_slots[] = {0, 1, 2, 2, 2, 2};

static inline SpookShape *new_channel(void) {
    SpookShape *shape;
    OK(spook_shape_create_mesh(channel_vertices, 8, channel_indices, 18, channel_slots, 6, &shape));
    return shape;
}

// A level grid of at most 400 heights, all of them 0.
static inline SpookShape *new_field(uint32_t columns, uint32_t rows, double spacing) {
    static const double heights[400];
    SpookHeightFieldDesc desc = {sizeof desc, 0, columns, rows, spacing, spacing};
    SpookShape *shape;
    OK(spook_shape_create_height_field(&desc, heights, columns * rows, NULL, 0, &shape));
    return shape;
}

static inline SpookShape *new_shape(SpookShapeKind kind, double half_size) {
    SpookShapeDesc desc = {sizeof desc, kind, {half_size, half_size, half_size}, half_size, half_size};
    SpookShape *shape;
    OK(spook_shape_create(&desc, NULL, 0, &shape));
    return shape;
}

static inline SpookMaterial new_material(SpookWorld *world, double friction) {
    DEFAULTS(SpookMaterialDesc, desc, material_desc);
    desc.friction = friction;
    SpookMaterial material;
    OK(spook_material_create(world, &desc, &material));
    return material;
}

typedef struct Thing {
    SpookBody body;
    SpookCollider collider;
} Thing;

// A body with one collider, whose density is 1000. It takes the caller's reference to the shape.
static inline Thing new_thing(SpookWorld *world, SpookMotion motion, SpookShape *shape, const SpookVec3 *at) {
    Thing thing = {new_body(world, motion, 0, 0), {0}};
    OK(spook_body_set_pose(world, thing.body, &(SpookPose){*at, {0, 0, 0, 1}}));
    DEFAULTS(SpookColliderDesc, desc, collider_desc);
    desc.body = thing.body;
    OK(spook_collider_create(world, &desc, shape, &thing.collider));
    spook_shape_destroy(shape);
    return thing;
}

static inline Thing new_floor(SpookWorld *world) {
    return new_thing(world, SPOOK_MOTION_STATIC, new_shape(SPOOK_SHAPE_KIND_PLANE, 1), VECTOR(0, 0, 0));
}

#define CRATE_MASS 125.0

// A cube of 0.5 m, with its underside at `clearance`.
static inline Thing new_crate(SpookWorld *world, double x, double y, double clearance) {
    SpookShape *cube = new_shape(SPOOK_SHAPE_KIND_BOX, 0.25);
    return new_thing(world, SPOOK_MOTION_DYNAMIC, cube, VECTOR(x, y, 0.25 + clearance));
}

static inline SpookColliderDesc collider_now(const SpookWorld *world, SpookCollider collider) {
    SpookColliderDesc desc;
    OK(spook_collider_get(world, collider, &desc, sizeof desc));
    return desc;
}

static inline SpookVec3 position_of(const SpookWorld *world, Thing thing) {
    return body_now(world, thing.body).pose.position;
}

static inline SpookContactTotal total_on(const SpookWorld *world, SpookBody body, SpookBody other) {
    SpookContactTotal total;
    OK(spook_body_get_contact_total(world, body, other, &total, sizeof total));
    return total;
}

static inline int is_asleep(const SpookWorld *world, SpookBody body) {
    uint32_t asleep;
    OK(spook_body_is_asleep(world, body, &asleep));
    return asleep == 1;
}

// The friction coefficient that slows the thing when it is sent sliding along x, on level ground.
static inline double friction_felt(SpookWorld *world, Thing thing) {
    OK(spook_body_set_velocity(world, thing.body, VECTOR(2, 0, 0), VECTOR(0, 0, 0)));
    step(world, 6);
    return (2 - body_now(world, thing.body).velocity.x) / (6 * STEP * G);
}

#endif
