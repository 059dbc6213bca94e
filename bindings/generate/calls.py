"""What each function's parameters mean, so that every language can offer it in its own way.

The header's conventions settle nearly all of it. A function that follows none of them is an error.
"""

import re
from dataclasses import dataclass
from enum import Enum, auto

from header import Function, Header, Member, snake_case
from names import method_name


class Role(Enum):
    VALUE = auto()
    """A number, an enum or an id."""
    STRUCT = auto()
    """A struct that is read."""
    EDITED = auto()
    """A struct that is read, and then changed."""
    HANDLE = auto()
    TEXT = auto()
    """Ends in NUL."""
    TEXTS = auto()
    """An array of those."""
    ARRAY = auto()
    """Read. Of `void` it is bytes, and of `char` the bytes of a file."""
    RESULT = auto()
    """One value, struct or new handle."""
    LIST = auto()
    """Results whose number Spook gives. Of `void` it is bytes, and of `char` text."""
    ROWS = auto()
    """A result for each element of the array that goes in."""


OUTPUTS = (Role.RESULT, Role.LIST, Role.ROWS)


@dataclass(frozen=True)
class Argument:
    name: str
    role: Role
    base: str
    default: str | None = None
    """For what may be left out: `NULL`, `EMPTY`, `DEFAULTS`, `NONE`, `FALSE`, `ZERO` or an enum's constant."""


class Part(Enum):
    """What one parameter of the C function takes from an argument."""

    ITSELF = auto()
    SIZE = auto()
    """Of the struct, or of one element."""
    LENGTH = auto()
    """Of an array that goes in, or the capacity of a list."""
    COUNT = auto()
    """Where the length of a list is stored."""
    NOTHING = auto()
    """NULL or 0."""


@dataclass(frozen=True)
class Call:
    function: Function
    owner: str
    """The handle whose class has it."""
    name: str
    """As a method, in snake case."""
    receiver: Argument | None
    """None for a call that needs no instance of its owner."""
    arguments: tuple[Argument, ...]
    parts: tuple[tuple[Part, Argument], ...]
    """For each parameter of the function."""

    @property
    def inputs(self) -> list[Argument]:
        """Those that may be left out come last."""
        given = [each for each in self.arguments if each.role not in OUTPUTS and each is not self.receiver]
        return sorted(given, key=lambda each: each.default is not None)

    @property
    def outputs(self) -> list[Argument]:
        return [each for each in self.arguments if each.role in OUTPUTS]

    @property
    def changes_receiver(self) -> bool:
        return self.receiver is not None and not self.function.parameters[0].type.is_const

    def with_role(self, role: Role) -> Argument | None:
        return next((each for each in self.arguments if each.role is role), None)

    def comment(self, null: str) -> str:
        """The header's, without what only C has to know."""
        text = " ".join(self.function.comment.split())
        for pattern, replacement in _ONLY_FOR_C:
            text = re.sub(pattern, replacement, text)
        return f"{text.replace('NULL', null).strip()} Calls `{self.function.name}`."


_ONLY_FOR_C = (
    (r", of `size` bytes(,(?= the sum| says))?", ""),
    (r" whose elements have `element_size` bytes", ""),
    (r"; `SPOOK_BUFFER_TOO_SMALL`|`SPOOK_BUFFER_TOO_SMALL`; ", ""),
    (r" ?Errors: (only the common ones|`SPOOK_BUFFER_TOO_SMALL`)[^.]*\.", ""),
    (r",? (for|With a) `count` of (them|0, `bodies` may be NULL\.)", ""),
    (r"`(count|length|host_length)` (?=[a-z]{3,}s\b)", ""),
    (r" of bytes(?=[.,] Errors| from|\. One)", ""),
    (r" ?(Asking for the count|Counting) costs[^.]*\.", ""),
    (r", which you must pass to `spook_shape_destroy`", ""),
    (r" Give it to `spook_scene_load` with a length of `\*count` - 1\.", ""),
    (r" The number of joints in conflict.*?neither is written\.", ""),
    (r", as a name is,?", ""),
    (r"(?<=each of )(?=pairs)|(?<=sum of )(?=terms)", "the "),
    (r"^Copies (?:into `\w+` |(.*?),? into `\w+`)", r"Gives \1"),
    (r"is NULL with a count of 0", "is empty"),
    (r"; for the other kinds pass NULL and 0", ""),
    (r", and `info`\.", "."),
)

BY_HAND = {"spook_bodies_read", "spook_bodies_write", "spook_bodies_set_targets", "spook_shape_decompose"}
"""The first three take pointers within a struct, and the last gives many handles."""

_LEFT_OUT = {"spook_machine_assemble": ("conflicts", "capacity", "conflict_count")}
"""Only a failure fills them, and its message names the same joints."""

