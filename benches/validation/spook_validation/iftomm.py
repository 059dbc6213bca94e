"""The paths of the IFToMM benchmark mechanisms, as the step shrinks."""

import json
import math
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.spatial.transform import Rotation

from spook_trials.table import milliseconds, print_head, print_row

from .simulator import Array, Json, Simulator

# Steps for each row of a reference path. Each halves the last.
DIVISIONS = {
    "simple_pendulum": (1, 2, 4, 8, 16),
    "double_four_bar": (1, 2, 4, 8, 16),
    "bricard": (1, 2, 4, 8, 16),
    "andrews_squeezer": (2, 4, 8, 16, 32),
}
# Near a singular pose the joints' forces are so large that their default compliance shows in the path, at
# any step. The reference is rigid, so these are judged with rigid joints, and also shown without.
SINGULAR = {"double_four_bar"}
LEAST_ORDER = 0.9
# Of the path's extent, at the shortest step.
LARGEST_ERROR = 0.01
# For point masses and slender rods, in kg m^2. Their motion does not depend on the moments that it replaces.
SMALL_INERTIA = 1e-4


@dataclass(frozen=True)
class Mechanism:
    model: Json
    times: Array
    path: Array
    is_rigid: bool = False

    @staticmethod
    def load(folder: Path, name: str) -> "Mechanism":
        table = np.genfromtxt(folder / f"{name}.computed.csv", delimiter=",", names=True)
        columns = table.dtype.names or ()
        path = np.column_stack([table[axis] if axis in columns else np.zeros(len(table)) for axis in "xyz"])
        return Mechanism(json.loads((folder / f"{name}.json").read_text()), table["t"], path)

    def starts_at_rest(self) -> bool:
        return not any(any(body["v"] + body["w"]) for body in self.model["bodies"])

    def scene(self, time_step: float) -> Json:
        torques = {entry["body"]: entry["torque"] for entry in self.model.get("torques", [])}
        give = {"compliance": 0} if self.is_rigid else {}
        return {
            "time_step": time_step,
            "gravity": self.model["gravity"],
            "bodies": [_body(body, torques.get(body["name"], [0, 0, 0])) for body in self.model["bodies"]],
            "joints": [_joint(joint) | give for joint in self.model["joints"]]
            + [_joint(spring) for spring in self.model.get("springs", [])],
        }

    def errors(self, simulator: Simulator, time_step: float, division: int) -> tuple[float, float]:
        """The probe's greatest distance from its path: on the world's clock, and allowing for the start."""
        recording = simulator.run(self.scene(time_step), (len(self.times) - 1) * division, division)
        found = recording.path(self.model["probe"]["body"], np.array(self.model["probe"]["point"]))
        # A velocity is the mean over the step before, so a mechanism at rest was let go half a step ago.
        lead = time_step / 2 if self.starts_at_rest() else 0
        ahead = CubicSpline(self.times, self.path)(self.times + lead)
        return _furthest(found - self.path), _furthest(found - ahead)


def _furthest(offsets: Array) -> float:
    return float(np.linalg.norm(offsets, axis=1).max())


def _body(body: Json, torque: list[float]) -> Json:
    moments, axes = np.linalg.eigh(body["inertia"])
    return {
        "name": body["name"],
        "mass": body["mass"],
        "position": body["com"],
        "inertia": np.where(moments > 0, moments, SMALL_INERTIA),
        "inertia_orientation": Rotation.from_matrix(axes * np.sign(np.linalg.det(axes))).as_quat(),
        "velocity": body["v"],
        "angular_velocity": body["w"],
        "held_force": {"torque": torque},
    }


def _joint(joint: Json) -> Json:
    # Only the first body may be the world.
    ends = "ba" if joint["b"] == "world" else "ab"
    common = {"type": joint.get("type", "spring"), "bodies": [joint[end] for end in ends]}
    if common["type"] == "hinge":
        return common | {"anchor": joint["point"], "axis": joint["axis"]}
    common["anchors"] = [joint[f"point_{end}"] for end in ends]
    if common["type"] == "distance":
        return common | {"rest_length": joint["length"]}
    return common | {key: joint[key] for key in ("stiffness", "damping", "rest_length")}


def _order(errors: list[float]) -> str:
    return f"{math.log2(errors[-2] / errors[-1]):.2f}" if len(errors) > 1 else ""


def _print_series(simulator: Simulator, mechanism: Mechanism, divisions: tuple[int, ...]) -> list[float]:
    """Returns the errors on the world's clock."""
    title = mechanism.model["name"] + (", compliance 0" if mechanism.is_rigid else "")
    plain: list[float] = []
    allowing: list[float] = []
    for division in divisions:
        time_step = float(mechanism.times[1]) / division
        cells = ["" if plain else title, milliseconds(time_step)]
        for series, error in zip(
            (plain, allowing), mechanism.errors(simulator, time_step, division), strict=True
        ):
            series.append(error)
            cells += [f"{error:.2e}", _order(series)]
        print_row(*cells)
    return plain


def report(simulator: Simulator, folder: Path) -> list[str]:
    """Prints the table, and returns the bounds that were missed."""
    mechanisms = {name: Mechanism.load(folder, name) for name in DIVISIONS}
    misses = []
    print_head("Mechanism", "Step, ms", "Error, m", "Order", "Allowing for the start, m", "Order")
    for name, mechanism in mechanisms.items():
        errors = _print_series(simulator, mechanism, DIVISIONS[name])
        if name in SINGULAR:
            errors = _print_series(simulator, replace(mechanism, is_rigid=True), DIVISIONS[name])
        if not (np.log2(np.divide(errors[:-1], errors[1:])) >= LEAST_ORDER).all():
            misses.append(f"{name} has an order under {LEAST_ORDER}")
        if not errors[-1] <= LARGEST_ERROR * np.ptp(mechanism.path, axis=0).max():
            misses.append(f"{name} ends over {LARGEST_ERROR:.0%} of its extent from its path")
    return misses
