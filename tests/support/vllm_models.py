"""Small MoE checkpoints in each format that the vLLM plugin takes, and the float32 models that they mean."""

import copy
import json

import torch
import transformers
from safetensors.torch import save_file

from tests.support.checkpoints import awq_tensors, gptq_tensors, random_int4, save_checkpoint, words

VOCABULARY, HIDDEN, INTERMEDIATE, EXPERTS, TOP_K, GROUP = 256, 512, 256, 8, 6, 128
E2M1 = torch.tensor([0, 0.5, 1, 1.5, 2, 3, 4, 6, 0, -0.5, -1, -1.5, -2, -3, -4, -6])


def _compressed(format, weights, ignore=(), **scheme):
    return {
        "quant_method": "compressed-tensors",
        "format": format,
        "ignore": ["lm_head", "re:.*mlp.gate$", *ignore],
        "config_groups": {"all": {"targets": ["Linear"], "weights": weights, **scheme}},
    }


def _modelopt(algorithm):
    experts = {f"model.layers.{index}.mlp.experts": {"quant_algo": algorithm} for index in range(2)}
    return {"quant_method": "modelopt", "quant_algo": "MIXED_PRECISION", "quantized_layers": experts}


def _weight_only(**weights):
    """vLLM refuses such experts, so they stay in 16 bits."""
    return _compressed("naive-quantized", _FP8 | weights, ["re:.*experts.*"], input_activations=None)


_INT4 = {"num_bits": 4, "type": "int", "strategy": "group", "group_size": GROUP}
_FP8 = {"num_bits": 8, "type": "float", "symmetric": True}
_FP8_TOKENS = _FP8 | {"strategy": "token", "dynamic": True}
_FP4 = {"num_bits": 4, "type": "float", "symmetric": True, "strategy": "tensor_group", "group_size": 16}
_ROUTERS = [f"model.layers.{index}.mlp.gate" for index in range(2)]
_ATTENTION = [f"model.layers.{index}.self_attn.{part}_proj" for index in range(2) for part in "qkvo"]
_DYNAMIC_FP8 = {"quant_method": "fp8", "activation_scheme": "dynamic"}
_MODELOPT_FP4 = {"quant_method": "modelopt", "group_size": 16, "ignore": ["lm_head", *_ROUTERS]}
QUANTIZATION = {
    "bf16": None,
    "fp8": _DYNAMIC_FP8 | {"weight_block_size": [128, 128], "ignored_layers": _ROUTERS},
    "fp8_tensor": _DYNAMIC_FP8 | {"ignored_layers": _ROUTERS + _ATTENTION},
    "fp8_channel": _compressed(
        "float-quantized",
        _FP8 | {"strategy": "channel"},
        input_activations=_FP8_TOKENS,
    ),
    "fp8_block": _compressed(
        "float-quantized",
        _FP8 | {"strategy": "block", "block_structure": [128, 128]},
        input_activations=_FP8 | {"strategy": "group", "group_size": 128, "dynamic": True},
    ),
    "fp8_weight_only": _weight_only(strategy="block", block_structure=[128, 128]),
    "fp8_channel_weight_only": _weight_only(strategy="channel"),
    "modelopt": _modelopt("FP8_BLOCK_SCALES"),
    "modelopt_weight_only": _modelopt("FP8_PB_WO"),
    "int4": _compressed("pack-quantized", _INT4 | {"symmetric": True}),
    "w4a8": _compressed("pack-quantized", _INT4 | {"symmetric": True}, input_activations=_FP8_TOKENS),
    "int4_zeros": _compressed("pack-quantized", _INT4 | {"symmetric": False}),
    "gptq": {"quant_method": "gptq", "bits": 4, "group_size": GROUP, "sym": True, "desc_act": False},
    "awq": {
        "quant_method": "awq",
        "bits": 4,
        "group_size": GROUP,
        "zero_point": True,
        "modules_to_not_convert": _ROUTERS,
    },
    "mxfp4": {"quant_method": "mxfp4"},
    "mxfp4_fp8": _compressed(
        "mxfp4-pack-quantized",
        _FP4 | {"strategy": "group", "group_size": 32, "scale_dtype": "torch.uint8"},
        ["re:.*self_attn.*"],
        input_activations=_FP8 | {"strategy": "group", "group_size": 128, "dynamic": True},
    ),
    "nvfp4": _compressed("nvfp4-pack-quantized", _FP4, input_activations=_FP4 | {"dynamic": "local"}),
    "nvfp4_weight_only": _compressed("nvfp4-pack-quantized", _FP4),
    "nvfp4_modelopt": _MODELOPT_FP4 | {"quant_algo": "NVFP4"},
    "nvfp4_modelopt_weight_only": _MODELOPT_FP4 | {"quant_algo": "W4A16_NVFP4"},
}
# How attention and the experts are stored, in the formats where they differ. None is unquantized.
_MIXED = {
    "fp8_tensor": (None, "fp8_tensor"),
    "fp8_weight_only": ("fp8_block", "bf16"),
    "fp8_channel_weight_only": ("fp8_channel", "bf16"),
    "modelopt": (None, "fp8"),
    "modelopt_weight_only": (None, "fp8"),
    "mxfp4": (None, "mxfp4"),
    "mxfp4_fp8": (None, "mxfp4"),
    "w4a8": ("int4", "int4"),
}


