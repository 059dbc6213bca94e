"""The same bits for any thread count, choice of kernels and processor."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from spook_trials.ground.rolling import rolling_ground
from spook_trials.mixed.on_pile import chain_on_pile
from spook_trials.scale.chain import chain
from spook_trials.scale.digging import loader
from spook_trials.scale.fleet import fleet
from spook_trials.scale.heaps import pile, pyramid
from spook_trials.scene import Scene
from spook_trials.table import print_head, print_row

from .assortment import assortment
from .runs import SPOOK, TRIALS, Report, SceneFile, output_of, simulate


def _trial(name: str) -> Callable[[], Scene]:
    return lambda: TRIALS[name].build()[0]


# With their steps. The heaps and the fleet are large enough for threads to share their loops.
SCENES: dict[str, tuple[Callable[[], Scene], int]] = {
    "assortment": (assortment, 90),
    "pile": (lambda: pile(2000, across=22)[0], 40),
    "pyramid": (lambda: pyramid(layers=10)[0], 40),
    "loader": (lambda: loader(rocks=40, rows=4, columns=5)[0], 270),
    "fleet": (lambda: fleet(count=36)[0], 40),
    "chain": (lambda: chain(links=300, length=30)[0], 20),
    "chain_on_pile": (lambda: chain_on_pile(links=30, count=300, across=10)[0], 90),
    "rolling_ground": (lambda: rolling_ground(64)[0], 360),
    **{name: (_trial(name), 200) for name in ("whip", "slider_crank", "tumble", "bounce", "crush", "grip")},
    **{name: (_trial(name), 60) for name in ("card_house", "arch")},
}

# The command, and the options of its `run`.
Variant = tuple[Sequence[object], Sequence[object]]


def _variants(x86: bool, aarch64: Path | None) -> dict[str, Variant]:
    variants: dict[str, Variant] = {
        "2 threads": ([SPOOK], ["--threads", 2]),
        "8 threads": ([SPOOK], ["--threads", 8]),
        "scalar": ([SPOOK], ["--kernels", "scalar"]),
    }
    if x86:
        variants["SSE2"] = (["qemu-x86_64", "-cpu", "qemu64", SPOOK], [])
        variants["AVX2"] = (["qemu-x86_64", "-cpu", "Haswell,check=off", SPOOK], [])
    if aarch64:
        c_library = Path(output_of("aarch64-linux-gnu-gcc", "-print-file-name=libc.so.6").strip())
        variants["aarch64"] = (["qemu-aarch64", "-L", c_library.resolve().parents[1], aarch64], [])
    return variants


def report(names: list[str], x86: bool, aarch64: Path | None) -> list[str]:
    """Compares each variant's final state with that of one thread on this processor. Returns the faults."""
    variants = _variants(x86, aarch64)
    print_head("Scene", "Direct contacts", "Loose contacts", "Asleep", "State hash", *variants)
    faults = []
    for name in names or SCENES:
        build, steps = SCENES[name]
        scene = replace(SceneFile.of(build()), steps=steps)
        plain = simulate(scene, options=())
        with ThreadPoolExecutor(2) as pool:
            runs = [pool.submit(simulate, scene, options, command) for command, options in variants.values()]
        same = {
            title: run.result().state_hash == plain.state_hash
            for title, run in zip(variants, runs, strict=True)
        }
        print_row(
            f"`{name}`",
            *_most(plain),
            plain.state_hash,
            *("same" if flag else "DIFFERS" for flag in same.values()),
        )
        faults += [f"{name} differs with {title}" for title, flag in same.items() if not flag]
    return faults


def _most(report: Report) -> list[str]:
    return [
        f"{report.columns[key].max():,.0f}"
        for key in ("direct_contacts", "iterative_contacts", "sleeping_bodies")
    ]
