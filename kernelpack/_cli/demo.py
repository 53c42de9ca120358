"""`kernelpack demo`."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

import torch
import typer
from torch import Tensor

import kernelpack
from kernelpack._bench.case import normal
from kernelpack._bench.dense import torch_mlp
from kernelpack._bench.moe import Layer, Sizes
from kernelpack._bench.timing import interleaved_us
from kernelpack._core.registry import Call, find_op
from kernelpack._numerics.error import row_errors

# A layer of Granite 3.1 1B-A400M.
HIDDEN, INTERMEDIATE, EXPERTS, TOP_K = 1024, 512, 32, 8
_MAX_ERROR = 0.01  # Rounding to bfloat16 twice gives about a quarter of this.


def demo(
    tokens: Annotated[
        list[int] | None, typer.Option(help="A token count to run; may be repeated. By default 1 and 256.")
    ] = None,
) -> None:
    """Run a MoE layer, check it, and time it beside PyTorch."""
    if tokens and min(tokens) < 1:
        raise ValueError(f"tokens is {min(tokens)}; it must be at least 1")
    like = torch.empty(0, dtype=torch.bfloat16, device="cuda" if torch.cuda.is_available() else "cpu")
    if like.is_cuda:
        typer.echo(f"Running on {torch.cuda.get_device_name()}.")
    else:
        typer.echo("No CUDA GPU was found: running the CPU reference, and compiling the kernels for an H100.")
    typer.echo(f"A bfloat16 MoE layer: H={HIDDEN}, I={INTERMEDIATE}, {EXPERTS} experts, top {TOP_K}.")
    torch.manual_seed(0)
    router = normal(EXPERTS, HIDDEN, like=like, deviation=HIDDEN**-0.5)
    layer = Layer.random(Sizes(HIDDEN, INTERMEDIATE, EXPERTS, TOP_K), like)
    for count in tokens or (1, 256):
        x = normal(count, HIDDEN, like=like)
        routing = kernelpack.route(kernelpack.gemm(x, router.T, out_dtype=torch.float32), TOP_K)
        _check_and_time(x, layer.w1, layer.w2, *routing)


def _check_and_time(x: Tensor, w1: Tensor, w2: Tensor, topk_weights: Tensor, ids: Tensor) -> None:
    arguments = (x, w1, w2, topk_weights, ids)
    print("", kernelpack.explain("moe", *arguments, gpu=None if x.is_cuda else "h100"), sep="\n", flush=True)

    ours = "kernelpack" if x.is_cuda else "CPU reference"
    contenders: dict[str, Callable[..., Tensor]] = {ours: kernelpack.moe, "PyTorch loop": _expert_loop}
    floats = {"x": x, "w1": w1, "w2": w2, "topk_weights": topk_weights}
    tensors = {name: tensor.double() for name, tensor in floats.items()} | {"topk_ids": ids}
    (exact,) = find_op("moe").reference(Call(tensors, dict(find_op("moe").parse_options({}))))
    errors = {
        name: float(row_errors(function(*arguments), exact).max()) for name, function in contenders.items()
    }
    _print_row("error", {name: f"{error:.1e}" for name, error in errors.items()}, "against float64")
    if not errors[ours] <= _MAX_ERROR:
        raise ValueError(f"the result has error {errors[ours]:.1e}; it must be at most {_MAX_ERROR}")

    def run_to_end(function: Callable[..., Tensor]) -> None:
        function(*arguments)
        if x.is_cuda:
            torch.cuda.synchronize()

    times_us = interleaved_us(
        {name: partial(run_to_end, each) for name, each in contenders.items()}, repeats=1
    )
    _print_row("time", {name: f"{us:,.0f} us" for name, us in times_us.items()}, "one eager call")


def _print_row(label: str, figures: dict[str, str], note: str) -> None:
    typer.echo(f"  {label:<10} {', '.join(f'{name} {figure}' for name, figure in figures.items())} ({note})")


def _expert_loop(x: Tensor, w1: Tensor, w2: Tensor, topk_weights: Tensor, ids: Tensor) -> Tensor:
    total = torch.zeros_like(x)
    for expert in ids.unique().tolist():
        rows, choices = torch.where(ids == expert)
        result = torch_mlp(x[rows], w1[expert], w2[expert]) * topk_weights[rows, choices, None]
        total.index_add_(0, rows, result.to(x.dtype))
    return total
