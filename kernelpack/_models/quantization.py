"""Each layer's weight format, as a checkpoint's own files state it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from kernelpack._models.checkpoint import Checkpoint
from kernelpack._models.parts import Experts, Mlp, Names, Part, Projection, Reading
from kernelpack._models.patterns import EVERY_LAYER, Patterns, stated_prefixes, with_prefixes
from kernelpack._models.rules import Rule, Stated, read_rules
from kernelpack._numerics.formats import NVFP4
from kernelpack._numerics.schemes import PLAIN, Scheme, UnsupportedFormat

# Where each method may describe its weights outside config.json.
_SIDE_FILES = {
    "modelopt": "hf_quant_config.json",
    "gptq": "quantize_config.json",
    "awq": "quant_config.json",
    "auto-round": "quantization_config.json",
}
_SCALES = ("weight_scale", "weight_scale_inv", "scale", "scale_inv", "scales", "qscale_weight")
_GLOBAL_SCALES = ("weight_scale_2", "weight_global_scale")


@dataclass(frozen=True)
class Quantization:
    rules: Sequence[Rule] = ()  # The first that matches a layer decides.
    excluded: Patterns = field(default_factory=Patterns)
    not_requantized: Patterns = field(default_factory=Patterns)
    method: str | None = None  # None if the checkpoint has none, or the format was given.
    tensors: set[str] = field(default_factory=set)  # The checkpoint's, by name, if they are known.

    def scheme(self, names: Names) -> Scheme:
        """A layer in a format that kernelpack lacks counts as plain here. `apply` refuses such a part."""
        scheme = self._stated(names)
        return scheme if isinstance(scheme, Scheme) else PLAIN

    def apply(self, parts: Iterable[Part]) -> Iterator[Part]:
        for part in parts:
            if isinstance(part, Projection) and part.is_router:
                # Quantizers skip routers without saying so, so that only the tensors tell of a quantized one.
                is_quantized = self._lists(self._spellings(part.names), _SCALES)
                yield replace(part, scheme=self.scheme(part.names)) if is_quantized else part
            elif isinstance(part, Projection):
                yield replace(part, scheme=self._supported(part.names))
            elif isinstance(part, Mlp):
                layers = tuple(replace(layer, scheme=self._supported(layer.names)) for layer in part.layers)
                is_uniform = len({layer.scheme for layer in layers}) == 1  # As `mlp` needs.
                yield from [replace(part, layers=layers, scheme=layers[0].scheme)] if is_uniform else layers
            elif isinstance(part, Experts):
                first, *others = map(self._supported, _matrices(part))
                if any(other != first for other in others):
                    raise ValueError(f"the matrices of {part.matrices[0][0]} differ in format; moe needs one")
                yield replace(part, scheme=first)
            else:
                yield part

    def idle_patterns(self, reading: Reading) -> list[str]:
        """The exclusions that name no module of the model."""
        if reading.other_names is None:
            return []
        experts = [part for part in reading.parts if isinstance(part, Experts)]
        of_experts = [name for part in experts for names in _matrices(part) for name in names]
        names = self._spellings((*reading.other_names, *of_experts, "lm_head"))
        texts = list(dict.fromkeys(re.sub(r"(?<=experts\.)\d+", "0", each) for each in self.excluded.texts))
        used = set(Patterns(texts, substrings=self.method == "awq").matching(names))
        return [text for index, text in enumerate(texts) if index not in used]

    def idle_targets(self, parts: Iterable[Part]) -> list[str]:
        """The patterns that give layers a format, if none of the parts has one."""
        if any(getattr(part, "scheme", PLAIN) != PLAIN for part in parts):
            return []
        rules = (rule for rule in self.rules if isinstance(rule.scheme, Scheme) and rule.scheme != PLAIN)
        return [rule.pattern for rule in rules if rule.pattern != EVERY_LAYER]

    def _supported(self, names: Names) -> Scheme:
        if isinstance(scheme := self._stated(names), UnsupportedFormat):
            raise UnsupportedFormat(f"{self.method} ({scheme})")
        return scheme

    def _stated(self, names: Names) -> Stated:
        """The tensors say whether a layer is quantized, since configs list too many layers or too few."""
        names = self._spellings(names)
        has_scales = self._lists(names, _SCALES)
        if not has_scales and (self._lists(names, ["weight"]) or not self.tensors.isdisjoint(names)):
            return PLAIN
        rules = [self.rules[index] for index in self._patterns.matching(names)]
        if self.not_requantized.matching(names):
            rules = [rule for rule in rules if not rule.is_requantization]
        if not has_scales:
            return rules[0].scheme if rules and not self.excluded.matching(names) else PLAIN
        unnamed = UnsupportedFormat(f"{names[0]} has scales, and the config gives it no format")
        scheme = next((rule.scheme for rule in rules if rule.scheme != PLAIN), unnamed)
        is_nvfp4 = isinstance(scheme, Scheme) and self._lists(names, _GLOBAL_SCALES)
        return Scheme(NVFP4) if is_nvfp4 else scheme

    def _lists(self, names: Names, leaves: Sequence[str]) -> bool:
        """Stacked experts are tensors and not modules, so that their scales' names are joined by `_`."""
        return any(
            f"{name}{joint}{leaf}" in self.tensors for name in names for joint in "._" for leaf in leaves
        )

    def _spellings(self, names: Names) -> Names:
        return with_prefixes(names, self._prefixes)

    @cached_property
    def _patterns(self) -> Patterns:
        return Patterns(rule.pattern for rule in self.rules)

    @cached_property
    def _prefixes(self) -> set[str]:
        patterns = (self._patterns, self.excluded, self.not_requantized)
        return stated_prefixes([*self.tensors, *(text for each in patterns for text in each.texts)])


