"""Turns each quantizer's config into rules that say how layers are stored."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from kernelpack._core.dtypes import FLOATS
from kernelpack._models.parts import PLAIN, Storage
from kernelpack._models.patterns import EVERY_LAYER
from kernelpack._numerics.formats import E8M0, FORMATS, SCALE_BLOCK

Settings: TypeAlias = dict[str, Any]
_EXPERTS = r"re:.*\.experts\."
_MODELOPT_EXCLUDING_KEYS = ("ignore", "exclude_modules")
_EXCLUDING_KEYS = ("modules_to_not_convert", "ignored_layers", *_MODELOPT_EXCLUDING_KEYS)
_MODELOPT_ALGORITHMS = {
    "FP8": Storage("fp8_tensor"),
    "FP8_PER_CHANNEL_PER_TOKEN": Storage("fp8_channel"),
    "FP8_BLOCK_SCALES": Storage("fp8_block"),
    "FP8_PB_WO": Storage("fp8_block", allow_fp8=False),  # WO is weight-only.
    **dict.fromkeys(("MXFP4", "W4A8_MXFP4_FP8"), Storage("mxfp4")),
    **dict.fromkeys(("NVFP4", "W4A8_NVFP4_FP8", "W4A16_NVFP4"), Storage("nvfp4")),
}
# Keys that give the routed experts a format of their own, the one that outranks the others first.
_EXPERT_KEYS = ("moe_quant_format", "routed_experts_quant_method", "store_dtype", "expert_dtype")
_EXPERT_FORMATS = {
    **dict.fromkeys(("fp4", "mxfp4", "mxfp4-pack-quantized"), Storage("mxfp4")),
    **dict.fromkeys(("nvfp4", "nvfp4-pack-quantized"), Storage("nvfp4")),
    **dict.fromkeys(("bf16", "bfloat16", "fp16", "float16"), PLAIN),
}
# Unless this file follows it, such a key would give some layers a format that nothing reads.
_FORMAT_KEY = re.compile(
    r"(moe|expert|attn|attention|linear|dense|mlp|weight).*_(dtype|algo|method|format|bits)"
)


class UnsupportedFormat(ValueError):
    """Says what the format is."""


@dataclass(frozen=True)
class Unsupported:
    """A format that kernelpack lacks. It matters only for a layer that kernelpack would run."""

    description: str


Scheme: TypeAlias = Storage | Unsupported


@dataclass(frozen=True)
class Rule:
    pattern: str
    scheme: Scheme
    obeys_exclusions: bool = True


@dataclass(frozen=True)
class Rules:
    rules: list[Rule]  # The first that matches a layer decides.
    excluded: list[str]  # These layers are in 16 bits.
    not_requantized: list[str]  # The rules that do not obey `excluded` pass over these layers.


def read_rules(method: str, stated: Settings, dtype: object) -> Rules:
    """Raises KeyError, TypeError or AttributeError for settings that are missing or malformed."""
    # ModelOpt can quantize parts of another method's checkpoint again. What it leaves out stays as it was.
    is_requantized = not method.startswith("modelopt") and stated.keys() & {"quant_algo", "moe_quant_algo"}
    own_keys = _MODELOPT_EXCLUDING_KEYS if is_requantized else ()
    rules = [Rule(*each, obeys_exclusions=not is_requantized) for each in _modelopt_rules(stated)]
    rules += [Rule(*each) for each in (*_expert_rules(stated), *_method_rules(method, stated, dtype))]
    for key in sorted(stated.keys() - {"moe_quant_algo", *_EXPERT_KEYS}):
        if _FORMAT_KEY.search(key):
            raise UnsupportedFormat(f"{method} ({key} {stated[key]!r:.40})")
    return Rules(
        rules,
        [each for key in _EXCLUDING_KEYS if key not in own_keys for each in _names(stated, key)],
        [each for key in own_keys for each in _names(stated, key)],
    )


def _method_rules(method: str, stated: Settings, dtype: object) -> Iterator[tuple[str, Scheme]]:
    if method in ("fp8", "deepseek_v4_fp8"):
        yield EVERY_LAYER, _fp8_scheme(stated)
    elif method == "fbgemm_fp8":
        yield EVERY_LAYER, Storage("fp8_channel")
    elif method == "mxfp4":
        yield _EXPERTS, Storage("mxfp4")
    elif method == "awq":
        yield EVERY_LAYER, _awq_scheme(stated)
    elif method == "gptq":
        yield from _gptq_rules(stated)
    elif method == "auto-round":
        yield from _auto_round_rules(stated)
    elif method == "compressed-tensors":
        # A name outranks a class.
        yield from sorted(_compressed_rules(stated, dtype), key=lambda rule: rule[0] == EVERY_LAYER)
    elif not method.startswith("modelopt"):
        raise UnsupportedFormat(method)
    elif not any(key.startswith("kv_cache") or key.endswith("quant_algo") for key in stated):
        raise KeyError("quant_algo")


def _scheme(kind: str, bits: object, group: object, **details: Any) -> Scheme:
    """`kind` is int or float. `group` is a number of inputs, "channel", "tensor" or a block's two sides."""
    bits, group = _whole(bits), "channel" if _whole(group) == -1 else _whole(group)
    name = ""
    if (kind, bits) == ("int", 4):
        name = "int4_channel" if group == "channel" else f"int4_g{group}"
    elif (kind, bits) == ("float", 8):
        name = "fp8_block" if group == [SCALE_BLOCK] * 2 else f"fp8_{group}"
    elif (kind, bits) == ("float", 4):
        name = "mxfp4" if group == 32 else "nvfp4" if group == 16 else ""
    if name not in FORMATS:
        if isinstance(group, str):
            return Unsupported(f"{kind}{bits} per {group}")
        return Unsupported(f"{kind}s of {bits} bits in groups of {group}")
    if not FORMATS[name].is_fp8:
        details.pop("allow_fp8", None)
    return Storage(name) if FORMATS[name].code.name == "e2m1" else Storage(name, **details)


