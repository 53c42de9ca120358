"""Quantized checkpoints of small models, written without kernelpack's own packing."""

import copy
import gc
import json
from contextlib import contextmanager
from dataclasses import dataclass
from types import SimpleNamespace

import pytest
import torch
from torch import nn

AWQ_COLUMNS = [0, 2, 4, 6, 1, 3, 5, 7]  # Those that a word's nibbles hold, lowest first.


def words(codes, order=range(8)):
    """Packs the last dimension into int32."""
    nibbles = codes.long().unflatten(-1, (-1, 8))[..., list(order)]
    return (nibbles << torch.arange(0, 32, 4)).sum(-1).int().contiguous()


def random_int4(*shape, group, symmetric=False, least_zero=0):
    """Codes [..., N, K], zeros and float16 scales [..., N, groups], and the float32 weight that they mean."""
    *rows, inputs = shape
    codes, groups = torch.randint(16, shape), -(-inputs // group)
    zeros = torch.full((*rows, groups), 8) if symmetric else torch.randint(least_zero, 16, (*rows, groups))
    scales = ((1 + torch.rand(*rows, groups)) * inputs**-0.5 / 10).half()
    of_input = torch.arange(inputs) // group
    return codes, zeros, scales, (codes - zeros[..., of_input]) * scales[..., of_input].float()


def gptq_tensors(codes, zeros, scales, group, version=1):
    return {
        "qweight": words(codes).mT.contiguous(),
        "scales": scales.mT.contiguous(),
        "qzeros": words((zeros.mT - int(version == 1)) % 16),
        "g_idx": (torch.arange(codes.shape[-1]) // group).int(),
    }


def awq_tensors(codes, zeros, scales):
    return {
        "qweight": words(codes.mT, AWQ_COLUMNS),
        "scales": scales.mT.contiguous(),
        "qzeros": words(zeros.mT, AWQ_COLUMNS),
    }


def save_checkpoint(folder, config, tensors, quantization):
    from safetensors.torch import save_file

    folder.mkdir(exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config.to_dict() | {"quantization_config": quantization}))
    save_file({name: each.contiguous() for name, each in tensors.items()}, folder / "model.safetensors")


def save_as_fp8(model, folder):
    """Rounds the model's layers and experts to FP8 with 128x128 blocks, and saves those."""
    from tests.support.tiny_models import as_fp8

    quantized = copy.deepcopy(model)
    model.load_state_dict(as_fp8(quantized))
    save_checkpoint(folder, model.config, quantized.state_dict(), {"quant_method": "fp8"})


def save_as_mxfp4(model, folder):
    """Gives gpt-oss's experts random MXFP4 weights, and saves those."""
    from transformers.integrations.mxfp4 import convert_moe_packed_tensors

    tensors = model.state_dict()
    for name in [name for name in tensors if name.endswith(("gate_up_proj", "down_proj"))]:
        experts, inputs, outputs = tensors[name].shape
        blocks = torch.randint(256, (experts, outputs, inputs // 32, 16), dtype=torch.uint8)
        scales = torch.randint(120, 124, blocks.shape[:-1], dtype=torch.uint8)
        tensors.pop(name).copy_(convert_moe_packed_tensors(blocks, scales))
        tensors |= {f"{name}_blocks": blocks, f"{name}_scales": scales}
    save_checkpoint(folder, model.config, tensors, {"quant_method": "mxfp4"})


@dataclass
class StandInLayout:
    def unswizzle_data(self, data):
        return data.flip(-1)

    def tensor(self, data):
        return SimpleNamespace(storage=SimpleNamespace(data=data.flip(-1), layout=self))


def stand_in_for_triton(monkeypatch):
    """Lets transformers keep FP8 and MXFP4 packed, with no GPU and no Triton library from the hub."""
    from transformers.integrations import hub_kernels, mxfp4
    from transformers.quantizers.quantizer_finegrained_fp8 import FineGrainedFP8HfQuantizer
    from transformers.quantizers.quantizer_mxfp4 import Mxfp4HfQuantizer

    settings = SimpleNamespace(PrecisionConfig=SimpleNamespace, FlexCtx=dict, InFlexData=dict)
    monkeypatch.setattr(hub_kernels, "get_kernel", lambda *_, **__: SimpleNamespace(matmul_ogs=settings))
    monkeypatch.setattr(mxfp4, "swizzle_mxfp4", lambda *parts: map(StandInLayout().tensor, parts[:2]))
    for quantizer in (FineGrainedFP8HfQuantizer, Mxfp4HfQuantizer):
        monkeypatch.setattr(quantizer, "validate_environment", lambda *_, **__: None)


@contextmanager
def needing_gptqmodel():
    """Skips without it. Its layers would compile themselves, and each load would scan the whole heap."""
    for package in ("gptqmodel", "optimum"):
        pytest.importorskip(package)
    gc.freeze()
    with torch.compiler.set_stance("force_eager"):
        yield
    gc.unfreeze()


def save_as_gptq_or_awq(model, folder, method, group=32, symmetric=False, **settings):
    """Gives the model's layers random 4-bit weights, and saves those."""
    tensors = model.state_dict()
    for name, layer in model.model.named_modules(prefix="model"):
        if isinstance(layer, nn.Linear):
            # gptqmodel 7.7 carries a version 1 zero point of 0 over into the next column.
            *parts, weight = random_int4(*layer.weight.shape, group=group, symmetric=symmetric, least_zero=1)
            tensors.pop(f"{name}.weight").copy_(weight)
            version = 2 if settings.get("checkpoint_format") == "gptq_v2" else 1
            packed = gptq_tensors(*parts, group, version) if method == "gptq" else awq_tensors(*parts)
            tensors |= {f"{name}.{key}": each for key, each in packed.items()}
    own = (
        {"sym": symmetric, "desc_act": False} if method == "gptq" else {"zero_point": True, "version": "gemm"}
    )
    common = {"quant_method": method, "bits": 4, "group_size": group}
    save_checkpoint(folder, model.config, tensors, common | own | settings)


def save_as_compressed_tensors(model, folder, preset, **options):
    compressor = compress(model, preset, **options)
    model.save_pretrained(folder)
    compressor.update_config(folder)


def compress(model, preset, ignore=(), weight_only=False, others=None, layout=None, **changes):
    """Rounds the model's layers with the compressed-tensors package.

    `changes` are to the preset's weights, and `others` gives the presets of other targets. `layout` is the
    package's `format`, which it otherwise infers.
    """
    package = pytest.importorskip("compressed_tensors")
    from compressed_tensors import quantization

    scheme = quantization.preset_name_to_scheme(preset, ["Linear"])
    scheme.weights = quantization.QuantizationArgs(
        **scheme.weights.model_dump(exclude={"zp_dtype"}) | changes
    )
    if weight_only:
        scheme.input_activations = None
    groups = {"all": scheme}
    for target, name in (others or {}).items():
        groups[name] = quantization.preset_name_to_scheme(name, [target])
    config = quantization.QuantizationConfig(config_groups=groups, ignore=["lm_head", *ignore])
    quantization.apply_quantization_config(model, config)
    for layer in model.modules():
        if hasattr(layer, "weight_scale"):
            _calibrate(layer, layer.quantization_scheme.weights)
    compressor = package.ModelCompressor.from_pretrained_model(model, quantization_format=layout)
    compressor.compress_model(model)
    return compressor


@torch.no_grad()
def _calibrate(layer, arguments):
    from compressed_tensors.quantization.utils import calculate_qparams, generate_gparam

    rows, columns = torch.atleast_2d(layer.weight_scale).shape
    groups = layer.weight.view(rows, len(layer.weight) // rows, columns, -1)
    global_scale = None
    if hasattr(layer, "weight_global_scale"):
        global_scale = layer.weight_global_scale.copy_(generate_gparam(groups.min(), groups.max()))
    scale, zero = calculate_qparams(groups.amin((1, 3)), groups.amax((1, 3)), arguments, global_scale)
    layer.weight_scale.copy_(scale.view_as(layer.weight_scale))
    layer.weight_zero_point.copy_(zero.view_as(layer.weight_zero_point))
