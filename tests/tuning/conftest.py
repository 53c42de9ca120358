import importlib

import pytest

from kernelpack._core.gpu import find_gpu
from kernelpack._core.registry import OPS
from kernelpack._runtime import direct
from kernelpack.tuning import _command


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
