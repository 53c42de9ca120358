"""The calls that serving code makes of kernelpack's functions and modules for a model's parts."""

from collections.abc import Iterator, Mapping
from typing import Any

import torch

from kernelpack._core.dtypes import DTYPES
from kernelpack._core.registry import Call, Op, Shape, find_op, switched_options
from kernelpack._models.needs import Needs
from kernelpack._models.parts import Experts, Mlp, Norm, Projection, RouteCall
from kernelpack._numerics.schemes import Scheme
from kernelpack._runtime.direct import allows_tf32
from kernelpack._torch_ops import RecordedCall

_TOKENS = 2
_META = torch.device("meta")


def function_calls(needs: Needs) -> Iterator[tuple[Op, Call, int]]:
    """Calls on contiguous meta tensors, each with its number of rows for a token."""
    dtype = needs.dtype
    for part in needs.parts:
        if isinstance(part, Norm):
            op, call = sample_call(*part.shape(dtype))
            yield op, call if part.has_weight else changed(call, {"weight": None}), part.rows_per_token
        elif isinstance(part, RouteCall):
            op, call = sample_call("route", {"experts": part.experts, "top_k": part.options["top_k"]})
            bias = {"bias": empty("float32", part.experts)} if part.has_bias else {}
            yield op, changed(call, bias, part.options), 1
        else:
            yield from ((op, call, 1) for op, call in part_calls(part, dtype))
        if isinstance(part, Experts) and part.top_k <= (experts := part.global_experts or part.experts):
            yield *sample_call("route", {"experts": experts, "top_k": part.top_k}), 1
    yield from ((*sample_call(name, shape), 1) for name, shape in needs.shapes() if name == "add_rms_norm")


def part_calls(part: Projection | Mlp | Experts, dtype: str) -> Iterator[tuple[Op, Call]]:
    op, call = sample_call(*part.shape(dtype))
    forms = (
        _projection_calls(part, call, dtype)
        if isinstance(part, Projection)
        else _feed_forward_calls(part, call, dtype)
    )
    yield from ((op, each) for form in forms for each in _as_stored(form, part.scheme))


def _projection_calls(layer: Projection, call: Call, dtype: str) -> Iterator[Call]:
    yield call
    if layer.has_bias:
        call = changed(call, {"bias": empty(dtype, layer.n)})
        yield call
    if layer.is_router:
        yield changed(call, {}, {"out_dtype": "float32"})


def _feed_forward_calls(part: Mlp | Experts, call: Call, dtype: str) -> Iterator[Call]:
    biases = {f"b{name[1]}": empty(dtype, *call.tensors[name].shape[:-1]) for name in ("w1", "w2")}
    options = {"activation": part.activation, "limit": part.limit}
    call = changed(call, {name: biases[name] for name in part.biases}, options)
    forms = [call]
    if "b2" in part.biases and part.is_divided:  # Only one rank adds it.
        forms.append(changed(call, {"b2": None}))
    yield from forms
    if isinstance(part, Mlp) and part.is_shared:  # It adds the routed experts' result.
        yield from (changed(form, {"residual": empty(dtype, _TOKENS, part.outputs)}) for form in forms)


def _as_stored(call: Call, scheme: Scheme) -> Iterator[Call]:
    """With the checkpoint's zero points, and with scales of its type as well as of the usual one."""
    scales = {
        name: each for name, each in call.tensors.items() if name.endswith("_scale") and "global" not in name
    }
    if scheme.has_zero:
        zeros = {name.replace("scale", "zero"): each.to(torch.uint8) for name, each in scales.items()}
        call = changed(call, zeros)
    yield call
    if scheme.scale_type:
        yield changed(
            call, {name: each.to(DTYPES[scheme.scale_type].torch_dtype) for name, each in scales.items()}
        )


def sample_call(name: str, shape: Shape) -> tuple[Op, Call]:
    op = find_op(name)
    options = {"allow_tf32": allows_tf32()} if "allow_tf32" in op.Options.model_fields else {}
    return op, changed(op.sample(shape, _TOKENS, _META), {}, options | switched_options(op))


def named_call(recorded: RecordedCall) -> tuple[Op, Call]:
    op, tensors, options, _ = recorded
    call = Call({}, dict(zip(op.Options.model_fields, options, strict=True)))
    return op, changed(call, {operand.name: each for operand, each in zip(op.operands, tensors, strict=True)})


def changed(call: Call, tensors: Mapping[str, Any], options: Mapping[str, Any] | None = None) -> Call:
    """A tensor that is given as None is taken away."""
    kept = {name: each for name, each in {**call.tensors, **tensors}.items() if each is not None}
    return Call(kept, {**call.options, **(options or {})})


def empty(dtype: str, *shape: int) -> torch.Tensor:
    return torch.empty(shape, dtype=DTYPES[dtype].torch_dtype, device=_META)
