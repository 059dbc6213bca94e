// Spook: rigid multibody physics for training simulators.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// Generated from src/schema and src/ffi. To refresh it, run `SPOOK_UPDATE_HEADER=1 cargo test header`.
//
// Units and axes
//   SI units and radians. Axes are right-handed, and none is "up". Quaternions are x, y, z, w. A pose is
//   that of the body frame. A velocity is that of the centre of mass, in world axes. An input is finite and
//   at most 1e15 in magnitude, and a coordinate at most 1e9, unless its comment says otherwise.
//
// Instants
//   "Now" is the end of the latest step, with whatever was changed since. Poses belong to that instant.
//   Velocities after a step are the means over that step, so they are half a step behind the poses. Forces
//   and efforts are also means over the latest step. Only the variational steppers differ: their velocities
//   belong to the same instant as the poses.
//
// Errors
//   A call that returns anything but SPOOK_OK has changed nothing and, unless its comment says otherwise,
//   written nothing. `spook_last_error` then names the function, the field and the value. Besides the errors
//   in its own comment, a call may return:
//     SPOOK_INVALID_ARGUMENT  for a NULL pointer that its comment does not allow, or a struct too short;
//     SPOOK_UNSUPPORTED       for a struct from a later release that sets a field unknown to this one;
//     SPOOK_BUSY, SPOOK_PANIC and SPOOK_POISONED, as described at `SpookStatus`.
//   "A bad id" in a comment stands for SPOOK_STALE_ID, SPOOK_WRONG_WORLD, or SPOOK_INVALID_ARGUMENT for an id
//   that is none or of another kind. "Out of range" stands for SPOOK_INVALID_ARGUMENT, and covers NaN. So does
//   "a bad axis", which is a `SpookAxis` that is not free on that joint.
//
// Structs that grow
//   A struct that starts with `size` may gain fields in later releases. Give it its defaults with its `_init`
//   function, or fill it with a `_get` function, passing `sizeof` the struct. Then change what you need.
//   A struct that is passed with an `element_size` may grow too. No other does.
//
// Enums and flags
//   Each is 32 bits. An input that this release does not know is out of range. Later releases may add outputs.
//
// Arrays and text
//   A function that fills an array takes its `capacity` and stores the number of elements there are in
//   `*count`. NULL with a capacity of 0 asks only for that number. Any other capacity that is too small gives
//   SPOOK_BUFFER_TOO_SMALL, and sets only `*count`. Names are NUL-terminated UTF-8, which Spook keeps in
//   Unicode's composed form (NFC). They are copied out like arrays, the NUL being counted. An `element_size` is
//   `sizeof` one element of the array before it, and stands in place of the elements' own `size`. An input array
//   with a count of 0 may be NULL, and one past the limits of docs/limits.md is out of range.
//
// Ownership
//   Spook copies its inputs, keeps none of your pointers, and never calls back or prints, though a GPU's
//   driver may print. Only `spook_urdf_import` opens files, to read them. A world owns its objects. Each
//   pointer must be valid for the bytes that the call is told of.
//
// Threads
//   Worlds are independent, and may move between threads. Calls that take a `const SpookWorld *` may overlap.
//   Any other call needs the world to itself. Spook works in the default floating-point mode, and restores
//   the caller's before it returns.
//
// Determinism
//   In one release, the same calls give the same bits, whatever the system and the execution settings. Only
//   a GPU has bits of its own.
//
// Compatibility
//   A program built with this header works with every later release: see docs/compatibility.md.

#ifndef SPOOK_SPOOK_H
#define SPOOK_SPOOK_H

#include <stddef.h>
#include <stdint.h>

// The release of this header, numbered as by `spook_version`.
#define SPOOK_VERSION 1000000

// In place of a tick: the end of a recording, with the calls that came after its last step.
#define SPOOK_END_OF_RECORDING 18446744073709551615ull

// Leaves a value to Spook, where its field allows that. As a damping time it is two time steps, which damps a stiff
// constraint critically at any step.
#define SPOOK_AUTOMATIC -1.0

// As the material slot of a triangle or a cell: it is not there.
#define SPOOK_HOLE 255

// As the index of a triangle: the shape has none.
#define SPOOK_NO_TRIANGLE 4294967295

// What a call returns. 0 is the only success. Treat a value that you do not know as a failure.
enum SpookStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The call did what was asked.
    SPOOK_OK = 0,
    // A pointer is NULL, a value is out of range, or a scene, a saved shape or a snapshot is malformed.
    SPOOK_INVALID_ARGUMENT = 1,
    // The id is of an object that was destroyed, or that a restore took away.
    SPOOK_STALE_ID = 2,
    // The id is of an object in another world.
    SPOOK_WRONG_WORLD = 3,
    // Nothing has that name, or the table has no such pair.
    SPOOK_NOT_FOUND = 4,
    // The input is from a later release, or asks for what this build leaves out.
    SPOOK_UNSUPPORTED = 5,
    // The array is too short. The count that is needed has been stored.
    SPOOK_BUFFER_TOO_SMALL = 6,
    // Another thread is in a call on this world, and one of the two calls changes it.
    SPOOK_BUSY = 7,
    // Memory, threads or ids ran out.
    SPOOK_OUT_OF_RESOURCES = 8,
    // Spook met a bug of its own. If the call was changing a world, that world is now poisoned.
    SPOOK_PANIC = 9,
    // An earlier call panicked. The world can only be destroyed, or asked for its statistics and warnings.
    SPOOK_POISONED = 10,
    // A machine cannot be assembled, since its joints contradict each other or the targets.
    SPOOK_CONFLICT = 11,
    // There is no GPU that can run the solver.
    SPOOK_NO_DEVICE = 12,
    // The GPU stopped answering, as when its driver is reset.
    SPOOK_DEVICE_LOST = 13,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookStatus SpookStatus;
#else
typedef int32_t SpookStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Which machine code solves loose contacts. Every choice gives the same bits.
enum SpookKernels
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The widest vector instructions that this processor has.
    SPOOK_KERNELS_AUTOMATIC = 0,
    // Portable code that handles one lane at a time.
    SPOOK_KERNELS_SCALAR = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookKernels SpookKernels;
#else
typedef uint32_t SpookKernels;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How the system ranks a world's worker threads against others.
enum SpookPriority
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // As the thread that starts them, which is how to give them a real-time priority.
    SPOOK_PRIORITY_INHERITED = 0,
    // Below normal on Windows, and a niceness of 5 on Linux.
    SPOOK_PRIORITY_LOW = 1,
    // Normal on Windows, and a niceness of 0 on Linux.
    SPOOK_PRIORITY_NORMAL = 2,
    // Above normal on Windows, and a niceness of -5 on Linux, which needs `CAP_SYS_NICE` or `RLIMIT_NICE`.
    SPOOK_PRIORITY_HIGH = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookPriority SpookPriority;
#else
typedef uint32_t SpookPriority;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What runs `SPOOK_METHOD_CCP_JACOBI`. All other methods, and the rest of a step, run on the processor.
enum SpookDevice
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The processor, on the world's threads.
    SPOOK_DEVICE_CPU = 0,
    // The fastest GPU that has a Vulkan driver. Its results repeat bit for bit on one device and driver, and differ from
    // the processor's by rounding in single precision.
    SPOOK_DEVICE_GPU = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookDevice SpookDevice;
#else
typedef uint32_t SpookDevice;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a step gave up for its work budget.
enum SpookShortfall
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Nothing: the result is that without a budget.
    SPOOK_SHORTFALL_NONE = 0,
    // The sweeps over loose contacts stopped early.
    SPOOK_SHORTFALL_LOOSE_BODIES = 1,
    // A direct island stopped early too, so its joints and contacts may be less exact.
    SPOOK_SHORTFALL_JOINTS = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookShortfall SpookShortfall;
#else
typedef uint32_t SpookShortfall;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What went wrong. Skip values that you do not know.
enum SpookWarningKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The solve of the body's island missed its tolerance, and its best or latest iterate was used.
    SPOOK_WARNING_KIND_NOT_CONVERGED = 1,
    // The result was not finite. The body, and its direct island if it has one, kept its pose and stopped.
    SPOOK_WARNING_KIND_NOT_FINITE = 2,
    // The body was slowed to the caps of 1,000 m/s and 10,000 rad/s.
    SPOOK_WARNING_KIND_SPEED_CAPPED = 3,
    // The joint fights other joints, controllers or contacts. Either it is pulled open, or a controller without
    // effort limits has reached the largest effort that makes sense for its island: 10,000 m/s^2 times the
    // mass, at most 1e7 N plus 100 m/s^2 times the mass, and for a torque that times the island's radius.
    SPOOK_WARNING_KIND_CONFLICT = 4,
    // The body's island is past the size that the dense `SpookMethod` states, and was solved by
    // `SPOOK_METHOD_DIRECT` instead.
    SPOOK_WARNING_KIND_TOO_LARGE = 5,
    // The GPU failed, and the processor has taken over from this step on. `spook_world_check_device` says why. It names
    // no body.
    SPOOK_WARNING_KIND_DEVICE_FAILED = 6,
    // The world is past a limit on contacts, as when thousands of bodies are in one place, and this body is among the
    // most crowded. It met only static colliders and smaller ones, or sensors overlooked it. See docs/limits.md.
    SPOOK_WARNING_KIND_CROWDED = 7,
    // The body's island is too interwoven to factorise within the limit there. It kept its pose and stopped.
    SPOOK_WARNING_KIND_TANGLED = 8,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookWarningKind SpookWarningKind;
#else
typedef uint32_t SpookWarningKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What finds the impulses of a step. The manual's "Solvers" says which to pick, and what each costs.
enum SpookMethod
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Direct for machines and what they carry, and iterative for loose bodies. It needs no parameters. With any
    // stepper but `SPOOK_STEPPER_SPOOK`, all that is not pinned is direct.
    SPOOK_METHOD_AUTO = 0,
    // Newton's and an interior-point method on the exact friction cone, for everything.
    SPOOK_METHOD_DIRECT = 1,
    // Lacoursiere and Linde's block pivoting, with friction in a box whose bounds are iterated.
    SPOOK_METHOD_BLOCK_PIVOT = 2,
    // Their split: block pivoting for joints and normal forces, and Gauss-Seidel for normal forces and friction.
    SPOOK_METHOD_SPLIT = 3,
    // Their projected Gauss-Seidel, for everything.
    SPOOK_METHOD_PGS = 4,
    // Tasora and Anitescu's cone complementarity, by Gauss-Seidel. A sliding body floats at a gap of its friction
    // coefficient times its speed times the time step.
    SPOOK_METHOD_CCP_GAUSS_SEIDEL = 5,
    // The same by Jacobi's method, which shares one island among all threads.
    SPOOK_METHOD_CCP_JACOBI = 6,
    // Anitescu and Potra's complementarity problem on a polyhedral cone, by Lemke's method. It is dense, and refuses
    // an island of over 2,048 unknowns: `friction_directions` + 2 for a contact point, and up to 4 for a controller.
    SPOOK_METHOD_LEMKE = 7,
    // Kaufman's Staggered Projections, on a polyhedral cone.
    SPOOK_METHOD_STAGGERED = 8,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookMethod SpookMethod;
#else
typedef uint32_t SpookMethod;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What turns the model into the rows of a step, and their solution into motion.
enum SpookStepper
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // SPOOK, with joints closed to a micrometre, light links kept stable, and contacts that land exactly.
    SPOOK_STEPPER_SPOOK = 0,
    // SPOOK as published: one linear step. Contacts act only once they touch, so a fast body sinks in by its travel
    // in a step, and can pass through a thin one.
    SPOOK_STEPPER_SPOOK_PLAIN = 1,
    // Lacoursiere's first-order stepper, in which each row is an implicit spring and damper.
    SPOOK_STEPPER_REGULARIZED = 2,
    // Anitescu and Potra's, with their gyroscopic term and their projection onto the joints.
    SPOOK_STEPPER_LINEARLY_IMPLICIT = 3,
    // The same, which also stops at each impact within a step, and restarts.
    SPOOK_STEPPER_LINEARLY_IMPLICIT_RESTART = 4,
    // Kaufman's symmetric half-step integrator, whose contacts act only once they touch, are all elastic, and
    // never push out of overlap. Velocities belong to the same instant as poses.
    SPOOK_STEPPER_VARIATIONAL = 5,
    // Its two-step form, whose contacts follow the materials' restitution and do push out. The rest is the same.
    SPOOK_STEPPER_VARIATIONAL_TWO_STEP = 6,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookStepper SpookStepper;
#else
typedef uint32_t SpookStepper;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How Gauss-Seidel solves one contact point, in `SPOOK_METHOD_PGS` and `SPOOK_METHOD_SPLIT`.
enum SpookFrictionUpdate
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The normal force, and then both tangents together, which are shortened to the cone.
    SPOOK_FRICTION_UPDATE_BLOCK_TANGENTS = 0,
    // All three together as if it stuck. If it does not, the friction keeps its direction.
    SPOOK_FRICTION_UPDATE_BLOCK_PROJECTION = 1,
    // One row after another, each tangent with a bound of its own.
    SPOOK_FRICTION_UPDATE_ALL_SEPARATE = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookFrictionUpdate SpookFrictionUpdate;
#else
typedef uint32_t SpookFrictionUpdate;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Pins a joint, a body or a pair of materials to one kind of solver, in `SPOOK_METHOD_AUTO` and
// `SPOOK_METHOD_SPLIT`. The other methods have only one kind. A joint or a contact without a pin of its own follows
// its dynamic bodies, and if those differ it is iterative.
enum SpookTreatment
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The method decides.
    SPOOK_TREATMENT_AUTOMATIC = 0,
    // Exact, at a cost that grows faster than the number of contacts.
    SPOOK_TREATMENT_DIRECT = 1,
    // Cheap, but soft under a heavy load.
    SPOOK_TREATMENT_ITERATIVE = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookTreatment SpookTreatment;
#else
typedef uint32_t SpookTreatment;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What moves a body.
enum SpookMotion
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Forces, joints and contacts.
    SPOOK_MOTION_DYNAMIC = 0,
    // Nothing. Its velocities are always zero.
    SPOOK_MOTION_STATIC = 1,
    // The host, by velocities or targets. Nothing can push it back.
    SPOOK_MOTION_KINEMATIC = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookMotion SpookMotion;
#else
typedef uint32_t SpookMotion;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The axes in which a held force is given.
enum SpookForceFrame
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The world's: it keeps its direction, as wind does.
    SPOOK_FORCE_FRAME_WORLD = 0,
    // The body's: it turns with the body, as thrust does.
    SPOOK_FORCE_FRAME_BODY = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookForceFrame SpookForceFrame;
#else
typedef uint32_t SpookForceFrame;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// One of the world's axes, or its opposite.
enum SpookDirection
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Along x.
    SPOOK_DIRECTION_X = 0,
    // Along y.
    SPOOK_DIRECTION_Y = 1,
    // Along z.
    SPOOK_DIRECTION_Z = 2,
    // Against x.
    SPOOK_DIRECTION_MINUS_X = 3,
    // Against y.
    SPOOK_DIRECTION_MINUS_Y = 4,
    // Against z.
    SPOOK_DIRECTION_MINUS_Z = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookDirection SpookDirection;
#else
typedef uint32_t SpookDirection;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The type of the numbers in a channel.
enum SpookFormat
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // `double`.
    SPOOK_FORMAT_F64 = 0,
    // `float`, which resolves only 1 mm at 10 km from the view's origin.
    SPOOK_FORMAT_F32 = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookFormat SpookFormat;
#else
typedef uint32_t SpookFormat;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The kinds of shape. The box and the round ones are centred on their own origin.
enum SpookShapeKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Uses `half_extents`.
    SPOOK_SHAPE_KIND_BOX = 0,
    // Uses `radius`.
    SPOOK_SHAPE_KIND_SPHERE = 1,
    // Uses `radius` and `half_length`.
    SPOOK_SHAPE_KIND_CAPSULE = 2,
    // Uses `radius` and `half_length`. It is truly round, not a prism.
    SPOOK_SHAPE_KIND_CYLINDER = 3,
    // The hull of 4 to 100,000 points that do not lie in one plane.
    SPOOK_SHAPE_KIND_CONVEX = 4,
    // Everything at z <= 0, without end. It has no mass.
    SPOOK_SHAPE_KIND_PLANE = 5,
    // Uses `radius` and `half_length`. Its base is at z = -`half_length` and its apex at +`half_length`.
    SPOOK_SHAPE_KIND_CONE = 6,
    // Triangles, which have two sides. It has its own function to create it.
    SPOOK_SHAPE_KIND_MESH = 7,
    // A grid of heights. It has no mass, and its own function to create it.
    SPOOK_SHAPE_KIND_HEIGHT_FIELD = 8,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookShapeKind SpookShapeKind;
#else
typedef uint32_t SpookShapeKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What happened. Skip values that you do not know.
enum SpookEventKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Two colliders began to touch.
    SPOOK_EVENT_KIND_BEGIN = 1,
    // They parted, or one was destroyed. Falling asleep does not end a contact.
    SPOOK_EVENT_KIND_END = 2,
    // They struck each other.
    SPOOK_EVENT_KIND_IMPACT = 3,
    // The second collider entered the first, which is a sensor.
    SPOOK_EVENT_KIND_ENTER = 4,
    // It left, or one was destroyed.
    SPOOK_EVENT_KIND_LEAVE = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookEventKind SpookEventKind;
#else
typedef uint32_t SpookEventKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The kinds of joint. Those from fixed to general are cases of one joint, and differ only in which of its six
// axes are free. A free axis has a coordinate, which is zero where the two frames coincide, and takes
// controllers.
enum SpookJointKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // No axis is free.
    SPOOK_JOINT_KIND_FIXED = 0,
    // Free about x, y and z. A range on `SPOOK_AXIS_SWING` limits it to a cone.
    SPOOK_JOINT_KIND_BALL = 1,
    // Free about z, its main axis.
    SPOOK_JOINT_KIND_HINGE = 2,
    // Free along z, its main axis.
    SPOOK_JOINT_KIND_SLIDER = 3,
    // Free along and about z.
    SPOOK_JOINT_KIND_CYLINDRICAL = 4,
    // Free about the first frame's x and the second frame's y.
    SPOOK_JOINT_KIND_UNIVERSAL = 5,
    // Free along x and y, and about z.
    SPOOK_JOINT_KIND_PLANAR = 6,
    // A steered and sprung wheel. It is free along z, with the spring of `stiffness` and `damping`; about z, to
    // steer; and about the second frame's y, the axle, which is its main axis.
    SPOOK_JOINT_KIND_WHEEL = 7,
    // Free as `free_axes` says.
    SPOOK_JOINT_KIND_GENERAL = 8,
    // A rod: the frames' origins stay `rest_length` apart. Its main axis is that distance, as for the next two.
    SPOOK_JOINT_KIND_DISTANCE = 9,
    // A spring and a damper between the frames' origins.
    SPOOK_JOINT_KIND_SPRING = 10,
    // The frames' origins stay at most `rest_length` apart: it only pulls.
    SPOOK_JOINT_KIND_ROPE = 11,
    // Made by `spook_coupling_create`. It has no bodies or frames, and its main axis is the sum of its terms.
    SPOOK_JOINT_KIND_COUPLING = 12,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookJointKind SpookJointKind;
#else
typedef uint32_t SpookJointKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// An axis of a joint. Its units are m, m/s and N if it is linear or a distance, and rad, rad/s and N m if it is
// angular. A coupling's follow from its terms. An effort is positive if it makes the coordinate grow.
//
// Linear axes are the first frame's. Angles are right-handed and count whole turns. With two free angles, the
// first (z if free, otherwise x) is about the first frame's axis, and the other about the second frame's. With
// three, z is the twist, and x and y are the parts of the swing, which must stay under half a turn.
enum SpookAxis
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The axis that `SpookJointKind` names as main, or a general joint's only free one.
    SPOOK_AXIS_MAIN = 0,
    // Along x.
    SPOOK_AXIS_X = 1,
    // Along y.
    SPOOK_AXIS_Y = 2,
    // Along z.
    SPOOK_AXIS_Z = 3,
    // About x.
    SPOOK_AXIS_ABOUT_X = 4,
    // About y.
    SPOOK_AXIS_ABOUT_Y = 5,
    // About z.
    SPOOK_AXIS_ABOUT_Z = 6,
    // The angle between the frames' z, from 0 to pi, on a joint with three free angles.
    SPOOK_AXIS_SWING = 7,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookAxis SpookAxis;
