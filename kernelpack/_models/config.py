"""The shapes that a model gives each op, read from its Hugging Face config.json or from a preset."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pydantic
from pydantic import AliasChoices, Field, NonNegativeInt, PositiveInt

from kernelpack._core.dtypes import FLOATS, dtype_name
from kernelpack._core.paths import data_folder
from kernelpack._core.registry import Shape, describe_invalid
from kernelpack._numerics.formats import FORMATS, SCALE_BLOCK

MAX_CONFIG_BYTES = 4 * 2**20
WEIGHT_FORMATS = ("none", *(name for name, each in FORMATS.items() if each.code == "e4m3"))


class ModelConfig(pydantic.BaseModel):
    """The part of a config.json that decides shapes and kernels."""

    model_config = pydantic.ConfigDict(defer_build=True, protected_namespaces=())

    model_type: str = ""
    dtype: str = Field("bfloat16", validation_alias=AliasChoices("dtype", "torch_dtype"))
    hidden_size: PositiveInt
    intermediate_size: PositiveInt
    quantization_config: dict[str, Any] | None = None

    num_attention_heads: PositiveInt
    num_key_value_heads: PositiveInt | None = None
    head_dim: PositiveInt | None = None
    q_lora_rank: NonNegativeInt = 0
    kv_lora_rank: NonNegativeInt = 0
    qk_nope_head_dim: NonNegativeInt = 0
    qk_rope_head_dim: NonNegativeInt = 0
    v_head_dim: NonNegativeInt = 0

    experts: NonNegativeInt = Field(
        0, validation_alias=AliasChoices("n_routed_experts", "num_local_experts", "num_experts")
    )
    num_experts_per_tok: NonNegativeInt = 0
    moe_intermediate_size: PositiveInt | None = None
    n_shared_experts: NonNegativeInt = 0
    shared_intermediate_size: NonNegativeInt = Field(
        0, validation_alias=AliasChoices("shared_expert_intermediate_size", "shared_intermediate_size")
    )
    first_k_dense_replace: NonNegativeInt = 0
    decoder_sparse_step: PositiveInt = 1
    mlp_only_layers: list[int] = []

    hidden_act: str = Field("silu", validation_alias=AliasChoices("hidden_act", "hidden_activation"))
    scoring_func: str = "softmax"
    norm_topk_prob: bool = True
    n_group: PositiveInt = 1
    topk_group: PositiveInt = 1

    @pydantic.field_validator("*", mode="before")
    @classmethod
    def _refuse_booleans(cls, value: object, info: pydantic.ValidationInfo) -> object:
        if isinstance(value, bool) and info.field_name != "norm_topk_prob":
            raise ValueError("it cannot be true or false")
        return value

    @property
    def has_dense_layers(self) -> bool:
        some_are_dense = self.first_k_dense_replace or self.mlp_only_layers or self.decoder_sparse_step > 1
        return not self.experts or bool(some_are_dense)

    @property
    def routing(self) -> dict[str, Any]:
        """As options of `kernelpack.nn.MoE`. Routers that use the sigmoid balance their load with a bias."""
        is_sigmoid = self.scoring_func == "sigmoid" or self.model_type == "deepseek_v3"
        return {
            "scoring": "sigmoid" if is_sigmoid else "softmax",
            "routing_bias": is_sigmoid,
            "renormalize": self.norm_topk_prob,
            "groups": self.n_group,
            "top_groups": self.topk_group,
        }

    @property
    def has_plain_swiglu(self) -> bool:
        return self.hidden_act in ("silu", "swish") and self.model_type != "gpt_oss"


def presets() -> dict[str, Path]:
    return {path.stem: path for path in sorted((data_folder("configs") / "models").glob("*.json"))}


def model_shapes(
    model: str | Path, tp: int = 1, dtype: object = None, weight_format: str | None = None
) -> list[tuple[str, Shape]]:
    """The distinct (op, shape) pairs of one of `tp` tensor-parallel ranks.

    `model` is a preset, a Hugging Face name, a config.json or its folder. `dtype` and `weight_format`
    default to the checkpoint's; the format "none" stands for weights that are not quantized.
    """
    if isinstance(tp, bool) or not isinstance(tp, int) or tp < 1:
        raise ValueError(f"tp is {tp!r}; it must be a whole number from 1")
    config = read_model_config(model)
    dtype = dtype_name(config.dtype if dtype is None else dtype)
    if dtype not in FLOATS:
        raise ValueError(f"dtype is {dtype!r}; it must be one of {', '.join(FLOATS)}")
    if weight_format is None:
        weight_format = _checkpoint_format(model, config.quantization_config)
    if weight_format not in WEIGHT_FORMATS:
        raise ValueError(f"weight_format is {weight_format!r}; it must be one of {', '.join(WEIGHT_FORMATS)}")

    stored = {"dtype": dtype, "weight_format": weight_format}
    shapes: list[tuple[str, Shape]] = [
        (op, sizes | {"gated": True} | stored) for op, sizes in _feed_forward_sizes(config, tp)
    ]
    shapes += [("gemm", {"n": n, "k": k} | stored) for n, k in _attention_sizes(config, tp)]
    if config.experts:  # Checkpoints never quantize the router.
        router = {"n": config.experts, "k": config.hidden_size, "dtype": dtype, "weight_format": "none"}
        shapes.append(("gemm", router))
    shapes += [("rms_norm", {"width": width, "dtype": dtype}) for width in _norm_widths(config)]
    shapes.append(("add_rms_norm", {"width": config.hidden_size, "dtype": dtype}))
    return [pair for index, pair in enumerate(shapes) if pair not in shapes[:index]]


def read_model_config(model: str | Path) -> ModelConfig:
    path = config_path(model)
    if path.stat().st_size > MAX_CONFIG_BYTES:
        raise ValueError(f"{path} is larger than {MAX_CONFIG_BYTES} bytes, so it is no model's config.json")
    try:
        fields = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path} is not valid JSON: {error}") from None
    if not isinstance(fields, dict):
        raise ValueError(f"{path} holds a JSON {type(fields).__name__}; it must hold an object")
    if isinstance(fields.get("text_config"), dict):  # A multimodal model nests its language model.
        fields = _without_nulls(fields) | _without_nulls(fields["text_config"])
    try:
        config = ModelConfig.model_validate(_without_nulls(fields))
    except pydantic.ValidationError as error:
        missing = [str(each["loc"][0]) for each in error.errors() if each["type"] == "missing"]
        raise ValueError(
            f"{path} lacks {' and '.join(missing)}" if missing else f"{path}: {describe_invalid(error)}"
        ) from None
    if config.experts and not 1 <= config.num_experts_per_tok <= config.experts:
        raise ValueError(
            f"{path}: num_experts_per_tok is {config.num_experts_per_tok}; "
            f"it must be from 1 to the number of experts, {config.experts}"
        )
    return config


def _without_nulls(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


def config_path(model: str | Path) -> Path:
    given = Path(model).expanduser()
    local = given / "config.json" if given.is_dir() else given
    if local.is_file():
        return local
    for name, path in presets().items():
        if str(model).lower() in (
            name.lower(),
            json.loads(path.read_bytes()).get("_name_or_path", name).lower(),
        ):
            return path
    if given.is_dir():
        raise ValueError(f"the folder {given} has no config.json")
    if isinstance(model, str) and re.fullmatch(r"\w[\w.-]*/[\w.-]+", model) and given.suffix != ".json":
        return _download_config(model)
    raise ValueError(
        f"model is {str(model)!r}; it must be a config.json or its folder, a Hugging Face name "
        f"(owner/model), or one of {', '.join(presets())}"
    )


def _download_config(name: str) -> Path:
    try:
        from huggingface_hub import hf_hub_download
    except ImportError:
        raise ValueError(f"to look up {name}, install huggingface_hub; or give its config.json") from None
    try:
        return Path(hf_hub_download(name, "config.json"))
    except Exception as error:  # The hub raises errors of its own, and those of its HTTP library.
        reason = (str(error).strip() or type(error).__name__).splitlines()[0]
        raise ValueError(
            f"{name} is no local path, and its config.json cannot be fetched: {reason}"
        ) from None


def _checkpoint_format(model: str | Path, quantization: dict[str, Any] | None) -> str:
    if not quantization:
        return "none"
    method = str(quantization.get("quant_method", "a method with no quant_method"))
    if method == "fp8":
        block = quantization.get("weight_block_size")
        schemes = [(quantization.get("fmt", "e4m3"), "block" if block else "tensor", block)]
    elif method == "fbgemm_fp8":
        schemes = [("e4m3", "channel", None)]
    elif method == "compressed-tensors":
        schemes = list(_compressed_schemes(quantization.get("config_groups")))
    else:
        schemes = []
    found = {
        f"fp8_{strategy}"
        if element == "e4m3" and block in (None, [SCALE_BLOCK, SCALE_BLOCK])
        else f"{element} per {strategy} {block or ''}".strip()
        for element, strategy, block in schemes
    }
    if len(found) == 1 and found <= set(WEIGHT_FORMATS):
        return found.pop()
    details = f" ({', '.join(sorted(found))})" if found else ""
    raise ValueError(
        f"{model} is quantized with {method}{details}, which kernelpack does not support; if you convert "
        f"its weights, give the weight format: {', '.join(WEIGHT_FORMATS)}"
    )


def _compressed_schemes(groups: object) -> Iterator[tuple[Any, Any, Any]]:
    """The element type, scale strategy and block size of each group of layers."""
    for group in groups.values() if isinstance(groups, dict) else ():
        weights = group.get("weights") if isinstance(group, dict) else None
        if isinstance(weights, dict):
            element = f"{weights.get('type')}{weights.get('num_bits')}".replace("float8", "e4m3")
            yield element, weights.get("strategy"), weights.get("block_structure")


def _shard(name: str, size: int, tp: int) -> int:
    if size % tp:
        raise ValueError(f"tp is {tp}; it must divide the model's {name}, {size}")
    return size // tp


def _feed_forward_sizes(config: ModelConfig, tp: int) -> Iterator[tuple[str, dict[str, Any]]]:
    hidden = config.hidden_size
    dense_widths = [config.intermediate_size] if config.has_dense_layers else []
    if config.experts:
        width = config.moe_intermediate_size or config.intermediate_size
        routing = {"experts": config.experts, "top_k": config.num_experts_per_tok}
        yield "moe", {"hidden": hidden, "intermediate": _shard("expert width", width, tp)} | routing
        dense_widths.append(config.shared_intermediate_size or config.n_shared_experts * width)
    for width in filter(None, dense_widths):
        yield "mlp", {"hidden": hidden, "intermediate": _shard("MLP width", width, tp), "outputs": hidden}


def _head_width(config: ModelConfig) -> int:
    return config.head_dim or config.hidden_size // config.num_attention_heads


def _attention_sizes(config: ModelConfig, tp: int) -> list[tuple[int, int]]:
    """(n, k) of each projection, with those that read the same input joined, as servers run them."""
    hidden, heads = config.hidden_size, _shard("attention heads", config.num_attention_heads, tp)
    if not config.kv_lora_rank:
        all_key_heads = config.num_key_value_heads or config.num_attention_heads
        key_heads = _shard("key heads", max(all_key_heads, tp), tp)  # Too few are replicated.
        return [
            ((heads + 2 * key_heads) * _head_width(config), hidden),
            (hidden, heads * _head_width(config)),
        ]
    return [
        (config.q_lora_rank + config.kv_lora_rank + config.qk_rope_head_dim, hidden),
        (heads * (config.qk_nope_head_dim + config.qk_rope_head_dim), config.q_lora_rank or hidden),
        (heads * (config.qk_nope_head_dim + config.v_head_dim), config.kv_lora_rank),
        (hidden, heads * config.v_head_dim),
    ]


def _norm_widths(config: ModelConfig) -> list[int]:
    per_head = _head_width(config) if config.model_type.startswith(("qwen3", "gemma3")) else 0
    return [
        width for width in (config.hidden_size, per_head, config.q_lora_rank, config.kv_lora_rank) if width
    ]
