# Generated from spook.h by `python3 bindings/generate`. Do not edit it.

"""
The release of this header, numbered as by `spook_version`.
"""
const SPOOK_VERSION = 1000000

"""
In place of a tick: the end of a recording, with the calls that came after its last step.
"""
const SPOOK_END_OF_RECORDING = 18446744073709551615

"""
Leaves a value to Spook, where its field allows that. As a damping time it is two time steps, which damps a stiff
constraint critically at any step.
"""
const SPOOK_AUTOMATIC = -1.0

"""
As the material slot of a triangle or a cell: it is not there.
"""
const SPOOK_HOLE = 255

"""
As the index of a triangle: the shape has none.
"""
const SPOOK_NO_TRIANGLE = 4294967295

"""
What a call returns. 0 is the only success. Treat a value that you do not know as a failure.

- `OK`: The call did what was asked.
- `INVALID_ARGUMENT`: A pointer is NULL, a value is out of range, or a scene, a saved shape or a snapshot is malformed.
- `STALE_ID`: The id is of an object that was destroyed, or that a restore took away.
- `WRONG_WORLD`: The id is of an object in another world.
- `NOT_FOUND`: Nothing has that name, or the table has no such pair.
- `UNSUPPORTED`: The input is from a later release, or asks for what this build leaves out.
- `BUFFER_TOO_SMALL`: The array is too short. The count that is needed has been stored.
- `BUSY`: Another thread is in a call on this world, and one of the two calls changes it.
- `OUT_OF_RESOURCES`: Memory, threads or ids ran out.
- `PANIC`: Spook met a bug of its own. If the call was changing a world, that world is now poisoned.
- `POISONED`: An earlier call panicked. The world can only be destroyed, or asked for its statistics and warnings.
- `CONFLICT`: A machine cannot be assembled, since its joints contradict each other or the targets.
- `NO_DEVICE`: There is no GPU that can run the solver.
- `DEVICE_LOST`: The GPU stopped answering, as when its driver is reset.
"""
module Status
@enum T::Int32 begin
    OK = 0
    INVALID_ARGUMENT = 1
    STALE_ID = 2
    WRONG_WORLD = 3
    NOT_FOUND = 4
    UNSUPPORTED = 5
    BUFFER_TOO_SMALL = 6
    BUSY = 7
    OUT_OF_RESOURCES = 8
    PANIC = 9
    POISONED = 10
    CONFLICT = 11
    NO_DEVICE = 12
    DEVICE_LOST = 13
end
end

"""
Which machine code solves loose contacts. Every choice gives the same bits.

- `AUTOMATIC`: The widest vector instructions that this processor has.
- `SCALAR`: Portable code that handles one lane at a time.
"""
module Kernels
@enum T::UInt32 begin
    AUTOMATIC = 0
    SCALAR = 1
end
end

"""
How the system ranks a world's worker threads against others.

- `INHERITED`: As the thread that starts them, which is how to give them a real-time priority.
- `LOW`: Below normal on Windows, and a niceness of 5 on Linux.
- `NORMAL`: Normal on Windows, and a niceness of 0 on Linux.
- `HIGH`: Above normal on Windows, and a niceness of -5 on Linux, which needs `CAP_SYS_NICE` or `RLIMIT_NICE`.
"""
module Priority
@enum T::UInt32 begin
    INHERITED = 0
    LOW = 1
    NORMAL = 2
    HIGH = 3
end
end

"""
What runs `SPOOK_METHOD_CCP_JACOBI`. All other methods, and the rest of a step, run on the processor.

- `CPU`: The processor, on the world's threads.
- `GPU`: The fastest GPU that has a Vulkan driver. Its results repeat bit for bit on one device and driver, and differ
  from the processor's by rounding in single precision.
"""
module Device
@enum T::UInt32 begin
    CPU = 0
    GPU = 1
end
end

"""
What a step gave up for its work budget.

- `NONE`: Nothing: the result is that without a budget.
- `LOOSE_BODIES`: The sweeps over loose contacts stopped early.
- `JOINTS`: A direct island stopped early too, so its joints and contacts may be less exact.
"""
module Shortfall
@enum T::UInt32 begin
    NONE = 0
    LOOSE_BODIES = 1
    JOINTS = 2
end
end

"""
What went wrong. Skip values that you do not know.

- `NOT_CONVERGED`: The solve of the body's island missed its tolerance, and its best or latest iterate was used.
- `NOT_FINITE`: The result was not finite. The body, and its direct island if it has one, kept its pose and stopped.
- `SPEED_CAPPED`: The body was slowed to the caps of 1,000 m/s and 10,000 rad/s.
- `CONFLICT`: The joint fights other joints, controllers or contacts. Either it is pulled open, or a controller without
  effort limits has reached the largest effort that makes sense for its island: 10,000 m/s^2 times the mass, at most 1e7
  N plus 100 m/s^2 times the mass, and for a torque that times the island's radius.
- `TOO_LARGE`: The body's island is past the size that the dense `SpookMethod` states, and was solved by
  `SPOOK_METHOD_DIRECT` instead.
- `DEVICE_FAILED`: The GPU failed, and the processor has taken over from this step on. `spook_world_check_device` says
  why. It names no body.
- `CROWDED`: The world is past a limit on contacts, as when thousands of bodies are in one place, and this body is among
  the most crowded. It met only static colliders and smaller ones, or sensors overlooked it. See docs/limits.md.
- `TANGLED`: The body's island is too interwoven to factorise within the limit there. It kept its pose and stopped.
"""
module WarningKind
@enum T::UInt32 begin
    NOT_CONVERGED = 1
    NOT_FINITE = 2
    SPEED_CAPPED = 3
    CONFLICT = 4
    TOO_LARGE = 5
    DEVICE_FAILED = 6
    CROWDED = 7
    TANGLED = 8
end
end

"""
What finds the impulses of a step. The manual's "Solvers" says which to pick, and what each costs.

- `AUTO`: Direct for machines and what they carry, and iterative for loose bodies. It needs no parameters. With any
  stepper but `SPOOK_STEPPER_SPOOK`, all that is not pinned is direct.
- `DIRECT`: Newton's and an interior-point method on the exact friction cone, for everything.
- `BLOCK_PIVOT`: Lacoursiere and Linde's block pivoting, with friction in a box whose bounds are iterated.
- `SPLIT`: Their split: block pivoting for joints and normal forces, and Gauss-Seidel for normal forces and friction.
- `PGS`: Their projected Gauss-Seidel, for everything.
- `CCP_GAUSS_SEIDEL`: Tasora and Anitescu's cone complementarity, by Gauss-Seidel. A sliding body floats at a gap of its
  friction coefficient times its speed times the time step.
- `CCP_JACOBI`: The same by Jacobi's method, which shares one island among all threads.
- `LEMKE`: Anitescu and Potra's complementarity problem on a polyhedral cone, by Lemke's method. It is dense, and
  refuses an island of over 2,048 unknowns: `friction_directions` + 2 for a contact point, and up to 4 for a controller.
- `STAGGERED`: Kaufman's Staggered Projections, on a polyhedral cone.
"""
module Method
@enum T::UInt32 begin
    AUTO = 0
    DIRECT = 1
    BLOCK_PIVOT = 2
    SPLIT = 3
    PGS = 4
    CCP_GAUSS_SEIDEL = 5
    CCP_JACOBI = 6
    LEMKE = 7
    STAGGERED = 8
end
end

"""
What turns the model into the rows of a step, and their solution into motion.

- `SPOOK`: SPOOK, with joints closed to a micrometre, light links kept stable, and contacts that land exactly.
- `SPOOK_PLAIN`: SPOOK as published: one linear step. Contacts act only once they touch, so a fast body sinks in by its
  travel in a step, and can pass through a thin one.
- `REGULARIZED`: Lacoursiere's first-order stepper, in which each row is an implicit spring and damper.
- `LINEARLY_IMPLICIT`: Anitescu and Potra's, with their gyroscopic term and their projection onto the joints.
- `LINEARLY_IMPLICIT_RESTART`: The same, which also stops at each impact within a step, and restarts.
- `VARIATIONAL`: Kaufman's symmetric half-step integrator, whose contacts act only once they touch, are all elastic, and
  never push out of overlap. Velocities belong to the same instant as poses.
- `VARIATIONAL_TWO_STEP`: Its two-step form, whose contacts follow the materials' restitution and do push out. The rest
  is the same.
"""
module Stepper
@enum T::UInt32 begin
    SPOOK = 0
    SPOOK_PLAIN = 1
    REGULARIZED = 2
    LINEARLY_IMPLICIT = 3
    LINEARLY_IMPLICIT_RESTART = 4
    VARIATIONAL = 5
    VARIATIONAL_TWO_STEP = 6
end
end

"""
How Gauss-Seidel solves one contact point, in `SPOOK_METHOD_PGS` and `SPOOK_METHOD_SPLIT`.

- `BLOCK_TANGENTS`: The normal force, and then both tangents together, which are shortened to the cone.
- `BLOCK_PROJECTION`: All three together as if it stuck. If it does not, the friction keeps its direction.
- `ALL_SEPARATE`: One row after another, each tangent with a bound of its own.
"""
module FrictionUpdate
@enum T::UInt32 begin
    BLOCK_TANGENTS = 0
    BLOCK_PROJECTION = 1
    ALL_SEPARATE = 2
end
end

"""
Pins a joint, a body or a pair of materials to one kind of solver, in `SPOOK_METHOD_AUTO` and `SPOOK_METHOD_SPLIT`. The
other methods have only one kind. A joint or a contact without a pin of its own follows its dynamic bodies, and if those
differ it is iterative.

- `AUTOMATIC`: The method decides.
- `DIRECT`: Exact, at a cost that grows faster than the number of contacts.
- `ITERATIVE`: Cheap, but soft under a heavy load.
"""
module Treatment
@enum T::UInt32 begin
    AUTOMATIC = 0
    DIRECT = 1
    ITERATIVE = 2
end
end

"""
What moves a body.

- `DYNAMIC`: Forces, joints and contacts.
- `STATIC`: Nothing. Its velocities are always zero.
- `KINEMATIC`: The host, by velocities or targets. Nothing can push it back.
"""
module Motion
@enum T::UInt32 begin
    DYNAMIC = 0
    STATIC = 1
    KINEMATIC = 2
end
end

"""
The axes in which a held force is given.

- `WORLD`: The world's: it keeps its direction, as wind does.
- `BODY`: The body's: it turns with the body, as thrust does.
"""
module ForceFrame
@enum T::UInt32 begin
    WORLD = 0
    BODY = 1
end
end

"""
One of the world's axes, or its opposite.

- `X`: Along x.
- `Y`: Along y.
- `Z`: Along z.
- `MINUS_X`: Against x.
- `MINUS_Y`: Against y.
- `MINUS_Z`: Against z.
"""
module Direction
@enum T::UInt32 begin
    X = 0
    Y = 1
    Z = 2
    MINUS_X = 3
    MINUS_Y = 4
    MINUS_Z = 5
end
end

"""
The type of the numbers in a channel.

- `F64`: `double`.
- `F32`: `float`, which resolves only 1 mm at 10 km from the view's origin.
"""
module Format
@enum T::UInt32 begin
    F64 = 0
    F32 = 1
