"""The trials with other sizes and masses, turned, moved and reordered, all drawn from one seed."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from .placement import Placement
from .trial import Setup, Trial


@dataclass(frozen=True)
class Dice:
    random: np.random.Generator

    def real(self, low: float, high: float) -> float:
        """Evenly spread in ratio, and of three digits, so that it can be typed again."""
        return float(f"{low * (high / low) ** self.random.random():.3g}")

    def whole(self, low: int, high: int) -> int:
        return int(self.random.integers(low, high + 1))

    def seed(self) -> int:
        return self.whole(0, 9999)


Parameters = dict[str, Any]


def _slope(dice: Dice, degrees: tuple[float, float], grip: tuple[float, float]) -> Parameters:
    """`grip` is the friction over what it takes to stay."""
    angle = dice.real(*degrees)
    friction = round(float(np.tan(np.radians(angle))) * dice.real(*grip), 3)
    sizes = {"mass": dice.real(1, 1000), "size": dice.real(0.6, 3)}
    return {"degrees": angle, "heading": dice.whole(0, 359), "friction": friction, **sizes}


def _spring(dice: Dice) -> Parameters:
    mass = dice.real(50, 10_000)
    return {"mass": mass, "soft": round(mass * dice.real(6, 15) ** 2), "stiff": dice.real(1e7, 1e9)}


def _tumble(dice: Dice) -> Parameters:
    size, speed = dice.real(0.2, 5), dice.real(1, 2.4)
    return {
        "half_extents": tuple(round(size * half * dice.real(0.9, 1.1), 3) for half in (0.5, 0.3, 0.1)),
        "spin": (speed / 20, speed, speed / 40),
        "duration": round(120 / speed),
        "mass": dice.real(0.1, 1000),
    }


def _stack(dice: Dice, halves: tuple[float, float]) -> Parameters:
    half = dice.real(*halves)
    return {"half": half, "mass": round(dice.real(50, 1000) * (2 * half) ** 3, 2)}


def _pile(dice: Dice) -> Parameters:
    across = dice.whole(12, 17)
    return {
        "count": across**2 * dice.whole(10, 17),
        "across": across,
        "radius": dice.real(0.05, 0.15),
        "density": dice.real(500, 8000),
        "seed": dice.seed(),
    }


def _heap(dice: Dice, rocks: tuple[int, int], bay: int) -> Parameters:
    """The bay keeps its size, which is that of `bay` rocks of the usual reach."""
    reach = dice.real(0.2, 0.28)
    across = round(bay * 0.25 / reach)
    return {
        "rocks": round(dice.whole(*rocks) * (0.25 / reach) ** 3),
        "rows": across,
        "columns": across,
        "reach": reach,
        "density": dice.real(1000, 2500),
        "seed": dice.seed(),
    }


RANGES: dict[str, Callable[[Dice], Parameters]] = {
    "pendulum": lambda dice: {
        "length": dice.real(0.4, 5),
        "degrees": dice.real(20, 90),
        "mass": dice.real(0.1, 1000),
    },
    "hoist": lambda dice: {
        "length": dice.real(5, 20),
        "links": dice.whole(10, 40),
        "link_mass": dice.real(0.5, 5),
        "load": dice.real(2000, 30_000),
        "degrees": dice.real(5, 15),
    },
    "whip": lambda dice: {
        "length": dice.real(3, 12),
        "links": dice.whole(15, 45),
        "link_mass": dice.real(0.2, 20),
    },
    "slider_crank": lambda dice: {
        "length": dice.real(0.15, 1),
        "speed": dice.real(1, 8),
        "degrees": dice.real(20, 70),
        "mass": dice.real(0.5, 20),
    },
    "double_four_bar": lambda dice: {
        "speed": dice.real(0.7, 2),
        "length": dice.real(0.4, 2.5),
        "mass": dice.real(0.2, 50),
    },
    "boom": lambda dice: {
        "load": dice.real(1000, 6000),
        "cylinder_mass": dice.real(2, 30),
        "size": dice.real(0.6, 1.6),
        "degrees": (-dice.real(10, 25), -dice.real(8, 18), dice.real(12, 28)),
    },
    "stall": lambda dice: {"mass": dice.real(10, 100_000), "margin": dice.real(0.005, 0.1)},
    "spring": _spring,
    "tumble": _tumble,
    "stick": lambda dice: _slope(dice, (10, 35), (1.03, 1.5)),
    "slide": lambda dice: _slope(dice, (20, 45), (0.5, 0.95)),
    "roll": lambda dice: {
        "degrees": dice.real(5, 30),
        "heading": dice.whole(0, 359),
        "friction": dice.real(0.25, 1),
        "radius": dice.real(0.08, 1),
        "mass": dice.real(1, 2000),
    },
    "bounce": lambda dice: {
        "restitution": dice.real(0.6, 0.9),
        "height": dice.real(10, 30),
        "radius": dice.real(0.05, 1),
        "mass": dice.real(0.1, 1000),
    },
    "crush": lambda dice: {
        "load": dice.real(2000, 30_000),
        "boxes": dice.whole(2, 5),
        "box_mass": dice.real(0.3, 5),
        "size": dice.real(0.75, 2),
        "seed": dice.seed(),
    },
    "tower": lambda dice: {"boxes": dice.whole(25, 60), **_stack(dice, (0.15, 0.5)), "seed": dice.seed()},
    "card_house": lambda dice: {
        "levels": dice.whole(3, 5),
        "friction": dice.real(0.7, 1),
        "degrees": dice.real(18, 25),
        "size": dice.real(0.3, 2),
        "density": dice.real(200, 3000),
    },
    "arch": lambda dice: {
        "stones": 2 * dice.whole(5, 10) + 1,
        "radius": dice.real(1, 6),
        "thick": dice.real(0.13, 0.2),
        "thin": dice.real(0.06, 0.09),
        "density": dice.real(600, 3000),
    },
    "grip": lambda dice: {
        "mass": dice.real(100, 3000),
        "jaw_mass": dice.real(2, 20),
        "radius": dice.real(0.2, 0.5),
        "friction": dice.real(0.4, 0.9),
        "margin": dice.real(0.1, 0.4),
        "lift": dice.real(1, 3),
    },
    "pyramid": lambda dice: {"layers": dice.whole(10, 16), **_stack(dice, (0.25, 0.75))},
    "pile": _pile,
    "fleet": lambda dice: {
        "count": dice.whole(30, 120),
        "distance": dice.real(0.5, 1.2),
        "height": dice.real(0.25, 0.8),
        "load": dice.real(100, 800),
    },
    "loader": lambda dice: _heap(dice, (130, 180), 8),
    "quarry": lambda dice: _heap(dice, (600, 1000), 16),
    "chain": lambda dice: {
        "links": dice.whole(500, 1500),
        "length": (length := dice.real(50, 200)),
        "sway": round(length * dice.real(0.005, 0.015), 2),
        "link_mass": dice.real(0.2, 5),
    },
    "rock_bed": lambda dice: {"reach": dice.real(0.13, 0.25), "seed": dice.seed()},
    "buried_crush": lambda dice: {"seed": dice.seed()},
    "struck_cards": lambda dice: {"mass": dice.real(25, 60), "degrees": dice.whole(70, 90)},
    "chain_on_pile": lambda dice: {"seed": dice.seed()},
}


def varied(trial: Trial, seed: int, resize: bool) -> Trial:
    """A trial draws the same whichever others are run. One without ranges keeps its sizes."""
    random = np.random.default_rng([seed, zlib.crc32(trial.name.encode())])
    placement = Placement.draw(random)
    parameters = RANGES[trial.name](Dice(random)) if resize and trial.name in RANGES else {}

    def placed(build: Callable[..., Setup]) -> Setup:
        scene, judge = build(**parameters)
        scene.placement = placement
        return scene, judge

    reference = trial.reference and replace(trial.reference, build=partial(placed, trial.reference.build))
    build = partial(placed, trial.build)
    return Trial(f"{trial.name}-{seed}", trial.group, build, (1,), reference, parameters)
