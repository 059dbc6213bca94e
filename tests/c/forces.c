// Masses, impulses and forces, against Newton's laws and the formulas for simple solids.
#include "check.h"

static SpookWorld *world;

// 4 kg and 2 kg m^2, 3 m up.
static SpookBody new_puck(void) { return new_body(world, SPOOK_MOTION_DYNAMIC, 4, 3); }

static SpookMassProperties mass_of(SpookBody body) {
    SpookMassProperties properties;
    OK(spook_body_get_mass_properties(world, body, &properties, sizeof properties));
    return properties;
}

static void impulses_act_at_once(void) {
    SpookBody body = new_puck();
    OK(spook_body_apply_impulse(world, body, VECTOR(8, 0, 0), NULL));
    NEAR_VECTOR(body_now(world, body).velocity, 2, 0, 0, ROUNDING);
    NEAR_VECTOR(body_now(world, body).angular_velocity, 0, 0, 0, ROUNDING);
    OK(spook_body_apply_impulse(world, body, VECTOR(0, 12, 0), VECTOR(0.5, 0, 3)));
    OK(spook_body_apply_angular_impulse(world, body, VECTOR(10, 0, 0)));
    NEAR_VECTOR(body_now(world, body).velocity, 2, 3, 0, ROUNDING);
    NEAR_VECTOR(body_now(world, body).angular_velocity, 5, 0, 0.5 * 12 / 2, ROUNDING);

    SpookBody platform = new_body(world, SPOOK_MOTION_KINEMATIC, 4, 0);
    OK(spook_body_apply_impulse(world, platform, VECTOR(8, 0, 0), NULL));
    NEAR(body_now(world, platform).velocity.x, 0, 0);
}

static void forces_add_up_and_last_one_step(void) {
    SpookBody body = new_puck();
    OK(spook_body_add_force(world, body, VECTOR(0, 100, 0), NULL));
    OK(spook_body_add_force(world, body, VECTOR(0, 140, 0), VECTOR(0.5, 0, 3)));
    OK(spook_body_add_torque(world, body, VECTOR(0, 0, 50)));
    NEAR(body_now(world, body).velocity.y, 0, 0);
    step(world, 10);
    NEAR_VECTOR(body_now(world, body).velocity, 0, 240 * STEP / 4, 0, ROUNDING);
    NEAR_VECTOR(body_now(world, body).angular_velocity, 0, 0, (0.5 * 140 + 50) * STEP / 2, ROUNDING);
}

static void held_forces_last_until_changed(void) {
    const SpookPose facing_y = {{0, 0, 0}, {0, 0, sqrt(0.5), sqrt(0.5)}};
    DEFAULTS(SpookHeldForceDesc, none, held_force_desc);
    for (uint32_t thrust = 0; thrust < 2; thrust++) {
        SpookBody body = new_puck();
        OK(spook_body_set_pose(world, body, &facing_y));
        SpookHeldForceDesc held = none;
        held.frame = thrust ? SPOOK_FORCE_FRAME_BODY : SPOOK_FORCE_FRAME_WORLD;
        held.force.x = 12;
        OK(spook_body_set_held_force(world, body, &held));
        step(world, 60);
        OK(spook_body_set_held_force(world, body, &none));
        step(world, 10);
        NEAR_VECTOR(body_now(world, body).velocity, thrust ? 0 : 3, thrust ? 3 : 0, 0, ROUNDING);
    }

    // A thruster on the rim has the same moment however far the body has turned.
    SpookBody wheel = new_puck();
    SpookHeldForceDesc rim = {sizeof rim, SPOOK_FORCE_FRAME_BODY, {0, 12, 0}, {0, 0, 1}, {0.5, 0, 0}};
    OK(spook_body_set_held_force(world, wheel, &rim));
    step(world, 120);
    NEAR_VECTOR(body_now(world, wheel).angular_velocity, 0, 0, (0.5 * 12 + 1) / 2 * 2, 1e-9);
}