end
end

"""
The kinds of shape. The box and the round ones are centred on their own origin.

- `BOX`: Uses `half_extents`.
- `SPHERE`: Uses `radius`.
- `CAPSULE`: Uses `radius` and `half_length`.
- `CYLINDER`: Uses `radius` and `half_length`. It is truly round, not a prism.
- `CONVEX`: The hull of 4 to 100,000 points that do not lie in one plane.
- `PLANE`: Everything at z <= 0, without end. It has no mass.
- `CONE`: Uses `radius` and `half_length`. Its base is at z = -`half_length` and its apex at +`half_length`.
- `MESH`: Triangles, which have two sides. It has its own function to create it.
- `HEIGHT_FIELD`: A grid of heights. It has no mass, and its own function to create it.
"""
module ShapeKind
@enum T::UInt32 begin
    BOX = 0
    SPHERE = 1
    CAPSULE = 2
    CYLINDER = 3
    CONVEX = 4
    PLANE = 5
    CONE = 6
    MESH = 7
    HEIGHT_FIELD = 8
end
end

"""
What happened. Skip values that you do not know.

- `BEGIN`: Two colliders began to touch.
- `END`: They parted, or one was destroyed. Falling asleep does not end a contact.
- `IMPACT`: They struck each other.
- `ENTER`: The second collider entered the first, which is a sensor.
- `LEAVE`: It left, or one was destroyed.
"""
module EventKind
@enum T::UInt32 begin
    BEGIN = 1
    END = 2
    IMPACT = 3
    ENTER = 4
    LEAVE = 5
end
end

"""
The kinds of joint. Those from fixed to general are cases of one joint, and differ only in which of its six axes are
free. A free axis has a coordinate, which is zero where the two frames coincide, and takes controllers.

- `FIXED`: No axis is free.
- `BALL`: Free about x, y and z. A range on `SPOOK_AXIS_SWING` limits it to a cone.
- `HINGE`: Free about z, its main axis.
- `SLIDER`: Free along z, its main axis.
- `CYLINDRICAL`: Free along and about z.
- `UNIVERSAL`: Free about the first frame's x and the second frame's y.
- `PLANAR`: Free along x and y, and about z.
- `WHEEL`: A steered and sprung wheel. It is free along z, with the spring of `stiffness` and `damping`; about z, to
  steer; and about the second frame's y, the axle, which is its main axis.
- `GENERAL`: Free as `free_axes` says.
- `DISTANCE`: A rod: the frames' origins stay `rest_length` apart. Its main axis is that distance, as for the next two.
- `SPRING`: A spring and a damper between the frames' origins.
- `ROPE`: The frames' origins stay at most `rest_length` apart: it only pulls.
- `COUPLING`: Made by `spook_coupling_create`. It has no bodies or frames, and its main axis is the sum of its terms.
"""
module JointKind
@enum T::UInt32 begin
    FIXED = 0
    BALL = 1
    HINGE = 2
    SLIDER = 3
    CYLINDRICAL = 4
    UNIVERSAL = 5
    PLANAR = 6
    WHEEL = 7
    GENERAL = 8
    DISTANCE = 9
    SPRING = 10
    ROPE = 11
    COUPLING = 12
end
end

"""
An axis of a joint. Its units are m, m/s and N if it is linear or a distance, and rad, rad/s and N m if it is angular. A
coupling's follow from its terms. An effort is positive if it makes the coordinate grow. Linear axes are the first
frame's. Angles are right-handed and count whole turns. With two free angles, the first (z if free, otherwise x) is
about the first frame's axis, and the other about the second frame's. With three, z is the twist, and x and y are the
parts of the swing, which must stay under half a turn.

- `MAIN`: The axis that `SpookJointKind` names as main, or a general joint's only free one.
- `X`: Along x.
- `Y`: Along y.
- `Z`: Along z.
- `ABOUT_X`: About x.
- `ABOUT_Y`: About y.
- `ABOUT_Z`: About z.
- `SWING`: The angle between the frames' z, from 0 to pi, on a joint with three free angles.
"""
module Axis
@enum T::UInt32 begin
    MAIN = 0
    X = 1
    Y = 2
    Z = 3
    ABOUT_X = 4
    ABOUT_Y = 5
    ABOUT_Z = 6
    SWING = 7
end
end

"""
What an action does, and which of its fields it uses.

- `MOTOR_SPEED`: Sets the speed of the motor on `joint` and `axis` to `value`. The axis must have been given a motor.
- `EFFORT`: Sets the host's own effort on `joint` and `axis` to `value`.
- `SERVO_TARGET`: Sets the target of the servo on `joint` and `axis` to `value`, and its target speed to `speed`. The
  axis must have been given a servo.
- `ENABLE_MOTOR`: Switches the motor on `joint` and `axis` on if `value` is 1, and off if it is 0. The axis must have
  been given one.
- `ENABLE_RANGE`: Likewise for the range.
- `ENABLE_LOCK`: Likewise for the lock, which need not have been given. One that was off locks at the present
  coordinate.
- `ENABLE_SERVO`: Likewise for the servo.
- `ENABLE_FRICTION`: Likewise for the friction.
- `ENABLE_JOINT`: Switches `joint` on if `value` is 1, and off if it is 0, which releases a load. Its frames stay as
  they are.
- `ATTACH`: Switches `joint` on where its bodies are now, without a jolt. The second frame moves onto the first, so
  every coordinate starts from zero. A rod, spring or rope instead takes its present length. Locks and servos take the
  coordinate that results.
- `MASS`: Sets the mass of `body` to `value`, in kg. An inertia that was given is scaled with it.
- `CENTER_OF_MASS`: Sets the `center_of_mass` of `body` to `pose.position`. The body must have a given inertia or no
  colliders.
- `MOTION`: Sets the motion of `body` to `value`, a `SpookMotion`.
- `MOVE_MACHINE`: Moves `body` to `pose`, and with it its machine: every dynamic or kinematic body joined to it.
  Velocities turn with them, and joints to the world or to static bodies come along. Loose loads stay behind.
- `TIME_STEP`: Sets the world's time step to `value`, in s.
- `WAKE`: Wakes `body`.
- `HEIGHT`: Sets every height in `region` of `collider`'s height field to `value`, in m.
- `CELL_SLOT`: Gives every cell in `region` of `collider`'s height field the material slot `value`, which may be
  `SPOOK_HOLE`.
- `ENABLE_PAIR`: Switches the pair of `collider` and `second_collider` on if `value` is 1, and off if it is 0.
- `SURFACE_VELOCITY`: Sets the `surface_velocity` of `material` to `pose.position`.
- `BELT_VELOCITY`: Likewise its `belt_velocity`.
- `METHOD`: Sets the `method` of the world's `SpookSolverDesc` to `value`. If that does not go with the other fields, it
  is refused, or behind another such action in the schedule passed over.
- `STEPPER`: Likewise its `stepper`.
- `TURNS`: Makes the angle on `joint` and `axis` count `value` whole turns beyond what its frames show, which is between
  -pi and pi. Nothing moves, and locks and motors keep their hold. It is for a host that sets the pose of a drum.
- `MOTOR_POSITION`: Makes `value` the coordinate at which the motor on `joint` and `axis` holds it, if that has
  `hold_position`. The axis must have been given a motor.
"""
module ActionKind
@enum T::UInt32 begin
    MOTOR_SPEED = 0
    EFFORT = 1
    SERVO_TARGET = 2
    ENABLE_MOTOR = 3
    ENABLE_RANGE = 4
    ENABLE_LOCK = 5
    ENABLE_SERVO = 6
    ENABLE_FRICTION = 7
    ENABLE_JOINT = 8
    ATTACH = 9
    MASS = 10
    CENTER_OF_MASS = 11
    MOTION = 12
    MOVE_MACHINE = 13
    TIME_STEP = 14
    WAKE = 15
    HEIGHT = 16
    CELL_SLOT = 17
    ENABLE_PAIR = 18
    SURFACE_VELOCITY = 19
    BELT_VELOCITY = 20
    METHOD = 21
    STEPPER = 22
    TURNS = 23
    MOTOR_POSITION = 24
end
end

"""
What a line shows. Skip values that you do not know, or draw them in their `color`.

- `STATIC`: A static body.
- `KINEMATIC`: A kinematic body.
- `DIRECT`: A dynamic body that the latest step put in a direct island.
- `ITERATIVE`: One that it left loose, to the iterative solver.
- `ASLEEP`: One that sleeps.
- `UNSOLVED`: One that has not been through a step since it was made, woken or restored.
- `SENSOR`: A sensor collider.
- `AXIS_X`: A joint frame's x. The second frame's axes are half as long as the first's.
- `AXIS_Y`: Its y.
- `AXIS_Z`: Its z.
- `LINK`: From a centre of mass to a joint's frame, or between the two frames.
- `NORMAL`: A contact's normal.
- `CONTACT_FORCE`: A contact's force, from its point.
- `JOINT_FORCE`: A joint's force, from its second frame's origin.
- `JOINT_TORQUE`: A joint's torque about that origin.
- `APPLIED_FORCE`: The sum of the host's forces, from the centre of mass.
- `APPLIED_TORQUE`: The sum of the host's torques about that centre.
"""
module LineKind
@enum T::UInt32 begin
    STATIC = 0
    KINEMATIC = 1
    DIRECT = 2
    ITERATIVE = 3
    ASLEEP = 4
    UNSOLVED = 5
    SENSOR = 6
    AXIS_X = 7
    AXIS_Y = 8
    AXIS_Z = 9
    LINK = 10
    NORMAL = 11
    CONTACT_FORCE = 12
    JOINT_FORCE = 13
    JOINT_TORQUE = 14
    APPLIED_FORCE = 15
    APPLIED_TORQUE = 16
end
end

"""
What is amiss, and what `SpookFinding.value` and `limit` then are. Skip values that you do not know.

- `IMPOSSIBLE_INERTIA`: No real body has the inertia that `body` was given. `value` is its largest principal moment, and
  `limit` the sum of the other two, or what its colliders could hold, in kg m^2.
- `OVERLAP`: `colliders` overlap, by the most of any two on their bodies. `value` is the depth, and `limit` what would
  pass, in m.
- `CONFLICTING_JOINTS`: No pose of the machine of `body` suits all of these joints, or a controller without effort
  limits fights.
- `OPEN_JOINT`: `joint` is not closed, and the next step will jerk it shut. `value` is its gap, in m or rad.
- `WEAK_DRIVE`: The motor or the servo on `axis` of `joint` stalls or gives way. `value` is the size of the effort that
  holds the axis still, and `limit` that of its effort limit.
- `STIFF_SPRING`: A spring on `axis` of `joint` swings faster than the step can follow. `value` is its natural
  frequency, and `limit` the highest that would pass, in Hz.
- `REDUNDANT_JOINTS`: Some joints of the machine of `body` hold what others hold already. `value` is the number of
  redundant rows, and `limit` that of all its rows. A row is a held axis, a rod or a coupling's lock.
"""
module FindingKind
@enum T::UInt32 begin
    IMPOSSIBLE_INERTIA = 1
    OVERLAP = 2
    CONFLICTING_JOINTS = 3
    OPEN_JOINT = 4
    WEAK_DRIVE = 5
    STIFF_SPRING = 6
    REDUNDANT_JOINTS = 7
