"""`kernelpack doctor` examines the installation, and gives each problem with its remedy."""

import ctypes
import importlib
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

import torch
import typer

import kernelpack
from kernelpack._core import cache, compiler
from kernelpack._core.errors import describe_failure
from kernelpack._core.gpu import installed_gpu
from kernelpack._core.paths import data_folder
from kernelpack._tables.files import config_folder, read_table, table_paths
from kernelpack._tables.schema import TableError
from kernelpack._tables.verify import validate, verify

_MIN_DRIVER_CUDA = 13
_UPDATE_DRIVER = (
    "install NVIDIA driver 580 or later; in a container, pass the GPU through (docker run --gpus all)"
)
_INSTALL_ONNX = "install kernelpack with its `onnx` extra"


class Status(StrEnum):
    OK = "ok"
    LIMITED = "limited"  # kernelpack works, but without something.
    BROKEN = "broken"


class Finding(NamedTuple):
    status: Status
    found: str
    remedy: str = ""


def doctor() -> None:
    """Check the GPU, driver, compiler, ONNX Runtime, cache and tables. Exits with 1 if one is broken."""
    is_broken = False
    for subject, finding in examine():
        print(f"{finding.status:<8}{subject:<14}{finding.found}", flush=True)
        if finding.remedy:
            print(f"{'':<22}Remedy: {finding.remedy}")
        is_broken |= finding.status is Status.BROKEN
    raise typer.Exit(int(is_broken))


def examine() -> Iterator[tuple[str, Finding]]:
    """Each finding, with its subject. A check that raises is itself a finding, and the others go on."""
    checks: list[tuple[str, Callable[[], Iterator[Finding]], str]] = [
        ("kernelpack", _package, ""),
        ("driver", _driver, _UPDATE_DRIVER),
        ("GPU", _gpus, "see the other findings, and whether nvidia-smi shows a healthy GPU"),
        ("NVRTC", _nvrtc, "pip install --force-reinstall cupy-cuda13x 'nvidia-cuda-nvrtc>=13,<14'"),
        ("ONNX Runtime", _onnx_runtime, f"{_INSTALL_ONNX} again"),
        ("cache", _kernel_cache, "set KERNELPACK_CACHE_DIR to a writable folder"),
        ("tables", _tables, "install kernelpack again"),
        ("settings", _settings, ""),
    ]
    for subject, check, remedy in checks:
        try:
            yield from ((subject, finding) for finding in check())
        except Exception as error:
            yield subject, Finding(Status.BROKEN, describe_failure(error), remedy)


def _package() -> Iterator[Finding]:
    yield Finding(Status.OK, f"{kernelpack.__version__} in {kernelpack.__path__[0]}")


def _driver_cuda_version() -> tuple[int, int] | None:
    version = ctypes.c_int()
    try:
        ctypes.CDLL("libcuda.so.1").cuDriverGetVersion(ctypes.byref(version))
    except OSError:
        return None
    return version.value // 1000, version.value % 1000 // 10


def _driver() -> Iterator[Finding]:
    version = _driver_cuda_version()
    if version is None:
        yield Finding(Status.LIMITED, "no NVIDIA driver was found", _UPDATE_DRIVER)
    elif version[0] < _MIN_DRIVER_CUDA:
        yield Finding(Status.BROKEN, f"supports only CUDA {version[0]}.{version[1]}", _UPDATE_DRIVER)
    else:
        yield Finding(Status.OK, f"supports CUDA {version[0]}.{version[1]}")


