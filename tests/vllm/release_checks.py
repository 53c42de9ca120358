"""What the plugin does on a release of vLLM that it was not tested against. test_plugin.py runs this file."""

import sys

import pytest
import vllm
from vllm.model_executor.layers.fused_moe import modular_kernel
from vllm.model_executor.layers.linear import UnquantizedLinearMethod
from vllm.model_executor.model_loader import base_loader
from vllm.model_executor.model_loader.reload import direct, inplace, meta

from kernelpack.vllm import _experts, _guards, _interface
from tests.support.vllm_harness import VLLM_PROCESSING, experts, processed

pytestmark = pytest.mark.every_release


@pytest.fixture
def release_line(plugin, monkeypatch, caplog):
    def register(version, switch="1"):
        monkeypatch.setattr(vllm, "__version__", version)
        plugin.switch(switch)
        records = [each for each in caplog.records if each.name == "vllm.kernelpack.release"]
        return "\n".join(f"{each.levelname} {each.getMessage()}" for each in records)

    return register


def test_this_release_has_what_the_plugin_relies_on():
    _guards.install_guards()  # A function that we have wrapped keeps its signature.
    assert _interface.find_changes() == []


@pytest.mark.parametrize("version", ["0.35.0", "0.36.2+cu130"])
def test_a_tested_release_needs_no_remark(release_line, version):
    assert release_line(version) == ""
    assert base_loader.process_weights_after_loading is not VLLM_PROCESSING


@pytest.mark.parametrize("version", ["0.99.0rc1", "1.0.0", "dev"])
def test_a_later_release_with_the_same_hooks_is_served(release_line, config, plugin, version):
    assert release_line(version).startswith(f"INFO kernelpack was not tested with vLLM {version}, but")
    processed(experts(), config)
    assert plugin.line().startswith("kernelpack took 1 moe")


def test_an_earlier_release_is_left_alone(release_line):
    assert "this is vLLM 0.34.1, and kernelpack needs 0.35 or later" in release_line("0.34.1")
    assert base_loader.process_weights_after_loading is VLLM_PROCESSING


def test_a_function_that_we_wrap_may_gain_an_optional_argument(monkeypatch):
    def reload(vllm_config, model, weights_iterator, is_checkpoint_format, *, quietly=False):
        return quietly

    monkeypatch.setattr(inplace, "reload_weights_from_iterator", reload)
    assert _interface.find_changes() == []
    _guards.install_guards()
    assert inplace.reload_weights_from_iterator(None, None, (), True, quietly=True)


@pytest.mark.parametrize(
    ("owner", "name", "value", "said"),
    [
        (direct, "_module_refusal", None, "has no attribute '_module_refusal'"),
        (
            direct,
            "_module_refusal",
            lambda model, strict=False: 0,
            "takes (model, strict) instead of (model)",
        ),
        (meta, "materialize_layer", lambda info, layer: 0, "materialize_layer takes (info, layer)"),
        (meta, "to_meta_tensor", lambda tensor, device: 0, "to_meta_tensor takes (tensor, device)"),
        (UnquantizedLinearMethod, "apply", lambda self, layer, x, bias=None: 0, "no longer uses _gemm_impl"),
        (modular_kernel.FusedMoEKernel, "apply", None, "'FusedMoEKernel' has no attribute 'apply'"),
        (_experts.KernelpackExperts, "__abstractmethods__", {"warm"}, "KernelpackExperts would need warm"),
    ],
)
def test_a_later_release_that_has_changed_gets_one_line(release_line, monkeypatch, owner, name, value, said):
    if value is None:
        monkeypatch.delattr(owner, name)
    else:
        monkeypatch.setattr(owner, name, value)
    (line,) = release_line("0.99.0").splitlines()
    assert line.startswith("WARNING KERNELPACK_VLLM is on, but this is vLLM 0.99.0") and said in line
    assert base_loader.process_weights_after_loading is VLLM_PROCESSING


def test_a_name_that_we_import_is_missed(release_line, monkeypatch):
    monkeypatch.delitem(sys.modules, "kernelpack.vllm._fp12", raising=False)
    monkeypatch.delattr("vllm.config.get_current_vllm_config")
    assert "cannot import name 'get_current_vllm_config'" in release_line("0.99.0")


def test_with_the_plugin_off_a_later_release_is_not_examined(release_line, monkeypatch):
    monkeypatch.delattr(direct, "_module_refusal")
    assert release_line("0.99.0", switch="0") == ""
