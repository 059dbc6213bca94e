"""Prints how far Spook is from the reference paths and loads. Exits with 1 if it misses a bound."""

import argparse
import os
import sys
from pathlib import Path

from . import adams, iftomm
from .simulator import Simulator, SimulatorError

RELEASE_BUILD = Path(__file__).parents[3] / "target" / "release" / "spook"


def main() -> int:
    parser = argparse.ArgumentParser(prog="benches/validation/run", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the mechanisms and adams_joints/")
    parser.add_argument("--only", choices=["paths", "loads"], help="print one of the two tables")
    arguments = parser.parse_args()
    simulator = Simulator(Path(os.environ.get("SPOOK", RELEASE_BUILD)))
    misses = []
    try:
        if arguments.only != "loads":
            misses += iftomm.report(simulator, arguments.data)
        if arguments.only != "paths":
            misses += adams.report(simulator, arguments.data / "adams_joints")
    except (OSError, SimulatorError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    for miss in misses:
        print(f"missed: {miss}", file=sys.stderr)
    return 1 if misses else 0


sys.exit(main())
