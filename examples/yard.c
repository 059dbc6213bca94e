// A cart is pushed across a yard of concrete and mud, with a lidar, a loading bay and a traffic cone in its
// way.
#include <math.h>
#include <spook/spook.h>
#include <stdio.h>
#include <stdlib.h>

#define TRY(call) ((call) == SPOOK_OK ? (void)0 : (fprintf(stderr, "%s\n", spook_last_error()), exit(1)))

enum { COLUMNS = 21, ROWS = 5, BEAMS = 31, MOST_EVENTS = 32 };
enum { GROUND, CART, CONE, BAY }; // as `user_data`
static const char *const names[] = {"ground", "cart", "cone", "bay"};

static SpookWorld *world;

static SpookMaterial add_material(double friction) {
    SpookMaterialDesc desc;
    SpookMaterial material;
    TRY(spook_material_desc_init(&desc, sizeof desc));
    desc.friction = friction;
    TRY(spook_material_create(world, &desc, &material));
    return material;
}

static SpookShape *primitive(SpookShapeKind kind, SpookVec3 half) {
    SpookShapeDesc desc;
    SpookShape *shape;
    TRY(spook_shape_desc_init(&desc, sizeof desc));
    desc.kind = kind;
    desc.half_extents = half;
    desc.radius = half.x;
    desc.half_length = half.z;
    TRY(spook_shape_create(&desc, NULL, 0, &shape));
    return shape;
}

// One body with one collider. It is static if it has no mass.
static SpookCollider add(uint64_t what, SpookShape *shape, SpookVec3 position, double mass, SpookBody *body) {
    SpookBodyDesc body_desc;
    TRY(spook_body_desc_init(&body_desc, sizeof body_desc));
    body_desc.motion = mass > 0 ? SPOOK_MOTION_DYNAMIC : SPOOK_MOTION_STATIC;
    body_desc.mass = mass;
    body_desc.pose.position = position;
    TRY(spook_body_create(world, &body_desc, body));

    SpookColliderDesc desc;
    SpookCollider collider;
    TRY(spook_collider_desc_init(&desc, sizeof desc));
    desc.body = *body;
    desc.user_data = what;
    desc.is_sensor = what == BAY;
    desc.events = what == CART ? SPOOK_REPORTS_IMPACTS : 0;
    TRY(spook_collider_create(world, &desc, shape, &collider));
    spook_shape_destroy(shape);
    return collider;
}

// It is 20 by 4 m, with mud from x = 10 on, and a bank at the far end.
static void add_ground(void) {
    double heights[ROWS][COLUMNS];
    uint8_t slots[ROWS - 1][COLUMNS - 1];
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            heights[row][column] = fmax(column - 18, 0);
            if (row > 0 && column > 0) slots[row - 1][column - 1] = column > 10;
        }
    SpookHeightFieldDesc desc;
    SpookShape *shape;
    TRY(spook_height_field_desc_init(&desc, sizeof desc));
    desc.columns = COLUMNS;
    desc.rows = ROWS;
    TRY(spook_shape_create_height_field(&desc, *heights, ROWS * COLUMNS, *slots, sizeof slots, &shape));

    SpookBody body;
    SpookCollider ground = add(GROUND, shape, (SpookVec3){0, -2, 0}, 0, &body);
    SpookMaterial concrete_and_mud[] = {add_material(0.08), add_material(0.72)};
    TRY(spook_collider_set_slot_materials(world, ground, concrete_and_mud, 2));
}

// The nearest thing in a level fan ahead of the cart.
static SpookHit scan(SpookBody cart) {
    SpookPose pose;
    SpookRay rays[BEAMS];
    SpookHit hits[BEAMS];
    SpookQueryFilter filter;
    TRY(spook_body_get_pose(world, cart, &pose));
    for (int i = 0; i < BEAMS; i++) rays[i] = (SpookRay){pose.position, {1, 0.01 * (i - BEAMS / 2), 0}, 30};
    TRY(spook_query_filter_init(&filter, sizeof filter));
    filter.ignored_body = cart;
    TRY(spook_query_rays(world, rays, BEAMS, &filter, hits, sizeof *hits));
    SpookHit nearest = hits[0];
    for (int i = 1; i < BEAMS; i++)
        if (hits[i].distance < nearest.distance) nearest = hits[i];
    return nearest;
}

static void print_events(void) {
    SpookContactEvent events[MOST_EVENTS];
    size_t count;
    TRY(spook_world_get_contact_events(world, events, sizeof *events, MOST_EVENTS, &count));
    for (const SpookContactEvent *event = events; event < events + count; event++) {
        const char *first = names[event->first.user_data], *second = names[event->second.user_data];
        if (event->kind == SPOOK_EVENT_KIND_IMPACT)
            printf("%s strikes %s: %.2f m/s\n", first, second, event->speed);
        if (event->kind == SPOOK_EVENT_KIND_ENTER)
            printf("%s enters %s: step %d\n", second, first, (int)event->step);
    }
}

int main(void) {
    SpookWorldDesc desc;
    TRY(spook_world_desc_init(&desc, sizeof desc));
    TRY(spook_world_create(&desc, &world));
    SpookBody cart, cone, bay;
    add_ground();
    add(CART, primitive(SPOOK_SHAPE_KIND_BOX, (SpookVec3){1, 0.5, 0.2}), (SpookVec3){2, 0, 0.2}, 800, &cart);
    add(CONE, primitive(SPOOK_SHAPE_KIND_CONE, (SpookVec3){0.2, 0.2, 0.4}), (SpookVec3){8, 0, 0.4}, 2, &cone);
    add(BAY, primitive(SPOOK_SHAPE_KIND_BOX, (SpookVec3){2, 1, 1}), (SpookVec3){13, 0, 1}, 0, &bay);
    TRY(spook_body_set_velocity(world, cart, &(SpookVec3){7, 0, 0}, &(SpookVec3){0, 0, 0}));

    SpookHit ahead = scan(cart);
    printf("lidar sees %s: %.2f m\n", names[ahead.user_data], ahead.distance);
    uint32_t asleep = 0;
    for (int i = 0; i < 600 && !asleep; i++) {
        TRY(spook_world_step(world));
        print_events();
        TRY(spook_body_is_asleep(world, cart, &asleep));
    }
    SpookPose pose;
    SpookContactTotal total;
    TRY(spook_body_get_pose(world, cart, &pose));
    TRY(spook_body_get_contact_total(world, cart, (SpookBody){0}, &total, sizeof total));
    printf("cart stops at: %.2f m\nground carries: %.0f N\n", pose.position.x, total.force.z);
    spook_world_destroy(world);
    return 0;
}
