"""The types of the API.

Generated from spook.h by `python3 bindings/generate`. Do not edit it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, IntFlag
from typing import Any, NamedTuple

from numpy.typing import NDArray

from . import raw
from ._convert import defaults, unpack

__all__ = [
    "VERSION",
    "END_OF_RECORDING",
    "AUTOMATIC",
    "HOLE",
    "NO_TRIANGLE",
    "Status",
    "Kernels",
    "Priority",
    "Device",
    "Shortfall",
    "WarningKind",
    "Method",
    "Stepper",
    "FrictionUpdate",
    "Treatment",
    "Motion",
    "ForceFrame",
    "Direction",
    "Format",
    "ShapeKind",
    "EventKind",
    "JointKind",
    "Axis",
    "ActionKind",
    "LineKind",
    "FindingKind",
    "MeshForm",
    "ChangeKind",
    "Ending",
    "Playback",
    "Reached",
    "Contents",
    "Free",
    "Layer",
    "Reports",
    "Saturated",
    "Sees",
    "Vec3",
    "WorldDesc",
    "Joint",
    "StepStats",
    "StepTimes",
    "Body",
    "Warning",
    "SolverDesc",
    "Iteration",
    "DeviceStats",
    "MaterialDesc",
    "Material",
    "MaterialPairDesc",
    "Quat",
    "Pose",
    "BodyDesc",
    "MassProperties",
    "Collider",
    "HeldForceDesc",
    "ShapeDesc",
    "HeightFieldDesc",
    "Region",
    "DecompositionDesc",
    "TessellationDesc",
    "Vertex",
    "Triangle",
    "ColliderDesc",
    "CopyDesc",
    "FillDesc",
    "InletDesc",
    "OutletDesc",
    "FlowState",
    "TireDesc",
    "ColliderPair",
    "ContactSide",
    "ContactEvent",
    "ContactState",
    "ContactTotal",
    "QueryFilter",
    "ProbeDesc",
    "Ray",
    "Hit",
    "JointDesc",
    "AxisDesc",
    "MotorDesc",
    "RangeDesc",
    "LockDesc",
    "ServoDesc",
    "FrictionDesc",
    "CouplingTerm",
    "Action",
    "JointState",
    "AxisState",
    "InertialState",
    "AxisRef",
    "BodyPoint",
    "BreakEvent",
    "AxisTarget",
    "Settling",
    "Measures",
    "DrawDesc",
    "Line",
    "Finding",
    "SceneDesc",
    "SceneInfo",
    "UrdfDesc",
    "Change",
    "RecordingDesc",
    "RecordingInfo",
    "TickInfo",
    "Progress",
    "Vec3Like"]

Vec3Like = Sequence[float] | NDArray[Any]
VERSION = 1000000
"""The release of this header, numbered as by `spook_version`."""
END_OF_RECORDING = 18446744073709551615
"""In place of a tick: the end of a recording, with the calls that came after its last step."""
AUTOMATIC = -1.0
"""Leaves a value to Spook, where its field allows that. As a damping time it is two time steps, which damps a stiff
constraint critically at any step.
"""
HOLE = 255
"""As the material slot of a triangle or a cell: it is not there."""
NO_TRIANGLE = 4294967295
"""As the index of a triangle: the shape has none."""


class _Id(int):
    __slots__ = ()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self:#x})"


class Status(IntEnum):
    """What a call returns. 0 is the only success. Treat a value that you do not know as a failure."""

    OK = 0
    """The call did what was asked."""
    INVALID_ARGUMENT = 1
    """A pointer is NULL, a value is out of range, or a scene, a saved shape or a snapshot is malformed."""
    STALE_ID = 2
    """The id is of an object that was destroyed, or that a restore took away."""
    WRONG_WORLD = 3
    """The id is of an object in another world."""
    NOT_FOUND = 4
    """Nothing has that name, or the table has no such pair."""
    UNSUPPORTED = 5
    """The input is from a later release, or asks for what this build leaves out."""
    BUFFER_TOO_SMALL = 6
    """The array is too short. The count that is needed has been stored."""
    BUSY = 7
    """Another thread is in a call on this world, and one of the two calls changes it."""
    OUT_OF_RESOURCES = 8
    """Memory, threads or ids ran out."""
    PANIC = 9
    """Spook met a bug of its own. If the call was changing a world, that world is now poisoned."""
    POISONED = 10
    """An earlier call panicked. The world can only be destroyed, or asked for its statistics and warnings."""
    CONFLICT = 11
    """A machine cannot be assembled, since its joints contradict each other or the targets."""
    NO_DEVICE = 12
    """There is no GPU that can run the solver."""
    DEVICE_LOST = 13
    """The GPU stopped answering, as when its driver is reset."""


class Kernels(IntEnum):
    """Which machine code solves loose contacts. Every choice gives the same bits."""

    AUTOMATIC = 0
    """The widest vector instructions that this processor has."""
    SCALAR = 1
    """Portable code that handles one lane at a time."""


class Priority(IntEnum):
    """How the system ranks a world's worker threads against others."""

    INHERITED = 0
    """As the thread that starts them, which is how to give them a real-time priority."""
    LOW = 1
    """Below normal on Windows, and a niceness of 5 on Linux."""
    NORMAL = 2
    """Normal on Windows, and a niceness of 0 on Linux."""
    HIGH = 3
    """Above normal on Windows, and a niceness of -5 on Linux, which needs `CAP_SYS_NICE` or `RLIMIT_NICE`."""


class Device(IntEnum):
    """What runs `SPOOK_METHOD_CCP_JACOBI`. All other methods, and the rest of a step, run on the processor."""

    CPU = 0
    """The processor, on the world's threads."""
    GPU = 1
    """The fastest GPU that has a Vulkan driver. Its results repeat bit for bit on one device and driver, and differ
    from the processor's by rounding in single precision.
    """


class Shortfall(IntEnum):
    """What a step gave up for its work budget."""

    NONE = 0
    """Nothing: the result is that without a budget."""
    LOOSE_BODIES = 1
    """The sweeps over loose contacts stopped early."""
    JOINTS = 2
    """A direct island stopped early too, so its joints and contacts may be less exact."""


class WarningKind(IntEnum):
    """What went wrong. Skip values that you do not know."""

    NOT_CONVERGED = 1
    """The solve of the body's island missed its tolerance, and its best or latest iterate was used."""
    NOT_FINITE = 2
    """The result was not finite. The body, and its direct island if it has one, kept its pose and stopped."""
    SPEED_CAPPED = 3
    """The body was slowed to the caps of 1,000 m/s and 10,000 rad/s."""
    CONFLICT = 4
    """The joint fights other joints, controllers or contacts. Either it is pulled open, or a controller without
    effort limits has reached the largest effort that makes sense for its island: 10,000 m/s^2 times the mass, at
    most 1e7 N plus 100 m/s^2 times the mass, and for a torque that times the island's radius.
    """
    TOO_LARGE = 5
    """The body's island is past the size that the dense `SpookMethod` states, and was solved by
    `SPOOK_METHOD_DIRECT` instead.
    """
    DEVICE_FAILED = 6
    """The GPU failed, and the processor has taken over from this step on. `spook_world_check_device` says why. It
    names no body.
    """
    CROWDED = 7
    """The world is past a limit on contacts, as when thousands of bodies are in one place, and this body is among
    the most crowded. It met only static colliders and smaller ones, or sensors overlooked it. See docs/limits.md.
    """
    TANGLED = 8
    """The body's island is too interwoven to factorise within the limit there. It kept its pose and stopped."""


class Method(IntEnum):
    """What finds the impulses of a step. The manual's "Solvers" says which to pick, and what each costs."""

    AUTO = 0
    """Direct for machines and what they carry, and iterative for loose bodies. It needs no parameters. With any
    stepper but `SPOOK_STEPPER_SPOOK`, all that is not pinned is direct.
    """
    DIRECT = 1
    """Newton's and an interior-point method on the exact friction cone, for everything."""
    BLOCK_PIVOT = 2
    """Lacoursiere and Linde's block pivoting, with friction in a box whose bounds are iterated."""
    SPLIT = 3
    """Their split: block pivoting for joints and normal forces, and Gauss-Seidel for normal forces and friction."""
    PGS = 4
    """Their projected Gauss-Seidel, for everything."""
    CCP_GAUSS_SEIDEL = 5
    """Tasora and Anitescu's cone complementarity, by Gauss-Seidel. A sliding body floats at a gap of its friction
    coefficient times its speed times the time step.
    """
    CCP_JACOBI = 6
    """The same by Jacobi's method, which shares one island among all threads."""
    LEMKE = 7
    """Anitescu and Potra's complementarity problem on a polyhedral cone, by Lemke's method. It is dense, and
    refuses an island of over 2,048 unknowns: `friction_directions` + 2 for a contact point, and up to 4 for a
    controller.
    """
    STAGGERED = 8
    """Kaufman's Staggered Projections, on a polyhedral cone."""


class Stepper(IntEnum):
    """What turns the model into the rows of a step, and their solution into motion."""

    SPOOK = 0
    """SPOOK, with joints closed to a micrometre, light links kept stable, and contacts that land exactly."""
    SPOOK_PLAIN = 1
    """SPOOK as published: one linear step. Contacts act only once they touch, so a fast body sinks in by its travel
    in a step, and can pass through a thin one.
    """
    REGULARIZED = 2
    """Lacoursiere's first-order stepper, in which each row is an implicit spring and damper."""
    LINEARLY_IMPLICIT = 3
    """Anitescu and Potra's, with their gyroscopic term and their projection onto the joints."""
    LINEARLY_IMPLICIT_RESTART = 4
    """The same, which also stops at each impact within a step, and restarts."""
    VARIATIONAL = 5
    """Kaufman's symmetric half-step integrator, whose contacts act only once they touch, are all elastic, and never
    push out of overlap. Velocities belong to the same instant as poses.
    """
    VARIATIONAL_TWO_STEP = 6
    """Its two-step form, whose contacts follow the materials' restitution and do push out. The rest is the same."""


class FrictionUpdate(IntEnum):
    """How Gauss-Seidel solves one contact point, in `SPOOK_METHOD_PGS` and `SPOOK_METHOD_SPLIT`."""

    BLOCK_TANGENTS = 0
    """The normal force, and then both tangents together, which are shortened to the cone."""
    BLOCK_PROJECTION = 1
    """All three together as if it stuck. If it does not, the friction keeps its direction."""
    ALL_SEPARATE = 2
    """One row after another, each tangent with a bound of its own."""


class Treatment(IntEnum):
    """Pins a joint, a body or a pair of materials to one kind of solver, in `SPOOK_METHOD_AUTO` and
    `SPOOK_METHOD_SPLIT`. The other methods have only one kind. A joint or a contact without a pin of its own
    follows its dynamic bodies, and if those differ it is iterative.
    """

    AUTOMATIC = 0
    """The method decides."""
    DIRECT = 1
    """Exact, at a cost that grows faster than the number of contacts."""
    ITERATIVE = 2
    """Cheap, but soft under a heavy load."""


class Motion(IntEnum):
    """What moves a body."""

    DYNAMIC = 0
    """Forces, joints and contacts."""
    STATIC = 1
    """Nothing. Its velocities are always zero."""
    KINEMATIC = 2
    """The host, by velocities or targets. Nothing can push it back."""


