import importlib

import pytest

from kernelpack._core.gpu import find_gpu
from kernelpack._core.registry import OPS
from kernelpack._runtime import direct
from kernelpack._runtime.selection import choices
from kernelpack._tables.files import table_path
from kernelpack._tables.fingerprints import Fingerprints, toolchain
from kernelpack._tables.merge import merge_entries
from kernelpack._tables.schema import Entry
from kernelpack.tuning import _command
from kernelpack.tuning._samples import sample_problem
from tests.tuning.table_texts import H100


@pytest.fixture
def faulty(monkeypatch):
    """The faulty op, in the registry for this test only."""
    module = importlib.import_module("tests.tuning.faulty_op")
    OPS.pop("faulty", None)
    monkeypatch.setitem(OPS, "faulty", module.Faulty())
    return OPS["faulty"]


@pytest.fixture
def tables(tmp_path, monkeypatch):
    """An empty folder that KERNELPACK_CONFIG_DIR names."""
    folder = tmp_path / "tables"
    folder.mkdir()
    monkeypatch.setenv("KERNELPACK_CONFIG_DIR", str(folder))
    monkeypatch.delenv("KERNELPACK_STRICT", raising=False)
    yield folder
    direct.forget_plans()


@pytest.fixture
def tuned_gpu(device, monkeypatch):
    """What `kernelpack tune` tunes for: None is the installed GPU. On the CPU, references pose as an H100."""
    if device == "cuda":
        return None
    monkeypatch.setattr(_command.Rank, "gpu", lambda _: find_gpu("h100"))
    monkeypatch.setattr(_command.Rank, "device", "cpu")
    return "h100"


@pytest.fixture
def problem(faulty):
    return sample_problem(faulty, {"width": 256})


@pytest.fixture
def store(faulty, problem, tables):
    """Merges entries, given as {(first, last): idle_cycles}, as the tuner does."""

    def merge(entries, gpu=H100, folder=tables):
        current = Fingerprints(faulty, problem, gpu)
        path = table_path(folder, gpu.name, "faulty", faulty.shape(problem))
        for (first, last), idle_cycles in entries.items():
            config = {"idle_cycles": idle_cycles}
            key = current.compile_key(current.plan(config), toolchain())
            merge_entries(
                path, current, [Entry(min_tokens=first, max_tokens=last, config=config, compile_key=key)]
            )
        return path

    return merge


@pytest.fixture
def choose(faulty, problem):
    return lambda tokens, gpu=H100: next(choices(faulty, problem, tokens, gpu))
