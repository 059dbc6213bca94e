"""The heap that a world needs for each body and for each contact."""

from spook_trials.table import figure, print_head, print_row

from .runs import TRIALS, SceneFile, columns_of


def report(names: list[str]) -> None:
    """A twin, whose colliders meet nothing, gives the share of the bodies with their shapes and joints.

    The rest is the contacts'. Both are peaks within a step, and include the spare capacity of arrays.
    """
    print_head("Trial", "Bodies", "Most contact points", "Heap (MB)", "Bytes a body", "Bytes a contact point")
    for name in names or ["pile", "pyramid", "quarry", "fleet", "chain"]:
        scene, _ = TRIALS[name].build()
        whole = columns_of("counts", SceneFile.of(scene).path, scene.steps)
        scene.gravity = 0.0
        for body in scene.bodies.values():
            for shape in body.get("shapes", []):
                shape["mask"] = []
        bare = columns_of("counts", SceneFile.of(scene).path, 10)["bytes"].max()
        heap, bodies, contacts = whole["bytes"].max(), len(scene.bodies), whole["contacts"].max()
        each = (
            [figure(bare / bodies), figure((heap - bare) / contacts)]
            if contacts
            else [figure(heap / bodies), ""]
        )
        print_row(f"`{name}`", f"{bodies:,}", figure(contacts), figure(heap / 1e6), *each)
