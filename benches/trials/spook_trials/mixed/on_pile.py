"""What the direct solvers are for, in touch with `pile`."""

from itertools import pairwise

import numpy as np

from ..contacts.stacks import crush
from ..geometry import ORIGIN, Array, norm, vec
from ..measures import distance_to_block, joint_gaps
from ..scale.heaps import PILE_FRICTION, add_pile
from ..scene import Scene, capsule
from ..states import States
from ..trial import Check, Setup, at_least, at_most

TOUCHING = 1e-3
LINK_LENGTH, LINK_RADIUS = 0.1, 0.03


def buried_crush(count: int = 5000, across: int = 17, hold: float = 4.0, seed: int = 3) -> Setup:
    """`crush` stands in the middle of the bin, and the spheres are poured over and around it."""
    scene, judge_crush = crush(hold=hold)
    scene.every = 30
    scene.material(PILE_FRICTION)
    boxes = [body for body in scene.dynamic if body.startswith("box")]
    heap = add_pile(scene, count, 0.1, across, seed)

    def judge(states: States) -> list[Check]:
        row = states.at(hold)
        centres = states.positions(heap.balls)[row]
        gaps = [
            distance_to_block(
                scene.bodies[box], states.position(box)[row], states.rotation(box)[row], centres
            )
            - heap.radii
            for box in boxes
        ]
        return [
            *judge_crush(states),
            at_least("spheres on the boxes", np.sum(np.min(gaps, axis=0) < TOUCHING), len(boxes)),
            *heap.rest_checks(states, row),
        ]

    return scene, judge


def _add_coil(scene: Scene, links: int, centre: Array, radius: float) -> list[str]:
    """A free chain of 1 kg capsules in a spiral that winds inward, and rises a metre."""
    nodes, angle = [], 0.0
    for share in np.linspace(0, 1, links + 1):
        distance = radius * (1 - 0.6 * share)
        nodes.append(centre + vec([distance * np.cos(angle), distance * np.sin(angle), share]))
        angle += LINK_LENGTH / distance
    names: list[str] = []
    for a, b in pairwise(nodes):
        shapes = [capsule(LINK_RADIUS, float(norm(b - a)) / 2 - LINK_RADIUS / 2)]
        names.append(scene.rod(f"link{len(names)}", a, b, 1.0, LINK_RADIUS, shapes=shapes))
        if len(names) > 1:
            scene.ball(names[-2], names[-1], a)
    return names


def chain_on_pile(
    links: int = 200, count: int = 5000, across: int = 17, seed: int = 3, apart: bool = False
) -> Setup:
    """The chain falls after the spheres. If `apart`, it falls as far onto the ground beside the bin."""
    scene = Scene(5.0, every=30)
    scene.material(PILE_FRICTION)
    scene.ground()
    heap = add_pile(scene, count, 0.1, across, seed)
    depth = 4 / 3 * np.pi * np.sum(heap.radii**3) / (0.55 * 4 * heap.half_bin**2)
    shift = vec([2 * heap.half_bin + 4, 0, -depth]) if apart else ORIGIN
    chain = _add_coil(scene, links, shift + vec([0, 0, heap.top]), 0.85 * heap.half_bin)

    def judge(states: States) -> list[Check]:
        heights = states.positions(chain)[-1, :, 2] - shift[2] - depth
        return [
            at_most("final joint gap", joint_gaps(states)[:, -1].max(), 1, "mm"),
            at_most("off the surface", np.abs(heights).mean(), 200, "mm"),
            *heap.rest_checks(states),
        ]

    return scene, judge