def save_model(folder, format, layers=2, kv_heads=2):
    """gpt-oss for mxfp4, and otherwise Qwen3-MoE. Returns transformers' model of the same weights."""
    torch.manual_seed(0)
    sizes = {
        "vocab_size": VOCABULARY,
        "hidden_size": HIDDEN,
        "intermediate_size": INTERMEDIATE,
        "num_hidden_layers": layers,
        "num_attention_heads": 8,
        "num_key_value_heads": kv_heads,
        "head_dim": 64,
        "num_experts_per_tok": TOP_K,  # So many that a tie between the last ones changes little.
        "dtype": "bfloat16",
        "experts_implementation": "eager",
    }
    if format == "mxfp4":
        # vLLM's own router for these takes only a power of two.
        own = {"num_local_experts": EXPERTS, "num_experts_per_tok": EXPERTS}
        model = transformers.GptOssForCausalLM(transformers.GptOssConfig(**sizes | own))
    else:
        own = {"num_experts": EXPERTS, "moe_intermediate_size": INTERMEDIATE, "norm_topk_prob": True}
        model = transformers.Qwen3MoeForCausalLM(transformers.Qwen3MoeConfig(**sizes, **own))
    model.config.architectures = [type(model).__name__]
    tensors = {}
    for name, weight in model.requires_grad_(False).named_parameters():
        tensors |= _stored(name, weight, format)
    save_checkpoint(folder, model.config, tensors, QUANTIZATION[format])
    return model.eval()


def save_dense(folder, family="Qwen3", **settings):
    """A model of one layer in bfloat16. Returns transformers' model of the same weights."""
    torch.manual_seed(0)
    sizes = {"hidden_size": 256, "intermediate_size": 384, "num_attention_heads": 4, "num_key_value_heads": 4}
    sizes |= {"num_hidden_layers": 1, "vocab_size": VOCABULARY - 6}  # vLLM pads this head.
    config = getattr(transformers, f"{family}Config")(**sizes | settings)
    model = transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).requires_grad_(False)
    for name, weight in model.named_parameters():
        if name.endswith("bias") and "o_proj" not in name:  # vLLM's Qwen3 has no bias there.
            weight.normal_(0, 0.2)
    model.save_pretrained(folder)
    return model.float().eval()


def save_adapter(folder, model, rank=8, alpha=16):
    """A LoRA adapter in PEFT's format for each projection. Returns a copy of the model with it merged in."""
    merged, tensors, targets = copy.deepcopy(model), {}, set()
    for name, layer in merged.named_modules():
        if isinstance(layer, torch.nn.Linear) and name.endswith("_proj"):
            down = (torch.randn(rank, layer.in_features) * layer.weight.std()).bfloat16()
            up = (torch.randn(layer.out_features, rank) / alpha).bfloat16()
            layer.weight += alpha / rank * up.float() @ down.float()
            prefix = f"base_model.model.{name}"
            tensors |= {f"{prefix}.lora_A.weight": down, f"{prefix}.lora_B.weight": up}
            targets.add(name.rpartition(".")[2])
    folder.mkdir(exist_ok=True)
    save_file(tensors, folder / "adapter_model.safetensors")
    settings = {"peft_type": "LORA", "r": rank, "lora_alpha": alpha, "target_modules": sorted(targets)}
    (folder / "adapter_config.json").write_text(json.dumps(settings))
    return merged


def _stored(name, weight, format):
    """Fills a parameter with values that the format holds exactly, and returns the checkpoint's tensors."""
    parent, _, leaf = name.rpartition(".")
    of_attention, of_experts = _MIXED.get(format, (format, format))
    if leaf in ("gate_up_proj", "down_proj") and format == "mxfp4":
        return _mxfp4(name, weight.mT)
    if leaf in ("gate_up_proj", "down_proj"):
        tensors, projections = {}, ("gate_proj", "up_proj") if leaf == "gate_up_proj" else (leaf,)
        for expert, matrices in enumerate(weight):
            for projection, matrix in zip(projections, matrices.chunk(len(projections)), strict=True):
                tensors |= _matrix(f"{parent}.{expert}.{projection}", matrix, of_experts)
        return tensors
    if parent.endswith("_proj") and of_attention:
        return _matrix(parent, weight, of_attention)
    is_matrix = leaf == "weight" and weight.ndim == 2
    spread = 1 if "embed" in name else weight.shape[-1] ** -0.5 if is_matrix else 0.2
    return {name: weight.copy_(weight.normal_("norm" in name, spread).bfloat16()).bfloat16()}


