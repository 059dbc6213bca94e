// Writes a release's stored files. The recording has every call that can change a world.
//
// Usage: make_files, in the release's folder, which has its scene.json.
#include "../c/colliders.h"
#include "../c/history.h"

static SpookWorld *world;
static char buffer[1 << 20];

#define FINDER(Type, noun) \
    static Type noun(const char *name) { \
        Type id; \
        OK(spook_##noun##_find(world, name, &id)); \
        return id; \
    }
FINDER(SpookMaterial, material)
FINDER(SpookBody, body)
FINDER(SpookCollider, collider)
FINDER(SpookJoint, joint)

#define EDIT(Type, noun, name, field, value) \
    do { \
        Type desc; \
        OK(spook_##noun##_get(world, noun(name), &desc, sizeof desc)); \
        desc.field = value; \
        OK(spook_##noun##_set(world, noun(name), &desc)); \
    } while (0)

static void write_scene(const char *path) {
    Bytes text = {buffer, 0};
    OK(spook_scene_save(world, 0, buffer, sizeof buffer, &text.length));
    write_file(path, text);
}

static void write_snapshot(const char *path) {
    Bytes snapshot = {buffer, 0};
    OK(spook_snapshot_save(world, "host", 4, buffer, sizeof buffer, &snapshot.length));
    write_file(path, snapshot);
}

static void write_shapes(void) {
    const char *names[] = {"box", "sphere", "capsule", "cylinder", "convex", "plane", "cone", "mesh", "height_field"};
    for (size_t i = 0; i < COUNT(names); i++) {
        SpookShape *shape;
        Bytes saved = {buffer, 0};
        char path[50];
        OK(spook_collider_get_shape(world, collider(names[i]), &shape));
        OK(spook_shape_save(shape, buffer, sizeof buffer, &saved.length));
        snprintf(path, sizeof path, "%s.shape", names[i]);
        write_file(path, saved);
        spook_shape_destroy(shape);
    }
}

static void edit_bodies(void) {
    SpookPose pose = {{0, 6, 0.02}, {0, 0, 0, 1}};
    EDIT(SpookBodyDesc, body, "ram", mass, 7);
    OK(spook_body_set_velocity(world, body("puck"), VECTOR(0.1, 0, 0), VECTOR(0, 0, 1)));
    OK(spook_body_set_target(world, body("paddle"), &pose));
    OK(spook_body_apply_impulse(world, body("yoke"), VECTOR(1, 0, 0), NULL));
    OK(spook_body_add_force(world, body("hook"), VECTOR(0, 5, 0), VECTOR(0, 6, 5)));
    OK(spook_body_wake(world, body("boulder")));
}

static void edit_the_rest(void) {
    SpookRegion corner = {3, 2, 1, 1}, cell = {2, 0, 1, 1};
    SpookCouplingTerm terms[] = {{joint("rail"), SPOOK_AXIS_MAIN, 0, 2}, {joint("pin"), SPOOK_AXIS_MAIN, 0, -0.4}};
    SpookShape *ball = new_shape(SPOOK_SHAPE_KIND_SPHERE, 0.25);
    EDIT(SpookMaterialDesc, material, "steel", friction, 0.45);
    EDIT(SpookColliderDesc, collider, "cone", user_data, 5);
    EDIT(SpookJointDesc, joint, "rod", compliance, 1e-8);
    OK(spook_collider_set_shape(world, collider("capsule"), ball));
    OK(spook_collider_set_heights(world, collider("height_field"), &corner, &(double){0.9}, 1));
    OK(spook_collider_set_cell_slots(world, collider("height_field"), &cell, &(uint8_t){0}, 1));
    OK(spook_coupling_set_terms(world, joint("gear"), terms, sizeof *terms, 2));
    OK(spook_joint_set_effort(world, joint("sleeve"), SPOOK_AXIS_Z, 2));
    spook_shape_destroy(ball);
}

// On a world that is all but empty, so that it settles at once.
static void assemble_and_settle(void) {
    SpookJoint mount = new_mount(world, SPOOK_JOINT_KIND_SLIDER, 1);
    SpookBody rider = joint_desc_of(world, mount).second_body;
    SpookMaterial spare = new_material(world, 0.1);
    SpookAxisTarget target = {mount, SPOOK_AXIS_MAIN, 0, 0.5};
    SpookSettling settling;
    DEFAULTS(SpookMaterialPairDesc, pair, material_pair_desc);
    pair.first_material = spare;
    OK(spook_machine_assemble(world, rider, 0, &target, sizeof target, 1, NULL, 0, NULL));
    OK(spook_joint_enable_lock(world, mount, SPOOK_AXIS_MAIN, 1));
    OK(spook_world_settle(world, 1e-3, 100, &settling, sizeof settling));
    OK(spook_material_pair_set(world, &pair));
    OK(spook_material_pair_remove(world, spare, pair.second_material));
    OK(spook_schedule_clear(world));
    OK(spook_material_destroy(world, spare));
    OK(spook_body_destroy(world, rider));
}

int main(void) {
    Bytes scene = read_file("scene.json"), log = {0};
    SpookRewindPoint *point;
    world = new_world(G);
    OK(spook_scene_load(world, scene.data, scene.length, NULL, NULL, NULL, NULL, 0));
    write_scene("scene.saved.json");
    write_shapes();
    spook_world_destroy(world);

    world = new_world(G);
    start_recording(world, EVERYTHING, 30);
    assemble_and_settle();
    OK(spook_scene_load(world, scene.data, scene.length, NULL, NULL, NULL, NULL, 0));
    step(world, 2);
    OK(spook_rewind_point_create(world, &point));
    step(world, 1);
    OK(spook_rewind_point_restore(world, point));
    OK(spook_world_add_note(world, "note", 4));
    edit_the_rest();
    edit_bodies();
    step(world, 45);
    CHECK(is_asleep(world, body("sleeper")));
    write_snapshot("resting.snapshot");
    // The other snapshot has these waiting for the next step.
    edit_bodies();
    drain(world, &log);
    write_file("run.recording", log);
    write_snapshot("world.snapshot");
    write_scene("world.saved.json");
    spook_rewind_point_destroy(point), spook_world_destroy(world), free(scene.data), free(log.data);
    return 0;
}
