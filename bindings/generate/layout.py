"""Where the C compiler puts each field. Every binding's tests compare their own structs with this."""

import os
import subprocess
import tempfile
from pathlib import Path

from header import PATH, Header


def output_of_c(statements: list[str], header_path: Path = PATH, library: Path | None = None) -> str:
    """What a program of these statements prints."""
    source = "\n".join([f'#include "{header_path}"', "#include <stdio.h>", "int main(void) {", *statements, "}\n"])
    linking = [str(library), f"-Wl,-rpath,{library.parent}"] if library else []
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder) / "probe"
        compiler = [os.environ.get("CC", "cc"), "-xc", "-", "-xnone", *linking, "-o", str(probe)]
        subprocess.run(compiler, input=source, text=True, check=True)
        return subprocess.run([probe], stdout=subprocess.PIPE, text=True, check=True).stdout


def measure(header: Header, path: Path = PATH) -> str:
    """A line `STRUCT SIZE` for each struct, then `STRUCT.FIELD OFFSET SIZE` for each of its fields."""
    lines = []
    for name, struct in header.structs.items():
        lines.append(f'printf("{name} %zu\\n", sizeof({name}));')
        for member in struct.fields:
            place = f"offsetof({name}, {member.name}), sizeof((({name} *)0)->{member.name})"
            lines.append(f'printf("{name}.{member.name} %zu %zu\\n", {place});')
    return output_of_c(lines, path)
