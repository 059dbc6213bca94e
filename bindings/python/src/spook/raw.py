"""The C API, as spook.h describes it.

Generated from spook.h by `python3 bindings/generate`. Do not edit it.
"""

from ctypes import (
    POINTER,
    Structure,
    c_char,
    c_char_p,
    c_double,
    c_int32,
    c_size_t,
    c_void_p,
    c_uint8,
    c_uint32,
    c_uint64,
)
from typing import Any

from ._library import load

SPOOK_VERSION = 1000000
SPOOK_END_OF_RECORDING = 18446744073709551615
SPOOK_AUTOMATIC = -1.0
SPOOK_HOLE = 255
SPOOK_NO_TRIANGLE = 4294967295

SpookStatus = c_int32
SPOOK_OK = 0
SPOOK_INVALID_ARGUMENT = 1
SPOOK_STALE_ID = 2
SPOOK_WRONG_WORLD = 3
SPOOK_NOT_FOUND = 4
SPOOK_UNSUPPORTED = 5
SPOOK_BUFFER_TOO_SMALL = 6
SPOOK_BUSY = 7
SPOOK_OUT_OF_RESOURCES = 8
SPOOK_PANIC = 9
SPOOK_POISONED = 10
SPOOK_CONFLICT = 11
SPOOK_NO_DEVICE = 12
SPOOK_DEVICE_LOST = 13

SpookKernels = c_uint32
SPOOK_KERNELS_AUTOMATIC = 0
SPOOK_KERNELS_SCALAR = 1

SpookPriority = c_uint32
SPOOK_PRIORITY_INHERITED = 0
SPOOK_PRIORITY_LOW = 1
SPOOK_PRIORITY_NORMAL = 2
SPOOK_PRIORITY_HIGH = 3

SpookDevice = c_uint32
SPOOK_DEVICE_CPU = 0
SPOOK_DEVICE_GPU = 1

SpookShortfall = c_uint32
SPOOK_SHORTFALL_NONE = 0
SPOOK_SHORTFALL_LOOSE_BODIES = 1
SPOOK_SHORTFALL_JOINTS = 2

SpookWarningKind = c_uint32
SPOOK_WARNING_KIND_NOT_CONVERGED = 1
SPOOK_WARNING_KIND_NOT_FINITE = 2
SPOOK_WARNING_KIND_SPEED_CAPPED = 3
SPOOK_WARNING_KIND_CONFLICT = 4
SPOOK_WARNING_KIND_TOO_LARGE = 5
SPOOK_WARNING_KIND_DEVICE_FAILED = 6
SPOOK_WARNING_KIND_CROWDED = 7
SPOOK_WARNING_KIND_TANGLED = 8

SpookMethod = c_uint32
SPOOK_METHOD_AUTO = 0
SPOOK_METHOD_DIRECT = 1
SPOOK_METHOD_BLOCK_PIVOT = 2
SPOOK_METHOD_SPLIT = 3
SPOOK_METHOD_PGS = 4
SPOOK_METHOD_CCP_GAUSS_SEIDEL = 5
SPOOK_METHOD_CCP_JACOBI = 6
SPOOK_METHOD_LEMKE = 7
SPOOK_METHOD_STAGGERED = 8

SpookStepper = c_uint32
SPOOK_STEPPER_SPOOK = 0
SPOOK_STEPPER_SPOOK_PLAIN = 1
SPOOK_STEPPER_REGULARIZED = 2
SPOOK_STEPPER_LINEARLY_IMPLICIT = 3
SPOOK_STEPPER_LINEARLY_IMPLICIT_RESTART = 4
SPOOK_STEPPER_VARIATIONAL = 5
SPOOK_STEPPER_VARIATIONAL_TWO_STEP = 6

SpookFrictionUpdate = c_uint32
SPOOK_FRICTION_UPDATE_BLOCK_TANGENTS = 0
SPOOK_FRICTION_UPDATE_BLOCK_PROJECTION = 1
SPOOK_FRICTION_UPDATE_ALL_SEPARATE = 2

SpookTreatment = c_uint32
SPOOK_TREATMENT_AUTOMATIC = 0
SPOOK_TREATMENT_DIRECT = 1
SPOOK_TREATMENT_ITERATIVE = 2

SpookMotion = c_uint32
SPOOK_MOTION_DYNAMIC = 0
SPOOK_MOTION_STATIC = 1
SPOOK_MOTION_KINEMATIC = 2

SpookForceFrame = c_uint32
SPOOK_FORCE_FRAME_WORLD = 0
SPOOK_FORCE_FRAME_BODY = 1

SpookDirection = c_uint32
SPOOK_DIRECTION_X = 0
SPOOK_DIRECTION_Y = 1
SPOOK_DIRECTION_Z = 2
SPOOK_DIRECTION_MINUS_X = 3
SPOOK_DIRECTION_MINUS_Y = 4
SPOOK_DIRECTION_MINUS_Z = 5

SpookFormat = c_uint32
SPOOK_FORMAT_F64 = 0
SPOOK_FORMAT_F32 = 1

SpookShapeKind = c_uint32
SPOOK_SHAPE_KIND_BOX = 0
SPOOK_SHAPE_KIND_SPHERE = 1
SPOOK_SHAPE_KIND_CAPSULE = 2
SPOOK_SHAPE_KIND_CYLINDER = 3
SPOOK_SHAPE_KIND_CONVEX = 4
SPOOK_SHAPE_KIND_PLANE = 5
SPOOK_SHAPE_KIND_CONE = 6
SPOOK_SHAPE_KIND_MESH = 7
SPOOK_SHAPE_KIND_HEIGHT_FIELD = 8

SpookEventKind = c_uint32
SPOOK_EVENT_KIND_BEGIN = 1
SPOOK_EVENT_KIND_END = 2
SPOOK_EVENT_KIND_IMPACT = 3
SPOOK_EVENT_KIND_ENTER = 4
SPOOK_EVENT_KIND_LEAVE = 5

SpookJointKind = c_uint32
SPOOK_JOINT_KIND_FIXED = 0
SPOOK_JOINT_KIND_BALL = 1
SPOOK_JOINT_KIND_HINGE = 2
SPOOK_JOINT_KIND_SLIDER = 3
SPOOK_JOINT_KIND_CYLINDRICAL = 4
SPOOK_JOINT_KIND_UNIVERSAL = 5
SPOOK_JOINT_KIND_PLANAR = 6
SPOOK_JOINT_KIND_WHEEL = 7
SPOOK_JOINT_KIND_GENERAL = 8
SPOOK_JOINT_KIND_DISTANCE = 9
SPOOK_JOINT_KIND_SPRING = 10
SPOOK_JOINT_KIND_ROPE = 11
SPOOK_JOINT_KIND_COUPLING = 12

SpookAxis = c_uint32
SPOOK_AXIS_MAIN = 0
SPOOK_AXIS_X = 1
SPOOK_AXIS_Y = 2
SPOOK_AXIS_Z = 3
SPOOK_AXIS_ABOUT_X = 4
SPOOK_AXIS_ABOUT_Y = 5
SPOOK_AXIS_ABOUT_Z = 6
SPOOK_AXIS_SWING = 7

SpookActionKind = c_uint32
SPOOK_ACTION_KIND_MOTOR_SPEED = 0
SPOOK_ACTION_KIND_EFFORT = 1
SPOOK_ACTION_KIND_SERVO_TARGET = 2
SPOOK_ACTION_KIND_ENABLE_MOTOR = 3
SPOOK_ACTION_KIND_ENABLE_RANGE = 4
SPOOK_ACTION_KIND_ENABLE_LOCK = 5
SPOOK_ACTION_KIND_ENABLE_SERVO = 6
SPOOK_ACTION_KIND_ENABLE_FRICTION = 7
SPOOK_ACTION_KIND_ENABLE_JOINT = 8
SPOOK_ACTION_KIND_ATTACH = 9
SPOOK_ACTION_KIND_MASS = 10
SPOOK_ACTION_KIND_CENTER_OF_MASS = 11
SPOOK_ACTION_KIND_MOTION = 12
SPOOK_ACTION_KIND_MOVE_MACHINE = 13
SPOOK_ACTION_KIND_TIME_STEP = 14
SPOOK_ACTION_KIND_WAKE = 15
SPOOK_ACTION_KIND_HEIGHT = 16
SPOOK_ACTION_KIND_CELL_SLOT = 17
SPOOK_ACTION_KIND_ENABLE_PAIR = 18
SPOOK_ACTION_KIND_SURFACE_VELOCITY = 19
SPOOK_ACTION_KIND_BELT_VELOCITY = 20
SPOOK_ACTION_KIND_METHOD = 21
SPOOK_ACTION_KIND_STEPPER = 22
SPOOK_ACTION_KIND_TURNS = 23
SPOOK_ACTION_KIND_MOTOR_POSITION = 24

