"""Saving the weights of taken layers, and updating them in place. test_plugin.py runs this file."""

import shutil

import pytest
import torch
from vllm.config import set_current_vllm_config
from vllm.model_executor.layers.fused_moe.oracle.unquantized import UnquantizedMoeBackend
from vllm.model_executor.model_loader import (
    ShardedStateLoader,
    TensorizerLoader,
    base_loader,
    get_model_loader,
)
from vllm.model_executor.model_loader.reload.inplace import reload_weights

from tests.support.vllm_harness import (
    experts,
    load,
    logits_of,
    processed,
)


@pytest.mark.parametrize(
    ("format", "mode"),
    [
        *((each, "layerwise") for each in ("bf16", "fp8", "gptq", "mxfp4")),
        *((each, mode) for each in ("nvfp4", "nvfp4_modelopt") for mode in ("layerwise", "direct")),
        *(pytest.param("awq", mode, marks=pytest.mark.every_release) for mode in ("layerwise", "direct")),
    ],
)
def test_weights_stay_where_they_were_loaded_and_can_be_loaded_again(
    saved, plugin, monkeypatch, format, mode
):
    monkeypatch.setenv("VLLM_RELOAD_MODE", mode)

    def addresses(model):
        return {name: each.data_ptr() for name, each in model.named_parameters() if "qzeros" not in name}

    as_loaded, process = {}, base_loader.process_weights_after_loading

    def noting(model, *arguments):
        as_loaded.update(addresses(model))
        process(model, *arguments)

    monkeypatch.setattr(base_loader, "process_weights_after_loading", noting)
    folder, _ = saved(format)
    model, config = load(folder)
    assert addresses(model) == as_loaded

    ids = torch.arange(2)
    before = logits_of(model, config, ids)
    for weight in model.parameters():
        if weight.ndim:
            weight.data.view(torch.uint8).zero_()
    with set_current_vllm_config(config):
        get_model_loader(config.load_config).reload_model(config, config.model_config, model)
    assert torch.equal(logits_of(model, config, ids), before)


@pytest.mark.parametrize("format", ["bf16", "fp8", "mxfp4", "nvfp4_modelopt"])
def test_a_sharded_state_loads_again(saved, plugin, tmp_path, format):
    """With compressed-tensors, vLLM fails on the scales of its own attention layers."""
    folder, _ = saved(format)
    model, config = load(folder)
    ShardedStateLoader.save_model(model, str(tmp_path))
    shutil.copy(folder / "config.json", tmp_path)
    ids = torch.arange(2)
    assert torch.equal(
        logits_of(*load(tmp_path, load_format="sharded_state"), ids), logits_of(model, config, ids)
    )


@pytest.mark.parametrize("format", ["gptq", "awq", "int4_zeros"])
@pytest.mark.every_release
def test_a_state_that_would_not_load_is_not_saved(saved, tmp_path, format):
    model, config = load(saved(format)[0])
    refusal = "repacked the int4_g128 weights of model.layers.0.*Nothing was written"
    with pytest.raises(ValueError, match=refusal):
        ShardedStateLoader.save_model(model, str(tmp_path), pattern=None, max_size=1)
    with pytest.raises(ValueError, match=refusal):
        TensorizerLoader.save_model(
            model, {"tensorizer_uri": str(tmp_path / "model.tensors")}, config.model_config
        )
    assert not list(tmp_path.iterdir())


def update_in_kernel_format(model, config):
    """Sends zeros for every parameter."""
    update = ((name, torch.zeros_like(weight)) for name, weight in model.named_parameters())
    with set_current_vllm_config(config), torch.no_grad():
        reload_weights(config, model, update, None, is_checkpoint_format=False)


@pytest.mark.parametrize(("format", "parts"), [("int4", "1"), ("fp8", "1"), ("mxfp4", "moe")])
def test_an_update_for_another_kernel_changes_nothing(saved, plugin, format, parts):
    plugin.switch(parts)
    model, config = load(saved(format)[0])
    before = logits_of(model, config, torch.arange(2))
    with pytest.raises(ValueError, match="is_checkpoint_format is False, but kernelpack serves model"):
        update_in_kernel_format(model, config)
    assert torch.equal(logits_of(model, config, torch.arange(2)), before)


@pytest.mark.every_release
def test_an_update_for_flashinfers_16_bit_experts_is_refused(config):
    """That kernel keeps the up rows before the gate rows."""
    runner = experts()
    runner.routed_experts.quant_method.unquantized_backend = UnquantizedMoeBackend.FLASHINFER_CUTLASS
    with pytest.raises(ValueError, match="kernelpack serves routed_experts"):
        update_in_kernel_format(processed(runner, config), config)
    assert runner.routed_experts.w13_weight.any()


@pytest.mark.every_release
def test_an_update_in_a_layout_that_both_kernels_read_takes_effect(saved):
    model, config = load(saved("bf16")[0])
    update_in_kernel_format(model, config)
    assert not any(weight.any() for weight in model.parameters())
