"""Joint forces and torques against tables that MSC ADAMS computed."""

from pathlib import Path

import numpy as np

from spook_trials.table import milliseconds, print_head, print_row

from .adams_model import BODY, JOINT, Model
from .simulator import Array, Simulator

CASES = (
    "Revolute_Case01",
    "Revolute_Case02",
    "Spherical_Case02",
    "Universal_Case01",
    "Prismatic_Case02",
    "Cylindrical_Case01",
    "Cylindrical_Case03",
    "Distance_Case02",
)
STEP = 1e-3
# A spatial double pendulum, whose peak is a whip crack only 4 ms long.
SHORTER_STEPS = {"Distance_Case02": 1e-4}
BOUND = 0.01
# In N or N m. A table that stays under this holds only rounding.
NOTHING = 1e-6


def _furthest(vectors: Array) -> float:
    return float(np.linalg.norm(vectors, axis=1).max())


def compare(simulator: Simulator, folder: Path, case: str, time_step: float) -> tuple[list[float], list[str]]:
    """Returns the worst force and torque errors as shares of their peaks, and the cells of the case's row."""
    model = Model.load(folder / f"test_{case}.adm")
    path, forces, torques = (
        np.loadtxt(folder / f"{case}_ADAMS_{name}.txt", skiprows=3) for name in ("Pos", "Rforce", "Rtorque")
    )
    steps = np.rint(path[:, 0] / time_step).astype(int)
    recording = simulator.run(model.scene(time_step), steps[-1] + 1, with_readings=True)

    # A step's load belongs to the poses at its start. The tables give it on the ground's marker.
    force = -recording.vector(JOINT, "force")[steps + 1]
    lever = recording.path(BODY, model.on_body.position)[steps] - model.on_ground.position
    torque = -recording.vector(JOINT, "torque")[steps + 1] + np.cross(lever, force)

    weight = model.mass * abs(model.gravity)
    moment = weight * float(np.linalg.norm(model.center.position - model.on_body.position))
    shares, cells = [], [case, milliseconds(time_step)]
    for found, table, fallback in ((force, forces[:, 1:], weight), (torque, torques[:, 1:], moment)):
        is_loaded = _furthest(table) > NOTHING
        shares.append(_furthest(found - table) / (_furthest(table) if is_loaded else fallback))
        cells += [f"{_furthest(table):.1f}" if is_loaded else "none", f"{100 * shares[-1]:.3f}"]
    offset = _furthest(recording.path(BODY, model.center.position)[steps] - path[:, 1:])
    return shares, [*cells, f"{1e3 * offset:.2f}"]


def report(simulator: Simulator, folder: Path) -> list[str]:
    """Prints the table, and returns the bounds that were missed."""
    misses = []
    print_head(
        "Case", "Step, ms", "Peak force, N", "Error, %", "Peak torque, N m", "Error, %", "Path error, mm"
    )
    for case in CASES:
        shares, cells = compare(simulator, folder, case, STEP)
        print_row(*cells)
        if case in SHORTER_STEPS:
            shares, cells = compare(simulator, folder, case, SHORTER_STEPS[case])
            print_row("the same, as judged", *cells[1:])
        if not all(share <= BOUND for share in shares):
            misses.append(f"a load of {case} is over {BOUND:.0%} of its peak from the table")
    return misses