def _gpus() -> Iterator[Finding]:
    if not torch.cuda.is_available():
        remedy = (
            "check nvidia-smi and CUDA_VISIBLE_DEVICES" if torch.version.cuda else "install torch for CUDA 13"
        )
        yield Finding(Status.LIMITED, f"torch {torch.__version__} sees none, so only CPU arrays run", remedy)
        return
    for index in range(torch.cuda.device_count()):
        try:
            gpu = installed_gpu(index)
        except ValueError as error:
            yield Finding(Status.BROKEN, f"cuda:{index}: {error}", "hide it with CUDA_VISIBLE_DEVICES")
            continue
        found = f"cuda:{index}: {gpu.name}, {gpu.architecture}, {gpu.sm_count} SMs"
        found += "" if gpu.is_hopper else " (without the Hopper kernels)"
        if (compiled := compiler.compiled_architecture(gpu.architecture)) != gpu.architecture:
            found += f", compiled as {compiled}"
        ones = torch.ones(2, 64, device=f"cuda:{index}")
        if torch.allclose(kernelpack.rms_norm(3 * ones), ones):
            yield Finding(Status.OK, f"{found}; a kernel ran")
        else:
            yield Finding(Status.BROKEN, f"{found}; a kernel gave a wrong result", "report this as a bug")


def _nvrtc() -> Iterator[Finding]:
    compiler.check_nvrtc("sm_90a")
    version, driver = compiler.nvrtc_version(), _driver_cuda_version()
    found = f"{version} compiles for sm_90a"
    major = int(version.partition(".")[0])
    if major < _MIN_DRIVER_CUDA:
        remedy = "install torch for CUDA 13, and take older CUDA libraries off LD_LIBRARY_PATH"
        yield Finding(
            Status.BROKEN, f"{version} was loaded; it must be {_MIN_DRIVER_CUDA}.0 or later", remedy
        )
    elif driver and driver[0] < major:  # Within a major version, an older driver loads the code.
        yield Finding(Status.BROKEN, f"{found}, but is too new for the driver", _UPDATE_DRIVER)
    else:
        yield Finding(Status.OK, found)


def _onnx_runtime() -> Iterator[Finding]:
    try:
        ort = importlib.import_module("onnxruntime")
        library = importlib.import_module("kernelpack.onnx").library_path()
    except ModuleNotFoundError as error:
        yield Finding(
            Status.LIMITED, f"{error.name} is not installed; only kernelpack.onnx needs it", _INSTALL_ONNX
        )
        return
    ort.SessionOptions().register_custom_ops_library(library)
    providers = ort.get_available_providers()
    found = f"{ort.__version__}, with {', '.join(providers)}"
    if "CUDAExecutionProvider" in providers:
        yield Finding(Status.OK, found)
    else:
        remedy = "pip uninstall onnxruntime onnxruntime-gpu, then pip install onnxruntime-gpu"
        yield Finding(Status.LIMITED, f"{found}, but no CUDA provider", remedy)


def _kernel_cache() -> Iterator[Finding]:
    folder = cache.cache_folder()
    sizes = [entry.stat().st_size for entry in folder.glob("*.kernel")]
    found = f"{folder} holds {sum(sizes) / 1e6:.1f} MB of kernels"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        remedy = "to keep new kernels, set KERNELPACK_CACHE_DIR to a writable folder"
        yield Finding(Status.LIMITED, f"{found}, and cannot be written ({error.strerror})", remedy)
    else:
        yield Finding(Status.OK, found)


def _tables() -> Iterator[Finding]:
    for folder in filter(None, (config_folder(), data_folder("configs"))):
        if not folder.is_dir():
            yield Finding(Status.BROKEN, f"{folder} is no folder", "correct or unset KERNELPACK_CONFIG_DIR")
            continue
        valid: Counter[str] = Counter()
        for path in table_paths(folder):
            try:
                file = read_table(path)
                (validate if folder == data_folder("configs") else verify)(file)
                valid[file.table.gpu.name] += 1
            except (TableError, OSError) as error:
                yield Finding(Status.LIMITED, str(error), f"correct, re-tune or remove {path}")
        counts = ", ".join(f"{count} for {name}" for name, count in sorted(valid.items()))
        yield Finding(Status.OK, f"{folder} holds {counts or 'none'}")


def _settings() -> Iterator[Finding]:
    chosen = sorted(f"{name}={value}" for name, value in os.environ.items() if name.startswith("KERNELPACK_"))
    yield Finding(Status.OK, ", ".join(chosen) or "no KERNELPACK_ variable is set")