def _matrices(experts: Experts) -> list[Names]:
    """With the up projection, where checkpoints hold it apart from the gate."""
    gate, *others = experts.matrices
    if not experts.gated or others[1:]:
        return [gate, *others]
    up = tuple(re.sub(r"\.w1$", ".w3", re.sub(r"\.gate_proj$", ".up_proj", each)) for each in gate)
    return [gate, up, *others]


def stated_quantization(checkpoint: Checkpoint) -> tuple[dict[str, Any], list[Path]]:
    """What config.json says, on top of what a quantizer's own file says; and the files that say it."""
    fields = checkpoint.text_fields
    stated = fields.get("quantization_config") or fields.get("compression_config") or {}
    if not isinstance(stated, dict):
        raise ValueError(f"{checkpoint.path}: quantization_config is {stated!r:.40}; it must be an object")
    files = [checkpoint.path] if stated else []
    for method, name in _SIDE_FILES.items():
        may_apply = str(stated.get("quant_method", method)).lower().startswith(method)
        if may_apply and (beside := checkpoint.side_file(name)) is not None:
            return {"quant_method": method} | beside | stated, [*files, checkpoint.path.with_name(name)]
    return stated, files


def read_quantization(checkpoint: Checkpoint) -> Quantization:
    stated, files = stated_quantization(checkpoint)
    if not stated:
        return Quantization()
    method = str(stated.get("quant_method") or ("modelopt" if "quant_algo" in stated else "no quant_method"))
    method = method.strip().lower()
    # DeepSeek-V4 has this outside quantization_config, where it stays when the model is converted.
    outer = {"expert_dtype": checkpoint.text_fields.get("expert_dtype")} if method.endswith("fp8") else {}
    try:
        stated = outer | stated.get("quantization", {}) | stated
        settings = {key: each for key, each in stated.items() if each is not None}
        rules, excluded, not_requantized = read_rules(method, settings, checkpoint.dtype)
        Patterns(rule.pattern for rule in rules)  # Here a faulty one is reported with its file.
        exclusions = Patterns(excluded, substrings=method == "awq"), Patterns(not_requantized)
    except (AttributeError, KeyError, TypeError, re.error) as error:
        fault = f"it lacks {error}" if isinstance(error, KeyError) else error
        place = " with ".join(map(str, files))
        raise ValueError(f"{place}: its {method} quantization cannot be read: {fault}") from None
    return Quantization(rules, *exclusions, method, checkpoint.tensor_names())