SpookLineKind = c_uint32
SPOOK_LINE_KIND_STATIC = 0
SPOOK_LINE_KIND_KINEMATIC = 1
SPOOK_LINE_KIND_DIRECT = 2
SPOOK_LINE_KIND_ITERATIVE = 3
SPOOK_LINE_KIND_ASLEEP = 4
SPOOK_LINE_KIND_UNSOLVED = 5
SPOOK_LINE_KIND_SENSOR = 6
SPOOK_LINE_KIND_AXIS_X = 7
SPOOK_LINE_KIND_AXIS_Y = 8
SPOOK_LINE_KIND_AXIS_Z = 9
SPOOK_LINE_KIND_LINK = 10
SPOOK_LINE_KIND_NORMAL = 11
SPOOK_LINE_KIND_CONTACT_FORCE = 12
SPOOK_LINE_KIND_JOINT_FORCE = 13
SPOOK_LINE_KIND_JOINT_TORQUE = 14
SPOOK_LINE_KIND_APPLIED_FORCE = 15
SPOOK_LINE_KIND_APPLIED_TORQUE = 16

SpookFindingKind = c_uint32
SPOOK_FINDING_KIND_IMPOSSIBLE_INERTIA = 1
SPOOK_FINDING_KIND_OVERLAP = 2
SPOOK_FINDING_KIND_CONFLICTING_JOINTS = 3
SPOOK_FINDING_KIND_OPEN_JOINT = 4
SPOOK_FINDING_KIND_WEAK_DRIVE = 5
SPOOK_FINDING_KIND_STIFF_SPRING = 6
SPOOK_FINDING_KIND_REDUNDANT_JOINTS = 7

SpookMeshForm = c_uint32
SPOOK_MESH_FORM_TRIANGLES = 0
SPOOK_MESH_FORM_HULL = 1
SPOOK_MESH_FORM_PARTS = 2

SpookChangeKind = c_uint32
SPOOK_CHANGE_KIND_VANISHED = 1
SPOOK_CHANGE_KIND_APPEARED = 2
SPOOK_CHANGE_KIND_SHAPE = 3
SPOOK_CHANGE_KIND_HEIGHTS = 4
SPOOK_CHANGE_KIND_CELL_SLOTS = 5
SPOOK_CHANGE_KIND_IDENTITY = 6

SpookEnding = c_uint32
SPOOK_ENDING_WHOLE = 0
SPOOK_ENDING_CUT_SHORT = 1
SPOOK_ENDING_DAMAGED = 2

SpookPlayback = c_uint32
SPOOK_PLAYBACK_SIMULATE = 0
SPOOK_PLAYBACK_SHOW = 1

SpookReached = c_uint32
SPOOK_REACHED_END = 0
SPOOK_REACHED_STEP = 1
SPOOK_REACHED_DIFFERENT_STEP = 2
SPOOK_REACHED_NOTE = 3

SpookContents = c_uint32
SPOOK_CONTENTS_POSES = 1
SPOOK_CONTENTS_READINGS = 2
SPOOK_CONTENTS_EVENTS = 4

SpookFree = c_uint32
SPOOK_FREE_X = 2
SPOOK_FREE_Y = 4
SPOOK_FREE_Z = 8
SPOOK_FREE_ABOUT_X = 16
SPOOK_FREE_ABOUT_Y = 32
SPOOK_FREE_ABOUT_Z = 64

SpookLayer = c_uint32
SPOOK_LAYER_SHAPES = 1
SPOOK_LAYER_BODIES = 2
SPOOK_LAYER_JOINTS = 4
SPOOK_LAYER_CONTACTS = 8
SPOOK_LAYER_FORCES = 16

SpookReports = c_uint32
SPOOK_REPORTS_CONTACTS = 1
SPOOK_REPORTS_IMPACTS = 2

SpookSaturated = c_uint32
SPOOK_SATURATED_MOTOR = 1
SPOOK_SATURATED_RANGE = 2
SPOOK_SATURATED_LOCK = 4
SPOOK_SATURATED_SERVO = 8
SPOOK_SATURATED_FRICTION = 16

SpookSees = c_uint32
SPOOK_SEES_DYNAMIC = 1
SPOOK_SEES_STATIC = 2
SPOOK_SEES_KINEMATIC = 4

SpookBool = c_uint32
SpookReportsFlags = c_uint32
SpookSeesFlags = c_uint32
SpookFreeFlags = c_uint32
SpookSaturatedFlags = c_uint32
SpookLayerFlags = c_uint32
SpookContentsFlags = c_uint32


class SpookCheck(Structure):
    pass


class SpookImport(Structure):
    pass


class SpookRecording(Structure):
    pass


class SpookRewindPoint(Structure):
    pass


class SpookShape(Structure):
    pass


class SpookTessellation(Structure):
    pass


class SpookWorld(Structure):
    pass


class SpookVec3(Structure):
    _fields_ = (
        ("x", c_double),
        ("y", c_double),
        ("z", c_double),
    )


class SpookWorldDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("thread_count", c_uint32),
        ("gravity", SpookVec3),
        ("time_step", c_double),
        ("kernels", SpookKernels),
        ("worker_priority", SpookPriority),
        ("sleep_speed", c_double),
        ("work_budget", c_uint64),
        ("worker_affinity", c_uint64),
        ("processor_group", c_uint32),
        ("device", SpookDevice),
    )


class SpookJoint(Structure):
    _fields_ = (
        ("bits", c_uint64),
    )


class SpookStepStats(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("converged", SpookBool),
        ("step_count", c_uint64),
        ("time", c_double),
        ("direct_bodies", c_uint32),
        ("loose_bodies", c_uint32),
        ("sleeping_bodies", c_uint32),
        ("rebounds", c_uint32),
        ("direct_islands", c_uint32),
        ("collider_pairs", c_uint32),
        ("direct_contacts", c_uint32),
        ("iterative_contacts", c_uint32),
        ("factorizations", c_uint32),
        ("orderings", c_uint32),
        ("sweeps", c_uint32),
        ("colors", c_uint32),
        ("point_sweeps", c_uint64),
        ("direct_residual", c_double),
        ("iterative_residual", c_double),
        ("worst_joint_gap", c_double),
        ("worst_joint", SpookJoint),
        ("worst_overlap", c_double),
        ("work", c_uint64),
        ("shortfall", SpookShortfall),
        ("iterations", c_uint32),
        ("direct_rows", c_uint32),
        ("iterative_rows", c_uint32),
    )


class SpookStepTimes(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("reserved", c_uint32),
        ("total", c_double),
        ("serial", c_double),
        ("collision", c_double),
        ("partition", c_double),
        ("direct", c_double),
        ("iterative", c_double),
        ("commit", c_double),
        ("events", c_double),
    )


class SpookBody(Structure):
    _fields_ = (
        ("bits", c_uint64),
    )


class SpookWarning(Structure):
    _fields_ = (
        ("kind", SpookWarningKind),
        ("reserved", c_uint32),
        ("body", SpookBody),
        ("joint", SpookJoint),
    )


class SpookSolverDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("method", SpookMethod),
        ("stepper", SpookStepper),
        ("iterations", c_uint32),
        ("rounds", c_uint32),
        ("stabilization_iterations", c_uint32),
        ("friction_directions", c_uint32),
        ("friction_update", SpookFrictionUpdate),
        ("warm_start", SpookBool),
        ("record_iterations", SpookBool),
        ("record_subspace_angles", SpookBool),
        ("reserved", c_uint32),
        ("tolerance", c_double),
        ("relaxation", c_double),
        ("smoothing", c_double),
        ("recovery_speed", c_double),
    )


class SpookIteration(Structure):
    _fields_ = (
        ("body", SpookBody),
        ("solve", c_uint32),
        ("switches", c_uint32),
        ("residual", c_double),
        ("pivot_residual", c_double),
        ("change", c_double),
    )


class SpookDeviceStats(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("solves", c_uint32),
        ("most_rows", c_uint64),
        ("uploaded_bytes", c_uint64),
        ("downloaded_bytes", c_uint64),
        ("kernel_bytes", c_uint64),
        ("upload_time", c_double),
        ("kernel_time", c_double),
        ("download_time", c_double),
    )


class SpookMaterialDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("reserved", c_uint32),
        ("friction", c_double),
        ("cross_friction", c_double),
        ("friction_axis", SpookVec3),
        ("restitution", c_double),
        ("density", c_double),
        ("compliance", c_double),
        ("damping_time", c_double),
        ("rolling_resistance", c_double),
        ("spinning_resistance", c_double),
        ("surface_velocity", SpookVec3),
        ("belt_velocity", SpookVec3),
        ("user_data", c_uint64),
    )


class SpookMaterial(Structure):
    _fields_ = (
        ("bits", c_uint64),
    )


class SpookMaterialPairDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("treatment", SpookTreatment),
        ("first_material", SpookMaterial),
        ("second_material", SpookMaterial),
        ("friction", c_double),
        ("cross_friction", c_double),
        ("friction_axis", SpookVec3),
        ("restitution", c_double),
        ("compliance", c_double),
        ("damping_time", c_double),
        ("rolling_resistance", c_double),
        ("spinning_resistance", c_double),
    )


class SpookQuat(Structure):
    _fields_ = (
        ("x", c_double),
        ("y", c_double),
        ("z", c_double),
        ("w", c_double),
    )


class SpookPose(Structure):
    _fields_ = (
        ("position", SpookVec3),
        ("orientation", SpookQuat),
    )


class SpookBodyDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("motion", SpookMotion),
        ("pose", SpookPose),
        ("velocity", SpookVec3),
        ("angular_velocity", SpookVec3),
        ("mass", c_double),
        ("inertia", SpookVec3),
        ("inertia_orientation", SpookQuat),
        ("center_of_mass", SpookVec3),
        ("group", c_uint32),
        ("may_sleep", SpookBool),
        ("treatment", SpookTreatment),
        ("reserved", c_uint32),
        ("user_data", c_uint64),
    )


class SpookMassProperties(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("reserved", c_uint32),
        ("mass", c_double),
        ("center_of_mass", SpookVec3),
        ("inertia", SpookVec3 * 3),
    )


class SpookCollider(Structure):
    _fields_ = (
        ("bits", c_uint64),
    )


class SpookHeldForceDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("frame", SpookForceFrame),
        ("force", SpookVec3),
        ("torque", SpookVec3),
        ("offset", SpookVec3),
    )


class SpookChannel(Structure):
    _fields_ = (
        ("data", c_void_p),
        ("stride", c_size_t),
        ("format", SpookFormat),
        ("reserved", c_uint32),
    )


class SpookStateView(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("axes", SpookDirection * 3),
        ("scale", c_double),
        ("origin", SpookVec3),
        ("position", SpookChannel),
        ("orientation", SpookChannel),
        ("velocity", SpookChannel),
        ("angular_velocity", SpookChannel),
    )


class SpookShapeDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("kind", SpookShapeKind),
        ("half_extents", SpookVec3),
        ("radius", c_double),
        ("half_length", c_double),
    )


class SpookHeightFieldDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("reserved", c_uint32),
        ("columns", c_uint32),
        ("rows", c_uint32),
        ("column_spacing", c_double),
        ("row_spacing", c_double),
    )


class SpookRegion(Structure):
    _fields_ = (
        ("column", c_uint32),
        ("row", c_uint32),
        ("columns", c_uint32),
        ("rows", c_uint32),
    )


class SpookDecompositionDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("max_parts", c_uint32),
        ("resolution", c_uint32),
        ("reserved", c_uint32),
        ("concavity", c_double),
    )


class SpookTessellationDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("segments", c_uint32),
        ("scale", SpookVec3),
        ("plane_reach", c_double),
        ("cells", SpookRegion),
    )


class SpookVertex(Structure):
    _fields_ = (
        ("position", SpookVec3),
        ("normal", SpookVec3),
    )


class SpookTriangle(Structure):
    _fields_ = (
        ("corners", c_uint32 * 3),
        ("index", c_uint32),
        ("slot", c_uint32),
    )


class SpookColliderDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("is_sensor", SpookBool),
        ("body", SpookBody),
        ("material", SpookMaterial),
        ("pose", SpookPose),
        ("scale", SpookVec3),
        ("groups", c_uint32),
        ("mask", c_uint32),
        ("events", SpookReportsFlags),
        ("reserved", c_uint32),
        ("impact_threshold", c_double),
        ("user_data", c_uint64),
    )


class SpookCopyDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("reserved", c_uint32),
        ("pose", SpookPose),
        ("velocity", SpookVec3),
        ("angular_velocity", SpookVec3),
        ("scale", c_double),
        ("user_data", c_uint64),
    )


class SpookFillDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("reserved", c_uint32),
        ("pattern", SpookBody),
        ("pose", SpookPose),
        ("scale", SpookVec3),
        ("count", c_uint64),
        ("seed", c_uint64),
        ("size_spread", c_double),
        ("velocity", SpookVec3),
    )


class SpookInletDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("enabled", SpookBool),
        ("pattern", SpookBody),
        ("rate", c_double),
        ("count", c_uint64),
        ("seed", c_uint64),
        ("size_spread", c_double),
        ("velocity", SpookVec3),
    )


class SpookOutletDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("enabled", SpookBool),
        ("destination", SpookBody),
        ("rate", c_double),
    )


class SpookFlowState(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("reserved", c_uint32),
        ("made", c_uint64),
        ("received", c_uint64),
        ("taken", c_uint64),
        ("taken_mass", c_double),
    )


class SpookTireDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("enabled", SpookBool),
        ("collider", SpookCollider),
        ("axle", SpookVec3),
        ("longitudinal_friction", c_double),
        ("lateral_friction", c_double),
        ("longitudinal_slip", c_double),
        ("lateral_slip", c_double),
    )


class SpookColliderPair(Structure):
    _fields_ = (
        ("first", SpookCollider),
        ("second", SpookCollider),
    )


class SpookContactSide(Structure):
    _fields_ = (
        ("collider", SpookCollider),
        ("body", SpookBody),
        ("material", SpookMaterial),
        ("user_data", c_uint64),
        ("triangle", c_uint32),
        ("reserved", c_uint32),
    )


class SpookContactEvent(Structure):
    _fields_ = (
        ("kind", SpookEventKind),
        ("reserved", c_uint32),
        ("step", c_uint64),
        ("first", SpookContactSide),
        ("second", SpookContactSide),
        ("point", SpookVec3),
        ("normal", SpookVec3),
        ("speed", c_double),
        ("impulse", c_double),
    )


class SpookContactState(Structure):
    _fields_ = (
        ("first", SpookContactSide),
        ("second", SpookContactSide),
        ("point", SpookVec3),
        ("normal", SpookVec3),
        ("gap", c_double),
        ("force", SpookVec3),
        ("torque", SpookVec3),
        ("slip", SpookVec3),
    )


class SpookContactTotal(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("point_count", c_uint32),
        ("force", SpookVec3),
        ("torque", SpookVec3),
        ("normal_force", c_double),
    )


class SpookQueryFilter(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("mask", c_uint32),
        ("motions", SpookSeesFlags),
        ("sensors", SpookBool),
        ("ignored_group", c_uint32),
        ("reserved", c_uint32),
        ("ignored_body", SpookBody),
    )


class SpookProbeDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("reserved", c_uint32),
        ("pose", SpookPose),
        ("scale", SpookVec3),
    )


class SpookRay(Structure):
    _fields_ = (
        ("origin", SpookVec3),
        ("direction", SpookVec3),
        ("length", c_double),
    )


class SpookHit(Structure):
    _fields_ = (
        ("collider", SpookCollider),
        ("body", SpookBody),
        ("material", SpookMaterial),
        ("user_data", c_uint64),
        ("triangle", c_uint32),
        ("reserved", c_uint32),
        ("distance", c_double),
        ("point", SpookVec3),
        ("normal", SpookVec3),
    )


class SpookJointDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("kind", SpookJointKind),
        ("first_body", SpookBody),
        ("second_body", SpookBody),
        ("first_frame", SpookPose),
        ("second_frame", SpookPose),
        ("compliance", c_double),
        ("damping_time", c_double),
        ("stiffness", c_double),
        ("damping", c_double),
        ("rest_length", c_double),
        ("break_force", c_double),
        ("break_torque", c_double),
        ("free_axes", SpookFreeFlags),
        ("enabled", SpookBool),
        ("collide", SpookBool),
        ("treatment", SpookTreatment),
        ("user_data", c_uint64),
    )


class SpookAxisDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("reserved", c_uint32),
        ("compliance", c_double),
        ("damping_time", c_double),
        ("stiffness", c_double),
        ("damping", c_double),
        ("rest", c_double),
        ("effort", c_double),
    )


class SpookMotorDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("enabled", SpookBool),
        ("speed", c_double),
        ("min_effort", c_double),
        ("max_effort", c_double),
        ("compliance", c_double),
        ("hold_compliance", c_double),
        ("hold_position", SpookBool),
        ("reserved", c_uint32),
    )


class SpookRangeDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("enabled", SpookBool),
        ("low", c_double),
        ("high", c_double),
        ("compliance", c_double),
        ("damping_time", c_double),
    )


class SpookLockDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("enabled", SpookBool),
        ("position", c_double),
        ("backlash", c_double),
        ("min_effort", c_double),
        ("max_effort", c_double),
        ("compliance", c_double),
        ("damping_time", c_double),
        ("at_present", SpookBool),
        ("reserved", c_uint32),
    )


class SpookServoDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("enabled", SpookBool),
        ("target", c_double),
        ("target_speed", c_double),
        ("max_speed", c_double),
        ("min_effort", c_double),
        ("max_effort", c_double),
        ("response_time", c_double),
        ("compliance", c_double),
    )


class SpookFrictionDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("enabled", SpookBool),
        ("effort", c_double),
        ("load_factor", c_double),
    )


class SpookCouplingTerm(Structure):
    _fields_ = (
        ("joint", SpookJoint),
        ("axis", SpookAxis),
        ("reserved", c_uint32),
        ("ratio", c_double),
    )


class SpookAction(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("kind", SpookActionKind),
        ("time", c_double),
        ("joint", SpookJoint),
        ("axis", SpookAxis),
        ("reserved", c_uint32),
        ("value", c_double),
        ("speed", c_double),
        ("body", SpookBody),
        ("pose", SpookPose),
        ("collider", SpookCollider),
        ("second_collider", SpookCollider),
        ("material", SpookMaterial),
        ("region", SpookRegion),
    )


class SpookJointState(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("enabled", SpookBool),
        ("gap", c_double),
        ("angular_gap", c_double),
        ("force", SpookVec3),
        ("torque", SpookVec3),
        ("local_force", SpookVec3),
        ("local_torque", SpookVec3),
    )


class SpookAxisState(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("saturated", SpookSaturatedFlags),
        ("coordinate", c_double),
        ("speed", c_double),
        ("effort", c_double),
        ("motor_effort", c_double),
        ("range_effort", c_double),
        ("lock_effort", c_double),
        ("servo_effort", c_double),
        ("friction_effort", c_double),
        ("spring_effort", c_double),
        ("host_effort", c_double),
        ("coupling_effort", c_double),
    )


class SpookInertialState(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("reserved", c_uint32),
        ("specific_force", SpookVec3),
        ("angular_velocity", SpookVec3),
        ("angular_acceleration", SpookVec3),
    )


class SpookAxisRef(Structure):
    _fields_ = (
        ("joint", SpookJoint),
        ("axis", SpookAxis),
        ("reserved", c_uint32),
    )


class SpookBodyPoint(Structure):
    _fields_ = (
        ("body", SpookBody),
        ("point", SpookVec3),
    )


class SpookBreakEvent(Structure):
    _fields_ = (
        ("joint", SpookJoint),
        ("user_data", c_uint64),
        ("step", c_uint64),
        ("force", c_double),
        ("torque", c_double),
    )


class SpookAxisTarget(Structure):
    _fields_ = (
        ("joint", SpookJoint),
        ("axis", SpookAxis),
        ("reserved", c_uint32),
        ("coordinate", c_double),
    )


class SpookSettling(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("settled", SpookBool),
        ("steps", c_uint64),
        ("restless_body", SpookBody),
    )


class SpookMeasures(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("reserved", c_uint32),
        ("rms_joint_gap", c_double),
        ("worst_joint_gap", c_double),
        ("worst_joint", SpookJoint),
        ("rms_angular_gap", c_double),
        ("worst_angular_gap", c_double),
        ("worst_angular_joint", SpookJoint),
        ("rms_overlap", c_double),
        ("worst_overlap", c_double),
        ("worst_colliders", SpookCollider * 2),
        ("kinetic_energy", c_double),
        ("gravitational_energy", c_double),
        ("elastic_energy", c_double),
        ("mass", c_double),
        ("center_of_mass", SpookVec3),
        ("momentum", SpookVec3),
        ("angular_momentum", SpookVec3),
    )


class SpookDrawDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("layers", SpookLayerFlags),
        ("center", SpookVec3),
        ("reach", c_double),
        ("ground_reach", c_double),
        ("marker_length", c_double),
        ("force_scale", c_double),
    )


class SpookLine(Structure):
    _fields_ = (
        ("tail", SpookVec3),
        ("head", SpookVec3),
        ("body", SpookBody),
        ("kind", SpookLineKind),
        ("color", c_uint32),
    )


class SpookFinding(Structure):
    _fields_ = (
        ("kind", SpookFindingKind),
        ("is_fault", SpookBool),
        ("body", SpookBody),
        ("colliders", SpookCollider * 2),
        ("joint", SpookJoint),
        ("axis", SpookAxis),
        ("reserved", c_uint32),
        ("value", c_double),
        ("limit", c_double),
    )


class SpookSceneDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("keep_settings", SpookBool),
        ("pose", SpookPose),
        ("keep_groups", SpookBool),
        ("reserved", c_uint32),
    )


class SpookSceneInfo(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("material_count", c_uint32),
        ("body_count", c_uint32),
        ("collider_count", c_uint32),
        ("joint_count", c_uint32),
        ("action_count", c_uint32),
        ("duration", c_double),
        ("decomposition_error", c_double),
    )


class SpookUrdfDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("fixed_base", SpookBool),
        ("ground", SpookBool),
        ("self_collision", SpookBool),
        ("use_visuals", SpookBool),
        ("ignore_up_axis", SpookBool),
        ("mesh_form", SpookMeshForm),
    )


class SpookChange(Structure):
    _fields_ = (
        ("kind", SpookChangeKind),
        ("reserved", c_uint32),
        ("material", SpookMaterial),
        ("body", SpookBody),
        ("collider", SpookCollider),
        ("joint", SpookJoint),
        ("user_data", c_uint64),
        ("region", SpookRegion),
    )


class SpookRecordingDesc(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("contents", SpookContentsFlags),
        ("snapshot_interval", c_uint64),
        ("max_bytes", c_uint64),
    )


class SpookRecordingInfo(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("contents", SpookContentsFlags),
        ("ending", SpookEnding),
        ("is_same_release", SpookBool),
        ("last_tick", c_uint64),
        ("unread_bytes", c_uint64),
    )


class SpookTickInfo(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("was_restored", SpookBool),
        ("elapsed", c_double),
        ("time", c_double),
        ("state_hash", c_uint64),
        ("note_count", c_uint64),
    )


class SpookProgress(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("reached", SpookReached),
        ("tick", c_uint64),
        ("used", c_uint64),
        ("note_length", c_uint64),
    )


_library = load(SPOOK_VERSION)


def _bind(name: str, result: Any, *parameters: Any) -> Any:
    function = getattr(_library, name)
    function.restype, function.argtypes = result, parameters
    return function


spook_version = _bind("spook_version", c_uint32)
spook_status_name = _bind("spook_status_name", c_char_p, c_int32)
spook_last_error = _bind("spook_last_error", c_char_p)
spook_world_desc_init = _bind("spook_world_desc_init", SpookStatus, POINTER(SpookWorldDesc), c_size_t)
spook_world_create = _bind("spook_world_create", SpookStatus, POINTER(SpookWorldDesc), POINTER(POINTER(SpookWorld)))
spook_world_destroy = _bind("spook_world_destroy", None, POINTER(SpookWorld))
spook_world_get = _bind("spook_world_get", SpookStatus, POINTER(SpookWorld), POINTER(SpookWorldDesc), c_size_t)
spook_world_set = _bind("spook_world_set", SpookStatus, POINTER(SpookWorld), POINTER(SpookWorldDesc))
spook_world_step = _bind("spook_world_step", SpookStatus, POINTER(SpookWorld))
spook_world_get_time = _bind("spook_world_get_time", SpookStatus, POINTER(SpookWorld), POINTER(c_double))
spook_world_get_stats = _bind(
    "spook_world_get_stats",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookStepStats),
    c_size_t)
