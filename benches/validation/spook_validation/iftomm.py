"""The paths of the IFToMM benchmark mechanisms, as the step shrinks."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.spatial.transform import Rotation

from .simulator import Array, Json, Simulator
from .table import milliseconds, print_head, print_row

# Steps for each row of a reference path. Each halves the last.
DIVISIONS = {
    "simple_pendulum": (1, 2, 4, 8, 16),
    "double_four_bar": (1, 2, 4, 8, 16),
    "bricard": (1, 2, 4, 8, 16),
    "andrews_squeezer": (2, 4, 8, 16, 32),
}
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
        return {
            "time_step": time_step,
            "gravity": self.model["gravity"],
            "bodies": [_body(body, torques.get(body["name"], [0, 0, 0])) for body in self.model["bodies"]],
            "joints": [_joint(joint) for joint in self.model["joints"] + self.model.get("springs", [])],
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


def report(simulator: Simulator, folder: Path) -> list[str]:
    """Prints the table, and returns the bounds that were missed."""
    mechanisms = {name: Mechanism.load(folder, name) for name in DIVISIONS}
    misses = []
    print_head("Mechanism", "Step, ms", "Error, m", "Order", "Allowing for the start, m", "Order")
    for name, mechanism in mechanisms.items():
        plain: list[float] = []
        allowing: list[float] = []
        for division in DIVISIONS[name]:
            time_step = float(mechanism.times[1]) / division
            title = "" if plain else mechanism.model["name"]
            for series, error in zip(
                (plain, allowing), mechanism.errors(simulator, time_step, division), strict=True
            ):
                series.append(error)
            print_row(
                title,
                milliseconds(time_step),
                f"{plain[-1]:.2e}",
                _order(plain),
                f"{allowing[-1]:.2e}",
                _order(allowing),
            )
        if not (np.log2(np.divide(plain[:-1], plain[1:])) >= LEAST_ORDER).all():
            misses.append(f"{name} has an order under {LEAST_ORDER}")
        if not plain[-1] <= LARGEST_ERROR * np.ptp(mechanism.path, axis=0).max():
            misses.append(f"{name} ends over {LARGEST_ERROR:.0%} of its extent from its path")
    return misses