#else
typedef uint32_t SpookAxis;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What an action does, and which of its fields it uses.
enum SpookActionKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Sets the speed of the motor on `joint` and `axis` to `value`. The axis must have been given a motor.
    SPOOK_ACTION_KIND_MOTOR_SPEED = 0,
    // Sets the host's own effort on `joint` and `axis` to `value`.
    SPOOK_ACTION_KIND_EFFORT = 1,
    // Sets the target of the servo on `joint` and `axis` to `value`, and its target speed to `speed`. The axis
    // must have been given a servo.
    SPOOK_ACTION_KIND_SERVO_TARGET = 2,
    // Switches the motor on `joint` and `axis` on if `value` is 1, and off if it is 0. The axis must have been
    // given one.
    SPOOK_ACTION_KIND_ENABLE_MOTOR = 3,
    // Likewise for the range.
    SPOOK_ACTION_KIND_ENABLE_RANGE = 4,
    // Likewise for the lock, which need not have been given. One that was off locks at the present coordinate.
    SPOOK_ACTION_KIND_ENABLE_LOCK = 5,
    // Likewise for the servo.
    SPOOK_ACTION_KIND_ENABLE_SERVO = 6,
    // Likewise for the friction.
    SPOOK_ACTION_KIND_ENABLE_FRICTION = 7,
    // Switches `joint` on if `value` is 1, and off if it is 0, which releases a load. Its frames stay as they are.
    SPOOK_ACTION_KIND_ENABLE_JOINT = 8,
    // Switches `joint` on where its bodies are now, without a jolt. The second frame moves onto the first, so
    // every coordinate starts from zero. A rod, spring or rope instead takes its present length. Locks
    // and servos take the coordinate that results.
    SPOOK_ACTION_KIND_ATTACH = 9,
    // Sets the mass of `body` to `value`, in kg. An inertia that was given is scaled with it.
    SPOOK_ACTION_KIND_MASS = 10,
    // Sets the `center_of_mass` of `body` to `pose.position`. The body must have a given inertia or no colliders.
    SPOOK_ACTION_KIND_CENTER_OF_MASS = 11,
    // Sets the motion of `body` to `value`, a `SpookMotion`.
    SPOOK_ACTION_KIND_MOTION = 12,
    // Moves `body` to `pose`, and with it its machine: every dynamic or kinematic body joined to it. Velocities turn
    // with them, and joints to the world or to static bodies come along. Loose loads stay behind.
    SPOOK_ACTION_KIND_MOVE_MACHINE = 13,
    // Sets the world's time step to `value`, in s.
    SPOOK_ACTION_KIND_TIME_STEP = 14,
    // Wakes `body`.
    SPOOK_ACTION_KIND_WAKE = 15,
    // Sets every height in `region` of `collider`'s height field to `value`, in m.
    SPOOK_ACTION_KIND_HEIGHT = 16,
    // Gives every cell in `region` of `collider`'s height field the material slot `value`, which may be
    // `SPOOK_HOLE`.
    SPOOK_ACTION_KIND_CELL_SLOT = 17,
    // Switches the pair of `collider` and `second_collider` on if `value` is 1, and off if it is 0.
    SPOOK_ACTION_KIND_ENABLE_PAIR = 18,
    // Sets the `surface_velocity` of `material` to `pose.position`.
    SPOOK_ACTION_KIND_SURFACE_VELOCITY = 19,
    // Likewise its `belt_velocity`.
    SPOOK_ACTION_KIND_BELT_VELOCITY = 20,
    // Sets the `method` of the world's `SpookSolverDesc` to `value`. If that does not go with the other
    // fields, it is refused, or behind another such action in the schedule passed over.
    SPOOK_ACTION_KIND_METHOD = 21,
    // Likewise its `stepper`.
    SPOOK_ACTION_KIND_STEPPER = 22,
    // Makes the angle on `joint` and `axis` count `value` whole turns beyond what its frames show, which is between
    // -pi and pi. Nothing moves, and locks and motors keep their hold. It is for a host that sets the pose of a drum.
    SPOOK_ACTION_KIND_TURNS = 23,
    // Makes `value` the coordinate at which the motor on `joint` and `axis` holds it, if that has `hold_position`.
    // The axis must have been given a motor.
    SPOOK_ACTION_KIND_MOTOR_POSITION = 24,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookActionKind SpookActionKind;
#else
typedef uint32_t SpookActionKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a line shows. Skip values that you do not know, or draw them in their `color`.
enum SpookLineKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // A static body.
    SPOOK_LINE_KIND_STATIC = 0,
    // A kinematic body.
    SPOOK_LINE_KIND_KINEMATIC = 1,
    // A dynamic body that the latest step put in a direct island.
    SPOOK_LINE_KIND_DIRECT = 2,
    // One that it left loose, to the iterative solver.
    SPOOK_LINE_KIND_ITERATIVE = 3,
    // One that sleeps.
    SPOOK_LINE_KIND_ASLEEP = 4,
    // One that has not been through a step since it was made, woken or restored.
    SPOOK_LINE_KIND_UNSOLVED = 5,
    // A sensor collider.
    SPOOK_LINE_KIND_SENSOR = 6,
    // A joint frame's x. The second frame's axes are half as long as the first's.
    SPOOK_LINE_KIND_AXIS_X = 7,
    // Its y.
    SPOOK_LINE_KIND_AXIS_Y = 8,
    // Its z.
    SPOOK_LINE_KIND_AXIS_Z = 9,
    // From a centre of mass to a joint's frame, or between the two frames.
    SPOOK_LINE_KIND_LINK = 10,
    // A contact's normal.
    SPOOK_LINE_KIND_NORMAL = 11,
    // A contact's force, from its point.
    SPOOK_LINE_KIND_CONTACT_FORCE = 12,
    // A joint's force, from its second frame's origin.
    SPOOK_LINE_KIND_JOINT_FORCE = 13,
    // A joint's torque about that origin.
    SPOOK_LINE_KIND_JOINT_TORQUE = 14,
    // The sum of the host's forces, from the centre of mass.
    SPOOK_LINE_KIND_APPLIED_FORCE = 15,
    // The sum of the host's torques about that centre.
    SPOOK_LINE_KIND_APPLIED_TORQUE = 16,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookLineKind SpookLineKind;
#else
typedef uint32_t SpookLineKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What is amiss, and what `SpookFinding.value` and `limit` then are. Skip values that you do not know.
enum SpookFindingKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // No real body has the inertia that `body` was given. `value` is its largest principal moment, and `limit` the
    // sum of the other two, or what its colliders could hold, in kg m^2.
    SPOOK_FINDING_KIND_IMPOSSIBLE_INERTIA = 1,
    // `colliders` overlap, by the most of any two on their bodies. `value` is the depth, and `limit` what would
    // pass, in m.
    SPOOK_FINDING_KIND_OVERLAP = 2,
    // No pose of the machine of `body` suits all of these joints, or a controller without effort limits fights.
    SPOOK_FINDING_KIND_CONFLICTING_JOINTS = 3,
    // `joint` is not closed, and the next step will jerk it shut. `value` is its gap, in m or rad.
    SPOOK_FINDING_KIND_OPEN_JOINT = 4,
    // The motor or the servo on `axis` of `joint` stalls or gives way. `value` is the size of the effort that holds
    // the axis still, and `limit` that of its effort limit.
    SPOOK_FINDING_KIND_WEAK_DRIVE = 5,
    // A spring on `axis` of `joint` swings faster than the step can follow. `value` is its natural frequency, and
    // `limit` the highest that would pass, in Hz.
    SPOOK_FINDING_KIND_STIFF_SPRING = 6,
    // Some joints of the machine of `body` hold what others hold already. `value` is the number of redundant rows,
    // and `limit` that of all its rows. A row is a held axis, a rod or a coupling's lock.
    SPOOK_FINDING_KIND_REDUNDANT_JOINTS = 7,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookFindingKind SpookFindingKind;
#else
typedef uint32_t SpookFindingKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a concave mesh of a URDF model becomes. A convex one always becomes a hull.
enum SpookMeshForm
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It stays as it is, so a bucket holds rocks.
    SPOOK_MESH_FORM_TRIANGLES = 0,
    // Its hull, which is the cheapest.
    SPOOK_MESH_FORM_HULL = 1,
    // Convex parts, as from `spook_shape_decompose` with its defaults.
    SPOOK_MESH_FORM_PARTS = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookMeshForm SpookMeshForm;
#else
typedef uint32_t SpookMeshForm;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a restore, a playback or a step did to an object. Skip values that you do not know.
enum SpookChangeKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It was there before, and its id is now stale.
    SPOOK_CHANGE_KIND_VANISHED = 1,
    // It is there now, and was not before.
    SPOOK_CHANGE_KIND_APPEARED = 2,
    // A collider has another shape or scale.
    SPOOK_CHANGE_KIND_SHAPE = 3,
    // A collider's height field has other heights within `region`.
    SPOOK_CHANGE_KIND_HEIGHTS = 4,
    // It has other material slots in the cells of `region`.
    SPOOK_CHANGE_KIND_CELL_SLOTS = 5,
    // Its id is still good, but it has another name or other user data. After a snapshot from another process, the id
    // may stand for another object altogether.
    SPOOK_CHANGE_KIND_IDENTITY = 6,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookChangeKind SpookChangeKind;
#else
typedef uint32_t SpookChangeKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How the bytes of a recording end.
enum SpookEnding
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // After a whole entry.
    SPOOK_ENDING_WHOLE = 0,
    // In the middle of one, as after a crash.
    SPOOK_ENDING_CUT_SHORT = 1,
    // At an entry that is damaged, or is not the next of this recording. What follows it is not read.
    SPOOK_ENDING_DAMAGED = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookEnding SpookEnding;
#else
typedef uint32_t SpookEnding;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a world goes through a recorded step.
enum SpookPlayback
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It takes the step. In the release that recorded it, the result is the same bit for bit.
    SPOOK_PLAYBACK_SIMULATE = 0,
    // It takes the recorded poses, readings and events, so any release shows exactly what happened. Objects come,
    // go and change as they did. The world has no contact points, nothing sleeps, and its sensors are empty.
    SPOOK_PLAYBACK_SHOW = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookPlayback SpookPlayback;
#else
typedef uint32_t SpookPlayback;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Why `spook_world_follow` returned. Go on after values that you do not know.
enum SpookReached
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // There is no further entry that it can play. Keep the bytes that it did not use, and add the next to them.
    SPOOK_REACHED_END = 0,
    // It went through a step.
    SPOOK_REACHED_STEP = 1,
    // It simulated a step, whose state hash is not the recorded one.
    SPOOK_REACHED_DIFFERENT_STEP = 2,
    // It came to a note, which is the last `note_length` of the bytes that it used.
    SPOOK_REACHED_NOTE = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookReached SpookReached;
#else
typedef uint32_t SpookReached;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The bits of `SpookRecordingDesc.contents`: what a recording holds for each step, besides the calls and the state
// hash.
enum SpookContents
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The poses of the bodies that are awake, and the joints that broke. `SPOOK_PLAYBACK_SHOW` needs this.
    SPOOK_CONTENTS_POSES = 1,
    // Their velocities, the states of their joints and axes, and for each body with a joint its inertial state and the
    // total of its contacts.
    SPOOK_CONTENTS_READINGS = 2,
    // The contact, impact and sensor events.
    SPOOK_CONTENTS_EVENTS = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookContents SpookContents;
#else
typedef uint32_t SpookContents;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The bits of `SpookJointDesc.free_axes`. Each is 1 << its `SpookAxis`.
enum SpookFree
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Along x.
    SPOOK_FREE_X = 2,
    // Along y.
    SPOOK_FREE_Y = 4,
    // Along z.
    SPOOK_FREE_Z = 8,
    // About x.
    SPOOK_FREE_ABOUT_X = 16,
    // About y.
    SPOOK_FREE_ABOUT_Y = 32,
    // About z.
    SPOOK_FREE_ABOUT_Z = 64,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookFree SpookFree;
#else
typedef uint32_t SpookFree;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The bits of `SpookDrawDesc.layers`.
enum SpookLayer
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Each collider as a wire frame, of the kind of its body, or of a sensor.
    SPOOK_LAYER_SHAPES = 1,
    // A cross along each moving body's axes at its centre of mass, of the kind of that body.
    SPOOK_LAYER_BODIES = 2,
    // Both frames of each enabled joint, and links from them to the centres of mass and to each other.
    SPOOK_LAYER_JOINTS = 4,
    // The normal at each point of `spook_world_get_contacts`, from the first side.
    SPOOK_LAYER_CONTACTS = 8,
    // What contacts and joints put on their second sides in the latest step, and the host's forces for the next.
    SPOOK_LAYER_FORCES = 16,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookLayer SpookLayer;
#else
typedef uint32_t SpookLayer;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The bits of `SpookColliderDesc.events`.
enum SpookReports
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The beginning and the end of its contacts.
    SPOOK_REPORTS_CONTACTS = 1,
    // Its impacts.
    SPOOK_REPORTS_IMPACTS = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookReports SpookReports;
#else
typedef uint32_t SpookReports;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The bits of `SpookAxisState.saturated`. Skip bits that you do not know.
enum SpookSaturated
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The motor was at an effort limit.
    SPOOK_SATURATED_MOTOR = 1,
    // The axis pressed on a stop.
    SPOOK_SATURATED_RANGE = 2,
    // The lock was at an effort limit that is not 0.
    SPOOK_SATURATED_LOCK = 4,
    // The servo was at an effort limit.
    SPOOK_SATURATED_SERVO = 8,
    // The friction was at its limit, so the axis could slide.
    SPOOK_SATURATED_FRICTION = 16,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookSaturated SpookSaturated;
#else
typedef uint32_t SpookSaturated;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The bits of `SpookQueryFilter.motions`. Each is 1 << its `SpookMotion`.
enum SpookSees
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Dynamic bodies.
    SPOOK_SEES_DYNAMIC = 1,
    // Static bodies.
    SPOOK_SEES_STATIC = 2,
    // Kinematic bodies.
    SPOOK_SEES_KINEMATIC = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SpookSees SpookSees;
#else
typedef uint32_t SpookSees;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The findings of one model check. They never change, and outlast their world.
typedef struct SpookCheck SpookCheck;

// The scene that a model has become, and the warnings on the way. It never changes, and belongs to no world.
typedef struct SpookImport SpookImport;

// A recording that is open for playing. It never changes, so any number of worlds and threads can use it.
typedef struct SpookRecording SpookRecording;

// A copy of a world at one instant, in this process. It shares the world's shapes, never changes, and outlasts its
// world.
typedef struct SpookRewindPoint SpookRewindPoint;

// A reference to a shape. A shape never changes, and any number of colliders, worlds and threads may share
// it. It is freed when its last reference and its last collider are gone.
typedef struct SpookShape SpookShape;

// The triangles of one shape. They never change, and outlast it.
typedef struct SpookTessellation SpookTessellation;

// A world: its objects, its clock and its threads.
typedef struct SpookWorld SpookWorld;

// A point or a vector. The field that holds it gives its unit and axes.
typedef struct SpookVec3 {
    // Along the first axis.
    double x;
    // Along the second axis.
    double y;
    // Along the third axis.
    double z;
} SpookVec3;

// A world's settings. `thread_count`, `kernels`, `worker_priority`, `worker_affinity`, `processor_group` and `device`
// are its execution settings: no file holds them, and a restore leaves them alone. Results depend on none but `device`.
typedef struct SpookWorldDesc {
    // Bytes in this struct, set by `spook_world_desc_init`.
    uint32_t size;
    // Threads that work on a step, the caller's included: 1 to 256. Default 1, which starts none.
    uint32_t thread_count;
    // In m/s^2, world axes. Default (0, 0, -9.81).
    struct SpookVec3 gravity;
    // How far one step advances time, in s: 1e-6 to 1. Default 1/60.
    double time_step;
    // Which code solves loose contacts. Default `SPOOK_KERNELS_AUTOMATIC`.
    SpookKernels kernels;
    // Of the threads that the world starts, and never of the caller's. Default `SPOOK_PRIORITY_INHERITED`.
    SpookPriority worker_priority;
    // In m/s: 0 to 1. Default 5e-4. Bodies that are joined or touch fall asleep together, and cost next to
    // nothing, once for half a second none has strayed further than this speed would take it. With 0, nothing sleeps.
    double sleep_speed;
    // The `SpookStepStats.work` at which a step's solvers stop and keep their best iterate. Default 0, for no limit.
    // Loose bodies lose accuracy before joints do, and `SpookStepStats.shortfall` says which have. Each solver always
    // makes one pass, so a step can go over. It counts work and not time, so results still repeat.
    uint64_t work_budget;
    // A bit for each processor of `processor_group` that those threads may run on. Default 0, which leaves that to the
    // system. They spin during a step, so give them one each, and not the caller's.
    uint64_t worker_affinity;
    // 0, the default, to 255. On Windows it is the processor group. On Linux, bit i stands for processor 64 times
    // this plus i.
    uint32_t processor_group;
    // What runs `SPOOK_METHOD_CCP_JACOBI`. Default `SPOOK_DEVICE_CPU`, to which a world returns if its GPU fails.
    SpookDevice device;
} SpookWorldDesc;

// 0 for false and 1 for true. Any other input is out of range.
typedef uint32_t SpookBool;

// The id of a joint. It goes stale when the joint is destroyed.
typedef struct SpookJoint {
    // Opaque. Zero means none.
    uint64_t bits;
} SpookJoint;

// What the latest step did. Before the first step everything but `size` is zero.
typedef struct SpookStepStats {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // 1 if every island met its solver's tolerance, otherwise 0. See `spook_world_get_warnings`.
    SpookBool converged;
    // Steps taken so far, the latest included.
    uint64_t step_count;
    // Simulated time at the end of the step, in s.
    double time;
    // Dynamic bodies that the direct solver moved.
    uint32_t direct_bodies;
    // Dynamic bodies that an iterative solver moved, in contact or in free flight.
    uint32_t loose_bodies;
    // The other dynamic bodies, which slept through the step.
    uint32_t sleeping_bodies;
    // Contact points that rebounded, for which the step was solved a second time.
    uint32_t rebounds;
    // Groups of direct bodies that were solved on their own.
    uint32_t direct_islands;
    // Pairs of colliders that the broad phase held at the start of the step.
    uint32_t collider_pairs;
    // Contact points, touching or about to, that went to the direct solver.
    uint32_t direct_contacts;
    // Contact points, touching or about to, that went to the iterative solver.
    uint32_t iterative_contacts;
    // Matrix factorisations, summed over the direct islands.
    uint32_t factorizations;
    // Direct islands whose elimination order had to be found anew. The first step after a restore finds all.
    uint32_t orderings;
    // Sweeps of `SPOOK_METHOD_AUTO` over the loose contacts, for velocities and for positions.
    uint32_t sweeps;
    // The most colours that a region of the iterative contact graph has.
    uint32_t colors;
    // The contact points that those sweeps visited, summed. A sweep passes over what has converged.
    uint64_t point_sweeps;
    // The largest error that was left in a row of a direct island, in m/s or rad/s. See `SpookSolverDesc.tolerance`.
    double direct_residual;
    // The same for a method that only sweeps. For loose bodies in `SPOOK_METHOD_AUTO` it is the largest change of a
    // contact's velocity in the last sweep.
    double iterative_residual;
    // The largest `SpookJointState.gap` at the end of the step, in m.
    double worst_joint_gap;
    // The joint with that gap, or none.
    struct SpookJoint worst_joint;
    // The deepest overlap of two colliders at the start of the step, in m.
    double worst_overlap;
    // What both solvers did, in units of about one sweep over one contact point. See `SpookWorldDesc.work_budget`.
    uint64_t work;
    // What the step gave up for its budget.
    SpookShortfall shortfall;
    // Newton steps, pivots, sweeps or pairs of projections, summed over all solves of all islands, and `sweeps`.
    uint32_t iterations;
    // The rows that went into a factorisation: one for each held axis and controller, and three for a contact point.
    uint32_t direct_rows;
    // Likewise for those that were swept. `SPOOK_METHOD_SPLIT` has its normal rows in both.
    uint32_t iterative_rows;
} SpookStepStats;

