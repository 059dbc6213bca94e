"""The gate can fail, for each of its reasons."""

import contextlib
import io
import json
import unittest
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from spook_trials.scale.digging import loader

from .work import COUNTS, Case, gate

CASE = Case(partial(loader, rocks=20), steps=30)


class Gate(unittest.TestCase):
    def setUp(self) -> None:
        self.enterContext(contextlib.redirect_stdout(io.StringIO()))
        self.record = Path(self.enterContext(TemporaryDirectory()), "work.json")
        self.assertEqual(gate({"case": CASE}, self.record, save=True), [])
        self.counts = json.loads(self.record.read_text())["case"]

    def faults_against(self, key: str, factor: float) -> list[str]:
        self.record.write_text(json.dumps({"case": self.counts | {key: int(factor * self.counts[key])}}))
        return gate({"case": CASE}, self.record)

    def test_the_same_work_or_less_passes(self) -> None:
        self.assertEqual(self.faults_against("allocations", 1), [])
        self.assertEqual(self.faults_against("allocations", 2), [])

    def test_a_rise_in_any_count_fails(self) -> None:
        for key in COUNTS:
            (fault,) = self.faults_against(key, 0.95)
            self.assertIn(f"{key} rose", fault)

    def test_a_scene_without_a_record_fails(self) -> None:
        self.assertEqual(len(gate({"other": CASE}, self.record)), len(COUNTS))

    def test_saving_does_not_excuse_a_settled_step_that_allocates(self) -> None:
        (fault,) = gate({"case": replace(CASE, settled=slice(0, 1))}, self.record, save=True)
        self.assertIn("allocates", fault)
