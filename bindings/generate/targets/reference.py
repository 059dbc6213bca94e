"""The manual's reference to the C API."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby

from header import PATH, Constant, Function, Header, Member, Type


def _prose(comment: str) -> str:
    """What Markdown would take as markup stays text, unless it is within backticks."""
    parts = " ".join(comment.split()).split("`")
    return "`".join(part if index % 2 else re.sub(r"([*<\[])", r"\\\1", part) for index, part in enumerate(parts))


def _declaration(name: str, kind: Type) -> str:
    length = f"[{kind.length}]" if kind.length else ""
    return f"{'const ' * kind.is_const}{kind.base} {'*' * kind.pointers}{name}{length}"


def _item(each: Constant | Member) -> str:
    code = f"{each.name} = {each.value}" if isinstance(each, Constant) else _declaration(each.name, each.type)
    return f"- `{code}`{': ' * bool(each.comment)}{_prose(each.comment)}"


def _conventions() -> Iterator[str]:
    for title, text in re.findall(r"^// (\w.*)\n((?://   .*\n)+)", PATH.read_text(encoding="utf-8"), re.MULTILINE):
        yield f"**{title}.** {_prose(text.replace('//', ''))}\n"


def _section(function: Function) -> str:
    noun = function.name.split("_")[1]
    if function.name.endswith("_init"):
        return "Defaults"
    if function.result.base != "SpookStatus" and not function.name.endswith("_destroy"):
        return "Errors and version"
    noun = {"bodies": "body", "joints": "joint", "axes": "joint", "tires": "tire"}.get(noun, noun)
    return f"`spook_{noun}`"


def _functions(header: Header) -> Iterator[str]:
    for section, functions in groupby(sorted(header.functions.values(), key=_section), _section):
        yield f"### {section}\n"
        for function in functions:
            parameters = ", ".join(_declaration(each.name, each.type) for each in function.parameters) or "void"
            signature = f"{_declaration(function.name, function.result)}({parameters});"
            yield f"```c\n{textwrap.fill(signature, 116, subsequent_indent='    ')}\n```\n{_prose(function.comment)}\n"


def _types(header: Header) -> Iterator[str]:
    types: dict[str, tuple[str, tuple[Constant | Member, ...]]] = {
        **{own.name: (own.comment, ()) for own in header.handles.values()},
        **{own.name: (f"A `{own.base}`. {own.comment}", ()) for own in header.aliases.values()},
        **{own.name: (own.comment, own.values) for own in header.enums.values()},
        **{own.name: (own.comment, own.fields) for own in header.structs.values()},
    }
    for name, (comment, items) in sorted(types.items()):
        yield "\n\n".join([f"### {name}", _prose(comment), "\n".join(map(_item, items))]).strip() + "\n"


def files(header: Header) -> dict[str, str]:
    parts = [
        "# API reference\n",
        "`python3 bindings/generate` writes this page from [`spook.h`](../include/spook/spook.h). It has the",
        "[conventions](#conventions), [functions](#functions), [types](#types) and [constants](#constants).",
        "[The C API](c-api.md) shows how they fit together.\n",
        "## Conventions\n",
        *_conventions(),
        "## Functions\n",
        *_functions(header),
        "## Types\n",
        *_types(header),
        "## Constants\n",
        *map(_item, header.constants.values()),
    ]
    return {"docs/api-reference.md": "\n".join(parts) + "\n"}