// Where the wall time of the latest step went, in s. Unlike all other readings, it differs from run to run, and a
// restored world has zeros until it steps.
typedef struct SpookStepTimes {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // Zero.
    uint32_t reserved;
    // The sum of the stages below.
    double total;
    // The part of `total` that more threads cannot shorten, however many the world has now.
    double serial;
    // Scheduled actions, free motion, near pairs and contact points.
    double collision;
    // Sharing the bodies and contacts out among the solvers.
    double partition;
    // The direct islands: their rows and their solves.
    double direct;
    // The loose contacts: their rows and the sweeps.
    double iterative;
    // Moving the bodies, and keeping the impulses.
    double commit;
    // Events, sensors and sleep.
    double events;
} SpookStepTimes;

// The id of a body. It goes stale when the body is destroyed.
typedef struct SpookBody {
    // Opaque. Zero means none.
    uint64_t bits;
} SpookBody;

// A local failure in the latest step. The rest of the world advanced as usual.
typedef struct SpookWarning {
    // What went wrong.
    SpookWarningKind kind;
    // Zero.
    uint32_t reserved;
    // The body, or for an island one of its bodies.
    struct SpookBody body;
    // The joint in a conflict, otherwise none.
    struct SpookJoint joint;
} SpookWarning;

// A world's solver and stepper. A method passes over the parameters that it has no use for, so that `method` can be
// changed by itself.
typedef struct SpookSolverDesc {
    // Bytes in this struct, set by `spook_solver_desc_init`.
    uint32_t size;
    // What finds the impulses. Default `SPOOK_METHOD_AUTO`.
    SpookMethod method;
    // What makes the rows, and the motion. Default `SPOOK_STEPPER_SPOOK`.
    SpookStepper stepper;
    // The most iterations of one solve, up to 1e6. Default 0, for the method's own: 10 pivots in each round of block
    // pivoting; 15 sweeps for `PGS`, and in each round of `SPLIT`; 80 sweeps for the cone solvers; 100 pairs of
    // projections for `STAGGERED`.
    uint32_t iterations;
    // The most times that `BLOCK_PIVOT` renews its bounds, and that `SPLIT` alternates: up to 1e6. Default 0, for 5.
    uint32_t rounds;
    // Above 0, the cone solvers leave errors of position out of the velocities, and remove them afterwards with this
    // many sweeps: up to 1e6. Default 0. The linearly implicit and variational steppers cannot have that.
    uint32_t stabilization_iterations;
    // The edges of the polyhedral cone: an even number up to 64, from 4 for `LEMKE` and from 8 for `STAGGERED`.
    // Default 8.
    uint32_t friction_directions;
    // How Gauss-Seidel solves a contact point. Default `SPOOK_FRICTION_UPDATE_BLOCK_TANGENTS`.
    SpookFrictionUpdate friction_update;
    // 1, the default, starts from the last step's impulses, and 0 from none. `AUTO` always does, and `LEMKE` never.
    // Where sweeps are too few to converge, a warm start can make a machine shake, and without one it sags.
    SpookBool warm_start;
    // 1 keeps what `spook_world_get_iterations` gives. Default 0. Results do not depend on it.
    SpookBool record_iterations;
    // 1 works out what `spook_body_get_subspace_angle` gives, which is slow. Default 0. Results do not depend on it.
    SpookBool record_subspace_angles;
    // Must be zero.
    uint32_t reserved;
    // The residual at which a solve has converged, in m/s or rad/s: 0 to 1, or `SPOOK_AUTOMATIC`, the default, for
    // 1e-6. For `STAGGERED` it is the squared relative change of the friction, and automatically 1e-8. `AUTO` keeps
    // its own.
    double tolerance;
    // The cone solvers' omega, which scales each update: above 0 and at most 4. Default `SPOOK_AUTOMATIC`, which is 1
    // for Gauss-Seidel and 0.2 for Jacobi, but less wherever that would diverge.
    double relaxation;
    // Their lambda, the share of each projected update that is taken: above 0 and at most 1. Default 1.
    double smoothing;
    // The fastest that contacts, stops and locks push out of overlap, in m/s or rad/s: 0 to 1e15. Default
    // `SPOOK_AUTOMATIC`, which is 0.3, but unlimited in `SPOOK_STEPPER_SPOOK_PLAIN` and with
    // `stabilization_iterations`. The contacts of `SPOOK_STEPPER_VARIATIONAL` never do.
    double recovery_speed;
} SpookSolverDesc;

// One iteration of a solver in the latest step.
typedef struct SpookIteration {
    // The first body of its island, or none for the sweeps of `SPOOK_METHOD_AUTO` over all loose bodies.
    struct SpookBody body;
    // Which of that island's solves in the step it belongs to, from 0. A stepper may solve several times.
    uint32_t solve;
    // The rows and contact points that it moved to or from a bound: between open, sticking and slipping. Zero for
    // loose bodies.
    uint32_t switches;
    // The largest error in the method's own law after it, in m/s or rad/s. For loose bodies it is the largest change
    // of a contact's velocity.
    double residual;
    // For a pivot of `SPOOK_METHOD_BLOCK_PIVOT` or `SPOOK_METHOD_SPLIT`: the same for the problem that it works on,
    // whose friction is frozen or has fixed bounds. Otherwise -1.
    double pivot_residual;
    // The largest change of an impulse, in N s or N m s. Zero for loose bodies.
    double change;
} SpookIteration;

// What the GPU did in the latest step. Without one, everything but `size` is zero.
typedef struct SpookDeviceStats {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // The solves that it did. A stepper may need several.
    uint32_t solves;
    // The most rows of one, counted as in `SpookStepStats.iterative_rows`.
    uint64_t most_rows;
    // Of bodies, rows and warm starts.
    uint64_t uploaded_bytes;
    // Of velocities and impulses.
    uint64_t downloaded_bytes;
    // What its kernels read and wrote, if each iteration takes every number from memory once.
    uint64_t kernel_bytes;
    // The wall time of sending, in s. Like the next two, it is part of `SpookStepTimes`.
    double upload_time;
    // Of the iterations.
    double kernel_time;
    // Of fetching.
    double download_time;
} SpookDeviceStats;

// A material. Where two meet that have no `SpookMaterialPairDesc`, friction and restitution are the geometric
// means of theirs, compliance is the arithmetic mean, and the damping time and the resistances are the larger.
typedef struct SpookMaterialDesc {
    // Bytes in this struct, set by `spook_material_desc_init`.
    uint32_t size;
    // Must be zero.
    uint32_t reserved;
    // Coulomb's coefficient, without unit: 0 to 100. Default 0.5.
    double friction;
    // The coefficient across `friction_axis`, which leaves `friction` as that along it and makes the cone
    // elliptic: 0 to 100, or `SPOOK_AUTOMATIC`, the default, for the same in every direction.
    double cross_friction;
    // In the frame of the collider's body. Not zero. Default (1, 0, 0). On a face at right angles to it,
    // `cross_friction` holds in every direction.
    struct SpookVec3 friction_axis;
    // Rebound speed over impact speed: 0 to 1. Default 0. Impacts under 0.2 m/s do not rebound.
    double restitution;
    // In kg/m^3, for bodies whose mass is not given: 1e-6 to 1e9. Default 1000.
    double density;
    // Overlap per force at each contact point, in m/N: 0 or more. Default 1e-9.
    double compliance;
    // Damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default. A contact
    // uses at least a quarter of the time step, since it would chatter with less.
    double damping_time;
    // The largest torque against rolling per normal force, in m: 0 to 100. Default 0. For a wheel it is the
    // radius times the usual coefficient.
    double rolling_resistance;
    // Likewise against spinning about the contact's normal.
    double spinning_resistance;
    // Of the surface over its body, as on a conveyor, in m/s in the body's frame. Only the part along the surface
    // counts. Default zero.
    struct SpookVec3 surface_velocity;
    // For a surface that runs round its body, as a track does: the speed in m/s times the axis that it runs about,
    // in the body's frame. Where the outward normal is n, the surface moves at `belt_velocity` x n. Default zero.
    struct SpookVec3 belt_velocity;
    // The host's own. Default 0.
    uint64_t user_data;
} SpookMaterialDesc;

// The id of a material. It goes stale when the material is destroyed.
typedef struct SpookMaterial {
    // Opaque. Zero means none.
    uint64_t bits;
} SpookMaterial;

// What two materials make of a contact, in place of the rule in `SpookMaterialDesc`. The fields mean what they
// do there, and have the same defaults. Each material keeps its own surface velocity.
typedef struct SpookMaterialPairDesc {
    // Bytes in this struct, set by `spook_material_pair_desc_init`.
    uint32_t size;
    // The kind of solver for their contacts. Default `SPOOK_TREATMENT_AUTOMATIC`.
    SpookTreatment treatment;
    // Default none, which is the default material.
    struct SpookMaterial first_material;
    // Likewise. It may be the same as the first. A pair has one entry, whichever comes first in it.
    struct SpookMaterial second_material;
    // Without unit.
    double friction;
    // Without unit.
    double cross_friction;
    // In the frame of the body that has the first material. If both have, that of the smaller collider.
    struct SpookVec3 friction_axis;
    // Without unit.
    double restitution;
    // In m/N.
    double compliance;
    // In s.
    double damping_time;
    // In m.
    double rolling_resistance;
    // In m.
    double spinning_resistance;
} SpookMaterialPairDesc;

// A rotation, as a quaternion. Inputs are normalised, and must not be zero.
typedef struct SpookQuat {
    // The axis's x times sin(angle / 2).
    double x;
    // The axis's y times sin(angle / 2).
    double y;
    // The axis's z times sin(angle / 2).
    double z;
    // cos(angle / 2).
    double w;
} SpookQuat;

// Where a frame is in its parent frame.
typedef struct SpookPose {
    // The frame's origin, in m. Each coordinate is within 1e9.
    struct SpookVec3 position;
    // The rotation that takes the parent's axes to the frame's.
    struct SpookQuat orientation;
} SpookPose;

// A rigid body.
typedef struct SpookBodyDesc {
    // Bytes in this struct, set by `spook_body_desc_init`.
    uint32_t size;
    // What moves it. Default `SPOOK_MOTION_DYNAMIC`.
    SpookMotion motion;
    // The body frame in the world. Default: at the origin, not turned.
    struct SpookPose pose;
    // Of the centre of mass, in m/s, world axes. Default zero. If the centre of mass later moves within
    // the body, this changes so that every point of the body keeps its velocity.
    struct SpookVec3 velocity;
    // In rad/s, world axes. Default zero.
    struct SpookVec3 angular_velocity;
    // In kg: 1e-9 to 1e15, or 0, the default, to take it from the colliders' volumes and densities
    // (1 kg while there are none).
    double mass;
    // The principal moments about the centre of mass, in kg m^2, each at least 1e-18. Default all zero:
    // inertia and centre of mass come from the colliders, scaled to `mass` if that is given. Without
    // colliders the inertia is then that of a ball of density 1000 kg/m^3.
    struct SpookVec3 inertia;
    // The principal axes in the body frame, if `inertia` is given. Default: the body's own axes.
    struct SpookQuat inertia_orientation;
    // In m, body frame, if `inertia` is given or there are no colliders. Default: the body's origin.
    struct SpookVec3 center_of_mass;
    // Bodies with the same non-zero group never collide with each other. Default 0.
    uint32_t group;
    // 0 keeps the body awake, and with it all that it is joined to or touches. Default 1.
    SpookBool may_sleep;
    // The kind of solver for its contacts and joints. Default `SPOOK_TREATMENT_AUTOMATIC`.
    SpookTreatment treatment;
    // Must be zero.
    uint32_t reserved;
    // The host's own. Default 0.
    uint64_t user_data;
} SpookBodyDesc;

// The mass that a body has now, whether given or worked out from its colliders. Static and kinematic
// bodies take none from colliders.
typedef struct SpookMassProperties {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // Zero.
    uint32_t reserved;
    // In kg.
    double mass;
    // In m, body frame.
    struct SpookVec3 center_of_mass;
    // The rows of the inertia tensor about the centre of mass, in kg m^2, body axes.
    struct SpookVec3 inertia[3];
} SpookMassProperties;

// The id of a collider. It goes stale when the collider is destroyed.
typedef struct SpookCollider {
    // Opaque. Zero means none.
    uint64_t bits;
} SpookCollider;

// A force and a torque that act on a body in every step until they are changed.
typedef struct SpookHeldForceDesc {
    // Bytes in this struct, set by `spook_held_force_desc_init`.
    uint32_t size;
    // The axes of `force` and `torque`. Default `SPOOK_FORCE_FRAME_WORLD`.
    SpookForceFrame frame;
    // In N. Default zero.
    struct SpookVec3 force;
    // In N m. Default zero.
    struct SpookVec3 torque;
    // From the centre of mass to where `force` acts, in m, body axes. Default zero.
    struct SpookVec3 offset;
} SpookHeldForceDesc;

// Where the host keeps one quantity of many bodies. Rows need no alignment, channels may be interleaved,
// and the bytes between rows are left alone. Its layout never changes.
typedef struct SpookChannel {
    // The first row. Default NULL, which leaves the quantity out.
    void *data;
    // Bytes from one row to the next: at least a row's, or 0, the default, for rows with no space between.
    size_t stride;
    // The type of its numbers. Default `SPOOK_FORMAT_F64`.
    SpookFormat format;
    // Must be zero.
    uint32_t reserved;
} SpookChannel;

// The host's arrays of body states, and the coordinates that they are in. With M the matrix whose rows are
// `axes`, a position p in the world is scale M (p - origin) for the host, and a velocity v is scale M v.
// Angular velocities and the x, y, z of quaternions map by det(M) M, so the host may be left-handed.
typedef struct SpookStateView {
    // Bytes in this struct, set by `spook_state_view_init`.
    uint32_t size;
    // For the host's x, y and z, the `SpookDirection` that it lies along. Default: x, y, z. From a world
    // with x forward, y left and z up, Unity's are minus y, z, x, and Unreal's are x, minus y, z.
    SpookDirection axes[3];
    // The host's units of length in a metre: 1e-9 to 1e9. Default 1. Unreal's is 100.
    double scale;
    // The host's origin, in m in the world. It is subtracted before numbers are narrowed. Default zero.
    struct SpookVec3 origin;
    // Three numbers a row: the origin of the body frame.
    struct SpookChannel position;
    // Four numbers a row: the body frame's quaternion, as x, y, z, w.
    struct SpookChannel orientation;
    // Three numbers a row: the velocity of the centre of mass, in the host's units of length a second.
    struct SpookChannel velocity;
    // Three numbers a row, in rad/s.
    struct SpookChannel angular_velocity;
} SpookStateView;

// A shape. Fields that its kind does not use need only be finite. Sizes are from 1e-6 to 1e7 m.
typedef struct SpookShapeDesc {
    // Bytes in this struct, set by `spook_shape_desc_init`.
    uint32_t size;
    // Which shape, and so which fields it uses. Default `SPOOK_SHAPE_KIND_BOX`.
    SpookShapeKind kind;
    // Half of a box's sides, in m. Default 0.5 each.
    struct SpookVec3 half_extents;
    // In m. Default 0.5.
    double radius;
    // Half the length of the straight part, or half a cone's height, which lies along z, in m. Default 0.5. A
    // capsule's may be 0.
    double half_length;
} SpookShapeDesc;

// A grid of heights along z over the shape's xy plane. The height in column c and row r is at index
// r * `columns` + c, and lies over (c * `column_spacing`, r * `row_spacing`). The cell from there to the next column
// and row has the index r * (`columns` - 1) + c. Its diagonal from that corner cuts it into the triangles 2 * index,
// on the side of the next column, and 2 * index + 1.
typedef struct SpookHeightFieldDesc {
    // Bytes in this struct, set by `spook_height_field_desc_init`.
    uint32_t size;
    // Must be zero.
    uint32_t reserved;
    // Heights along x: 2 to 16,385. Default 2.
    uint32_t columns;
    // Heights along y: 2 to 16,385. Default 2.
    uint32_t rows;
    // Along x, in m: 1e-6 to 1e6. Default 1.
    double column_spacing;
    // Along y, likewise.
    double row_spacing;
} SpookHeightFieldDesc;

// Some of a height field's heights or cells. Values for it are row by row. Its layout never changes.
typedef struct SpookRegion {
    // The first column.
    uint32_t column;
    // The first row.
    uint32_t row;
    // How many columns: at least 1.
    uint32_t columns;
    // How many rows: at least 1.
    uint32_t rows;
} SpookRegion;

// How to cut a mesh into convex parts.
typedef struct SpookDecompositionDesc {
    // Bytes in this struct, set by `spook_decomposition_desc_init`.
    uint32_t size;
    // 1 to 1024. Default 32.
    uint32_t max_parts;
    // Voxels along the mesh's longest side: 8 to 256. Default 64.
    uint32_t resolution;
    // Must be zero.
    uint32_t reserved;
    // The share of the whole volume by which a part's hull may exceed the part: 0 to 1. Default 0.01.
    double concavity;
} SpookDecompositionDesc;

// How to turn a shape into triangles.
typedef struct SpookTessellationDesc {
    // Bytes in this struct, set by `spook_tessellation_desc_init`.
    uint32_t size;
    // The edges of a whole circle: a multiple of 4, from 4 to 1024. Default 32.
    uint32_t segments;
    // As `SpookColliderDesc.scale`. Default 1.
    struct SpookVec3 scale;
    // Half the side of the square that stands for a plane, at any scale, in m: 1e-6 to 1e9. Default 100.
    double plane_reach;
    // Only these cells of a height field. Other shapes pass it over. Default: all zero, for every cell.
    struct SpookRegion cells;
} SpookTessellationDesc;

// A corner of a tessellation's triangles. Where faces meet at an edge, each has vertices of its own.
typedef struct SpookVertex {
    // In m, in the collider's frame. It lies on the true surface.
    struct SpookVec3 position;
    // Of unit length, and outward. It is smooth on a round surface and on a height field, and otherwise the face's.
    struct SpookVec3 normal;
} SpookVertex;

// A triangle of a tessellation.
typedef struct SpookTriangle {
    // Indices of vertices, anticlockwise from outside, at a mirroring scale too. A mesh's outside is the side from
    // which the host's triangle was anticlockwise.
    uint32_t corners[3];
    // Its index in a mesh or a height field, as hits and contacts give it, otherwise `SPOOK_NO_TRIANGLE`.
    uint32_t index;
    // Its material slot, which is 0 in a shape that has none.
    uint32_t slot;
} SpookTriangle;

// A sum of `SpookReports` bits.
typedef uint32_t SpookReportsFlags;

// A shape fixed to a body. A body may have any number.
typedef struct SpookColliderDesc {
    // Bytes in this struct, set by `spook_collider_desc_init`.
    uint32_t size;
    // 1 for a sensor, which has no mass and no contacts, and reports the colliders of dynamic and kinematic
    // bodies that enter and leave it. Default 0.
    SpookBool is_sensor;
    // The body that carries it. It has no default, and cannot be changed later.
    struct SpookBody body;
    // Default none, which stands for the defaults of `SpookMaterialDesc`.
    struct SpookMaterial material;
    // The shape's frame in the body frame. Default: the same frame.
    struct SpookPose pose;
    // Stretches the shape along its own axes. Each is 1e-6 to 1e6 in size, and a negative one mirrors. Default 1.
    struct SpookVec3 scale;
    // A bit for each of the host's 32 groups that it belongs to. Default 1.
    uint32_t groups;
    // Two colliders meet only if each one's mask has a group of the other. Default: every bit.
    uint32_t mask;
    // What it reports. An event is raised if either collider asks for it. Default 0.
    SpookReportsFlags events;
    // Must be zero.
    uint32_t reserved;
    // The slowest impact that it reports, in m/s: 0 or more. Default 0.2.
    double impact_threshold;
    // The host's own. Default 0.
    uint64_t user_data;
} SpookColliderDesc;

