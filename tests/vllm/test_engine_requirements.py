"""Under --gpu, the engine tests fail where they cannot run."""

import json
import subprocess
import sys
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path

import pytest
import torch

ROOT = Path(__file__).parents[2]
ENGINE_TESTS = "tests/vllm/test_engine.py"
# Whether vLLM is there, the GPU's compute capability, pytest's options, and what becomes of every test.
CASES = [
    (False, (9, 0), ["--gpu"], "failed"),
    (True, (8, 0), ["--gpu"], "failed"),
    (True, None, ["--gpu"], "failed"),
    (False, (9, 0), [], "skipped"),
    (True, (8, 0), [], "skipped"),
    (False, (9, 0), ["--gpu", "--deselect", ENGINE_TESTS], "deselected"),
]


class Outcomes:
    def __init__(self):
        self.seen = set()

    def pytest_runtest_logreport(self, report):
        if report.when == "setup":
            self.seen.add(report.outcome)

    def pytest_deselected(self, items):
        self.seen.add("deselected")


def outcomes_on(has_vllm, capability, options):
    outcomes = Outcomes()
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "vllm", module_from_spec(ModuleSpec("vllm", None)) if has_vllm else None)
        patch.setattr(torch.cuda, "is_available", lambda: capability is not None)
        patch.setattr(torch.cuda, "get_device_capability", lambda: capability)
        patch.setattr(torch.cuda, "get_device_name", lambda: "another GPU")
        every_test = [ENGINE_TESTS, "--slow"]
        pytest.main([*every_test, "-q", "--tb=line", "-p", "no:cacheprovider", *options], [outcomes])
    return sorted(outcomes.seen)


def test_engine_tests_that_cannot_run_fail_under_gpu_unless_they_are_deselected():
    """One process runs all the cases, since starting one is slow."""
    command = [sys.executable, "-m", "tests.vllm.test_engine_requirements"]
    printed = subprocess.check_output(command, cwd=ROOT, text=True)
    assert json.loads(printed.splitlines()[-1]) == [[outcome] for *_, outcome in CASES]
    for reason in ("needs vLLM, installed with its dependencies", "needs a Hopper GPU; found another GPU"):
        assert f"{reason}. To go without, add --deselect {ENGINE_TESTS}" in printed


if __name__ == "__main__":
    print(json.dumps([outcomes_on(*case) for *case, _ in CASES]))
