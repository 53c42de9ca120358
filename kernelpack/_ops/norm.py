"""rms_norm and add_rms_norm. See ops/kernels/norm.cuh."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import pydantic
import torch

from kernelpack._core.dtypes import DTYPES, FLOATS
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.kernel import Constant, Kernel
from kernelpack._core.plan import Argument, Plan
from kernelpack._core.problem import Operand, Output, Problem
from kernelpack._core.registry import Call, Op, Settings, Shape, invariance_keys, register
from kernelpack._core.sizes import SM_COUNT, TOKENS, ceil_div, minimum
from kernelpack._numerics.activations import widened
from kernelpack._steps.views import WARP_THREADS, RowView, launch_on_views, require_width, vector_elements

_MAX_BLOCK_THREADS = 512  # Leaves each thread 128 registers.
_THREADS_PER_SM = 2048
_ROW_THREADS = (1, 2, 4, 8, 16, *range(WARP_THREADS, _MAX_BLOCK_THREADS + 1, WARP_THREADS))


class NormOptions(Settings):
    batch_invariant: bool = False


class NormConfig(Settings):
    threads_per_row: int = pydantic.Field(default=128, ge=1)
    rows_per_block: int = pydantic.Field(default=1, ge=1)
    # If not 0, this many blocks per SM step through all the rows.
    persistent_blocks: int = pydantic.Field(default=0, ge=0, le=32)


@register
class RmsNorm(Op):
    name = "rms_norm"
    inputs: ClassVar[tuple[Operand, ...]] = (Operand("x", "rows"), Operand("weight", optional=True))
    outputs: ClassVar[tuple[Operand, ...]] = (Operand("out", "rows", may_alias=("x",)),)
    scalars: ClassVar[Mapping[str, float]] = {"eps": 1e-6, "weight_offset": 0.0}
    added = ("batch_invariant",)
    Options = NormOptions
    Config = NormConfig

    def check(self, problem: Problem) -> Sequence[Output]:
        x = problem["x"]
        problem.require_dtype("x", FLOATS)
        require_width(problem, "x")
        problem.require_dtype("residual", [x.dtype])
        problem.require_shape("residual", [x.width], "the shape of x")
        problem.require_dtype("weight", [x.dtype, "float32"])
        problem.require_shape("weight", [x.width], "[H]")
        return [Output(x.dtype, (x.width,))] * len(self.outputs)

    def reference(self, call: Call) -> Sequence[torch.Tensor]:
        x, scalars = call.tensors["x"], {**self.scalars, **call.scalars}
        if "residual" in call.tensors:
            x = x + call.tensors["residual"]
        wide = widened(x).contiguous()  # The order of torch's sum depends on strides.
        result = wide * torch.rsqrt(wide.square().mean(-1, keepdim=True) + scalars["eps"])
        if "weight" in call.tensors:
            result = result * (call.tensors["weight"].to(wide.dtype) + scalars["weight_offset"])
        return [result.to(x.dtype), x][: len(self.outputs)]

    def plan(self, plan: Plan, config: NormConfig) -> None:
        threads = _block_threads(config)
        problem = plan.problem
        if problem.options.batch_invariant and config.threads_per_row != (fixed := _row_threads(problem)):
            raise ConfigError(
                f"config.threads_per_row is {config.threads_per_row}; for batch invariance it must be {fixed}"
            )
        if problem["x"].width == 0:
            return
        present = [*problem.layouts, *plan.outputs]
        views = {name: RowView.of_operand(plan, name) for name in present}
        constants: dict[str, Constant] = {
            "threads_per_row": config.threads_per_row,
            "rows_per_block": config.rows_per_block,
            "persistent": config.persistent_blocks > 0,
            "has_residual": "residual" in problem,
            "has_weight": "weight" in problem,
        }
        args: dict[str, Argument] = {
            "rows": TOKENS,
            "first_wave_blocks": SM_COUNT * (_THREADS_PER_SM // threads),
            **{name: plan.scalar(name) for name in self.scalars},
        }
        grid = ceil_div(TOKENS, config.rows_per_block)
        if config.persistent_blocks:
            grid = minimum(grid, SM_COUNT * config.persistent_blocks)
        unused = dict.fromkeys(("residual", "weight", "sum"), views["x"])
        launch_on_views(plan, Kernel("kernels/norm.cuh", "kp::Norm", constants), grid, unused | views, args)

    def heuristic(self, problem: Problem, tokens: int, gpu: Gpu) -> NormConfig:
        # Blocks should be small, so that few warps wait at a barrier, yet move 4 KB or more, since an SM
        # cannot start smaller ones fast enough to keep memory busy.
        is_few = tokens <= gpu.sm_count and not problem.options.batch_invariant
        threads_per_row = _row_threads(problem, is_few)
        block_threads = 256 if _row_vectors(problem) <= WARP_THREADS else 128
        return NormConfig(
            threads_per_row=threads_per_row, rows_per_block=_rows_for(threads_per_row, block_threads)
        )

    def space(self, problem: Problem, tokens: int, gpu: Gpu) -> Sequence[Sequence[Mapping[str, Any]]]:
        row_threads = [_threads_for(_row_vectors(problem), count) for count in (1, 2, 4, 8)]
        if problem.options.batch_invariant:
            row_threads = [_row_threads(problem)]
        blocks = {(each, _rows_for(each, threads)) for each in row_threads for threads in (64, 128, 256)}
        return [
            [{"threads_per_row": threads, "rows_per_block": rows} for threads, rows in sorted(blocks)],
            [{"persistent_blocks": count} for count in (0, 4, 8)],
        ]

    def shape(self, problem: Problem) -> Shape:
        return {**super().shape(problem), **invariance_keys(problem)}

    def sample(self, shape: Shape, tokens: int, device: torch.device) -> Call:
        dtype = DTYPES[shape.get("dtype", "bfloat16")].torch_dtype
        leading = {each.name: [tokens] if each.role == "rows" else [] for each in self.inputs}
        return Call(
            {
                name: torch.randn(*sizes, shape["width"], dtype=dtype, device=device)
                for name, sizes in leading.items()
            }
        )


@register
class AddRmsNorm(RmsNorm):
    name = "add_rms_norm"
    inputs = (Operand("x", "rows"), Operand("residual", "rows"), Operand("weight", optional=True))
    outputs = (Operand("out", "rows", may_alias=("x",)), Operand("sum", "rows", may_alias=("residual",)))


def _block_threads(config: NormConfig) -> int:
    if config.threads_per_row not in _ROW_THREADS:
        raise ConfigError(
            f"config.threads_per_row is {config.threads_per_row}; it must be a power of two below 32, "
            f"or a multiple of 32 up to {_MAX_BLOCK_THREADS}"
        )
    threads = config.threads_per_row * config.rows_per_block
    if threads % WARP_THREADS or threads > _MAX_BLOCK_THREADS:
        raise ConfigError(
            f"config.threads_per_row times config.rows_per_block is {threads}; "
            f"it must be a multiple of 32 up to {_MAX_BLOCK_THREADS}"
        )
    return threads


def _row_threads(problem: Problem, has_few_rows: bool = False) -> int:
    """The threads that share a row. Their number alone decides the order of its sum."""
    vectors = _row_vectors(problem)
    held = 1 if vectors <= (128 if "residual" in problem else WARP_THREADS) else 2
    threads = _threads_for(vectors, held)
    return threads if threads <= 256 or has_few_rows else _threads_for(vectors, 4)


def _row_vectors(problem: Problem) -> int:
    return -(-problem["x"].width // vector_elements(problem["x"].dtype))


def _threads_for(vectors: int, vectors_per_thread: int) -> int:
    """The fewest threads that give none more than that many of a row's vectors, if a block has them."""
    return next((count for count in _ROW_THREADS if count * vectors_per_thread >= vectors), _ROW_THREADS[-1])


def _rows_for(threads_per_row: int, block_threads: int) -> int:
    return max(block_threads // threads_per_row, 1)
