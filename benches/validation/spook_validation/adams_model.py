"""Reads an ADAMS model of one body on one joint to the ground, as much of `.adm` as those need."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from .simulator import Array, Json

BODY = "body"
JOINT = "joint"
AXIAL_TYPES = {"REVOLUTE": "hinge", "TRANSLATIONAL": "slider", "CYLINDRICAL": "cylindrical"}


@dataclass(frozen=True)
class Marker:
    position: Array
    turn: Rotation


@dataclass(frozen=True)
class Model:
    gravity: float
    mass: float
    inertia: Array
    center: Marker
    kind: str
    on_ground: Marker
    on_body: Marker

    @staticmethod
    def load(path: Path) -> "Model":
        # A comment starts with "!", and a line that starts with a comma continues the statement above.
        text = re.sub(r"\s+,", ",", re.sub(r"!.*", "", path.read_text()))

        def find(pattern: str) -> tuple[str, ...]:
            match = re.search(pattern, text)
            if match is None:
                raise ValueError(f"{path} has nothing like {pattern}")
            return match.groups()

        def marker(number: str) -> Marker:
            (statement,) = find(rf"MARKER/{number}(.*)")
            turn = Rotation.from_euler("ZXZ", _triple(statement, "REULER"), degrees=True)
            return Marker(_triple(statement, "QP"), turn)

        if "GCON/" in text:
            kind, (on_body, on_ground) = "DISTANCE", find(r"GCON/.*DM\((\d+), (\d+)\)")
        else:
            kind, on_ground, on_body = find(r"JOINT/1, (\w+), I = (\d+), J = (\d+)")
        mass, center, rest = find(r"MASS = ([\d.]+), CM = (\d+)(.*)")
        (gravity,) = find(r"KGRAV = ([-\d.]+)")
        return Model(
            float(gravity),
            float(mass),
            _triple(rest, "IP"),
            marker(center),
            kind,
            marker(on_ground),
            marker(on_body),
        )

    def scene(self, time_step: float) -> Json:
        body = {
            "name": BODY,
            "mass": self.mass,
            "inertia": self.inertia,
            "position": self.center.position,
            "orientation": self.center.turn.as_quat(),
        }
        joint = {"name": JOINT, "bodies": ["world", BODY], **self._joint()}
        return {"time_step": time_step, "gravity": [0, 0, self.gravity], "bodies": [body], "joints": [joint]}

    def _joint(self) -> Json:
        anchor = self.on_ground.position
        if self.kind == "DISTANCE":
            return {"type": "distance", "anchors": [anchor, self.on_body.position]}
        if self.kind == "SPHERICAL":
            return {"type": "ball", "anchor": anchor}
        if self.kind == "HOOKE":
            axes = [self.on_ground.turn.apply([1, 0, 0]), self.on_body.turn.apply([0, 1, 0])]
            return {"type": "universal", "anchor": anchor, "axes": axes}
        return {
            "type": AXIAL_TYPES[self.kind],
            "anchor": anchor,
            "axis": self.on_ground.turn.apply([0, 0, 1]),
        }


def _triple(statement: str, key: str) -> Array:
    """Zero if it is absent. The D that marks degrees is dropped."""
    match = re.search(rf"{key} = " + ", ".join([r"([-\d.]+)D?"] * 3), statement)
    return np.array(match.groups(), dtype=float) if match else np.zeros(3)