spook_world_get_step_times = _bind(
    "spook_world_get_step_times",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookStepTimes),
    c_size_t)
spook_world_get_warnings = _bind(
    "spook_world_get_warnings",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookWarning),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_world_get_state_hash = _bind("spook_world_get_state_hash", SpookStatus, POINTER(SpookWorld), POINTER(c_uint64))
spook_solver_desc_init = _bind("spook_solver_desc_init", SpookStatus, POINTER(SpookSolverDesc), c_size_t)
spook_world_get_solver = _bind(
    "spook_world_get_solver",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookSolverDesc),
    c_size_t)
spook_world_set_solver = _bind("spook_world_set_solver", SpookStatus, POINTER(SpookWorld), POINTER(SpookSolverDesc))
spook_world_get_iterations = _bind(
    "spook_world_get_iterations",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookIteration),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_body_get_subspace_angle = _bind(
    "spook_body_get_subspace_angle",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(c_double))
spook_world_check_device = _bind("spook_world_check_device", SpookStatus, POINTER(SpookWorld))
spook_world_get_device_name = _bind(
    "spook_world_get_device_name",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(c_char),
    c_size_t,
    POINTER(c_size_t))
spook_world_get_device_stats = _bind(
    "spook_world_get_device_stats",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookDeviceStats),
    c_size_t)
spook_material_desc_init = _bind("spook_material_desc_init", SpookStatus, POINTER(SpookMaterialDesc), c_size_t)
spook_material_create = _bind(
    "spook_material_create",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookMaterialDesc),
    POINTER(SpookMaterial))
spook_material_get = _bind(
    "spook_material_get",
    SpookStatus,
    POINTER(SpookWorld),
    SpookMaterial,
    POINTER(SpookMaterialDesc),
    c_size_t)
spook_material_set = _bind(
    "spook_material_set",
    SpookStatus,
    POINTER(SpookWorld),
    SpookMaterial,
    POINTER(SpookMaterialDesc))
spook_material_destroy = _bind("spook_material_destroy", SpookStatus, POINTER(SpookWorld), SpookMaterial)
spook_material_exists = _bind(
    "spook_material_exists",
    SpookStatus,
    POINTER(SpookWorld),
    SpookMaterial,
    POINTER(SpookBool))
spook_material_list = _bind(
    "spook_material_list",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookMaterial),
    c_size_t,
    POINTER(c_size_t))
spook_material_find = _bind("spook_material_find", SpookStatus, POINTER(SpookWorld), c_char_p, POINTER(SpookMaterial))
spook_material_get_name = _bind(
    "spook_material_get_name",
    SpookStatus,
    POINTER(SpookWorld),
    SpookMaterial,
    POINTER(c_char),
    c_size_t,
    POINTER(c_size_t))
spook_material_set_name = _bind("spook_material_set_name", SpookStatus, POINTER(SpookWorld), SpookMaterial, c_char_p)
spook_material_pair_desc_init = _bind(
    "spook_material_pair_desc_init",
    SpookStatus,
    POINTER(SpookMaterialPairDesc),
    c_size_t)
spook_material_pair_set = _bind(
    "spook_material_pair_set",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookMaterialPairDesc))
spook_material_pair_get = _bind(
    "spook_material_pair_get",
    SpookStatus,
    POINTER(SpookWorld),
    SpookMaterial,
    SpookMaterial,
    POINTER(SpookMaterialPairDesc),
    c_size_t)
spook_material_pair_remove = _bind(
    "spook_material_pair_remove",
    SpookStatus,
    POINTER(SpookWorld),
    SpookMaterial,
    SpookMaterial)
spook_material_pair_list = _bind(
    "spook_material_pair_list",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookMaterialPairDesc),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_body_desc_init = _bind("spook_body_desc_init", SpookStatus, POINTER(SpookBodyDesc), c_size_t)
spook_body_create = _bind(
    "spook_body_create",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookBodyDesc),
    POINTER(SpookBody))
spook_body_get = _bind("spook_body_get", SpookStatus, POINTER(SpookWorld), SpookBody, POINTER(SpookBodyDesc), c_size_t)
spook_body_set = _bind("spook_body_set", SpookStatus, POINTER(SpookWorld), SpookBody, POINTER(SpookBodyDesc))
spook_body_destroy = _bind("spook_body_destroy", SpookStatus, POINTER(SpookWorld), SpookBody)
spook_body_exists = _bind("spook_body_exists", SpookStatus, POINTER(SpookWorld), SpookBody, POINTER(SpookBool))
spook_body_list = _bind(
    "spook_body_list",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookBody),
    c_size_t,
    POINTER(c_size_t))
spook_body_find = _bind("spook_body_find", SpookStatus, POINTER(SpookWorld), c_char_p, POINTER(SpookBody))
spook_body_get_name = _bind(
    "spook_body_get_name",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(c_char),
    c_size_t,
    POINTER(c_size_t))
spook_body_set_name = _bind("spook_body_set_name", SpookStatus, POINTER(SpookWorld), SpookBody, c_char_p)
spook_body_get_pose = _bind("spook_body_get_pose", SpookStatus, POINTER(SpookWorld), SpookBody, POINTER(SpookPose))
spook_body_set_pose = _bind("spook_body_set_pose", SpookStatus, POINTER(SpookWorld), SpookBody, POINTER(SpookPose))
spook_body_get_velocity = _bind(
    "spook_body_get_velocity",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(SpookVec3),
    POINTER(SpookVec3))
spook_body_set_velocity = _bind(
    "spook_body_set_velocity",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(SpookVec3),
    POINTER(SpookVec3))
spook_body_set_target = _bind("spook_body_set_target", SpookStatus, POINTER(SpookWorld), SpookBody, POINTER(SpookPose))
spook_body_get_mass_properties = _bind(
    "spook_body_get_mass_properties",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(SpookMassProperties),
    c_size_t)
spook_body_list_colliders = _bind(
    "spook_body_list_colliders",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(SpookCollider),
    c_size_t,
    POINTER(c_size_t))
spook_body_list_joints = _bind(
    "spook_body_list_joints",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(SpookJoint),
    c_size_t,
    POINTER(c_size_t))
spook_body_apply_impulse = _bind(
    "spook_body_apply_impulse",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(SpookVec3),
    POINTER(SpookVec3))
spook_body_apply_angular_impulse = _bind(
    "spook_body_apply_angular_impulse",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(SpookVec3))
spook_body_add_force = _bind(
    "spook_body_add_force",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(SpookVec3),
    POINTER(SpookVec3))
spook_body_add_torque = _bind("spook_body_add_torque", SpookStatus, POINTER(SpookWorld), SpookBody, POINTER(SpookVec3))
spook_held_force_desc_init = _bind("spook_held_force_desc_init", SpookStatus, POINTER(SpookHeldForceDesc), c_size_t)
spook_body_get_held_force = _bind(
    "spook_body_get_held_force",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(SpookHeldForceDesc),
    c_size_t)
spook_body_set_held_force = _bind(
    "spook_body_set_held_force",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(SpookHeldForceDesc))
spook_state_view_init = _bind("spook_state_view_init", SpookStatus, POINTER(SpookStateView), c_size_t)
spook_bodies_read = _bind(
    "spook_bodies_read",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookBody),
    c_size_t,
    POINTER(SpookStateView))
spook_bodies_write = _bind(
    "spook_bodies_write",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookBody),
    c_size_t,
    POINTER(SpookStateView))
spook_bodies_set_targets = _bind(
    "spook_bodies_set_targets",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookBody),
    c_size_t,
    POINTER(SpookStateView))
spook_body_wake = _bind("spook_body_wake", SpookStatus, POINTER(SpookWorld), SpookBody)
spook_body_is_asleep = _bind("spook_body_is_asleep", SpookStatus, POINTER(SpookWorld), SpookBody, POINTER(SpookBool))
spook_bodies_wake = _bind("spook_bodies_wake", SpookStatus, POINTER(SpookWorld), POINTER(SpookBody), c_size_t)
spook_bodies_are_asleep = _bind(
    "spook_bodies_are_asleep",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookBody),
    c_size_t,
    POINTER(SpookBool))