end
end

"""
What a concave mesh of a URDF model becomes. A convex one always becomes a hull.

- `TRIANGLES`: It stays as it is, so a bucket holds rocks.
- `HULL`: Its hull, which is the cheapest.
- `PARTS`: Convex parts, as from `spook_shape_decompose` with its defaults.
"""
module MeshForm
@enum T::UInt32 begin
    TRIANGLES = 0
    HULL = 1
    PARTS = 2
end
end

"""
What a restore, a playback or a step did to an object. Skip values that you do not know.

- `VANISHED`: It was there before, and its id is now stale.
- `APPEARED`: It is there now, and was not before.
- `SHAPE`: A collider has another shape or scale.
- `HEIGHTS`: A collider's height field has other heights within `region`.
- `CELL_SLOTS`: It has other material slots in the cells of `region`.
- `IDENTITY`: Its id is still good, but it has another name or other user data. After a snapshot from another process,
  the id may stand for another object altogether.
"""
module ChangeKind
@enum T::UInt32 begin
    VANISHED = 1
    APPEARED = 2
    SHAPE = 3
    HEIGHTS = 4
    CELL_SLOTS = 5
    IDENTITY = 6
end
end

"""
How the bytes of a recording end.

- `WHOLE`: After a whole entry.
- `CUT_SHORT`: In the middle of one, as after a crash.
- `DAMAGED`: At an entry that is damaged, or is not the next of this recording. What follows it is not read.
"""
module Ending
@enum T::UInt32 begin
    WHOLE = 0
    CUT_SHORT = 1
    DAMAGED = 2
end
end

"""
How a world goes through a recorded step.

- `SIMULATE`: It takes the step. In the release that recorded it, the result is the same bit for bit.
- `SHOW`: It takes the recorded poses, readings and events, so any release shows exactly what happened. Objects come, go
  and change as they did. The world has no contact points, nothing sleeps, and its sensors are empty.
"""
module Playback
@enum T::UInt32 begin
    SIMULATE = 0
    SHOW = 1
end
end

"""
Why `spook_world_follow` returned. Go on after values that you do not know.

- `END`: There is no further entry that it can play. Keep the bytes that it did not use, and add the next to them.
- `STEP`: It went through a step.
- `DIFFERENT_STEP`: It simulated a step, whose state hash is not the recorded one.
- `NOTE`: It came to a note, which is the last `note_length` of the bytes that it used.
"""
module Reached
@enum T::UInt32 begin
    END = 0
    STEP = 1
    DIFFERENT_STEP = 2
    NOTE = 3
end
end

"""
The bits of `SpookRecordingDesc.contents`: what a recording holds for each step, besides the calls and the state hash.

- `POSES`: The poses of the bodies that are awake, and the joints that broke. `SPOOK_PLAYBACK_SHOW` needs this.
- `READINGS`: Their velocities, the states of their joints and axes, and for each body with a joint its inertial state
  and the total of its contacts.
- `EVENTS`: The contact, impact and sensor events.
"""
module Contents
const T = UInt32
const POSES = T(1)
const READINGS = T(2)
const EVENTS = T(4)
end

"""
The bits of `SpookJointDesc.free_axes`. Each is 1 << its `SpookAxis`.

- `X`: Along x.
- `Y`: Along y.
- `Z`: Along z.
- `ABOUT_X`: About x.
- `ABOUT_Y`: About y.
- `ABOUT_Z`: About z.
"""
module Free
const T = UInt32
const X = T(2)
const Y = T(4)
const Z = T(8)
const ABOUT_X = T(16)
const ABOUT_Y = T(32)
const ABOUT_Z = T(64)
end

"""
The bits of `SpookDrawDesc.layers`.

- `SHAPES`: Each collider as a wire frame, of the kind of its body, or of a sensor.
- `BODIES`: A cross along each moving body's axes at its centre of mass, of the kind of that body.
- `JOINTS`: Both frames of each enabled joint, and links from them to the centres of mass and to each other.
- `CONTACTS`: The normal at each point of `spook_world_get_contacts`, from the first side.
- `FORCES`: What contacts and joints put on their second sides in the latest step, and the host's forces for the next.
"""
module Layer
const T = UInt32
const SHAPES = T(1)
const BODIES = T(2)
const JOINTS = T(4)
const CONTACTS = T(8)
const FORCES = T(16)
end

"""
The bits of `SpookColliderDesc.events`.

- `CONTACTS`: The beginning and the end of its contacts.
- `IMPACTS`: Its impacts.
"""
module Reports
const T = UInt32
const CONTACTS = T(1)
const IMPACTS = T(2)
end

"""
The bits of `SpookAxisState.saturated`. Skip bits that you do not know.

- `MOTOR`: The motor was at an effort limit.
- `RANGE`: The axis pressed on a stop.
- `LOCK`: The lock was at an effort limit that is not 0.
- `SERVO`: The servo was at an effort limit.
- `FRICTION`: The friction was at its limit, so the axis could slide.
"""
module Saturated
const T = UInt32
const MOTOR = T(1)
const RANGE = T(2)
const LOCK = T(4)
const SERVO = T(8)
const FRICTION = T(16)
end

"""
The bits of `SpookQueryFilter.motions`. Each is 1 << its `SpookMotion`.

- `DYNAMIC`: Dynamic bodies.
- `STATIC`: Static bodies.
- `KINEMATIC`: Kinematic bodies.
"""
module Sees
const T = UInt32
const DYNAMIC = T(1)
const STATIC = T(2)
const KINEMATIC = T(4)
end

"""
A point or a vector. The field that holds it gives its unit and axes.

- `x`: Along the first axis.
- `y`: Along the second axis.
- `z`: Along the third axis.
"""
struct Vec3 <: Numbers
    x::Float64
    y::Float64
    z::Float64
end

"""
A world's settings. `thread_count`, `kernels`, `worker_priority`, `worker_affinity`, `processor_group` and `device` are
its execution settings: no file holds them, and a restore leaves them alone. Results depend on none but `device`.

- `thread_count`: Threads that work on a step, the caller's included: 1 to 256. Default 1, which starts none.
- `gravity`: In m/s^2, world axes. Default (0, 0, -9.81).
- `time_step`: How far one step advances time, in s: 1e-6 to 1. Default 1/60.
- `kernels`: Which code solves loose contacts. Default `SPOOK_KERNELS_AUTOMATIC`.
- `worker_priority`: Of the threads that the world starts, and never of the caller's. Default
  `SPOOK_PRIORITY_INHERITED`.
- `sleep_speed`: In m/s: 0 to 1. Default 5e-4. Bodies that are joined or touch fall asleep together, and cost next to
  nothing, once for half a second none has strayed further than this speed would take it. With 0, nothing sleeps.
- `work_budget`: The `SpookStepStats.work` at which a step's solvers stop and keep their best iterate. Default 0, for no
  limit. Loose bodies lose accuracy before joints do, and `SpookStepStats.shortfall` says which have. Each solver always
  makes one pass, so a step can go over. It counts work and not time, so results still repeat.
- `worker_affinity`: A bit for each processor of `processor_group` that those threads may run on. Default 0, which
  leaves that to the system. They spin during a step, so give them one each, and not the caller's.
- `processor_group`: 0, the default, to 255. On Windows it is the processor group. On Linux, bit i stands for processor
  64 times this plus i.
- `device`: What runs `SPOOK_METHOD_CCP_JACOBI`. Default `SPOOK_DEVICE_CPU`, to which a world returns if its GPU fails.
"""
struct WorldDesc <: Record
    size::UInt32
    thread_count::UInt32
    gravity::Vec3
    time_step::Float64
    kernels::Kernels.T
    worker_priority::Priority.T
    sleep_speed::Float64
    work_budget::UInt64
    worker_affinity::UInt64
    processor_group::UInt32
    device::Device.T
end
defaults(::Type{WorldDesc}) = initialized(WorldDesc, Raw.spook_world_desc_init)

"""
The id of a joint. It goes stale when the joint is destroyed.

- `bits`: Opaque. Zero means none.
"""
struct Joint <: Id
    bits::UInt64
end

"""
What the latest step did. Before the first step everything but `size` is zero.

- `converged`: 1 if every island met its solver's tolerance, otherwise 0. See `spook_world_get_warnings`.
- `step_count`: Steps taken so far, the latest included.
- `time`: Simulated time at the end of the step, in s.
- `direct_bodies`: Dynamic bodies that the direct solver moved.
- `loose_bodies`: Dynamic bodies that an iterative solver moved, in contact or in free flight.
- `sleeping_bodies`: The other dynamic bodies, which slept through the step.
- `rebounds`: Contact points that rebounded, for which the step was solved a second time.
- `direct_islands`: Groups of direct bodies that were solved on their own.
- `collider_pairs`: Pairs of colliders that the broad phase held at the start of the step.
- `direct_contacts`: Contact points, touching or about to, that went to the direct solver.
- `iterative_contacts`: Contact points, touching or about to, that went to the iterative solver.
- `factorizations`: Matrix factorisations, summed over the direct islands.
- `orderings`: Direct islands whose elimination order had to be found anew. The first step after a restore finds all.
- `sweeps`: Sweeps of `SPOOK_METHOD_AUTO` over the loose contacts, for velocities and for positions.
- `colors`: The most colours that a region of the iterative contact graph has.
- `point_sweeps`: The contact points that those sweeps visited, summed. A sweep passes over what has converged.
- `direct_residual`: The largest error that was left in a row of a direct island, in m/s or rad/s. See
  `SpookSolverDesc.tolerance`.
- `iterative_residual`: The same for a method that only sweeps. For loose bodies in `SPOOK_METHOD_AUTO` it is the
  largest change of a contact's velocity in the last sweep.
- `worst_joint_gap`: The largest `SpookJointState.gap` at the end of the step, in m.
- `worst_joint`: The joint with that gap, or none.
- `worst_overlap`: The deepest overlap of two colliders at the start of the step, in m.
- `work`: What both solvers did, in units of about one sweep over one contact point. See `SpookWorldDesc.work_budget`.
- `shortfall`: What the step gave up for its budget.
- `iterations`: Newton steps, pivots, sweeps or pairs of projections, summed over all solves of all islands, and
  `sweeps`.
- `direct_rows`: The rows that went into a factorisation: one for each held axis and controller, and three for a contact
  point.
- `iterative_rows`: Likewise for those that were swept. `SPOOK_METHOD_SPLIT` has its normal rows in both.
"""
struct StepStats <: Record
    size::UInt32
    converged::Bool32
    step_count::UInt64
    time::Float64
    direct_bodies::UInt32
    loose_bodies::UInt32
    sleeping_bodies::UInt32
    rebounds::UInt32
    direct_islands::UInt32
    collider_pairs::UInt32
    direct_contacts::UInt32
    iterative_contacts::UInt32
    factorizations::UInt32
    orderings::UInt32
    sweeps::UInt32
    colors::UInt32
    point_sweeps::UInt64
    direct_residual::Float64
    iterative_residual::Float64
    worst_joint_gap::Float64
    worst_joint::Joint
    worst_overlap::Float64
    work::UInt64
    shortfall::Shortfall.T
    iterations::UInt32
    direct_rows::UInt32
    iterative_rows::UInt32
