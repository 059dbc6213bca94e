"""A scene with every kind of shape, and most kinds of material and joint."""

import numpy as np
from scipy.spatial.transform import Rotation

from spook_trials.geometry import X, Y, Z, turn, vec
from spook_trials.scene import MATERIAL, WORLD, Record, Scene, box, capsule, convex, cylinder, motor, sphere

YARD = 4.0  # between the middles of the grounds


def _grounds() -> list[Record]:
    """Each lies under the square from (0, 0) to (3, 3) of its own frame."""
    rows, columns = np.indices((7, 7))
    heights = 0.01 * ((rows - 3) ** 2 + (columns - 3) ** 2)
    vertices = np.column_stack([0.5 * columns.ravel(), 0.5 * rows.ravel(), heights.ravel()])
    corners = (7 * rows + columns)[:-1, :-1].reshape(-1, 1, 1)
    triangles = (corners + np.array([[0, 1, 8], [0, 8, 7]])).reshape(-1, 3)
    return [
        {"type": "plane", "position": [0, 0, -0.3], "material": MATERIAL},
        box([1.5, 1.5, 0.1], "belt", position=[1.5, 1.5, -0.1]),
        {"type": "height_field", "spacing": [0.5, 0.5], "heights": heights, "material": MATERIAL},
        {"type": "mesh", "vertices": vertices, "triangles": triangles, "material": "rough"},
    ]


def _solids(random: np.random.Generator) -> list[Record]:
    return [
        box([0.2, 0.15, 0.1]),
        sphere(0.15, "bouncy"),
        capsule(0.1, 0.12, "rough"),
        cylinder(0.15, 0.12),
        {"type": "cone", "radius": 0.15, "half_length": 0.15, "material": MATERIAL},
        convex(random.uniform(-0.18, 0.18, (12, 3))),
    ]


def _add_joints(scene: Scene, at: np.ndarray) -> None:
    kinds: list[tuple[str, Record]] = [
        ("hinge", {"axis": Y, "limits": [-0.4, 0.4], "friction": {"effort": 1.0}}),
        ("ball", {"axis": X, "cone": 0.5}),
        ("slider", {"axis": X, "motor": motor(0.1, 500.0)}),
        ("universal", {"axes": [Y, Z]}),
        ("cylindrical", {"axis": Y}),
        ("fixed", {"break_force": 150.0}),
    ]
    holder = WORLD
    for number, (kind, fields) in enumerate(kinds):
        anchor = at + 0.5 * number * X
        link = scene.block(
            f"link{number}", anchor + 0.25 * X, 10, [0.2, 0.05, 0.05], orientation=turn(X, number)
        )
        scene.joint(kind, holder, link, anchor=anchor, **fields)
        holder = link
    scene.joint("spring", WORLD, "link2", anchors=[at + Z, at + 1.25 * X], stiffness=300.0, rest_length=1.0)
    scene.joint("rope", WORLD, "link4", anchors=[at + 2 * X + Z, at + 2.25 * X], rest_length=1.5)


def assortment() -> Scene:
    """Solids fall on one another on each ground, a linkage swings into some, and one box wakes another."""
    scene = Scene(1.5)
    scene.material(0.5)
    scene.material(0.3, restitution=0.6, name="bouncy")
    scene.materials["rough"] = {"friction": 0.9, "rolling_resistance": 0.01, "spinning_resistance": 0.01}
    scene.materials["belt"] = {"friction": 0.6, "cross_friction": 0.3, "surface_velocity": [0.3, 0, 0]}
    random = np.random.default_rng(1)
    for yard, ground in enumerate(_grounds()):
        corner = yard * YARD * X
        scene.static(f"ground{yard}", corner, [ground])
        solids = _solids(random) * 2
        for place, which in enumerate(random.permutation(len(solids))):
            name = f"solid{yard}_{place}"
            position = corner + vec([1.2 + 0.5 * (place % 2), 1.5, 0.4 + 0.45 * (place // 2)])
            pose = Rotation.from_quat(random.normal(size=4))
            scene.bodies[name] = {
                "name": name,
                "position": position,
                "orientation": pose,
                "shapes": [solids[which]],
            }
    _add_joints(scene, vec([-1.5, 1.5, 1.0]))
    scene.block("sleeper", [0, -5, -0.1], 10, [0.2] * 3)
    scene.block("waker", [0.1, -5, 7], 2000, [0.2] * 3)
    return scene