class ForceFrame(IntEnum):
    """The axes in which a held force is given."""

    WORLD = 0
    """The world's: it keeps its direction, as wind does."""
    BODY = 1
    """The body's: it turns with the body, as thrust does."""


class Direction(IntEnum):
    """One of the world's axes, or its opposite."""

    X = 0
    """Along x."""
    Y = 1
    """Along y."""
    Z = 2
    """Along z."""
    MINUS_X = 3
    """Against x."""
    MINUS_Y = 4
    """Against y."""
    MINUS_Z = 5
    """Against z."""


class Format(IntEnum):
    """The type of the numbers in a channel."""

    F64 = 0
    """`double`."""
    F32 = 1
    """`float`, which resolves only 1 mm at 10 km from the view's origin."""


class ShapeKind(IntEnum):
    """The kinds of shape. The box and the round ones are centred on their own origin."""

    BOX = 0
    """Uses `half_extents`."""
    SPHERE = 1
    """Uses `radius`."""
    CAPSULE = 2
    """Uses `radius` and `half_length`."""
    CYLINDER = 3
    """Uses `radius` and `half_length`. It is truly round, not a prism."""
    CONVEX = 4
    """The hull of 4 to 100,000 points that do not lie in one plane."""
    PLANE = 5
    """Everything at z <= 0, without end. It has no mass."""
    CONE = 6
    """Uses `radius` and `half_length`. Its base is at z = -`half_length` and its apex at +`half_length`."""
    MESH = 7
    """Triangles, which have two sides. It has its own function to create it."""
    HEIGHT_FIELD = 8
    """A grid of heights. It has no mass, and its own function to create it."""


class EventKind(IntEnum):
    """What happened. Skip values that you do not know."""

    BEGIN = 1
    """Two colliders began to touch."""
    END = 2
    """They parted, or one was destroyed. Falling asleep does not end a contact."""
    IMPACT = 3
    """They struck each other."""
    ENTER = 4
    """The second collider entered the first, which is a sensor."""
    LEAVE = 5
    """It left, or one was destroyed."""


class JointKind(IntEnum):
    """The kinds of joint. Those from fixed to general are cases of one joint, and differ only in which of its six
    axes are free. A free axis has a coordinate, which is zero where the two frames coincide, and takes controllers.
    """

    FIXED = 0
    """No axis is free."""
    BALL = 1
    """Free about x, y and z. A range on `SPOOK_AXIS_SWING` limits it to a cone."""
    HINGE = 2
    """Free about z, its main axis."""
    SLIDER = 3
    """Free along z, its main axis."""
    CYLINDRICAL = 4
    """Free along and about z."""
    UNIVERSAL = 5
    """Free about the first frame's x and the second frame's y."""
    PLANAR = 6
    """Free along x and y, and about z."""
    WHEEL = 7
    """A steered and sprung wheel. It is free along z, with the spring of `stiffness` and `damping`; about z, to
    steer; and about the second frame's y, the axle, which is its main axis.
    """
    GENERAL = 8
    """Free as `free_axes` says."""
    DISTANCE = 9
    """A rod: the frames' origins stay `rest_length` apart. Its main axis is that distance, as for the next two."""
    SPRING = 10
    """A spring and a damper between the frames' origins."""
    ROPE = 11
    """The frames' origins stay at most `rest_length` apart: it only pulls."""
    COUPLING = 12
    """Made by `spook_coupling_create`. It has no bodies or frames, and its main axis is the sum of its terms."""


class Axis(IntEnum):
    """An axis of a joint. Its units are m, m/s and N if it is linear or a distance, and rad, rad/s and N m if it is
    angular. A coupling's follow from its terms. An effort is positive if it makes the coordinate grow. Linear axes
    are the first frame's. Angles are right-handed and count whole turns. With two free angles, the first (z if
    free, otherwise x) is about the first frame's axis, and the other about the second frame's. With three, z is the
    twist, and x and y are the parts of the swing, which must stay under half a turn.
    """

    MAIN = 0
    """The axis that `SpookJointKind` names as main, or a general joint's only free one."""
    X = 1
    """Along x."""
    Y = 2
    """Along y."""
    Z = 3
    """Along z."""
    ABOUT_X = 4
    """About x."""
    ABOUT_Y = 5
    """About y."""
    ABOUT_Z = 6
    """About z."""
    SWING = 7
    """The angle between the frames' z, from 0 to pi, on a joint with three free angles."""


class ActionKind(IntEnum):
    """What an action does, and which of its fields it uses."""

    MOTOR_SPEED = 0
    """Sets the speed of the motor on `joint` and `axis` to `value`. The axis must have been given a motor."""
    EFFORT = 1
    """Sets the host's own effort on `joint` and `axis` to `value`."""
    SERVO_TARGET = 2
    """Sets the target of the servo on `joint` and `axis` to `value`, and its target speed to `speed`. The axis must
    have been given a servo.
    """
    ENABLE_MOTOR = 3
    """Switches the motor on `joint` and `axis` on if `value` is 1, and off if it is 0. The axis must have been
    given one.
    """
    ENABLE_RANGE = 4
    """Likewise for the range."""
    ENABLE_LOCK = 5
    """Likewise for the lock, which need not have been given. One that was off locks at the present coordinate."""
    ENABLE_SERVO = 6
    """Likewise for the servo."""
    ENABLE_FRICTION = 7
    """Likewise for the friction."""
    ENABLE_JOINT = 8
    """Switches `joint` on if `value` is 1, and off if it is 0, which releases a load. Its frames stay as they are."""
    ATTACH = 9
    """Switches `joint` on where its bodies are now, without a jolt. The second frame moves onto the first, so every
    coordinate starts from zero. A rod, spring or rope instead takes its present length. Locks and servos take the
    coordinate that results.
    """
    MASS = 10
    """Sets the mass of `body` to `value`, in kg. An inertia that was given is scaled with it."""
    CENTER_OF_MASS = 11
    """Sets the `center_of_mass` of `body` to `pose.position`. The body must have a given inertia or no colliders."""
    MOTION = 12
    """Sets the motion of `body` to `value`, a `SpookMotion`."""
    MOVE_MACHINE = 13
    """Moves `body` to `pose`, and with it its machine: every dynamic or kinematic body joined to it. Velocities
    turn with them, and joints to the world or to static bodies come along. Loose loads stay behind.
    """
    TIME_STEP = 14
    """Sets the world's time step to `value`, in s."""
    WAKE = 15
    """Wakes `body`."""
    HEIGHT = 16
    """Sets every height in `region` of `collider`'s height field to `value`, in m."""
    CELL_SLOT = 17
    """Gives every cell in `region` of `collider`'s height field the material slot `value`, which may be
    `SPOOK_HOLE`.
    """
    ENABLE_PAIR = 18
    """Switches the pair of `collider` and `second_collider` on if `value` is 1, and off if it is 0."""
    SURFACE_VELOCITY = 19
    """Sets the `surface_velocity` of `material` to `pose.position`."""
    BELT_VELOCITY = 20
    """Likewise its `belt_velocity`."""
    METHOD = 21
    """Sets the `method` of the world's `SpookSolverDesc` to `value`. If that does not go with the other fields, it
    is refused, or behind another such action in the schedule passed over.
    """
    STEPPER = 22
    """Likewise its `stepper`."""
    TURNS = 23
    """Makes the angle on `joint` and `axis` count `value` whole turns beyond what its frames show, which is between
    -pi and pi. Nothing moves, and locks and motors keep their hold. It is for a host that sets the pose of a drum.
    """
    MOTOR_POSITION = 24
    """Makes `value` the coordinate at which the motor on `joint` and `axis` holds it, if that has `hold_position`.
    The axis must have been given a motor.
    """


class LineKind(IntEnum):
    """What a line shows. Skip values that you do not know, or draw them in their `color`."""

    STATIC = 0
    """A static body."""
    KINEMATIC = 1
    """A kinematic body."""
    DIRECT = 2
    """A dynamic body that the latest step put in a direct island."""
    ITERATIVE = 3
    """One that it left loose, to the iterative solver."""
    ASLEEP = 4
    """One that sleeps."""
    UNSOLVED = 5
    """One that has not been through a step since it was made, woken or restored."""
    SENSOR = 6
    """A sensor collider."""
    AXIS_X = 7
    """A joint frame's x. The second frame's axes are half as long as the first's."""
    AXIS_Y = 8
    """Its y."""
    AXIS_Z = 9
    """Its z."""
    LINK = 10
    """From a centre of mass to a joint's frame, or between the two frames."""
    NORMAL = 11
    """A contact's normal."""
    CONTACT_FORCE = 12
    """A contact's force, from its point."""
    JOINT_FORCE = 13
    """A joint's force, from its second frame's origin."""
    JOINT_TORQUE = 14
    """A joint's torque about that origin."""
    APPLIED_FORCE = 15
    """The sum of the host's forces, from the centre of mass."""
    APPLIED_TORQUE = 16
    """The sum of the host's torques about that centre."""


class FindingKind(IntEnum):
    """What is amiss, and what `SpookFinding.value` and `limit` then are. Skip values that you do not know."""

    IMPOSSIBLE_INERTIA = 1
    """No real body has the inertia that `body` was given. `value` is its largest principal moment, and `limit` the
    sum of the other two, or what its colliders could hold, in kg m^2.
    """
    OVERLAP = 2
    """`colliders` overlap, by the most of any two on their bodies. `value` is the depth, and `limit` what would
    pass, in m.
    """
    CONFLICTING_JOINTS = 3
    """No pose of the machine of `body` suits all of these joints, or a controller without effort limits fights."""
    OPEN_JOINT = 4
    """`joint` is not closed, and the next step will jerk it shut. `value` is its gap, in m or rad."""
    WEAK_DRIVE = 5
    """The motor or the servo on `axis` of `joint` stalls or gives way. `value` is the size of the effort that holds
    the axis still, and `limit` that of its effort limit.
    """
    STIFF_SPRING = 6
    """A spring on `axis` of `joint` swings faster than the step can follow. `value` is its natural frequency, and
    `limit` the highest that would pass, in Hz.
    """
    REDUNDANT_JOINTS = 7
    """Some joints of the machine of `body` hold what others hold already. `value` is the number of redundant rows,
    and `limit` that of all its rows. A row is a held axis, a rod or a coupling's lock.
    """


class MeshForm(IntEnum):
    """What a concave mesh of a URDF model becomes. A convex one always becomes a hull."""

    TRIANGLES = 0
    """It stays as it is, so a bucket holds rocks."""
    HULL = 1
    """Its hull, which is the cheapest."""
    PARTS = 2
    """Convex parts, as from `spook_shape_decompose` with its defaults."""


class ChangeKind(IntEnum):
    """What a restore, a playback or a step did to an object. Skip values that you do not know."""

    VANISHED = 1
    """It was there before, and its id is now stale."""
    APPEARED = 2
    """It is there now, and was not before."""
    SHAPE = 3
    """A collider has another shape or scale."""
    HEIGHTS = 4
    """A collider's height field has other heights within `region`."""
    CELL_SLOTS = 5
    """It has other material slots in the cells of `region`."""
    IDENTITY = 6
    """Its id is still good, but it has another name or other user data. After a snapshot from another process, the
    id may stand for another object altogether.
    """


