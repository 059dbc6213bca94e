"""spook.h as data. cbindgen writes only a few forms, and any other is an error, so that nothing is left out unseen."""

import re
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PATH = ROOT / "include/spook/spook.h"


@dataclass(frozen=True)
class Type:
    base: str
    """Such as `double` or `SpookVec3`."""
    pointers: int = 0
    is_const: bool = False
    """Of the base."""
    length: int | None = None
    """Of an array in a struct."""


@dataclass(frozen=True)
class Member:
    """A struct's field, or a function's parameter."""

    name: str
    type: Type
    comment: str = ""


@dataclass(frozen=True)
class Constant:
    name: str
    value: int | float
    comment: str


@dataclass(frozen=True)
class Enum:
    name: str
    base: str
    values: tuple[Constant, ...]
    comment: str

    def short_name(self, value: Constant) -> str:
        """`SPOOK_JOINT_KIND_HINGE` gives `HINGE`."""
        prefix = "SPOOK" if self.name == "SpookStatus" else snake_case(self.name).upper()
        return value.name.removeprefix(prefix + "_")


@dataclass(frozen=True)
class Alias:
    """`SpookBool`, or `SpookXFlags` for a sum of the bits of the enum `SpookX`."""

    name: str
    base: str
    comment: str


@dataclass(frozen=True)
class Struct:
    name: str
    fields: tuple[Member, ...]
    comment: str

    @property
    def is_id(self) -> bool:
        return [member.name for member in self.fields] == ["bits"]

    @property
    def is_sized(self) -> bool:
        return self.fields[0].name == "size"


@dataclass(frozen=True)
class Handle:
    """A struct that is only ever pointed to."""

    name: str
    comment: str


@dataclass(frozen=True)
class Function:
    name: str
    result: Type
    parameters: tuple[Member, ...]
    comment: str


@dataclass
class Header:
    """Each table is in the header's order, in which a struct follows those that it holds."""

    constants: dict[str, Constant] = field(default_factory=dict)
    enums: dict[str, Enum] = field(default_factory=dict)
    aliases: dict[str, Alias] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)
    handles: dict[str, Handle] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)

    @property
    def version(self) -> int:
        return int(self.constants["SPOOK_VERSION"].value)

    def is_flags(self, enum: Enum) -> bool:
        return enum.name + "Flags" in self.aliases

    def initializer(self, struct: Struct) -> Function | None:
        """The function that gives a struct its defaults."""
        return self.functions.get(snake_case(struct.name) + "_init")


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def pascal_case(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


_COMMENT = r"((?:^ *//.*\n)*)"
_ITEM = re.compile(_COMMENT + r"^(#define \w+ .+|[a-zA-Z][^;{]*(?:\{\n(?:.*\n)*?\}[^;]*)?;)\n", re.MULTILINE)


def _text(comment: str) -> str:
    """Lines are kept, without their slashes."""
    return "\n".join(line.strip().removeprefix("//").strip() for line in comment.splitlines())


def _member(declaration: str, comment: str = "") -> Member:
    match = re.fullmatch(r"(const )?(?:struct )?(\w+) ((?:\*(?:const )?)*)(\w+)(?:\[(\d+)\])?", declaration.strip())
    if not match:
        raise ValueError(f"cannot read the declaration {declaration!r}")
    const, base, stars, name, length = match.groups()
    return Member(name, Type(base, stars.count("*"), bool(const), int(length) if length else None), _text(comment))


def _lines(body: str) -> list[tuple[str, str]]:
    """Each line of an enum or a struct with its comment, less the comma or semicolon."""
    return re.findall(_COMMENT + r"^ +(\w.*)[,;]\n", body, re.MULTILINE)


def _add(header: Header, code: str, comment: str) -> None:
    if match := re.fullmatch(r"#define (\w+) (-?[\d.]+)(?:ull)?", code):
        name, value = match.groups()
        header.constants[name] = Constant(name, float(value) if "." in value else int(value), comment)
    elif match := re.fullmatch(r"enum (\w+) : (\w+) \{\n(.*)\};", code, re.DOTALL):
        pairs = [(line.split(" = "), _text(own)) for own, line in _lines(match[3])]
        values = tuple(Constant(name, int(value), own) for (name, value), own in pairs)
        header.enums[match[1]] = Enum(match[1], match[2], values, comment)
    elif match := re.fullmatch(r"typedef struct (\w+) \{\n(.*)\} \1;", code, re.DOTALL):
        fields = tuple(_member(line, own) for own, line in _lines(match[2]))
        header.structs[match[1]] = Struct(match[1], fields, comment)
    elif match := re.fullmatch(r"typedef struct (\w+) \1;", code):
        header.handles[match[1]] = Handle(match[1], comment)
    elif match := re.fullmatch(r"typedef (\w+) (\w+);", code):
        header.aliases[match[2]] = Alias(match[2], match[1], comment)
    elif match := re.fullmatch(r"([^(]+)\((.*)\);", " ".join(code.split())):
        function = _member(match[1])
        parameters = tuple(_member(part) for part in match[2].split(",") if part != "void")
        header.functions[function.name] = Function(function.name, function.type, parameters, comment)
    else:
        raise ValueError(f"cannot read {code!r}")


def read(path: Path = PATH) -> Header:
    text = path.read_text(encoding="utf-8")
    # What is left is the header as C++ sees it.
    text = re.sub(r"^(enum \w+)\n#if.*\n +(: \w+)\n#endif.*\n \{", r"\1 \2 {", text, flags=re.MULTILINE)
    text = re.sub(r"^#ifn?def __cplusplus\n(?:.*\n)*?#endif +// __cplusplus\n", "", text, flags=re.MULTILINE)
    header = Header()
    for comment, code in _ITEM.findall(text):
        _add(header, code, _text(comment))
    for line in _ITEM.sub("", text).splitlines():
        if line and not re.match(r"//|#include|#endif|#(ifndef|define) SPOOK_SPOOK_H", line):
            raise ValueError(f"cannot read {line!r}")
    return header
