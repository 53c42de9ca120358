"""Reads the targets of `kernelpack tune`: `MODEL[:tp=8,...]` or `OP:size=4096,...`."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from kernelpack._core.dtypes import FLOATS
from kernelpack._core.paths import user_path
from kernelpack._core.registry import OPS, Op, Shape, find_op, switched_options
from kernelpack._models.needs import Needs, read_needs
from kernelpack._numerics.formats import FORMATS
from kernelpack._tables.spelling import shape_value, value_fault
from kernelpack.tuning._samples import sample_problem, settings_of

# The command has an option for each.
_MODEL_SETTINGS = {"tp": int, "ep": int, "dtype": str, "weight_format": str}
_MAX_SIZE = 2**31 - 1


def target_shapes(
    targets: Sequence[str],
    op_names: Sequence[str],
    defaults: dict[str, Any],
    on_model: Callable[[str, Needs], None] = lambda name, needs: None,
) -> list[tuple[str, Shape]]:
    """`defaults` are for the targets that leave them open. `op_names` filters the shapes and orders them."""
    defaults = {key: shape_value(key, value) for key, value in defaults.items()}
    shapes, taken = [], set()
    for name, settings in map(_split_target, targets):
        for key, value in (defaults | settings).items():
            if key in _MODEL_SETTINGS:
                _require(key, value, _MODEL_SETTINGS[key])
        if name in OPS:
            shapes.append((name, _explicit_shape(OPS[name], settings, defaults)))
            taken |= set(shapes[-1][1])
        else:
            needs = _needs_of_model(name, defaults | settings)
            on_model(name, needs)
            shapes += needs.shapes()
            taken |= set(_MODEL_SETTINGS)
    for key in sorted(defaults.keys() - taken):
        raise ValueError(f"--{key.replace('_', '-')} is given, but no target is a model or has a {key}")
    chosen = [pair for op in map(find_op, op_names) for pair in shapes if pair[0] == op.name]
    if targets and op_names and not chosen:
        raise ValueError(f"{' and '.join(targets)} gives no shape to {' or '.join(op_names)}")
    return [(name, {**switched_options(OPS[name]), **shape}) for name, shape in chosen or shapes]


def _split_target(target: str) -> tuple[str, dict[str, Any]]:
    if ":" not in target or user_path(target).exists():
        return target, {}
    name, _, assignments = target.rpartition(":")
    settings: dict[str, Any] = {}
    for text in assignments.split(","):
        key, _, word = (part.strip() for part in text.partition("="))
        if not key or not word:
            raise ValueError(f"{text!r} in {target} must have the form name=value")
        if key in settings:
            raise ValueError(f"{key} appears twice in {target}")
        settings[key] = value = shape_value(key, word)
        if type(value) is int and not 0 < value <= _MAX_SIZE:
            raise ValueError(f"{key} is {value}; it must be from 1 to {_MAX_SIZE}")
    return name.strip(), settings


def _needs_of_model(name: str, settings: dict[str, Any]) -> Needs:
    if unknown := settings.keys() - _MODEL_SETTINGS.keys():
        raise ValueError(
            f"{name} is none of the ops {', '.join(sorted(OPS))}, and a model takes only "
            f"{', '.join(_MODEL_SETTINGS)}, not {', '.join(sorted(unknown))}"
        )
    return read_needs(name, **settings)


def _explicit_shape(op: Op, settings: dict[str, Any], defaults: dict[str, Any]) -> Shape:
    if not op.Config.model_fields:
        raise ValueError(f"{op.name} has one way to run, so there is nothing to tune")
    options = op.Options.model_fields
    for key in settings.keys() & options.keys() - _MODEL_SETTINGS.keys():
        settings[key] = _option_value(settings[key])
        if options[key].annotation in (bool, int):
            _require(key, settings[key], options[key].annotation)
    sizes = {key: value for key, value in settings.items() if key not in (*options, *_MODEL_SETTINGS)}
    try:
        known = settings_of(op, sample_problem(op, settings))
    except ValueError:
        for key, value in sizes.items():  # The likely cause, in plainer words than torch has for it.
            _require(key, value, int)
        _require_agreement(settings)
        raise
    if unknown := settings.keys() - known.keys() - options.keys():
        raise ValueError(f"{op.name} has no size {', '.join(sorted(unknown))}; it has {', '.join(known)}")
    for key, value in sizes.items():
        _require(key, value, type(known[key]))
    shape = {key: value for key, value in defaults.items() if key in known} | settings
    _require_agreement(shape)
    return shape


def _option_value(value: object) -> object:
    if isinstance(value, str) and re.fullmatch(r"[0-9]*\.[0-9]+", value):
        return float(value)
    return None if value == "none" else value


def _require(key: str, value: object, kind: Any) -> None:
    if fault := value_fault(key, value, kind):
        raise ValueError(fault)


def _require_agreement(shape: Shape) -> None:
    if format := FORMATS.get(shape.get("weight_format", "")):
        format.require_activation_type(shape.get("dtype", FLOATS[0]))
    whole = "global_experts" if "global_experts" in shape else "experts"
    for key in ("top_k", "experts"):
        if shape.get(key, 0) > shape.get(whole, _MAX_SIZE):
            raise ValueError(f"{key} is {shape[key]}; it must be at most {whole}, {shape[whole]}")
