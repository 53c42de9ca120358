"""Each layer's weight format, as a checkpoint's own files state it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from kernelpack._core.dtypes import FLOATS
from kernelpack._models.checkpoint import QUANTIZATION_FILES, Checkpoint
from kernelpack._models.parts import Experts, Mlp, Names, Part, Projection, Reading, Storage
from kernelpack._numerics.formats import E8M0, FORMATS, SCALE_BLOCK

PLAIN = Storage()
_EVERY_LAYER, _EXPERTS = "re:", r"re:.*\.experts\."
_EXCLUDING_KEYS = ("modules_to_not_convert", "ignore", "ignored_layers", "exclude_modules")
_E4M3_NAMES = ("e4m3", "float8_e4m3fn", "float8_e4m3")
_SCALE_TENSORS = ("weight_scale", "weight_scale_inv", "scale", "scales", "qscale_weight")
_MODELOPT_FORMATS = {
    "FP8": "fp8_tensor",
    "FP8_PER_CHANNEL_PER_TOKEN": "fp8_channel",
    "FP8_PB_WO": "fp8_block",
    "MXFP4": "mxfp4",
    "NVFP4": "nvfp4",
    "W4A8_MXFP4_FP8": "mxfp4",
    "W4A8_NVFP4_FP8": "nvfp4",
    "W4A16_NVFP4": "nvfp4",
}

Rule = tuple[str, Storage]  # A pattern of module names, and how those layers are stored.


class UnsupportedFormat(ValueError):
    """Says what the format is."""


@dataclass(frozen=True)
class Quantization:
    rules: Sequence[Rule] = ()  # The first that matches a layer decides.
    excluded: Sequence[str] = ()
    method: str | None = None  # None if the checkpoint has none, or the format was given.
    tensors: set[str] = field(default_factory=set)  # The checkpoint's, by name, if they are known.

    def storage(self, names: Names) -> Storage:
        if any(matches(pattern, names) for pattern in self.excluded) or self._is_stored_plain(names):
            return PLAIN
        return next((storage for pattern, storage in self.rules if matches(pattern, names)), PLAIN)

    def _is_stored_plain(self, names: Names) -> bool:
        """Configs often omit the layers that their quantizer skipped. Those have a weight and no scale."""
        has_scale = any(f"{name}.{scale}" in self.tensors for name in names for scale in _SCALE_TENSORS)
        return not has_scale and any(f"{name}.weight" in self.tensors for name in names)

    def apply(self, parts: Iterable[Part]) -> Iterator[Part]:
        for part in parts:
            if isinstance(part, Projection):
                yield part if part.is_router else replace(part, storage=self.storage(part.names))
            elif isinstance(part, Mlp):
                layers = [replace(layer, storage=self.storage(layer.names)) for layer in part.layers]
                is_uniform = len({layer.storage for layer in layers}) == 1  # As `mlp` needs.
                yield from [replace(part, storage=layers[0].storage)] if is_uniform else layers
            elif isinstance(part, Experts):
                first, *others = map(self.storage, part.matrices)
                if any(other != first for other in others):
                    raise ValueError(f"the matrices of {part.matrices[0][0]} differ in format; moe needs one")
                yield replace(part, storage=first)
            else:
                yield part

    def idle_patterns(self, reading: Reading) -> list[str]:
        """The exclusions that name no module of the model."""
        if reading.other_names is None:
            return []
        of_experts = [
            name
            for part in reading.parts
            if isinstance(part, Experts)
            for names in part.matrices
            for name in names
        ]
        names = (*reading.other_names, *of_experts, "lm_head")
        first_expert = (re.sub(r"(?<=experts\.)\d+", "0", each) for each in self.excluded)
        return [pattern for pattern in dict.fromkeys(first_expert) if not matches(pattern, names)]


def matches(pattern: str, names: Names) -> bool:
    if _is_plain(pattern):  # Lists of these can be long.
        part = f".{pattern.strip('.')}."
        return any(part in f".{name}." for name in names)
    return any(map(_compiled(pattern).match, names))


@cache
def _is_plain(pattern: str) -> bool:
    return bool(re.fullmatch(r"[\w.-]+", pattern))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """A regular expression; or whole parts of a dotted name, in which * stands for anything."""
    if not re.fullmatch(r"[\w.*-]+", pattern):
        return re.compile(pattern.removeprefix("re:"))
    glob = re.escape(pattern.strip(".").removesuffix(".*")).replace(r"\*", ".*")
    return re.compile(rf"(.*\.)?{glob}(\.|$)")


def uniform(format: str) -> Quantization:
    return Quantization([] if format == "none" else [(_EVERY_LAYER, Storage(format))])


def stated_quantization(checkpoint: Checkpoint) -> dict[str, Any]:
    """What config.json says, on top of what a quantizer's own file beside it says."""
    fields = checkpoint.text_fields
    stated = fields.get("quantization_config") or fields.get("compression_config") or {}
    if not isinstance(stated, dict):
        raise ValueError(f"{checkpoint.path}: quantization_config is {stated!r:.40}; it must be an object")
    for name, method in zip(QUANTIZATION_FILES, ("modelopt", "gptq", "awq"), strict=True):
        may_apply = str(stated.get("quant_method", method)).lower().startswith(method)
        if may_apply and (beside := checkpoint.side_file(name)) is not None:
            return {"quant_method": method} | beside | stated
    return stated


