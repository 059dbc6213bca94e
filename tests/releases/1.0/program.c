// A program of release 1.0, which is built against the header beside it and must run on every later library.
//
// Usage: program FOLDER, where that is this file's.
#define _DEFAULT_SOURCE
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "spook/spook.h"

#define CHECK(holds) ((holds) ? (void)0 : (fprintf(stderr, "line %d: %s\n%s\n", __LINE__, #holds, spook_last_error()), exit(1)))
#define OK(call) CHECK((call) == SPOOK_OK)
#define NEW(Type, name, noun) \
    Type *name = fenced(sizeof *name); \
    OK(spook_##noun##_init(name, sizeof *name))

// The page after it cannot be touched.
static void *fenced(size_t size) {
    const size_t room = 1 << 21;
    char *memory = mmap(NULL, 2 * room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(size <= room && memory != MAP_FAILED && mprotect(memory + room, room, PROT_NONE) == 0);
    return memory + room - size;
}

static void *read_file(const char *folder, const char *name, size_t *length) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    CHECK(file && fseek(file, 0, SEEK_END) == 0);
    void *data = fenced(*length = (size_t)ftell(file));
    CHECK(fseek(file, 0, SEEK_SET) == 0 && fread(data, 1, *length, file) == *length && fclose(file) == 0);
    return data;
}

static SpookBody add_body(SpookWorld *world, SpookMotion motion, SpookShapeKind kind, double x, double z) {
    NEW(SpookBodyDesc, desc, body_desc);
    NEW(SpookShapeDesc, form, shape_desc);
    NEW(SpookColliderDesc, collider, collider_desc);
    SpookShape *shape;
    desc->motion = motion, desc->pose.position = (SpookVec3){x, 0, z}, form->kind = kind;
    collider->events = SPOOK_REPORTS_CONTACTS;
    OK(spook_body_create(world, desc, &collider->body));
    OK(spook_shape_create(form, NULL, 0, &shape));
    OK(spook_collider_create(world, collider, shape, &(SpookCollider){0}));
    spook_shape_destroy(shape);
    return collider->body;
}

// By default a box is a cube of 1 m and 1,000 kg. Two stand on the ground, and a motor holds one out on an arm of 2 m.
static void build_and_run(SpookWorld *world) {
    add_body(world, SPOOK_MOTION_STATIC, SPOOK_SHAPE_KIND_PLANE, 0, 0);
    SpookBody crates[] = {add_body(world, SPOOK_MOTION_DYNAMIC, SPOOK_SHAPE_KIND_BOX, 0, 0.5),
                          add_body(world, SPOOK_MOTION_DYNAMIC, SPOOK_SHAPE_KIND_BOX, 3, 0.5)};
    NEW(SpookJointDesc, hinge, joint_desc);
    NEW(SpookMotorDesc, motor, motor_desc);
    SpookJoint joint;
    hinge->kind = SPOOK_JOINT_KIND_HINGE, hinge->second_body = add_body(world, SPOOK_MOTION_DYNAMIC, SPOOK_SHAPE_KIND_BOX, 2, 5);
    OK(spook_joint_desc_place(world, hinge, &(SpookVec3){0, 0, 5}, NULL, &(SpookVec3){0, 1, 0}, NULL));
    OK(spook_joint_create(world, hinge, &joint));
    OK(spook_joint_set_motor(world, joint, SPOOK_AXIS_MAIN, motor));
    OK(spook_world_step(world));

    size_t count;
    SpookContactEvent *events = fenced(2 * sizeof *events);
    OK(spook_world_get_contact_events(world, events, sizeof *events, 2, &count));
    CHECK(count == 2 && events[0].kind == SPOOK_EVENT_KIND_BEGIN && events[1].kind == SPOOK_EVENT_KIND_BEGIN);
    for (int i = 0; i < 2; i++) CHECK(events[i].first.body.bits == crates[i].bits || events[i].second.body.bits == crates[i].bits);

    for (int i = 0; i < 20; i++) OK(spook_world_step(world));
    SpookAxisState *axis = fenced(sizeof *axis);
    SpookContactTotal *total = fenced(sizeof *total);
    OK(spook_joint_get_axis_state(world, joint, SPOOK_AXIS_MAIN, axis, sizeof *axis));
    OK(spook_body_get_contact_total(world, crates[0], (SpookBody){0}, total, sizeof *total));
    CHECK(fabs(axis->motor_effort + 2 * 9810) < 20 && fabs(total->force.z - 9810) < 10);
}

static SpookBody body_named(const SpookWorld *world, const char *name) {
    SpookBody body;
    OK(spook_body_find(world, name, &body));
    return body;
}

// The snapshot was saved after the recording's last step, so the two must agree.
static void open_stored_files(SpookWorld *world, const char *folder) {
    size_t length, count;
    char text[4];
    SpookWorld *saved;
    const void *data = read_file(folder, "resting.snapshot", &length);
    OK(spook_snapshot_create_world(data, length, &saved));
    OK(spook_snapshot_get_host_data(data, length, text, sizeof text, &count));
    CHECK(count == 4 && memcmp(text, "host", 4) == 0);
    SpookBool is_asleep;
    OK(spook_body_is_asleep(saved, body_named(saved, "sleeper"), &is_asleep));
    CHECK(is_asleep);

    SpookRecording *recording;
    SpookRecordingInfo *info = fenced(sizeof *info);
    data = read_file(folder, "run.recording", &length);
    OK(spook_recording_open(data, length, &recording));
    OK(spook_recording_get_info(recording, info, sizeof *info));
    CHECK(info->ending == SPOOK_ENDING_WHOLE && info->last_tick == 48);
    OK(spook_recording_get_note(recording, 3, 0, text, sizeof text, &count));
    CHECK(count == 4 && memcmp(text, "note", 4) == 0);
    for (int is_shown = 0; is_shown < 2; is_shown++) {
        SpookPose expected, found;
        for (uint64_t tick = 0; tick <= info->last_tick; tick++)
            OK(spook_recording_seek(world, recording, tick, is_shown ? SPOOK_PLAYBACK_SHOW : SPOOK_PLAYBACK_SIMULATE, NULL));
        // The ids are the same too.
        OK(spook_body_get_pose(saved, body_named(saved, "boom"), &expected));
        OK(spook_body_get_pose(world, body_named(saved, "boom"), &found));
        CHECK(fabs(found.position.z - expected.position.z) <= (is_shown ? 0 : 1e-3));
    }
    OK(spook_world_step(saved));
    spook_recording_destroy(recording), spook_world_destroy(saved);
}

int main(int count, char **arguments) {
    CHECK(count == 2 && spook_version() >= SPOOK_VERSION);
    NEW(SpookWorldDesc, desc, world_desc);
    SpookWorld *world;
    OK(spook_world_create(desc, &world));
    build_and_run(world);
    open_stored_files(world, arguments[1]);
    spook_world_destroy(world);
    return 0;
}
