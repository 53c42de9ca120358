"""Makes arguments for gemm, mlp and moe, and checks their results."""

import pytest
import torch

import kernelpack
from kernelpack import QuantizedWeight
from kernelpack._core.switches import is_batch_invariant
from tests.support.accuracy import assert_accurate
from tests.support.references import Reference, indexed

OPS = ("gemm", "mlp", "moe")
FAMILIES = ("wgmma", "stream", "general")
FORMATS = ("fp8_block", "fp8_channel", "fp8_tensor")
PACKED_FORMATS = ("int4_g16", "int4_g32", "int4_g128", "int4_g512", "int4_channel", "mxfp4", "nvfp4")
_STORAGE = ("transposed", "weight_format", "scale_dtype", "zeros")
# One row, part of a small tile, a whole tile, just past one, and several.
TOKEN_COUNTS = (1, 7, 64, 130, 700)

# For weights in transposed memory, which the stream family does not take.
tiled_families = pytest.mark.parametrize("family", ["wgmma", "general"], indirect=True)
own_choice_and_families = pytest.mark.parametrize("family", [None, *FAMILIES], indirect=True)

_TF32_FLOOR = 2**-9
# Tensor cores truncate as they add, so long sums drift further than float32 arithmetic does.
_TENSOR_CORE_SUM_FLOOR = 2**-15


def wgmma(features, tokens, **rest):
    return dict(kernel="wgmma", tile_features=features, tile_tokens=tokens, **rest)


def normal(*shape, device, dtype=torch.bfloat16, scale=1.0):
    return (torch.randn(shape, device=device) * scale).to(dtype)