end

"""
Where the wall time of the latest step went, in s. Unlike all other readings, it differs from run to run, and a restored
world has zeros until it steps.

- `total`: The sum of the stages below.
- `serial`: The part of `total` that more threads cannot shorten, however many the world has now.
- `collision`: Scheduled actions, free motion, near pairs and contact points.
- `partition`: Sharing the bodies and contacts out among the solvers.
- `direct`: The direct islands: their rows and their solves.
- `iterative`: The loose contacts: their rows and the sweeps.
- `commit`: Moving the bodies, and keeping the impulses.
- `events`: Events, sensors and sleep.
"""
struct StepTimes <: Record
    size::UInt32
    reserved::UInt32
    total::Float64
    serial::Float64
    collision::Float64
    partition::Float64
    direct::Float64
    iterative::Float64
    commit::Float64
    events::Float64
end

"""
The id of a body. It goes stale when the body is destroyed.

- `bits`: Opaque. Zero means none.
"""
struct Body <: Id
    bits::UInt64
end

"""
A local failure in the latest step. The rest of the world advanced as usual.

- `kind`: What went wrong.
- `body`: The body, or for an island one of its bodies.
- `joint`: The joint in a conflict, otherwise none.
"""
struct Warning <: Record
    kind::WarningKind.T
    reserved::UInt32
    body::Body
    joint::Joint
end

"""
A world's solver and stepper. A method passes over the parameters that it has no use for, so that `method` can be
changed by itself.

- `method`: What finds the impulses. Default `SPOOK_METHOD_AUTO`.
- `stepper`: What makes the rows, and the motion. Default `SPOOK_STEPPER_SPOOK`.
- `iterations`: The most iterations of one solve, up to 1e6. Default 0, for the method's own: 10 pivots in each round of
  block pivoting; 15 sweeps for `PGS`, and in each round of `SPLIT`; 80 sweeps for the cone solvers; 100 pairs of
  projections for `STAGGERED`.
- `rounds`: The most times that `BLOCK_PIVOT` renews its bounds, and that `SPLIT` alternates: up to 1e6. Default 0, for
  5.
- `stabilization_iterations`: Above 0, the cone solvers leave errors of position out of the velocities, and remove them
  afterwards with this many sweeps: up to 1e6. Default 0. The linearly implicit and variational steppers cannot have
  that.
- `friction_directions`: The edges of the polyhedral cone: an even number up to 64, from 4 for `LEMKE` and from 8 for
  `STAGGERED`. Default 8.
- `friction_update`: How Gauss-Seidel solves a contact point. Default `SPOOK_FRICTION_UPDATE_BLOCK_TANGENTS`.
- `warm_start`: 1, the default, starts from the last step's impulses, and 0 from none. `AUTO` always does, and `LEMKE`
  never. Where sweeps are too few to converge, a warm start can make a machine shake, and without one it sags.
- `record_iterations`: 1 keeps what `spook_world_get_iterations` gives. Default 0. Results do not depend on it.
- `record_subspace_angles`: 1 works out what `spook_body_get_subspace_angle` gives, which is slow. Default 0. Results do
  not depend on it.
- `tolerance`: The residual at which a solve has converged, in m/s or rad/s: 0 to 1, or `SPOOK_AUTOMATIC`, the default,
  for 1e-6. For `STAGGERED` it is the squared relative change of the friction, and automatically 1e-8. `AUTO` keeps its
  own.
- `relaxation`: The cone solvers' omega, which scales each update: above 0 and at most 4. Default `SPOOK_AUTOMATIC`,
  which is 1 for Gauss-Seidel and 0.2 for Jacobi, but less wherever that would diverge.
- `smoothing`: Their lambda, the share of each projected update that is taken: above 0 and at most 1. Default 1.
- `recovery_speed`: The fastest that contacts, stops and locks push out of overlap, in m/s or rad/s: 0 to 1e15. Default
  `SPOOK_AUTOMATIC`, which is 0.3, but unlimited in `SPOOK_STEPPER_SPOOK_PLAIN` and with `stabilization_iterations`. The
  contacts of `SPOOK_STEPPER_VARIATIONAL` never do.
"""
struct SolverDesc <: Record
    size::UInt32
    method::Method.T
    stepper::Stepper.T
    iterations::UInt32
    rounds::UInt32
    stabilization_iterations::UInt32
    friction_directions::UInt32
    friction_update::FrictionUpdate.T
    warm_start::Bool32
    record_iterations::Bool32
    record_subspace_angles::Bool32
    reserved::UInt32
    tolerance::Float64
    relaxation::Float64
    smoothing::Float64
    recovery_speed::Float64
end
defaults(::Type{SolverDesc}) = initialized(SolverDesc, Raw.spook_solver_desc_init)

"""
One iteration of a solver in the latest step.

- `body`: The first body of its island, or none for the sweeps of `SPOOK_METHOD_AUTO` over all loose bodies.
- `solve`: Which of that island's solves in the step it belongs to, from 0. A stepper may solve several times.
- `switches`: The rows and contact points that it moved to or from a bound: between open, sticking and slipping. Zero
  for loose bodies.
- `residual`: The largest error in the method's own law after it, in m/s or rad/s. For loose bodies it is the largest
  change of a contact's velocity.
- `pivot_residual`: For a pivot of `SPOOK_METHOD_BLOCK_PIVOT` or `SPOOK_METHOD_SPLIT`: the same for the problem that it
  works on, whose friction is frozen or has fixed bounds. Otherwise -1.
- `change`: The largest change of an impulse, in N s or N m s. Zero for loose bodies.
"""
struct Iteration <: Record
    body::Body
    solve::UInt32
    switches::UInt32
    residual::Float64
    pivot_residual::Float64
    change::Float64
end

"""
What the GPU did in the latest step. Without one, everything but `size` is zero.

- `solves`: The solves that it did. A stepper may need several.
- `most_rows`: The most rows of one, counted as in `SpookStepStats.iterative_rows`.
- `uploaded_bytes`: Of bodies, rows and warm starts.
- `downloaded_bytes`: Of velocities and impulses.
- `kernel_bytes`: What its kernels read and wrote, if each iteration takes every number from memory once.
- `upload_time`: The wall time of sending, in s. Like the next two, it is part of `SpookStepTimes`.
- `kernel_time`: Of the iterations.
- `download_time`: Of fetching.
"""
struct DeviceStats <: Record
    size::UInt32
    solves::UInt32
    most_rows::UInt64
    uploaded_bytes::UInt64
    downloaded_bytes::UInt64
    kernel_bytes::UInt64
    upload_time::Float64
    kernel_time::Float64
    download_time::Float64
end

"""
A material. Where two meet that have no `SpookMaterialPairDesc`, friction and restitution are the geometric means of
theirs, compliance is the arithmetic mean, and the damping time and the resistances are the larger.

- `friction`: Coulomb's coefficient, without unit: 0 to 100. Default 0.5.
- `cross_friction`: The coefficient across `friction_axis`, which leaves `friction` as that along it and makes the cone
  elliptic: 0 to 100, or `SPOOK_AUTOMATIC`, the default, for the same in every direction.
- `friction_axis`: In the frame of the collider's body. Not zero. Default (1, 0, 0). On a face at right angles to it,
  `cross_friction` holds in every direction.
- `restitution`: Rebound speed over impact speed: 0 to 1. Default 0. Impacts under 0.2 m/s do not rebound.
- `density`: In kg/m^3, for bodies whose mass is not given: 1e-6 to 1e9. Default 1000.
- `compliance`: Overlap per force at each contact point, in m/N: 0 or more. Default 1e-9.
- `damping_time`: Damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default. A contact
  uses at least a quarter of the time step, since it would chatter with less.
- `rolling_resistance`: The largest torque against rolling per normal force, in m: 0 to 100. Default 0. For a wheel it
  is the radius times the usual coefficient.
- `spinning_resistance`: Likewise against spinning about the contact's normal.
- `surface_velocity`: Of the surface over its body, as on a conveyor, in m/s in the body's frame. Only the part along
  the surface counts. Default zero.
- `belt_velocity`: For a surface that runs round its body, as a track does: the speed in m/s times the axis that it runs
  about, in the body's frame. Where the outward normal is n, the surface moves at `belt_velocity` x n. Default zero.
- `user_data`: The host's own. Default 0.
"""
struct MaterialDesc <: Record
    size::UInt32
    reserved::UInt32
    friction::Float64
    cross_friction::Float64
    friction_axis::Vec3
    restitution::Float64
    density::Float64
    compliance::Float64
    damping_time::Float64
    rolling_resistance::Float64
    spinning_resistance::Float64
    surface_velocity::Vec3
    belt_velocity::Vec3
    user_data::UInt64
end
defaults(::Type{MaterialDesc}) = initialized(MaterialDesc, Raw.spook_material_desc_init)

"""
The id of a material. It goes stale when the material is destroyed.

- `bits`: Opaque. Zero means none.
"""
struct Material <: Id
    bits::UInt64
end

"""
What two materials make of a contact, in place of the rule in `SpookMaterialDesc`. The fields mean what they do there,
and have the same defaults. Each material keeps its own surface velocity.

- `treatment`: The kind of solver for their contacts. Default `SPOOK_TREATMENT_AUTOMATIC`.
- `first_material`: Default none, which is the default material.
- `second_material`: Likewise. It may be the same as the first. A pair has one entry, whichever comes first in it.
- `friction`: Without unit.
- `cross_friction`: Without unit.
- `friction_axis`: In the frame of the body that has the first material. If both have, that of the smaller collider.
- `restitution`: Without unit.
- `compliance`: In m/N.
- `damping_time`: In s.
- `rolling_resistance`: In m.
- `spinning_resistance`: In m.
"""
struct MaterialPairDesc <: Record
    size::UInt32
    treatment::Treatment.T
    first_material::Material
    second_material::Material
    friction::Float64
    cross_friction::Float64
    friction_axis::Vec3
    restitution::Float64
    compliance::Float64
    damping_time::Float64
    rolling_resistance::Float64
    spinning_resistance::Float64
end
defaults(::Type{MaterialPairDesc}) = initialized(MaterialPairDesc, Raw.spook_material_pair_desc_init)

"""
A rotation, as a quaternion. Inputs are normalised, and must not be zero.

- `x`: The axis's x times sin(angle / 2).
- `y`: The axis's y times sin(angle / 2).
- `z`: The axis's z times sin(angle / 2).
- `w`: cos(angle / 2).
"""
struct Quat <: Numbers
    x::Float64
    y::Float64
    z::Float64
    w::Float64
end

"""
Where a frame is in its parent frame.

- `position`: The frame's origin, in m. Each coordinate is within 1e9.
- `orientation`: The rotation that takes the parent's axes to the frame's.
"""
struct Pose <: Record
    position::Vec3
    orientation::Quat
end