spook_shape_desc_init = _bind("spook_shape_desc_init", SpookStatus, POINTER(SpookShapeDesc), c_size_t)
spook_shape_create = _bind(
    "spook_shape_create",
    SpookStatus,
    POINTER(SpookShapeDesc),
    POINTER(SpookVec3),
    c_size_t,
    POINTER(POINTER(SpookShape)))
spook_shape_destroy = _bind("spook_shape_destroy", None, POINTER(SpookShape))
spook_shape_get = _bind("spook_shape_get", SpookStatus, POINTER(SpookShape), POINTER(SpookShapeDesc), c_size_t)
spook_shape_get_points = _bind(
    "spook_shape_get_points",
    SpookStatus,
    POINTER(SpookShape),
    POINTER(SpookVec3),
    c_size_t,
    POINTER(c_size_t))
spook_shape_save = _bind("spook_shape_save", SpookStatus, POINTER(SpookShape), c_void_p, c_size_t, POINTER(c_size_t))
spook_shape_load = _bind("spook_shape_load", SpookStatus, c_void_p, c_size_t, POINTER(POINTER(SpookShape)))
spook_shape_create_mesh = _bind(
    "spook_shape_create_mesh",
    SpookStatus,
    POINTER(SpookVec3),
    c_size_t,
    POINTER(c_uint32),
    c_size_t,
    POINTER(c_uint8),
    c_size_t,
    POINTER(POINTER(SpookShape)))
spook_shape_get_indices = _bind(
    "spook_shape_get_indices",
    SpookStatus,
    POINTER(SpookShape),
    POINTER(c_uint32),
    c_size_t,
    POINTER(c_size_t))
spook_shape_get_triangle_slots = _bind(
    "spook_shape_get_triangle_slots",
    SpookStatus,
    POINTER(SpookShape),
    POINTER(c_uint8),
    c_size_t,
    POINTER(c_size_t))
spook_height_field_desc_init = _bind(
    "spook_height_field_desc_init",
    SpookStatus,
    POINTER(SpookHeightFieldDesc),
    c_size_t)
spook_shape_create_height_field = _bind(
    "spook_shape_create_height_field",
    SpookStatus,
    POINTER(SpookHeightFieldDesc),
    POINTER(c_double),
    c_size_t,
    POINTER(c_uint8),
    c_size_t,
    POINTER(POINTER(SpookShape)))
spook_shape_get_height_field = _bind(
    "spook_shape_get_height_field",
    SpookStatus,
    POINTER(SpookShape),
    POINTER(SpookHeightFieldDesc),
    c_size_t)
spook_shape_get_heights = _bind(
    "spook_shape_get_heights",
    SpookStatus,
    POINTER(SpookShape),
    POINTER(SpookRegion),
    POINTER(c_double),
    c_size_t,
    POINTER(c_size_t))
spook_shape_get_cell_slots = _bind(
    "spook_shape_get_cell_slots",
    SpookStatus,
    POINTER(SpookShape),
    POINTER(SpookRegion),
    POINTER(c_uint8),
    c_size_t,
    POINTER(c_size_t))
spook_decomposition_desc_init = _bind(
    "spook_decomposition_desc_init",
    SpookStatus,
    POINTER(SpookDecompositionDesc),
    c_size_t)
spook_shape_decompose = _bind(
    "spook_shape_decompose",
    SpookStatus,
    POINTER(SpookShape),
    POINTER(SpookDecompositionDesc),
    POINTER(POINTER(SpookShape)),
    c_size_t,
    POINTER(c_size_t),
    POINTER(c_double))
spook_tessellation_desc_init = _bind(
    "spook_tessellation_desc_init",
    SpookStatus,
    POINTER(SpookTessellationDesc),
    c_size_t)
spook_tessellation_create = _bind(
    "spook_tessellation_create",
    SpookStatus,
    POINTER(SpookShape),
    POINTER(SpookTessellationDesc),
    POINTER(POINTER(SpookTessellation)))
spook_tessellation_destroy = _bind("spook_tessellation_destroy", None, POINTER(SpookTessellation))
spook_tessellation_get_vertices = _bind(
    "spook_tessellation_get_vertices",
    SpookStatus,
    POINTER(SpookTessellation),
    POINTER(SpookVertex),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_tessellation_get_triangles = _bind(
    "spook_tessellation_get_triangles",
    SpookStatus,
    POINTER(SpookTessellation),
    POINTER(SpookTriangle),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_shape_list_changed_cells = _bind(
    "spook_shape_list_changed_cells",
    SpookStatus,
    POINTER(SpookShape),
    POINTER(SpookShape),
    POINTER(SpookRegion),
    c_size_t,
    POINTER(c_size_t))
spook_collider_desc_init = _bind("spook_collider_desc_init", SpookStatus, POINTER(SpookColliderDesc), c_size_t)
spook_collider_create = _bind(
    "spook_collider_create",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookColliderDesc),
    POINTER(SpookShape),
    POINTER(SpookCollider))
spook_collider_get = _bind(
    "spook_collider_get",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookColliderDesc),
    c_size_t)
spook_collider_set = _bind(
    "spook_collider_set",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookColliderDesc))
spook_collider_destroy = _bind("spook_collider_destroy", SpookStatus, POINTER(SpookWorld), SpookCollider)
spook_collider_exists = _bind(
    "spook_collider_exists",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookBool))
spook_collider_list = _bind(
    "spook_collider_list",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookCollider),
    c_size_t,
    POINTER(c_size_t))
spook_collider_find = _bind("spook_collider_find", SpookStatus, POINTER(SpookWorld), c_char_p, POINTER(SpookCollider))
spook_collider_get_name = _bind(
    "spook_collider_get_name",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(c_char),
    c_size_t,
    POINTER(c_size_t))
spook_collider_set_name = _bind("spook_collider_set_name", SpookStatus, POINTER(SpookWorld), SpookCollider, c_char_p)
spook_collider_get_shape = _bind(
    "spook_collider_get_shape",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(POINTER(SpookShape)))
spook_collider_set_shape = _bind(
    "spook_collider_set_shape",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookShape))
spook_collider_set_slot_materials = _bind(
    "spook_collider_set_slot_materials",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookMaterial),
    c_size_t)
spook_collider_get_slot_materials = _bind(
    "spook_collider_get_slot_materials",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookMaterial),
    c_size_t,
    POINTER(c_size_t))
spook_collider_set_heights = _bind(
    "spook_collider_set_heights",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookRegion),
    POINTER(c_double),
    c_size_t)
spook_collider_set_cell_slots = _bind(
    "spook_collider_set_cell_slots",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookRegion),
    POINTER(c_uint8),
    c_size_t)
spook_copy_desc_init = _bind("spook_copy_desc_init", SpookStatus, POINTER(SpookCopyDesc), c_size_t)
spook_bodies_create = _bind(
    "spook_bodies_create",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(SpookCopyDesc),
    c_size_t,
    c_size_t,
    POINTER(SpookBody))
spook_bodies_destroy = _bind("spook_bodies_destroy", SpookStatus, POINTER(SpookWorld), POINTER(SpookBody), c_size_t)
spook_fill_desc_init = _bind("spook_fill_desc_init", SpookStatus, POINTER(SpookFillDesc), c_size_t)
spook_bodies_fill = _bind(
    "spook_bodies_fill",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookFillDesc),
    POINTER(SpookShape),
    POINTER(c_uint64))
spook_inlet_desc_init = _bind("spook_inlet_desc_init", SpookStatus, POINTER(SpookInletDesc), c_size_t)
spook_collider_set_inlet = _bind(
    "spook_collider_set_inlet",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookInletDesc))
spook_collider_get_inlet = _bind(
    "spook_collider_get_inlet",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookInletDesc),
    c_size_t)
spook_outlet_desc_init = _bind("spook_outlet_desc_init", SpookStatus, POINTER(SpookOutletDesc), c_size_t)
spook_collider_set_outlet = _bind(
    "spook_collider_set_outlet",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookOutletDesc))
spook_collider_get_outlet = _bind(
    "spook_collider_get_outlet",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookOutletDesc),
    c_size_t)
spook_collider_get_flow = _bind(
    "spook_collider_get_flow",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookFlowState),
    c_size_t)
spook_tire_desc_init = _bind("spook_tire_desc_init", SpookStatus, POINTER(SpookTireDesc), c_size_t)
spook_tires_set = _bind("spook_tires_set", SpookStatus, POINTER(SpookWorld), POINTER(SpookTireDesc), c_size_t, c_size_t)
spook_collider_get_tire = _bind(
    "spook_collider_get_tire",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookTireDesc),
    c_size_t)
