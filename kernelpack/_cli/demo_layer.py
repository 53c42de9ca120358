"""Routes tokens through a random MoE layer, checks the result, and times it beside plain PyTorch."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import torch
import torch.nn.functional as F
from torch import Tensor

import kernelpack
from kernelpack._bench.timing import interleaved_us
from kernelpack._core.registry import Call, find_op
from kernelpack._numerics.error import row_errors

# A layer of Granite 3.1 1B-A400M.
HIDDEN, INTERMEDIATE, EXPERTS, TOP_K = 1024, 512, 32, 8
_MAX_ERROR = 0.01  # Rounding to bfloat16 twice gives about a quarter of this.


def demo_lines(token_counts: Sequence[int]) -> Iterator[str]:
    """Raises ValueError, after the line that shows it, if a result is wrong."""
    if min(token_counts) < 1:
        raise ValueError(f"tokens is {min(token_counts)}; it must be at least 1")
    has_gpu = torch.cuda.is_available()
    device = torch.device("cuda" if has_gpu else "cpu")
    generator = torch.Generator(device).manual_seed(0)

    def normal(*shape: int, deviation: float) -> Tensor:
        return (torch.randn(shape, generator=generator, device=device) * deviation).bfloat16()

    if has_gpu:
        yield f"Running on {torch.cuda.get_device_name()}."
    else:
        yield "No CUDA GPU was found: running the CPU reference, and compiling the kernels for an H100."
    yield f"A bfloat16 MoE layer: H={HIDDEN}, I={INTERMEDIATE}, {EXPERTS} experts, top {TOP_K}."
    router = normal(EXPERTS, HIDDEN, deviation=HIDDEN**-0.5)
    w1 = normal(EXPERTS, 2 * INTERMEDIATE, HIDDEN, deviation=HIDDEN**-0.5)
    w2 = normal(EXPERTS, HIDDEN, INTERMEDIATE, deviation=INTERMEDIATE**-0.5)
    for tokens in token_counts:
        x = normal(tokens, HIDDEN, deviation=1.0)
        shares, ids = kernelpack.route(kernelpack.gemm(x, router.T, out_dtype=torch.float32), TOP_K)
        yield ""
        yield from _report(x, w1, w2, shares, ids)


def _report(x: Tensor, w1: Tensor, w2: Tensor, shares: Tensor, ids: Tensor) -> Iterator[str]:
    arguments = (x, w1, w2, shares, ids)
    yield str(kernelpack.explain("moe", *arguments, gpu=None if x.is_cuda else "h100"))

    ours = "kernelpack" if x.is_cuda else "CPU reference"
    contenders: dict[str, Callable[..., Tensor]] = {ours: kernelpack.moe, "PyTorch loop": _expert_loop}
    floats = {"x": x, "w1": w1, "w2": w2, "topk_weights": shares}
    tensors = {name: tensor.double() for name, tensor in floats.items()} | {"topk_ids": ids}
    (exact,) = find_op("moe").reference(Call(tensors, dict(find_op("moe").parse_options({}))))
    errors = {
        name: float(row_errors(function(*arguments), exact).max()) for name, function in contenders.items()
    }
    yield _line("error", {name: f"{error:.1e}" for name, error in errors.items()}, "against float64")
    if not errors[ours] <= _MAX_ERROR:
        raise ValueError(f"the result has error {errors[ours]:.1e}; it must be at most {_MAX_ERROR}")

    def run_to_end(function: Callable[..., Tensor]) -> None:
        function(*arguments)
        if x.is_cuda:
            torch.cuda.synchronize()

    times_us = interleaved_us(
        {name: partial(run_to_end, each) for name, each in contenders.items()}, repeats=1
    )
    yield _line("time", {name: f"{us:,.0f} us" for name, us in times_us.items()}, "one eager call")


def _line(label: str, figures: dict[str, str], note: str) -> str:
    return f"  {label:<10} {', '.join(f'{name} {figure}' for name, figure in figures.items())} ({note})"


def _expert_loop(x: Tensor, w1: Tensor, w2: Tensor, shares: Tensor, ids: Tensor) -> Tensor:
    total = torch.zeros_like(x)
    for expert in ids.unique().tolist():
        rows, choices = torch.where(ids == expert)
        gate, up = F.linear(x[rows], w1[expert]).chunk(2, -1)
        result = F.linear(F.silu(gate) * up, w2[expert]) * shares[rows, choices, None]
        total.index_add_(0, rows, result.to(x.dtype))
    return total