"""
A rigid body.

- `motion`: What moves it. Default `SPOOK_MOTION_DYNAMIC`.
- `pose`: The body frame in the world. Default: at the origin, not turned.
- `velocity`: Of the centre of mass, in m/s, world axes. Default zero. If the centre of mass later moves within the
  body, this changes so that every point of the body keeps its velocity.
- `angular_velocity`: In rad/s, world axes. Default zero.
- `mass`: In kg: 1e-9 to 1e15, or 0, the default, to take it from the colliders' volumes and densities (1 kg while there
  are none).
- `inertia`: The principal moments about the centre of mass, in kg m^2, each at least 1e-18. Default all zero: inertia
  and centre of mass come from the colliders, scaled to `mass` if that is given. Without colliders the inertia is then
  that of a ball of density 1000 kg/m^3.
- `inertia_orientation`: The principal axes in the body frame, if `inertia` is given. Default: the body's own axes.
- `center_of_mass`: In m, body frame, if `inertia` is given or there are no colliders. Default: the body's origin.
- `group`: Bodies with the same non-zero group never collide with each other. Default 0.
- `may_sleep`: 0 keeps the body awake, and with it all that it is joined to or touches. Default 1.
- `treatment`: The kind of solver for its contacts and joints. Default `SPOOK_TREATMENT_AUTOMATIC`.
- `user_data`: The host's own. Default 0.
"""
struct BodyDesc <: Record
    size::UInt32
    motion::Motion.T
    pose::Pose
    velocity::Vec3
    angular_velocity::Vec3
    mass::Float64
    inertia::Vec3
    inertia_orientation::Quat
    center_of_mass::Vec3
    group::UInt32
    may_sleep::Bool32
    treatment::Treatment.T
    reserved::UInt32
    user_data::UInt64
end
defaults(::Type{BodyDesc}) = initialized(BodyDesc, Raw.spook_body_desc_init)

"""
The mass that a body has now, whether given or worked out from its colliders. Static and kinematic bodies take none from
colliders.

- `mass`: In kg.
- `center_of_mass`: In m, body frame.
- `inertia`: The rows of the inertia tensor about the centre of mass, in kg m^2, body axes.
"""
struct MassProperties <: Record
    size::UInt32
    reserved::UInt32
    mass::Float64
    center_of_mass::Vec3
    inertia::NTuple{3,Vec3}
end

"""
The id of a collider. It goes stale when the collider is destroyed.

- `bits`: Opaque. Zero means none.
"""
struct Collider <: Id
    bits::UInt64
end

"""
A force and a torque that act on a body in every step until they are changed.

- `frame`: The axes of `force` and `torque`. Default `SPOOK_FORCE_FRAME_WORLD`.
- `force`: In N. Default zero.
- `torque`: In N m. Default zero.
- `offset`: From the centre of mass to where `force` acts, in m, body axes. Default zero.
"""
struct HeldForceDesc <: Record
    size::UInt32
    frame::ForceFrame.T
    force::Vec3
    torque::Vec3
    offset::Vec3
end
defaults(::Type{HeldForceDesc}) = initialized(HeldForceDesc, Raw.spook_held_force_desc_init)

"""
Where the host keeps one quantity of many bodies. Rows need no alignment, channels may be interleaved, and the bytes
between rows are left alone. Its layout never changes.

- `data`: The first row. Default NULL, which leaves the quantity out.
- `stride`: Bytes from one row to the next: at least a row's, or 0, the default, for rows with no space between.
- `format`: The type of its numbers. Default `SPOOK_FORMAT_F64`.
"""
struct Channel <: Record
    data::Ptr{Cvoid}
    stride::Csize_t
    format::Format.T
    reserved::UInt32
end

"""
The host's arrays of body states, and the coordinates that they are in. With M the matrix whose rows are `axes`, a
position p in the world is scale M (p - origin) for the host, and a velocity v is scale M v. Angular velocities and the
x, y, z of quaternions map by det(M) M, so the host may be left-handed.

- `axes`: For the host's x, y and z, the `SpookDirection` that it lies along. Default: x, y, z. From a world with x
  forward, y left and z up, Unity's are minus y, z, x, and Unreal's are x, minus y, z.
- `scale`: The host's units of length in a metre: 1e-9 to 1e9. Default 1. Unreal's is 100.
- `origin`: The host's origin, in m in the world. It is subtracted before numbers are narrowed. Default zero.
- `position`: Three numbers a row: the origin of the body frame.
- `orientation`: Four numbers a row: the body frame's quaternion, as x, y, z, w.
- `velocity`: Three numbers a row: the velocity of the centre of mass, in the host's units of length a second.
- `angular_velocity`: Three numbers a row, in rad/s.
"""
struct StateView <: Record
    size::UInt32
    axes::NTuple{3,Direction.T}
    scale::Float64
    origin::Vec3
    position::Channel
    orientation::Channel
    velocity::Channel
    angular_velocity::Channel
end
defaults(::Type{StateView}) = initialized(StateView, Raw.spook_state_view_init)

"""
A shape. Fields that its kind does not use need only be finite. Sizes are from 1e-6 to 1e7 m.

- `kind`: Which shape, and so which fields it uses. Default `SPOOK_SHAPE_KIND_BOX`.
- `half_extents`: Half of a box's sides, in m. Default 0.5 each.
- `radius`: In m. Default 0.5.
- `half_length`: Half the length of the straight part, or half a cone's height, which lies along z, in m. Default 0.5. A
  capsule's may be 0.
"""
struct ShapeDesc <: Record
    size::UInt32
    kind::ShapeKind.T
    half_extents::Vec3
    radius::Float64
    half_length::Float64
end
defaults(::Type{ShapeDesc}) = initialized(ShapeDesc, Raw.spook_shape_desc_init)

"""
A grid of heights along z over the shape's xy plane. The height in column c and row r is at index r * `columns` + c, and
lies over (c * `column_spacing`, r * `row_spacing`). The cell from there to the next column and row has the index r *
(`columns` - 1) + c. Its diagonal from that corner cuts it into the triangles 2 * index, on the side of the next column,
and 2 * index + 1.

- `columns`: Heights along x: 2 to 16,385. Default 2.
- `rows`: Heights along y: 2 to 16,385. Default 2.
- `column_spacing`: Along x, in m: 1e-6 to 1e6. Default 1.
- `row_spacing`: Along y, likewise.
"""
struct HeightFieldDesc <: Record
    size::UInt32
    reserved::UInt32
    columns::UInt32
    rows::UInt32
    column_spacing::Float64
    row_spacing::Float64
end
defaults(::Type{HeightFieldDesc}) = initialized(HeightFieldDesc, Raw.spook_height_field_desc_init)

"""
Some of a height field's heights or cells. Values for it are row by row. Its layout never changes.

- `column`: The first column.
- `row`: The first row.
- `columns`: How many columns: at least 1.
- `rows`: How many rows: at least 1.
"""
struct Region <: Record
    column::UInt32
    row::UInt32
    columns::UInt32
    rows::UInt32
end

"""
How to cut a mesh into convex parts.

- `max_parts`: 1 to 1024. Default 32.
- `resolution`: Voxels along the mesh's longest side: 8 to 256. Default 64.
- `concavity`: The share of the whole volume by which a part's hull may exceed the part: 0 to 1. Default 0.01.
"""
struct DecompositionDesc <: Record
    size::UInt32
    max_parts::UInt32
    resolution::UInt32
    reserved::UInt32
    concavity::Float64
end
defaults(::Type{DecompositionDesc}) = initialized(DecompositionDesc, Raw.spook_decomposition_desc_init)

"""
How to turn a shape into triangles.

- `segments`: The edges of a whole circle: a multiple of 4, from 4 to 1024. Default 32.
- `scale`: As `SpookColliderDesc.scale`. Default 1.
- `plane_reach`: Half the side of the square that stands for a plane, at any scale, in m: 1e-6 to 1e9. Default 100.
- `cells`: Only these cells of a height field. Other shapes pass it over. Default: all zero, for every cell.
"""
struct TessellationDesc <: Record
    size::UInt32
    segments::UInt32
    scale::Vec3
    plane_reach::Float64
    cells::Region
end
defaults(::Type{TessellationDesc}) = initialized(TessellationDesc, Raw.spook_tessellation_desc_init)

"""
A corner of a tessellation's triangles. Where faces meet at an edge, each has vertices of its own.

- `position`: In m, in the collider's frame. It lies on the true surface.
- `normal`: Of unit length, and outward. It is smooth on a round surface and on a height field, and otherwise the
  face's.
"""
struct Vertex <: Record
    position::Vec3
    normal::Vec3
end

"""
A triangle of a tessellation.

- `corners`: Indices of vertices, anticlockwise from outside, at a mirroring scale too. A mesh's outside is the side
  from which the host's triangle was anticlockwise.
- `index`: Its index in a mesh or a height field, as hits and contacts give it, otherwise `SPOOK_NO_TRIANGLE`.
- `slot`: Its material slot, which is 0 in a shape that has none.
"""
struct Triangle <: Record
    corners::NTuple{3,UInt32}
    index::UInt32
    slot::UInt32
end

"""
A shape fixed to a body. A body may have any number.

- `is_sensor`: 1 for a sensor, which has no mass and no contacts, and reports the colliders of dynamic and kinematic
  bodies that enter and leave it. Default 0.
- `body`: The body that carries it. It has no default, and cannot be changed later.
- `material`: Default none, which stands for the defaults of `SpookMaterialDesc`.
- `pose`: The shape's frame in the body frame. Default: the same frame.
- `scale`: Stretches the shape along its own axes. Each is 1e-6 to 1e6 in size, and a negative one mirrors. Default 1.
- `groups`: A bit for each of the host's 32 groups that it belongs to. Default 1.
- `mask`: Two colliders meet only if each one's mask has a group of the other. Default: every bit.
- `events`: What it reports. An event is raised if either collider asks for it. Default 0.
- `impact_threshold`: The slowest impact that it reports, in m/s: 0 or more. Default 0.2.
- `user_data`: The host's own. Default 0.
"""
struct ColliderDesc <: Record
    size::UInt32
    is_sensor::Bool32
    body::Body
    material::Material
    pose::Pose
    scale::Vec3
    groups::UInt32
    mask::UInt32
    events::Reports.T
    reserved::UInt32
    impact_threshold::Float64
    user_data::UInt64
end
defaults(::Type{ColliderDesc}) = initialized(ColliderDesc, Raw.spook_collider_desc_init)

"""
Where one copy of a body goes, and how it differs from the pattern.

- `pose`: The body frame in the world. Default: at the origin, not turned.
- `velocity`: Of the centre of mass, in m/s, world axes. Default zero.
- `angular_velocity`: In rad/s, world axes. Default zero.
- `scale`: Its size over the pattern's, at the same density: 0.001 to 1000. Default 1.
- `user_data`: The host's own. Default 0.
"""
struct CopyDesc <: Record
    size::UInt32
    reserved::UInt32
    pose::Pose
    velocity::Vec3
    angular_velocity::Vec3
    scale::Float64
    user_data::UInt64
end
defaults(::Type{CopyDesc}) = initialized(CopyDesc, Raw.spook_copy_desc_init)

