"""The wheel loader drives over gently rolling ground."""

import numpy as np

from ..geometry import Array, norm
from ..measures import joint_gaps
from ..parts import ease
from ..scale.wheel_loader import BUCKET_HIGH, WHEEL_RADIUS, WHEELS, add_loader
from ..scene import MATERIAL, Record, Scene
from ..states import States
from ..trial import Check, Run, Setup, at_least, at_most

SPACING, TRAVEL = 0.5, 21.0
MIDDLE = TRAVEL / 2  # of the grid, along x


def _height(x: Array, y: Array) -> Array:
    """Level where the loader starts. Beyond, two crossing waves make it pitch, roll and twist."""
    waves = 0.25 * np.sin(0.4 * x + 0.15 * y) + 0.08 * np.sin(0.7 * x - 0.5 * y + 1)
    return np.round(waves * ease(x, BUCKET_HIGH[0], BUCKET_HIGH[0] + 6), 4)


def _as_mesh(heights: Array) -> Record:
    """Each cell is cut along the diagonal from its first corner, as a height field's are."""
    rows, columns = np.indices(heights.shape)
    vertices = np.column_stack([SPACING * columns.ravel(), SPACING * rows.ravel(), heights.ravel()])
    across = heights.shape[1]
    corners = (rows * across + columns)[:-1, :-1].reshape(-1, 1, 1)
    triangles = corners + np.array([[0, 1, across + 1], [0, across + 1, across]])
    return {"type": "mesh", "vertices": vertices, "triangles": triangles.reshape(-1, 3)}


def rolling_ground(across: int = 1024, as_mesh: bool = False) -> Setup:
    """The grid has `across` heights each way. The ground under the route is the same for any even number."""
    scene = Scene(12.0, every=6)
    scene.material(0.7)
    offsets = SPACING * (np.arange(across) - (across - 1) / 2)
    heights = _height(*np.meshgrid(MIDDLE + offsets, offsets))
    field = {"type": "height_field", "spacing": [SPACING, SPACING], "heights": heights}
    shape = _as_mesh(heights) if as_mesh else field
    scene.static("ground", [MIDDLE + offsets[0], offsets[0], 0], [shape | {"material": MATERIAL}])
    machine = add_loader(scene)
    machine.raise_bucket(scene, 1.5)
    times = np.linspace(0.5, 11.5, 111)
    machine.drive(scene, times, TRAVEL * ease(times, times[0], times[-1]))

    def judge(states: States) -> list[Check]:
        wheels = states.positions(WHEELS)
        clearance = wheels[:, :, 2] - _height(wheels[:, :, 0], wheels[:, :, 1]) - WHEEL_RADIUS
        return [
            at_least("travel", (wheels[-1] - wheels[0])[:, 0].min(), 20, "m"),
            at_least("rise and fall", np.ptp(wheels[:, :, 2], axis=0).min(), 300, "mm"),
            at_most("off the ground", np.abs(clearance).max(), 40, "mm"),
            at_most("joint gap", joint_gaps(states).max(), 1, "mm"),
        ]

    return scene, judge


def same_path(first: Run, second: Run) -> list[Check]:
    bodies = first.states.scene.dynamic
    apart = norm(first.states.positions(bodies) - second.states.positions(bodies))
    return [at_most("paths differ", apart.max(), 10, "mm")]
