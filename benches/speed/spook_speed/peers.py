"""Spook beside the cheapest peer that meets the same bounds."""

from dataclasses import dataclass, replace

from spook_trials.engines import SPOOK, Setting, find_engine, peer_names
from spook_trials.runner import Outcome, run_trial
from spook_trials.suite import TRIALS as PUBLIC_TRIALS
from spook_trials.table import figure, print_head, print_row
from spook_trials.trial import Setup, Trial
from spook_trials.tuning import saved_settings

from .runs import TRIALS

TIME_LIMIT = 600.0
# A machine's speed drifts, so the engines take turns, and the fastest run of each counts. There are further
# rounds, up to this many in all, while they take less than this many ms of steps together.
MOST_ROUNDS, REPEAT_TIME = 7, 40_000.0
# A peer that costs this many times the cheapest is left out of the further rounds.
HOPELESS = 2.0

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
class Entry:
    engine: str
    setting: Setting | None
    threads: int


@dataclass(frozen=True)
class Cost:
    entry: Entry
    outcome: Outcome

    @property
    def ms(self) -> float:
        return self.outcome.timings[0].mean_ms

    @property
    def label(self) -> str:
        setting = self.entry.setting
        assert setting
        return f"{TITLES[self.entry.engine]} `{setting.preset}` × {setting.substeps}"  # noqa: RUF001


def measure(trial: Trial, setup: Setup, entry: Entry) -> Cost:
    engine = find_engine(entry.engine)
    if entry.setting:
        engine.presets()  # builds the peer, outside the time limit
    outcome = run_trial(replace(trial, threads=(entry.threads,)), setup, engine, entry.setting, TIME_LIMIT)
    if not outcome.timings:
        raise RuntimeError(f"{entry.engine} did not finish {trial.name}: {outcome.note}")
    return Cost(entry, outcome)


def race(trial: Trial, peers: list[Entry]) -> tuple[list[Cost], list[Cost]]:
    """Spook's costs on one thread and on two, and those of the peers that count."""
    setup = trial.build()
    ours = [measure(trial, setup, Entry(SPOOK, None, threads)) for threads in (1, 2)]
    theirs = [measure(trial, setup, entry) for entry in peers]
    if trial.name != UNMATCHED:
        passing = [cost for cost in theirs if cost.outcome.passed]
        theirs = [cost for cost in passing if cost.ms < HOPELESS * cheapest(passing, cost.entry.threads).ms]
    costs = ours + theirs
    round_time = setup[0].steps * sum(cost.ms for cost in costs)
    for _ in range(min(MOST_ROUNDS - 1, int(REPEAT_TIME / round_time))):
        costs = [min(cost, measure(trial, setup, cost.entry), key=lambda cost: cost.ms) for cost in costs]
    return costs[:2], costs[2:]


def entries(trial: Trial, every_peer: bool) -> list[Entry]:
    """The peers at their saved settings, with each of the trial's thread counts."""
    if trial.name == UNMATCHED:
        return [Entry(peer, Setting("default", 1), count) for peer in UNMATCHED_PEERS for count in (1, 2)]
    peers = CONTENDERS[trial.name] if trial.name in CONTENDERS and not every_peer else peer_names()
    settings = {peer: saved_settings()[peer].get(trial.name) for peer in peers}
    return [Entry(peer, settings[peer], count) for peer in peers if settings[peer] for count in trial.threads]


def cheapest(costs: list[Cost], threads: int) -> Cost:
    """A peer need not use all the threads that it is offered."""
    return min((cost for cost in costs if cost.entry.threads <= threads), key=lambda cost: cost.ms)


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
        ours, theirs = race(TRIALS[name], entries(TRIALS[name], every_peer))
        if not all(cost.outcome.passed for cost in ours):
            faults.append(name)
        if name == UNMATCHED:
            for peer in UNMATCHED_PEERS:
                _print(name, ours, [cost for cost in theirs if cost.entry.engine == peer])
        else:
            _print(name, ours, theirs)
    return faults


def _print(name: str, ours: list[Cost], peers: list[Cost]) -> None:
    cells = [f"`{name}`", *(figure(cost.ms) + ("" if cost.outcome.passed else " (fails)") for cost in ours)]
    if not any(cost.entry.threads == 1 for cost in peers):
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
