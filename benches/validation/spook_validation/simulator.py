"""Runs a scene with `spook run`, and reads back what it recorded."""

import csv
import json
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

Array = NDArray[np.float64]
Json = dict[str, Any]


class SimulatorError(Exception):
    """`spook run` failed."""


@dataclass(frozen=True)
class Recording:
    """Every array has a row for each recorded step, from step 0."""

    poses: dict[str, Array]
    readings: dict[tuple[str, str], Array]

    def path(self, body: str, start: Array) -> Array:
        """Follows the point of the body that starts at `start`."""
        positions, turns = self.poses[body][:, :3], Rotation.from_quat(self.poses[body][:, 3:])
        return np.asarray(positions + turns.apply(turns[0].inv().apply(start - positions[0])))

    def vector(self, joint: str, reading: str) -> Array:
        return np.column_stack([self.readings[joint, f"{reading}_{axis}"] for axis in "xyz"])


@dataclass(frozen=True)
class Simulator:
    program: Path

    def run(self, scene: Json, steps: int, every: int = 1, with_readings: bool = False) -> Recording:
        with tempfile.TemporaryDirectory() as name:
            source, states, readings = (
                Path(name, file) for file in ("scene.json", "states.csv", "readings.csv")
            )
            source.write_text(json.dumps({"spook_scene": 1, **scene}, default=np.ndarray.tolist))
            command = [self.program, "run", source, "--steps", steps, "--every", every, "--record", states]
            if with_readings:
                command += ["--readings", readings]
            result = subprocess.run([str(word) for word in command], capture_output=True, text=True)
            if result.returncode != 0:
                raise SimulatorError(result.stderr.strip())
            return Recording(
                _read_poses(states), _read_readings(readings, steps, every) if with_readings else {}
            )


def _read_poses(path: Path) -> dict[str, Array]:
    poses = defaultdict(list)
    with path.open(newline="") as file:
        for row in csv.DictReader(file):
            poses[row["body"]].append([float(row[key]) for key in ("x", "y", "z", "qx", "qy", "qz", "qw")])
    return {body: np.array(rows) for body, rows in poses.items()}


def _read_readings(path: Path, steps: int, every: int) -> dict[tuple[str, str], Array]:
    # A row that is missing stays NaN, which no bound lets pass.
    readings: dict[tuple[str, str], Array] = defaultdict(lambda: np.full(steps // every + 1, np.nan))
    with path.open(newline="") as file:
        for row in csv.DictReader(file):
            readings[row["object"], row["reading"]][int(row["step"]) // every] = float(row["value"])
    return dict(readings)
