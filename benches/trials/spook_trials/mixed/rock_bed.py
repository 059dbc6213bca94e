"""The wheel loader parks on loose rocks."""

from collections.abc import Iterator
from itertools import count, product

import numpy as np

from ..geometry import Array, norm, vec
from ..measures import joint_gaps
from ..parts import ease
from ..scale.rocks import DENSITY, PITCH, add_rock, deepest_overlap
from ..scale.wheel_loader import BUCKET_HIGH, WHEEL_RADIUS, WHEELS, add_loader
from ..scene import Scene, box
from ..states import States
from ..trial import Check, Setup, at_least, at_most

# The pit starts just ahead of the bucket.
NEAR, LENGTH, HALF_WIDTH = BUCKET_HIGH[0] + 0.1, 6.0, 1.8
BULK = 4.0  # the room that a poured rock takes, over the cube of its reach
POURING, DRIVING, SETTLING = 2.0, 8.0, 2.0
TRAVEL = NEAR + 4.6


def _add_pit(scene: Scene, depth: float) -> None:
    """Four slabs whose tops are the plane z = 0, round a floor."""
    middle, half = NEAR + LENGTH / 2, vec([LENGTH / 2, HALF_WIDTH, 1])
    scene.static("floor", [middle, 0, -depth - 1], [box(half + vec([1, 1, 0]))])
    for name, side in (("near", -1), ("far", 1)):
        scene.static(name, [middle + side * (LENGTH / 2 + 5), 0, -1], [box([5, HALF_WIDTH + 4, 1])])
    for name, side in (("right", -1), ("left", 1)):
        scene.static(name, [middle, side * (HALF_WIDTH + 2), -1], [box([LENGTH / 2, 2, 1])])


def _places(reach: float, depth: float, random: np.random.Generator) -> Iterator[Array]:
    """Square layers over the pit, each in a random order, so that the last is evenly spread."""
    pitch = PITCH * reach
    along, across = (
        np.linspace(low + pitch / 2, high - pitch / 2, int((high - low) / pitch))
        for low, high in ((NEAR, NEAR + LENGTH), (-HALF_WIDTH, HALF_WIDTH))
    )
    for layer in count():
        yield from random.permutation(vec(list(product(along, across, [(layer + 0.5) * pitch - depth]))))


def rock_bed(reach: float = 0.18, depth: float = 0.5, parked: float = 30.0, seed: int = 6) -> Setup:
    """The rocks are poured into a pit, level with the ground, and the loader drives onto them."""
    stop = POURING + DRIVING
    scene = Scene(stop + parked, every=30)
    scene.material(0.7)
    _add_pit(scene, depth)
    machine = add_loader(scene)
    machine.raise_bucket(scene, POURING)
    times = np.linspace(POURING, stop, 81)
    machine.drive(scene, times, TRAVEL * ease(times, POURING, stop))
    random = np.random.default_rng(seed)
    places = _places(reach, depth, random)
    rocks = [
        add_rock(scene, f"rock{i}", next(places), reach, DENSITY, random)
        for i in range(round(2 * HALF_WIDTH * LENGTH * depth / (BULK * reach**3)))
    ]

    def judge(states: States) -> list[Check]:
        bed = 2 * (states.positions(rocks)[states.at(POURING), :, 2].mean() + depth)
        wheels = states.positions(WHEELS)[states.at(stop + SETTLING) :]
        moved = wheels - wheels[0]
        return [
            at_most("sink", np.abs(moved[:, :, 2]).max(), 5, "mm"),
            at_most("creep", norm(moved[:, :, :2]).max(), 5, "mm"),
            at_least("bed", bed, 950 * depth, "mm"),
            at_least("onto the bed", wheels[-1, :, 0].min() - NEAR, 1000 * WHEEL_RADIUS, "mm"),
            at_least("off the floor", wheels[-1, :, 2].min() - WHEEL_RADIUS + depth, 400 * depth, "mm"),
            at_most("rock overlap", deepest_overlap(states, rocks, -depth), 5, "mm"),
            at_most("fastest rock", norm(states.velocities(rocks)).max(), 15, "m/s"),
            at_most("joint gap", joint_gaps(states).max(), 1, "mm"),
        ]

    return scene, judge