static void mass_comes_from_shapes(void) {
    const double r = 0.3, h = 0.4;
    const double ball = 1000 * 4 * PI / 3 * r * r * r, tube = 1000 * PI * r * r * 2 * h,
                 brick = 1000 * 8 * r * r * h;
    const double tube_across = tube * (r * r / 4 + h * h / 3);
    const struct {
        SpookShapeKind kind;
        double mass, across, about;
    } solids[] = {
        {SPOOK_SHAPE_KIND_BOX, brick, brick * (r * r + h * h) / 3, brick * 2 * r * r / 3},
        {SPOOK_SHAPE_KIND_SPHERE, ball, 0.4 * ball * r * r, 0.4 * ball * r * r},
        {SPOOK_SHAPE_KIND_CYLINDER, tube, tube_across, tube * r * r / 2},
        {SPOOK_SHAPE_KIND_CAPSULE, tube + ball, tube_across + ball * (0.4 * r * r + h * h + 0.75 * h * r),
         tube * r * r / 2 + 0.4 * ball * r * r},
    };
    for (size_t i = 0; i < sizeof solids / sizeof *solids; i++) {
        SpookShapeDesc shape = {sizeof shape, solids[i].kind, {r, r, h}, r, h};
        SpookBody body = new_body(world, SPOOK_MOTION_DYNAMIC, 0, 0);
        attach(world, body, &shape, VECTOR(1, 2, 3));
        SpookMassProperties found = mass_of(body);
        NEAR(found.mass, solids[i].mass, 1e-9);
        NEAR_VECTOR(found.center_of_mass, 1, 2, 3, ROUNDING);
        NEAR_VECTOR(found.inertia[0], solids[i].across, 0, 0, 1e-9);
        NEAR_VECTOR(found.inertia[2], 0, 0, solids[i].about, 1e-9);
        OK(spook_body_destroy(world, body));
    }
}

static void mass_follows_colliders_and_materials(void) {
    SpookBody body = new_body(world, SPOOK_MOTION_DYNAMIC, 0, 0);
    DEFAULTS(SpookShapeDesc, cube, shape_desc);
    attach(world, body, &cube, VECTOR(0, 0, 0));
    SpookCollider far = attach(world, body, &cube, VECTOR(4, 0, 0));
    DEFAULTS(SpookMaterialDesc, dense, material_desc);
    dense.density = 3000;
    SpookColliderDesc mount;
    OK(spook_collider_get(world, far, &mount, sizeof mount));
    OK(spook_material_create(world, &dense, &mount.material));
    OK(spook_collider_set(world, far, &mount));
    const double inertia = 4000.0 / 6 + 1000 * 3 * 3 + 3000 * 1 * 1;
    NEAR(mass_of(body).mass, 4000, 1e-9);
    NEAR(mass_of(body).center_of_mass.x, 3, ROUNDING);
    NEAR(mass_of(body).inertia[1].y, inertia, 1e-9);

    SpookBodyDesc desc = body_now(world, body);
    desc.mass = 40;
    OK(spook_body_set(world, body, &desc));
    NEAR(mass_of(body).inertia[1].y, inertia / 100, 1e-9);
    OK(spook_material_destroy(world, mount.material));
    NEAR(mass_of(body).center_of_mass.x, 2, ROUNDING);
    OK(spook_body_destroy(world, body));
}

static void a_kinematic_body_reaches_its_target_and_stops(void) {
    SpookBody body = new_body(world, SPOOK_MOTION_KINEMATIC, 0, 0);
    SpookPose target = {{0.1, 0, 0}, {0, 0, sin(0.1), cos(0.1)}};
    OK(spook_body_set_target(world, body, &target));
    step(world, 1);
    NEAR_VECTOR(body_now(world, body).velocity, 0.1 / STEP, 0, 0, ROUNDING);
    NEAR_VECTOR(body_now(world, body).angular_velocity, 0, 0, 0.2 / STEP, ROUNDING);
    step(world, 5);
    NEAR_VECTOR(body_now(world, body).pose.position, 0.1, 0, 0, ROUNDING);
    NEAR_VECTOR(body_now(world, body).pose.orientation, 0, 0, sin(0.1), ROUNDING);
    OK(spook_body_set_velocity(world, body, VECTOR(0, 2, 0), VECTOR(0, 0, 0)));
    step(world, 30);
    NEAR_VECTOR(body_now(world, body).pose.position, 0.1, 1, 0, ROUNDING);
}

static void a_runaway_is_capped_and_named(void) {
    SpookBody body = new_puck();
    OK(spook_body_apply_impulse(world, body, VECTOR(4e6, 0, 0), NULL));
    step(world, 1);
    SpookWarning warning;
    size_t count;
    OK(spook_world_get_warnings(world, &warning, sizeof warning, 1, &count));
    CHECK(count == 1 && warning.kind == SPOOK_WARNING_KIND_SPEED_CAPPED && warning.body.bits == body.bits);
    NEAR(body_now(world, body).velocity.x, 1000, 1e-9);
    OK(spook_body_destroy(world, body));
    step(world, 1);
    OK(spook_world_get_warnings(world, NULL, sizeof warning, 0, &count));
    CHECK(count == 0);
}

int main(void) {
    world = new_world(0);
    impulses_act_at_once();
    forces_add_up_and_last_one_step();
    held_forces_last_until_changed();
    mass_comes_from_shapes();
    mass_follows_colliders_and_materials();
    a_kinematic_body_reaches_its_target_and_stops();
    a_runaway_is_capped_and_named();
    spook_world_destroy(world);
    return 0;
}
