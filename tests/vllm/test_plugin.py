"""The switch, and the plugin against the real vLLM with no GPU."""

import importlib.util
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from kernelpack.vllm._releases import TESTED_RELEASES
from kernelpack.vllm._switch import Switch, read_switch
from tests.support.vllm_process import FIRST_RELEASE, ROOT, run_checks

EVERY_PART = ("moe", "norm", "linear", "route")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", Switch(())),
        ("0", Switch(())),
        (" Off\r", Switch(())),
        ("1", Switch(EVERY_PART)),
        ("TRUE", Switch(EVERY_PART)),
        ("linear, moe,", Switch(("moe", "linear"))),
        ("route", Switch(("route",))),
        ("force", Switch(EVERY_PART, force=True)),
        ("norm force", Switch(("norm",), force=True)),
    ],
)
def test_the_switch(text, expected):
    assert read_switch(text) == expected


@pytest.mark.parametrize("text", ["2", "moe,norms", "0,moe"])
def test_a_bad_switch_is_named(text):
    with pytest.raises(ValueError, match=f"KERNELPACK_VLLM is '{text}'; it must be 0, 1, or a list of moe"):
        read_switch(text)


def test_the_entry_point_imports_nothing_while_it_is_off():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    module, function = project["entry-points"]["vllm.general_plugins"]["kernelpack"].split(":")
    script = f"import sys, {module}; {module}.{function}(); print(*sys.modules)"
    environment = os.environ | {"KERNELPACK_VLLM": "0"}
    imported = subprocess.check_output([sys.executable, "-c", script], env=environment, cwd=ROOT, text=True)
    heavy = {"vllm", "cupy", "transformers", "onnx", "torch._dynamo", "kernelpack._warmup"}
    assert module in imported.split()
    assert not heavy & set(imported.split())


def test_the_tested_releases_are_those_that_are_pinned():
    pins = "".join(path.read_text() for path in Path(__file__).parent.glob("requirements*.txt"))
    pinned = re.findall(r"^vllm==(\d+)\.(\d+)", pins, re.MULTILINE)
    assert sorted((int(major), int(minor)) for major, minor in pinned) == list(TESTED_RELEASES)


def assert_checks_pass(folder, *options):
    done = run_checks(folder, *options, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_plugin_inside_vllm():
    if not FIRST_RELEASE.is_dir() and importlib.util.find_spec("vllm") is None:
        pytest.skip("needs vLLM, which scripts/test.sh installs")
    assert_checks_pass(FIRST_RELEASE)


def test_the_hooks_of_the_latest_vllm():
    if not (folder := ROOT / "build" / "vllm-latest").is_dir():
        pytest.skip("needs the latest vLLM, which scripts/test.sh installs")
    assert_checks_pass(folder, "-m", "every_release")
