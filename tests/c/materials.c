// The table of pairs, tyres and belts decide how things slide.
#include "colliders.h"

static void a_pair_overrides_the_rule_until_it_is_removed(void) {
    SpookWorld *world = new_world(G);
    Thing floor = new_floor(world), crate = new_crate(world, 0, 0, 0);
    SpookMaterial ice = new_material(world, 0.1), rubber = new_material(world, 0.9);
    EDIT_COLLIDER(world, floor.collider, material, ice);
    EDIT_COLLIDER(world, crate.collider, material, rubber);
    step(world, 5);
    NEAR(friction_felt(world, crate), 0.3, 1e-3);

    DEFAULTS(SpookMaterialPairDesc, pair, material_pair_desc);
    pair.first_material = rubber, pair.second_material = ice;
    pair.friction = 0.05, pair.cross_friction = 0.6, pair.friction_axis = *VECTOR(0, 1, 0);
    OK(spook_material_pair_set(world, &pair));
    NEAR(friction_felt(world, crate), 0.6, 1e-3);
    pair.friction_axis = *VECTOR(1, 0, 0);
    OK(spook_material_pair_set(world, &pair));
    NEAR(friction_felt(world, crate), 0.05, 1e-3);

    struct {
        SpookMaterialPairDesc known;
        uint64_t later_field;
    } listed[2];
    size_t count;
    OK(spook_material_pair_list(world, &listed[0].known, sizeof *listed, 2, &count));
    CHECK(count == 1 && listed[0].known.friction == 0.05 && listed[0].later_field == 0);
    SpookMaterialPairDesc got;
    OK(spook_material_pair_get(world, ice, rubber, &got, sizeof got));
    SAME_BYTES(got, pair);

    OK(spook_material_pair_remove(world, ice, rubber));
    FAILS(spook_material_pair_get(world, ice, rubber, &got, sizeof got), SPOOK_NOT_FOUND, "no entry");
    NEAR(friction_felt(world, crate), 0.3, 1e-3);
    spook_world_destroy(world);
}

// Two wheels roll along x, and each is pushed along its axle at the height of the ground.
static void tyres_drift_by_their_own_slip(void) {
    SpookWorld *world = new_world(G);
    new_floor(world);
    Thing wheels[2];
    SpookTireDesc tires[2], got;
    for (int i = 0; i < 2; i++) {
        SpookShape *roller = new_shape(SPOOK_SHAPE_KIND_CYLINDER, 0.5);
        wheels[i] = new_thing(world, SPOOK_MOTION_DYNAMIC, roller, VECTOR(0, 5 * i, 0.5));
        EDIT_COLLIDER(world, wheels[i].collider, pose.orientation, ((SpookQuat){1, 0, 0, 1}));
        OK(spook_body_set_velocity(world, wheels[i].body, VECTOR(1, 0, 0), VECTOR(0, 2, 0)));
        SpookHeldForceDesc push = {
            sizeof push, SPOOK_FORCE_FRAME_WORLD, {0, 1000, 0}, {500, 0, 0}, {0, 0, 0}};
        OK(spook_body_set_held_force(world, wheels[i].body, &push));
        OK(spook_collider_get_tire(world, wheels[i].collider, &tires[i], sizeof *tires));
        CHECK(!tires[i].enabled);
        OK(spook_tire_desc_init(&tires[i], sizeof *tires));
        tires[i].collider = wheels[i].collider;
        tires[i].lateral_slip = 1e-5 * (1 + 2 * i);
    }
    for (int i = 0; i < 30; i++) {
        OK(spook_tires_set(world, tires, sizeof *tires, 2));
        step(world, 1);
    }
    NEAR(body_now(world, wheels[0].body).velocity.y, 0.01, 2e-4);
    NEAR(body_now(world, wheels[1].body).velocity.y, 0.03, 6e-4);
    OK(spook_collider_get_tire(world, wheels[1].collider, &got, sizeof got));
    SAME_BYTES(got, tires[1]);

    tires[0].enabled = 0;
    tires[1].lateral_friction = 0;
    OK(spook_tires_set(world, tires, sizeof *tires, 2));
    step(world, 6);
    NEAR(body_now(world, wheels[0].body).velocity.y, 0, 1e-4);
    NEAR(body_now(world, wheels[1].body).velocity.y, 0.03 + 1000 * 6 * STEP / (1000 * PI / 4), 2e-3);
    spook_world_destroy(world);
}

static void a_scheduled_action_starts_a_conveyor_under_a_sleeping_crate(void) {
    SpookWorld *world = new_world(G);
    Thing floor = new_floor(world), crate = new_crate(world, 0, 0, 0);
    SpookMaterial belt = new_material(world, 0.5);
    EDIT_COLLIDER(world, floor.collider, material, belt);
    SpookAction start = {sizeof start, SPOOK_ACTION_KIND_SURFACE_VELOCITY, .time = 1, .material = belt};
    start.pose.position.y = 1;
    OK(spook_schedule_add(world, &start));
    step(world, 60);
    CHECK(is_asleep(world, crate.body));
    step(world, 6);
    NEAR(body_now(world, crate.body).velocity.y, 0.5 * G * 6 * STEP, 1e-3);
    step(world, 20);
    NEAR_VECTOR(body_now(world, crate.body).velocity, 0, 1, 0, 1e-4);

    size_t count;
    OK(spook_schedule_add(world, &start));
    OK(spook_material_destroy(world, belt));
    OK(spook_schedule_list(world, NULL, sizeof start, 0, &count));
    CHECK(count == 0);
    spook_world_destroy(world);
}

int main(void) {
    a_pair_overrides_the_rule_until_it_is_removed();
    tyres_drift_by_their_own_slip();
    a_scheduled_action_starts_a_conveyor_under_a_sleeping_crate();
    return 0;
}
