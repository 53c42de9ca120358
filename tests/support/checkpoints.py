"""Quantized checkpoints of small models, written without kernelpack's own packing."""

import json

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


def compress(model, preset, ignore=(), **changes):
    """Rounds the model's layers with the compressed-tensors package; `changes` are to a preset's weights."""
    package = pytest.importorskip("compressed_tensors")
    from compressed_tensors import quantization

    scheme = quantization.preset_name_to_scheme(preset, ["Linear"])
    scheme.weights = quantization.QuantizationArgs(
        **scheme.weights.model_dump(exclude={"zp_dtype"}) | changes
    )
    config = quantization.QuantizationConfig(config_groups={"all": scheme}, ignore=["lm_head", *ignore])
    quantization.apply_quantization_config(model, config)
    for layer in model.modules():
        if hasattr(layer, "weight_scale"):
            _calibrate(layer, scheme.weights)
    compressor = package.ModelCompressor.from_pretrained_model(model)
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