def _expert_rules(stated: Settings) -> Iterator[tuple[str, Scheme]]:
    for key in _EXPERT_KEYS:
        if key in stated and (name := str(stated[key]).lower()) != "fp8":
            yield _EXPERTS, _EXPERT_FORMATS.get(name, Unsupported(f"{key} {stated[key]!r:.40}"))


def _modelopt_rules(stated: Settings) -> Iterator[tuple[str, Scheme]]:
    def scheme(algorithm: object, settings: Settings) -> Scheme:
        found = _MODELOPT_ALGORITHMS.get(str(algorithm).upper())
        if found == Storage("nvfp4") and _whole(group := settings.get("group_size") or 16) != 16:
            return Unsupported(f"{algorithm} in groups of {group!r}")
        return found or Unsupported(str(algorithm))

    is_mixed = str(stated.get("quant_algo")).upper() == "MIXED_PRECISION"
    if is_mixed and ("quantized_layers" in stated or "moe_quant_algo" not in stated):
        for pattern, layer in stated["quantized_layers"].items():
            yield pattern, scheme(layer["quant_algo"], layer)
    if "moe_quant_algo" in stated:
        yield _EXPERTS, scheme(stated["moe_quant_algo"], stated)
    if "quant_algo" in stated and not is_mixed:
        yield EVERY_LAYER, scheme(stated["quant_algo"], stated)


def _fp8_scheme(stated: Settings) -> Scheme:
    element, scale = stated.get("fmt", "e4m3"), stated.get("scale_fmt", "float")
    if element not in ("e4m3", "float8_e4m3fn", "float8_e4m3"):
        return Unsupported(str(element))
    if scale not in ("ue8m0", "float", "float32", "fp32"):
        return Unsupported(f"scale_fmt {scale!r:.40}")
    group = stated.get("weight_block_size") or "tensor"
    allow_fp8 = False if stated.get("activation_scheme") == "none" else None
    return _scheme("float", 8, group, scale_type=E8M0 if scale == "ue8m0" else None, allow_fp8=allow_fp8)


def _awq_scheme(stated: Settings) -> Scheme:
    if (layout := str(stated.get("version", stated.get("format", "gemm"))).lower()) != "gemm":
        return Unsupported(f"the {layout} layout")
    older = {"w_bit": "bits", "q_group_size": "group_size"}
    stated = {older.get(key, key): value for key, value in stated.items()}
    has_zero = _flag(stated, "zero_point", True)
    return _scheme("int", stated["bits"], stated["group_size"], has_zero=has_zero, scale_type="float16")


def _gptq_scheme(settings: Settings) -> Scheme:
    usual = "marlin" if settings.get("is_marlin_format") else "gptq"
    layout = str(settings.get("checkpoint_format", settings.get("format", usual))).lower()
    if layout not in ("gptq", "gptq_v2"):
        return Unsupported(f"the {layout} layout")
    bits, group = settings["bits"], settings["group_size"]
    is_reordered = _flag(settings, "desc_act", False) and not _flag(settings, "static_groups", False)
    if is_reordered and _whole(group) != -1:
        return Unsupported("desc_act, which scatters the groups")
    return _scheme("int", bits, group, has_zero=not _flag(settings, "sym", True), scale_type="float16")