// Where one copy of a body goes, and how it differs from the pattern.
typedef struct SpookCopyDesc {
    // Bytes in this struct, set by `spook_copy_desc_init`.
    uint32_t size;
    // Must be zero.
    uint32_t reserved;
    // The body frame in the world. Default: at the origin, not turned.
    struct SpookPose pose;
    // Of the centre of mass, in m/s, world axes. Default zero.
    struct SpookVec3 velocity;
    // In rad/s, world axes. Default zero.
    struct SpookVec3 angular_velocity;
    // Its size over the pattern's, at the same density: 0.001 to 1000. Default 1.
    double scale;
    // The host's own. Default 0.
    uint64_t user_data;
} SpookCopyDesc;

// How to fill a region with copies of a body.
typedef struct SpookFillDesc {
    // Bytes in this struct, set by `spook_fill_desc_init`.
    uint32_t size;
    // Must be zero.
    uint32_t reserved;
    // The body to copy, with its user data. It has no default.
    struct SpookBody pattern;
    // Of the region's shape, in the world. Default: at the origin, not turned.
    struct SpookPose pose;
    // Of that shape, as a collider's. Default 1.
    struct SpookVec3 scale;
    // How many to make, or 0, the default, for as many as fit.
    uint64_t count;
    // The same seed gives the same places, turns and sizes. Default 0.
    uint64_t seed;
    // Sizes are spread evenly to this share above and below the pattern's: 0 to 0.9. Default 0.
    double size_spread;
    // In m/s, in the region's axes. Default zero.
    struct SpookVec3 velocity;
} SpookFillDesc;

// A convex sensor in which bodies appear: new ones, and those that outlets send. Each gets a random place where it
// touches nothing, with its middle in the sensor. While there is none, the inlet waits.
typedef struct SpookInletDesc {
    // Bytes in this struct, set by `spook_inlet_desc_init`.
    uint32_t size;
    // 0 makes the collider a plain sensor again. Default 1.
    SpookBool enabled;
    // The body to make copies of, as it is now. The inlet needs it no further, and reads back none. None, the default,
    // keeps the pattern that the inlet has.
    struct SpookBody pattern;
    // New bodies each second: 0, the default, to 1e6.
    double rate;
    // It makes no more once `SpookFlowState.made` has reached this, unless it is 0, the default.
    uint64_t count;
    // As in `SpookFillDesc`. Default 0.
    uint64_t seed;
    // Likewise. Default 0.
    double size_spread;
    // Of the bodies that appear, in m/s, relative to the sensor and in its axes. Default zero.
    struct SpookVec3 velocity;
} SpookInletDesc;

// A sensor that takes out the dynamic bodies without joints that it sensed in the latest step, those nearest to its
// origin first.
typedef struct SpookOutletDesc {
    // Bytes in this struct, set by `spook_outlet_desc_init`.
    uint32_t size;
    // 0 makes the collider a plain sensor again. Default 1.
    SpookBool enabled;
    // None, the default, destroys what it takes. Otherwise each goes to one of this body's inlets whose `mask` has one
    // of its groups, and stays where it is until such an inlet has room. The outlet goes with this body.
    struct SpookBody destination;
    // The most that it takes each second: 0 or more. Default infinity.
    double rate;
} SpookOutletDesc;

// The bodies that have passed through a sensor since it became an inlet or an outlet.
typedef struct SpookFlowState {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // Zero.
    uint32_t reserved;
    // New ones, as an inlet.
    uint64_t made;
    // From outlets, as an inlet.
    uint64_t received;
    // As an outlet.
    uint64_t taken;
    // The mass of those, in kg.
    double taken_mass;
} SpookFlowState;

// A collider's own friction and slip, for the host's tyre model. They replace those of the materials in all of
// its contacts. Where two tyres meet, the lower friction and the sum of the slips hold, about the smaller one's axle.
typedef struct SpookTireDesc {
    // Bytes in this struct, set by `spook_tire_desc_init`.
    uint32_t size;
    // 0 gives the collider its materials' friction back. Default 1.
    SpookBool enabled;
    // It has no default.
    struct SpookCollider collider;
    // In the collider's frame. Not zero. Default (0, 0, 1), which is a cylinder's axis.
    struct SpookVec3 axle;
    // Coulomb's coefficient across the axle, the way that the wheel rolls: 0 to 100, or `SPOOK_AUTOMATIC`, the
    // default, for the materials'.
    double longitudinal_friction;
    // Likewise along the axle.
    double lateral_friction;
    // Slip speed per friction force across the axle, in m/(N s): 0 to 1000. Default 0. It holds for all of the
    // collider's contact points with one other collider together.
    double longitudinal_slip;
    // Likewise along the axle.
    double lateral_slip;
} SpookTireDesc;

// Two colliders. Its layout never changes.
typedef struct SpookColliderPair {
    // Any collider.
    struct SpookCollider first;
    // Another.
    struct SpookCollider second;
} SpookColliderPair;

// One of the two sides of a contact. In an event, its ids may have gone stale. Its layout never changes.
typedef struct SpookContactSide {
    // The collider.
    struct SpookCollider collider;
    // The collider's.
    struct SpookBody body;
    // At the point: a triangle's own, or else the collider's.
    struct SpookMaterial material;
    // The collider's.
    uint64_t user_data;
    // The host's own index of the triangle, or `SPOOK_NO_TRIANGLE`.
    uint32_t triangle;
    // Zero.
    uint32_t reserved;
} SpookContactSide;

// Something that happened between two colliders in the latest step.
typedef struct SpookContactEvent {
    // What happened.
    SpookEventKind kind;
    // Zero.
    uint32_t reserved;
    // The step's `SpookStepStats.step_count`.
    uint64_t step;
    // One side.
    struct SpookContactSide first;
    // The other.
    struct SpookContactSide second;
    // Where they touch, or last did, in m in the world. Zero for a sensor.
    struct SpookVec3 point;
    // From the first to the second there. Zero for a sensor.
    struct SpookVec3 normal;
    // For an impact: how fast they met along the normal, in m/s.
    double speed;
    // For an impact: the whole impulse along the normal, rebound included, in N s.
    double impulse;
} SpookContactEvent;

// A point at which two colliders touched in the latest step. It belongs to the poses at that step's start.
typedef struct SpookContactState {
    // One side.
    struct SpookContactSide first;
    // The other.
    struct SpookContactSide second;
    // In m, in the world.
    struct SpookVec3 point;
    // From the first to the second.
    struct SpookVec3 normal;
    // In m. Negative where they overlap.
    double gap;
    // On the second, in N, world axes: the mean over the step. The first gets the opposite.
    struct SpookVec3 force;
    // Likewise the point's share of the torque against rolling and spinning, in N m.
    struct SpookVec3 torque;
    // How fast the second's surface slid over the first's, in m/s, world axes.
    struct SpookVec3 slip;
} SpookContactState;

// The sum of a body's contacts in the latest step.
typedef struct SpookContactTotal {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // The points that touched.
    uint32_t point_count;
    // On the body, in N, world axes.
    struct SpookVec3 force;
    // About its centre of mass, in N m, world axes.
    struct SpookVec3 torque;
    // The sum of the sizes of the forces along the normals, in N. Opposite jaws add up here.
    double normal_force;
} SpookContactTotal;

// A sum of `SpookSees` bits.
typedef uint32_t SpookSeesFlags;

// Which colliders a query sees.
typedef struct SpookQueryFilter {
    // Bytes in this struct, set by `spook_query_filter_init`.
    uint32_t size;
    // Only colliders with one of these `groups`. Default: every bit.
    uint32_t mask;
    // Only bodies with one of these motions. Default: all three.
    SpookSeesFlags motions;
    // 1 to see sensors too. Default 0.
    SpookBool sensors;
    // Not bodies with this `group`, such as the machine that carries a lidar, unless it is 0, the default.
    uint32_t ignored_group;
    // Must be zero.
    uint32_t reserved;
    // Not this body. Default none.
    struct SpookBody ignored_body;
} SpookQueryFilter;

// Where a query puts its shape.
typedef struct SpookProbeDesc {
    // Bytes in this struct, set by `spook_probe_desc_init`.
    uint32_t size;
    // Must be zero.
    uint32_t reserved;
    // In the world. Default: at the origin, not turned.
    struct SpookPose pose;
    // As a collider's. Default 1.
    struct SpookVec3 scale;
} SpookProbeDesc;

// Its layout never changes.
typedef struct SpookRay {
    // In m, in the world.
    struct SpookVec3 origin;
    // In world axes. Not zero. Its length does not matter.
    struct SpookVec3 direction;
    // In m: 0 or more, or infinity.
    double length;
} SpookRay;

// What a query found.
typedef struct SpookHit {
    // None if it found nothing. Then `distance` is infinite, `triangle` is `SPOOK_NO_TRIANGLE`, and the rest is zero.
    struct SpookCollider collider;
    // The collider's.
    struct SpookBody body;
    // At the point: a triangle's own, or else the collider's.
    struct SpookMaterial material;
    // The collider's.
    uint64_t user_data;
    // The host's own index of the triangle, or `SPOOK_NO_TRIANGLE`.
    uint32_t triangle;
    // Zero.
    uint32_t reserved;
    // How far the ray or the shape travelled, or for the nearest collider how far it is, in m. It is 0 for
    // one that starts inside or in overlap.
    double distance;
    // On the collider, in m in the world.
    struct SpookVec3 point;
    // Out of the collider there, in world axes. At a distance of 0 it is against the motion, or zero without any.
    struct SpookVec3 normal;
} SpookHit;

// A sum of `SpookFree` bits.
typedef uint32_t SpookFreeFlags;

// A joint: a frame on each of two bodies, and what is held between the frames. Joints may close loops,
// and may be redundant. `kind`, `free_axes`, `first_body` and `second_body` cannot be changed later.
typedef struct SpookJointDesc {
    // Bytes in this struct, set by `spook_joint_desc_init`.
    uint32_t size;
    // Which axes are free, or what else it holds. Default `SPOOK_JOINT_KIND_FIXED`.
    SpookJointKind kind;
    // Default none, which means the world.
    struct SpookBody first_body;
    // It has no default, and differs from `first_body`.
    struct SpookBody second_body;
    // In the first body's frame. Default: that frame. `spook_joint_desc_place` works it out.
    struct SpookPose first_frame;
    // In the second body's frame. Default: that frame. `spook_joint_desc_place` works it out.
    struct SpookPose second_frame;
    // How far the held axes, a rod or a rope give, in m/N and rad/(N m): 0 or more. Default 1e-10.
    // `SpookAxisDesc` sets it for one axis.
    double compliance;
    // Their damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default.
    double damping_time;
    // Of a spring or a wheel's suspension, in N/m: 0 or more. Default 0. On a rod or a rope, a value above 0
    // stands with `damping` in place of `compliance` and `damping_time`.
    double stiffness;
    // Likewise, in N s/m: 0 or more. Default 0.
    double damping;
    // The length of a rod or a rope, or that at which a spring has no force, in m: 0 or more. Default 0.
    // A rod or a rope follows a change of up to 20 m/s times the step within that step, as on a winch. A rope
    // without `stiffness` takes up a larger one at 0.3 m/s.
    double rest_length;
    // The joint breaks when its `SpookJointState.force` would pass this, in N: above 0. Default infinity. For a
    // coupling it is the effort on its axis.
    double break_force;
    // Likewise for its torque, in N m. Default infinity.
    double break_torque;
    // For a general joint, its free axes. Otherwise 0, the default.
    SpookFreeFlags free_axes;
    // 1, the default, or 0 for a joint that does nothing. Breaking sets it to 0.
    SpookBool enabled;
    // 1 lets the two bodies collide. Default 0, with which they collide only across a spring or a rope.
    SpookBool collide;
    // The kind of solver for all of its rows. Default `SPOOK_TREATMENT_AUTOMATIC`.
    SpookTreatment treatment;
    // The host's own. Default 0.
    uint64_t user_data;
} SpookJointDesc;

// The elasticity of one axis. A held axis gives as `stiffness` and `damping` say if either is above 0, and
// otherwise as `compliance` and `damping_time` do. On a free axis, `stiffness` and `damping` are a spring and
// a damper. Units are those of `SpookAxis`.
typedef struct SpookAxisDesc {
    // Bytes in this struct, set by `spook_axis_desc_init`.
    uint32_t size;
    // Must be zero.
    uint32_t reserved;
    // For a held axis, in m/N or rad/(N m): 0 or more, or `SPOOK_AUTOMATIC`, the default, for the joint's.
    double compliance;
    // For a held axis, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default, for the joint's.
    double damping_time;
    // In N/m or N m/rad: 0 or more. Default 0.
    double stiffness;
    // In N s/m or N m s/rad: 0 or more. Default 0.
    double damping;
    // For a free axis: the coordinate at which the spring has no force. Default 0.
    double rest;
    // For a free axis: the host's own effort, which acts in every step until it is changed. Default 0.
    double effort;
} SpookAxisDesc;

// A motor that holds a speed. Units are those of `SpookAxis`. A new axis's controllers have their defaults, but
// are not enabled. An infinite effort stands for a very large one: see `SPOOK_WARNING_KIND_CONFLICT`.
typedef struct SpookMotorDesc {
    // Bytes in this struct, set by `spook_motor_desc_init`.
    uint32_t size;
    // 1, the default, or 0 for no motor.
    SpookBool enabled;
    // The speed to hold. Default 0.
    double speed;
    // The strongest effort against the axis: 0 or less. Default minus infinity.
    double min_effort;
    // The strongest effort along the axis: 0 or more. Default infinity.
    double max_effort;
    // Speed lost per effort, in m/(N s) or rad/(N m s): 0 or more. Default 0.
    double compliance;
    // How far it gives while it holds its position, in m/N or rad/(N m): 0 or more. Default 1e-10.
    double hold_compliance;
    // 1 makes a motor whose speed is 0 hold its position, as a closed valve does, whatever its `compliance`. It
    // then slips only past its effort limits. Default 0.
    SpookBool hold_position;
    // Must be zero.
    uint32_t reserved;
} SpookMotorDesc;

// End stops, in m or rad. They may be several turns apart.
typedef struct SpookRangeDesc {
    // Bytes in this struct, set by `spook_range_desc_init`.
    uint32_t size;
    // 1, the default, or 0 for no stops.
    SpookBool enabled;
    // The least coordinate. Default minus infinity.
    double low;
    // The greatest coordinate, not below `low`. Default infinity.
    double high;
    // How far a stop gives, in m/N or rad/(N m): 0 or more. Default 1e-10.
    double compliance;
    // Damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default. A stop
    // uses at least a quarter of the time step, since it would chatter with less.
    double damping_time;
} SpookRangeDesc;

// Holds a free axis at one coordinate. On a coupling it makes a gear, a screw or a differential. With one effort
// limit of 0 it holds one way only, as a chain that can go slack does. Units are those of `SpookAxis`.
typedef struct SpookLockDesc {
    // Bytes in this struct, set by `spook_lock_desc_init`.
    uint32_t size;
    // 1, the default, or 0 for no lock.
    SpookBool enabled;
    // The coordinate to hold, if `at_present` is 0. Default 0. An axis that is elsewhere is pulled there at up to
    // 0.3 m/s or rad/s. When a load past the effort limits makes the axis slip, this moves with it.
    double position;
    // The whole width of the free play round `position`: 0 or more. Default 0.
    double backlash;
    // The strongest effort against the axis: 0 or less. Default minus infinity.
    double min_effort;
    // The strongest effort along the axis: 0 or more. Default infinity.
    double max_effort;
    // How far it gives, in m/N or rad/(N m): 0 or more. Default 1e-10.
    double compliance;
    // Damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default. A lock uses at
    // least a quarter of the time step.
    double damping_time;
    // 1, the default, replaces `position` with the axis's present coordinate, so that there is no jolt. It
    // always reads back as 0.
    SpookBool at_present;
    // Must be zero.
    uint32_t reserved;
} SpookLockDesc;

// Drives a free axis to a position, within limits of speed and effort. With a `response_time` of 0 it is a
// time-driven constraint, which follows exactly a trajectory that the host updates before each step. Units are
// those of `SpookAxis`.
typedef struct SpookServoDesc {
    // Bytes in this struct, set by `spook_servo_desc_init`.
    uint32_t size;
    // 1, the default, or 0 for no servo.
    SpookBool enabled;
    // The coordinate to have at the end of the next step. Default 0.
    double target;
    // The speed of the target, which moves on by it after each step. Default 0.
    double target_speed;
    // The axis's greatest speed: 0 or more. Default infinity.
    double max_speed;
    // The strongest effort against the axis: 0 or less. Default minus infinity.
    double min_effort;
    // The strongest effort along the axis: 0 or more. Default infinity.
    double max_effort;
    // The servo asks for the distance to the target over this time, in s, or over one step if that is longer: 0
    // or more. Default 0.1. A servo that is too weak to brake within it overshoots.
    double response_time;
    // How far it gives at rest, in m/N or rad/(N m): 0 or more. Default 1e-10.
    double compliance;
} SpookServoDesc;

// Dry friction on a free axis, of at most `effort` + `load_factor` times the bearing load. That load is the size
// of the joint's force: for a linear axis only the part across the held axes, and for a coupling zero. Below the
// limit nothing creeps.
typedef struct SpookFrictionDesc {
    // Bytes in this struct, set by `spook_friction_desc_init`.
    uint32_t size;
    // 1, the default, or 0 for no friction.
    SpookBool enabled;
    // In N or N m: 0 or more. Default 0.
    double effort;
    // On a linear axis, Coulomb's coefficient. On an angular one, that times the bearing's radius, in m. 0 or
    // more. Default 0.
    double load_factor;
} SpookFrictionDesc;

// One term of a coupling: `ratio` times the coordinate of a joint's free axis.
typedef struct SpookCouplingTerm {
    // Any joint but a coupling. Destroying it destroys the coupling. While it is switched off or broken, the
    // coupling does nothing, and its lock follows the coordinate.
    struct SpookJoint joint;
    // Which axis of `joint`.
    SpookAxis axis;
    // Must be zero.
    uint32_t reserved;
    // In the coupling's unit per the axis's unit. Not zero.
    double ratio;
} SpookCouplingTerm;

// A change to make now, with `spook_world_act`, or later, with `spook_schedule_add`. Units are those of
// `SpookAxis`. Fields that its kind does not use are ignored, but numbers must be finite.
typedef struct SpookAction {
    // Bytes in this struct, set by `spook_action_init`.
    uint32_t size;
    // What it does. Default `SPOOK_ACTION_KIND_MOTOR_SPEED`.
    SpookActionKind kind;
    // For a scheduled action: it acts before the step that starts nearest to this time on the world's clock, in
    // s, or before the next if that has passed. 0 or more. Default 0. Equal times act in the order of scheduling.
    double time;
    // Default none.
    struct SpookJoint joint;
    // Which axis of `joint`. Default `SPOOK_AXIS_MAIN`.
    SpookAxis axis;
    // Must be zero.
    uint32_t reserved;
    // Default 0.
    double value;
    // Default 0.
    double speed;
    // Default none.
    struct SpookBody body;
    // Default: at the origin, not turned.
    struct SpookPose pose;
    // Default none.
    struct SpookCollider collider;
    // Default none.
    struct SpookCollider second_collider;
    // Default none.
    struct SpookMaterial material;
    // Default: empty.
    struct SpookRegion region;
} SpookAction;

// How well a joint holds, and what it carries. Loads are those on the second body, controllers and couplings
// included. They are means over the latest step, so they belong to the poses at its start. The first body gets
// the opposite. A coupling has only `enabled`.
typedef struct SpookJointState {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // 0 if the joint is switched off or has broken, otherwise 1.
    SpookBool enabled;
    // How far apart the frames' origins are now, along the held axes, in m. For a rod or a rope, how far it is
    // stretched. Zero for a spring.
    double gap;
    // How far the frames are turned apart now, about the held axes, in rad, for small angles.
    double angular_gap;
    // In N, world axes.
    struct SpookVec3 force;
    // About the second frame's origin, in N m, world axes.
    struct SpookVec3 torque;
    // `force` in the axes of the second frame, as a load cell on the second body reads it.
    struct SpookVec3 local_force;
    // `torque` in those axes.
    struct SpookVec3 local_torque;
} SpookJointState;

// A sum of `SpookSaturated` bits.
typedef uint32_t SpookSaturatedFlags;

