"""Reads a model from the keys of its config.json, for when transformers cannot be asked."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pydantic
from pydantic import AliasChoices, Field, NonNegativeInt, PositiveInt

from kernelpack._core.registry import describe_invalid
from kernelpack._models.checkpoint import MAX_COUNT, Checkpoint
from kernelpack._models.families import FAMILIES, Family
from kernelpack._models.parts import Experts, Mlp, Norm, Part, Projection, Reading, RouteCall, Split

_ACTIVATIONS = {
    **{name: name for name in ("silu", "gelu", "relu", "relu2", "swiglu_oai")},
    **dict.fromkeys(("gelu_pytorch_tanh", "gelu_new", "gelu_fast"), "gelu_tanh"),
    "swish": "silu",
}
# Unless `Sizes` has it, such a key tells of layers that a config without a family cannot be read for.
_STRUCTURAL_KEY = re.compile(r"expert|moe|mamba|linear_|layer_types|index_")
# Each product's name as most checkpoints have it, then stacked, then as Mixtral's and Granite's have it.
_EXPERT_MATRICES = [
    (
        f"mlp.experts.0.{usual}",
        f"mlp.experts.{stacked}",
        f"block_sparse_moe.experts.0.{mixtral}",
        f"block_sparse_moe.{granite}",
    )
    for usual, stacked, mixtral, granite in (
        ("gate_proj", "gate_up_proj", "w1", "input_linear"),
        ("down_proj", "down_proj", "w2", "output_linear"),
    )
]


class Sizes(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(defer_build=True)

    hidden_size: PositiveInt
    intermediate_size: PositiveInt
    num_hidden_layers: int = Field(32, gt=0, le=MAX_COUNT)
    hidden_act: str = Field("silu", validation_alias=AliasChoices("hidden_act", "hidden_activation"))
    mlp_bias: bool = Field(False, validation_alias=AliasChoices("mlp_bias", "use_bias"))

    num_attention_heads: PositiveInt
    num_key_value_heads: PositiveInt | None = None
    head_dim: PositiveInt | None = None
    attention_bias: bool = Field(False, validation_alias=AliasChoices("attention_bias", "use_bias"))
    use_qk_norm: bool = False
    q_lora_rank: NonNegativeInt = 0
    kv_lora_rank: NonNegativeInt = 0
    qk_nope_head_dim: NonNegativeInt = 0
    qk_rope_head_dim: NonNegativeInt = 0
    v_head_dim: NonNegativeInt = 0

    experts: NonNegativeInt = Field(
        0, le=MAX_COUNT, validation_alias=AliasChoices("n_routed_experts", "num_local_experts", "num_experts")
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

    scoring_func: str = "softmax"
    norm_topk_prob: bool = True
    n_group: PositiveInt = 1
    topk_group: PositiveInt = 1

    @pydantic.field_validator("*", mode="before")
    @classmethod
    def _refuse_booleans(cls, value: object, info: pydantic.ValidationInfo) -> object:
        if isinstance(value, bool) and cls.model_fields[str(info.field_name)].annotation is not bool:
            raise ValueError("it cannot be true or false")
        return value

    def is_sparse(self, layer: int) -> bool:
        is_dense = layer < self.first_k_dense_replace or layer in self.mlp_only_layers
        return bool(self.experts) and not is_dense and (layer + 1) % self.decoder_sparse_step == 0


_KEYS = {
    str(key)
    for name, field in Sizes.model_fields.items()
    for key in getattr(field.validation_alias, "choices", [name])
}


def knows(checkpoint: Checkpoint) -> bool:
    return str(checkpoint.text_fields.get("model_type")) in FAMILIES


def read_keys(checkpoint: Checkpoint) -> Reading:
    """For a family that `knows` accepts, or a config that names none, which is taken to be like Llama's."""
    family = FAMILIES[checkpoint.text_fields["model_type"]] if knows(checkpoint) else None
    sizes = _sizes(checkpoint, family)
    parts: list[Part] = [Norm(sizes.hidden_size)]
    for index in range(sizes.num_hidden_layers):
        layer = f"model.layers.{index}"
        if sizes.kv_lora_rank:
            parts += _latent_attention(f"{layer}.self_attn", sizes)
        else:
            parts += _attention(f"{layer}.self_attn", sizes, family or Family())
        if sizes.is_sparse(index):
            parts += _sparse_block(layer, sizes)
        else:
            parts.append(_mlp(f"{layer}.mlp", sizes, sizes.intermediate_size))
    towers = [key for key in ("vision_config", "audio_config") if checkpoint.fields.get(key)]
    return Reading(sizes.hidden_size, parts, [f"the modules of {key}" for key in towers])


def _sizes(checkpoint: Checkpoint, family: Family | None) -> Sizes:
    path, fields = checkpoint.path, checkpoint.text_fields
    checkpoint.check(_KEYS)
    if family is None and (unknown := [key for key in fields.keys() - _KEYS if _STRUCTURAL_KEY.search(key)]):
        raise ValueError(f"{path} has {min(unknown)}, whose meaning depends on the model_type that it lacks")
    if family is not None:
        stated = checkpoint.fields.get("text_config") or checkpoint.fields  # A null overrules a default.
        defaults = {key: each for key, each in family.defaults.items() if key not in stated}
        fields = defaults | fields | dict(family.fixed)
    try:
        sizes = Sizes.model_validate(fields)
    except pydantic.ValidationError as error:
        missing = [str(each["loc"][0]) for each in error.errors() if each["type"] == "missing"]
        raise ValueError(
            f"{path} lacks {' and '.join(missing)}" if missing else f"{path}: {describe_invalid(error)}"
        ) from None
    if family is not None:
        sizes = _of_family(sizes, family, checkpoint)
    if sizes.experts and not 1 <= sizes.num_experts_per_tok <= sizes.experts:
        raise ValueError(
            f"{path}: num_experts_per_tok is {sizes.num_experts_per_tok}; "
            f"it must be from 1 to the number of experts, {sizes.experts}"
        )
    if sizes.hidden_act not in _ACTIVATIONS:
        raise ValueError(
            f"{path}: hidden_act is {sizes.hidden_act!r}; it must be one of {', '.join(_ACTIVATIONS)}"
        )
    return sizes


