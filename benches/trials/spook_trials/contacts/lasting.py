"""The card house and the arch for a long time, and the card house under a blow."""

import numpy as np

from ..geometry import Z, norm, turn
from ..measures import displacement, reported_energy
from ..parts import RAM_SECONDS, add_ram
from ..scene import MATERIAL, G, Scene
from ..states import States
from ..trial import Check, Setup, at_least, at_most
from .prisms import add_prism
from .structures import Structure, cards, voussoirs

CARDS = Structure(cards(4, 1.0, 0.03, np.radians(22)), 0.8)
STONES = Structure(voussoirs(15, 3.0, 0.15), 0.6)


def _add(scene: Scene, structure: Structure, depth: float, density: float) -> list[str]:
    scene.material(structure.friction)
    scene.ground(100)
    return [
        add_prism(scene, f"part{i}", outline, 0, depth, density, MATERIAL)
        for i, outline in enumerate(structure.outlines)
    ]


def _stand(structure: Structure, depth: float, density: float, hold: float) -> Setup:
    """The ram pushes the highest part out of the structure's plane."""
    scene = Scene(hold + RAM_SECONDS, every=60)
    parts = _add(scene, structure, depth, density)
    top = max(parts, key=lambda part: scene.bodies[part]["position"][2])
    weight = G * sum(scene.bodies[part]["mass"] for part in parts)
    add_ram(scene, scene.start_pose(top)[0] - [0, depth / 2, 0], turn(Z, np.pi / 2), 0.1, 5 * weight)

    def judge(states: States) -> list[Check]:
        moved = displacement(states, parts, hold)
        path = states.position(top)
        return [
            at_most("moved", norm(moved).max(), 2, "mm"),
            at_most("crept after 10 s", norm(moved[states.at(10) :] - moved[states.at(10)]).max(), 0.1, "mm"),
            at_least("pushed", norm(path[-1] - path[states.at(hold)]), 50, "mm"),
        ]

    return scene, judge


def lasting_cards(hold: float = 600.0) -> Setup:
    return _stand(CARDS, 0.7, 600, hold)


def lasting_arch(hold: float = 600.0) -> Setup:
    return _stand(STONES, 1.0, 2400, hold)


def struck_cards(
    mass: float = 30.0, speed: float = 12.0, height: float = 3.7, degrees: float = 60.0
) -> Setup:
    """The block flies at `degrees` to the house's plane, and strikes the top storey on the level."""
    settled, flight = 10.0, 0.5
    scene = Scene(settled + 5, every=6)
    house = _add(scene, CARDS, 0.7, 600)
    pose = turn(Z, np.radians(degrees))
    start = pose.apply([-speed * flight, 0, height - G * flight**2 / 2])
    velocity = pose.apply([speed, 0, G * flight])
    scene.block("block", start, mass, [0.2] * 3, orientation=pose, velocity=velocity)

    def judge(states: States) -> list[Check]:
        moved = displacement(states, house)[-1]
        late = states.positions([*house, "block"])[states.at(settled) :]
        energy = reported_energy(states)
        return [
            at_least("cards fallen", np.sum(moved[:, 2] < -0.3), 2),
            at_least("cards standing", np.sum(norm(moved) < 0.05), 6),
            at_most("moved in the last 5 s", norm(late - late[0]).max(), 0.1, "mm"),
            at_least("lowest centre", late[-1, :, 2].min(), 14, "mm"),
            at_most("energy gained", (energy - np.minimum.accumulate(energy)).max() / energy[0], 0.1, "%"),
        ]

    return scene, judge
