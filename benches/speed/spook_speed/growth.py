"""How time grows with a scene, and with what lies still in it."""

import math
from collections.abc import Callable

import numpy as np

from spook_trials.geometry import vec
from spook_trials.scale.chain import chain
from spook_trials.scale.digging import loader
from spook_trials.scale.fleet import fleet
from spook_trials.scale.heaps import pile
from spook_trials.scene import box
from spook_trials.table import figure, print_head, print_row
from spook_trials.trial import Setup

from .runs import SceneFile, columns_of, simulate_and_judge

# The heap keeps its depth, and the chain the size of its links and the angle of its sway.
GROWN: dict[str, Callable[[int], Setup]] = {
    "pile": lambda factor: pile(5000 * factor, across=round(17 * math.sqrt(factor))),
    "chain": lambda factor: chain(1000 * factor, length=100.0 * factor, sway=factor),
    "fleet": lambda factor: fleet(400 * factor),
}

BUILT = {
    "loose": "boxes on the ground",
    "static": "static boxes",
    "parts": "colliders of one static body",
    "links": "links of one chain",
    "pendulums": "pendulums on one body",
}
FEW_OBJECTS = 10_000

SLEEPERS, STATIC_COLLIDERS = 10_000, 100_000


def growth(names: list[str], factor: int) -> list[str]:
    """Returns the bounds that were missed."""
    print_head("Trial", "Bodies", "Step (ms)", "µs for each", "Over the trial's own", "Bounds")
    faults = []
    for name in names or GROWN:
        costs = []
        for size in (1, factor):
            setup = GROWN[name](size)
            report, checks = simulate_and_judge(setup)
            bodies = len(setup[0].dynamic)
            unit, count = ("contact", report.contacts.mean()) if name == "pile" else ("body", bodies)
            costs.append(1e3 * report.step_ms.mean() / count)
            missed = [
                f"{check.name} {figure(check.value)} {check.unit}" for check in checks if not check.passed
            ]
            faults += [f"{name} with {bodies:,} bodies: {miss}" for miss in missed]
            print_row(
                f"`{name}`",
                f"{bodies:,}",
                figure(report.step_ms.mean()),
                f"{figure(costs[-1])} a {unit}",
                f"{costs[-1] / costs[0]:.2f}",
                f"missed: {', '.join(missed)}" if missed else "met",
            )
    return faults


def building(factor: int) -> None:
    print_head("µs for each of", "Count", "Create", "First step", "Destroy the world", "Destroy one by one")
    for kind, title in BUILT.items():
        for count in (FEW_OBJECTS, FEW_OBJECTS * factor):
            columns = columns_of("building", kind, count)
            whole, singly = (columns["destroy"][columns["one_by_one"] == flag] for flag in (0, 1))
            phases = (columns["build"], columns["first_step"], whole, singly)
            print_row(title, f"{count:,}", *(figure(1e6 * phase.min() / count) for phase in phases))


def quiet(runs: int = 5) -> None:
    """Posts stand all around the loader's ground, and a box lies on every tenth. Sleep is on."""
    scene, _ = loader()
    files = [SceneFile.of(scene)]
    side = math.ceil(math.sqrt(STATIC_COLLIDERS)) + 10
    grid = 2.0 * (np.indices((side, side)).reshape(2, -1).T - side / 2)
    places = grid[np.abs(grid).max(axis=1) > 42][:STATIC_COLLIDERS]
    assert len(places) == STATIC_COLLIDERS
    for number, (x, y) in enumerate(places):
        scene.static(f"post{number}", [x, y, 0.5], [box([0.5] * 3)])
        if number % (STATIC_COLLIDERS // SLEEPERS) == 0:
            scene.block(f"sleeper{number}", vec([x, y, 1.25]), 50, [0.25] * 3)
    files.append(SceneFile.of(scene))

    # A report would read every sleeper between steps for its sums of energy, and so empty the caches.
    rounds = [[columns_of("counts", file.path, file.steps, "sleep") for file in files] for _ in range(runs)]
    timed = rounds[0][1]["sleeping_bodies"] >= SLEEPERS
    if not timed.any():
        raise RuntimeError("the boxes never fell asleep")
    print_head("The loader, with sleep", "Contacts", "Step (ms)", "Ratio")
    among = f"among {SLEEPERS:,} sleeping bodies and {STATIC_COLLIDERS:,} static colliders"
    least = np.min([[columns["seconds"] for columns in pair] for pair in rounds], axis=0)
    means = 1e3 * least[:, timed].mean(axis=1)
    for title, columns, mean in zip(("alone", among), rounds[0], means, strict=True):
        print_row(title, figure(columns["contacts"][timed].mean()), figure(mean), f"{mean / means[0]:.2f}")
