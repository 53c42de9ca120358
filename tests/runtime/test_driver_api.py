"""The executor declares its part of the driver's interface itself; this holds it against cuda.h."""

import subprocess
import sysconfig
from pathlib import Path

import pytest

from kernelpack._core.paths import data_folder


def test_declarations_match_cuda_h():
    roots = [Path(sysconfig.get_path("purelib"), "nvidia/cu13"), *Path("/usr/local").glob("cuda*")]
    include = next((root / "include" for root in roots if (root / "include/cuda.h").exists()), None)
    if include is None:
        pytest.skip("needs cuda.h, from the nvidia-cuda-runtime package or a CUDA toolkit")
    source = Path(__file__).with_name("driver_api_check.cpp")
    command = ["c++", "-std=c++17", "-fsyntax-only", f"-I{include}", f"-I{data_folder('ops')}", source]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
