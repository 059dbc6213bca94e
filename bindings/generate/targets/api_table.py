"""The header as tables in C, from which the programs of tests/api call every function."""

import re
from collections.abc import Iterator

from calls import Part, Role, parts_of
from header import ROOT, Function, Header, Member

RECORD = ROOT / "tests/releases/record.txt"
"""What releases have promised. It has the size at which each struct started."""

_IDS = ("SpookMaterial", "SpookBody", "SpookCollider", "SpookJoint")
_NUMBERS = {"double": "REAL", "uint8_t": "BYTE", "char": "BYTE", "uint32_t": "WORD", "int32_t": "WORD"}
_OF_ANY_VALUE = "groups?|mask|ignored_group|user_data|seed|work_budget|worker_affinity|snapshot_interval|max_bytes"
"""Whole numbers for which the header gives no range."""
_OPTIONAL_OUTPUTS = {"info", "first_difference", "conflict_count"}
_LEFT_OUT = {"conflicts": "LIST", "capacity": "LENGTH", "conflict_count": "COUNT"}
"""The roles of the parameters that the bindings leave out."""


def _kind(header: Header, member: Member) -> tuple[str, int]:
    """With what `Leaf.detail` is for that kind."""
    base = member.type.base
    if base in _IDS:
        return "ID", _IDS.index(base)
    if base in header.enums:
        return "CHOICE", max(int(value.value) for value in header.enums[base].values) + 1
    if base == "SpookBool":
        return "CHOICE", 2
    if base in header.aliases:
        return "FLAGS", sum(int(value.value) for value in header.enums[base.removesuffix("Flags")].values)
    if member.name in ("size", "reserved", "data", "stride"):
        return member.name.upper(), 0
    return _NUMBERS.get(base, "LONG"), 0


def _allowances(name: str, comment: str) -> list[str]:
    rules = {
        "MINUS_INFINITY": "minus infinity" in comment,
        "PLUS_INFINITY": re.search("(?<!minus )infinity", comment),
        "ANYTHING": re.fullmatch(_OF_ANY_VALUE, name) or "It makes no more once" in comment,
        "IF_UNUSED": re.search("are ignored|pass it over", comment),
    }
    return [f"ALLOWS_{rule}" for rule, holds in rules.items() if holds]


def _leaves(header: Header, member: Member, path: str, allowances: list[str]) -> Iterator[tuple[str, str]]:
    """The path of each number in a member, and the rest of its `Leaf`."""
    allowances = allowances + _allowances(member.name, " ".join(member.comment.split()))
    for index in [f"[{index}]" for index in range(member.type.length or 0)] or [""]:
        struct = header.structs.get(member.type.base)
        if struct and not struct.is_id:
            for field in struct.fields:
                yield from _leaves(header, field, f"{path}{index}.{field.name}", allowances)
        else:
            kind, detail = _kind(header, member)
            kept = [each for each in allowances if kind in ("ID", "WORD") or each != "ALLOWS_IF_UNUSED"]
            yield path + index, f"{kind}, {detail}, {' | '.join(kept) or 0}"


def _type(header: Header, member: Member) -> str:
    name = member.type.base
    if name in header.handles:
        return f"HANDLE_TYPE({name}, {list(header.handles).index(name)})"
    struct = header.structs.get(name)
    if not struct or struct.is_id:
        kind, detail = _kind(header, Member("", member.type))
        return f"SCALAR_TYPE({name}, {kind}, {detail})"
    leaves = _leaves(header, Member("", member.type, struct.comment), "", [])
    lines = "".join(f",\n    LEAF({name}, {path[1:]}, {rest})" for path, rest in leaves)
    init = header.initializer(struct)
    first = re.search(rf"^struct {name} .*?(\d+)$", RECORD.read_text(encoding="utf-8"), re.MULTILINE)
    first_size, initialize = first[1] if first else f"sizeof({name})", f"call_{init.name}" if init else "NULL"
    return f"STRUCT_TYPE({name}, {first_size}, {initialize}{lines})"


def _base(member: Member) -> str:
    return "char" if member.type.base == "void" else member.type.base


def _parameters(header: Header, function: Function) -> Iterator[str]:
    comment, owner = " ".join(function.comment.split()), 0
    for index, (parameter, (part, argument)) in enumerate(
        zip(function.parameters, parts_of(header, function), strict=True)
    ):
        name = parameter.name
        role = _LEFT_OUT[name] if part is Part.NOTHING else argument.role.name if part is Part.ITSELF else part.name
        owner = owner if role in ("SIZE", "LENGTH", "COUNT") else index
        allowances = _allowances(name, "".join(re.findall(rf"`{name}`[^.]*", comment)) if role == "VALUE" else "")
        is_optional = (part is Part.ITSELF and argument.default == "NULL") or (
            name in _OPTIONAL_OUTPUTS and "NULL" in comment
        )
        if is_optional:
            allowances.append("ALLOWS_NULL")
        if (
            "cannot fail" in comment
            or (argument.role is Role.VALUE and function.name.endswith("_exists"))
            or name == "file_name"
        ):
            allowances.append("ALLOWS_ANYTHING")
        yield f'{{"{name}", ROLE_{role}, &type_{_base(parameter)}, {owner}, {" | ".join(allowances) or 0}}}'


def _caller(function: Function) -> str:
    values = [
        f"a[{index}]" if each.type.pointers else f"*({each.type.base} *)a[{index}]"
        for index, each in enumerate(function.parameters)
    ]
    call = f"{function.name}({', '.join(values)})"
    result = call if function.result.base == "SpookStatus" else f"(void)a, (void){call}, SPOOK_OK"
    return f"static SpookStatus call_{function.name}(void **a) {{ return {result}; }}"


def table(header: Header) -> str:
    functions = header.functions.values()
    members = {_base(each): each for function in functions for each in function.parameters if each.type.base != "void"}
    rows = [
        f'{{"{function.name}", call_{function.name}, {{{", ".join(_parameters(header, function)) or "{0}"}}}}},'
        for function in functions
    ]
    lines = [
        "// Generated from spook.h by `python3 bindings/generate`. The types are those of reflection.h.",
        f"enum {{ {', '.join(f'HANDLE_{name}' for name in header.handles)}, HANDLE_KINDS }};",
        *map(_caller, functions),
        *(f"{_type(header, member)};" for member in members.values()),
        "static const Function functions[] = {",
        *rows,
        "};\n",
    ]
    return "\n".join(lines)


def files(header: Header) -> dict[str, str]:
    return {"tests/api/table.h": table(header)}