class Ending(IntEnum):
    """How the bytes of a recording end."""

    WHOLE = 0
    """After a whole entry."""
    CUT_SHORT = 1
    """In the middle of one, as after a crash."""
    DAMAGED = 2
    """At an entry that is damaged, or is not the next of this recording. What follows it is not read."""


class Playback(IntEnum):
    """How a world goes through a recorded step."""

    SIMULATE = 0
    """It takes the step. In the release that recorded it, the result is the same bit for bit."""
    SHOW = 1
    """It takes the recorded poses, readings and events, so any release shows exactly what happened. Objects come,
    go and change as they did. The world has no contact points, nothing sleeps, and its sensors are empty.
    """


class Reached(IntEnum):
    """Why `spook_world_follow` returned. Go on after values that you do not know."""

    END = 0
    """There is no further entry that it can play. Keep the bytes that it did not use, and add the next to them."""
    STEP = 1
    """It went through a step."""
    DIFFERENT_STEP = 2
    """It simulated a step, whose state hash is not the recorded one."""
    NOTE = 3
    """It came to a note, which is the last `note_length` of the bytes that it used."""


class Contents(IntFlag):
    """The bits of `SpookRecordingDesc.contents`: what a recording holds for each step, besides the calls and the
    state hash.
    """

    POSES = 1
    """The poses of the bodies that are awake, and the joints that broke. `SPOOK_PLAYBACK_SHOW` needs this."""
    READINGS = 2
    """Their velocities, the states of their joints and axes, and for each body with a joint its inertial state and
    the total of its contacts.
    """
    EVENTS = 4
    """The contact, impact and sensor events."""


class Free(IntFlag):
    """The bits of `SpookJointDesc.free_axes`. Each is 1 << its `SpookAxis`."""

    X = 2
    """Along x."""
    Y = 4
    """Along y."""
    Z = 8
    """Along z."""
    ABOUT_X = 16
    """About x."""
    ABOUT_Y = 32
    """About y."""
    ABOUT_Z = 64
    """About z."""


class Layer(IntFlag):
    """The bits of `SpookDrawDesc.layers`."""

    SHAPES = 1
    """Each collider as a wire frame, of the kind of its body, or of a sensor."""
    BODIES = 2
    """A cross along each moving body's axes at its centre of mass, of the kind of that body."""
    JOINTS = 4
    """Both frames of each enabled joint, and links from them to the centres of mass and to each other."""
    CONTACTS = 8
    """The normal at each point of `spook_world_get_contacts`, from the first side."""
    FORCES = 16
    """What contacts and joints put on their second sides in the latest step, and the host's forces for the next."""


class Reports(IntFlag):
    """The bits of `SpookColliderDesc.events`."""

    CONTACTS = 1
    """The beginning and the end of its contacts."""
    IMPACTS = 2
    """Its impacts."""


class Saturated(IntFlag):
    """The bits of `SpookAxisState.saturated`. Skip bits that you do not know."""

    MOTOR = 1
    """The motor was at an effort limit."""
    RANGE = 2
    """The axis pressed on a stop."""
    LOCK = 4
    """The lock was at an effort limit that is not 0."""
    SERVO = 8
    """The servo was at an effort limit."""
    FRICTION = 16
    """The friction was at its limit, so the axis could slide."""


class Sees(IntFlag):
    """The bits of `SpookQueryFilter.motions`. Each is 1 << its `SpookMotion`."""

    DYNAMIC = 1
    """Dynamic bodies."""
    STATIC = 2
    """Static bodies."""
    KINEMATIC = 4
    """Kinematic bodies."""


class Vec3(NamedTuple):
    """A point or a vector. The field that holds it gives its unit and axes."""

    x: float = 0.0
    """Along the first axis."""
    y: float = 0.0
    """Along the second axis."""
    z: float = 0.0
    """Along the third axis."""


_DEFAULTS = defaults(raw.SpookWorldDesc, raw.spook_world_desc_init)


@dataclass(slots=True, kw_only=True)
class WorldDesc:
    """A world's settings. `thread_count`, `kernels`, `worker_priority`, `worker_affinity`, `processor_group` and
    `device` are its execution settings: no file holds them, and a restore leaves them alone. Results depend on none
    but `device`.
    """

    thread_count: int = unpack(int, _DEFAULTS.thread_count)
    """Threads that work on a step, the caller's included: 1 to 256. Default 1, which starts none."""
    gravity: Vec3 = unpack(Vec3, _DEFAULTS.gravity)
    """In m/s^2, world axes. Default (0, 0, -9.81)."""
    time_step: float = unpack(float, _DEFAULTS.time_step)
    """How far one step advances time, in s: 1e-6 to 1. Default 1/60."""
    kernels: Kernels = unpack(Kernels, _DEFAULTS.kernels)
    """Which code solves loose contacts. Default `SPOOK_KERNELS_AUTOMATIC`."""
    worker_priority: Priority = unpack(Priority, _DEFAULTS.worker_priority)
    """Of the threads that the world starts, and never of the caller's. Default `SPOOK_PRIORITY_INHERITED`."""
    sleep_speed: float = unpack(float, _DEFAULTS.sleep_speed)
    """In m/s: 0 to 1. Default 5e-4. Bodies that are joined or touch fall asleep together, and cost next to nothing,
    once for half a second none has strayed further than this speed would take it. With 0, nothing sleeps.
    """
    work_budget: int = unpack(int, _DEFAULTS.work_budget)
    """The `SpookStepStats.work` at which a step's solvers stop and keep their best iterate. Default 0, for no
    limit. Loose bodies lose accuracy before joints do, and `SpookStepStats.shortfall` says which have. Each solver
    always makes one pass, so a step can go over. It counts work and not time, so results still repeat.
    """
    worker_affinity: int = unpack(int, _DEFAULTS.worker_affinity)
    """A bit for each processor of `processor_group` that those threads may run on. Default 0, which leaves that to
    the system. They spin during a step, so give them one each, and not the caller's.
    """
    processor_group: int = unpack(int, _DEFAULTS.processor_group)
    """0, the default, to 255. On Windows it is the processor group. On Linux, bit i stands for processor 64 times
    this plus i.
    """
    device: Device = unpack(Device, _DEFAULTS.device)
    """What runs `SPOOK_METHOD_CCP_JACOBI`. Default `SPOOK_DEVICE_CPU`, to which a world returns if its GPU fails."""


class Joint(_Id):
    """The id of a joint. It goes stale when the joint is destroyed."""

    __slots__ = ()


@dataclass(slots=True, frozen=True)
class StepStats:
    """What the latest step did. Before the first step everything but `size` is zero."""

    converged: bool
    """1 if every island met its solver's tolerance, otherwise 0. See `spook_world_get_warnings`."""
    step_count: int
    """Steps taken so far, the latest included."""
    time: float
    """Simulated time at the end of the step, in s."""
    direct_bodies: int
    """Dynamic bodies that the direct solver moved."""
    loose_bodies: int
    """Dynamic bodies that an iterative solver moved, in contact or in free flight."""
    sleeping_bodies: int
    """The other dynamic bodies, which slept through the step."""
    rebounds: int
    """Contact points that rebounded, for which the step was solved a second time."""
    direct_islands: int
    """Groups of direct bodies that were solved on their own."""
    collider_pairs: int
    """Pairs of colliders that the broad phase held at the start of the step."""
    direct_contacts: int
    """Contact points, touching or about to, that went to the direct solver."""
    iterative_contacts: int
    """Contact points, touching or about to, that went to the iterative solver."""
    factorizations: int
    """Matrix factorisations, summed over the direct islands."""
    orderings: int
    """Direct islands whose elimination order had to be found anew. The first step after a restore finds all."""
    sweeps: int
    """Sweeps of `SPOOK_METHOD_AUTO` over the loose contacts, for velocities and for positions."""
    colors: int
    """The most colours that a region of the iterative contact graph has."""
    point_sweeps: int
    """The contact points that those sweeps visited, summed. A sweep passes over what has converged."""
    direct_residual: float
    """The largest error that was left in a row of a direct island, in m/s or rad/s. See
    `SpookSolverDesc.tolerance`.
    """
    iterative_residual: float
    """The same for a method that only sweeps. For loose bodies in `SPOOK_METHOD_AUTO` it is the largest change of a
    contact's velocity in the last sweep.
    """
    worst_joint_gap: float
    """The largest `SpookJointState.gap` at the end of the step, in m."""
    worst_joint: Joint
    """The joint with that gap, or none."""
    worst_overlap: float
    """The deepest overlap of two colliders at the start of the step, in m."""
    work: int
    """What both solvers did, in units of about one sweep over one contact point. See `SpookWorldDesc.work_budget`."""
    shortfall: Shortfall
    """What the step gave up for its budget."""
    iterations: int
    """Newton steps, pivots, sweeps or pairs of projections, summed over all solves of all islands, and `sweeps`."""
    direct_rows: int
    """The rows that went into a factorisation: one for each held axis and controller, and three for a contact
    point.
    """
    iterative_rows: int
    """Likewise for those that were swept. `SPOOK_METHOD_SPLIT` has its normal rows in both."""


@dataclass(slots=True, frozen=True)
class StepTimes:
    """Where the wall time of the latest step went, in s. Unlike all other readings, it differs from run to run, and
    a restored world has zeros until it steps.
    """

    total: float
    """The sum of the stages below."""
    serial: float
    """The part of `total` that more threads cannot shorten, however many the world has now."""
    collision: float
    """Scheduled actions, free motion, near pairs and contact points."""
    partition: float
    """Sharing the bodies and contacts out among the solvers."""
    direct: float
    """The direct islands: their rows and their solves."""
    iterative: float
    """The loose contacts: their rows and the sweeps."""
    commit: float
    """Moving the bodies, and keeping the impulses."""
    events: float
    """Events, sensors and sleep."""


class Body(_Id):
    """The id of a body. It goes stale when the body is destroyed."""

    __slots__ = ()


@dataclass(slots=True, frozen=True)
class Warning:
    """A local failure in the latest step. The rest of the world advanced as usual."""

    kind: WarningKind
    """What went wrong."""
    body: Body
    """The body, or for an island one of its bodies."""
    joint: Joint
    """The joint in a conflict, otherwise none."""


_DEFAULTS = defaults(raw.SpookSolverDesc, raw.spook_solver_desc_init)