def _matrix(name, weight, format):
    outputs, inputs = weight.shape
    gain = 4 if name.endswith("down_proj") else 1  # So that the experts make much of the result.
    if format == "bf16":
        stored = {"weight": weight.copy_(weight.normal_(0, gain * inputs**-0.5).bfloat16()).bfloat16()}
    elif format.startswith("fp8"):
        grids = {"fp8_channel": (outputs, 1), "fp8_tensor": (1, 1)}
        rows, columns = grids.get(format, (outputs // 128, inputs // 128))
        codes = (64 * torch.randn(outputs, inputs)).to(torch.float8_e4m3fn)
        scale = (0.5 + torch.rand(rows, columns)) * gain * inputs**-0.5 / 64
        weight.copy_(
            (codes.float().view(rows, -1, columns, inputs // columns) * scale[:, None, :, None]).view_as(
                weight
            )
        )
        key = "weight_scale_inv" if format == "fp8" else "weight_scale"
        stored = {"weight": codes, key: scale.squeeze() if format == "fp8_tensor" else scale}
    elif format == "mxfp4":
        blocks, scales = _mxfp4(name, weight).values()
        stored = {"weight_packed": blocks.flatten(1), "weight_scale": scales}
    elif format.startswith("nvfp4"):
        stored = _nvfp4(name, weight, format, gain * inputs**-0.5)
    else:
        codes, zeros, scales, _ = random_int4(
            outputs, inputs, group=GROUP, symmetric=format in ("int4", "gptq")
        )
        codes, scales = (
            codes.where(codes > 0, 8),
            (1.5 * gain * scales).bfloat16(),
        )  # So that the mean code is 8.
        weight.copy_(
            ((codes.view(outputs, -1, GROUP) - zeros[..., None]) * scales[..., None].float()).flatten(1)
        )
        packed = {
            "weight_packed": words(codes),
            "weight_scale": scales,
            "weight_shape": torch.tensor(weight.shape),
        }
        stored = {
            "int4": lambda: packed,
            "int4_zeros": lambda: packed | {"weight_zero_point": words(zeros.T).T},
            "gptq": lambda: gptq_tensors(codes, zeros, scales, GROUP),
            "awq": lambda: awq_tensors(codes, zeros, scales),
        }[format]()
    return {f"{name}.{key}": tensor for key, tensor in stored.items()}


def _nvfp4(name, weight, format, spread):
    """Each expert has a global scale of its own. As in real checkpoints, fused projections share theirs."""
    expert = int(name.split(".")[-2]) if ".experts." in name else 0
    codes = torch.randint(16, weight.shape)
    scale = ((0.5 + torch.rand(len(weight), weight.shape[1] // 16)) * 256 / (1 + expert)).to(
        torch.float8_e4m3fn
    )
    factor = torch.tensor(spread / 3 * (1 + expert) / 256)
    weight.copy_(E2M1[codes] * scale.float().repeat_interleave(16, 1) * factor)
    data = (codes[:, 0::2] | codes[:, 1::2] << 4).byte()
    if "modelopt" in format:
        stored, of_inputs = {"weight": data, "weight_scale_2": factor}, {"input_scale": torch.tensor(0.01)}
    else:
        stored = {"weight_packed": data, "weight_global_scale": 1 / factor[None]}
        of_inputs = {"input_global_scale": torch.tensor([100.0])}
    return stored | {"weight_scale": scale} | ({} if format.endswith("weight_only") else of_inputs)


def _mxfp4(name, weight):
    codes = torch.randint(16, weight.shape).unflatten(-1, (-1, 32))
    exponents = torch.randint(-7, -5, codes.shape[:-1]) + 2 * name.endswith("down_proj")
    weight.copy_((E2M1[codes] * 2.0 ** exponents[..., None]).flatten(-2))
    blocks = codes[..., 0::2] | codes[..., 1::2] << 4
    return {f"{name}_blocks": blocks.byte(), f"{name}_scales": (exponents + 127).byte()}


def relative_errors(found, expected):
    """Of each position's logits or log-probabilities, against their spread."""
    return (found - expected).std(-1) / expected.std(-1)
