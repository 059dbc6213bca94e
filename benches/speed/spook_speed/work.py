"""The gate on counted work. The counts repeat exactly, so a rise is the code's doing."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from spook_trials.mixed.on_pile import chain_on_pile
from spook_trials.scale.digging import quarry
from spook_trials.scale.fleet import fleet
from spook_trials.table import print_head, print_row
from spook_trials.trial import Setup

from .runs import FOLDER, TRIALS, SceneFile, columns_of

RECORD = FOLDER / "work.json"
COUNTS = ["factorizations", "point_sweeps", "work", "allocations"]
MARGIN = 0.02


@dataclass(frozen=True)
class Case:
    """The steps of `settled` must not allocate at all, whatever the record says."""

    build: Callable[[], Setup]
    steps: int | None = None
    settled: slice | None = None


CASES = {
    "pile": Case(TRIALS["pile"].build, settled=slice(240, 300)),
    # The ram starts at step 240.
    "pyramid": Case(TRIALS["pyramid"].build, settled=slice(60, 240)),
    "loader": Case(TRIALS["loader"].build),
    "quarry": Case(partial(quarry, rocks=600, rows=12, columns=12), steps=300),
    "fleet": Case(partial(fleet, count=25)),
    "chain": Case(TRIALS["chain"].build, steps=100),
    "chain_on_pile": Case(partial(chain_on_pile, links=60, count=1000, across=12)),
    **{
        name: Case(TRIALS[name].build)
        for name in ("hoist", "whip", "slider_crank", "boom", "crush", "tower", "card_house", "arch", "grip")
    },
}


def _rounded(text: str) -> str:
    """The last digits of a scene depend on numpy's choice of kernels, and a heap's counts on those digits."""
    return json.dumps(json.loads(text, parse_float=lambda digits: round(float(f"{float(digits):.9g}"), 10)))


def gate(cases: dict[str, Case], record: Path = RECORD, save: bool = False) -> list[str]:
    """Prints the counts, and returns what is wrong with them."""
    recorded = json.loads(record.read_text()) if record.exists() else {}
    faults = []
    print_head("Scene", *(f"`{key}`" for key in COUNTS))
    for name, case in cases.items():
        scene, _ = case.build()
        file = SceneFile.of(scene, _rounded(scene.to_json()))
        columns = columns_of("counts", file.path, case.steps or file.steps)
        counts = {key: int(columns[key].sum()) for key in COUNTS}
        before = recorded.get(name, {})
        print_row(f"`{name}`", *(_cell(count, before.get(key)) for key, count in counts.items()))
        if case.settled and (allocations := int(columns["allocations"][case.settled].sum())):
            faults.append(f"{name} allocates {allocations:,} times once it has settled")
        if save:
            recorded[name] = counts
            continue
        for key, count in counts.items():
            if key not in before:
                faults.append(f"{name} has no record of {key}")
            elif count > before[key] * (1 + MARGIN):
                faults.append(f"{name}'s {key} rose from {before[key]:,} to {count:,}")
    if save:
        lines = [f'  "{name}": {json.dumps(counts)}' for name, counts in recorded.items()]
        record.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    return faults


def _cell(count: int, before: int | None) -> str:
    return f"{count:,}" if before in (None, count) else f"{count:,} (was {before:,})"