@dataclass(slots=True, kw_only=True)
class SolverDesc:
    """A world's solver and stepper. A method passes over the parameters that it has no use for, so that `method`
    can be changed by itself.
    """

    method: Method = unpack(Method, _DEFAULTS.method)
    """What finds the impulses. Default `SPOOK_METHOD_AUTO`."""
    stepper: Stepper = unpack(Stepper, _DEFAULTS.stepper)
    """What makes the rows, and the motion. Default `SPOOK_STEPPER_SPOOK`."""
    iterations: int = unpack(int, _DEFAULTS.iterations)
    """The most iterations of one solve, up to 1e6. Default 0, for the method's own: 10 pivots in each round of
    block pivoting; 15 sweeps for `PGS`, and in each round of `SPLIT`; 80 sweeps for the cone solvers; 100 pairs of
    projections for `STAGGERED`.
    """
    rounds: int = unpack(int, _DEFAULTS.rounds)
    """The most times that `BLOCK_PIVOT` renews its bounds, and that `SPLIT` alternates: up to 1e6. Default 0, for
    5.
    """
    stabilization_iterations: int = unpack(int, _DEFAULTS.stabilization_iterations)
    """Above 0, the cone solvers leave errors of position out of the velocities, and remove them afterwards with
    this many sweeps: up to 1e6. Default 0. The linearly implicit and variational steppers cannot have that.
    """
    friction_directions: int = unpack(int, _DEFAULTS.friction_directions)
    """The edges of the polyhedral cone: an even number up to 64, from 4 for `LEMKE` and from 8 for `STAGGERED`.
    Default 8.
    """
    friction_update: FrictionUpdate = unpack(FrictionUpdate, _DEFAULTS.friction_update)
    """How Gauss-Seidel solves a contact point. Default `SPOOK_FRICTION_UPDATE_BLOCK_TANGENTS`."""
    warm_start: bool = unpack(bool, _DEFAULTS.warm_start)
    """1, the default, starts from the last step's impulses, and 0 from none. `AUTO` always does, and `LEMKE` never.
    Where sweeps are too few to converge, a warm start can make a machine shake, and without one it sags.
    """
    record_iterations: bool = unpack(bool, _DEFAULTS.record_iterations)
    """1 keeps what `spook_world_get_iterations` gives. Default 0. Results do not depend on it."""
    record_subspace_angles: bool = unpack(bool, _DEFAULTS.record_subspace_angles)
    """1 works out what `spook_body_get_subspace_angle` gives, which is slow. Default 0. Results do not depend on
    it.
    """
    tolerance: float = unpack(float, _DEFAULTS.tolerance)
    """The residual at which a solve has converged, in m/s or rad/s: 0 to 1, or `SPOOK_AUTOMATIC`, the default, for
    1e-6. For `STAGGERED` it is the squared relative change of the friction, and automatically 1e-8. `AUTO` keeps
    its own.
    """
    relaxation: float = unpack(float, _DEFAULTS.relaxation)
    """The cone solvers' omega, which scales each update: above 0 and at most 4. Default `SPOOK_AUTOMATIC`, which is
    1 for Gauss-Seidel and 0.2 for Jacobi, but less wherever that would diverge.
    """
    smoothing: float = unpack(float, _DEFAULTS.smoothing)
    """Their lambda, the share of each projected update that is taken: above 0 and at most 1. Default 1."""
    recovery_speed: float = unpack(float, _DEFAULTS.recovery_speed)
    """The fastest that contacts, stops and locks push out of overlap, in m/s or rad/s: 0 to 1e15. Default
    `SPOOK_AUTOMATIC`, which is 0.3, but unlimited in `SPOOK_STEPPER_SPOOK_PLAIN` and with
    `stabilization_iterations`. The contacts of `SPOOK_STEPPER_VARIATIONAL` never do.
    """


@dataclass(slots=True, frozen=True)
class Iteration:
    """One iteration of a solver in the latest step."""

    body: Body
    """The first body of its island, or none for the sweeps of `SPOOK_METHOD_AUTO` over all loose bodies."""
    solve: int
    """Which of that island's solves in the step it belongs to, from 0. A stepper may solve several times."""
    switches: int
    """The rows and contact points that it moved to or from a bound: between open, sticking and slipping. Zero for
    loose bodies.
    """
    residual: float
    """The largest error in the method's own law after it, in m/s or rad/s. For loose bodies it is the largest
    change of a contact's velocity.
    """
    pivot_residual: float
    """For a pivot of `SPOOK_METHOD_BLOCK_PIVOT` or `SPOOK_METHOD_SPLIT`: the same for the problem that it works on,
    whose friction is frozen or has fixed bounds. Otherwise -1.
    """
    change: float
    """The largest change of an impulse, in N s or N m s. Zero for loose bodies."""


@dataclass(slots=True, frozen=True)
class DeviceStats:
    """What the GPU did in the latest step. Without one, everything but `size` is zero."""

    solves: int
    """The solves that it did. A stepper may need several."""
    most_rows: int
    """The most rows of one, counted as in `SpookStepStats.iterative_rows`."""
    uploaded_bytes: int
    """Of bodies, rows and warm starts."""
    downloaded_bytes: int
    """Of velocities and impulses."""
    kernel_bytes: int
    """What its kernels read and wrote, if each iteration takes every number from memory once."""
    upload_time: float
    """The wall time of sending, in s. Like the next two, it is part of `SpookStepTimes`."""
    kernel_time: float
    """Of the iterations."""
    download_time: float
    """Of fetching."""


_DEFAULTS = defaults(raw.SpookMaterialDesc, raw.spook_material_desc_init)


@dataclass(slots=True, kw_only=True)
class MaterialDesc:
    """A material. Where two meet that have no `SpookMaterialPairDesc`, friction and restitution are the geometric
    means of theirs, compliance is the arithmetic mean, and the damping time and the resistances are the larger.
    """

    friction: float = unpack(float, _DEFAULTS.friction)
    """Coulomb's coefficient, without unit: 0 to 100. Default 0.5."""
    cross_friction: float = unpack(float, _DEFAULTS.cross_friction)
    """The coefficient across `friction_axis`, which leaves `friction` as that along it and makes the cone elliptic:
    0 to 100, or `SPOOK_AUTOMATIC`, the default, for the same in every direction.
    """
    friction_axis: Vec3 = unpack(Vec3, _DEFAULTS.friction_axis)
    """In the frame of the collider's body. Not zero. Default (1, 0, 0). On a face at right angles to it,
    `cross_friction` holds in every direction.
    """
    restitution: float = unpack(float, _DEFAULTS.restitution)
    """Rebound speed over impact speed: 0 to 1. Default 0. Impacts under 0.2 m/s do not rebound."""
    density: float = unpack(float, _DEFAULTS.density)
    """In kg/m^3, for bodies whose mass is not given: 1e-6 to 1e9. Default 1000."""
    compliance: float = unpack(float, _DEFAULTS.compliance)
    """Overlap per force at each contact point, in m/N: 0 or more. Default 1e-9."""
    damping_time: float = unpack(float, _DEFAULTS.damping_time)
    """Damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default. A contact uses at
    least a quarter of the time step, since it would chatter with less.
    """
    rolling_resistance: float = unpack(float, _DEFAULTS.rolling_resistance)
    """The largest torque against rolling per normal force, in m: 0 to 100. Default 0. For a wheel it is the radius
    times the usual coefficient.
    """
    spinning_resistance: float = unpack(float, _DEFAULTS.spinning_resistance)
    """Likewise against spinning about the contact's normal."""
    surface_velocity: Vec3 = unpack(Vec3, _DEFAULTS.surface_velocity)
    """Of the surface over its body, as on a conveyor, in m/s in the body's frame. Only the part along the surface
    counts. Default zero.
    """
    belt_velocity: Vec3 = unpack(Vec3, _DEFAULTS.belt_velocity)
    """For a surface that runs round its body, as a track does: the speed in m/s times the axis that it runs about,
    in the body's frame. Where the outward normal is n, the surface moves at `belt_velocity` x n. Default zero.
    """
    user_data: int = unpack(int, _DEFAULTS.user_data)
    """The host's own. Default 0."""


class Material(_Id):
    """The id of a material. It goes stale when the material is destroyed."""

    __slots__ = ()


_DEFAULTS = defaults(raw.SpookMaterialPairDesc, raw.spook_material_pair_desc_init)


@dataclass(slots=True, kw_only=True)
class MaterialPairDesc:
    """What two materials make of a contact, in place of the rule in `SpookMaterialDesc`. The fields mean what they
    do there, and have the same defaults. Each material keeps its own surface velocity.
    """

    treatment: Treatment = unpack(Treatment, _DEFAULTS.treatment)
    """The kind of solver for their contacts. Default `SPOOK_TREATMENT_AUTOMATIC`."""
    first_material: Material = unpack(Material, _DEFAULTS.first_material)
    """Default none, which is the default material."""
    second_material: Material = unpack(Material, _DEFAULTS.second_material)
    """Likewise. It may be the same as the first. A pair has one entry, whichever comes first in it."""
    friction: float = unpack(float, _DEFAULTS.friction)
    """Without unit."""
    cross_friction: float = unpack(float, _DEFAULTS.cross_friction)
    """Without unit."""
    friction_axis: Vec3 = unpack(Vec3, _DEFAULTS.friction_axis)
    """In the frame of the body that has the first material. If both have, that of the smaller collider."""
    restitution: float = unpack(float, _DEFAULTS.restitution)
    """Without unit."""
    compliance: float = unpack(float, _DEFAULTS.compliance)
    """In m/N."""
    damping_time: float = unpack(float, _DEFAULTS.damping_time)
    """In s."""
    rolling_resistance: float = unpack(float, _DEFAULTS.rolling_resistance)
    """In m."""
    spinning_resistance: float = unpack(float, _DEFAULTS.spinning_resistance)
    """In m."""


class Quat(NamedTuple):
    """A rotation, as a quaternion. Inputs are normalised, and must not be zero."""

    x: float = 0.0
    """The axis's x times sin(angle / 2)."""
    y: float = 0.0
    """The axis's y times sin(angle / 2)."""
    z: float = 0.0
    """The axis's z times sin(angle / 2)."""
    w: float = 1.0
    """cos(angle / 2)."""


class Pose(NamedTuple):
    """Where a frame is in its parent frame."""

    position: Vec3 = Vec3()
    """The frame's origin, in m. Each coordinate is within 1e9."""
    orientation: Quat = Quat()
    """The rotation that takes the parent's axes to the frame's."""


_DEFAULTS = defaults(raw.SpookBodyDesc, raw.spook_body_desc_init)


@dataclass(slots=True, kw_only=True)
class BodyDesc:
    """A rigid body."""

    motion: Motion = unpack(Motion, _DEFAULTS.motion)
    """What moves it. Default `SPOOK_MOTION_DYNAMIC`."""
    pose: Pose = unpack(Pose, _DEFAULTS.pose)
    """The body frame in the world. Default: at the origin, not turned."""
    velocity: Vec3 = unpack(Vec3, _DEFAULTS.velocity)
    """Of the centre of mass, in m/s, world axes. Default zero. If the centre of mass later moves within the body,
    this changes so that every point of the body keeps its velocity.
    """
    angular_velocity: Vec3 = unpack(Vec3, _DEFAULTS.angular_velocity)
    """In rad/s, world axes. Default zero."""
    mass: float = unpack(float, _DEFAULTS.mass)
    """In kg: 1e-9 to 1e15, or 0, the default, to take it from the colliders' volumes and densities (1 kg while
    there are none).
    """
    inertia: Vec3 = unpack(Vec3, _DEFAULTS.inertia)
    """The principal moments about the centre of mass, in kg m^2, each at least 1e-18. Default all zero: inertia and
    centre of mass come from the colliders, scaled to `mass` if that is given. Without colliders the inertia is then
    that of a ball of density 1000 kg/m^3.
    """
    inertia_orientation: Quat = unpack(Quat, _DEFAULTS.inertia_orientation)
    """The principal axes in the body frame, if `inertia` is given. Default: the body's own axes."""
    center_of_mass: Vec3 = unpack(Vec3, _DEFAULTS.center_of_mass)
    """In m, body frame, if `inertia` is given or there are no colliders. Default: the body's origin."""
    group: int = unpack(int, _DEFAULTS.group)
    """Bodies with the same non-zero group never collide with each other. Default 0."""
    may_sleep: bool = unpack(bool, _DEFAULTS.may_sleep)
    """0 keeps the body awake, and with it all that it is joined to or touches. Default 1."""
    treatment: Treatment = unpack(Treatment, _DEFAULTS.treatment)
    """The kind of solver for its contacts and joints. Default `SPOOK_TREATMENT_AUTOMATIC`."""
    user_data: int = unpack(int, _DEFAULTS.user_data)
    """The host's own. Default 0."""