def read_quantization(checkpoint: Checkpoint) -> Quantization:
    stated = stated_quantization(checkpoint)
    if not stated:
        return Quantization()
    method = str(stated.get("quant_method") or ("modelopt" if "quant_algo" in stated else "no quant_method"))
    method = method.strip().lower()
    try:
        stated = {
            key: value
            for key, value in (stated.get("quantization", {}) | stated).items()
            if value is not None
        }
        rules = list(_rules(method, stated, checkpoint))
        excluded = [pattern for key in _EXCLUDING_KEYS for pattern in _patterns(key, stated.get(key, []))]
        for pattern in (*excluded, *(pattern for pattern, _ in rules)):
            matches(pattern, ("",))
    except UnsupportedFormat as error:
        raise UnsupportedFormat(f"{method} ({error})" if str(error) else method) from None
    except (AttributeError, KeyError, TypeError, re.error) as error:
        fault = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise ValueError(f"{checkpoint.path}: its {method} quantization cannot be read: {fault}") from None
    return Quantization(rules, excluded, method, checkpoint.tensor_names())


def _patterns(key: str, value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise TypeError(f"{key} is {value!r:.40}; it must be a list of names")
    return value


def _rules(method: str, stated: dict[str, Any], checkpoint: Checkpoint) -> Iterator[Rule]:
    if method == "fp8":
        if stated.get("expert_dtype", checkpoint.text_fields.get("expert_dtype")) == "fp4":
            yield _EXPERTS, Storage("mxfp4")
        block, element = stated.get("weight_block_size"), stated.get("fmt", "e4m3")
        format = _fp8_format(element, "block" if block else "tensor", block)
        yield _EVERY_LAYER, Storage(format, scale_type=E8M0 if stated.get("scale_fmt") == "ue8m0" else None)
    elif method == "fbgemm_fp8":
        yield _EVERY_LAYER, Storage("fp8_channel")
    elif method == "mxfp4":
        yield _EXPERTS, Storage("mxfp4")
    elif method == "awq":
        if (layout := str(stated.get("version", "gemm")).lower()) != "gemm":
            raise UnsupportedFormat(f"the {layout} layout")
        older = {"w_bit": "bits", "q_group_size": "group_size"}
        stated = {older.get(key, key): value for key, value in stated.items()}
        bits, group = stated["bits"], stated["group_size"]
        yield _EVERY_LAYER, Storage(_int4_format(bits, group), _flag(stated, "zero_point", True), "float16")
    elif method == "gptq":
        yield from _gptq_rules(stated)
    elif method == "compressed-tensors":
        yield from _compressed_rules(stated, checkpoint.dtype)
    elif method.startswith("modelopt"):
        layers = (
            stated["quantized_layers"]
            if stated["quant_algo"] == "MIXED_PRECISION"
            else {_EVERY_LAYER: stated}
        )
        for pattern, layer in layers.items():
            if layer["quant_algo"] not in _MODELOPT_FORMATS:
                raise UnsupportedFormat(layer["quant_algo"])
            yield pattern, Storage(_MODELOPT_FORMATS[layer["quant_algo"]])
    else:
        raise UnsupportedFormat


def _gptq_rules(stated: dict[str, Any]) -> Iterator[Rule]:
    def storage(settings: dict[str, Any]) -> Storage:
        format = _int4_format(settings["bits"], settings["group_size"])
        if (
            _flag(settings, "desc_act", False)
            and not _flag(settings, "static_groups", False)
            and format != "int4_channel"
        ):
            raise UnsupportedFormat("desc_act, which scatters the groups")
        return Storage(format, not _flag(settings, "sym", True), "float16")

    for pattern, changes in stated.get("dynamic", {}).items():
        is_skipped = pattern.startswith("-:")
        yield "re:" + re.sub(r"^[+-]:", "", pattern), PLAIN if is_skipped else storage(stated | changes)
    for group in stated.get("modules_in_block_to_quantize") or [[_EVERY_LAYER]]:
        for pattern in _patterns("modules_in_block_to_quantize", group):
            yield pattern, storage(stated)


def _compressed_rules(stated: dict[str, Any], dtype: Any) -> list[Rule]:
    rules = []
    scale_type = dtype if dtype in FLOATS else "bfloat16"
    for group in stated["config_groups"].values():
        if not (weights := group.get("weights")):
            continue
        element, strategy = f"{weights['type']}{weights['num_bits']}", weights["strategy"]
        size = {
            "channel": -1,
            "group": weights.get("group_size"),
            "tensor_group": weights.get("group_size"),
        }.get(strategy)
        if element == "float8":
            storage = Storage(
                _fp8_format("e4m3", strategy, weights.get("block_structure")), scale_type=scale_type
            )
        elif element == "int4" and size:
            if weights.get("actorder") in ("group", "dynamic", True):
                raise UnsupportedFormat("actorder, which scatters the groups")
            storage = Storage(_int4_format(4, size), not _flag(weights, "symmetric", True), scale_type)
        elif (element, strategy, size) in (("float4", "group", 32), ("float4", "tensor_group", 16)):
            storage = Storage("mxfp4" if size == 32 else "nvfp4")
        else:
            raise UnsupportedFormat(f"{element} per {strategy} {weights.get('group_size') or ''}".strip())
        targets = _patterns("targets", group.get("targets", ["Linear"]))
        rules += [(_EVERY_LAYER if each == "Linear" else each, storage) for each in targets]
    return sorted(rules, key=lambda rule: rule[0] == _EVERY_LAYER)  # A name outranks a class.


def _fp8_format(element: str, strategy: str, block: object) -> str:
    if (
        element not in _E4M3_NAMES
        or block not in (None, [SCALE_BLOCK] * 2)
        or f"fp8_{strategy}" not in FORMATS
    ):
        raise UnsupportedFormat(f"{element} per {strategy} {block or ''}".strip())
    return f"fp8_{strategy}"


def _int4_format(bits: object, group: object) -> str:
    format = "int4_channel" if group == -1 else f"int4_g{group}".removesuffix(".0")
    if bits not in (4, "4") or format not in FORMATS:
        raise UnsupportedFormat(f"{bits!r} bits in groups of {group!r}")
    return format


def _flag(settings: dict[str, Any], key: str, default: bool) -> bool:
    if not isinstance(value := settings.get(key, default), bool):
        raise TypeError(f"{key} is {value!r}; it must be true or false")
    return value
