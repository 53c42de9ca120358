"""Runs the tests that need gptqmodel in a process of their own, since its import changes global settings."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FILES = ["tests/transformers/test_like_unpatched.py", "tests/transformers/test_4_bit_checkpoints.py"]


def test_the_cases_that_need_gptqmodel_pass_and_none_skips():
    folder = ROOT / "build" / "gptqmodel"
    if importlib.util.find_spec("gptqmodel"):
        pytest.skip("gptqmodel is installed, so its cases run with the others")
    if not folder.is_dir():
        pytest.skip("needs gptqmodel, which scripts/test.sh installs")
    paths = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(folder)]))
    chosen = ["-k", "gptq or awq", "-m", "not slow and not gpu"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *chosen, *FILES],
        env=os.environ | {"PYTHONPATH": paths},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0 and " skipped" not in run.stdout, run.stdout + run.stderr