@dataclass(slots=True, frozen=True)
class MassProperties:
    """The mass that a body has now, whether given or worked out from its colliders. Static and kinematic bodies
    take none from colliders.
    """

    mass: float
    """In kg."""
    center_of_mass: Vec3
    """In m, body frame."""
    inertia: tuple[Vec3, ...]
    """The rows of the inertia tensor about the centre of mass, in kg m^2, body axes."""


class Collider(_Id):
    """The id of a collider. It goes stale when the collider is destroyed."""

    __slots__ = ()


_DEFAULTS = defaults(raw.SpookHeldForceDesc, raw.spook_held_force_desc_init)


@dataclass(slots=True, kw_only=True)
class HeldForceDesc:
    """A force and a torque that act on a body in every step until they are changed."""

    frame: ForceFrame = unpack(ForceFrame, _DEFAULTS.frame)
    """The axes of `force` and `torque`. Default `SPOOK_FORCE_FRAME_WORLD`."""
    force: Vec3 = unpack(Vec3, _DEFAULTS.force)
    """In N. Default zero."""
    torque: Vec3 = unpack(Vec3, _DEFAULTS.torque)
    """In N m. Default zero."""
    offset: Vec3 = unpack(Vec3, _DEFAULTS.offset)
    """From the centre of mass to where `force` acts, in m, body axes. Default zero."""


_DEFAULTS = defaults(raw.SpookShapeDesc, raw.spook_shape_desc_init)


@dataclass(slots=True, kw_only=True)
class ShapeDesc:
    """A shape. Fields that its kind does not use need only be finite. Sizes are from 1e-6 to 1e7 m."""

    kind: ShapeKind = unpack(ShapeKind, _DEFAULTS.kind)
    """Which shape, and so which fields it uses. Default `SPOOK_SHAPE_KIND_BOX`."""
    half_extents: Vec3 = unpack(Vec3, _DEFAULTS.half_extents)
    """Half of a box's sides, in m. Default 0.5 each."""
    radius: float = unpack(float, _DEFAULTS.radius)
    """In m. Default 0.5."""
    half_length: float = unpack(float, _DEFAULTS.half_length)
    """Half the length of the straight part, or half a cone's height, which lies along z, in m. Default 0.5. A
    capsule's may be 0.
    """


_DEFAULTS = defaults(raw.SpookHeightFieldDesc, raw.spook_height_field_desc_init)


@dataclass(slots=True, kw_only=True)
class HeightFieldDesc:
    """A grid of heights along z over the shape's xy plane. The height in column c and row r is at index r *
    `columns` + c, and lies over (c * `column_spacing`, r * `row_spacing`). The cell from there to the next column
    and row has the index r * (`columns` - 1) + c. Its diagonal from that corner cuts it into the triangles 2 *
    index, on the side of the next column, and 2 * index + 1.
    """

    columns: int = unpack(int, _DEFAULTS.columns)
    """Heights along x: 2 to 16,385. Default 2."""
    rows: int = unpack(int, _DEFAULTS.rows)
    """Heights along y: 2 to 16,385. Default 2."""
    column_spacing: float = unpack(float, _DEFAULTS.column_spacing)
    """Along x, in m: 1e-6 to 1e6. Default 1."""
    row_spacing: float = unpack(float, _DEFAULTS.row_spacing)
    """Along y, likewise."""


@dataclass(slots=True, frozen=True)
class Region:
    """Some of a height field's heights or cells. Values for it are row by row. Its layout never changes."""

    column: int
    """The first column."""
    row: int
    """The first row."""
    columns: int
    """How many columns: at least 1."""
    rows: int
    """How many rows: at least 1."""


_DEFAULTS = defaults(raw.SpookDecompositionDesc, raw.spook_decomposition_desc_init)


@dataclass(slots=True, kw_only=True)
class DecompositionDesc:
    """How to cut a mesh into convex parts."""

    max_parts: int = unpack(int, _DEFAULTS.max_parts)
    """1 to 1024. Default 32."""
    resolution: int = unpack(int, _DEFAULTS.resolution)
    """Voxels along the mesh's longest side: 8 to 256. Default 64."""
    concavity: float = unpack(float, _DEFAULTS.concavity)
    """The share of the whole volume by which a part's hull may exceed the part: 0 to 1. Default 0.01."""


_DEFAULTS = defaults(raw.SpookTessellationDesc, raw.spook_tessellation_desc_init)


@dataclass(slots=True, kw_only=True)
class TessellationDesc:
    """How to turn a shape into triangles."""

    segments: int = unpack(int, _DEFAULTS.segments)
    """The edges of a whole circle: a multiple of 4, from 4 to 1024. Default 32."""
    scale: Vec3 = unpack(Vec3, _DEFAULTS.scale)
    """As `SpookColliderDesc.scale`. Default 1."""
    plane_reach: float = unpack(float, _DEFAULTS.plane_reach)
    """Half the side of the square that stands for a plane, at any scale, in m: 1e-6 to 1e9. Default 100."""
    cells: Region = unpack(Region, _DEFAULTS.cells)
    """Only these cells of a height field. Other shapes pass it over. Default: all zero, for every cell."""


@dataclass(slots=True, frozen=True)
class Vertex:
    """A corner of a tessellation's triangles. Where faces meet at an edge, each has vertices of its own."""

    position: Vec3
    """In m, in the collider's frame. It lies on the true surface."""
    normal: Vec3
    """Of unit length, and outward. It is smooth on a round surface and on a height field, and otherwise the face's."""


@dataclass(slots=True, frozen=True)
class Triangle:
    """A triangle of a tessellation."""

    corners: tuple[int, ...]
    """Indices of vertices, anticlockwise from outside, at a mirroring scale too. A mesh's outside is the side from
    which the host's triangle was anticlockwise.
    """
    index: int
    """Its index in a mesh or a height field, as hits and contacts give it, otherwise `SPOOK_NO_TRIANGLE`."""
    slot: int
    """Its material slot, which is 0 in a shape that has none."""


_DEFAULTS = defaults(raw.SpookColliderDesc, raw.spook_collider_desc_init)


@dataclass(slots=True, kw_only=True)
class ColliderDesc:
    """A shape fixed to a body. A body may have any number."""

    is_sensor: bool = unpack(bool, _DEFAULTS.is_sensor)
    """1 for a sensor, which has no mass and no contacts, and reports the colliders of dynamic and kinematic bodies
    that enter and leave it. Default 0.
    """
    body: Body = unpack(Body, _DEFAULTS.body)
    """The body that carries it. It has no default, and cannot be changed later."""
    material: Material = unpack(Material, _DEFAULTS.material)
    """Default none, which stands for the defaults of `SpookMaterialDesc`."""
    pose: Pose = unpack(Pose, _DEFAULTS.pose)
    """The shape's frame in the body frame. Default: the same frame."""
    scale: Vec3 = unpack(Vec3, _DEFAULTS.scale)
    """Stretches the shape along its own axes. Each is 1e-6 to 1e6 in size, and a negative one mirrors. Default 1."""
    groups: int = unpack(int, _DEFAULTS.groups)
    """A bit for each of the host's 32 groups that it belongs to. Default 1."""
    mask: int = unpack(int, _DEFAULTS.mask)
    """Two colliders meet only if each one's mask has a group of the other. Default: every bit."""
    events: Reports = unpack(Reports, _DEFAULTS.events)
    """What it reports. An event is raised if either collider asks for it. Default 0."""
    impact_threshold: float = unpack(float, _DEFAULTS.impact_threshold)
    """The slowest impact that it reports, in m/s: 0 or more. Default 0.2."""
    user_data: int = unpack(int, _DEFAULTS.user_data)
    """The host's own. Default 0."""


_DEFAULTS = defaults(raw.SpookCopyDesc, raw.spook_copy_desc_init)


@dataclass(slots=True, kw_only=True)
class CopyDesc:
    """Where one copy of a body goes, and how it differs from the pattern."""

    pose: Pose = unpack(Pose, _DEFAULTS.pose)
    """The body frame in the world. Default: at the origin, not turned."""
    velocity: Vec3 = unpack(Vec3, _DEFAULTS.velocity)
    """Of the centre of mass, in m/s, world axes. Default zero."""
    angular_velocity: Vec3 = unpack(Vec3, _DEFAULTS.angular_velocity)
    """In rad/s, world axes. Default zero."""
    scale: float = unpack(float, _DEFAULTS.scale)
    """Its size over the pattern's, at the same density: 0.001 to 1000. Default 1."""
    user_data: int = unpack(int, _DEFAULTS.user_data)
    """The host's own. Default 0."""


_DEFAULTS = defaults(raw.SpookFillDesc, raw.spook_fill_desc_init)


@dataclass(slots=True, kw_only=True)
class FillDesc:
    """How to fill a region with copies of a body."""

    pattern: Body = unpack(Body, _DEFAULTS.pattern)
    """The body to copy, with its user data. It has no default."""
    pose: Pose = unpack(Pose, _DEFAULTS.pose)
    """Of the region's shape, in the world. Default: at the origin, not turned."""
    scale: Vec3 = unpack(Vec3, _DEFAULTS.scale)
    """Of that shape, as a collider's. Default 1."""
    count: int = unpack(int, _DEFAULTS.count)
    """How many to make, or 0, the default, for as many as fit."""
    seed: int = unpack(int, _DEFAULTS.seed)
    """The same seed gives the same places, turns and sizes. Default 0."""
    size_spread: float = unpack(float, _DEFAULTS.size_spread)
    """Sizes are spread evenly to this share above and below the pattern's: 0 to 0.9. Default 0."""
    velocity: Vec3 = unpack(Vec3, _DEFAULTS.velocity)
    """In m/s, in the region's axes. Default zero."""


_DEFAULTS = defaults(raw.SpookInletDesc, raw.spook_inlet_desc_init)


@dataclass(slots=True, kw_only=True)
class InletDesc:
    """A convex sensor in which bodies appear: new ones, and those that outlets send. Each gets a random place where
    it touches nothing, with its middle in the sensor. While there is none, the inlet waits.
    """

    enabled: bool = unpack(bool, _DEFAULTS.enabled)
    """0 makes the collider a plain sensor again. Default 1."""
    pattern: Body = unpack(Body, _DEFAULTS.pattern)
    """The body to make copies of, as it is now. The inlet needs it no further, and reads back none. None, the
    default, keeps the pattern that the inlet has.
    """
    rate: float = unpack(float, _DEFAULTS.rate)
    """New bodies each second: 0, the default, to 1e6."""
    count: int = unpack(int, _DEFAULTS.count)
    """It makes no more once `SpookFlowState.made` has reached this, unless it is 0, the default."""
    seed: int = unpack(int, _DEFAULTS.seed)
    """As in `SpookFillDesc`. Default 0."""
    size_spread: float = unpack(float, _DEFAULTS.size_spread)
    """Likewise. Default 0."""
    velocity: Vec3 = unpack(Vec3, _DEFAULTS.velocity)
    """Of the bodies that appear, in m/s, relative to the sensor and in its axes. Default zero."""


