"""Turns each quantizer's config into rules that say how layers are stored."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from kernelpack._core.dtypes import FLOATS
from kernelpack._models.patterns import EVERY_LAYER
from kernelpack._numerics.formats import E8M0, FP8_BLOCK, FP8_CHANNEL, FP8_TENSOR, MXFP4, NVFP4
from kernelpack._numerics.schemes import (
    PLAIN,
    Scheme,
    UnsupportedFormat,
    are_fp8,
    compressed_tensors_format,
    format_of,
)

Settings: TypeAlias = dict[str, Any]
# A format that kernelpack lacks is raised only if a layer that kernelpack would run has it.
Stated: TypeAlias = Scheme | UnsupportedFormat
_EXPERTS = r"re:.*\.experts\."
_MODELOPT_EXCLUDING_KEYS = ("ignore", "exclude_modules")
_EXCLUDING_KEYS = ("modules_to_not_convert", "ignored_layers", *_MODELOPT_EXCLUDING_KEYS)
_MODELOPT_ALGORITHMS = {
    "FP8": Scheme(FP8_TENSOR),
    "FP8_PER_CHANNEL_PER_TOKEN": Scheme(FP8_CHANNEL),
    "FP8_BLOCK_SCALES": Scheme(FP8_BLOCK),
    "FP8_PB_WO": Scheme(FP8_BLOCK, allow_fp8=False),  # WO is weight-only.
    "MXFP4": Scheme(MXFP4),
    "W4A8_MXFP4_FP8": Scheme(MXFP4, allow_fp8=True),
    **dict.fromkeys(("NVFP4", "W4A8_NVFP4_FP8", "W4A16_NVFP4"), Scheme(NVFP4)),
}
# Keys that give the routed experts a format of their own, the one that outranks the others first.
_EXPERT_KEYS = ("moe_quant_format", "routed_experts_quant_method", "store_dtype", "expert_dtype")
_EXPERT_FORMATS = {
    **dict.fromkeys(("fp4", "mxfp4", "mxfp4-pack-quantized"), Scheme(MXFP4)),
    **dict.fromkeys(("nvfp4", "nvfp4-pack-quantized"), Scheme(NVFP4)),
    **dict.fromkeys(("bf16", "bfloat16", "fp16", "float16"), PLAIN),
}
# Unless this file follows it, such a key would give some layers a format that nothing reads.
_FORMAT_KEY = re.compile(
    r"(moe|expert|attn|attention|linear|dense|mlp|weight).*_(dtype|algo|method|format|bits)"
)


class Rule(NamedTuple):
    pattern: str
    scheme: Stated
    is_requantization: bool = False  # ModelOpt has quantized these layers of another checkpoint again.


def read_rules(method: str, stated: Settings, dtype: object) -> tuple[list[Rule], list[str], list[str]]:
    """The rules, the layers that are in 16 bits, and the layers that a requantization left as they were.

    Raises KeyError, TypeError or AttributeError for settings that are missing or malformed.
    """
    is_requantized = not method.startswith("modelopt") and stated.keys() & {"quant_algo", "moe_quant_algo"}
    own_keys = _MODELOPT_EXCLUDING_KEYS if is_requantized else ()
    rules = [each._replace(is_requantization=bool(is_requantized)) for each in _modelopt_rules(stated)]
    rules += [*_expert_rules(stated), *_method_rules(method, stated, dtype)]
    for key in sorted(stated.keys() - {"moe_quant_algo", *_EXPERT_KEYS}):
        if _FORMAT_KEY.search(key):
            raise UnsupportedFormat(f"{method} ({key} {stated[key]!r:.40})")
    excluded = [each for key in _EXCLUDING_KEYS if key not in own_keys for each in _names(stated, key)]
    return rules, excluded, [each for key in own_keys for each in _names(stated, key)]


def _method_rules(method: str, stated: Settings, dtype: object) -> Iterator[Rule]:
    if method in ("fp8", "deepseek_v4_fp8"):
        yield Rule(EVERY_LAYER, _fp8_scheme(stated))
    elif method == "fbgemm_fp8":
        yield Rule(EVERY_LAYER, Scheme(FP8_CHANNEL))
    elif method == "mxfp4":
        yield Rule(_EXPERTS, Scheme(MXFP4))
    elif method == "awq":
        yield Rule(EVERY_LAYER, _awq_scheme(stated))
    elif method == "gptq":
        yield from _gptq_rules(stated)
    elif method == "auto-round":
        yield from _auto_round_rules(stated)
    elif method == "compressed-tensors":
        # A name outranks a class.
        yield from sorted(_compressed_rules(stated, dtype), key=lambda rule: rule.pattern == EVERY_LAYER)
    elif not method.startswith("modelopt"):
        raise UnsupportedFormat(method)
    elif not any(key.startswith("kv_cache") or key.endswith("quant_algo") for key in stated):
        raise KeyError("quant_algo")


def _scheme(kind: str, bits: object, group: object, **details: Any) -> Stated:
    try:
        return Scheme.of(format_of(kind, _whole(bits), _whole(group)), **details)
    except UnsupportedFormat as unsupported:
        return unsupported


def _expert_rules(stated: Settings) -> Iterator[Rule]:
    for key in _EXPERT_KEYS:
        if key in stated and (name := str(stated[key]).lower()) != "fp8":
            scheme = _EXPERT_FORMATS.get(name, UnsupportedFormat(f"{key} {stated[key]!r:.40}"))
            # DeepSeek-V4 has this key, and its experts were trained for FP8 activations.
            if (key, name) == ("expert_dtype", "fp4") and stated.get("activation_scheme") != "none":
                scheme = Scheme(MXFP4, allow_fp8=True)
            yield Rule(_EXPERTS, scheme)


def _modelopt_rules(stated: Settings) -> Iterator[Rule]:
    def scheme(algorithm: object, settings: Settings) -> Stated:
        found = _MODELOPT_ALGORITHMS.get(str(algorithm).upper())
        if found == Scheme(NVFP4) and _whole(group := settings.get("group_size") or 16) != 16:
            return UnsupportedFormat(f"{algorithm} in groups of {group!r}")
        return found or UnsupportedFormat(str(algorithm))

    is_mixed = str(stated.get("quant_algo")).upper() == "MIXED_PRECISION"
    if is_mixed and ("quantized_layers" in stated or "moe_quant_algo" not in stated):
        for pattern, layer in stated["quantized_layers"].items():
            yield Rule(pattern, scheme(layer["quant_algo"], layer))
    if "moe_quant_algo" in stated:
        yield Rule(_EXPERTS, scheme(stated["moe_quant_algo"], stated))
    if "quant_algo" in stated and not is_mixed:
        yield Rule(EVERY_LAYER, scheme(stated["quant_algo"], stated))


def _fp8_scheme(stated: Settings) -> Stated:
    element, scale = stated.get("fmt", "e4m3"), stated.get("scale_fmt", "float")
    if element not in ("e4m3", "float8_e4m3fn", "float8_e4m3"):
        return UnsupportedFormat(str(element))
    if scale not in ("ue8m0", "float", "float32", "fp32"):
        return UnsupportedFormat(f"scale_fmt {scale!r:.40}")
    group = stated.get("weight_block_size") or "tensor"
    scale_type, is_weight_only = E8M0 if scale == "ue8m0" else None, stated.get("activation_scheme") == "none"
    return _scheme("float", 8, group, scale_type=scale_type, is_weight_only=is_weight_only)


def _awq_scheme(stated: Settings) -> Stated:
    if (layout := str(stated.get("version", stated.get("format", "gemm"))).lower()) != "gemm":
        return UnsupportedFormat(f"the {layout} layout")
    older = {"w_bit": "bits", "q_group_size": "group_size"}
    stated = {older.get(key, key): value for key, value in stated.items()}
    has_zero = _flag(stated, "zero_point", True)
    return _scheme("int", stated["bits"], stated["group_size"], has_zero=has_zero, scale_type="float16")


def _gptq_scheme(settings: Settings) -> Stated:
    usual = "marlin" if settings.get("is_marlin_format") else "gptq"
    layout = str(settings.get("checkpoint_format", settings.get("format", usual))).lower()
    if layout not in ("gptq", "gptq_v2"):
        return UnsupportedFormat(f"the {layout} layout")
    bits, group = settings["bits"], settings["group_size"]
    is_reordered = _flag(settings, "desc_act", False) and not _flag(settings, "static_groups", False)
    if is_reordered and _whole(group) != -1:
        return UnsupportedFormat("desc_act, which scatters the groups")
    return _scheme("int", bits, group, has_zero=not _flag(settings, "sym", True), scale_type="float16")


def _gptq_rules(stated: Settings) -> Iterator[Rule]:
    for pattern, changes in stated.get("dynamic", {}).items():
        scheme = PLAIN if pattern.startswith("-:") else _gptq_scheme(stated | changes)
        yield Rule("re:" + re.sub(r"^[+-]:", "", pattern), scheme)
    key = "modules_in_block_to_quantize"
    groups = (each if isinstance(each, list) else [each] for each in stated.get(key, []))
    yield from _only([name for group in groups for name in _names({key: group}, key)], _gptq_scheme(stated))


def _auto_round_rules(stated: Settings) -> Iterator[Rule]:
    def scheme(settings: Settings) -> Stated:
        element, bits = str(settings.get("data_type", "int")), settings["bits"]
        packing = str(settings.get("packing_format", "auto_round:auto_gptq"))
        if _whole(bits) in (16, 32):
            return PLAIN
        if element != "int":
            kind = "float" if re.fullmatch(r"(mx_|nv_)?fp[48]?(e2m1)?", element) else element
            is_weight_only = _whole(settings.get("act_bits")) != 8
            return _scheme(kind, bits, settings["group_size"], is_weight_only=is_weight_only)
        if not re.search("gptq|awq", packing):
            return UnsupportedFormat(f"packing_format {packing!r:.40}")
        has_zero = not _flag(settings, "sym", True)
        return _scheme("int", bits, settings["group_size"], has_zero=has_zero, scale_type="float16")

    for name, changes in stated.get("extra_config", {}).items():
        yield Rule(name if re.fullmatch(r"[\w.-]+", name) else f"re:.*(?:{name})", scheme(stated | changes))
    key = "block_name_to_quantize"
    blocks = stated.get(key, stated.get("to_quant_block_names", []))
    blocks = [each.strip() for each in blocks.split(",")] if isinstance(blocks, str) else blocks
    yield from _only(_names({key: blocks}, key), scheme(stated))


def _only(patterns: list[str], scheme: Stated) -> Iterator[Rule]:
    """These layers, or all if none is named. The last rule is for others that turn out to have scales."""
    if patterns:
        yield from (Rule(pattern, scheme) for pattern in patterns)
        yield Rule(EVERY_LAYER, PLAIN)
    yield Rule(EVERY_LAYER, scheme)


def _compressed_rules(stated: Settings, dtype: object) -> Iterator[Rule]:
    sparsity = stated.get("sparsity_config", {})
    if (layout := sparsity.get("format", "dense")) != "dense":
        yield from (Rule(each, UnsupportedFormat(f"the {layout} layout")) for each in _targets(sparsity))
    for group in stated.get("config_groups", {}).values():
        if group.get("weights"):
            scheme = _compressed_scheme(group, group.get("format") or stated.get("format"), dtype)
            yield from (Rule(each, scheme) for each in _targets(group))


def _compressed_scheme(group: Settings, layout: object, dtype: object) -> Stated:
    weights = {key: _whole(value) for key, value in group["weights"].items()}
    activations = {key: _whole(value) for key, value in (group.get("input_activations") or {}).items()}
    is_int = str(weights["type"]).lower() == "int"
    if weights["num_bits"] in (16, 32):
        return PLAIN
    if "marlin" in str(layout):
        return UnsupportedFormat(f"the {layout} layout")
    if is_int and weights.get("actorder") in ("group", "dynamic", True):
        return UnsupportedFormat("actorder, which scatters the groups")
    try:
        return Scheme.of(
            compressed_tensors_format(weights),
            has_zero=is_int and not _flag(weights, "symmetric", True),
            scale_type=str(dtype) if dtype in FLOATS else "bfloat16",
            is_weight_only=not activations,
            has_fp8_activations=are_fp8(activations),
        )
    except UnsupportedFormat as unsupported:
        return unsupported


def _targets(group: Settings) -> list[str]:
    return [
        EVERY_LAYER if each.strip().lower() == "linear" else each
        for each in _names(group, "targets") or ["Linear"]
    ]


def _names(settings: Settings, key: str) -> list[str]:
    value = settings.get(key, [])
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise TypeError(f"{key} is {value!r:.40}; it must be a list of names")
    return value


def _whole(value: object) -> object:
    """4.0 and "4" are 4."""
    if isinstance(value, list):
        return [_whole(each) for each in value]
    found = re.fullmatch(r"(-?[0-9]{1,18})(\.0*)?", str(value).strip())
    return int(found[1]) if found else value


def _flag(settings: Settings, key: str, default: bool) -> bool:
    if not isinstance(value := settings.get(key, default), bool):
        raise TypeError(f"{key} is {value!r}; it must be true or false")
    return value
