"""The families whose config.json tells all of their parts, and so can be read without transformers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal


@dataclass(frozen=True)
class Family:
    # transformers' defaults, where they are not those of `keys.Sizes`.
    defaults: Mapping[str, Any] = field(default_factory=dict)
    has_experts: bool = False
    has_latent_attention: bool = False
    has_expert_width: bool = False  # As moe_intermediate_size, and not as intermediate_size.
    qk_norm: Literal["head", "whole"] | None = None
    biased_projections: str = "qkvo"  # Those that `attention_bias` is about.
    fixed: Mapping[str, Any] = field(default_factory=dict)  # What holds whatever the config says.


def _dense(key_heads: int | None = None, head_dim: int | None = None, **defaults: Any) -> Family:
    return Family({"num_key_value_heads": key_heads, "head_dim": head_dim, **defaults})


def _sparse(key_heads: int | None = None, head_dim: int | None = None, **defaults: Any) -> Family:
    return replace(_dense(key_heads, head_dim, **defaults), has_experts=True)


def _qwen2(key_heads: int) -> Family:
    return replace(_dense(key_heads), biased_projections="qkv", fixed={"attention_bias": True})


_GEMMA = _dense(4, 256, hidden_activation="gelu_pytorch_tanh")
_GLM = replace(_dense(2, 128, attention_bias=True), biased_projections="qkv")
_OLMO = Family(qk_norm="whole")
_OLMOE = replace(_sparse(norm_topk_prob=False), qk_norm="whole")
_QWEN3 = replace(_dense(32, 128), qk_norm="head")
_QWEN3_MOE = replace(_sparse(4, norm_topk_prob=False), has_expert_width=True, qk_norm="head")
_LATENT = Family(has_latent_attention=True)
_SIGMOID = {"scoring_func": "sigmoid"}
_GLM_MOE = replace(
    _sparse(8, n_shared_experts=1, first_k_dense_replace=1),
    has_expert_width=True,
    biased_projections="qkv",
    fixed=_SIGMOID,
)


_DEEPSEEK = Family(has_experts=True, has_latent_attention=True, has_expert_width=True)


def _deepseek(fixed: Mapping[str, Any], **defaults: Any) -> Family:
    return replace(_DEEPSEEK, defaults={"n_shared_experts": 1, **defaults}, fixed=fixed)


_DEEPSEEK_V3 = _deepseek(_SIGMOID, first_k_dense_replace=3, n_group=8, topk_group=4, q_lora_rank=1536)

FAMILIES: Mapping[str, Family] = {
    **dict.fromkeys(("diffllama", "granite", "hyperclovax", "llama", "phi3"), _dense()),
    **dict.fromkeys(("exaone", "ministral", "mistral", "phi4_multimodal"), _dense(8)),
    **dict.fromkeys(("cwm", "iquestcoder", "ministral3"), _dense(8, 128)),
    **dict.fromkeys(("ernie4_5", "internlm3"), _dense(2, 128)),
    **dict.fromkeys(("granite_swa", "smollm3"), _dense(4)),
    **dict.fromkeys(("gemma2", "vaultgemma"), _GEMMA),
    **dict.fromkeys(("glm", "glm4"), _GLM),
    **dict.fromkeys(("olmo2", "olmo3"), _OLMO),
    **dict.fromkeys(("qwen2_vl", "qwen2_vl_text", "qwen2_5_vl", "qwen2_5_vl_text"), _qwen2(8)),
    **dict.fromkeys(("qwen3", "qwen3_vl_text"), _QWEN3),
    "gemma": _dense(16, 256, hidden_act="gelu_pytorch_tanh"),
    "gemma3_text": replace(_GEMMA, qk_norm="head"),
    "glm4v_text": _qwen2(2),
    "helium": replace(_dense(20, 128), biased_projections="qkv"),
    "minicpm3": replace(_LATENT, defaults={"q_lora_rank": 768}),
    "qwen2": _qwen2(32),
    "seed_oss": replace(_dense(8, 128, attention_bias=True), biased_projections="qkv"),
    "youtu": replace(_LATENT, defaults={"q_lora_rank": 1536}),
    # With experts.
    **dict.fromkeys(("granitemoe", "granitemoe_swa", "granitemoeshared"), _sparse()),
    **dict.fromkeys(("flex_olmo", "olmoe"), _OLMOE),
    **dict.fromkeys(("deepseek_v3", "kimi_k2"), _DEEPSEEK_V3),
    "deepseek_v2": _deepseek({"norm_topk_prob": False}, n_shared_experts=2, q_lora_rank=1536),
    "glm4_moe": _GLM_MOE,
    "glm4v_moe_text": replace(_GLM_MOE, defaults={**_GLM_MOE.defaults, "attention_bias": True}),
    "gpt_oss": replace(_sparse(8, 64, attention_bias=True), fixed={"hidden_act": "swiglu_oai"}),
    "mistral4": _deepseek({}, q_lora_rank=1024),
    "mixtral": _sparse(8),
    "qwen3_moe": _QWEN3_MOE,
    "qwen3_vl_moe_text": replace(_sparse(16), has_expert_width=True, qk_norm="head"),
    "sarvam_mla": _deepseek(_SIGMOID, first_k_dense_replace=1),
    "solar_open": replace(
        _sparse(8, 128, n_shared_experts=1), has_expert_width=True, biased_projections="qkv", fixed=_SIGMOID
    ),
}