_DEFAULTS = {
    r".*\.filter|spook_body_(apply_impulse|add_force)\.point|spook_query_nearest\.shape": "NULL",
    r"spook_(tessellation_create|shape_decompose|world_draw|world_start_recording)\.desc": "NULL",
    r"spook_joint_desc_place\.(second_anchor|axis|second_axis)": "NULL",
    r"spook_scene_load\.(desc|prefix|file_name)|spook_urdf_import\.(text|desc)": "NULL",
    r"spook_shape_create\w*\.(points|slots)|.*\.(definitions|targets)|spook_snapshot_save\.host_data": "EMPTY",
    r"spook_world_create\.desc": "DEFAULTS",
    r"spook_body_get_contact_total\.other": "NONE",
    r"spook_machine_assemble\.hold": "FALSE",
    r"spook_scene_save\.duration": "ZERO",
    r"spook_joint_(get|set|enable)_\w+\.axis": "SPOOK_AXIS_MAIN",
    r".*\.playback": "SPOOK_PLAYBACK_SIMULATE",
}


def _role(header: Header, parameter: Member, following: list[Member]) -> Role:
    kind = parameter.type
    names = [each.name for each in following if each.name != "element_size"]
    is_counted = bool(names) and not following[0].type.pointers and re.search("count|length", names[0])
    if not kind.pointers:
        return Role.VALUE
    if kind.base in header.handles and kind.pointers == 1:
        return Role.HANDLE
    if kind.is_const:
        if is_counted:
            return Role.TEXTS if kind.pointers == 2 else Role.ARRAY
        return Role.TEXT if kind.base == "char" else Role.STRUCT
    if names[:2] == ["capacity", "count"]:
        return Role.LIST
    if parameter.name.endswith("s") and following[:1] and following[0].name == "element_size":
        return Role.ROWS
    is_sized = kind.base in header.structs and header.structs[kind.base].is_sized
    return Role.EDITED if is_sized and names[:1] != ["size"] else Role.RESULT


def parts_of(header: Header, function: Function) -> list[tuple[Part, Argument]]:
    parts: list[tuple[Part, Argument]] = []
    parameters = list(function.parameters)
    for index, parameter in enumerate(parameters):
        name, last = parameter.name, parts[-1][1] if parts else None
        if last and name in _LEFT_OUT.get(function.name, ()):
            parts.append((Part.NOTHING, Argument(name, Role.VALUE, "void" if parameter.type.pointers else "size_t")))
        elif last and name in ("size", "element_size"):
            parts.append((Part.SIZE, last))
        elif last and last.role is Role.LIST and name in ("capacity", "count"):
            parts.append((Part.LENGTH if name == "capacity" else Part.COUNT, last))
        elif last and last.role in (Role.ARRAY, Role.TEXTS) and (Part.LENGTH, last) not in parts:
            parts.append((Part.LENGTH, last))
        else:
            role = _role(header, parameter, parameters[index + 1 :])
            if role is Role.RESULT and function.name in ("spook_bodies_are_asleep", "spook_bodies_create"):
                role = Role.ROWS
            place = f"{function.name}.{name}"
            default = next((value for key, value in _DEFAULTS.items() if re.fullmatch(key, place)), None)
            base = parameter.type.base
            parts.append((Part.ITSELF, Argument(name, role, base, None if role in OUTPUTS else default)))
    return parts


def destructor(handle: str) -> str:
    return snake_case(handle) + "_destroy"


def _call(header: Header, function: Function) -> Call:
    parts = parts_of(header, function)
    arguments = tuple(argument for part, argument in parts if part is Part.ITSELF)
    receiver = arguments[0] if arguments[0].role is Role.HANDLE else None
    made = next((each.base for each in arguments if each.base in header.handles), "SpookWorld")
    owner = receiver.base if receiver else made
    call = Call(function, owner, method_name(function, owner), receiver, arguments, tuple(parts))
    if len(call.outputs) > 1 and any(each.role is not Role.RESULT for each in call.outputs):
        raise ValueError(f"{function.name} follows no convention: write it by hand in each binding")
    return call


def calls(header: Header, owner: str) -> list[Call]:
    """The generated methods of a handle's class."""
    plain = {destructor(handle) for handle in header.handles}
    plain |= {init.name for struct in header.structs.values() if (init := header.initializer(struct))}
    wrapped = [
        _call(header, function)
        for function in header.functions.values()
        if function.result.base == "SpookStatus" and function.name not in plain | BY_HAND
    ]
    own = [call for call in wrapped if call.owner == owner]
    names = [call.name for call in own]
    if clashes := {name for name in names if names.count(name) > 1}:
        raise ValueError(f"{owner} would have several methods called {clashes}: see names.py")
    return own