// The state of a free axis, in the units of `SpookAxis`. Efforts and `saturated` are those of the latest step.
typedef struct SpookAxisState {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // The controllers that were at a limit.
    SpookSaturatedFlags saturated;
    // From the bodies' poses now.
    double coordinate;
    // From the bodies' velocities now, which are the means over the latest step.
    double speed;
    // The sum of the shares below.
    double effort;
    // The motor's share.
    double motor_effort;
    // The stops' share.
    double range_effort;
    // The lock's share.
    double lock_effort;
    // The servo's share.
    double servo_effort;
    // The friction's share.
    double friction_effort;
    // The share of springs and dampers, or of a rod or a rope, whose tension is negative.
    double spring_effort;
    // The share of `SpookAxisDesc.effort`.
    double host_effort;
    // The share of the couplings that have this axis as a term, such as a half-shaft's torque.
    double coupling_effort;
} SpookAxisState;

// What an inertial sensor on a body felt, in body axes, for a motion platform. It is the change between the
// velocities of the last two steps, so it belongs to the start of the latest. Changes that the host made to the
// velocities are not felt.
typedef struct SpookInertialState {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // Zero.
    uint32_t reserved;
    // The point's acceleration less gravity, in m/s^2. At rest it is 9.81 upward, and in free fall zero.
    struct SpookVec3 specific_force;
    // In rad/s.
    struct SpookVec3 angular_velocity;
    // In rad/s^2.
    struct SpookVec3 angular_acceleration;
} SpookInertialState;

// Names an axis in a bulk call. Its layout never changes.
typedef struct SpookAxisRef {
    // A joint or a coupling.
    struct SpookJoint joint;
    // Which axis of `joint`.
    SpookAxis axis;
    // Must be zero.
    uint32_t reserved;
} SpookAxisRef;

// Names a point of a body in a bulk call. Its layout never changes.
typedef struct SpookBodyPoint {
    // Any body.
    struct SpookBody body;
    // In m, body frame.
    struct SpookVec3 point;
} SpookBodyPoint;

// A joint that broke in the latest step. It carried its threshold during that step, and is now switched off.
typedef struct SpookBreakEvent {
    // The joint, which still exists.
    struct SpookJoint joint;
    // The joint's.
    uint64_t user_data;
    // The step's `SpookStepStats.step_count`.
    uint64_t step;
    // The force that holding would have taken, in N.
    double force;
    // The torque that holding would have taken, in N m.
    double torque;
} SpookBreakEvent;

// A coordinate that an axis is to have after `spook_machine_assemble`.
typedef struct SpookAxisTarget {
    // A joint or a coupling of the machine.
    struct SpookJoint joint;
    // Which axis of `joint`, which must be free.
    SpookAxis axis;
    // Must be zero.
    uint32_t reserved;
    // In m or rad.
    double coordinate;
} SpookAxisTarget;

// How `spook_world_settle` ended.
typedef struct SpookSettling {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // 1 if the world came to rest. If 0, it is as it was before the call.
    SpookBool settled;
    // The relaxation steps taken. Each costs about as much as `spook_world_step`.
    uint64_t steps;
    // The body that moved fastest at the end, such as one with nothing under it. None if the world settled.
    struct SpookBody restless_body;
} SpookSettling;

// A world's violations, energy and momentum.
//
// Energy and momentum are those of the dynamic bodies half a step before now, where their velocities belong. That
// is what a step conserves: taken with the poses now, the energy of a falling body would drift. The variational
// steppers have them now.
typedef struct SpookMeasures {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // Zero.
    uint32_t reserved;
    // The root mean square of `SpookJointState.gap`, in m, over the enabled joints that hold a linear axis or a
    // length.
    double rms_joint_gap;
    // The largest of those, in m.
    double worst_joint_gap;
    // The joint that has it, or none if it is zero.
    struct SpookJoint worst_joint;
    // The root mean square of `SpookJointState.angular_gap`, in rad, over the enabled joints that hold an angle.
    double rms_angular_gap;
    // The largest of those, in rad.
    double worst_angular_gap;
    // The joint that has it, or none if it is zero.
    struct SpookJoint worst_angular_joint;
    // The root mean square of the overlap at the start of the latest step, in m, over the points that
    // `spook_world_get_contacts` gives, so sleeping ones count.
    double rms_overlap;
    // The deepest of those, in m.
    double worst_overlap;
    // The two colliders that have it, or none if it is zero.
    struct SpookCollider worst_colliders[2];
    // In J.
    double kinetic_energy;
    // In J. It is zero at the height of the world's origin.
    double gravitational_energy;
    // In J: of every joint, axis and coupling that has a `stiffness`. What gives by a `compliance` counts as rigid.
    double elastic_energy;
    // In kg.
    double mass;
    // In m, world frame. Zero without a dynamic body.
    struct SpookVec3 center_of_mass;
    // In kg m/s, world axes.
    struct SpookVec3 momentum;
    // About `center_of_mass`, in kg m^2/s, world axes. About a point p, add (`center_of_mass` - p) x `momentum`.
    struct SpookVec3 angular_momentum;
} SpookMeasures;

// A sum of `SpookLayer` bits.
typedef uint32_t SpookLayerFlags;

// What to draw.
typedef struct SpookDrawDesc {
    // Bytes in this struct, set by `spook_draw_desc_init`.
    uint32_t size;
    // What to draw. Default: those from `SPOOK_LAYER_SHAPES` to `SPOOK_LAYER_FORCES`.
    SpookLayerFlags layers;
    // The middle of what is drawn, such as the camera, in m, world frame. Default: the origin.
    struct SpookVec3 center;
    // Only what comes this near to `center` is drawn, in m: above 0. Default infinity.
    double reach;
    // The same for planes, and for each triangle of a height field or of a static body's mesh, in m: above 0, and
    // finite. Default 20. The rest of such a ground costs nothing.
    double ground_reach;
    // The length of axes, normals and the arms of crosses, in m: 0 or more. Default 0.2.
    double marker_length;
    // The length of a force, in m/N, and of a torque, in m/(N m): 0 or more. Default 1e-4.
    double force_scale;
} SpookDrawDesc;

// A line segment to draw.
typedef struct SpookLine {
    // In m, world frame.
    struct SpookVec3 tail;
    // Likewise.
    struct SpookVec3 head;
    // The body that it belongs to. For a contact or a joint's load, that is the second. None for the world.
    struct SpookBody body;
    // What it shows.
    SpookLineKind kind;
    // A colour that suits the kind, as 0xRRGGBB.
    uint32_t color;
} SpookLine;

// One thing that the model check found. An id that its kind does not name is none.
typedef struct SpookFinding {
    // What is amiss.
    SpookFindingKind kind;
    // 1 if the model will misbehave. 0 for what is worth knowing, but may well be meant.
    SpookBool is_fault;
    // The body, or for a machine its first.
    struct SpookBody body;
    // The two that overlap.
    struct SpookCollider colliders[2];
    // The first of those that `spook_check_list_joints` gives.
    struct SpookJoint joint;
    // Which axis of `joint`, or 0 if the kind names none.
    SpookAxis axis;
    // Zero.
    uint32_t reserved;
    // What was measured, as the kind says, or 0.
    double value;
    // What it was compared with, as the kind says, or 0.
    double limit;
} SpookFinding;

// How to load a scene.
typedef struct SpookSceneDesc {
    // Bytes in this struct, set by `spook_scene_desc_init`.
    uint32_t size;
    // 1 keeps the world's gravity, time step, sleep speed, work budget and solver, and what its default material
    // makes of a contact with itself. Default 0, with which those that the scene gives replace them.
    SpookBool keep_settings;
    // Where the scene's origin and axes go in the world. Gravity does not turn with them. Default: the world's own.
    struct SpookPose pose;
    // 1 keeps each body's `group` as it is written. Default 0, with which a group that the world has already gets an
    // unused number, so that two copies of a machine collide.
    SpookBool keep_groups;
    // Must be zero.
    uint32_t reserved;
} SpookSceneDesc;

// What a scene held.
typedef struct SpookSceneInfo {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // Materials made.
    uint32_t material_count;
    // Bodies made.
    uint32_t body_count;
    // Colliders made.
    uint32_t collider_count;
    // Joints made, couplings included.
    uint32_t joint_count;
    // Actions scheduled, from the scene's `commands`.
    uint32_t action_count;
    // How long the scene asks to be run, in s, or 0 if it does not say.
    double duration;
    // The largest error of the meshes that it decomposed, as from `spook_shape_decompose`, in m before any scale.
    double decomposition_error;
} SpookSceneInfo;

// How to import a URDF model. Each flag is 0, the default, or 1.
typedef struct SpookUrdfDesc {
    // Bytes in this struct, set by `spook_urdf_desc_init`.
    uint32_t size;
    // 1 makes the root link static. A root link named "world" is fixed anyway.
    SpookBool fixed_base;
    // 1 gives the scene a `fallback_ground`, unless the base is fixed: a plane at z = 0, in a world that has no other.
    SpookBool ground;
    // 1 lets the links collide with each other, but for neighbours and those that overlap at the start.
    SpookBool self_collision;
    // 1 lets a link without collision geometry collide as its visual geometry.
    SpookBool use_visuals;
    // 1 takes a DAE mesh's axes as the link's, as RViz and Gazebo do. With 0, its up axis is turned to z.
    SpookBool ignore_up_axis;
    // What a mesh collides as. Default `SPOOK_MESH_FORM_TRIANGLES`.
    SpookMeshForm mesh_form;
} SpookUrdfDesc;

// One difference that a restore, a playback or a step made. Of the four ids, all but one are none.
typedef struct SpookChange {
    // What became of the object.
    SpookChangeKind kind;
    // Zero.
    uint32_t reserved;
    // The object, if it is a material.
    struct SpookMaterial material;
    // If it is a body.
    struct SpookBody body;
    // If it is a collider.
    struct SpookCollider collider;
    // If it is a joint or a coupling.
    struct SpookJoint joint;
    // The object's: as it is now, unless it vanished.
    uint64_t user_data;
    // For `SPOOK_CHANGE_KIND_HEIGHTS` and `_CELL_SLOTS`. A wide change comes as several.
    struct SpookRegion region;
} SpookChange;

// A sum of `SpookContents` bits.
typedef uint32_t SpookContentsFlags;

// What to record.
typedef struct SpookRecordingDesc {
    // Bytes in this struct, set by `spook_recording_desc_init`.
    uint32_t size;
    // What to keep for showing. Anything else needs `SPOOK_CONTENTS_POSES`. Default 0.
    SpookContentsFlags contents;
    // The steps from one snapshot to the next, and so the most that a seek has to play. With 0 there is only the
    // first. Default 600.
    uint64_t snapshot_interval;
    // The recording stops once this many bytes wait to be drained. At least 1. Default 2^30.
    uint64_t max_bytes;
} SpookRecordingDesc;

// What a recording holds.
typedef struct SpookRecordingInfo {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // As in its `SpookRecordingDesc`.
    SpookContentsFlags contents;
    // How the log ends.
    SpookEnding ending;
    // 1 if this release recorded it, so that simulating it must give the same bits.
    SpookBool is_same_release;
    // The number of its whole steps. Its ticks go from 0 to this.
    uint64_t last_tick;
    // The bytes after its last whole entry.
    uint64_t unread_bytes;
} SpookRecordingInfo;

// One instant of a recording. Tick 0 is the world just before the first step, and tick N just after the Nth.
typedef struct SpookTickInfo {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // 1 if the world was restored between the tick before and this one.
    SpookBool was_restored;
    // The sum of the time steps so far, in s. Like the tick, it never goes back.
    double elapsed;
    // The world's own time, in s, which a rewind takes back. For tick 0 it is that at which the recording started.
    double time;
    // As from `spook_world_get_state_hash`, in the release that recorded it. Zero for tick 0.
    uint64_t state_hash;
    // The notes that were added after this tick and before the next.
    uint64_t note_count;
} SpookTickInfo;

// How far `spook_world_follow` got.
typedef struct SpookProgress {
    // Bytes of this struct that were filled in.
    uint32_t size;
    // Where it stopped.
    SpookReached reached;
    // The steps of the recording that the world is now past.
    uint64_t tick;
    // The bytes that it is done with.
    uint64_t used;
    // For `SPOOK_REACHED_NOTE`, and otherwise zero.
    uint64_t note_length;
} SpookProgress;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's release, as major * 1000000 + minor * 1000 + patch. A program works with any library whose
// release is at least its `SPOOK_VERSION`. It cannot fail.
uint32_t spook_version(void);

// The name of a status, such as "SPOOK_STALE_ID", or "unknown status". The text is never freed. It cannot
// fail.
const char *spook_status_name(int32_t status);

// Why this thread's latest failed call failed, in UTF-8, or "" if none has. The thread's next failure
// overwrites the text; a success leaves it. Do not free it, and do not rely on its wording. It cannot fail.
const char *spook_last_error(void);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_world_desc_init(struct SpookWorldDesc *desc, size_t size);

// Makes an empty world at time 0. Errors: a field out of range; `SPOOK_OUT_OF_RESOURCES` if its threads
// cannot start, or the system refuses their priority or affinity; for a GPU, `SPOOK_NO_DEVICE`, or
// `SPOOK_UNSUPPORTED` in a build without it.
SpookStatus spook_world_create(const struct SpookWorldDesc *desc, struct SpookWorld **world);

// Frees a world and all its objects, and joins its threads. No other call on it may be under way. NULL is
// accepted. It cannot fail.
void spook_world_destroy(struct SpookWorld *world);

// Copies the world's settings into `desc`, of `size` bytes. Errors: only the common ones.
SpookStatus spook_world_get(const struct SpookWorld *world, struct SpookWorldDesc *desc, size_t size);

// Changes the world's settings from the next step on. Errors: as for `spook_world_create`.
SpookStatus spook_world_set(struct SpookWorld *world, const struct SpookWorldDesc *desc);

// Runs the outlets and inlets, carries out the scheduled actions that are due, and advances the world by its
// `time_step`. A solve that does not converge is not an error: see `spook_world_get_stats` and
// `spook_world_get_warnings`. Errors: only the common ones.
SpookStatus spook_world_step(struct SpookWorld *world);

// The simulated time now, in s. Errors: only the common ones.
SpookStatus spook_world_get_time(const struct SpookWorld *world, double *time);

// Copies what the latest step did into `stats`, of `size` bytes. Errors: only the common ones, and never
// `SPOOK_POISONED`.
SpookStatus spook_world_get_stats(const struct SpookWorld *world, struct SpookStepStats *stats, size_t size);

// Copies how long the latest step's stages took into `times`, of `size` bytes. Errors: only the common ones.
SpookStatus spook_world_get_step_times(const struct SpookWorld *world,
                                       struct SpookStepTimes *times,
                                       size_t size);

// Copies the latest step's warnings into an array whose elements have `element_size` bytes. Errors:
// `SPOOK_BUFFER_TOO_SMALL`, and never `SPOOK_POISONED`.
SpookStatus spook_world_get_warnings(const struct SpookWorld *world,
                                     struct SpookWarning *warnings,
                                     size_t element_size,
                                     size_t capacity,
                                     size_t *count);

// A hash of the world's state now. Worlds that were given the same calls have the same hash, so comparing
// it finds the step at which two runs part. It may differ between releases. Errors: only the common ones.
SpookStatus spook_world_get_state_hash(const struct SpookWorld *world, uint64_t *hash);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_solver_desc_init(struct SpookSolverDesc *desc, size_t size);

// Copies the world's choice of solver and stepper into `desc`, of `size` bytes. Errors: only the common ones.
SpookStatus spook_world_get_solver(const struct SpookWorld *world, struct SpookSolverDesc *desc, size_t size);

// Changes it from the next step on, which starts from the impulses that the last one left. Errors: a field out of
// range, or a combination that cannot work.
SpookStatus spook_world_set_solver(struct SpookWorld *world,
                                   const struct SpookSolverDesc *desc);

// Copies every iteration of the latest step into an array whose elements have `element_size` bytes, one island after
// another. There are none unless `SpookSolverDesc.record_iterations` was set for that step, and a snapshot does not
// hold them. Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_world_get_iterations(const struct SpookWorld *world,
                                       struct SpookIteration *iterations,
                                       size_t element_size,
                                       size_t capacity,
                                       size_t *count);

// Kaufman's subspace angle of the body's island in the latest step, in rad: the least angle, measured by kinetic
// energy, between what the normal forces of its loaded contacts can do and what their friction can. At pi / 2 the two
// do not interact. Near 0 friction can jam, and solvers need more iterations. Errors: a bad id; `SPOOK_NOT_FOUND`
// unless `SpookSolverDesc.record_subspace_angles` was set for that step, and the body was in an island with 1 to 512
// loaded contact points. Loose bodies in `SPOOK_METHOD_AUTO` are in none.
SpookStatus spook_body_get_subspace_angle(const struct SpookWorld *world,
                                          struct SpookBody body,
                                          double *angle);

// Says why the world has given up its GPU, as `SPOOK_WARNING_KIND_DEVICE_FAILED` tells. It is `SPOOK_OK` if that has not
// happened since the GPU was last asked for. Errors: `SPOOK_OUT_OF_RESOURCES` if a problem was too large for it;
// `SPOOK_DEVICE_LOST`.
SpookStatus spook_world_check_device(const struct SpookWorld *world);

// Copies into `name` what the driver calls the world's GPU, which is empty if there is none. Errors:
// `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_world_get_device_name(const struct SpookWorld *world,
                                        char *name,
                                        size_t capacity,
                                        size_t *count);

// Copies what the GPU did in the latest step into `stats`, of `size` bytes. Errors: only the common ones.
SpookStatus spook_world_get_device_stats(const struct SpookWorld *world,
                                         struct SpookDeviceStats *stats,
                                         size_t size);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_material_desc_init(struct SpookMaterialDesc *desc, size_t size);

// Makes a material. Errors: a field out of range; `SPOOK_OUT_OF_RESOURCES` if the world has no ids left.
SpookStatus spook_material_create(struct SpookWorld *world,
                                  const struct SpookMaterialDesc *desc,
                                  struct SpookMaterial *material);

// Copies the material's parameters into `desc`, of `size` bytes. Errors: a bad id.
SpookStatus spook_material_get(const struct SpookWorld *world,
                               struct SpookMaterial material,
                               struct SpookMaterialDesc *desc,
                               size_t size);

// Changes the material for all its colliders, and with it any mass that comes from its density. Errors: a
// bad id; a field out of range.
SpookStatus spook_material_set(struct SpookWorld *world,
                               struct SpookMaterial material,
                               const struct SpookMaterialDesc *desc);

// Destroys the material and its entries in the table of pairs. Its colliders get the default one, and its slots
// their collider's. Errors: a bad id.
SpookStatus spook_material_destroy(struct SpookWorld *world,
                                   struct SpookMaterial material);

// Whether the id names a material of this world. One that is none, stale or foreign does not. Errors: only the
// common ones.
SpookStatus spook_material_exists(const struct SpookWorld *world,
                                  struct SpookMaterial material,
                                  SpookBool *exists);

// Lists the world's materials, in order of creation until one is destroyed. Errors:
// `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_material_list(const struct SpookWorld *world,
                                struct SpookMaterial *materials,
                                size_t capacity,
                                size_t *count);

// Finds the material of that name. Errors: `SPOOK_NOT_FOUND`.
SpookStatus spook_material_find(const struct SpookWorld *world,
                                const char *name,
                                struct SpookMaterial *material);

// Copies out the material's name, which is "" by default. Errors: a bad id; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_material_get_name(const struct SpookWorld *world,
                                    struct SpookMaterial material,
                                    char *name,
                                    size_t capacity,
                                    size_t *count);

// Names the material, or with "" takes its name away. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if the name
// is not UTF-8, is over 1024 bytes, or another material has it.
SpookStatus spook_material_set_name(struct SpookWorld *world,
                                    struct SpookMaterial material,
                                    const char *name);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_material_pair_desc_init(struct SpookMaterialPairDesc *desc, size_t size);

// Enters two materials in the table, in place of any entry that they had. Errors: a bad id other than none; a
// field out of range.
SpookStatus spook_material_pair_set(struct SpookWorld *world, const struct SpookMaterialPairDesc *desc);

// Copies the entry of two materials, given in either order, into `desc`, of `size` bytes. Errors: a bad id
// other than none; `SPOOK_NOT_FOUND` if they have no entry.
SpookStatus spook_material_pair_get(const struct SpookWorld *world,
                                    struct SpookMaterial first_material,
                                    struct SpookMaterial second_material,
                                    struct SpookMaterialPairDesc *desc,
                                    size_t size);