spook_collider_pairs_set_enabled = _bind(
    "spook_collider_pairs_set_enabled",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookColliderPair),
    c_size_t,
    SpookBool)
spook_collider_pairs_list_disabled = _bind(
    "spook_collider_pairs_list_disabled",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookColliderPair),
    c_size_t,
    POINTER(c_size_t))
spook_world_get_contact_events = _bind(
    "spook_world_get_contact_events",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookContactEvent),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_world_get_contacts = _bind(
    "spook_world_get_contacts",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookContactState),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_body_get_contacts = _bind(
    "spook_body_get_contacts",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(SpookContactState),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_body_get_contact_total = _bind(
    "spook_body_get_contact_total",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    SpookBody,
    POINTER(SpookContactTotal),
    c_size_t)
spook_collider_list_sensed = _bind(
    "spook_collider_list_sensed",
    SpookStatus,
    POINTER(SpookWorld),
    SpookCollider,
    POINTER(SpookCollider),
    c_size_t,
    POINTER(c_size_t))
spook_query_filter_init = _bind("spook_query_filter_init", SpookStatus, POINTER(SpookQueryFilter), c_size_t)
spook_probe_desc_init = _bind("spook_probe_desc_init", SpookStatus, POINTER(SpookProbeDesc), c_size_t)
spook_query_ray = _bind(
    "spook_query_ray",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookRay),
    POINTER(SpookQueryFilter),
    POINTER(SpookHit),
    c_size_t)
spook_query_rays = _bind(
    "spook_query_rays",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookRay),
    c_size_t,
    POINTER(SpookQueryFilter),
    POINTER(SpookHit),
    c_size_t)
spook_query_cast = _bind(
    "spook_query_cast",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookShape),
    POINTER(SpookProbeDesc),
    POINTER(SpookVec3),
    POINTER(SpookQueryFilter),
    POINTER(SpookHit),
    c_size_t)
spook_query_overlaps = _bind(
    "spook_query_overlaps",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookShape),
    POINTER(SpookProbeDesc),
    POINTER(SpookQueryFilter),
    POINTER(SpookCollider),
    c_size_t,
    POINTER(c_size_t))
spook_query_nearest = _bind(
    "spook_query_nearest",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookShape),
    POINTER(SpookProbeDesc),
    c_double,
    POINTER(SpookQueryFilter),
    POINTER(SpookHit),
    c_size_t)
spook_joint_desc_init = _bind("spook_joint_desc_init", SpookStatus, POINTER(SpookJointDesc), c_size_t)
spook_joint_desc_place = _bind(
    "spook_joint_desc_place",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookJointDesc),
    POINTER(SpookVec3),
    POINTER(SpookVec3),
    POINTER(SpookVec3),
    POINTER(SpookVec3))
spook_joint_create = _bind(
    "spook_joint_create",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookJointDesc),
    POINTER(SpookJoint))
spook_joint_get = _bind(
    "spook_joint_get",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    POINTER(SpookJointDesc),
    c_size_t)
spook_joint_set = _bind("spook_joint_set", SpookStatus, POINTER(SpookWorld), SpookJoint, POINTER(SpookJointDesc))
spook_joint_destroy = _bind("spook_joint_destroy", SpookStatus, POINTER(SpookWorld), SpookJoint)
spook_joint_exists = _bind("spook_joint_exists", SpookStatus, POINTER(SpookWorld), SpookJoint, POINTER(SpookBool))
spook_joint_list = _bind(
    "spook_joint_list",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookJoint),
    c_size_t,
    POINTER(c_size_t))
spook_joint_find = _bind("spook_joint_find", SpookStatus, POINTER(SpookWorld), c_char_p, POINTER(SpookJoint))
spook_joint_get_name = _bind(
    "spook_joint_get_name",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    POINTER(c_char),
    c_size_t,
    POINTER(c_size_t))
spook_joint_set_name = _bind("spook_joint_set_name", SpookStatus, POINTER(SpookWorld), SpookJoint, c_char_p)
spook_joint_list_free_axes = _bind(
    "spook_joint_list_free_axes",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    POINTER(SpookAxis),
    c_size_t,
    POINTER(c_size_t))
spook_axis_desc_init = _bind("spook_axis_desc_init", SpookStatus, POINTER(SpookAxisDesc), c_size_t)
spook_joint_get_axis = _bind(
    "spook_joint_get_axis",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    POINTER(SpookAxisDesc),
    c_size_t)
spook_joint_set_axis = _bind(
    "spook_joint_set_axis",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    POINTER(SpookAxisDesc))
spook_motor_desc_init = _bind("spook_motor_desc_init", SpookStatus, POINTER(SpookMotorDesc), c_size_t)
spook_joint_get_motor = _bind(
    "spook_joint_get_motor",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    POINTER(SpookMotorDesc),
    c_size_t)
spook_joint_set_motor = _bind(
    "spook_joint_set_motor",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    POINTER(SpookMotorDesc))
spook_range_desc_init = _bind("spook_range_desc_init", SpookStatus, POINTER(SpookRangeDesc), c_size_t)
spook_joint_get_range = _bind(
    "spook_joint_get_range",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    POINTER(SpookRangeDesc),
    c_size_t)
spook_joint_set_range = _bind(
    "spook_joint_set_range",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    POINTER(SpookRangeDesc))
spook_lock_desc_init = _bind("spook_lock_desc_init", SpookStatus, POINTER(SpookLockDesc), c_size_t)
spook_joint_get_lock = _bind(
    "spook_joint_get_lock",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    POINTER(SpookLockDesc),
    c_size_t)
spook_joint_set_lock = _bind(
    "spook_joint_set_lock",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    POINTER(SpookLockDesc))
spook_servo_desc_init = _bind("spook_servo_desc_init", SpookStatus, POINTER(SpookServoDesc), c_size_t)
spook_joint_get_servo = _bind(
    "spook_joint_get_servo",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    POINTER(SpookServoDesc),
    c_size_t)
spook_joint_set_servo = _bind(
    "spook_joint_set_servo",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    POINTER(SpookServoDesc))
spook_friction_desc_init = _bind("spook_friction_desc_init", SpookStatus, POINTER(SpookFrictionDesc), c_size_t)
spook_joint_get_friction = _bind(
    "spook_joint_get_friction",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    POINTER(SpookFrictionDesc),
    c_size_t)
spook_joint_set_friction = _bind(
    "spook_joint_set_friction",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    POINTER(SpookFrictionDesc))
spook_coupling_create = _bind(
    "spook_coupling_create",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookCouplingTerm),
    c_size_t,
    c_size_t,
    POINTER(SpookJoint))
spook_coupling_get_terms = _bind(
    "spook_coupling_get_terms",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    POINTER(SpookCouplingTerm),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_coupling_set_terms = _bind(
    "spook_coupling_set_terms",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    POINTER(SpookCouplingTerm),
    c_size_t,
    c_size_t)
spook_joint_set_motor_speed = _bind(
    "spook_joint_set_motor_speed",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    c_double)
spook_joint_set_effort = _bind(
    "spook_joint_set_effort",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    c_double)
spook_joint_set_servo_target = _bind(
    "spook_joint_set_servo_target",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    c_double,
    c_double)
spook_joint_enable_motor = _bind(
    "spook_joint_enable_motor",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    SpookBool)
spook_joint_enable_range = _bind(
    "spook_joint_enable_range",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    SpookBool)
spook_joint_enable_lock = _bind(
    "spook_joint_enable_lock",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    SpookBool)
spook_joint_enable_servo = _bind(
    "spook_joint_enable_servo",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    SpookBool)
spook_joint_enable_friction = _bind(
    "spook_joint_enable_friction",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    SpookBool)
spook_joint_enable = _bind("spook_joint_enable", SpookStatus, POINTER(SpookWorld), SpookJoint, SpookBool)
spook_joint_attach = _bind("spook_joint_attach", SpookStatus, POINTER(SpookWorld), SpookJoint)
spook_machine_move = _bind("spook_machine_move", SpookStatus, POINTER(SpookWorld), SpookBody, POINTER(SpookPose))
spook_action_init = _bind("spook_action_init", SpookStatus, POINTER(SpookAction), c_size_t)
spook_world_act = _bind("spook_world_act", SpookStatus, POINTER(SpookWorld), POINTER(SpookAction), c_size_t, c_size_t)
spook_schedule_add = _bind("spook_schedule_add", SpookStatus, POINTER(SpookWorld), POINTER(SpookAction))
spook_schedule_list = _bind(
    "spook_schedule_list",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookAction),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_schedule_clear = _bind("spook_schedule_clear", SpookStatus, POINTER(SpookWorld))
spook_joint_get_state = _bind(
    "spook_joint_get_state",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    POINTER(SpookJointState),
    c_size_t)
spook_joint_get_axis_state = _bind(
    "spook_joint_get_axis_state",
    SpookStatus,
    POINTER(SpookWorld),
    SpookJoint,
    SpookAxis,
    POINTER(SpookAxisState),
    c_size_t)
spook_body_get_inertial_state = _bind(
    "spook_body_get_inertial_state",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    POINTER(SpookVec3),
    POINTER(SpookInertialState),
    c_size_t)
spook_joints_read = _bind(
    "spook_joints_read",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookJoint),
    c_size_t,
    POINTER(SpookJointState),
    c_size_t)
