"""What is particular to NVFP4 checkpoints. test_plugin.py runs this file."""

import shutil

import pytest
import torch
from safetensors.torch import load_file, save_file
from vllm.model_executor.model_loader import ShardedStateLoader

from kernelpack.vllm import _weights
from tests.support.vllm_harness import load, logits_of
from tests.support.vllm_models import HIDDEN, relative_errors

GLOBAL_SCALES = {"nvfp4": "weight_global_scale", "nvfp4_modelopt": "weight_scale_2"}
ATTENTION = "model.layers.0.self_attn"


def edited(source, folder, edit):
    shutil.copytree(source, folder, dirs_exist_ok=True)
    tensors = load_file(source / "model.safetensors")
    edit(tensors)
    save_file(tensors, folder / "model.safetensors")
    return folder


@pytest.mark.parametrize("format", GLOBAL_SCALES)
def test_gate_and_up_keep_their_own_global_scales(saved, tmp_path, format):
    def same_weights_with_other_scales(tensors):
        for name in [name for name in tensors if name.endswith("up_proj.weight_scale")]:
            tensors[name] = (tensors[name].float() / 4).to(torch.float8_e4m3fn)
            tensors[name.replace("weight_scale", GLOBAL_SCALES[format])] *= (
                4 if "modelopt" in format else 1 / 4
            )

    (folder, reference), ids = saved(format), torch.arange(8)
    found = logits_of(*load(edited(folder, tmp_path, same_weights_with_other_scales)), ids)
    assert relative_errors(found, reference(ids[None]).logits[0]).max() < 0.05


@pytest.mark.parametrize(("format", "gain"), [("nvfp4", 1 / 2), ("nvfp4_modelopt", 2)])
def test_fused_projections_get_the_largest_global_scale_as_in_vllm(saved, tmp_path, caplog, format, gain):
    def double_that_of_keys(tensors):
        tensors[f"{ATTENTION}.k_proj.{GLOBAL_SCALES[format]}"] *= 2

    folder, x = saved(format)[0], torch.randn(2, HIDDEN, dtype=torch.bfloat16)
    expected = load(folder)[0].get_submodule(ATTENTION).qkv_proj(x)[0]
    assert "different global scales" not in caplog.text
    found = load(edited(folder, tmp_path, double_that_of_keys))[0].get_submodule(ATTENTION).qkv_proj(x)[0]
    assert torch.equal(found, gain * expected)
    assert f"{ATTENTION}.qkv_proj have different global scales" in caplog.text


def test_a_checkpoint_that_lacks_scales_gets_vllms_error(saved, tmp_path, plugin):
    folder = edited(
        saved("nvfp4_modelopt")[0], tmp_path, lambda tensors: tensors.pop(f"{ATTENTION}.k_proj.weight_scale")
    )
    with pytest.raises(RuntimeError, match="was never loaded"):
        load(folder)
    assert "left 1 linear (the checkpoint lacks their scales)" in plugin.line()


def test_divisors_that_are_read_as_factors_are_found(saved, plugin, monkeypatch, without_vllms_kernels):
    storage = _weights.Nvfp4Storage
    monkeypatch.setattr(_weights, "Nvfp4Storage", lambda has_divisors, **names: storage(**names))
    load(saved("nvfp4")[0])
    assert "nvfp4" not in plugin.line() and "1 moe (the start-up check found" in plugin.line()


@pytest.mark.parametrize("format", GLOBAL_SCALES)
def test_dummy_weights_are_no_fault(saved, plugin, format):
    load(saved(format)[0], load_format="dummy")
    assert "; left nothing" in plugin.line()


def test_inverted_divisors_are_not_saved(saved, tmp_path):
    with pytest.raises(ValueError, match="repacked the nvfp4 weights"):
        ShardedStateLoader.save_model(load(saved("nvfp4")[0])[0], str(tmp_path))
