"""What a program can depend on, as lines of text, and the rules by which they may change."""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from calls import Argument, Part, calls, parts_of
from header import Header, Member, Type, read
from layout import measure, output_of_c


def _type(kind: Type) -> str:
    length = f"[{kind.length}]" if kind.length else ""
    return f"{'const ' * kind.is_const}{kind.base}{'*' * kind.pointers}{length}"


def _argument(argument: Argument) -> str:
    return argument.name + (f"={argument.default}" if argument.default else "")


def _declarations(header: Header) -> Iterator[str]:
    yield from (f"handle {name}" for name in header.handles)
    yield from (f"alias {alias.name} {alias.base}" for alias in header.aliases.values())
    for constant in header.constants.values():
        if not re.fullmatch("SPOOK_VERSION(_MINOR|_PATCH)?", constant.name):
            yield f"constant {constant.name} {constant.value}"
    for enum in header.enums.values():
        yield f"enum {enum.name} {enum.base}"
        yield from (f"constant {value.name} {value.value}" for value in enum.values)
    for function in header.functions.values():
        parameters = ", ".join(f"{_type(each.type)} {each.name}" for each in function.parameters)
        yield f"function {function.name}({parameters}) {_type(function.result)}"
    for owner in header.handles:
        for call in calls(header, owner):
            inputs, outputs = (", ".join(map(_argument, each)) for each in (call.inputs, call.outputs))
            yield f"method {owner}.{call.name}({inputs}) ({outputs})"


def _layouts(header: Header, path: Path) -> Iterator[str]:
    places = dict(line.split(" ", 1) for line in measure(header, path).splitlines())
    functions = header.functions.values()
    given_size = {each.base for own in functions for part, each in parts_of(header, own) if part is Part.SIZE}
    for name, struct in header.structs.items():
        yield f"struct {name} {'from' if struct.is_sized or name in given_size else 'always'} {places[name]}"
        for field in struct.fields:
            offset, size = places[f"{name}.{field.name}"].split()
            yield f"field {name}.{field.name} {_type(field.type)} at {offset} of {size}"


def _numbers(header: Header, member: Member, path: str) -> Iterator[tuple[str, Type]]:
    for index in [f"[{index}]" for index in range(member.type.length or 0)] or [""]:
        if struct := header.structs.get(member.type.base):
            for field in struct.fields:
                yield from _numbers(header, field, f"{path}{index}.{field.name}")
        elif not member.type.pointers and member.name != "size":
            yield path + index, member.type


def _defaults(header: Header, path: Path, library: Path) -> list[str]:
    statements = []
    for name, struct in header.structs.items():
        if initializer := header.initializer(struct):
            statements.append(f"{{ {name} own; if ({initializer.name}(&own, sizeof own)) return 1;")
            for place, kind in _numbers(header, Member("", Type(name)), ""):
                form, cast = ("%.17g", "") if kind.base == "double" else ("%llu", "(unsigned long long)")
                statements.append(f'printf("default {name}{place} {form}\\n", {cast}own{place});')
            statements.append("}")
    return output_of_c(statements, path, library).splitlines()


def _options(command: Path) -> Iterator[str]:
    def help_of(*words: str) -> str:
        return subprocess.check_output([command, *words, "-h"], text=True)

    for name in re.findall(r"^  (?!help)(\w[\w-]*) ", help_of(), re.MULTILINE):
        for short, long in re.findall(r"^ {2,6}(?:(-\w), )?(--[\w-]+)", help_of(name), re.MULTILINE):
            yield from (f"option {name} {flag}" for flag in (short, long) if flag)


def facts(header_path: Path, library: Path, command: Path) -> list[str]:
    header = read(header_path)
    layouts, defaults = _layouts(header, header_path), _defaults(header, header_path, library)
    return [*_declarations(header), *layouts, *defaults, *_options(command)]


def _first_sizes(lines: list[str]) -> dict[str, int]:
    matches = (re.fullmatch(r"struct (\w+) from (\d+)", line) for line in lines)
    return {match[1]: int(match[2]) for match in matches if match}


def compare(recorded: list[str], today: list[str]) -> tuple[list[str], list[str]]:
    """What is broken, and the lines that the record lacks."""
    first_sizes, sizes = _first_sizes(recorded), _first_sizes(today)
    # A struct that has grown keeps the line with its first size.
    grown = {
        f"struct {name} from {sizes[name]}": f"struct {name} from {first}"
        for name, first in first_sizes.items()
        if sizes.get(name, 0) > first
    }
    today = [grown.get(line, line) for line in today]
    known, kept = set(recorded), set(today)
    added = [line for line in today if line not in known]
    faults = [f"gone or changed: {line}" for line in recorded if line not in kept]
    for line in added:
        # Spook reads what an older program leaves out as zero, and building that program anew must change nothing.
        if (match := re.fullmatch(r"default (\w+)\.\S+ (.+)", line)) and match[1] in first_sizes and match[2] != "0":
            faults.append(f"a later field must default to zero: {line}")
    return faults, added
