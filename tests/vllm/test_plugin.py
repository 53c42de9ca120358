"""The switch, and the plugin against the real vLLM with no GPU."""

import importlib.util
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from kernelpack.vllm._switch import Switch, read_switch

ROOT = Path(__file__).parents[2]
EVERY_PART = ("moe", "norm", "linear")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", Switch(())),
        ("0", Switch(())),
        (" Off\r", Switch(())),
        ("1", Switch(EVERY_PART)),
        ("TRUE", Switch(EVERY_PART)),
        ("linear, moe,", Switch(("moe", "linear"))),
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


def test_the_plugin_inside_vllm(tmp_path):
    folder = ROOT / "build" / "vllm"
    if not folder.is_dir() and importlib.util.find_spec("vllm") is None:
        pytest.skip("needs vLLM, which scripts/test.sh installs")
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(folder)])),
        "CUDA_VISIBLE_DEVICES": "",
        "GLOO_SOCKET_IFNAME": "lo",
        "HF_HUB_OFFLINE": "1",
        "VLLM_CACHE_ROOT": str(tmp_path / "cache"),
        "VLLM_HOST_IP": "127.0.0.1",
        "VLLM_NO_USAGE_STATS": "1",
        "VLLM_PLUGINS": "",  # The checks register ours themselves.
        "VLLM_USE_DEEP_GEMM": "0",  # With a CUDA build of torch, it would start CUDA as a layer is made.
    }
    options = ["-q", "--tb=short", "--show-capture=no", "--basetemp", tmp_path / "checks"]
    checks = sorted(Path(__file__).parent.glob("*_checks.py"))
    command = [sys.executable, "-m", "pytest", "-p", "tests.support.vllm_harness", *checks, *options]
    done = subprocess.run(command, env=environment, cwd=ROOT, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