def _gptq_rules(stated: Settings) -> Iterator[tuple[str, Scheme]]:
    for pattern, changes in stated.get("dynamic", {}).items():
        scheme = PLAIN if pattern.startswith("-:") else _gptq_scheme(stated | changes)
        yield "re:" + re.sub(r"^[+-]:", "", pattern), scheme
    key = "modules_in_block_to_quantize"
    groups = (each if isinstance(each, list) else [each] for each in stated.get(key, []))
    yield from _only([name for group in groups for name in _names({key: group}, key)], _gptq_scheme(stated))


def _auto_round_rules(stated: Settings) -> Iterator[tuple[str, Scheme]]:
    def scheme(settings: Settings) -> Scheme:
        element, bits = str(settings.get("data_type", "int")), settings["bits"]
        packing = str(settings.get("packing_format", "auto_round:auto_gptq"))
        if _whole(bits) in (16, 32):
            return PLAIN
        if element != "int":
            is_float = re.fullmatch(r"(mx_|nv_)?fp[48]?(e2m1)?", element)
            allow_fp8 = None if _whole(settings.get("act_bits")) == 8 else False
            return _scheme(
                "float" if is_float else element, bits, settings["group_size"], allow_fp8=allow_fp8
            )
        if not re.search("gptq|awq", packing):
            return Unsupported(f"packing_format {packing!r:.40}")
        has_zero = not _flag(settings, "sym", True)
        return _scheme("int", bits, settings["group_size"], has_zero=has_zero, scale_type="float16")

    for name, changes in stated.get("extra_config", {}).items():
        yield name if re.fullmatch(r"[\w.-]+", name) else f"re:.*(?:{name})", scheme(stated | changes)
    key = "block_name_to_quantize"
    blocks = stated.get(key, stated.get("to_quant_block_names", []))
    blocks = [each.strip() for each in blocks.split(",")] if isinstance(blocks, str) else blocks
    yield from _only(_names({key: blocks}, key), scheme(stated))


def _only(patterns: list[str], scheme: Scheme) -> Iterator[tuple[str, Scheme]]:
    """These layers, or all if none is named. The last rule is for others that turn out to have scales."""
    if patterns:
        yield from ((pattern, scheme) for pattern in patterns)
        yield EVERY_LAYER, PLAIN
    yield EVERY_LAYER, scheme


def _compressed_rules(stated: Settings, dtype: object) -> Iterator[tuple[str, Scheme]]:
    sparsity = stated.get("sparsity_config", {})
    if (layout := sparsity.get("format", "dense")) != "dense":
        yield from ((each, Unsupported(f"the {layout} layout")) for each in _targets(sparsity))
    for group in stated.get("config_groups", {}).values():
        if group.get("weights"):
            scheme = _compressed_scheme(group, group.get("format") or stated.get("format"), dtype)
            yield from ((each, scheme) for each in _targets(group))


def _compressed_scheme(group: Settings, layout: object, dtype: object) -> Scheme:
    weights = group["weights"]
    kind, bits, strategy = str(weights["type"]).lower(), weights["num_bits"], str(weights["strategy"]).lower()
    if _whole(bits) in (16, 32):
        return PLAIN
    if "marlin" in str(layout):
        return Unsupported(f"the {layout} layout")
    if kind == "int" and weights.get("actorder") in ("group", "dynamic", True):
        return Unsupported("actorder, which scatters the groups")
    sharing = strategy
    if strategy in ("group", "tensor_group"):
        sharing = weights.get("group_size") or strategy
    elif strategy == "block":
        sharing = weights.get("block_structure") or strategy
    scheme = _scheme(
        kind,
        bits,
        sharing,
        has_zero=kind == "int" and not _flag(weights, "symmetric", True),
        scale_type=dtype if dtype in FLOATS else "bfloat16",
        allow_fp8=None if group.get("input_activations") else False,
    )
    if isinstance(scheme, Storage) and (scheme.format == "nvfp4") != (strategy == "tensor_group"):
        return Unsupported(f"{kind}{_whole(bits)} per {strategy} {sharing}")  # Only NVFP4 has a global scale.
    return scheme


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