// Takes two materials' entry out of the table, so that the rule in `SpookMaterialDesc` holds for them again.
// Errors: as for `spook_material_pair_get`.
SpookStatus spook_material_pair_remove(struct SpookWorld *world,
                                       struct SpookMaterial first_material,
                                       struct SpookMaterial second_material);

// Copies the whole table into an array. Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_material_pair_list(const struct SpookWorld *world,
                                     struct SpookMaterialPairDesc *pairs,
                                     size_t element_size,
                                     size_t capacity,
                                     size_t *count);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_body_desc_init(struct SpookBodyDesc *desc, size_t size);

// Makes a body, which collides with nothing until it has a collider. Errors: a field out of range;
// `SPOOK_OUT_OF_RESOURCES` if the world has no ids left.
SpookStatus spook_body_create(struct SpookWorld *world,
                              const struct SpookBodyDesc *desc,
                              struct SpookBody *body);

// Copies the body's parameters, with its pose and velocities now, into `desc`, of `size` bytes. Mass and
// inertia are as they were given: see `spook_body_get_mass_properties`. Errors: a bad id.
SpookStatus spook_body_get(const struct SpookWorld *world,
                           struct SpookBody body,
                           struct SpookBodyDesc *desc,
                           size_t size);

// Changes all of the body's parameters, its pose and velocities too. It keeps its id, colliders and joints.
// Setting what `spook_body_get` gave changes nothing. Errors: a bad id; a field out of range.
SpookStatus spook_body_set(struct SpookWorld *world, struct SpookBody body, const struct SpookBodyDesc *desc);

// Destroys the body, its colliders and its joints. Errors: a bad id.
SpookStatus spook_body_destroy(struct SpookWorld *world, struct SpookBody body);

// Whether the id names a body of this world. One that is none, stale or foreign does not. Errors: only the common
// ones.
SpookStatus spook_body_exists(const struct SpookWorld *world,
                              struct SpookBody body,
                              SpookBool *exists);

// Lists the world's bodies, in order of creation until one is destroyed. Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_body_list(const struct SpookWorld *world,
                            struct SpookBody *bodies,
                            size_t capacity,
                            size_t *count);

// Finds the body of that name. Errors: `SPOOK_NOT_FOUND`.
SpookStatus spook_body_find(const struct SpookWorld *world, const char *name, struct SpookBody *body);

// Copies out the body's name, which is "" by default. Errors: a bad id; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_body_get_name(const struct SpookWorld *world,
                                struct SpookBody body,
                                char *name,
                                size_t capacity,
                                size_t *count);

// Names the body, or with "" takes its name away. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if the name is
// not UTF-8, is over 1024 bytes, or another body has it.
SpookStatus spook_body_set_name(struct SpookWorld *world, struct SpookBody body, const char *name);

// The pose of the body frame in the world now, in m. Errors: a bad id.
SpookStatus spook_body_get_pose(const struct SpookWorld *world,
                                struct SpookBody body,
                                struct SpookPose *pose);

// Puts the body frame at `pose` at once, without sweeping it there. The velocities stay. Errors: a bad id; a
// pose out of range.
SpookStatus spook_body_set_pose(struct SpookWorld *world,
                                struct SpookBody body,
                                const struct SpookPose *pose);

// The velocity of the centre of mass in m/s, and the angular velocity in rad/s, in world axes: the means
// over the latest step, unless they were changed since. Errors: a bad id.
SpookStatus spook_body_get_velocity(const struct SpookWorld *world,
                                    struct SpookBody body,
                                    struct SpookVec3 *velocity,
                                    struct SpookVec3 *angular_velocity);

// Sets the velocity of the centre of mass in m/s, and the angular velocity in rad/s, in world axes. A
// kinematic body keeps them until they are changed, and a static one stays at rest. Errors: a bad id; a
// value out of range.
SpookStatus spook_body_set_velocity(struct SpookWorld *world,
                                    struct SpookBody body,
                                    const struct SpookVec3 *velocity,
                                    const struct SpookVec3 *angular_velocity);

// Has a kinematic body reach `target`, in m, by the end of the next step, pushing what is in its way.
// Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if the body is not kinematic; a pose out of range.
SpookStatus spook_body_set_target(struct SpookWorld *world,
                                  struct SpookBody body,
                                  const struct SpookPose *target);

// Copies the mass, centre of mass and inertia that the body has now into `properties`, of `size` bytes.
// Errors: a bad id.
SpookStatus spook_body_get_mass_properties(const struct SpookWorld *world,
                                           struct SpookBody body,
                                           struct SpookMassProperties *properties,
                                           size_t size);

// Lists the body's colliders. Errors: a bad id; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_body_list_colliders(const struct SpookWorld *world,
                                      struct SpookBody body,
                                      struct SpookCollider *colliders,
                                      size_t capacity,
                                      size_t *count);

// Lists the body's joints. Errors: a bad id; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_body_list_joints(const struct SpookWorld *world,
                                   struct SpookBody body,
                                   struct SpookJoint *joints,
                                   size_t capacity,
                                   size_t *count);

// Changes the body's velocities at once by `impulse`, in N s, world axes. It acts at `point`, in m in the
// world, or with NULL at the centre of mass. Only a dynamic body feels it. Errors: a bad id; a value out of
// range.
SpookStatus spook_body_apply_impulse(struct SpookWorld *world,
                                     struct SpookBody body,
                                     const struct SpookVec3 *impulse,
                                     const struct SpookVec3 *point);

// Changes the body's angular velocity at once by `angular_impulse`, in N m s, world axes. Only a dynamic
// body feels it. Errors: a bad id; a value out of range.
SpookStatus spook_body_apply_angular_impulse(struct SpookWorld *world,
                                             struct SpookBody body,
                                             const struct SpookVec3 *angular_impulse);

// Adds `force`, in N, world axes, for the next step only. It acts at `point`, in m in the world, or with
// NULL at the centre of mass. Only a dynamic body feels it. Errors: a bad id; a value out of range.
SpookStatus spook_body_add_force(struct SpookWorld *world,
                                 struct SpookBody body,
                                 const struct SpookVec3 *force,
                                 const struct SpookVec3 *point);

// Adds `torque`, in N m, world axes, for the next step only. Only a dynamic body feels it. Errors: a bad id;
// a value out of range.
SpookStatus spook_body_add_torque(struct SpookWorld *world,
                                  struct SpookBody body,
                                  const struct SpookVec3 *torque);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_held_force_desc_init(struct SpookHeldForceDesc *desc, size_t size);

// Copies the force held on the body, by default none, into `desc`, of `size` bytes. Errors: a bad id.
SpookStatus spook_body_get_held_force(const struct SpookWorld *world,
                                      struct SpookBody body,
                                      struct SpookHeldForceDesc *desc,
                                      size_t size);

// Replaces the force that is held on the body in every step. The defaults take it away. Only a dynamic body
// feels it. Errors: a bad id; a value out of range.
SpookStatus spook_body_set_held_force(struct SpookWorld *world,
                                      struct SpookBody body,
                                      const struct SpookHeldForceDesc *desc);

// Fills `view`, of `size` bytes, with the defaults: no channels, and the world's own coordinates. Errors:
// only the common ones.
SpookStatus spook_state_view_init(struct SpookStateView *view, size_t size);

// Writes the state of `bodies[i]` to row i of each channel of `view`: the pose now, and the velocities as
// from `spook_body_get_velocity`. With a `count` of 0, `bodies` may be NULL. Errors: a bad id; a field of
// `view` out of range.
SpookStatus spook_bodies_read(const struct SpookWorld *world,
                              const struct SpookBody *bodies,
                              size_t count,
                              const struct SpookStateView *view);

// Sets the state of `bodies[i]` from row i of each channel of `view`, as `spook_body_set_pose` and
// `spook_body_set_velocity` do. What has no channel stays as it is. With a `count` of 0, `bodies` may be
// NULL. Errors: a bad id; a field of `view` or a number out of range; `SPOOK_OUT_OF_RESOURCES`.
SpookStatus spook_bodies_write(struct SpookWorld *world,
                               const struct SpookBody *bodies,
                               size_t count,
                               const struct SpookStateView *view);

// Gives kinematic `bodies[i]` the target in row i of `view`, as `spook_body_set_target` does. Errors: as for
// `spook_bodies_write`; `SPOOK_INVALID_ARGUMENT` if a body is not kinematic, or `view` has a velocity.
SpookStatus spook_bodies_set_targets(struct SpookWorld *world,
                                     const struct SpookBody *bodies,
                                     size_t count,
                                     const struct SpookStateView *view);

// Wakes the body and all that sleeps with it. Every change that could move a body does so by itself. Errors: a
// bad id.
SpookStatus spook_body_wake(struct SpookWorld *world,
                            struct SpookBody body);

// Stores 1 if the body is asleep, otherwise 0. Only dynamic bodies sleep. Errors: a bad id.
SpookStatus spook_body_is_asleep(const struct SpookWorld *world, struct SpookBody body, SpookBool *asleep);

// Wakes `count` bodies. Errors: a bad id; `SPOOK_OUT_OF_RESOURCES`.
SpookStatus spook_bodies_wake(struct SpookWorld *world, const struct SpookBody *bodies, size_t count);

// Writes 1 to `asleep[i]` if `bodies[i]` is asleep, otherwise 0, for `count` of them. Errors: a bad id;
// `SPOOK_OUT_OF_RESOURCES`.
SpookStatus spook_bodies_are_asleep(const struct SpookWorld *world,
                                    const struct SpookBody *bodies,
                                    size_t count,
                                    SpookBool *asleep);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_shape_desc_init(struct SpookShapeDesc *desc, size_t size);

// Makes a shape of any kind but a mesh or a height field, and gives a reference to it. `points` are those of a
// convex shape, in m in the shape's frame; for the other kinds pass NULL and 0. Errors: a field or point out of
// range; `SPOOK_INVALID_ARGUMENT` if the points enclose no volume.
SpookStatus spook_shape_create(const struct SpookShapeDesc *desc,
                               const struct SpookVec3 *points,
                               size_t point_count,
                               struct SpookShape **shape);

// Gives up one reference. Colliders that use the shape keep it. NULL is accepted. It cannot fail.
void spook_shape_destroy(struct SpookShape *shape);

// Copies the shape's kind and sizes into `desc`, of `size` bytes. Errors: only the common ones.
SpookStatus spook_shape_get(const struct SpookShape *shape, struct SpookShapeDesc *desc, size_t size);

// Copies out the points of a convex shape or the vertices of a mesh, as they were given. The other kinds have
// none. Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_shape_get_points(const struct SpookShape *shape,
                                   struct SpookVec3 *points,
                                   size_t capacity,
                                   size_t *count);

// Copies the shape into `data` as an array of bytes. Asking for the count costs as much as saving. Errors:
// `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_shape_save(const struct SpookShape *shape, void *data, size_t capacity, size_t *count);

// Makes a shape from the `length` bytes that `spook_shape_save` gave, and gives a reference to it. Errors:
// `SPOOK_INVALID_ARGUMENT` if they are cut short or damaged; `SPOOK_UNSUPPORTED` if they are of a later format.
SpookStatus spook_shape_load(const void *data,
                             size_t length,
                             struct SpookShape **shape);

// Makes a mesh, and gives a reference to it. `vertices` are in m in the shape's frame. `indices` has three for
// each triangle, in either winding. `slots` has a material slot or `SPOOK_HOLE` for each triangle, or is NULL with
// a count of 0 for slot 0 throughout. The mesh need not be closed. Repeated vertices and triangles without area
// are cleaned, and every triangle keeps your index. Errors: a count, a vertex or an index out of range.
SpookStatus spook_shape_create_mesh(const struct SpookVec3 *vertices,
                                    size_t vertex_count,
                                    const uint32_t *indices,
                                    size_t index_count,
                                    const uint8_t *slots,
                                    size_t slot_count,
                                    struct SpookShape **shape);

// Copies out a mesh's indices, as they were given. The other kinds have none. Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_shape_get_indices(const struct SpookShape *shape,
                                    uint32_t *indices,
                                    size_t capacity,
                                    size_t *count);

// Likewise for the slots of its triangles. Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_shape_get_triangle_slots(const struct SpookShape *shape,
                                           uint8_t *slots,
                                           size_t capacity,
                                           size_t *count);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_height_field_desc_init(struct SpookHeightFieldDesc *desc, size_t size);

// Makes a height field, and gives a reference to it. `heights` has `columns` times `rows` values, in m. `slots`
// has a material slot or `SPOOK_HOLE` for each cell, or is NULL with a count of 0 for slot 0 throughout. Errors:
// a field, a count or a height out of range.
SpookStatus spook_shape_create_height_field(const struct SpookHeightFieldDesc *desc,
                                            const double *heights,
                                            size_t height_count,
                                            const uint8_t *slots,
                                            size_t slot_count,
                                            struct SpookShape **shape);

// Copies a height field's grid into `desc`, of `size` bytes. Errors: `SPOOK_INVALID_ARGUMENT` if the shape is of
// another kind.
SpookStatus spook_shape_get_height_field(const struct SpookShape *shape,
                                         struct SpookHeightFieldDesc *desc,
                                         size_t size);

// Copies out the heights in `region`, row by row. For a collider's edited ones, ask the shape that
// `spook_collider_get_shape` gives after the edit. Errors: `SPOOK_INVALID_ARGUMENT` if the shape is no height
// field or the region reaches outside it; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_shape_get_heights(const struct SpookShape *shape,
                                    const struct SpookRegion *region,
                                    double *heights,
                                    size_t capacity,
                                    size_t *count);

// Likewise for the slots of the cells in `region`. Errors: as for `spook_shape_get_heights`.
SpookStatus spook_shape_get_cell_slots(const struct SpookShape *shape,
                                       const struct SpookRegion *region,
                                       uint8_t *slots,
                                       size_t capacity,
                                       size_t *count);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_decomposition_desc_init(struct SpookDecompositionDesc *desc, size_t size);

// Cuts a mesh into convex parts, in its own frame, and gives a reference to each. It is slow, and so is asking
// only for the count: a capacity of `max_parts` is always enough. `desc` may be NULL for the defaults. `*error`
// gets how far the parts are from the mesh at worst, in m. Errors: a field out of range;
// `SPOOK_INVALID_ARGUMENT` if the shape is no mesh; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_shape_decompose(const struct SpookShape *shape,
                                  const struct SpookDecompositionDesc *desc,
                                  struct SpookShape **parts,
                                  size_t capacity,
                                  size_t *count,
                                  double *error);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_tessellation_desc_init(struct SpookTessellationDesc *desc, size_t size);

// Turns a shape of any kind into solid triangles. Holes, and what a mesh was cleaned of, are left out. `desc` may
// be NULL for the defaults. A collider's triangles are those of `spook_collider_get_shape` at its `scale`. Keep that
// reference: its geometry has not changed for as long as it gives the same pointer. Errors: a field out of range;
// `SPOOK_OUT_OF_RESOURCES` if the triangles are too many for memory.
SpookStatus spook_tessellation_create(const struct SpookShape *shape,
                                      const struct SpookTessellationDesc *desc,
                                      struct SpookTessellation **tessellation);

// Frees a tessellation. NULL is accepted. It cannot fail.
void spook_tessellation_destroy(struct SpookTessellation *tessellation);

// Copies its vertices into an array. A height field's go row by row, and include those that only holes have.
// Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_tessellation_get_vertices(const struct SpookTessellation *tessellation,
                                            struct SpookVertex *vertices,
                                            size_t element_size,
                                            size_t capacity,
                                            size_t *count);

// Copies its triangles into an array, in the order of their `index`. Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_tessellation_get_triangles(const struct SpookTessellation *tessellation,
                                             struct SpookTriangle *triangles,
                                             size_t element_size,
                                             size_t capacity,
                                             size_t *count);

// Lists rectangles, which may overlap, that hold every cell whose triangles, normals or slot differ between two
// height fields. Where one was edited into the other, it visits only the tiles that the edits wrote. Errors:
// `SPOOK_INVALID_ARGUMENT` if they are not both height fields on the same grid; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_shape_list_changed_cells(const struct SpookShape *shape,
                                           const struct SpookShape *other,
                                           struct SpookRegion *regions,
                                           size_t capacity,
                                           size_t *count);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_collider_desc_init(struct SpookColliderDesc *desc, size_t size);

// Fixes `shape` to a body, which changes any mass that the body takes from its colliders. The collider holds
// its own reference to the shape. Errors: a bad id in `desc`; a field out of range; `SPOOK_OUT_OF_RESOURCES`
// if the world has no ids left.
SpookStatus spook_collider_create(struct SpookWorld *world,
                                  const struct SpookColliderDesc *desc,
                                  const struct SpookShape *shape,
                                  struct SpookCollider *collider);

// Copies the collider's parameters into `desc`, of `size` bytes. Errors: a bad id.
SpookStatus spook_collider_get(const struct SpookWorld *world,
                               struct SpookCollider collider,
                               struct SpookColliderDesc *desc,
                               size_t size);

// Changes the collider's parameters. It keeps its shape, its slots' materials, its tyre and its pairs that are
// switched off. Errors: a bad id; a field out of range; `SPOOK_INVALID_ARGUMENT` if `body` differs.
SpookStatus spook_collider_set(struct SpookWorld *world,
                               struct SpookCollider collider,
                               const struct SpookColliderDesc *desc);

// Destroys the collider, which changes any mass that its body takes from its colliders. Errors: a bad id.
SpookStatus spook_collider_destroy(struct SpookWorld *world, struct SpookCollider collider);

// Whether the id names a collider of this world. One that is none, stale or foreign does not. Errors: only the
// common ones.
SpookStatus spook_collider_exists(const struct SpookWorld *world,
                                  struct SpookCollider collider,
                                  SpookBool *exists);

// Lists the world's colliders, in order of creation until one is destroyed. Errors:
// `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_collider_list(const struct SpookWorld *world,
                                struct SpookCollider *colliders,
                                size_t capacity,
                                size_t *count);

// Finds the collider of that name. Errors: `SPOOK_NOT_FOUND`.
SpookStatus spook_collider_find(const struct SpookWorld *world,
                                const char *name,
                                struct SpookCollider *collider);

// Copies out the collider's name, which is "" by default. Errors: a bad id; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_collider_get_name(const struct SpookWorld *world,
                                    struct SpookCollider collider,
                                    char *name,
                                    size_t capacity,
                                    size_t *count);

// Names the collider, or with "" takes its name away. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if the name
// is not UTF-8, is over 1024 bytes, or another collider has it.
SpookStatus spook_collider_set_name(struct SpookWorld *world,
                                    struct SpookCollider collider,
                                    const char *name);

// Gives a new reference to the collider's shape, which you must pass to `spook_shape_destroy`. Colliders
// that share a shape give the same pointer, until one's height field is edited. Errors: a bad id.
SpookStatus spook_collider_get_shape(const struct SpookWorld *world,
                                     struct SpookCollider collider,
                                     struct SpookShape **shape);

// Gives the collider another shape, which changes any mass that its body takes from its colliders. Errors: a
// bad id; `SPOOK_INVALID_ARGUMENT` if the collider's scale would make it too large or too small.
SpookStatus spook_collider_set_shape(struct SpookWorld *world,
                                     struct SpookCollider collider,
                                     const struct SpookShape *shape);

// Gives the triangles and cells that have slot i the material `materials[i]`, in this collider alone. Slots from
// `count` on, and those given none, have the collider's own material. Errors: a bad id, other than none for a
// material; `SPOOK_INVALID_ARGUMENT` if `count` is over 255.
SpookStatus spook_collider_set_slot_materials(struct SpookWorld *world,
                                              struct SpookCollider collider,
                                              const struct SpookMaterial *materials,
                                              size_t count);

// Copies out the materials that the collider's slots were given. Errors: a bad id; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_collider_get_slot_materials(const struct SpookWorld *world,
                                              struct SpookCollider collider,
                                              struct SpookMaterial *materials,
                                              size_t capacity,
                                              size_t *count);