"""
How to fill a region with copies of a body.

- `pattern`: The body to copy, with its user data. It has no default.
- `pose`: Of the region's shape, in the world. Default: at the origin, not turned.
- `scale`: Of that shape, as a collider's. Default 1.
- `count`: How many to make, or 0, the default, for as many as fit.
- `seed`: The same seed gives the same places, turns and sizes. Default 0.
- `size_spread`: Sizes are spread evenly to this share above and below the pattern's: 0 to 0.9. Default 0.
- `velocity`: In m/s, in the region's axes. Default zero.
"""
struct FillDesc <: Record
    size::UInt32
    reserved::UInt32
    pattern::Body
    pose::Pose
    scale::Vec3
    count::UInt64
    seed::UInt64
    size_spread::Float64
    velocity::Vec3
end
defaults(::Type{FillDesc}) = initialized(FillDesc, Raw.spook_fill_desc_init)

"""
A convex sensor in which bodies appear: new ones, and those that outlets send. Each gets a random place where it touches
nothing, with its middle in the sensor. While there is none, the inlet waits.

- `enabled`: 0 makes the collider a plain sensor again. Default 1.
- `pattern`: The body to make copies of, as it is now. The inlet needs it no further, and reads back none. None, the
  default, keeps the pattern that the inlet has.
- `rate`: New bodies each second: 0, the default, to 1e6.
- `count`: It makes no more once `SpookFlowState.made` has reached this, unless it is 0, the default.
- `seed`: As in `SpookFillDesc`. Default 0.
- `size_spread`: Likewise. Default 0.
- `velocity`: Of the bodies that appear, in m/s, relative to the sensor and in its axes. Default zero.
"""
struct InletDesc <: Record
    size::UInt32
    enabled::Bool32
    pattern::Body
    rate::Float64
    count::UInt64
    seed::UInt64
    size_spread::Float64
    velocity::Vec3
end
defaults(::Type{InletDesc}) = initialized(InletDesc, Raw.spook_inlet_desc_init)

"""
A sensor that takes out the dynamic bodies without joints that it sensed in the latest step, those nearest to its origin
first.

- `enabled`: 0 makes the collider a plain sensor again. Default 1.
- `destination`: None, the default, destroys what it takes. Otherwise each goes to one of this body's inlets whose
  `mask` has one of its groups, and stays where it is until such an inlet has room. The outlet goes with this body.
- `rate`: The most that it takes each second: 0 or more. Default infinity.
"""
struct OutletDesc <: Record
    size::UInt32
    enabled::Bool32
    destination::Body
    rate::Float64
end
defaults(::Type{OutletDesc}) = initialized(OutletDesc, Raw.spook_outlet_desc_init)

"""
The bodies that have passed through a sensor since it became an inlet or an outlet.

- `made`: New ones, as an inlet.
- `received`: From outlets, as an inlet.
- `taken`: As an outlet.
- `taken_mass`: The mass of those, in kg.
"""
struct FlowState <: Record
    size::UInt32
    reserved::UInt32
    made::UInt64
    received::UInt64
    taken::UInt64
    taken_mass::Float64
end

"""
A collider's own friction and slip, for the host's tyre model. They replace those of the materials in all of its
contacts. Where two tyres meet, the lower friction and the sum of the slips hold, about the smaller one's axle.

- `enabled`: 0 gives the collider its materials' friction back. Default 1.
- `collider`: It has no default.
- `axle`: In the collider's frame. Not zero. Default (0, 0, 1), which is a cylinder's axis.
- `longitudinal_friction`: Coulomb's coefficient across the axle, the way that the wheel rolls: 0 to 100, or
  `SPOOK_AUTOMATIC`, the default, for the materials'.
- `lateral_friction`: Likewise along the axle.
- `longitudinal_slip`: Slip speed per friction force across the axle, in m/(N s): 0 to 1000. Default 0. It holds for all
  of the collider's contact points with one other collider together.
- `lateral_slip`: Likewise along the axle.
"""
struct TireDesc <: Record
    size::UInt32
    enabled::Bool32
    collider::Collider
    axle::Vec3
    longitudinal_friction::Float64
    lateral_friction::Float64
    longitudinal_slip::Float64
    lateral_slip::Float64
end
defaults(::Type{TireDesc}) = initialized(TireDesc, Raw.spook_tire_desc_init)

"""
Two colliders. Its layout never changes.

- `first`: Any collider.
- `second`: Another.
"""
struct ColliderPair <: Record
    first::Collider
    second::Collider
end

"""
One of the two sides of a contact. In an event, its ids may have gone stale. Its layout never changes.

- `collider`: The collider.
- `body`: The collider's.
- `material`: At the point: a triangle's own, or else the collider's.
- `user_data`: The collider's.
- `triangle`: The host's own index of the triangle, or `SPOOK_NO_TRIANGLE`.
"""
struct ContactSide <: Record
    collider::Collider
    body::Body
    material::Material
    user_data::UInt64
    triangle::UInt32
    reserved::UInt32
end

"""
Something that happened between two colliders in the latest step.

- `kind`: What happened.
- `step`: The step's `SpookStepStats.step_count`.
- `first`: One side.
- `second`: The other.
- `point`: Where they touch, or last did, in m in the world. Zero for a sensor.
- `normal`: From the first to the second there. Zero for a sensor.
- `speed`: For an impact: how fast they met along the normal, in m/s.
- `impulse`: For an impact: the whole impulse along the normal, rebound included, in N s.
"""
struct ContactEvent <: Record
    kind::EventKind.T
    reserved::UInt32
    step::UInt64
    first::ContactSide
    second::ContactSide
    point::Vec3
    normal::Vec3
    speed::Float64
    impulse::Float64
end

"""
A point at which two colliders touched in the latest step. It belongs to the poses at that step's start.

- `first`: One side.
- `second`: The other.
- `point`: In m, in the world.
- `normal`: From the first to the second.
- `gap`: In m. Negative where they overlap.
- `force`: On the second, in N, world axes: the mean over the step. The first gets the opposite.
- `torque`: Likewise the point's share of the torque against rolling and spinning, in N m.
- `slip`: How fast the second's surface slid over the first's, in m/s, world axes.
"""
struct ContactState <: Record
    first::ContactSide
    second::ContactSide
    point::Vec3
    normal::Vec3
    gap::Float64
    force::Vec3
    torque::Vec3
    slip::Vec3
end

"""
The sum of a body's contacts in the latest step.

- `point_count`: The points that touched.
- `force`: On the body, in N, world axes.
- `torque`: About its centre of mass, in N m, world axes.
- `normal_force`: The sum of the sizes of the forces along the normals, in N. Opposite jaws add up here.
"""
struct ContactTotal <: Record
    size::UInt32
    point_count::UInt32
    force::Vec3
    torque::Vec3
    normal_force::Float64
end

"""
Which colliders a query sees.

- `mask`: Only colliders with one of these `groups`. Default: every bit.
- `motions`: Only bodies with one of these motions. Default: all three.
- `sensors`: 1 to see sensors too. Default 0.
- `ignored_group`: Not bodies with this `group`, such as the machine that carries a lidar, unless it is 0, the default.
- `ignored_body`: Not this body. Default none.
"""
struct QueryFilter <: Record
    size::UInt32
    mask::UInt32
    motions::Sees.T
    sensors::Bool32
    ignored_group::UInt32
    reserved::UInt32
    ignored_body::Body
end
defaults(::Type{QueryFilter}) = initialized(QueryFilter, Raw.spook_query_filter_init)

"""
Where a query puts its shape.

- `pose`: In the world. Default: at the origin, not turned.
- `scale`: As a collider's. Default 1.
"""
struct ProbeDesc <: Record
    size::UInt32
    reserved::UInt32
    pose::Pose
    scale::Vec3
end
defaults(::Type{ProbeDesc}) = initialized(ProbeDesc, Raw.spook_probe_desc_init)

"""
Its layout never changes.

- `origin`: In m, in the world.
- `direction`: In world axes. Not zero. Its length does not matter.
- `length`: In m: 0 or more, or infinity.
"""
struct Ray <: Record
    origin::Vec3
    direction::Vec3
    length::Float64
end

"""
What a query found.

- `collider`: None if it found nothing. Then `distance` is infinite, `triangle` is `SPOOK_NO_TRIANGLE`, and the rest is
  zero.
- `body`: The collider's.
- `material`: At the point: a triangle's own, or else the collider's.
- `user_data`: The collider's.
- `triangle`: The host's own index of the triangle, or `SPOOK_NO_TRIANGLE`.
- `distance`: How far the ray or the shape travelled, or for the nearest collider how far it is, in m. It is 0 for one
  that starts inside or in overlap.
- `point`: On the collider, in m in the world.
- `normal`: Out of the collider there, in world axes. At a distance of 0 it is against the motion, or zero without any.
"""
struct Hit <: Record
    collider::Collider
    body::Body
    material::Material
    user_data::UInt64
    triangle::UInt32
    reserved::UInt32
    distance::Float64
    point::Vec3
    normal::Vec3
end

"""
A joint: a frame on each of two bodies, and what is held between the frames. Joints may close loops, and may be
redundant. `kind`, `free_axes`, `first_body` and `second_body` cannot be changed later.

- `kind`: Which axes are free, or what else it holds. Default `SPOOK_JOINT_KIND_FIXED`.
- `first_body`: Default none, which means the world.
- `second_body`: It has no default, and differs from `first_body`.
- `first_frame`: In the first body's frame. Default: that frame. `spook_joint_desc_place` works it out.
- `second_frame`: In the second body's frame. Default: that frame. `spook_joint_desc_place` works it out.
- `compliance`: How far the held axes, a rod or a rope give, in m/N and rad/(N m): 0 or more. Default 1e-10.
  `SpookAxisDesc` sets it for one axis.
- `damping_time`: Their damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default.
- `stiffness`: Of a spring or a wheel's suspension, in N/m: 0 or more. Default 0. On a rod or a rope, a value above 0
  stands with `damping` in place of `compliance` and `damping_time`.
- `damping`: Likewise, in N s/m: 0 or more. Default 0.
- `rest_length`: The length of a rod or a rope, or that at which a spring has no force, in m: 0 or more. Default 0. A
  rod or a rope follows a change of up to 20 m/s times the step within that step, as on a winch. A rope without
  `stiffness` takes up a larger one at 0.3 m/s.
- `break_force`: The joint breaks when its `SpookJointState.force` would pass this, in N: above 0. Default infinity. For
  a coupling it is the effort on its axis.
- `break_torque`: Likewise for its torque, in N m. Default infinity.
- `free_axes`: For a general joint, its free axes. Otherwise 0, the default.
- `enabled`: 1, the default, or 0 for a joint that does nothing. Breaking sets it to 0.
- `collide`: 1 lets the two bodies collide. Default 0, with which they collide only across a spring or a rope.
- `treatment`: The kind of solver for all of its rows. Default `SPOOK_TREATMENT_AUTOMATIC`.
- `user_data`: The host's own. Default 0.
"""
struct JointDesc <: Record
    size::UInt32
    kind::JointKind.T
    first_body::Body
    second_body::Body
    first_frame::Pose
    second_frame::Pose
    compliance::Float64
    damping_time::Float64
    stiffness::Float64
    damping::Float64
    rest_length::Float64
    break_force::Float64
    break_torque::Float64
    free_axes::Free.T
    enabled::Bool32
    collide::Bool32
    treatment::Treatment.T
    user_data::UInt64
