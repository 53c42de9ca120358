import sys
import tomllib
from pathlib import Path

import pytest
import torch
from typer.testing import CliRunner

import kernelpack
from kernelpack._cli import app, demo, doctor, main
from kernelpack._core import compiler


@pytest.fixture
def machine(device, monkeypatch):
    """With a GPU, and as if without."""
    if device == "cpu":
        monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    return device


@pytest.fixture
def small_layer(monkeypatch):
    for name, size in {"HIDDEN": 256, "INTERMEDIATE": 128, "EXPERTS": 8, "TOP_K": 2}.items():
        monkeypatch.setattr(demo, name, size)


def invoke(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_the_demo_reports_kernels_error_and_time(machine, small_layer):
    result = invoke("demo", "--tokens", "1")
    assert result.exit_code == 0
    assert ("No CUDA GPU was found" in result.output) == (machine == "cpu")
    for part in ("moe of 1 token on NVIDIA", "kernel     kp_", "config", "error", "time", "PyTorch loop"):
        assert part in result.output


def test_the_demo_fails_in_one_line_on_a_wrong_result(small_layer, monkeypatch):
    monkeypatch.setattr(kernelpack, "moe", lambda x, *_: x * torch.nan)
    monkeypatch.setattr(sys, "argv", ["kernelpack", "demo", "--tokens", "1"])
    with pytest.raises(SystemExit, match=r"^kernelpack: the result has error nan; it must be at most 0.01$"):
        main()


def test_the_doctor_finds_nothing_broken(machine):
    result = invoke("doctor")
    assert result.exit_code == 0, result.output
    assert "compiles for sm_90a" in result.output
    assert ("a kernel ran" if machine == "cuda" else "only CPU arrays run") in result.output


def test_the_doctor_gives_each_problem_a_remedy(tmp_path, monkeypatch):
    def missing_compiler(*_):
        raise ImportError("libnvrtc.so.13 is missing\nand more")

    (tmp_path / "broken.yaml").write_text("op: [")
    monkeypatch.setenv("KERNELPACK_CONFIG_DIR", str(tmp_path))
    monkeypatch.setenv("KERNELPACK_CACHE_DIR", str(tmp_path / "broken.yaml" / "cache"))
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(doctor, "_driver_cuda_version", lambda: (12, 4))
    monkeypatch.setattr(compiler, "_run_nvrtc", missing_compiler)
    monkeypatch.setitem(sys.modules, "onnxruntime", None)

    result = invoke("doctor")
    lines = result.output.splitlines()
    assert result.exit_code == 1
    for found, remedy in {
        "supports only CUDA 12.4": "driver 580",
        "libnvrtc.so.13 is missing": "nvidia-cuda-nvrtc",
        "onnxruntime is not installed": "`onnx` extra",
        "cannot be written": "KERNELPACK_CACHE_DIR",
        "broken.yaml:": "re-tune or remove",
    }.items():
        assert remedy in next(lines[index + 1] for index, line in enumerate(lines) if found in line)


@pytest.mark.parametrize(
    ("nvrtc", "driver", "status"),
    [("13.2.51", (13, 0), "ok"), ("13.0.88", (12, 8), "broken"), ("12.8.93", (13, 0), "broken")],
)
def test_the_doctor_holds_the_loaded_compiler_against_the_driver(monkeypatch, nvrtc, driver, status):
    monkeypatch.setattr(compiler, "nvrtc_version", lambda: nvrtc)
    monkeypatch.setattr(doctor, "_driver_cuda_version", lambda: driver)
    (finding,) = doctor._nvrtc()
    assert (finding.status, finding.found.split()[0], bool(finding.remedy)) == (status, nvrtc, status != "ok")


@pytest.mark.parametrize("command", [(), ("tune",), ("warmup",), ("onnx",), ("onnx", "fuse")])
def test_every_command_takes_both_spellings_of_help(command):
    short, long = invoke(*command, "-h"), invoke(*command, "--help")
    assert (short.exit_code, short.output) == (0, long.output)
    assert "Usage" in short.output


def test_the_version_is_the_projects():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert kernelpack.__version__ == project["version"]
    assert invoke("--version").output == f"kernelpack {project['version']}\n"
