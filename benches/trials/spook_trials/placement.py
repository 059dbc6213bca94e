"""Where a scene is put in the world, and the order of its lists. Neither may change what happens."""

from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from scipy.spatial.transform import Rotation

from .geometry import Array, Z, turn, unit, vec

FAR = 6.5e6  # about the Earth's radius

Item = TypeVar("Item")


@dataclass(frozen=True)
class Placement:
    """The scene is turned about the vertical by `heading`, and then moved by `offset`."""

    heading: Rotation
    offset: Array
    order: int

    @staticmethod
    def draw(random: np.random.Generator) -> "Placement":
        heading = turn(Z, random.uniform(0, 2 * np.pi))
        return Placement(heading, FAR * unit(random.normal(size=3)), int(random.integers(2**32)))

    def apply(self, document: dict[str, Any]) -> dict[str, Any]:
        random = np.random.default_rng(self.order)

        def shuffled(items: list[Item]) -> list[Item]:
            return [items[index] for index in random.permutation(len(items))]

        bodies = [self._moved({"orientation": Rotation.identity()} | body) for body in document["bodies"]]
        return document | {
            "materials": dict(shuffled(list(document["materials"].items()))),
            "bodies": shuffled([body | {"shapes": shuffled(body.get("shapes", []))} for body in bodies]),
            "joints": shuffled([self._moved(joint) for joint in document["joints"]]),
        }

    def undo(self, table: Array) -> Array:
        """Takes recorded states, 13 numbers along the last axis, back to where the scene was built."""
        position, orientation, velocity, spin = np.split(table.reshape(-1, 13), [3, 7, 10], axis=1)
        back = self.heading.inv()
        parts = [
            back.apply(position - self.offset),
            (back * Rotation.from_quat(orientation)).as_quat(),
            back.apply(np.array(velocity)),
            back.apply(np.array(spin)),
        ]
        return np.hstack(parts).reshape(table.shape)

    def _moved(self, record: dict[str, Any]) -> dict[str, Any]:
        moved = dict(record)
        for key, value in record.items():
            if key in ("position", "anchor", "anchors"):
                moved[key] = self.heading.apply(vec(value)) + self.offset
            elif key in ("velocity", "angular_velocity", "axis"):
                moved[key] = self.heading.apply(vec(value))
            elif key == "orientation":
                moved[key] = self.heading * value
        return moved