end
defaults(::Type{JointDesc}) = initialized(JointDesc, Raw.spook_joint_desc_init)

"""
The elasticity of one axis. A held axis gives as `stiffness` and `damping` say if either is above 0, and otherwise as
`compliance` and `damping_time` do. On a free axis, `stiffness` and `damping` are a spring and a damper. Units are those
of `SpookAxis`.

- `compliance`: For a held axis, in m/N or rad/(N m): 0 or more, or `SPOOK_AUTOMATIC`, the default, for the joint's.
- `damping_time`: For a held axis, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default, for the joint's.
- `stiffness`: In N/m or N m/rad: 0 or more. Default 0.
- `damping`: In N s/m or N m s/rad: 0 or more. Default 0.
- `rest`: For a free axis: the coordinate at which the spring has no force. Default 0.
- `effort`: For a free axis: the host's own effort, which acts in every step until it is changed. Default 0.
"""
struct AxisDesc <: Record
    size::UInt32
    reserved::UInt32
    compliance::Float64
    damping_time::Float64
    stiffness::Float64
    damping::Float64
    rest::Float64
    effort::Float64
end
defaults(::Type{AxisDesc}) = initialized(AxisDesc, Raw.spook_axis_desc_init)

"""
A motor that holds a speed. Units are those of `SpookAxis`. A new axis's controllers have their defaults, but are not
enabled. An infinite effort stands for a very large one: see `SPOOK_WARNING_KIND_CONFLICT`.

- `enabled`: 1, the default, or 0 for no motor.
- `speed`: The speed to hold. Default 0.
- `min_effort`: The strongest effort against the axis: 0 or less. Default minus infinity.
- `max_effort`: The strongest effort along the axis: 0 or more. Default infinity.
- `compliance`: Speed lost per effort, in m/(N s) or rad/(N m s): 0 or more. Default 0.
- `hold_compliance`: How far it gives while it holds its position, in m/N or rad/(N m): 0 or more. Default 1e-10.
- `hold_position`: 1 makes a motor whose speed is 0 hold its position, as a closed valve does, whatever its
  `compliance`. It then slips only past its effort limits. Default 0.
"""
struct MotorDesc <: Record
    size::UInt32
    enabled::Bool32
    speed::Float64
    min_effort::Float64
    max_effort::Float64
    compliance::Float64
    hold_compliance::Float64
    hold_position::Bool32
    reserved::UInt32
end
defaults(::Type{MotorDesc}) = initialized(MotorDesc, Raw.spook_motor_desc_init)

"""
End stops, in m or rad. They may be several turns apart.

- `enabled`: 1, the default, or 0 for no stops.
- `low`: The least coordinate. Default minus infinity.
- `high`: The greatest coordinate, not below `low`. Default infinity.
- `compliance`: How far a stop gives, in m/N or rad/(N m): 0 or more. Default 1e-10.
- `damping_time`: Damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default. A stop uses
  at least a quarter of the time step, since it would chatter with less.
"""
struct RangeDesc <: Record
    size::UInt32
    enabled::Bool32
    low::Float64
    high::Float64
    compliance::Float64
    damping_time::Float64
end
defaults(::Type{RangeDesc}) = initialized(RangeDesc, Raw.spook_range_desc_init)

"""
Holds a free axis at one coordinate. On a coupling it makes a gear, a screw or a differential. With one effort limit of
0 it holds one way only, as a chain that can go slack does. Units are those of `SpookAxis`.

- `enabled`: 1, the default, or 0 for no lock.
- `position`: The coordinate to hold, if `at_present` is 0. Default 0. An axis that is elsewhere is pulled there at up
  to 0.3 m/s or rad/s. When a load past the effort limits makes the axis slip, this moves with it.
- `backlash`: The whole width of the free play round `position`: 0 or more. Default 0.
- `min_effort`: The strongest effort against the axis: 0 or less. Default minus infinity.
- `max_effort`: The strongest effort along the axis: 0 or more. Default infinity.
- `compliance`: How far it gives, in m/N or rad/(N m): 0 or more. Default 1e-10.
- `damping_time`: Damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default. A lock uses
  at least a quarter of the time step.
- `at_present`: 1, the default, replaces `position` with the axis's present coordinate, so that there is no jolt. It
  always reads back as 0.
"""
struct LockDesc <: Record
    size::UInt32
    enabled::Bool32
    position::Float64
    backlash::Float64
    min_effort::Float64
    max_effort::Float64
    compliance::Float64
    damping_time::Float64
    at_present::Bool32
    reserved::UInt32
end
defaults(::Type{LockDesc}) = initialized(LockDesc, Raw.spook_lock_desc_init)

"""
Drives a free axis to a position, within limits of speed and effort. With a `response_time` of 0 it is a time-driven
constraint, which follows exactly a trajectory that the host updates before each step. Units are those of `SpookAxis`.

- `enabled`: 1, the default, or 0 for no servo.
- `target`: The coordinate to have at the end of the next step. Default 0.
- `target_speed`: The speed of the target, which moves on by it after each step. Default 0.
- `max_speed`: The axis's greatest speed: 0 or more. Default infinity.
- `min_effort`: The strongest effort against the axis: 0 or less. Default minus infinity.
- `max_effort`: The strongest effort along the axis: 0 or more. Default infinity.
- `response_time`: The servo asks for the distance to the target over this time, in s, or over one step if that is
  longer: 0 or more. Default 0.1. A servo that is too weak to brake within it overshoots.
- `compliance`: How far it gives at rest, in m/N or rad/(N m): 0 or more. Default 1e-10.
"""
struct ServoDesc <: Record
    size::UInt32
    enabled::Bool32
    target::Float64
    target_speed::Float64
    max_speed::Float64
    min_effort::Float64
    max_effort::Float64
    response_time::Float64
    compliance::Float64
end
defaults(::Type{ServoDesc}) = initialized(ServoDesc, Raw.spook_servo_desc_init)

"""
Dry friction on a free axis, of at most `effort` + `load_factor` times the bearing load. That load is the size of the
joint's force: for a linear axis only the part across the held axes, and for a coupling zero. Below the limit nothing
creeps.

- `enabled`: 1, the default, or 0 for no friction.
- `effort`: In N or N m: 0 or more. Default 0.
- `load_factor`: On a linear axis, Coulomb's coefficient. On an angular one, that times the bearing's radius, in m. 0 or
  more. Default 0.
"""
struct FrictionDesc <: Record
    size::UInt32
    enabled::Bool32
    effort::Float64
    load_factor::Float64
end
defaults(::Type{FrictionDesc}) = initialized(FrictionDesc, Raw.spook_friction_desc_init)

"""
One term of a coupling: `ratio` times the coordinate of a joint's free axis.

- `joint`: Any joint but a coupling. Destroying it destroys the coupling. While it is switched off or broken, the
  coupling does nothing, and its lock follows the coordinate.
- `axis`: Which axis of `joint`.
- `ratio`: In the coupling's unit per the axis's unit. Not zero.
"""
struct CouplingTerm <: Record
    joint::Joint
    axis::Axis.T
    reserved::UInt32
    ratio::Float64
end

"""
A change to make now, with `spook_world_act`, or later, with `spook_schedule_add`. Units are those of `SpookAxis`.
Fields that its kind does not use are ignored, but numbers must be finite.

- `kind`: What it does. Default `SPOOK_ACTION_KIND_MOTOR_SPEED`.
- `time`: For a scheduled action: it acts before the step that starts nearest to this time on the world's clock, in s,
  or before the next if that has passed. 0 or more. Default 0. Equal times act in the order of scheduling.
- `joint`: Default none.
- `axis`: Which axis of `joint`. Default `SPOOK_AXIS_MAIN`.
- `value`: Default 0.
- `speed`: Default 0.
- `body`: Default none.
- `pose`: Default: at the origin, not turned.
- `collider`: Default none.
- `second_collider`: Default none.
- `material`: Default none.
- `region`: Default: empty.
"""
struct Action <: Record
    size::UInt32
    kind::ActionKind.T
    time::Float64
    joint::Joint
    axis::Axis.T
    reserved::UInt32
    value::Float64
    speed::Float64
    body::Body
    pose::Pose
    collider::Collider
    second_collider::Collider
    material::Material
    region::Region
end
defaults(::Type{Action}) = initialized(Action, Raw.spook_action_init)

"""
How well a joint holds, and what it carries. Loads are those on the second body, controllers and couplings included.
They are means over the latest step, so they belong to the poses at its start. The first body gets the opposite. A
coupling has only `enabled`.

- `enabled`: 0 if the joint is switched off or has broken, otherwise 1.
- `gap`: How far apart the frames' origins are now, along the held axes, in m. For a rod or a rope, how far it is
  stretched. Zero for a spring.
- `angular_gap`: How far the frames are turned apart now, about the held axes, in rad, for small angles.
- `force`: In N, world axes.
- `torque`: About the second frame's origin, in N m, world axes.
- `local_force`: `force` in the axes of the second frame, as a load cell on the second body reads it.
- `local_torque`: `torque` in those axes.
"""
struct JointState <: Record
    size::UInt32
    enabled::Bool32
    gap::Float64
    angular_gap::Float64
    force::Vec3
    torque::Vec3
    local_force::Vec3
    local_torque::Vec3
end

"""
The state of a free axis, in the units of `SpookAxis`. Efforts and `saturated` are those of the latest step.

- `saturated`: The controllers that were at a limit.
- `coordinate`: From the bodies' poses now.
- `speed`: From the bodies' velocities now, which are the means over the latest step.
- `effort`: The sum of the shares below.
- `motor_effort`: The motor's share.
- `range_effort`: The stops' share.
- `lock_effort`: The lock's share.
- `servo_effort`: The servo's share.
- `friction_effort`: The friction's share.
- `spring_effort`: The share of springs and dampers, or of a rod or a rope, whose tension is negative.
- `host_effort`: The share of `SpookAxisDesc.effort`.
- `coupling_effort`: The share of the couplings that have this axis as a term, such as a half-shaft's torque.
"""
struct AxisState <: Record
    size::UInt32
    saturated::Saturated.T
    coordinate::Float64
    speed::Float64
    effort::Float64
    motor_effort::Float64
    range_effort::Float64
    lock_effort::Float64
    servo_effort::Float64
    friction_effort::Float64
    spring_effort::Float64
    host_effort::Float64
    coupling_effort::Float64
end

"""
What an inertial sensor on a body felt, in body axes, for a motion platform. It is the change between the velocities of
the last two steps, so it belongs to the start of the latest. Changes that the host made to the velocities are not felt.

- `specific_force`: The point's acceleration less gravity, in m/s^2. At rest it is 9.81 upward, and in free fall zero.
- `angular_velocity`: In rad/s.
- `angular_acceleration`: In rad/s^2.
"""
struct InertialState <: Record
    size::UInt32
    reserved::UInt32
    specific_force::Vec3
    angular_velocity::Vec3
    angular_acceleration::Vec3
end

"""
Names an axis in a bulk call. Its layout never changes.

- `joint`: A joint or a coupling.
- `axis`: Which axis of `joint`.
"""
struct AxisRef <: Record
    joint::Joint
    axis::Axis.T
    reserved::UInt32
end