_DEFAULTS = defaults(raw.SpookOutletDesc, raw.spook_outlet_desc_init)


@dataclass(slots=True, kw_only=True)
class OutletDesc:
    """A sensor that takes out the dynamic bodies without joints that it sensed in the latest step, those nearest to
    its origin first.
    """

    enabled: bool = unpack(bool, _DEFAULTS.enabled)
    """0 makes the collider a plain sensor again. Default 1."""
    destination: Body = unpack(Body, _DEFAULTS.destination)
    """None, the default, destroys what it takes. Otherwise each goes to one of this body's inlets whose `mask` has
    one of its groups, and stays where it is until such an inlet has room. The outlet goes with this body.
    """
    rate: float = unpack(float, _DEFAULTS.rate)
    """The most that it takes each second: 0 or more. Default infinity."""


@dataclass(slots=True, frozen=True)
class FlowState:
    """The bodies that have passed through a sensor since it became an inlet or an outlet."""

    made: int
    """New ones, as an inlet."""
    received: int
    """From outlets, as an inlet."""
    taken: int
    """As an outlet."""
    taken_mass: float
    """The mass of those, in kg."""


_DEFAULTS = defaults(raw.SpookTireDesc, raw.spook_tire_desc_init)


@dataclass(slots=True, kw_only=True)
class TireDesc:
    """A collider's own friction and slip, for the host's tyre model. They replace those of the materials in all of
    its contacts. Where two tyres meet, the lower friction and the sum of the slips hold, about the smaller one's
    axle.
    """

    enabled: bool = unpack(bool, _DEFAULTS.enabled)
    """0 gives the collider its materials' friction back. Default 1."""
    collider: Collider = unpack(Collider, _DEFAULTS.collider)
    """It has no default."""
    axle: Vec3 = unpack(Vec3, _DEFAULTS.axle)
    """In the collider's frame. Not zero. Default (0, 0, 1), which is a cylinder's axis."""
    longitudinal_friction: float = unpack(float, _DEFAULTS.longitudinal_friction)
    """Coulomb's coefficient across the axle, the way that the wheel rolls: 0 to 100, or `SPOOK_AUTOMATIC`, the
    default, for the materials'.
    """
    lateral_friction: float = unpack(float, _DEFAULTS.lateral_friction)
    """Likewise along the axle."""
    longitudinal_slip: float = unpack(float, _DEFAULTS.longitudinal_slip)
    """Slip speed per friction force across the axle, in m/(N s): 0 to 1000. Default 0. It holds for all of the
    collider's contact points with one other collider together.
    """
    lateral_slip: float = unpack(float, _DEFAULTS.lateral_slip)
    """Likewise along the axle."""


@dataclass(slots=True, frozen=True)
class ColliderPair:
    """Two colliders. Its layout never changes."""

    first: Collider
    """Any collider."""
    second: Collider
    """Another."""


@dataclass(slots=True, frozen=True)
class ContactSide:
    """One of the two sides of a contact. In an event, its ids may have gone stale. Its layout never changes."""

    collider: Collider
    """The collider."""
    body: Body
    """The collider's."""
    material: Material
    """At the point: a triangle's own, or else the collider's."""
    user_data: int
    """The collider's."""
    triangle: int
    """The host's own index of the triangle, or `SPOOK_NO_TRIANGLE`."""


@dataclass(slots=True, frozen=True)
class ContactEvent:
    """Something that happened between two colliders in the latest step."""

    kind: EventKind
    """What happened."""
    step: int
    """The step's `SpookStepStats.step_count`."""
    first: ContactSide
    """One side."""
    second: ContactSide
    """The other."""
    point: Vec3
    """Where they touch, or last did, in m in the world. Zero for a sensor."""
    normal: Vec3
    """From the first to the second there. Zero for a sensor."""
    speed: float
    """For an impact: how fast they met along the normal, in m/s."""
    impulse: float
    """For an impact: the whole impulse along the normal, rebound included, in N s."""


@dataclass(slots=True, frozen=True)
class ContactState:
    """A point at which two colliders touched in the latest step. It belongs to the poses at that step's start."""

    first: ContactSide
    """One side."""
    second: ContactSide
    """The other."""
    point: Vec3
    """In m, in the world."""
    normal: Vec3
    """From the first to the second."""
    gap: float
    """In m. Negative where they overlap."""
    force: Vec3
    """On the second, in N, world axes: the mean over the step. The first gets the opposite."""
    torque: Vec3
    """Likewise the point's share of the torque against rolling and spinning, in N m."""
    slip: Vec3
    """How fast the second's surface slid over the first's, in m/s, world axes."""


@dataclass(slots=True, frozen=True)
class ContactTotal:
    """The sum of a body's contacts in the latest step."""

    point_count: int
    """The points that touched."""
    force: Vec3
    """On the body, in N, world axes."""
    torque: Vec3
    """About its centre of mass, in N m, world axes."""
    normal_force: float
    """The sum of the sizes of the forces along the normals, in N. Opposite jaws add up here."""


_DEFAULTS = defaults(raw.SpookQueryFilter, raw.spook_query_filter_init)


@dataclass(slots=True, kw_only=True)
class QueryFilter:
    """Which colliders a query sees."""

    mask: int = unpack(int, _DEFAULTS.mask)
    """Only colliders with one of these `groups`. Default: every bit."""
    motions: Sees = unpack(Sees, _DEFAULTS.motions)
    """Only bodies with one of these motions. Default: all three."""
    sensors: bool = unpack(bool, _DEFAULTS.sensors)
    """1 to see sensors too. Default 0."""
    ignored_group: int = unpack(int, _DEFAULTS.ignored_group)
    """Not bodies with this `group`, such as the machine that carries a lidar, unless it is 0, the default."""
    ignored_body: Body = unpack(Body, _DEFAULTS.ignored_body)
    """Not this body. Default none."""


_DEFAULTS = defaults(raw.SpookProbeDesc, raw.spook_probe_desc_init)


@dataclass(slots=True, kw_only=True)
class ProbeDesc:
    """Where a query puts its shape."""

    pose: Pose = unpack(Pose, _DEFAULTS.pose)
    """In the world. Default: at the origin, not turned."""
    scale: Vec3 = unpack(Vec3, _DEFAULTS.scale)
    """As a collider's. Default 1."""


@dataclass(slots=True, frozen=True)
class Ray:
    """Its layout never changes."""

    origin: Vec3
    """In m, in the world."""
    direction: Vec3
    """In world axes. Not zero. Its length does not matter."""
    length: float
    """In m: 0 or more, or infinity."""


@dataclass(slots=True, frozen=True)
class Hit:
    """What a query found."""

    collider: Collider
    """None if it found nothing. Then `distance` is infinite, `triangle` is `SPOOK_NO_TRIANGLE`, and the rest is
    zero.
    """
    body: Body
    """The collider's."""
    material: Material
    """At the point: a triangle's own, or else the collider's."""
    user_data: int
    """The collider's."""
    triangle: int
    """The host's own index of the triangle, or `SPOOK_NO_TRIANGLE`."""
    distance: float
    """How far the ray or the shape travelled, or for the nearest collider how far it is, in m. It is 0 for one that
    starts inside or in overlap.
    """
    point: Vec3
    """On the collider, in m in the world."""
    normal: Vec3
    """Out of the collider there, in world axes. At a distance of 0 it is against the motion, or zero without any."""


_DEFAULTS = defaults(raw.SpookJointDesc, raw.spook_joint_desc_init)


@dataclass(slots=True, kw_only=True)
class JointDesc:
    """A joint: a frame on each of two bodies, and what is held between the frames. Joints may close loops, and may
    be redundant. `kind`, `free_axes`, `first_body` and `second_body` cannot be changed later.
    """

    kind: JointKind = unpack(JointKind, _DEFAULTS.kind)
    """Which axes are free, or what else it holds. Default `SPOOK_JOINT_KIND_FIXED`."""
    first_body: Body = unpack(Body, _DEFAULTS.first_body)
    """Default none, which means the world."""
    second_body: Body = unpack(Body, _DEFAULTS.second_body)
    """It has no default, and differs from `first_body`."""
    first_frame: Pose = unpack(Pose, _DEFAULTS.first_frame)
    """In the first body's frame. Default: that frame. `spook_joint_desc_place` works it out."""
    second_frame: Pose = unpack(Pose, _DEFAULTS.second_frame)
    """In the second body's frame. Default: that frame. `spook_joint_desc_place` works it out."""
    compliance: float = unpack(float, _DEFAULTS.compliance)
    """How far the held axes, a rod or a rope give, in m/N and rad/(N m): 0 or more. Default 1e-10. `SpookAxisDesc`
    sets it for one axis.
    """
    damping_time: float = unpack(float, _DEFAULTS.damping_time)
    """Their damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default."""
    stiffness: float = unpack(float, _DEFAULTS.stiffness)
    """Of a spring or a wheel's suspension, in N/m: 0 or more. Default 0. On a rod or a rope, a value above 0 stands
    with `damping` in place of `compliance` and `damping_time`.
    """
    damping: float = unpack(float, _DEFAULTS.damping)
    """Likewise, in N s/m: 0 or more. Default 0."""
    rest_length: float = unpack(float, _DEFAULTS.rest_length)
    """The length of a rod or a rope, or that at which a spring has no force, in m: 0 or more. Default 0. A rod or a
    rope follows a change of up to 20 m/s times the step within that step, as on a winch. A rope without `stiffness`
    takes up a larger one at 0.3 m/s.
    """
    break_force: float = unpack(float, _DEFAULTS.break_force)
    """The joint breaks when its `SpookJointState.force` would pass this, in N: above 0. Default infinity. For a
    coupling it is the effort on its axis.
    """
    break_torque: float = unpack(float, _DEFAULTS.break_torque)
    """Likewise for its torque, in N m. Default infinity."""
    free_axes: Free = unpack(Free, _DEFAULTS.free_axes)
    """For a general joint, its free axes. Otherwise 0, the default."""
    enabled: bool = unpack(bool, _DEFAULTS.enabled)
    """1, the default, or 0 for a joint that does nothing. Breaking sets it to 0."""
    collide: bool = unpack(bool, _DEFAULTS.collide)
    """1 lets the two bodies collide. Default 0, with which they collide only across a spring or a rope."""
    treatment: Treatment = unpack(Treatment, _DEFAULTS.treatment)
    """The kind of solver for all of its rows. Default `SPOOK_TREATMENT_AUTOMATIC`."""
    user_data: int = unpack(int, _DEFAULTS.user_data)
    """The host's own. Default 0."""


_DEFAULTS = defaults(raw.SpookAxisDesc, raw.spook_axis_desc_init)


