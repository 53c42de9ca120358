"""The stream family: products for a few tokens, at memory speed. See ops/kernels/stream_product.cuh."""

import math
from typing import Literal

from pydantic import Field

from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.kernel import Constant, Kernel
from kernelpack._core.plan import Argument, Plan
from kernelpack._core.problem import VECTOR_BYTES
from kernelpack._core.registry import Settings
from kernelpack._core.sizes import ceil_div
from kernelpack._products.product import Load, Product

_MAX_WARPS = 32
_WARP_LOAD_BYTES = 512


class StreamTiling(Settings):
    kernel: Literal["stream"] = "stream"
    tile_tokens: Literal[1, 2, 4, 8] = 1  # Also how many weight rows one load of a warp covers.
    tile_features: Literal[1, 2, 4, 8, 16, 32] = 4
    depth_warps: int = Field(1, ge=1, le=_MAX_WARPS)
    loads_in_flight: int = Field(8, ge=2, le=32)

    def obstacle(self, product: Product, gpu: Gpu) -> str | None:
        """Why this cannot run the product, if it cannot."""
        loads = self.tile_features * len(product.matrices) / self.tile_tokens
        warps = self.depth_warps * _block_slots(product)
        if product.x.element_bytes != 2 or (product.has_fp8_weights and not gpu.is_hopper):
            return "it needs 16-bit activations, and Hopper for FP8 weights"
        if not all(matrix.is_depth_major for matrix in product.matrices):
            return "it needs weights whose inputs are contiguous and 16-byte aligned"
        if product.depth == 0 or product.row_bytes % VECTOR_BYTES or not product.has_whole_blocks:
            return "it needs weight rows that are a multiple of 16 bytes"
        if not product.keeps_tiles_within_scales(self.tile_features):
            return "the up projection does not start at a multiple of tile_features"
        if self.tile_features < self.tile_tokens or not 2 <= loads <= 16:
            return "a tile must have 2 to 16 times tile_tokens weight rows"
        if warps > _MAX_WARPS or self.tile_features * self.tile_tokens > 32 * warps:
            return f"a block needs a thread for each of its results, and at most {_MAX_WARPS} warps"
        return None

    def launch(self, plan: Plan, product: Product) -> None:
        if obstacle := self.obstacle(product, plan.gpu):
            raise ConfigError(f"the stream kernel cannot run this product: {obstacle}")
        slot_constants, slot_args = _slots(product)
        constants = product.constants() | self.model_dump(exclude={"kernel"}) | {"Slots": slot_constants}
        row_tiles = product.rows if product.unsorted else ceil_div(product.rows, self.tile_tokens)
        plan.launch(
            Kernel("kernels/stream_product.cuh", "kp::StreamProduct", constants),
            row_tiles * ceil_div(product.features, self.tile_features),
            product.args() | slot_args,
        )


def _is_packed(product: Product) -> bool:
    return product.weight_bits % 8 != 0


def _piece_vectors(product: Product) -> int:
    """The 16-byte loads that a lane needs to decode any weight."""
    return product.weight_row_bytes(32) // VECTOR_BYTES if _is_packed(product) else 1


def _block_slots(product: Product) -> int:
    return product.unsorted.ids.width if product.unsorted and product.unsorted.topk_weights else 1


def _slots(product: Product) -> tuple[dict[str, Constant], dict[str, Argument]]:
    slots = product.unsorted
    ids, mapped, weights = (slots.ids, slots.expert_map, slots.topk_weights) if slots else (None, None, None)
    constants: dict[str, Constant] = {
        "Id": ids.dtype if ids else "int32",
        "Mapped": mapped.dtype if mapped else "int32",
        "TopkWeight": weights.dtype if weights else "float32",
        "routed": ids is not None,
        "has_map": mapped is not None,
        "combines": weights is not None,
        "experts": product.experts,
        "top_k": ids.width if ids else 1,
        "id_column_stride": ids.column_stride if ids else 0,
        "mapped_experts": mapped.width if mapped else 0,
        "map_stride": mapped.column_stride if mapped else 0,
        "topk_weight_column_stride": weights.column_stride if weights else 0,
    }
    args: dict[str, Argument] = {"expert_map": mapped.address if mapped else None}
    for name, rows in (("ids", ids), ("topk_weights", weights)):
        if rows:
            args |= {name: rows.address, f"{name}_stride": rows.stride}
    return constants, args


def candidates(product: Product, load: Load, gpu: Gpu) -> list[StreamTiling]:
    """Best guess first; empty if the family cannot run the product."""
    vectors = _piece_vectors(product)
    row_bytes = product.row_bytes // vectors or 1  # That one of a piece's loads covers.
    tokens = 1 if product.unsorted else load.rows_per_expert
    # Short rows share a load, so that no lane idles.
    tile_tokens = next(
        (each for each in (1, 2, 4) if each >= tokens and row_bytes * each >= _WARP_LOAD_BYTES), 8
    )
    if vectors > 1:  # Spans are so long that rows must fill them, or too many lanes would idle.
        heights = [each for each in (1, 2, 4, 8) if each >= min(tokens, 8)]
        tile_tokens = min(heights, key=lambda each: -row_bytes % (_WARP_LOAD_BYTES // each) * 8 // row_bytes)
    spans = max(1, -(-row_bytes * tile_tokens // _WARP_LOAD_BYTES))
    found: list[StreamTiling] = []
    # Loads a span, warps along the depth, and loads in flight. Scales and combining need more registers.
    shapes = [(8, 4, 16), (4, 4, 8)]
    if product.format or _block_slots(product) > 1:
        shapes.reverse()
    shapes += [(8, 8, 8), (2, 8, 8)]
    if not product.unsorted and spans >= 8 and product.features < 8 * tile_tokens * gpu.sm_count:
        shapes.reverse()  # Few, long rows: larger tiles would leave SMs idle.
    if _is_packed(product):
        has_few_rows = product.features * load.active_experts < 16 * gpu.sm_count
        shapes = [(4, 8 if has_few_rows else 4, 8), (8, 4, 8), (8, 1, 8), (4, 1, 8), (2, 8, 8)]
    if vectors > 1:
        shapes = [(2, 4, 6), (2, 8, 6), (2, 2, 12), (4, 4, 12), (2, 1, 12)]
    for loads, most_warps, loads_in_flight in shapes:
        warps = max(1, min(spans, most_warps, 16 // _block_slots(product)))
        if vectors > 1 or (tile_tokens == 1 and _is_packed(product)):  # Idle lanes would decode too.
            warps = max(each for each in range(1, warps + 1) if spans % each == 0)
        elif tile_tokens == 1:  # Larger tiles need their warps for their results too.
            warps = _fewest_warps(warps, spans, max(1, loads_in_flight // loads))
        tiling = StreamTiling.model_validate({
            "tile_tokens": tile_tokens,
            "tile_features": min(32, loads * tile_tokens // len(product.matrices)),
            "depth_warps": warps,
            "loads_in_flight": loads_in_flight,
        })  # fmt: skip
        if tiling not in found and not tiling.obstacle(product, gpu):
            found.append(tiling)
    return found


def _fewest_warps(most_warps: int, spans: int, batch_spans: int) -> int:
    """A row that takes several batches of loads gets no more warps than keep its last batch full."""
    batches = math.ceil(spans / (most_warps * batch_spans))
    return most_warps if batches == 1 else math.ceil(spans / (batches * batch_spans))
