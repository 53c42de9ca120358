"""The compiler and its disk cache."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from kernelpack._core import compiler
from kernelpack._core.cache import require_stored
from kernelpack._core.errors import CompileError
from kernelpack._core.kernel import Kernel
from tests.support.probe import PROBE

# Leaves out the package's __init__, and with it the seconds that each process would take to import torch.
COMPILE_IN_A_PROCESS = f"""
import sys, types
sys.modules["kernelpack"] = types.ModuleType("kernelpack")
sys.modules["kernelpack"].__path__ = [{str(Path(compiler.__file__).parents[1])!r}]
from kernelpack._core.compiler import compile_source
from concurrent.futures import ThreadPoolExecutor
def build(value):
    return compile_source("__global__ void k(int* p) {{ *p = %d; }}" % value, {{}}, "sm_90a").cubin
# Several threads load the compiler at once, as they do for a plan of several kernels.
print(b"".join(ThreadPoolExecutor(3).map(build, range(3))).hex(), "cupy" in sys.modules)
"""


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    monkeypatch.setenv("KERNELPACK_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def compiles(monkeypatch):
    """Grows by one with each run of NVRTC."""
    runs, run_nvrtc = [], compiler._run_nvrtc
    monkeypatch.setattr(compiler, "_run_nvrtc", lambda *arguments: runs.append(1) or run_nvrtc(*arguments))
    return runs


def build(kernel=PROBE, architecture="sm_90a"):
    return compiler.compile_source(kernel.source(["small"]), kernel.headers(), architecture)


def start_process(**variables):
    command = [sys.executable, "-c", COMPILE_IN_A_PROCESS]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={**os.environ, **variables})


def output_of(process):
    output = process.communicate()[0]
    assert process.returncode == 0
    return output.split()


def test_eight_processes_share_an_empty_cache_and_a_warm_one_needs_no_cupy(cache):
    processes = [start_process() for _ in range(8)]
    (cubin,) = {output_of(process)[0] for process in processes}
    assert [path.suffix for path in cache.iterdir()] == [".kernel"] * 3
    assert output_of(start_process(KERNELPACK_NO_COMPILE="1")) == [cubin, "False"]


def test_no_toolkit_is_needed(tmp_path):
    nowhere = dict.fromkeys(("PATH", "CUDA_PATH", "CUDA_HOME", "LD_LIBRARY_PATH"), str(tmp_path))
    assert bytes.fromhex(output_of(start_process(**nowhere))[0]).startswith(b"\x7fELF")


@pytest.mark.parametrize(
    "damage",
    [lambda entry: entry[:-100], lambda entry: b"", lambda entry: entry[:-1] + bytes([entry[-1] ^ 1])],
)
def test_a_damaged_entry_is_compiled_again_and_mended(cache, compiles, damage):
    binary = build()
    (entry,) = cache.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert build().cubin == build().cubin == binary.cubin
    assert len(compiles) == 2


def test_an_entry_under_another_key_is_a_miss(cache):
    first, second = build(), build(architecture="sm_80")
    (cache / f"{first.key}.kernel").replace(cache / f"{second.key}.kernel")
    assert build(architecture="sm_80").cubin == second.cubin


def test_an_edited_header_is_compiled_again(tmp_path):
    header, inner = tmp_path / "outer.cuh", tmp_path / "probe.cuh"
    header.write_text('#include "probe.cuh"\n')
    for threads in (32, 64):
        inner.write_text(PROBE.header.read_text().replace("threads = 96", f"threads = {threads}"))
        assert build(Kernel(header, "Probe")).threads == threads


def test_the_key_covers_architecture_options_and_compiler(monkeypatch):
    keys = {build().key, build().key, build(architecture="sm_80").key}
    monkeypatch.setenv("KERNELPACK_DEBUG", "1")
    keys.add(build().key)
    monkeypatch.setattr(compiler, "nvrtc_version", lambda: "99.0")
    assert len(keys | {build().key}) == 4


def test_the_version_is_that_of_the_loaded_compiler_and_not_of_the_wheel(tmp_path, monkeypatch):
    other = tmp_path / "nvidia_cuda_nvrtc-13.99.0.dist-info"
    other.mkdir()
    (other / "METADATA").write_text("Name: nvidia-cuda-nvrtc\nVersion: 13.99.0\n")
    (other / "RECORD").write_text("nvidia/cu13/lib/libnvrtc.so.13,,\n")
    assert f", V{compiler.nvrtc_version()}\n" in build().ptx
    monkeypatch.syspath_prepend(tmp_path)
    assert compiler.nvrtc_version.__wrapped__() == compiler.nvrtc_version()


def test_an_unwritable_home_warns_once_and_uses_the_temporary_folder(tmp_path, monkeypatch, compiles):
    (tmp_path / "home").touch()  # A file, since permissions would not stop root.
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("KERNELPACK_CACHE_DIR")
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    with pytest.warns(UserWarning, match="set KERNELPACK_CACHE_DIR") as warnings:
        for architecture in ("sm_90a", "sm_80", "sm_90a"):
            build(architecture=architecture)
    assert (len(warnings), len(compiles)) == (1, 2)


def test_a_failed_write_can_be_known_and_a_mended_folder_is_filled(cache, compiles):
    cache.touch()
    with pytest.warns(UserWarning, match="cannot write"):
        key = build().key
    with pytest.raises(OSError, match=f"1 of 1 kernels could not be written to {cache}"):
        require_stored([key])
    cache.unlink()
    require_stored([build().key])
    assert ([path.stem for path in cache.iterdir()], len(compiles)) == ([key], 1)


@pytest.mark.parametrize("variable, below", [("KERNELPACK_CACHE_DIR", ""), ("XDG_CACHE_HOME", "kernelpack")])
def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch, variable, below):
    monkeypatch.delenv("KERNELPACK_CACHE_DIR")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv(variable, "~/k")
    assert (tmp_path / "k" / below / f"{build().key}.kernel").is_file()


def test_a_temporary_folder_that_others_can_write_is_not_trusted(cache, compiles):
    build()
    spare = cache.rename(Path(tempfile.gettempdir(), f"kernelpack-{os.getuid()}"))
    spare.chmod(0o777)
    build()
    assert len(compiles) == 2


def test_no_compile_mode_serves_hits_and_explains_misses(monkeypatch):
    binary = build()
    monkeypatch.setenv("KERNELPACK_NO_COMPILE", "1")
    assert build() == binary
    with pytest.raises(CompileError, match="run `kernelpack warmup`"):
        build(architecture="sm_80")


def test_a_compile_error_shows_the_compilers_words_and_caches_nothing(cache):
    with pytest.raises(CompileError, match=r'kernel\.cu\(\d+\): error.*"?Missing'):
        build(Kernel(PROBE.header, "Missing"))
    assert not cache.exists()