def rows_that_fit_fp8(tokens, width, device):
    """Rounding them to FP8 changes nothing. Its error of a few percent would hide a kernel's mistakes."""
    blocks = (tokens, -(-width // 128))
    rows = (torch.randn(*blocks, 128, device=device) * 100).clamp(-448, 448).to(torch.float8_e4m3fn).float()
    rows[..., 0] = 448
    rows *= 2.0 ** torch.randint(-2, 3, (*blocks, 1), device=device)
    return rows.flatten(1)[:, :width].bfloat16()


def make_weight(
    *shape, device, dtype=torch.bfloat16, transposed=False, weight_format=None, scale_dtype=None, zeros=False
):
    """[..., outputs, inputs], keeping unit inputs near unit size; `transposed` is about its memory."""
    weight = normal(*shape, device=device, dtype=dtype, scale=max(shape[-1], 1) ** -0.5)
    if weight_format is None:
        return _in_transposed_memory(weight) if transposed else weight
    quantized = kernelpack.quantize(weight, weight_format)
    data = _in_transposed_memory(quantized.data) if transposed else quantized.data
    # Scales of random data are all alike, which would hide a kernel that picks the wrong one.
    scale, global_scale = quantized.scale, quantized.global_scale
    if scale.dtype == torch.uint8:
        scale = scale + 1 - torch.randint_like(scale, 4)
    elif global_scale is not None:
        scale = (scale.float() * 2 ** (-3 * torch.rand(scale.shape, device=device))).to(scale.dtype)
        global_scale = global_scale * (1 + torch.rand_like(global_scale))
    else:
        scale = scale.float() * 2 ** (3 * torch.rand(scale.shape, device=device) - 2)
        if weight_format.startswith("int4"):
            scale *= torch.randn_like(scale).sign()
        scale = scale.to(scale_dtype or quantized.scale.dtype)
    zero = torch.randint(16, scale.shape, dtype=torch.uint8, device=device) if zeros else None
    return QuantizedWeight(data, scale, weight_format, zero=zero, global_scale=global_scale)


def _in_transposed_memory(weight):
    return weight.mT.contiguous().mT


def gemm_args(device, tokens, n=384, k=512, dtype=torch.bfloat16, c=False, bias=False, **rest):
    like = {"device": device, "dtype": dtype}
    storage = _take(rest, *_STORAGE)
    args = {"a": normal(tokens, k, **like), "b": make_weight(n, k, **like, **storage).T, **rest}
    if c:
        args["c"] = normal(tokens, n, **like)
    if bias:
        args["bias"] = normal(n, **like)
    return args


def mlp_args(device, tokens, hidden=256, intermediate=384, outputs=None, residual=False, **rest):
    args = _layer_args(device, tokens, (), hidden, intermediate, outputs or hidden, **rest)
    if residual:
        args["residual"] = normal(tokens, outputs or hidden, device=device, dtype=args["x"].dtype)
    return args


def moe_args(device, tokens, hidden=256, intermediate=384, experts=8, top_k=4, **rest):
    """`wide_routing` gives int64 ids with weights of x's type; `global_experts` adds an expert_map."""
    wide_routing, global_experts = rest.pop("wide_routing", False), rest.pop("global_experts", None)
    args = _layer_args(device, tokens, (experts,), hidden, intermediate, hidden, **rest)
    scores, ids = torch.randn(tokens, global_experts or experts, device=device).topk(top_k)
    args["topk_weights"] = scores.softmax(-1).to(args["x"].dtype if wide_routing else torch.float32)
    args["topk_ids"] = ids if wide_routing else ids.int()
    if global_experts:
        places = torch.randperm(global_experts, device=device, dtype=args["topk_ids"].dtype)
        args["expert_map"] = places.where(places < experts, -1)
    return args


def _layer_args(device, tokens, batch, hidden, intermediate, outputs, dtype=torch.bfloat16, **rest):
    """`pair` is "separate" or "interleaved"; interleaved and `transposed` is how gpt-oss stores w1."""
    like = {"device": device, "dtype": dtype}
    storage = _take(rest, *_STORAGE)
    pair, biases, x_scale = rest.pop("pair", None), rest.pop("biases", False), rest.pop("x_scale", 1.0)

    def first_layer(make):
        if pair == "separate":
            return make(intermediate), make(intermediate)
        whole = make(intermediate * (2 if rest.get("gated", True) else 1))
        if pair != "interleaved":
            return whole
        rows = [(*(slice(None) for _ in batch), slice(start, None, 2)) for start in (0, 1)]
        return tuple(indexed(whole, each, whole_matrices=False) for each in rows)

    args = {
        "x": normal(tokens, hidden, **like, scale=x_scale),
        "w1": first_layer(lambda rows: make_weight(*batch, rows, hidden, **like, **storage)),
        "w2": make_weight(*batch, outputs, intermediate, **like, **storage),
        **rest,
    }
    if biases:
        args["b1"] = first_layer(lambda rows: normal(*batch, rows, **like))
        args["b2"] = normal(*batch, outputs, **like)
    return args


def _take(options, *names):
    return {name: options.pop(name) for name in names if name in options}


def make_args(op, device, tokens, **features):
    """Tests that keep the default sizes share their compiled kernels."""
    return {"gemm": gemm_args, "mlp": mlp_args, "moe": moe_args}[op](device, tokens, **features)


def input_name(op):
    return "a" if op == "gemm" else "x"


def some_tokens(args, index):
    """The same call on those tokens alone."""
    per_token = ("a", "c", "x", "residual", "topk_weights", "topk_ids", "out")
    return {name: value[index] if name in per_token else value for name, value in args.items()}


def family_config(op, family):
    if family is None:
        return None
    product = {"kernel": family}
    return {"product": product} if op == "gemm" else {"first": product, "second": product}


def call(op, args, family=None):
    """Without a family, the op makes its own choice."""
    return getattr(kernelpack, op)(**{"config": family_config(op, family), **args})


def check(op, args, family=None, note=""):
    """Calls the op, compares every element with the float64 reference, and returns the result."""
    __tracebackhide__ = True
    aliases = [name for name in args if "out" in args and args[name] is args["out"]]
    before = args | {name: args[name].clone() for name in aliases}
    result = call(op, args, family)
    assert_right(op, before, result, family, note)
    return result


def assert_right(op, args, result, family=None, note=""):
    __tracebackhide__ = True
    x = args[input_name(op)]
    how = ("out", "out_dtype", "config", "allow_fp8")
    inputs = {name: value for name, value in args.items() if name not in how}
    assert (result.dtype, result.device) == (args.get("out_dtype") or x.dtype, x.device)
    is_fp8 = any(isinstance(value, QuantizedWeight) and value.format in FORMATS for value in args.values())
    allows_fp8 = is_fp8 if args.get("allow_fp8") is None else args["allow_fp8"]
    allows_fp8 &= is_fp8 or not is_batch_invariant()
    may_round_to_fp8 = allows_fp8 and x.is_cuda and family in (None, "wgmma")
    exact = getattr(Reference(torch.float64), op)(**inputs)
    baseline = getattr(Reference(result.dtype, may_round_to_fp8), op)(**inputs)
    floor = None
    if x.dtype == torch.float32 and torch.get_float32_matmul_precision() != "highest":
        floor = _TF32_FLOOR
    elif result.dtype != x.dtype:
        floor = _TENSOR_CORE_SUM_FLOOR
    # A few results may all be near zero by chance, though the terms that made them were not.
    magnitude = 2.0 if exact.numel() < 64 else 0.0
    note = f"{op} on {list(x.shape)} by {args.get('config') or family or 'its own choice'}. {note}"
    assert_accurate(result, exact, baseline, floor=floor, magnitude=magnitude, note=note)


def check_token_counts(op, args, family=None, counts=TOKEN_COUNTS):
    __tracebackhide__ = True
    for tokens in counts:
        check(op, some_tokens(args, slice(tokens)), family)


def variants(**named_features):
    """Runs a test once for each dict, which it gets as `features`."""
    return pytest.mark.parametrize("features", list(named_features.values()), ids=list(named_features))
