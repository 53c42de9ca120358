"""Any family of transformers, shrunk from its default config until it runs in a moment."""

import re
from pathlib import Path

import torch

from tests.support.tiny_models import transformers

VOCABULARY = 96
LAYERS = 4
_NOT_ARGUMENTS = ("model_type", "_name_or_path", "output_attentions")  # Some configs refuse their own fields.
_SIZES = {
    r"vocab_size.*": VOCABULARY,
    r"hidden_size|d_model|n_embd|embed_dim": 64,
    r"(moe|expert)_\w*(intermediate|hidden|ffn)\w*(size|dim)": 32,
    r"\w*intermediate_size\w*|ffn_hidden_size|\w*ffn_dim|d_ff": 48,
    r"num_hidden_layers|num_layers|n_layers?|(num_)?(en|de)coder_layers": LAYERS,
    r"\w*num_(attention_|key_value_)?heads|n_heads?|kv_n_heads|\w*coder_attention_heads|index_n_heads": 4,
    r"\w*head_dim|kv_channels|d_kv": 16,
    r"qk_(rope|nope)_head_dim": 8,
    r"\w*lora_rank": 16,
    r"(moe_)?num_(local_|routed_)?experts|n_routed_experts": 8,
    r"num_experts_per_tok(en)?|moe_top_?k|top_k_experts|moe_k": 2,
    r"n_group|num_expert_group": 4,
    r"topk_group": 2,
    r"first_k_dense_replace|num_dense_layers": 1,
    r"pad_token_id": 0,
    r"[be]os_token_id": 1,
}
# What the rules above miss.
_ROPE_HEADS = {"head_dim": 8}
_GEMMA4 = {"per_layer_config": {}, "moe_intermediate_size": 32}
_MAMBA = {"mamba_n_heads": 4, "mamba_d_head": 32, "mamba_chunk_size": 8}


def _mrope(*section):
    return {"rope_parameters": {"rope_type": "default", "rope_theta": 1e4, "mrope_section": list(section)}}


_CHANGES = {
    "axk1": _ROPE_HEADS,
    "dbrx": {"attn_config": {"kv_n_heads": 4, "rope_theta": 1e4, "clip_qkv": 8.0}},
    "deepseek_ocr2": {"mlp_layer_types": ["dense", "sparse", "sparse", "sparse"]},
    "deepseek_v3": _ROPE_HEADS,
    "diffusion_gemma": _GEMMA4,
    "dots1": {"n_shared_experts": 1},
    "dots3_note": {"per_layer_config": {}},
    "ernie4_5_vl_moe": {"moe_intermediate_size": [32, 16], **_mrope(3, 3, 2)},
    "gemma4": {**_GEMMA4, "enable_moe_block": True},
    "glm4v_moe": _mrope(2, 1, 1),
    "glm5_next": {"qk_rope_head_dim": 0},
    "granitemoehybrid": {**_MAMBA, "layer_types": ["linear_attention", "full_attention"] * 2},
    "hunyuan_v1_moe": {"head_dim": 16},
    "hy_v4_vl": _mrope(2, 1, 1),
    "kolibri1_1": {"index_layers": [1], "index_num_heads": 1},
    "lfm2_moe": {"layer_types": ["conv", "full_attention"] * 2},
    "longcat_flash": {**_ROPE_HEADS, "zero_expert_num": 2},
    "mimo_v2_flash": {"num_key_value_heads": 2, "head_dim": 24},
    "nemotron": {"num_key_value_heads": 4},
    "nemotron_h": {"n_groups": 2},
    "qwen4_exp": {
        "indexer_n_heads": 4,
        "indexer_kv_heads": 1,
        "indexer_head_dim": 16,
        "indexer_budget": 8,
        "indexer_compress_ratio": 2,
    },
    "step3p7": {"sliding_window": 4},
    "zaya": {"num_experts_per_tok": 1},
}


def moe_families():
    """The folders of transformers whose models have routed experts."""
    files = sorted(Path(transformers.models.__path__[0]).glob("*/modeling_*.py"))
    return [file.parent.name for file in files if re.search(r"^class \w+Experts\(", file.read_text(), re.M)]


def shrunk_model(family):
    """Its language model, in float32, with weights that all visibly move the result."""
    config = shrunk_config(family)
    model = _model_class(family, config)._from_config(config, experts_implementation="eager").eval()
    for tensor in model.state_dict().values():
        if not tensor.is_floating_point():
            continue
        if tensor.ndim == 1:
            tensor.add_(0.1 * torch.randn_like(tensor))
        elif tensor.ndim > 1:
            tensor.normal_(std=0.125)
    return model


def shrunk_config(family):
    from transformers.models.auto.configuration_auto import CONFIG_MAPPING_NAMES, model_type_to_module_name

    types = [each for each in CONFIG_MAPPING_NAMES if model_type_to_module_name(each) == family]
    config = transformers.AutoConfig.for_model(min(types, key=len))
    config = config if config.is_encoder_decoder else config.get_text_config()
    return type(config)(**_shrunk(config.to_dict()) | _CHANGES.get(family, {}))


def _shrunk(fields):
    layers = fields.get("num_hidden_layers")
    fields = {key: value for key, value in fields.items() if key not in _NOT_ARGUMENTS}
    for key, value in fields.items():
        sizes = [size for pattern, size in _SIZES.items() if re.fullmatch(pattern, key)]
        if isinstance(value, dict) and key.endswith("config") and "per_layer" not in key:
            fields[key] = _shrunk(value)
        elif isinstance(value, list) and len(value) == layers:
            fields[key] = _one_of_each(value)
        elif sizes and (isinstance(value, int) or (value is None and "expert" in key) or "token_id" in key):
            fields[key] = 1 if value == 1 and "group" in key else min(sizes)
    return fields


def _one_of_each(per_layer):
    kinds = [value for index, value in enumerate(per_layer) if value not in per_layer[:index]][:LAYERS]
    return kinds + kinds[-1:] * (LAYERS - len(kinds))


def _model_class(family, config):
    for mapping in (transformers.MODEL_FOR_CAUSAL_LM_MAPPING, transformers.MODEL_MAPPING):
        if type(config) in mapping:
            return mapping[type(config)]
    module = getattr(getattr(transformers.models, family), f"modeling_{family}")
    return next(
        value
        for name, value in vars(module).items()
        if getattr(value, "config_class", None) is type(config) and not name.endswith("PreTrainedModel")
    )


@torch.no_grad()
def result(model):
    """The logits, or the last hidden states of a model that has no head."""
    ids = torch.randint(2, VOCABULARY, (2, 8), generator=torch.Generator().manual_seed(0))
    ids = ids.to(model.device)
    decoder_ids = {"decoder_input_ids": ids} if model.config.is_encoder_decoder else {}
    return model(input_ids=ids, use_cache=False, **decoder_ids)[0]