def _of_family(sizes: Sizes, family: Family, checkpoint: Checkpoint) -> Sizes:
    """A family's model has the parts that it has, whichever other keys a config holds."""
    needed = ["experts"] * family.has_experts
    needed += ["moe_intermediate_size"] * family.has_expert_width
    needed += ["kv_lora_rank", "qk_nope_head_dim", "qk_rope_head_dim"] * family.has_latent_attention
    if missing := [key for key in needed if key not in sizes.model_fields_set]:
        raise ValueError(
            f"{checkpoint.path} lacks {' and '.join(missing).replace('experts', 'the number of experts')}"
        )
    absent = ["experts"] * (not family.has_experts) + ["kv_lora_rank"] * (not family.has_latent_attention)
    return sizes.model_copy(update=dict.fromkeys(absent, 0))


def _attention(name: str, sizes: Sizes, family: Family) -> Iterator[Part]:
    hidden, heads = sizes.hidden_size, sizes.num_attention_heads
    width, key_heads = sizes.head_dim or hidden // heads, sizes.num_key_value_heads or heads
    biased = family.biased_projections * sizes.attention_bias
    layers: list[tuple[str, int, Any]] = [
        ("q", heads, "outputs"),
        ("k", key_heads, "key heads"),
        ("v", key_heads, "key heads"),
    ]
    for letter, count, split in layers:
        names = (f"{name}.{letter}_proj",)
        yield Projection(names, count * width, hidden, letter in biased, split=split, heads=count)
    yield Projection((f"{name}.o_proj",), hidden, heads * width, "o" in biased, split="inputs")
    if family.qk_norm or sizes.use_qk_norm:
        for count in (heads, key_heads):
            yield Norm(count * width) if family.qk_norm == "whole" else Norm(width, count)


def _latent_attention(name: str, sizes: Sizes) -> Iterator[Part]:
    hidden, heads, rope = sizes.hidden_size, sizes.num_attention_heads, sizes.qk_rope_head_dim
    values = sizes.v_head_dim or hidden // heads

    def layer(leaf: str, n: int, k: int, split: Split | None) -> Projection:
        has_bias = sizes.attention_bias and split != "outputs"
        return Projection((f"{name}.{leaf}",), n, k, has_bias, split=split, heads=heads)

    if sizes.q_lora_rank:
        yield layer("q_a_proj", sizes.q_lora_rank, hidden, "nothing")
        yield Norm(sizes.q_lora_rank)
    query = "q_b_proj" if sizes.q_lora_rank else "q_proj"
    yield layer(query, heads * (sizes.qk_nope_head_dim + rope), sizes.q_lora_rank or hidden, "outputs")
    yield layer("kv_a_proj_with_mqa", sizes.kv_lora_rank + rope, hidden, "nothing")
    yield Norm(sizes.kv_lora_rank)
    yield layer("kv_b_proj", heads * (sizes.qk_nope_head_dim + values), sizes.kv_lora_rank, "outputs")
    yield layer("o_proj", hidden, heads * values, "inputs")


def _common(sizes: Sizes, has_biases: bool) -> dict[str, Any]:
    biases = ("b1", "b2") if has_biases else ()
    return {"hidden": sizes.hidden_size, "activation": _ACTIVATIONS[sizes.hidden_act], "biases": biases}


def _mlp(name: str, sizes: Sizes, width: int) -> Mlp:
    hidden = sizes.hidden_size
    gate = Projection((f"{name}.gate_proj",), width, hidden, sizes.mlp_bias, split="outputs")
    down = Projection((f"{name}.down_proj",), hidden, width, sizes.mlp_bias, split="inputs")
    layers = (gate, replace(gate, names=(f"{name}.up_proj",)), down)
    common = _common(sizes, sizes.mlp_bias)
    return Mlp(layers=layers, intermediate=width, outputs=hidden, is_shared="shared" in name, **common)


def _sparse_block(layer: str, sizes: Sizes) -> Iterator[Part]:
    width, top_k = sizes.moe_intermediate_size or sizes.intermediate_size, sizes.num_experts_per_tok
    has_bias = sizes.hidden_act == "swiglu_oai"  # gpt-oss alone has either.
    matrices = tuple(tuple(f"{layer}.{name}" for name in names) for names in _EXPERT_MATRICES)
    yield Experts(
        matrices=matrices, intermediate=width, experts=sizes.experts, top_k=top_k, **_common(sizes, has_bias)
    )
    if shared_width := sizes.shared_intermediate_size or sizes.n_shared_experts * width:
        yield _mlp(f"{layer}.mlp.shared_experts", sizes, shared_width)
    yield Projection(
        (f"{layer}.mlp.gate",), sizes.experts, sizes.hidden_size, has_bias, is_router=True, split="nothing"
    )
    is_sigmoid = sizes.scoring_func == "sigmoid"  # Such routers balance their load with a bias.
    options = {
        "top_k": top_k,
        "scoring": "sigmoid" if is_sigmoid else "softmax",
        "renormalize": sizes.norm_topk_prob,
        "groups": sizes.n_group,
        "top_groups": sizes.topk_group,
    }
    yield RouteCall(sizes.experts, options, has_bias=is_sigmoid)
