"""Both products of a narrow MLP in one launch, so that the hidden activations never leave the chip."""

from __future__ import annotations

import math
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.kernel import Constant, Kernel
from kernelpack._core.plan import Argument, Plan
from kernelpack._core.registry import Settings
from kernelpack._core.sizes import SM_COUNT, ceil_div, minimum
from kernelpack._products.general import MMA_TOKENS, MmaTiling, next_power_of_two
from kernelpack._products.product import Load, Product

_WARPS = 4
_MAX_SUM_REGISTERS = 64

# Every block reads all weights and no two blocks share a token's work, so beyond this two launches win.
_MAX_WEIGHT_BYTES = 256 * 1024
_MAX_WEIGHT_BYTES_WITH_IDLE_SMS = 64 * 1024

_WGMMA_TILE = 64  # Tokens of a warpgroup, and both sides of a tile of weights.
_WGMMA_TILE_BYTES = 2 * _WGMMA_TILE**2
_PIECE_VALUES = 8
_SPLITS: tuple[Literal[4], Literal[2]] = (4, 2)
_REGISTERS_BY_WARPGROUPS = {1: 255, 2: 255, 3: 168, 4: 128}
_OTHER_REGISTERS = {True: 72, False: 80}  # Beside inputs and output sums, by whether the layer is gated.


class GeneralFusedTiling(MmaTiling):
    """See ops/kernels/general_mlp.cuh."""

    kernel: Literal["general"] = "general"

    def launch(self, plan: Plan, first: Product, second: Product) -> None:
        constants = {
            name: self._narrowed(product).loop_constants(product, _WARPS)
            for name, product in (("Hidden", first), ("Final", second))
        }
        kernel = Kernel("kernels/general_mlp.cuh", "kp::GeneralMlp", constants)
        plan.launch(kernel, ceil_div(first.rows, self.tile_tokens), _args(first, second))

    def suits(self, first: Product, second: Product, gpu: Gpu) -> bool:
        """Whether it surely fits, with registers to spare for several blocks on an SM."""
        hidden_bytes = (first.features + self.tile_features) * first.x.element_bytes + self.depth_bytes
        stage_bytes = max(self._narrowed(product).stage_bytes(product) for product in (first, second))
        registers = max(self._narrowed(product).sum_registers(product, _WARPS) for product in (first, second))
        shared_bytes = self.tile_tokens * hidden_bytes + self.stages * stage_bytes
        return registers <= _MAX_SUM_REGISTERS and shared_bytes <= gpu.shared_bytes

    def _narrowed(self, product: Product) -> GeneralFusedTiling:
        """No wider than the product, as long as every warp keeps a part of the tile."""
        narrowest = 16 if self.tile_tokens % 32 == 0 else 32
        features = min(self.tile_features, next_power_of_two(product.features))
        return self.model_copy(update={"tile_features": max(features, narrowest)})


class WgmmaFusedTiling(Settings):
    """See ops/kernels/wgmma_mlp.cuh."""

    kernel: Literal["wgmma"] = "wgmma"
    warpgroups: int = Field(default=1, ge=1, le=4)  # Each works on its own 64 tokens.
    split: Literal[1, 2, 4] = 1  # Blocks of a cluster, which divide the hidden features among them.

    def launch(self, plan: Plan, first: Product, second: Product) -> None:
        if obstacle := self.obstacle(first, second, plan.gpu):
            raise ConfigError(f"the fused wgmma kernel {obstacle}")
        has_whole_pieces = second.features % _PIECE_VALUES == 0 and all(
            rows.aligned and rows.dtype == first.x.dtype for rows in (second.out, second.addend) if rows
        )
        constants: dict[str, Constant] = {
            "Hidden": first.constants() | {"along_features": not _is_depth_major(first)},
            "Final": second.constants() | {"along_features": not _is_depth_major(second)},
            "warpgroups": self.warpgroups,
            "split": self.split,
            "whole_pieces": has_whole_pieces,
        }
        tiles = ceil_div(first.rows, _WGMMA_TILE)
        grid = tiles * self.split if self.split > 1 else minimum(tiles, SM_COUNT)
        kernel = Kernel("kernels/wgmma_mlp.cuh", "kp::WgmmaMlp", constants)
        plan.launch(kernel, grid, _args(first, second), cluster=self.split)

    def obstacle(self, first: Product, second: Product, gpu: Gpu) -> str | None:
        """Why this tiling cannot run the layer, if it cannot."""
        if not gpu.is_hopper:
            return f"needs a Hopper GPU; this is {gpu.name}"
        if self.split > 1 and self.warpgroups > 1:
            return f"has split {self.split} and {self.warpgroups} warpgroups; one of the two must be 1"
        for product in (first, second):
            matrices = product.matrices
            if matrices[0].element_bytes != 2:
                return f"needs 16-bit weights; they are {matrices[0].dtype}"
            if not (_is_depth_major(product) or all(matrix.is_feature_major() for matrix in matrices)):
                return "needs weights with 16-byte aligned rows, and gate and up in the same memory order"
        if first.depth % _PIECE_VALUES or 0 in (first.depth, first.features, second.features):
            return f"needs weights that are not empty, and x's width a multiple of 8; it is {first.depth}"

        input_tiles, output_tiles = (math.ceil(size / _WGMMA_TILE) for size in (first.depth, second.features))
        registers = 16 * input_tiles + 32 * output_tiles + _OTHER_REGISTERS[first.gated]
        if registers > _REGISTERS_BY_WARPGROUPS[self.warpgroups]:
            return (
                f"needs about {registers} registers a thread for {first.depth} inputs and {second.features} "
                f"outputs; {self.warpgroups} warpgroups have {_REGISTERS_BY_WARPGROUPS[self.warpgroups]}"
            )
        hidden_tiles = math.ceil(first.features / (_WGMMA_TILE * self.split))
        tiles = hidden_tiles * (input_tiles * len(first.matrices) + output_tiles)
        if self.split > 1:
            tiles += math.ceil(2 * output_tiles / self.split) * self.split  # The partial sums.
        if (needed_bytes := tiles * _WGMMA_TILE_BYTES) > gpu.shared_bytes:
            return f"needs {needed_bytes} bytes of shared memory; {gpu.name} has {gpu.shared_bytes}"
        return None