"""
Names a point of a body in a bulk call. Its layout never changes.

- `body`: Any body.
- `point`: In m, body frame.
"""
struct BodyPoint <: Record
    body::Body
    point::Vec3
end

"""
A joint that broke in the latest step. It carried its threshold during that step, and is now switched off.

- `joint`: The joint, which still exists.
- `user_data`: The joint's.
- `step`: The step's `SpookStepStats.step_count`.
- `force`: The force that holding would have taken, in N.
- `torque`: The torque that holding would have taken, in N m.
"""
struct BreakEvent <: Record
    joint::Joint
    user_data::UInt64
    step::UInt64
    force::Float64
    torque::Float64
end

"""
A coordinate that an axis is to have after `spook_machine_assemble`.

- `joint`: A joint or a coupling of the machine.
- `axis`: Which axis of `joint`, which must be free.
- `coordinate`: In m or rad.
"""
struct AxisTarget <: Record
    joint::Joint
    axis::Axis.T
    reserved::UInt32
    coordinate::Float64
end

"""
How `spook_world_settle` ended.

- `settled`: 1 if the world came to rest. If 0, it is as it was before the call.
- `steps`: The relaxation steps taken. Each costs about as much as `spook_world_step`.
- `restless_body`: The body that moved fastest at the end, such as one with nothing under it. None if the world settled.
"""
struct Settling <: Record
    size::UInt32
    settled::Bool32
    steps::UInt64
    restless_body::Body
end

"""
A world's violations, energy and momentum. Energy and momentum are those of the dynamic bodies half a step before now,
where their velocities belong. That is what a step conserves: taken with the poses now, the energy of a falling body
would drift. The variational steppers have them now.

- `rms_joint_gap`: The root mean square of `SpookJointState.gap`, in m, over the enabled joints that hold a linear axis
  or a length.
- `worst_joint_gap`: The largest of those, in m.
- `worst_joint`: The joint that has it, or none if it is zero.
- `rms_angular_gap`: The root mean square of `SpookJointState.angular_gap`, in rad, over the enabled joints that hold an
  angle.
- `worst_angular_gap`: The largest of those, in rad.
- `worst_angular_joint`: The joint that has it, or none if it is zero.
- `rms_overlap`: The root mean square of the overlap at the start of the latest step, in m, over the points that
  `spook_world_get_contacts` gives, so sleeping ones count.
- `worst_overlap`: The deepest of those, in m.
- `worst_colliders`: The two colliders that have it, or none if it is zero.
- `kinetic_energy`: In J.
- `gravitational_energy`: In J. It is zero at the height of the world's origin.
- `elastic_energy`: In J: of every joint, axis and coupling that has a `stiffness`. What gives by a `compliance` counts
  as rigid.
- `mass`: In kg.
- `center_of_mass`: In m, world frame. Zero without a dynamic body.
- `momentum`: In kg m/s, world axes.
- `angular_momentum`: About `center_of_mass`, in kg m^2/s, world axes. About a point p, add (`center_of_mass` - p) x
  `momentum`.
"""
struct Measures <: Record
    size::UInt32
    reserved::UInt32
    rms_joint_gap::Float64
    worst_joint_gap::Float64
    worst_joint::Joint
    rms_angular_gap::Float64
    worst_angular_gap::Float64
    worst_angular_joint::Joint
    rms_overlap::Float64
    worst_overlap::Float64
    worst_colliders::NTuple{2,Collider}
    kinetic_energy::Float64
    gravitational_energy::Float64
    elastic_energy::Float64
    mass::Float64
    center_of_mass::Vec3
    momentum::Vec3
    angular_momentum::Vec3
end

"""
What to draw.

- `layers`: What to draw. Default: those from `SPOOK_LAYER_SHAPES` to `SPOOK_LAYER_FORCES`.
- `center`: The middle of what is drawn, such as the camera, in m, world frame. Default: the origin.
- `reach`: Only what comes this near to `center` is drawn, in m: above 0. Default infinity.
- `ground_reach`: The same for planes, and for each triangle of a height field or of a static body's mesh, in m: above
  0, and finite. Default 20. The rest of such a ground costs nothing.
- `marker_length`: The length of axes, normals and the arms of crosses, in m: 0 or more. Default 0.2.
- `force_scale`: The length of a force, in m/N, and of a torque, in m/(N m): 0 or more. Default 1e-4.
"""
struct DrawDesc <: Record
    size::UInt32
    layers::Layer.T
    center::Vec3
    reach::Float64
    ground_reach::Float64
    marker_length::Float64
    force_scale::Float64
end
defaults(::Type{DrawDesc}) = initialized(DrawDesc, Raw.spook_draw_desc_init)

"""
A line segment to draw.

- `tail`: In m, world frame.
- `head`: Likewise.
- `body`: The body that it belongs to. For a contact or a joint's load, that is the second. None for the world.
- `kind`: What it shows.
- `color`: A colour that suits the kind, as 0xRRGGBB.
"""
struct Line <: Record
    tail::Vec3
    head::Vec3
    body::Body
    kind::LineKind.T
    color::UInt32
end

"""
One thing that the model check found. An id that its kind does not name is none.

- `kind`: What is amiss.
- `is_fault`: 1 if the model will misbehave. 0 for what is worth knowing, but may well be meant.
- `body`: The body, or for a machine its first.
- `colliders`: The two that overlap.
- `joint`: The first of those that `spook_check_list_joints` gives.
- `axis`: Which axis of `joint`, or 0 if the kind names none.
- `value`: What was measured, as the kind says, or 0.
- `limit`: What it was compared with, as the kind says, or 0.
"""
struct Finding <: Record
    kind::FindingKind.T
    is_fault::Bool32
    body::Body
    colliders::NTuple{2,Collider}
    joint::Joint
    axis::Axis.T
    reserved::UInt32
    value::Float64
    limit::Float64
end

"""
How to load a scene.

- `keep_settings`: 1 keeps the world's gravity, time step, sleep speed, work budget and solver, and what its default
  material makes of a contact with itself. Default 0, with which those that the scene gives replace them.
- `pose`: Where the scene's origin and axes go in the world. Gravity does not turn with them. Default: the world's own.
- `keep_groups`: 1 keeps each body's `group` as it is written. Default 0, with which a group that the world has already
  gets an unused number, so that two copies of a machine collide.
"""
struct SceneDesc <: Record
    size::UInt32
    keep_settings::Bool32
    pose::Pose
    keep_groups::Bool32
    reserved::UInt32
end
defaults(::Type{SceneDesc}) = initialized(SceneDesc, Raw.spook_scene_desc_init)

"""
What a scene held.

- `material_count`: Materials made.
- `body_count`: Bodies made.
- `collider_count`: Colliders made.
- `joint_count`: Joints made, couplings included.
- `action_count`: Actions scheduled, from the scene's `commands`.
- `duration`: How long the scene asks to be run, in s, or 0 if it does not say.
- `decomposition_error`: The largest error of the meshes that it decomposed, as from `spook_shape_decompose`, in m
  before any scale.
"""
struct SceneInfo <: Record
    size::UInt32
    material_count::UInt32
    body_count::UInt32
    collider_count::UInt32
    joint_count::UInt32
    action_count::UInt32
    duration::Float64
    decomposition_error::Float64
end

"""
How to import a URDF model. Each flag is 0, the default, or 1.

- `fixed_base`: 1 makes the root link static. A root link named "world" is fixed anyway.
- `ground`: 1 gives the scene a `fallback_ground`, unless the base is fixed: a plane at z = 0, in a world that has no
  other.
- `self_collision`: 1 lets the links collide with each other, but for neighbours and those that overlap at the start.
- `use_visuals`: 1 lets a link without collision geometry collide as its visual geometry.
- `ignore_up_axis`: 1 takes a DAE mesh's axes as the link's, as RViz and Gazebo do. With 0, its up axis is turned to z.
- `mesh_form`: What a mesh collides as. Default `SPOOK_MESH_FORM_TRIANGLES`.
"""
struct UrdfDesc <: Record
    size::UInt32
    fixed_base::Bool32
    ground::Bool32
    self_collision::Bool32
    use_visuals::Bool32
    ignore_up_axis::Bool32
    mesh_form::MeshForm.T
end
defaults(::Type{UrdfDesc}) = initialized(UrdfDesc, Raw.spook_urdf_desc_init)

"""
One difference that a restore, a playback or a step made. Of the four ids, all but one are none.

- `kind`: What became of the object.
- `material`: The object, if it is a material.
- `body`: If it is a body.
- `collider`: If it is a collider.
- `joint`: If it is a joint or a coupling.
- `user_data`: The object's: as it is now, unless it vanished.
- `region`: For `SPOOK_CHANGE_KIND_HEIGHTS` and `_CELL_SLOTS`. A wide change comes as several.
"""
struct Change <: Record
    kind::ChangeKind.T
    reserved::UInt32
    material::Material
    body::Body
    collider::Collider
    joint::Joint
    user_data::UInt64
    region::Region
end

"""
What to record.

- `contents`: What to keep for showing. Anything else needs `SPOOK_CONTENTS_POSES`. Default 0.
- `snapshot_interval`: The steps from one snapshot to the next, and so the most that a seek has to play. With 0 there is
  only the first. Default 600.
- `max_bytes`: The recording stops once this many bytes wait to be drained. At least 1. Default 2^30.
"""
struct RecordingDesc <: Record
    size::UInt32
    contents::Contents.T
    snapshot_interval::UInt64
    max_bytes::UInt64
end
defaults(::Type{RecordingDesc}) = initialized(RecordingDesc, Raw.spook_recording_desc_init)

"""
What a recording holds.

- `contents`: As in its `SpookRecordingDesc`.
- `ending`: How the log ends.
- `is_same_release`: 1 if this release recorded it, so that simulating it must give the same bits.
- `last_tick`: The number of its whole steps. Its ticks go from 0 to this.
- `unread_bytes`: The bytes after its last whole entry.
"""
struct RecordingInfo <: Record
    size::UInt32
    contents::Contents.T
    ending::Ending.T
    is_same_release::Bool32
    last_tick::UInt64
    unread_bytes::UInt64
end

"""
One instant of a recording. Tick 0 is the world just before the first step, and tick N just after the Nth.

- `was_restored`: 1 if the world was restored between the tick before and this one.
- `elapsed`: The sum of the time steps so far, in s. Like the tick, it never goes back.
- `time`: The world's own time, in s, which a rewind takes back. For tick 0 it is that at which the recording started.
- `state_hash`: As from `spook_world_get_state_hash`, in the release that recorded it. Zero for tick 0.
- `note_count`: The notes that were added after this tick and before the next.
"""
struct TickInfo <: Record
    size::UInt32
    was_restored::Bool32
    elapsed::Float64
    time::Float64
    state_hash::UInt64
    note_count::UInt64
end

"""
How far `spook_world_follow` got.

- `reached`: Where it stopped.
- `tick`: The steps of the recording that the world is now past.
- `used`: The bytes that it is done with.
- `note_length`: For `SPOOK_REACHED_NOTE`, and otherwise zero.
"""
struct Progress <: Record
    size::UInt32
    reached::Reached.T
    tick::UInt64
    used::UInt64
    note_length::UInt64
end
