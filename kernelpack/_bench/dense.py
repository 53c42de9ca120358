"""The gemm and mlp suites."""

from dataclasses import replace
from functools import partial

import torch
import torch.nn.functional as F
from torch import Tensor

import kernelpack
from kernelpack._bench.case import Case, Contender, Inputs, Shapes, cold_sets, compiled, normal, peer_module
from kernelpack._bench.results import OURS, OURS_IN_16_BITS, Selection
from kernelpack._numerics.formats import FP12

_ALPHA, _BETA = 2.0, 0.5

GEMMS: Shapes = {
    "n1024-k512": (torch.bfloat16, (1024, 512), (1024,)),
    "n6144-k4096": (torch.bfloat16, (6144, 4096), (1, 16, 64, 256, 1024)),
    "n4096-k4096": (torch.bfloat16, (4096, 4096), (4096,)),
    "n8192-k8192": (torch.bfloat16, (8192, 8192), (8192,)),
    "n6144-k4096-float16": (torch.float16, (6144, 4096), (16, 4096)),
    "n1024-k512-float32": (torch.float32, (1024, 512), (1024,)),
    "n4096-k4096-float32": (torch.float32, (4096, 4096), (16, 4096)),
}
MLPS: Shapes = {
    "llama3-8b": (torch.bfloat16, (4096, 14336), (1, 64, 256, 8192)),
    "smollm2-135m": (torch.bfloat16, (576, 1536), (1, 4096)),
    "narrow": (torch.bfloat16, (128, 256), (256, 262144)),
    "llama3-8b-float16": (torch.float16, (4096, 14336), (1024,)),
    "smollm2-135m-float32": (torch.float32, (576, 1536), (1024,)),
}
BFLOAT16_MLPS: Shapes = {name: shape for name, shape in MLPS.items() if shape[0] is torch.bfloat16}


def fp12_mlp_case(
    name: str, tokens: int, hidden: int, intermediate: int, like: Tensor, selection: Selection
) -> Case:
    """kernelpack has the weights in fp12, and the peers keep them in 16 bits."""
    case = mlp_case(name, tokens, hidden, intermediate, like, selection)
    stored = {
        each: kernelpack.quantize(each, FP12.name) for _, *weights in case.input_sets for each in weights
    }
    _, *weights = case.input_sets[0]
    saved_bytes = sum(each.nbytes - stored[each].data.nbytes - stored[each].scale.nbytes for each in weights)
    ours: dict[str, Contender] = {
        OURS: lambda x, w1, w2: kernelpack.mlp(x, stored[w1], stored[w2]),
        OURS_IN_16_BITS: kernelpack.mlp,
    }
    return replace(case, contenders={**case.contenders, **ours}, read_bytes=case.read_bytes - saved_bytes)


def gemm_case(name: str, tokens: int, n: int, k: int, like: Tensor, selection: Selection) -> Case:
    """2 a b + c / 2, with b stored as a linear layer stores it."""

    def make_inputs() -> Inputs:
        c = normal(tokens, n, like=like)
        return normal(tokens, k, like=like), normal(n, k, like=like, deviation=k**-0.5).T, c, c.clone()

    def quack(a: Tensor, b: Tensor, c: Tensor, _: Tensor) -> object:
        gemm_add = peer_module("quack.gemm_interface").gemm_add
        return gemm_add(a, b, c, alpha=_ALPHA, beta=_BETA, tuned=selection.tune_peers)

    contenders: dict[str, Contender] = {
        OURS: lambda a, b, c, _: kernelpack.gemm(a, b, c, alpha=_ALPHA, beta=_BETA),
        "torch": lambda a, b, c, _: torch.addmm(c, a, b, alpha=_ALPHA, beta=_BETA),
        # Spares cuBLAS the copy of c that PyTorch makes otherwise.
        "torch-inplace": lambda a, b, _, c: c.addmm_(a, b, alpha=_ALPHA, beta=_BETA),
    }
    is_float32 = like.dtype == torch.float32
    read_bytes = (tokens * k + k * n + tokens * n) * like.itemsize
    return Case(
        name,
        tokens,
        cold_sets(make_inputs, read_bytes),
        reference=lambda a, b, c, _: _ALPHA * (a.float() @ b.float()) + _BETA * c.float(),
        contenders=contenders if is_float32 else contenders | {"quack": quack},
        read_bytes=read_bytes,
        written_bytes=tokens * n * like.itemsize,
        flops=2 * tokens * n * k,
        arithmetic="float32" if is_float32 else "16-bit",
    )


def mlp_case(
    name: str, tokens: int, hidden: int, intermediate: int, like: Tensor, selection: Selection
) -> Case:
    def make_inputs() -> Inputs:
        w1 = normal(2 * intermediate, hidden, like=like, deviation=hidden**-0.5)
        w2 = normal(hidden, intermediate, like=like, deviation=intermediate**-0.5)
        return normal(tokens, hidden, like=like), w1, w2

    contenders: dict[str, Contender] = {
        OURS: kernelpack.mlp,
        "torch": torch_mlp,
        "compile": compiled(torch_mlp, selection),
        "vllm": _vllm_mlp,
    }
    is_float32 = like.dtype == torch.float32
    read_bytes = (3 * intermediate + tokens) * hidden * like.itemsize
    return Case(
        name,
        tokens,
        cold_sets(make_inputs, read_bytes),
        reference=lambda *inputs: torch_mlp(*(each.float() for each in inputs)),
        contenders=contenders if is_float32 else contenders | {"quack": partial(_quack_mlp, selection)},
        read_bytes=read_bytes,
        written_bytes=tokens * hidden * like.itemsize,
        flops=6 * tokens * hidden * intermediate,
        arithmetic="float32" if is_float32 else "16-bit",
    )


def gated_silu(gate_and_up: Tensor) -> Tensor:
    half = gate_and_up.shape[-1] // 2
    return F.silu(gate_and_up[..., :half]) * gate_and_up[..., half:]


def torch_mlp(x: Tensor, w1: Tensor, w2: Tensor) -> Tensor:
    return F.linear(gated_silu(F.linear(x, w1)), w2)


def _vllm_mlp(x: Tensor, w1: Tensor, w2: Tensor) -> Tensor:
    peer_module("vllm._custom_ops")  # Registers torch.ops._C.
    activated = x.new_empty(x.shape[0], w2.shape[1])
    torch.ops._C.silu_and_mul(activated, F.linear(x, w1))
    return F.linear(activated, w2)


def quack_gated_silu(selection: Selection, x: Tensor, w1: Tensor, **grouping: Tensor) -> Tensor:
    gemm_act = peer_module("quack.gemm_interface").gemm_act
    options = {"activation": "swiglu", "concat_layout": ("B",), "store_preact": False}
    activated: Tensor = gemm_act(x, w1.mT, tuned=selection.tune_peers, **options, **grouping)[1]
    return activated


def _quack_mlp(selection: Selection, x: Tensor, w1: Tensor, w2: Tensor) -> Tensor:
    return F.linear(quack_gated_silu(selection, x, w1), w2)