// Changes a rectangle of the collider's height field, and wakes what lies there. `heights` has a value for each
// place in `region`, row by row, in m before the collider's scale. Whatever else shares the shape keeps it as it
// was. Errors: a bad id; a height out of range; `SPOOK_INVALID_ARGUMENT` if the shape is no height field, the
// region reaches outside it, or `count` is not the region's.
SpookStatus spook_collider_set_heights(struct SpookWorld *world,
                                       struct SpookCollider collider,
                                       const struct SpookRegion *region,
                                       const double *heights,
                                       size_t count);

// Likewise for a rectangle of cells, each of which gets a material slot or `SPOOK_HOLE`. Errors: as for
// `spook_collider_set_heights`.
SpookStatus spook_collider_set_cell_slots(struct SpookWorld *world,
                                          struct SpookCollider collider,
                                          const struct SpookRegion *region,
                                          const uint8_t *slots,
                                          size_t count);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_copy_desc_init(struct SpookCopyDesc *desc, size_t size);

// Makes a body for each of `copies`, and writes its id to `bodies[i]`: all of them, or none. Each has the parameters and
// the colliders of `pattern`, whose shapes it shares, but no names, joints, held force, tyres or slot materials. Errors: a
// bad id; a field out of range; `SPOOK_OUT_OF_RESOURCES`.
SpookStatus spook_bodies_create(struct SpookWorld *world,
                                struct SpookBody pattern,
                                const struct SpookCopyDesc *copies,
                                size_t element_size,
                                size_t count,
                                struct SpookBody *bodies);

// Destroys `count` bodies as `spook_body_destroy` does: all of them, or none. Errors: a bad id;
// `SPOOK_INVALID_ARGUMENT` if one is there twice.
SpookStatus spook_bodies_destroy(struct SpookWorld *world, const struct SpookBody *bodies, size_t count);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_fill_desc_init(struct SpookFillDesc *desc, size_t size);

// Fills the convex shape `region` with copies of a body, from its lowest side up, and gives their number.
// Each has its middle in the region, is turned at random, and touches nothing that it could collide with.
// `spook_world_get_changes` then lists them. Errors: a bad id; a field out of range; `SPOOK_INVALID_ARGUMENT` if the
// region is not convex, or fewer than `desc.count` or none fit; `SPOOK_OUT_OF_RESOURCES`.
SpookStatus spook_bodies_fill(struct SpookWorld *world,
                              const struct SpookFillDesc *desc,
                              const struct SpookShape *region,
                              uint64_t *made);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_inlet_desc_init(struct SpookInletDesc *desc, size_t size);

// Makes a sensor an inlet, for as long as it is a convex sensor. Inlets act at the start of each step, after outlets, and
// `spook_world_get_changes` then lists the bodies that they made. Errors: a bad id; a field out of range;
// `SPOOK_INVALID_ARGUMENT` if the collider is no convex sensor, or there is a rate but no pattern with a solid shape.
SpookStatus spook_collider_set_inlet(struct SpookWorld *world,
                                     struct SpookCollider sensor,
                                     const struct SpookInletDesc *desc);

// Copies the sensor's inlet into `desc`, of `size` bytes. One that is no inlet gives the defaults, with `enabled` at 0.
// Errors: a bad id.
SpookStatus spook_collider_get_inlet(const struct SpookWorld *world,
                                     struct SpookCollider sensor,
                                     struct SpookInletDesc *desc,
                                     size_t size);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_outlet_desc_init(struct SpookOutletDesc *desc, size_t size);

// Makes a sensor an outlet, for as long as it is a sensor. Outlets act at the start of each step, and
// `spook_world_get_changes` then lists the bodies that they destroyed. Errors: a bad id; a field out of range;
// `SPOOK_INVALID_ARGUMENT` if the collider is no sensor.
SpookStatus spook_collider_set_outlet(struct SpookWorld *world,
                                      struct SpookCollider sensor,
                                      const struct SpookOutletDesc *desc);

// Copies the sensor's outlet into `desc`, of `size` bytes. One that is no outlet gives the defaults, with `enabled` at 0.
// Errors: a bad id.
SpookStatus spook_collider_get_outlet(const struct SpookWorld *world,
                                      struct SpookCollider sensor,
                                      struct SpookOutletDesc *desc,
                                      size_t size);

// Copies what has passed through an inlet or an outlet into `state`, of `size` bytes. Any other collider gives zeros.
// Errors: a bad id.
SpookStatus spook_collider_get_flow(const struct SpookWorld *world,
                                    struct SpookCollider sensor,
                                    struct SpookFlowState *state,
                                    size_t size);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_tire_desc_init(struct SpookTireDesc *desc, size_t size);

// Sets `count` tyres, each until it is set again. Their contacts keep their forces, so it may be called before
// every step. Errors: a bad id; a field out of range; `SPOOK_OUT_OF_RESOURCES`.
SpookStatus spook_tires_set(struct SpookWorld *world,
                            const struct SpookTireDesc *tires,
                            size_t element_size,
                            size_t count);

// Copies the collider's tyre into `desc`, of `size` bytes. One that is no tyre gives the defaults, with
// `enabled` at 0. Errors: a bad id.
SpookStatus spook_collider_get_tire(const struct SpookWorld *world,
                                    struct SpookCollider collider,
                                    struct SpookTireDesc *desc,
                                    size_t size);

// With `enabled` at 0, the two colliders of each of `count` pairs pass through each other, and a sensor overlooks
// the other. With 1, their groups and masks decide again. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if a pair
// has one collider twice, or `enabled` is neither 0 nor 1.
SpookStatus spook_collider_pairs_set_enabled(struct SpookWorld *world,
                                             const struct SpookColliderPair *pairs,
                                             size_t count,
                                             SpookBool enabled);

// Lists the pairs that are switched off, each once. Destroying a collider removes its pairs. Errors:
// `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_collider_pairs_list_disabled(const struct SpookWorld *world,
                                               struct SpookColliderPair *pairs,
                                               size_t capacity,
                                               size_t *count);

// Copies into an array the contact, impact and sensor events of the latest step, in an order that the same calls
// always repeat. The next step replaces them. Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_world_get_contact_events(const struct SpookWorld *world,
                                           struct SpookContactEvent *events,
                                           size_t element_size,
                                           size_t capacity,
                                           size_t *count);

// Copies into an array every point at which colliders touched in the latest step, sleeping ones included.
// Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_world_get_contacts(const struct SpookWorld *world,
                                     struct SpookContactState *contacts,
                                     size_t element_size,
                                     size_t capacity,
                                     size_t *count);

// Likewise for one body, which is the second side of each, so that `force` acts on it. Errors: a bad id;
// `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_body_get_contacts(const struct SpookWorld *world,
                                    struct SpookBody body,
                                    struct SpookContactState *contacts,
                                    size_t element_size,
                                    size_t capacity,
                                    size_t *count);

// Copies into `total`, of `size` bytes, the sum of the contacts that `other` made on `body` in the latest step,
// or if `other` is none that all bodies did. Errors: a bad id, other than none for `other`.
SpookStatus spook_body_get_contact_total(const struct SpookWorld *world,
                                         struct SpookBody body,
                                         struct SpookBody other,
                                         struct SpookContactTotal *total,
                                         size_t size);

// Lists the colliders that have entered a sensor and not left it. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if
// it is no sensor; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_collider_list_sensed(const struct SpookWorld *world,
                                       struct SpookCollider sensor,
                                       struct SpookCollider *colliders,
                                       size_t capacity,
                                       size_t *count);

// Fills `filter`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_query_filter_init(struct SpookQueryFilter *filter, size_t size);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_probe_desc_init(struct SpookProbeDesc *desc, size_t size);

// Copies the first thing that a ray meets into `hit`, of `size` bytes. A miss is no error. Like every query, it
// sees the world as it is now, any number of threads may ask at once, and `filter` may be NULL for the defaults.
// Errors: a field of `ray` or `filter` out of range; a bad id, other than none, in `filter`.
SpookStatus spook_query_ray(const struct SpookWorld *world,
                            const struct SpookRay *ray,
                            const struct SpookQueryFilter *filter,
                            struct SpookHit *hit,
                            size_t size);

// Writes the first thing that `rays[i]` meets to `hits[i]`, for `count` of them, as for a lidar. Errors: as for
// `spook_query_ray`.
SpookStatus spook_query_rays(const struct SpookWorld *world,
                             const struct SpookRay *rays,
                             size_t count,
                             const struct SpookQueryFilter *filter,
                             struct SpookHit *hits,
                             size_t element_size);

// Moves a convex shape from `probe` by `travel`, in m in world axes, without turning it, and copies the first
// thing that it meets into `hit`, of `size` bytes. Errors: a field of `probe` or `filter`, or `travel`, out of
// range; a bad id, other than none, in `filter`; `SPOOK_INVALID_ARGUMENT` if the shape is a plane, a mesh or a
// height field.
SpookStatus spook_query_cast(const struct SpookWorld *world,
                             const struct SpookShape *shape,
                             const struct SpookProbeDesc *probe,
                             const struct SpookVec3 *travel,
                             const struct SpookQueryFilter *filter,
                             struct SpookHit *hit,
                             size_t size);

// Lists the colliders that a convex shape at `probe` overlaps, in the order of `spook_collider_list`. Errors: as
// for `spook_query_cast`; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_query_overlaps(const struct SpookWorld *world,
                                 const struct SpookShape *shape,
                                 const struct SpookProbeDesc *probe,
                                 const struct SpookQueryFilter *filter,
                                 struct SpookCollider *colliders,
                                 size_t capacity,
                                 size_t *count);

// Copies the collider that is nearest to a convex shape at `probe` into `hit`, of `size` bytes. With NULL for
// `shape`, it measures from the probe's position. It looks no further than `reach`, in m: 0 or more, or infinity.
// Errors: as for `spook_query_cast`; a reach out of range.
SpookStatus spook_query_nearest(const struct SpookWorld *world,
                                const struct SpookShape *shape,
                                const struct SpookProbeDesc *probe,
                                double reach,
                                const struct SpookQueryFilter *filter,
                                struct SpookHit *hit,
                                size_t size);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_joint_desc_init(struct SpookJointDesc *desc, size_t size);

// Works out the two frames of `desc` from its bodies' poses now, so set the kind and the bodies first. Every
// coordinate but a distance then starts at zero. The frames' origins go to `anchor`, in m in the world. For
// a rod, a spring or a rope, `second_anchor` is the end on the second body; otherwise pass NULL. Axes are in
// world axes and of any length, and a NULL `axis` is the world's z.
//
// For a universal joint, `axis` is fixed in the first body and `second_axis` in the second. For a wheel,
// `axis` is that of the steering and the suspension, and `second_axis` is the axle. Both need the two within
// 1 degree of perpendicular. For the rest, `axis` is the frames' z, and `second_axis`, which may be NULL,
// leans their x its way.
//
// Errors: a bad id in `desc`; a value out of range; an axis that is zero, or missing, or at a wrong angle.
SpookStatus spook_joint_desc_place(const struct SpookWorld *world,
                                   struct SpookJointDesc *desc,
                                   const struct SpookVec3 *anchor,
                                   const struct SpookVec3 *second_anchor,
                                   const struct SpookVec3 *axis,
                                   const struct SpookVec3 *second_axis);

// Makes a joint, with no controllers. Errors: a bad id in `desc`; a field out of range;
// `SPOOK_INVALID_ARGUMENT` for a joint of a body to itself, or a coupling; `SPOOK_OUT_OF_RESOURCES` if the
// world has no ids left.
SpookStatus spook_joint_create(struct SpookWorld *world,
                               const struct SpookJointDesc *desc,
                               struct SpookJoint *joint);

// Copies the joint's parameters into `desc`, of `size` bytes. Errors: a bad id.
SpookStatus spook_joint_get(const struct SpookWorld *world,
                            struct SpookJoint joint,
                            struct SpookJointDesc *desc,
                            size_t size);

// Changes the joint's parameters. It keeps its id and its controllers. Errors: a bad id; a field out of
// range; `SPOOK_INVALID_ARGUMENT` if `kind`, `free_axes` or a body differs.
SpookStatus spook_joint_set(struct SpookWorld *world,
                            struct SpookJoint joint,
                            const struct SpookJointDesc *desc);

// Destroys the joint, the couplings that it is a term of, and their scheduled actions. Errors: a bad id.
SpookStatus spook_joint_destroy(struct SpookWorld *world, struct SpookJoint joint);

// Whether the id names a joint of this world. One that is none, stale or foreign does not. Errors: only the common
// ones.
SpookStatus spook_joint_exists(const struct SpookWorld *world,
                               struct SpookJoint joint,
                               SpookBool *exists);

// Lists the world's joints and couplings, in order of creation until one is destroyed. Errors:
// `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_joint_list(const struct SpookWorld *world,
                             struct SpookJoint *joints,
                             size_t capacity,
                             size_t *count);

// Finds the joint of that name. Errors: `SPOOK_NOT_FOUND`.
SpookStatus spook_joint_find(const struct SpookWorld *world, const char *name, struct SpookJoint *joint);

// Copies out the joint's name, which is "" by default. Errors: a bad id; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_joint_get_name(const struct SpookWorld *world,
                                 struct SpookJoint joint,
                                 char *name,
                                 size_t capacity,
                                 size_t *count);

// Names the joint, or with "" takes its name away. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if the name is
// not UTF-8, is over 1024 bytes, or another joint has it.
SpookStatus spook_joint_set_name(struct SpookWorld *world, struct SpookJoint joint, const char *name);

// Lists the joint's free axes, each a `SpookAxis`. Errors: a bad id; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_joint_list_free_axes(const struct SpookWorld *world,
                                       struct SpookJoint joint,
                                       SpookAxis *axes,
                                       size_t capacity,
                                       size_t *count);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_axis_desc_init(struct SpookAxisDesc *desc, size_t size);

// Copies the elasticity of a held or a free axis into `desc`, of `size` bytes. Errors: a bad id;
// `SPOOK_INVALID_ARGUMENT` if the joint has no such axis.
SpookStatus spook_joint_get_axis(const struct SpookWorld *world,
                                 struct SpookJoint joint,
                                 SpookAxis axis,
                                 struct SpookAxisDesc *desc,
                                 size_t size);

// Replaces the elasticity of a held or a free axis, from the next step on. Errors: as for
// `spook_joint_get_axis`; a field out of range.
SpookStatus spook_joint_set_axis(struct SpookWorld *world,
                                 struct SpookJoint joint,
                                 SpookAxis axis,
                                 const struct SpookAxisDesc *desc);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_motor_desc_init(struct SpookMotorDesc *desc, size_t size);

// Copies the motor of a free axis into `desc`, of `size` bytes. Errors: a bad id; a bad axis.
SpookStatus spook_joint_get_motor(const struct SpookWorld *world,
                                  struct SpookJoint joint,
                                  SpookAxis axis,
                                  struct SpookMotorDesc *desc,
                                  size_t size);

// Replaces the motor of a free axis, from the next step on. Errors: a bad id; a bad axis; a field out of
// range.
SpookStatus spook_joint_set_motor(struct SpookWorld *world,
                                  struct SpookJoint joint,
                                  SpookAxis axis,
                                  const struct SpookMotorDesc *desc);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_range_desc_init(struct SpookRangeDesc *desc, size_t size);

// Copies the range of a free axis into `desc`, of `size` bytes. Errors: a bad id; a bad axis.
SpookStatus spook_joint_get_range(const struct SpookWorld *world,
                                  struct SpookJoint joint,
                                  SpookAxis axis,
                                  struct SpookRangeDesc *desc,
                                  size_t size);

// Replaces the range of a free axis, from the next step on. Errors: a bad id; a bad axis; a field out of
// range.
SpookStatus spook_joint_set_range(struct SpookWorld *world,
                                  struct SpookJoint joint,
                                  SpookAxis axis,
                                  const struct SpookRangeDesc *desc);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_lock_desc_init(struct SpookLockDesc *desc, size_t size);

// Copies the lock of a free axis into `desc`, of `size` bytes. Errors: a bad id; a bad axis.
SpookStatus spook_joint_get_lock(const struct SpookWorld *world,
                                 struct SpookJoint joint,
                                 SpookAxis axis,
                                 struct SpookLockDesc *desc,
                                 size_t size);

// Replaces the lock of a free axis, from the next step on. Errors: a bad id; a bad axis; a field out of
// range.
SpookStatus spook_joint_set_lock(struct SpookWorld *world,
                                 struct SpookJoint joint,
                                 SpookAxis axis,
                                 const struct SpookLockDesc *desc);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_servo_desc_init(struct SpookServoDesc *desc, size_t size);

// Copies the servo of a free axis into `desc`, of `size` bytes. Errors: a bad id; a bad axis.
SpookStatus spook_joint_get_servo(const struct SpookWorld *world,
                                  struct SpookJoint joint,
                                  SpookAxis axis,
                                  struct SpookServoDesc *desc,
                                  size_t size);

// Replaces the servo of a free axis, from the next step on. Errors: a bad id; a bad axis; a field out of
// range.
SpookStatus spook_joint_set_servo(struct SpookWorld *world,
                                  struct SpookJoint joint,
                                  SpookAxis axis,
                                  const struct SpookServoDesc *desc);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_friction_desc_init(struct SpookFrictionDesc *desc, size_t size);

// Copies the friction of a free axis into `desc`, of `size` bytes. Errors: a bad id; a bad axis.
SpookStatus spook_joint_get_friction(const struct SpookWorld *world,
                                     struct SpookJoint joint,
                                     SpookAxis axis,
                                     struct SpookFrictionDesc *desc,
                                     size_t size);

// Replaces the friction of a free axis, from the next step on. Errors: a bad id; a bad axis; a field out of
// range.
SpookStatus spook_joint_set_friction(struct SpookWorld *world,
                                     struct SpookJoint joint,
                                     SpookAxis axis,
                                     const struct SpookFrictionDesc *desc);

// Makes a coupling, whose coordinate is the sum of `count` terms. It is a joint, so the `spook_joint_` calls
// name, change, read and destroy it, and put controllers on its `SPOOK_AXIS_MAIN`. It starts with a lock at
// its present coordinate, which makes it a gear: switch that off to drive it or to leave it free. Errors: a
// bad id, a bad axis or a field out of range in a term; `SPOOK_INVALID_ARGUMENT` if there are no terms;
// `SPOOK_OUT_OF_RESOURCES`.
SpookStatus spook_coupling_create(struct SpookWorld *world,
                                  const struct SpookCouplingTerm *terms,
                                  size_t element_size,
                                  size_t count,
                                  struct SpookJoint *coupling);

// Copies the coupling's terms into an array. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if the joint is not
// a coupling; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_coupling_get_terms(const struct SpookWorld *world,
                                     struct SpookJoint coupling,
                                     struct SpookCouplingTerm *terms,
                                     size_t element_size,
                                     size_t capacity,
                                     size_t *count);

// Changes the coupling's ratios, as a gearbox does. Its lock moves with the coordinate, so no position
// jumps. Errors: a bad id; a field out of range; `SPOOK_INVALID_ARGUMENT` if the joint is not a coupling, or
// the terms' joints and axes differ from before.
SpookStatus spook_coupling_set_terms(struct SpookWorld *world,
                                     struct SpookJoint coupling,
                                     const struct SpookCouplingTerm *terms,
                                     size_t element_size,
                                     size_t count);

// Changes only the motor's speed, in m/s or rad/s. Errors: a bad id; a bad axis; a speed out of range;
// `SPOOK_INVALID_ARGUMENT` if the axis was never given a motor.
SpookStatus spook_joint_set_motor_speed(struct SpookWorld *world,
                                        struct SpookJoint joint,
                                        SpookAxis axis,
                                        double speed);

// Changes only `SpookAxisDesc.effort`, in N or N m, which acts in every step until it is changed again.
// Errors: a bad id; a bad axis; an effort out of range.
SpookStatus spook_joint_set_effort(struct SpookWorld *world,
                                   struct SpookJoint joint,
                                   SpookAxis axis,
                                   double effort);

// Changes only the servo's `target` and `target_speed`. Pass a speed of 0 for a fixed position, or call it
// before each step to follow a trajectory. Errors: a bad id; a bad axis; a value out of range;
// `SPOOK_INVALID_ARGUMENT` if the axis was never given a servo.
SpookStatus spook_joint_set_servo_target(struct SpookWorld *world,
                                         struct SpookJoint joint,
                                         SpookAxis axis,
                                         double target,
                                         double target_speed);

