"""From CUDA source to a cubin, through CuPy's NVRTC binding and the disk cache."""

import functools
import hashlib
import importlib.metadata
import json
import re
import threading
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from kernelpack._core import cache
from kernelpack._core.errors import CompileError, ConfigError
from kernelpack._core.switches import is_enabled

_LOADING = threading.Lock()
_ENTRY_FORMAT = 1
_EMPTY_KERNEL = "__global__ void empty() {}"
_EMBEDDED = (87, 88)
_FIELD_KINDS = ("int32", "int64", "float", "pointer", "tensor_map")  # As kp::FieldKind numbers them.


class Field(NamedTuple):
    offset_bytes: int
    kind: str


@dataclass(frozen=True)
class Binary:
    """A compiled kernel, with what it reports of itself (see ops/tile/kernel.cuh)."""

    key: str
    cubin: bytes
    ptx: str
    log: str

    @functools.cached_property
    def _launch_report(self) -> list[int]:
        return [int(number) for number in re.findall(r"// kp\.launch (\d+) (\d+) (\d+)", self.ptx)[0]]

    @property
    def threads(self) -> int:
        return self._launch_report[0]

    @property
    def shared_bytes(self) -> int:
        return self._launch_report[1]

    @property
    def args_bytes(self) -> int:
        return self._launch_report[2]

    @functools.cached_property
    def fields(self) -> dict[str, Field]:
        reports = re.findall(r"// kp\.field (\S+) (\d+) (\d+)", self.ptx)
        return {name: Field(int(offset), _FIELD_KINDS[int(kind)]) for name, offset, kind in reports}

    @property
    def spill_bytes(self) -> int:
        return sum(int(count) for count in re.findall(r"(\d+) bytes spill stores", self.log))


@functools.cache
def nvrtc_version() -> str:
    """Of the library that this process compiles with, which is the wheel's unless another came first."""
    from cuda.pathfinder import load_nvidia_dynamic_lib

    with _LOADING:
        loaded = Path(load_nvidia_dynamic_lib("nvrtc").abs_path or "").resolve()
    # The wheel is asked first, since importing CuPy would dominate a call with a warm cache.
    with suppress(importlib.metadata.PackageNotFoundError):
        wheel = importlib.metadata.distribution("nvidia-cuda-nvrtc")
        if loaded in (Path(file.locate()).resolve() for file in wheel.files or ()):
            return wheel.version
    # NVRTC's own version has no third number; the heading of its PTX does.
    ptx, _, _ = _run_nvrtc(_EMPTY_KERNEL, {}, compile_options("sm_80"))
    return str(re.findall(r", V(\d+\.\d+\.\d+)", ptx.decode())[0])


def compiled_architecture(architecture: str) -> str:
    """That one if NVRTC knows it, or else the nearest whose code the GPU runs."""
    capability, known = int(re.sub(r"\D", "", architecture)), _loaded_nvrtc().getSupportedArchs()
    if capability in known:
        return architecture
    # Embedded GPUs' code runs on no other.
    older = [each for each in known if capability // 10 * 10 <= each < capability and each not in _EMBEDDED]
    if not older:
        raise CompileError(
            f"NVRTC {nvrtc_version()} cannot compile for {architecture}, only for "
            f"{', '.join(f'sm_{each}' for each in known)}; pip install --upgrade nvidia-cuda-nvrtc"
        )
    return f"sm_{max(older)}"


def compile_options(architecture: str) -> list[str]:
    options = [f"-arch={architecture}", "-std=c++20", "-default-device", "--ptxas-options=-v"]
    if is_enabled("KERNELPACK_DEBUG"):
        options += ["-DKP_DEBUG", "-lineinfo"]
    return options


def compile_source(source: str, headers: Mapping[str, str], architecture: str) -> Binary:
    options = compile_options(architecture)
    identity = json.dumps([_ENTRY_FORMAT, source, dict(headers), options, nvrtc_version()], sort_keys=True)
    key = hashlib.sha256(identity.encode()).hexdigest()[:32]
    if (entry := cache.load(key)) is not None:
        ptx, log, cubin = zlib.decompress(entry).split(b"\0", 2)
    elif is_enabled("KERNELPACK_NO_COMPILE"):
        raise CompileError(
            f"KERNELPACK_NO_COMPILE is set, and {cache.cache_folder()} lacks a kernel that this call needs "
            f"({key}); run `kernelpack warmup` for this model and GPU, or unset the variable"
        )
    else:
        ptx, log, cubin = _run_nvrtc(source, headers, compile_options(compiled_architecture(architecture)))
        cache.store(key, zlib.compress(b"\0".join((ptx, log, cubin)), level=1))
    return Binary(key, cubin, ptx.decode(), log.decode())


def check_nvrtc(architecture: str) -> None:
    """Raises unless NVRTC loads and compiles. It bypasses the cache."""
    _run_nvrtc(_EMPTY_KERNEL, {}, compile_options(compiled_architecture(architecture)))


def _loaded_nvrtc() -> Any:
    # The first call loads NVRTC and then its builtins, and a thread that compiles in between fails.
    with _LOADING:
        from cupy.cuda import nvrtc

        nvrtc.getVersion()
    return nvrtc


def _run_nvrtc(source: str, headers: Mapping[str, str], options: list[str]) -> tuple[bytes, bytes, bytes]:
    nvrtc = _loaded_nvrtc()
    texts, names = [text.encode() for text in headers.values()], [name.encode() for name in headers]
    program = nvrtc.createProgram(source, "kernel.cu", texts, names)
    try:
        nvrtc.compileProgram(program, options)
        log = nvrtc.getProgramLog(program).encode()
        cubin = nvrtc.getCUBIN(program) + b"\0"  # CuPy drops the last byte, as if it ended a string.
        return nvrtc.getPTX(program).rstrip(b"\0"), log.rstrip(b"\0"), cubin
    except nvrtc.NVRTCError as error:
        log = nvrtc.getProgramLog(program)
        if excess := re.search(r"'(\w+)' uses too much shared data \((\w+) bytes, (\w+) max", log):
            raise ConfigError(
                f"{excess[1]} needs {int(excess[2], 0)} bytes of static shared memory, and may have "
                f"{int(excess[3], 0)}; choose a smaller tile or fewer warps"
            ) from None
        raise CompileError(f"{error}\n{log}\n{source}") from None
    finally:
        nvrtc.destroyProgram(program)
