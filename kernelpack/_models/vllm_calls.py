"""The calls that the vLLM plugin compiles for, as a model loads. It finds the weights in vLLM's layouts."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import torch

from kernelpack._core.registry import Call, Op
from kernelpack._models.calls import changed, empty, part_calls, sample_call
from kernelpack._models.needs import MAX_SIZE, Needs
from kernelpack._models.parts import Experts, Mlp, Norm, Part, Projection, RouteCall
from kernelpack._numerics.formats import FP8_TENSOR, MXFP4, NVFP4

_UNBOUNDED = sys.maxsize  # Rows for a token, so that every bucket is covered.
# vLLM pads MXFP4 experts' hidden and intermediate sizes to these: for Triton and Humming, and for Marlin.
_MXFP4_PADDINGS = ((1, 64), (256, 128))
_VOCABULARY_MULTIPLE = 64  # vLLM pads the output head to this, and then divides it among the ranks.
_FIRST_PRODUCT = {"w1": "w1_up", "w1_scale": "w1_up_scale", "w1_zero": "w1_up_zero", "b1": "b1_up"}


def vllm_calls(needs: Needs) -> Iterator[tuple[Op, Call, int]]:
    """Calls on meta tensors, each with its number of rows for a token."""
    # The batch bounds neither the context that latent attention projects, nor an image's rows.
    is_unbounded = needs.checkpoint.text_fields.keys() & {"kv_lora_rank", "vision_config", "audio_config"}
    for op, call in _routing_calls(needs):
        yield op, call, _UNBOUNDED if is_unbounded else 1
    for part in (*needs.parts, *_head(needs)):
        if isinstance(part, Norm):
            for op, call in _norm_calls(part, needs):
                yield op, call, _UNBOUNDED if is_unbounded or part.width != needs.hidden else 1
        for layer in _layers(part):
            for op, call in part_calls(layer, needs.dtype):
                call = _in_vllms_layout(call, layer) if isinstance(layer, Experts) else call
                yield op, call, _UNBOUNDED if is_unbounded else 1


def _head(needs: Needs) -> Iterator[Projection]:
    vocabulary = needs.checkpoint.text_fields.get("vocab_size")
    if isinstance(vocabulary, int) and 0 < vocabulary <= MAX_SIZE:
        yield Projection(
            ("lm_head",), -(-_padded(vocabulary, _VOCABULARY_MULTIPLE) // needs.tp), needs.hidden, False
        )


def _routing_calls(needs: Needs) -> Iterator[tuple[Op, Call]]:
    """vLLM may hold the logits and the bias in either type, and may mark padding or not."""
    routers = [part for part in needs.parts if isinstance(part, RouteCall)]
    routers += [  # vLLM's default, which is also all that is known of a router that was not recognized.
        RouteCall(experts, {"top_k": part.top_k}, has_bias=False)
        for part in needs.parts
        if isinstance(part, Experts) and part.top_k <= (experts := part.global_experts or part.experts)
    ]
    dtypes = dict.fromkeys((needs.dtype, "float32"))
    for router, dtype in product(routers, dtypes):
        op, call = sample_call(
            "route", {"experts": router.experts, "top_k": router.options["top_k"], "dtype": dtype}
        )
        biases = [empty(each, router.experts) for each in dtypes] if router.has_bias else [None]
        for bias, padding in product(biases, (None, empty("uint8", len(call.tensors["logits"]), 1))):
            yield op, changed(call, {"bias": bias, "padding": padding}, router.options)


def _layers(part: Part) -> Iterator[Projection | Experts]:
    if isinstance(part, Mlp):  # vLLM runs the activation itself.
        names, first_outputs = part.layers[0].names, (1 + part.gated) * part.intermediate
        yield Projection(names, first_outputs, part.hidden, "b1" in part.biases, part.scheme)
        yield Projection(names, part.outputs, part.intermediate, "b2" in part.biases, part.scheme)
    elif isinstance(part, Experts) and part.scheme.format is MXFP4:
        for hidden, width in _MXFP4_PADDINGS:
            yield replace(
                part, hidden=_padded(part.hidden, hidden), intermediate=_padded(part.intermediate, width)
            )
    elif isinstance(part, Experts | Projection):
        yield part


def _in_vllms_layout(call: Call, experts: Experts) -> Call:
    tensors = dict(call.tensors)
    if experts.activation == "swiglu_oai":  # Gate and up rows alternate.
        for gate, up in _FIRST_PRODUCT.items():
            if gate in tensors and tensors[gate].ndim > 1:
                tensors[gate], tensors[up] = tensors[gate][:, 0::2], tensors[gate][:, 1::2]
    elif experts.scheme.format is FP8_TENSOR and experts.gated:  # Each half has its own scale.
        tensors["w1"], tensors["w1_up"] = tensors["w1"].chunk(2, 1)
        tensors["w1_scale"], tensors["w1_up_scale"] = _for_each_half(tensors["w1_scale"])
    elif experts.scheme.format is NVFP4 and experts.gated:  # Each half has its own global scale.
        tensors["w1"], tensors["w1_up"] = tensors["w1"].chunk(2, 1)
        tensors["w1_scale"], tensors["w1_up_scale"] = tensors["w1_scale"].chunk(2, 1)
        tensors["w1_global_scale"], tensors["w1_up_global_scale"] = _for_each_half(tensors["w1_global_scale"])
    return Call(tensors, call.options)


def _for_each_half(scale: torch.Tensor) -> tuple[torch.Tensor, ...]:
    """vLLM holds an expert's scales for gate and up side by side."""
    return scale.new_empty(len(scale), 2).unbind(1)


def _norm_calls(norm: Norm, needs: Needs) -> Iterator[tuple[Op, Call]]:
    is_hidden = norm.width == needs.hidden
    for name in ("rms_norm", "add_rms_norm") if is_hidden else ("rms_norm",):
        op, call = sample_call(name, norm.shape(needs.dtype)[1])
        x, weight = call.tensors["x"], call.tensors["weight"]
        # Any other norm may run on each head of queries that lie beside their keys.
        inputs = [x] if is_hidden else [x, x.new_empty(len(x), 3, norm.width)[:, :2]]
        # vLLM widens the weight of a norm like Gemma's, to add 1 to it.
        weights = [weight, weight.to(torch.float32)] if norm.has_weight else [None]
        for each, scale in product(inputs, weights):
            yield op, changed(call, {"x": each, "weight": scale})


def _padded(size: int, multiple: int) -> int:
    return -(-size // multiple) * multiple