// Switches the motor on with 1, or off with 0. Errors: a bad id; a bad axis; a value out of range;
// `SPOOK_INVALID_ARGUMENT` if the axis was never given a motor.
SpookStatus spook_joint_enable_motor(struct SpookWorld *world,
                                     struct SpookJoint joint,
                                     SpookAxis axis,
                                     SpookBool enabled);

// Switches the range on with 1, or off with 0. Errors: a bad id; a bad axis; a value out of range;
// `SPOOK_INVALID_ARGUMENT` if the axis was never given a range.
SpookStatus spook_joint_enable_range(struct SpookWorld *world,
                                     struct SpookJoint joint,
                                     SpookAxis axis,
                                     SpookBool enabled);

// Switches the lock on with 1, or off with 0. One that was off locks at the present coordinate. Errors: a
// bad id; a bad axis; a value out of range.
SpookStatus spook_joint_enable_lock(struct SpookWorld *world,
                                    struct SpookJoint joint,
                                    SpookAxis axis,
                                    SpookBool enabled);

// Switches the servo on with 1, or off with 0. Errors: a bad id; a bad axis; a value out of range;
// `SPOOK_INVALID_ARGUMENT` if the axis was never given a servo.
SpookStatus spook_joint_enable_servo(struct SpookWorld *world,
                                     struct SpookJoint joint,
                                     SpookAxis axis,
                                     SpookBool enabled);

// Switches the friction on with 1, or off with 0. Errors: a bad id; a bad axis; a value out of range;
// `SPOOK_INVALID_ARGUMENT` if the axis was never given friction.
SpookStatus spook_joint_enable_friction(struct SpookWorld *world,
                                        struct SpookJoint joint,
                                        SpookAxis axis,
                                        SpookBool enabled);

// Switches the joint on with 1, or off with 0, which releases a load. Its frames stay as they are. Errors: a
// bad id; a value out of range.
SpookStatus spook_joint_enable(struct SpookWorld *world, struct SpookJoint joint, SpookBool enabled);

// Switches the joint on where its bodies are now, as `SPOOK_ACTION_KIND_ATTACH` describes. Errors: a bad id.
SpookStatus spook_joint_attach(struct SpookWorld *world, struct SpookJoint joint);

// Moves `body` to `pose`, and with it its machine, as `SPOOK_ACTION_KIND_MOVE_MACHINE` describes. Errors: a
// bad id; a pose out of range.
SpookStatus spook_machine_move(struct SpookWorld *world, struct SpookBody body, const struct SpookPose *pose);

// Fills `action`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_action_init(struct SpookAction *action, size_t size);

// Carries out `count` actions now: all of them, in order, or none. Their times are not used. Errors: a bad
// id, a bad axis or a field out of range in an action, which is named as in actions[3].value;
// `SPOOK_OUT_OF_RESOURCES`.
SpookStatus spook_world_act(struct SpookWorld *world,
                            const struct SpookAction *actions,
                            size_t element_size,
                            size_t count);

// Adds an action for the world to carry out at its time. Errors: a bad id, a bad axis or a field out of
// range in `action`.
SpookStatus spook_schedule_add(struct SpookWorld *world, const struct SpookAction *action);

// Copies the actions that are still to come into an array, in the order in which they will act. Errors:
// `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_schedule_list(const struct SpookWorld *world,
                                struct SpookAction *actions,
                                size_t element_size,
                                size_t capacity,
                                size_t *count);

// Drops the actions that are still to come. Errors: only the common ones.
SpookStatus spook_schedule_clear(struct SpookWorld *world);

// Copies the joint's gap now, and its load over the latest step, into `state`, of `size` bytes. Errors: a
// bad id.
SpookStatus spook_joint_get_state(const struct SpookWorld *world,
                                  struct SpookJoint joint,
                                  struct SpookJointState *state,
                                  size_t size);

// Copies a free axis's coordinate now, and its speed and efforts over the latest step, into `state`, of
// `size` bytes. Errors: a bad id; a bad axis.
SpookStatus spook_joint_get_axis_state(const struct SpookWorld *world,
                                       struct SpookJoint joint,
                                       SpookAxis axis,
                                       struct SpookAxisState *state,
                                       size_t size);

// Copies what an inertial sensor at `point`, in m in the body frame, felt into `state`, of `size` bytes.
// Errors: a bad id; a point out of range.
SpookStatus spook_body_get_inertial_state(const struct SpookWorld *world,
                                          struct SpookBody body,
                                          const struct SpookVec3 *point,
                                          struct SpookInertialState *state,
                                          size_t size);

// Writes the state of `joints[i]` to `states[i]`, for `count` of them. Errors: a bad id;
// `SPOOK_OUT_OF_RESOURCES`.
SpookStatus spook_joints_read(const struct SpookWorld *world,
                              const struct SpookJoint *joints,
                              size_t count,
                              struct SpookJointState *states,
                              size_t element_size);

// Writes the state of `axes[i]` to `states[i]`, for `count` of them. Errors: a bad id; a bad axis;
// `SPOOK_OUT_OF_RESOURCES`.
SpookStatus spook_axes_read(const struct SpookWorld *world,
                            const struct SpookAxisRef *axes,
                            size_t count,
                            struct SpookAxisState *states,
                            size_t element_size);

// Writes what a sensor at `points[i]` felt to `states[i]`, for `count` of them. Errors: a bad id; a point
// out of range; `SPOOK_OUT_OF_RESOURCES`.
SpookStatus spook_body_points_read(const struct SpookWorld *world,
                                   const struct SpookBodyPoint *points,
                                   size_t count,
                                   struct SpookInertialState *states,
                                   size_t element_size);

// Copies into an array the joints that broke in the latest step. Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_world_get_break_events(const struct SpookWorld *world,
                                         struct SpookBreakEvent *events,
                                         size_t element_size,
                                         size_t capacity,
                                         size_t *count);

// Moves the machine of `body`, which is every dynamic body joined to it, onto its joints, locks and ranges,
// by as little as it can, and stops its bodies. The axes in `targets` get those coordinates, and their locks
// move with them. With a `hold` of 1, `body` keeps its pose. Contacts are not looked at. The number of
// joints in conflict, 0 on success, goes to `*conflict_count`, and as many of them as fit go to `conflicts`.
// If `conflict_count` is NULL, neither is written. Errors: `SPOOK_CONFLICT`, with the joints' names in the
// message; a bad id; a bad axis or a field out of range in a target.
SpookStatus spook_machine_assemble(struct SpookWorld *world,
                                   struct SpookBody body,
                                   SpookBool hold,
                                   const struct SpookAxisTarget *targets,
                                   size_t element_size,
                                   size_t target_count,
                                   struct SpookJoint *conflicts,
                                   size_t capacity,
                                   size_t *conflict_count);

// Brings the world to static equilibrium, so that an exercise does not open with a bounce. No time passes,
// no scheduled action runs, no joint breaks and no event is raised. Motors count as stopped and kinematic
// bodies as still meanwhile, and dynamic bodies end at rest. `tolerance`, from 1e-9 to 1, is the speed in
// m/s or rad/s that no body may pass for half a second: 1e-4 suits machines, and 1e-3 heaps. `max_steps` is
// 1 to 1,000,000. A world that does not come to rest is not an error, so look at `settling`, of `size`
// bytes. Errors: a value out of range.
SpookStatus spook_world_settle(struct SpookWorld *world,
                               double tolerance,
                               uint64_t max_steps,
                               struct SpookSettling *settling,
                               size_t size);

// Works out the world's violations, energy and momentum, and copies them into `measures`, of `size` bytes. It visits
// every body, joint and contact, on the caller's thread. Errors: only the common ones.
SpookStatus spook_world_get_measures(const struct SpookWorld *world,
                                     struct SpookMeasures *measures,
                                     size_t size);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_draw_desc_init(struct SpookDrawDesc *desc, size_t size);

// Copies into an array the lines that show the world now. Contacts are where the latest step began. `desc` may be
// NULL for the defaults. Counting costs about half as much as drawing, so keep the array from frame to frame, and
// grow it when it is too small. Errors: a field out of range; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_world_draw(const struct SpookWorld *world,
                             const struct SpookDrawDesc *desc,
                             struct SpookLine *lines,
                             size_t element_size,
                             size_t capacity,
                             size_t *count);

// Looks for what is wrong with the world as it is now: see `SpookFindingKind`. The world does not change. The check
// steps copies of it, once if it has no motor or servo and otherwise through up to a second, so it belongs after
// loading and not in the frame loop. Scheduled actions play no part. Errors: `SPOOK_OUT_OF_RESOURCES` if the copies'
// threads cannot start.
SpookStatus spook_world_check(const struct SpookWorld *world,
                              struct SpookCheck **check);

// Frees a check. NULL is accepted. It cannot fail.
void spook_check_destroy(struct SpookCheck *check);

// Copies the findings into an array, faults first. Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_check_get_findings(const struct SpookCheck *check,
                                     struct SpookFinding *findings,
                                     size_t element_size,
                                     size_t capacity,
                                     size_t *count);

// Copies out, as a name is, one line of English on the finding at `index`. It names the objects, and says what to
// do. Its wording may change between releases. Errors: an index out of range; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_check_get_message(const struct SpookCheck *check,
                                    size_t index,
                                    char *message,
                                    size_t capacity,
                                    size_t *count);

// Lists every joint and coupling that the finding at `index` concerns. Errors: an index out of range;
// `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_check_list_joints(const struct SpookCheck *check,
                                    size_t index,
                                    struct SpookJoint *joints,
                                    size_t capacity,
                                    size_t *count);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_scene_desc_init(struct SpookSceneDesc *desc, size_t size);

// Adds the objects of a scene to the world: all of them, or none. `text` is `length` bytes of JSON, as
// docs/scene-format.md describes, and needs no NUL. Its commands' times count from now. `prefix` goes before
// every name, so with one of its own, such as "left/", a scene can be loaded again. `file_name` is only for
// messages. Those two may be NULL, as may `desc`, for the defaults, and `info`, of `size` bytes.
// `spook_world_get_changes` then lists the objects that it made, with the bodies in the file's order and then
// those of its fills. Errors: `SPOOK_INVALID_ARGUMENT`, with the file, the line and a path such as joints[3].axis,
// if the scene is malformed, uses a name that the world has already, or cannot be filled, assembled or settled;
// `SPOOK_UNSUPPORTED` if it is of a later format.
SpookStatus spook_scene_load(struct SpookWorld *world,
                             const char *text,
                             size_t length,
                             const struct SpookSceneDesc *desc,
                             const char *prefix,
                             const char *file_name,
                             struct SpookSceneInfo *info,
                             size_t size);

// Copies into `text` a scene that makes this world's objects and settings again, as they are now, and its schedule
// counted from now. It has no ids, clock, contacts, warm starts or sleep, which a snapshot does. `duration` is how
// long it asks to be run, in s: 1e-6 to 1e9, or 0 not to say. Asking for the count costs as much as saving. Errors:
// `SPOOK_BUFFER_TOO_SMALL`; out of range, also if the world has left the range that inputs keep to.
SpookStatus spook_scene_save(const struct SpookWorld *world,
                             double duration,
                             char *text,
                             size_t capacity,
                             size_t *count);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_urdf_desc_init(struct SpookUrdfDesc *desc, size_t size);

// Turns the URDF or xacro file at `path` into a scene, as docs/urdf.md describes. It reads that file and those that
// it names, and runs no program. If `text` is not NULL, it is `length` bytes of URDF that stand for the file, which
// then need not exist. `desc` may be NULL for the defaults. Each of the `definitions` is "PACKAGE=FOLDER", which
// tells where a package is, or "ARGUMENT:=VALUE" for xacro. A mesh that is missing or bad is only a warning. Errors:
// `SPOOK_INVALID_ARGUMENT`, with the file, the line and the link or the joint, if the model is bad or cannot be read.
SpookStatus spook_urdf_import(const char *path,
                              const char *text,
                              size_t length,
                              const struct SpookUrdfDesc *desc,
                              const char *const *definitions,
                              size_t definition_count,
                              struct SpookImport **imported);

// Frees an import. NULL is accepted. It cannot fail.
void spook_import_destroy(struct SpookImport *imported);

// Copies out the scene's text, as a name is. It holds the meshes, so it needs no other file. Give it to
// `spook_scene_load` with a length of `*count` - 1. Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_import_get_scene(const struct SpookImport *imported,
                                   char *text,
                                   size_t capacity,
                                   size_t *count);

// Stores the number of warnings. Errors: only the common ones.
SpookStatus spook_import_get_warning_count(const struct SpookImport *imported, size_t *count);

// Copies out, as a name is, the warning at `index`: one line of English with the file, the line, what the model
// lacks and what was done about it. Its wording may change between releases. Errors: an index out of range;
// `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_import_get_warning(const struct SpookImport *imported,
                                     size_t index,
                                     char *message,
                                     size_t capacity,
                                     size_t *count);

// Copies the whole world, as it is now, into `data` as an array of bytes. With it go `host_length` bytes of the
// host's own, which may be none. Asking for the count costs as much as saving, so keep a buffer and grow it when
// it is too small. Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_snapshot_save(const struct SpookWorld *world,
                                const void *host_data,
                                size_t host_length,
                                void *data,
                                size_t capacity,
                                size_t *count);

// Copies the host's own bytes out of a snapshot of `length` bytes, as an array. Errors: as for
// `spook_snapshot_restore`; `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_snapshot_get_host_data(const void *data,
                                         size_t length,
                                         void *host_data,
                                         size_t capacity,
                                         size_t *count);

// Replaces all that is in the world with a snapshot of `length` bytes, from this world or another. It keeps only
// its execution settings. In the release that saved it, it then goes on bit for bit as the saved world did. Ids
// that were good at the save are good again, and any that this world gave out since stay bad.
// `spook_world_get_changes` says which those are. Errors: `SPOOK_INVALID_ARGUMENT` if the snapshot is cut short or
// damaged; `SPOOK_UNSUPPORTED` if it is of a later format.
SpookStatus spook_snapshot_restore(struct SpookWorld *world,
                                   const void *data,
                                   size_t length);

// Makes a world with the default execution settings, and restores a snapshot into it. The saved
// world's ids are good in it. Errors: as for `spook_snapshot_restore`.
SpookStatus spook_snapshot_create_world(const void *data, size_t length, struct SpookWorld **world);

// Keeps the whole world as it is now. It costs less than a step, however large the meshes and height fields are.
// Errors: only the common ones.
SpookStatus spook_rewind_point_create(const struct SpookWorld *world,
                                      struct SpookRewindPoint **point);

// As `spook_snapshot_restore`, from a point of this world or another. A point can be restored any number of times.
// Errors: only the common ones.
SpookStatus spook_rewind_point_restore(struct SpookWorld *world,
                                       const struct SpookRewindPoint *point);

// Frees a point. NULL is accepted. It cannot fail.
void spook_rewind_point_destroy(struct SpookRewindPoint *point);

// Copies into an array what the latest step, restore, `spook_scene_load`, `spook_bodies_fill`,
// `spook_recording_seek` or `spook_world_follow` did to the world's objects. A step changes them only through inlets
// and outlets. First come those that vanished, from joints to materials; then those that appeared or have another
// identity, from materials to joints; then the colliders whose shape or ground changed. Poses and parameters are not
// compared. Errors: `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_world_get_changes(const struct SpookWorld *world,
                                    struct SpookChange *changes,
                                    size_t element_size,
                                    size_t capacity,
                                    size_t *count);

// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
SpookStatus spook_recording_desc_init(struct SpookRecordingDesc *desc, size_t size);

// Starts a log with a snapshot of the world, to which every call that changes it then adds, restores included. Results
// do not depend on it. `desc` may be NULL for the defaults. Errors: a field out of range; `SPOOK_INVALID_ARGUMENT` if
// the world is being recorded, or its last recording has not been drained.
SpookStatus spook_world_start_recording(struct SpookWorld *world,
                                        const struct SpookRecordingDesc *desc);

// Adds `length` bytes of the host's own to the log, at this instant. Errors: `SPOOK_INVALID_ARGUMENT` if the world is
// not being recorded.
SpookStatus spook_world_add_note(struct SpookWorld *world,
                                 const void *data,
                                 size_t length);

// Moves the bytes that the log has gained into `data`, as an array. All that is drained, one part after another,
// is the recording. Asking for the count costs nothing, and takes nothing. Errors: `SPOOK_BUFFER_TOO_SMALL`;
// `SPOOK_INVALID_ARGUMENT` if the world has never been recorded; `SPOOK_OUT_OF_RESOURCES` once all has been
// drained of a recording that stopped at its `max_bytes`. It never gives `SPOOK_POISONED`, so the way to a panic
// can be kept.
SpookStatus spook_world_drain_recording(const struct SpookWorld *world,
                                        void *data,
                                        size_t capacity,
                                        size_t *count);

// Adds nothing more to the log. What it holds can still be drained. Errors: `SPOOK_INVALID_ARGUMENT` if the world has
// never been recorded.
SpookStatus spook_world_stop_recording(struct SpookWorld *world);

// Copies and indexes a recording of `length` bytes. One that is cut short or damaged opens as far as it is whole, and
// its `SpookRecordingInfo` says so. Errors: `SPOOK_INVALID_ARGUMENT` if not even its first snapshot is whole;
// `SPOOK_UNSUPPORTED` if it is of a later format; `SPOOK_OUT_OF_RESOURCES`.
SpookStatus spook_recording_open(const void *data,
                                 size_t length,
                                 struct SpookRecording **recording);

// Frees a recording. NULL is accepted. It cannot fail.
void spook_recording_destroy(struct SpookRecording *recording);

// Copies what a recording holds into `info`, of `size` bytes. Errors: only the common ones.
SpookStatus spook_recording_get_info(const struct SpookRecording *recording,
                                     struct SpookRecordingInfo *info,
                                     size_t size);

// Copies what is known of a tick into `info`, of `size` bytes. Errors: a tick out of range.
SpookStatus spook_recording_get_tick(const struct SpookRecording *recording,
                                     uint64_t tick,
                                     struct SpookTickInfo *info,
                                     size_t size);

// The tick whose `SpookTickInfo.elapsed` is nearest to `elapsed`, in s. Errors: a time out of range.
SpookStatus spook_recording_find_tick(const struct SpookRecording *recording, double elapsed, uint64_t *tick);

// Copies a tick's note at `index` into `data`, as an array of bytes. Errors: a tick or an index out of range;
// `SPOOK_BUFFER_TOO_SMALL`.
SpookStatus spook_recording_get_note(const struct SpookRecording *recording,
                                     uint64_t tick,
                                     uint64_t index,
                                     void *data,
                                     size_t capacity,
                                     size_t *count);

// Makes any world what the recorded one was at `tick`, or at `SPOOK_END_OF_RECORDING`, with the same ids. It keeps
// only its execution settings. A world that is at an earlier tick, and has not been changed since, goes on from
// there unless a snapshot is nearer; so play by seeking each tick in turn. `*first_difference` is the first tick
// on the way whose state hash was not the recorded one, or 0. It may be NULL. Errors: a tick out of range;
// `SPOOK_INVALID_ARGUMENT` for `SPOOK_PLAYBACK_SHOW` if the recording has no poses or the world is being recorded,
// and if an entry makes no sense although its checksum is right. After that last, the world is at the entry
// before.
SpookStatus spook_recording_seek(struct SpookWorld *world,
                                 const struct SpookRecording *recording,
                                 uint64_t tick,
                                 SpookPlayback playback,
                                 uint64_t *first_difference);

// Takes a world through `length` bytes of another's drained log, as far as its next step or note. Call it again
// with the bytes that it did not use, until `progress`, of `size` bytes, says `SPOOK_REACHED_END`. Any world can
// start at the recording's first byte. To join later, restore a snapshot that was saved during the recording, and
// start with the part that was drained next, or any earlier one. The world must not be changed in any other way,
// but for its execution settings. Errors: `SPOOK_INVALID_ARGUMENT` if the bytes are damaged, start too late or are
// of another recording, if the world is in none, and as for `spook_recording_seek`; `SPOOK_UNSUPPORTED` if they
// are of a later format.
SpookStatus spook_world_follow(struct SpookWorld *world,
                               const void *data,
                               size_t length,
                               SpookPlayback playback,
                               struct SpookProgress *progress,
                               size_t size);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SPOOK_SPOOK_H */