spook_axes_read = _bind(
    "spook_axes_read",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookAxisRef),
    c_size_t,
    POINTER(SpookAxisState),
    c_size_t)
spook_body_points_read = _bind(
    "spook_body_points_read",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookBodyPoint),
    c_size_t,
    POINTER(SpookInertialState),
    c_size_t)
spook_world_get_break_events = _bind(
    "spook_world_get_break_events",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookBreakEvent),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_machine_assemble = _bind(
    "spook_machine_assemble",
    SpookStatus,
    POINTER(SpookWorld),
    SpookBody,
    SpookBool,
    POINTER(SpookAxisTarget),
    c_size_t,
    c_size_t,
    POINTER(SpookJoint),
    c_size_t,
    POINTER(c_size_t))
spook_world_settle = _bind(
    "spook_world_settle",
    SpookStatus,
    POINTER(SpookWorld),
    c_double,
    c_uint64,
    POINTER(SpookSettling),
    c_size_t)
spook_world_get_measures = _bind(
    "spook_world_get_measures",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookMeasures),
    c_size_t)
spook_draw_desc_init = _bind("spook_draw_desc_init", SpookStatus, POINTER(SpookDrawDesc), c_size_t)
spook_world_draw = _bind(
    "spook_world_draw",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookDrawDesc),
    POINTER(SpookLine),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_world_check = _bind("spook_world_check", SpookStatus, POINTER(SpookWorld), POINTER(POINTER(SpookCheck)))
spook_check_destroy = _bind("spook_check_destroy", None, POINTER(SpookCheck))
spook_check_get_findings = _bind(
    "spook_check_get_findings",
    SpookStatus,
    POINTER(SpookCheck),
    POINTER(SpookFinding),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_check_get_message = _bind(
    "spook_check_get_message",
    SpookStatus,
    POINTER(SpookCheck),
    c_size_t,
    POINTER(c_char),
    c_size_t,
    POINTER(c_size_t))
spook_check_list_joints = _bind(
    "spook_check_list_joints",
    SpookStatus,
    POINTER(SpookCheck),
    c_size_t,
    POINTER(SpookJoint),
    c_size_t,
    POINTER(c_size_t))
spook_scene_desc_init = _bind("spook_scene_desc_init", SpookStatus, POINTER(SpookSceneDesc), c_size_t)
spook_scene_load = _bind(
    "spook_scene_load",
    SpookStatus,
    POINTER(SpookWorld),
    c_char_p,
    c_size_t,
    POINTER(SpookSceneDesc),
    c_char_p,
    c_char_p,
    POINTER(SpookSceneInfo),
    c_size_t)
spook_scene_save = _bind(
    "spook_scene_save",
    SpookStatus,
    POINTER(SpookWorld),
    c_double,
    POINTER(c_char),
    c_size_t,
    POINTER(c_size_t))
spook_urdf_desc_init = _bind("spook_urdf_desc_init", SpookStatus, POINTER(SpookUrdfDesc), c_size_t)
spook_urdf_import = _bind(
    "spook_urdf_import",
    SpookStatus,
    c_char_p,
    c_char_p,
    c_size_t,
    POINTER(SpookUrdfDesc),
    POINTER(c_char_p),
    c_size_t,
    POINTER(POINTER(SpookImport)))
spook_import_destroy = _bind("spook_import_destroy", None, POINTER(SpookImport))
spook_import_get_scene = _bind(
    "spook_import_get_scene",
    SpookStatus,
    POINTER(SpookImport),
    POINTER(c_char),
    c_size_t,
    POINTER(c_size_t))
spook_import_get_warning_count = _bind(
    "spook_import_get_warning_count",
    SpookStatus,
    POINTER(SpookImport),
    POINTER(c_size_t))
spook_import_get_warning = _bind(
    "spook_import_get_warning",
    SpookStatus,
    POINTER(SpookImport),
    c_size_t,
    POINTER(c_char),
    c_size_t,
    POINTER(c_size_t))
spook_snapshot_save = _bind(
    "spook_snapshot_save",
    SpookStatus,
    POINTER(SpookWorld),
    c_void_p,
    c_size_t,
    c_void_p,
    c_size_t,
    POINTER(c_size_t))
spook_snapshot_get_host_data = _bind(
    "spook_snapshot_get_host_data",
    SpookStatus,
    c_void_p,
    c_size_t,
    c_void_p,
    c_size_t,
    POINTER(c_size_t))
spook_snapshot_restore = _bind("spook_snapshot_restore", SpookStatus, POINTER(SpookWorld), c_void_p, c_size_t)
spook_snapshot_create_world = _bind(
    "spook_snapshot_create_world",
    SpookStatus,
    c_void_p,
    c_size_t,
    POINTER(POINTER(SpookWorld)))
spook_rewind_point_create = _bind(
    "spook_rewind_point_create",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(POINTER(SpookRewindPoint)))
spook_rewind_point_restore = _bind(
    "spook_rewind_point_restore",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookRewindPoint))
spook_rewind_point_destroy = _bind("spook_rewind_point_destroy", None, POINTER(SpookRewindPoint))
spook_world_get_changes = _bind(
    "spook_world_get_changes",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookChange),
    c_size_t,
    c_size_t,
    POINTER(c_size_t))
spook_recording_desc_init = _bind("spook_recording_desc_init", SpookStatus, POINTER(SpookRecordingDesc), c_size_t)
spook_world_start_recording = _bind(
    "spook_world_start_recording",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookRecordingDesc))
spook_world_add_note = _bind("spook_world_add_note", SpookStatus, POINTER(SpookWorld), c_void_p, c_size_t)
spook_world_drain_recording = _bind(
    "spook_world_drain_recording",
    SpookStatus,
    POINTER(SpookWorld),
    c_void_p,
    c_size_t,
    POINTER(c_size_t))
spook_world_stop_recording = _bind("spook_world_stop_recording", SpookStatus, POINTER(SpookWorld))
spook_recording_open = _bind("spook_recording_open", SpookStatus, c_void_p, c_size_t, POINTER(POINTER(SpookRecording)))
spook_recording_destroy = _bind("spook_recording_destroy", None, POINTER(SpookRecording))
spook_recording_get_info = _bind(
    "spook_recording_get_info",
    SpookStatus,
    POINTER(SpookRecording),
    POINTER(SpookRecordingInfo),
    c_size_t)
spook_recording_get_tick = _bind(
    "spook_recording_get_tick",
    SpookStatus,
    POINTER(SpookRecording),
    c_uint64,
    POINTER(SpookTickInfo),
    c_size_t)
spook_recording_find_tick = _bind(
    "spook_recording_find_tick",
    SpookStatus,
    POINTER(SpookRecording),
    c_double,
    POINTER(c_uint64))
spook_recording_get_note = _bind(
    "spook_recording_get_note",
    SpookStatus,
    POINTER(SpookRecording),
    c_uint64,
    c_uint64,
    c_void_p,
    c_size_t,
    POINTER(c_size_t))
spook_recording_seek = _bind(
    "spook_recording_seek",
    SpookStatus,
    POINTER(SpookWorld),
    POINTER(SpookRecording),
    c_uint64,
    SpookPlayback,
    POINTER(c_uint64))
spook_world_follow = _bind(
    "spook_world_follow",
    SpookStatus,
    POINTER(SpookWorld),
    c_void_p,
    c_size_t,
    SpookPlayback,
    POINTER(SpookProgress),
    c_size_t)