@dataclass(slots=True, kw_only=True)
class AxisDesc:
    """The elasticity of one axis. A held axis gives as `stiffness` and `damping` say if either is above 0, and
    otherwise as `compliance` and `damping_time` do. On a free axis, `stiffness` and `damping` are a spring and a
    damper. Units are those of `SpookAxis`.
    """

    compliance: float = unpack(float, _DEFAULTS.compliance)
    """For a held axis, in m/N or rad/(N m): 0 or more, or `SPOOK_AUTOMATIC`, the default, for the joint's."""
    damping_time: float = unpack(float, _DEFAULTS.damping_time)
    """For a held axis, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default, for the joint's."""
    stiffness: float = unpack(float, _DEFAULTS.stiffness)
    """In N/m or N m/rad: 0 or more. Default 0."""
    damping: float = unpack(float, _DEFAULTS.damping)
    """In N s/m or N m s/rad: 0 or more. Default 0."""
    rest: float = unpack(float, _DEFAULTS.rest)
    """For a free axis: the coordinate at which the spring has no force. Default 0."""
    effort: float = unpack(float, _DEFAULTS.effort)
    """For a free axis: the host's own effort, which acts in every step until it is changed. Default 0."""


_DEFAULTS = defaults(raw.SpookMotorDesc, raw.spook_motor_desc_init)


@dataclass(slots=True, kw_only=True)
class MotorDesc:
    """A motor that holds a speed. Units are those of `SpookAxis`. A new axis's controllers have their defaults, but
    are not enabled. An infinite effort stands for a very large one: see `SPOOK_WARNING_KIND_CONFLICT`.
    """

    enabled: bool = unpack(bool, _DEFAULTS.enabled)
    """1, the default, or 0 for no motor."""
    speed: float = unpack(float, _DEFAULTS.speed)
    """The speed to hold. Default 0."""
    min_effort: float = unpack(float, _DEFAULTS.min_effort)
    """The strongest effort against the axis: 0 or less. Default minus infinity."""
    max_effort: float = unpack(float, _DEFAULTS.max_effort)
    """The strongest effort along the axis: 0 or more. Default infinity."""
    compliance: float = unpack(float, _DEFAULTS.compliance)
    """Speed lost per effort, in m/(N s) or rad/(N m s): 0 or more. Default 0."""
    hold_compliance: float = unpack(float, _DEFAULTS.hold_compliance)
    """How far it gives while it holds its position, in m/N or rad/(N m): 0 or more. Default 1e-10."""
    hold_position: bool = unpack(bool, _DEFAULTS.hold_position)
    """1 makes a motor whose speed is 0 hold its position, as a closed valve does, whatever its `compliance`. It
    then slips only past its effort limits. Default 0.
    """


_DEFAULTS = defaults(raw.SpookRangeDesc, raw.spook_range_desc_init)


@dataclass(slots=True, kw_only=True)
class RangeDesc:
    """End stops, in m or rad. They may be several turns apart."""

    enabled: bool = unpack(bool, _DEFAULTS.enabled)
    """1, the default, or 0 for no stops."""
    low: float = unpack(float, _DEFAULTS.low)
    """The least coordinate. Default minus infinity."""
    high: float = unpack(float, _DEFAULTS.high)
    """The greatest coordinate, not below `low`. Default infinity."""
    compliance: float = unpack(float, _DEFAULTS.compliance)
    """How far a stop gives, in m/N or rad/(N m): 0 or more. Default 1e-10."""
    damping_time: float = unpack(float, _DEFAULTS.damping_time)
    """Damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default. A stop uses at
    least a quarter of the time step, since it would chatter with less.
    """


_DEFAULTS = defaults(raw.SpookLockDesc, raw.spook_lock_desc_init)


@dataclass(slots=True, kw_only=True)
class LockDesc:
    """Holds a free axis at one coordinate. On a coupling it makes a gear, a screw or a differential. With one
    effort limit of 0 it holds one way only, as a chain that can go slack does. Units are those of `SpookAxis`.
    """

    enabled: bool = unpack(bool, _DEFAULTS.enabled)
    """1, the default, or 0 for no lock."""
    position: float = unpack(float, _DEFAULTS.position)
    """The coordinate to hold, if `at_present` is 0. Default 0. An axis that is elsewhere is pulled there at up to
    0.3 m/s or rad/s. When a load past the effort limits makes the axis slip, this moves with it.
    """
    backlash: float = unpack(float, _DEFAULTS.backlash)
    """The whole width of the free play round `position`: 0 or more. Default 0."""
    min_effort: float = unpack(float, _DEFAULTS.min_effort)
    """The strongest effort against the axis: 0 or less. Default minus infinity."""
    max_effort: float = unpack(float, _DEFAULTS.max_effort)
    """The strongest effort along the axis: 0 or more. Default infinity."""
    compliance: float = unpack(float, _DEFAULTS.compliance)
    """How far it gives, in m/N or rad/(N m): 0 or more. Default 1e-10."""
    damping_time: float = unpack(float, _DEFAULTS.damping_time)
    """Damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default. A lock uses at
    least a quarter of the time step.
    """
    at_present: bool = unpack(bool, _DEFAULTS.at_present)
    """1, the default, replaces `position` with the axis's present coordinate, so that there is no jolt. It always
    reads back as 0.
    """


_DEFAULTS = defaults(raw.SpookServoDesc, raw.spook_servo_desc_init)


@dataclass(slots=True, kw_only=True)
class ServoDesc:
    """Drives a free axis to a position, within limits of speed and effort. With a `response_time` of 0 it is a
    time-driven constraint, which follows exactly a trajectory that the host updates before each step. Units are
    those of `SpookAxis`.
    """

    enabled: bool = unpack(bool, _DEFAULTS.enabled)
    """1, the default, or 0 for no servo."""
    target: float = unpack(float, _DEFAULTS.target)
    """The coordinate to have at the end of the next step. Default 0."""
    target_speed: float = unpack(float, _DEFAULTS.target_speed)
    """The speed of the target, which moves on by it after each step. Default 0."""
    max_speed: float = unpack(float, _DEFAULTS.max_speed)
    """The axis's greatest speed: 0 or more. Default infinity."""
    min_effort: float = unpack(float, _DEFAULTS.min_effort)
    """The strongest effort against the axis: 0 or less. Default minus infinity."""
    max_effort: float = unpack(float, _DEFAULTS.max_effort)
    """The strongest effort along the axis: 0 or more. Default infinity."""
    response_time: float = unpack(float, _DEFAULTS.response_time)
    """The servo asks for the distance to the target over this time, in s, or over one step if that is longer: 0 or
    more. Default 0.1. A servo that is too weak to brake within it overshoots.
    """
    compliance: float = unpack(float, _DEFAULTS.compliance)
    """How far it gives at rest, in m/N or rad/(N m): 0 or more. Default 1e-10."""


_DEFAULTS = defaults(raw.SpookFrictionDesc, raw.spook_friction_desc_init)


@dataclass(slots=True, kw_only=True)
class FrictionDesc:
    """Dry friction on a free axis, of at most `effort` + `load_factor` times the bearing load. That load is the
    size of the joint's force: for a linear axis only the part across the held axes, and for a coupling zero. Below
    the limit nothing creeps.
    """

    enabled: bool = unpack(bool, _DEFAULTS.enabled)
    """1, the default, or 0 for no friction."""
    effort: float = unpack(float, _DEFAULTS.effort)
    """In N or N m: 0 or more. Default 0."""
    load_factor: float = unpack(float, _DEFAULTS.load_factor)
    """On a linear axis, Coulomb's coefficient. On an angular one, that times the bearing's radius, in m. 0 or more.
    Default 0.
    """


@dataclass(slots=True, frozen=True)
class CouplingTerm:
    """One term of a coupling: `ratio` times the coordinate of a joint's free axis."""

    joint: Joint
    """Any joint but a coupling. Destroying it destroys the coupling. While it is switched off or broken, the
    coupling does nothing, and its lock follows the coordinate.
    """
    axis: Axis
    """Which axis of `joint`."""
    ratio: float
    """In the coupling's unit per the axis's unit. Not zero."""


_DEFAULTS = defaults(raw.SpookAction, raw.spook_action_init)


@dataclass(slots=True, kw_only=True)
class Action:
    """A change to make now, with `spook_world_act`, or later, with `spook_schedule_add`. Units are those of
    `SpookAxis`. Fields that its kind does not use are ignored, but numbers must be finite.
    """

    kind: ActionKind = unpack(ActionKind, _DEFAULTS.kind)
    """What it does. Default `SPOOK_ACTION_KIND_MOTOR_SPEED`."""
    time: float = unpack(float, _DEFAULTS.time)
    """For a scheduled action: it acts before the step that starts nearest to this time on the world's clock, in s,
    or before the next if that has passed. 0 or more. Default 0. Equal times act in the order of scheduling.
    """
    joint: Joint = unpack(Joint, _DEFAULTS.joint)
    """Default none."""
    axis: Axis = unpack(Axis, _DEFAULTS.axis)
    """Which axis of `joint`. Default `SPOOK_AXIS_MAIN`."""
    value: float = unpack(float, _DEFAULTS.value)
    """Default 0."""
    speed: float = unpack(float, _DEFAULTS.speed)
    """Default 0."""
    body: Body = unpack(Body, _DEFAULTS.body)
    """Default none."""
    pose: Pose = unpack(Pose, _DEFAULTS.pose)
    """Default: at the origin, not turned."""
    collider: Collider = unpack(Collider, _DEFAULTS.collider)
    """Default none."""
    second_collider: Collider = unpack(Collider, _DEFAULTS.second_collider)
    """Default none."""
    material: Material = unpack(Material, _DEFAULTS.material)
    """Default none."""
    region: Region = unpack(Region, _DEFAULTS.region)
    """Default: empty."""


@dataclass(slots=True, frozen=True)
class JointState:
    """How well a joint holds, and what it carries. Loads are those on the second body, controllers and couplings
    included. They are means over the latest step, so they belong to the poses at its start. The first body gets the
    opposite. A coupling has only `enabled`.
    """

    enabled: bool
    """0 if the joint is switched off or has broken, otherwise 1."""
    gap: float
    """How far apart the frames' origins are now, along the held axes, in m. For a rod or a rope, how far it is
    stretched. Zero for a spring.
    """
    angular_gap: float
    """How far the frames are turned apart now, about the held axes, in rad, for small angles."""
    force: Vec3
    """In N, world axes."""
    torque: Vec3
    """About the second frame's origin, in N m, world axes."""
    local_force: Vec3
    """`force` in the axes of the second frame, as a load cell on the second body reads it."""
    local_torque: Vec3
    """`torque` in those axes."""


@dataclass(slots=True, frozen=True)
class AxisState:
    """The state of a free axis, in the units of `SpookAxis`. Efforts and `saturated` are those of the latest step."""

    saturated: Saturated
    """The controllers that were at a limit."""
    coordinate: float
    """From the bodies' poses now."""
    speed: float
    """From the bodies' velocities now, which are the means over the latest step."""
    effort: float
    """The sum of the shares below."""
    motor_effort: float
    """The motor's share."""
    range_effort: float
    """The stops' share."""
    lock_effort: float
    """The lock's share."""
    servo_effort: float
    """The servo's share."""
    friction_effort: float
    """The friction's share."""
    spring_effort: float
    """The share of springs and dampers, or of a rod or a rope, whose tension is negative."""
    host_effort: float
    """The share of `SpookAxisDesc.effort`."""
    coupling_effort: float
    """The share of the couplings that have this axis as a term, such as a half-shaft's torque."""


@dataclass(slots=True, frozen=True)
class InertialState:
    """What an inertial sensor on a body felt, in body axes, for a motion platform. It is the change between the
    velocities of the last two steps, so it belongs to the start of the latest. Changes that the host made to the
    velocities are not felt.
    """

    specific_force: Vec3
    """The point's acceleration less gravity, in m/s^2. At rest it is 9.81 upward, and in free fall zero."""
    angular_velocity: Vec3
    """In rad/s."""
    angular_acceleration: Vec3
    """In rad/s^2."""


