"""Spook beside the cheapest peer that meets the same bounds."""

from dataclasses import dataclass, replace
from functools import partial

from spook_trials.engines import SPOOK, Setting, find_engine, peer_names
from spook_trials.runner import Outcome, run_trial
from spook_trials.suite import TRIALS as PUBLIC_TRIALS
from spook_trials.table import figure, print_head, print_row
from spook_trials.trial import Setup, Trial
from spook_trials.tuning import saved_settings

from .runs import TRIALS

TIME_LIMIT = 600.0
# A run whose steps take less than this many ms in all is repeated, and the fastest counts.
SHORT_RUN, REPEATS = 500.0, 3

TITLES = {"box3d": "Box3D", "jolt": "Jolt", "mujoco": "MuJoCo", "ode": "ODE", "rapier": "Rapier"}

# Of the larger trials, the peers whose cost is near the cheapest. The others would take far longer to run.
CONTENDERS = {
    "loader": ["jolt", "box3d"],
    "chain": ["rapier"],
    "pile": ["box3d", "jolt"],
    "fleet": ["jolt", "box3d"],
    "pyramid": ["rapier", "box3d"],
}

# No peer passes this trial, so these two run on their defaults and their misses are shown.
UNMATCHED, UNMATCHED_PEERS = "quarry", ["jolt", "box3d"]

NAMES = [trial.name for trial in PUBLIC_TRIALS]


@dataclass(frozen=True)
class Cost:
    outcome: Outcome
    threads: int

    @property
    def ms(self) -> float:
        return self.outcome.timings[0].mean_ms

    @property
    def label(self) -> str:
        setting = self.outcome.setting
        assert setting
        return f"{TITLES[self.outcome.engine]} `{setting.preset}` × {setting.substeps}"  # noqa: RUF001


def measure(trial: Trial, setup: Setup, engine: str, setting: Setting | None, threads: int) -> Cost:
    if setting:
        find_engine(engine).presets()  # builds the peer, outside the time limit
    run = partial(
        run_trial, replace(trial, threads=(threads,)), setup, find_engine(engine), setting, TIME_LIMIT
    )
    outcome = run()
    if not outcome.timings:
        raise RuntimeError(f"{engine} did not finish {trial.name}: {outcome.note}")
    costs = [Cost(outcome, threads)]
    if costs[0].ms * setup[0].steps < SHORT_RUN:
        costs += [Cost(run(), threads) for _ in range(REPEATS - 1)]
    return min(costs, key=lambda cost: cost.ms)


def passing_costs(trial: Trial, setup: Setup, peers: list[str]) -> list[Cost]:
    """Of those peers at their saved settings, with each of the trial's thread counts."""
    costs = []
    for peer in peers:
        if setting := saved_settings()[peer].get(trial.name):
            costs += [measure(trial, setup, peer, setting, threads) for threads in trial.threads]
    return [cost for cost in costs if cost.outcome.passed]


def cheapest(costs: list[Cost], threads: int) -> Cost:
    """A peer need not use all the threads that it is offered."""
    return min((cost for cost in costs if cost.threads <= threads), key=lambda cost: cost.ms)


def report(names: list[str], every_peer: bool) -> list[str]:
    """Returns the trials that Spook failed."""
    print_head(
        "Trial",
        "Spook, one thread (ms)",
        "Two",
        "Cheapest passing peer",
        "One thread (ms)",
        "Two",
        "Ratio, one thread",
        "Two",
    )
    faults = []
    for name in names or NAMES:
        trial = TRIALS[name]
        setup = trial.build()
        ours = [measure(trial, setup, SPOOK, None, threads) for threads in (1, 2)]
        if not all(cost.outcome.passed for cost in ours):
            faults.append(name)
        if name == UNMATCHED:
            for peer in UNMATCHED_PEERS:
                _print(name, ours, [measure(trial, setup, peer, Setting("default", 1), n) for n in (1, 2)])
        else:
            peers = CONTENDERS[name] if name in CONTENDERS and not every_peer else peer_names()
            _print(name, ours, passing_costs(trial, setup, peers))
    return faults


def _print(name: str, ours: list[Cost], peers: list[Cost]) -> None:
    cells = [f"`{name}`", *(figure(cost.ms) + ("" if cost.outcome.passed else " (fails)") for cost in ours)]
    if not any(cost.threads == 1 for cost in peers):
        print_row(*cells, "none", *[""] * 4)
        return
    theirs = [cheapest(peers, threads) for threads in (1, 2)]
    label = "; on two, ".join(dict.fromkeys(cost.label for cost in theirs))
    missed = [check for check in theirs[0].outcome.checks if not check.passed]
    label += "".join(
        f", which fails: {check.name} {figure(check.value)} {check.unit}" for check in missed[:1]
    )
    ratios = [peer.ms / own.ms for peer, own in zip(theirs, ours, strict=True)]
    print_row(*cells, label, *(figure(cost.ms) for cost in theirs), *map(figure, ratios))