FusedTiling: TypeAlias = Annotated[GeneralFusedTiling | WgmmaFusedTiling, Field(discriminator="kernel")]


def candidates(first: Product, second: Product, load: Load, gpu: Gpu) -> list[FusedTiling]:
    """Best guess first; empty where two launches are the better choice."""
    wgmma = _wgmma_candidates(first, second, load, gpu)
    general = _general_candidates(first, second, load, gpu)
    if first.batch_invariant:
        return [each for each in wgmma if not invariance_obstacle(each, first, second, gpu)]
    # The thinnest layers are all loads and stores, of which many small blocks keep more on their way.
    fills_wgmma_tiles = min(first.depth, first.features) >= _WGMMA_TILE
    return [*wgmma, *general] if fills_wgmma_tiles else [*general, *wgmma]


def invariance_obstacle(tiling: FusedTiling | None, first: Product, second: Product, gpu: Gpu) -> str | None:
    """A batch-invariant layer runs on the fused wgmma kernel, unsplit, at every token count or at none."""
    if not first.batch_invariant:
        return None
    if WgmmaFusedTiling(warpgroups=2).obstacle(first, second, gpu):
        return "fused is given; for batch invariance this layer needs first and second" if tiling else None
    if not isinstance(tiling, WgmmaFusedTiling) or tiling.split > 1:
        return "for batch invariance this layer needs fused, with the kernel wgmma and a split of 1"
    return None


def _wgmma_candidates(first: Product, second: Product, load: Load, gpu: Gpu) -> list[WgmmaFusedTiling]:
    tiles = math.ceil(load.rows_per_expert / _WGMMA_TILE)
    # A split shortens the one tile that a block has, and pays while there are SMs to spare.
    splits = [
        WgmmaFusedTiling(split=split)
        for split in _SPLITS
        if tiles * split**2 <= 2 * gpu.sm_count and first.features > _WGMMA_TILE * split // 2
    ]
    persistent = [WgmmaFusedTiling(warpgroups=count) for count in (4, 3, 2)]
    return [tiling for tiling in (*splits, *persistent) if not tiling.obstacle(first, second, gpu)]


def _general_candidates(first: Product, second: Product, load: Load, gpu: Gpu) -> list[GeneralFusedTiling]:
    weight_count = first.features * (first.depth * len(first.matrices) + second.features)
    tokens_per_sm = max(load.rows_per_expert / gpu.sm_count, MMA_TOKENS)
    max_bytes = _MAX_WEIGHT_BYTES if tokens_per_sm >= 32 else _MAX_WEIGHT_BYTES_WITH_IDLE_SMS
    if weight_count * first.x.element_bytes > max_bytes:
        return []
    tilings = [
        GeneralFusedTiling(tile_tokens=tokens, stages=stages)
        for stages in (3, 2)
        for tokens in (128, 64, 32, 16)
    ]
    fitting = [tiling for tiling in tilings if tiling.suits(first, second, gpu)]
    # The tallest tile that still gives every SM a block, else the shortest.
    return sorted(fitting, key=lambda tiling: tiling.tile_tokens > tokens_per_sm)


def _args(first: Product, second: Product) -> dict[str, Argument]:
    return {
        "hidden": first.args() | {"out": None, "out_stride": None},
        "final": second.args() | {"x": None, "x_stride": None},
    }


def _is_depth_major(product: Product) -> bool:
    return all(matrix.is_depth_major for matrix in product.matrices)