@dataclass(slots=True, frozen=True)
class AxisRef:
    """Names an axis in a bulk call. Its layout never changes."""

    joint: Joint
    """A joint or a coupling."""
    axis: Axis
    """Which axis of `joint`."""


@dataclass(slots=True, frozen=True)
class BodyPoint:
    """Names a point of a body in a bulk call. Its layout never changes."""

    body: Body
    """Any body."""
    point: Vec3
    """In m, body frame."""


@dataclass(slots=True, frozen=True)
class BreakEvent:
    """A joint that broke in the latest step. It carried its threshold during that step, and is now switched off."""

    joint: Joint
    """The joint, which still exists."""
    user_data: int
    """The joint's."""
    step: int
    """The step's `SpookStepStats.step_count`."""
    force: float
    """The force that holding would have taken, in N."""
    torque: float
    """The torque that holding would have taken, in N m."""


@dataclass(slots=True, frozen=True)
class AxisTarget:
    """A coordinate that an axis is to have after `spook_machine_assemble`."""

    joint: Joint
    """A joint or a coupling of the machine."""
    axis: Axis
    """Which axis of `joint`, which must be free."""
    coordinate: float
    """In m or rad."""


@dataclass(slots=True, frozen=True)
class Settling:
    """How `spook_world_settle` ended."""

    settled: bool
    """1 if the world came to rest. If 0, it is as it was before the call."""
    steps: int
    """The relaxation steps taken. Each costs about as much as `spook_world_step`."""
    restless_body: Body
    """The body that moved fastest at the end, such as one with nothing under it. None if the world settled."""


@dataclass(slots=True, frozen=True)
class Measures:
    """A world's violations, energy and momentum. Energy and momentum are those of the dynamic bodies half a step
    before now, where their velocities belong. That is what a step conserves: taken with the poses now, the energy
    of a falling body would drift. The variational steppers have them now.
    """

    rms_joint_gap: float
    """The root mean square of `SpookJointState.gap`, in m, over the enabled joints that hold a linear axis or a
    length.
    """
    worst_joint_gap: float
    """The largest of those, in m."""
    worst_joint: Joint
    """The joint that has it, or none if it is zero."""
    rms_angular_gap: float
    """The root mean square of `SpookJointState.angular_gap`, in rad, over the enabled joints that hold an angle."""
    worst_angular_gap: float
    """The largest of those, in rad."""
    worst_angular_joint: Joint
    """The joint that has it, or none if it is zero."""
    rms_overlap: float
    """The root mean square of the overlap at the start of the latest step, in m, over the points that
    `spook_world_get_contacts` gives, so sleeping ones count.
    """
    worst_overlap: float
    """The deepest of those, in m."""
    worst_colliders: tuple[Collider, ...]
    """The two colliders that have it, or none if it is zero."""
    kinetic_energy: float
    """In J."""
    gravitational_energy: float
    """In J. It is zero at the height of the world's origin."""
    elastic_energy: float
    """In J: of every joint, axis and coupling that has a `stiffness`. What gives by a `compliance` counts as rigid."""
    mass: float
    """In kg."""
    center_of_mass: Vec3
    """In m, world frame. Zero without a dynamic body."""
    momentum: Vec3
    """In kg m/s, world axes."""
    angular_momentum: Vec3
    """About `center_of_mass`, in kg m^2/s, world axes. About a point p, add (`center_of_mass` - p) x `momentum`."""


_DEFAULTS = defaults(raw.SpookDrawDesc, raw.spook_draw_desc_init)


@dataclass(slots=True, kw_only=True)
class DrawDesc:
    """What to draw."""

    layers: Layer = unpack(Layer, _DEFAULTS.layers)
    """What to draw. Default: those from `SPOOK_LAYER_SHAPES` to `SPOOK_LAYER_FORCES`."""
    center: Vec3 = unpack(Vec3, _DEFAULTS.center)
    """The middle of what is drawn, such as the camera, in m, world frame. Default: the origin."""
    reach: float = unpack(float, _DEFAULTS.reach)
    """Only what comes this near to `center` is drawn, in m: above 0. Default infinity."""
    ground_reach: float = unpack(float, _DEFAULTS.ground_reach)
    """The same for planes, and for each triangle of a height field or of a static body's mesh, in m: above 0, and
    finite. Default 20. The rest of such a ground costs nothing.
    """
    marker_length: float = unpack(float, _DEFAULTS.marker_length)
    """The length of axes, normals and the arms of crosses, in m: 0 or more. Default 0.2."""
    force_scale: float = unpack(float, _DEFAULTS.force_scale)
    """The length of a force, in m/N, and of a torque, in m/(N m): 0 or more. Default 1e-4."""


@dataclass(slots=True, frozen=True)
class Line:
    """A line segment to draw."""

    tail: Vec3
    """In m, world frame."""
    head: Vec3
    """Likewise."""
    body: Body
    """The body that it belongs to. For a contact or a joint's load, that is the second. None for the world."""
    kind: LineKind
    """What it shows."""
    color: int
    """A colour that suits the kind, as 0xRRGGBB."""


@dataclass(slots=True, frozen=True)
class Finding:
    """One thing that the model check found. An id that its kind does not name is none."""

    kind: FindingKind
    """What is amiss."""
    is_fault: bool
    """1 if the model will misbehave. 0 for what is worth knowing, but may well be meant."""
    body: Body
    """The body, or for a machine its first."""
    colliders: tuple[Collider, ...]
    """The two that overlap."""
    joint: Joint
    """The first of those that `spook_check_list_joints` gives."""
    axis: Axis
    """Which axis of `joint`, or 0 if the kind names none."""
    value: float
    """What was measured, as the kind says, or 0."""
    limit: float
    """What it was compared with, as the kind says, or 0."""


_DEFAULTS = defaults(raw.SpookSceneDesc, raw.spook_scene_desc_init)


@dataclass(slots=True, kw_only=True)
class SceneDesc:
    """How to load a scene."""

    keep_settings: bool = unpack(bool, _DEFAULTS.keep_settings)
    """1 keeps the world's gravity, time step, sleep speed, work budget and solver, and what its default material
    makes of a contact with itself. Default 0, with which those that the scene gives replace them.
    """
    pose: Pose = unpack(Pose, _DEFAULTS.pose)
    """Where the scene's origin and axes go in the world. Gravity does not turn with them. Default: the world's own."""
    keep_groups: bool = unpack(bool, _DEFAULTS.keep_groups)
    """1 keeps each body's `group` as it is written. Default 0, with which a group that the world has already gets
    an unused number, so that two copies of a machine collide.
    """


@dataclass(slots=True, frozen=True)
class SceneInfo:
    """What a scene held."""

    material_count: int
    """Materials made."""
    body_count: int
    """Bodies made."""
    collider_count: int
    """Colliders made."""
    joint_count: int
    """Joints made, couplings included."""
    action_count: int
    """Actions scheduled, from the scene's `commands`."""
    duration: float
    """How long the scene asks to be run, in s, or 0 if it does not say."""
    decomposition_error: float
    """The largest error of the meshes that it decomposed, as from `spook_shape_decompose`, in m before any scale."""


_DEFAULTS = defaults(raw.SpookUrdfDesc, raw.spook_urdf_desc_init)


@dataclass(slots=True, kw_only=True)
class UrdfDesc:
    """How to import a URDF model. Each flag is 0, the default, or 1."""

    fixed_base: bool = unpack(bool, _DEFAULTS.fixed_base)
    """1 makes the root link static. A root link named "world" is fixed anyway."""
    ground: bool = unpack(bool, _DEFAULTS.ground)
    """1 gives the scene a `fallback_ground`, unless the base is fixed: a plane at z = 0, in a world that has no
    other.
    """
    self_collision: bool = unpack(bool, _DEFAULTS.self_collision)
    """1 lets the links collide with each other, but for neighbours and those that overlap at the start."""
    use_visuals: bool = unpack(bool, _DEFAULTS.use_visuals)
    """1 lets a link without collision geometry collide as its visual geometry."""
    ignore_up_axis: bool = unpack(bool, _DEFAULTS.ignore_up_axis)
    """1 takes a DAE mesh's axes as the link's, as RViz and Gazebo do. With 0, its up axis is turned to z."""
    mesh_form: MeshForm = unpack(MeshForm, _DEFAULTS.mesh_form)
    """What a mesh collides as. Default `SPOOK_MESH_FORM_TRIANGLES`."""


@dataclass(slots=True, frozen=True)
class Change:
    """One difference that a restore, a playback or a step made. Of the four ids, all but one are none."""

    kind: ChangeKind
    """What became of the object."""
    material: Material
    """The object, if it is a material."""
    body: Body
    """If it is a body."""
    collider: Collider
    """If it is a collider."""
    joint: Joint
    """If it is a joint or a coupling."""
    user_data: int
    """The object's: as it is now, unless it vanished."""
    region: Region
    """For `SPOOK_CHANGE_KIND_HEIGHTS` and `_CELL_SLOTS`. A wide change comes as several."""


_DEFAULTS = defaults(raw.SpookRecordingDesc, raw.spook_recording_desc_init)


@dataclass(slots=True, kw_only=True)
class RecordingDesc:
    """What to record."""

    contents: Contents = unpack(Contents, _DEFAULTS.contents)
    """What to keep for showing. Anything else needs `SPOOK_CONTENTS_POSES`. Default 0."""
    snapshot_interval: int = unpack(int, _DEFAULTS.snapshot_interval)
    """The steps from one snapshot to the next, and so the most that a seek has to play. With 0 there is only the
    first. Default 600.
    """
    max_bytes: int = unpack(int, _DEFAULTS.max_bytes)
    """The recording stops once this many bytes wait to be drained. At least 1. Default 2^30."""


@dataclass(slots=True, frozen=True)
class RecordingInfo:
    """What a recording holds."""

    contents: Contents
    """As in its `SpookRecordingDesc`."""
    ending: Ending
    """How the log ends."""
    is_same_release: bool
    """1 if this release recorded it, so that simulating it must give the same bits."""
    last_tick: int
    """The number of its whole steps. Its ticks go from 0 to this."""
    unread_bytes: int
    """The bytes after its last whole entry."""


@dataclass(slots=True, frozen=True)
class TickInfo:
    """One instant of a recording. Tick 0 is the world just before the first step, and tick N just after the Nth."""

    was_restored: bool
    """1 if the world was restored between the tick before and this one."""
    elapsed: float
    """The sum of the time steps so far, in s. Like the tick, it never goes back."""
    time: float
    """The world's own time, in s, which a rewind takes back. For tick 0 it is that at which the recording started."""
    state_hash: int
    """As from `spook_world_get_state_hash`, in the release that recorded it. Zero for tick 0."""
    note_count: int
    """The notes that were added after this tick and before the next."""


@dataclass(slots=True, frozen=True)
class Progress:
    """How far `spook_world_follow` got."""

    reached: Reached
    """Where it stopped."""
    tick: int
    """The steps of the recording that the world is now past."""
    used: int
    """The bytes that it is done with."""
    note_length: int
    """For `SPOOK_REACHED_NOTE`, and otherwise zero."""
