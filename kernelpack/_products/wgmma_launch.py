"""From a wgmma tiling to its launch: the kernel's constants, its tensor maps and its grid."""

import math
from dataclasses import dataclass, replace

from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.kernel import Constant, Kernel
from kernelpack._core.plan import Argument, Plan, TensorMap
from kernelpack._core.sizes import SM_COUNT, TOKENS, SizeLike, ceil_div, maximum, minimum
from kernelpack._products.product import Matrix, Product
from kernelpack._products.wgmma import BLOCK_ROWS, ROW_MULTIPLE, TILE_ROW_BYTES, WIDTH_STEP, WgmmaTiling
from kernelpack._steps.buffers import Rows, TokenScales
from kernelpack._steps.sort import SortedSlots
from kernelpack._steps.spread import quantize_rows, quantize_tokens

_RESERVED_SHARED_BYTES = 1024  # The driver takes this for each block.
_ROLLING_ROW_BYTES = 96  # Of a step of 12-bit weights, four of which are three whole lines.


def launch_wgmma(plan: Plan, tiling: WgmmaTiling, product: Product) -> None:
    if obstacle := tiling.obstacle(product, plan.gpu):
        raise ConfigError(f"the wgmma kernel cannot run this product: {obstacle}")
    if tiling.decoder(product).is_fp8 and product.x_scales is None:
        product = with_quantized_x(plan, tiling, product)

    cluster, height = tiling.multicast * tiling.split_k, tiling.tile_tokens * tiling.weight_sharers
    row_tiles = product.groups.max_tiles if product.groups else ceil_div(product.rows, height)
    clusters = row_tiles * ceil_div(product.features, tiling.tile_features * tiling.token_sharers)
    if tiling.split_k == 1:
        clusters = minimum(clusters, maximum(SM_COUNT * tiling.blocks_per_sm // cluster, 1))
    layout = _Layout(tiling, product, plan.gpu)
    kernel = Kernel("kernels/wgmma_product.cuh", "kp::wgmma_product::WgmmaProduct", layout.constants())
    args = product.args() | layout.maps() | layout.unaligned_ends()
    if groups := product.groups:
        args |= {"claimed_tiles": groups.claimed_tiles, "unfinished_rows": groups.unfinished_rows}
    plan.launch(kernel, clusters * cluster, args, cluster)


def with_quantized_x(
    plan: Plan, tiling: WgmmaTiling, product: Product, slots: SortedSlots | None = None
) -> Product:
    """FP8 wgmma needs FP8 on both sides. With `slots`, x holds tokens, and is sorted on the way."""
    # Weights that are settled already can be loaded while the launch that writes x still runs.
    early = product.weights_are_settled
    if tiling.decoder(product).scales_whole_tokens:
        groups = product.groups if slots or product.gathers else None
        x = quantize_tokens(plan, product.x, product.rows, groups, lets_next_go_first=early)
    else:
        rows = TOKENS if product.gathers else product.rows
        x = quantize_rows(plan, product.x, rows, slots, to_gather=product.gathers, lets_next_go_first=early)
    return replace(
        product, x=x.data, x_scales=TokenScales(x.scales, x.scale_stride), weights_are_settled=True
    )


@dataclass(frozen=True)
class _Layout:
    """How one product's operands pass through shared memory. WgmmaSpec in shape.cuh explains the names."""

    tiling: WgmmaTiling
    product: Product
    gpu: Gpu

    @property
    def staged_out(self) -> bool:
        out = self.product.out
        has_whole_vectors = out.aligned and out.element_bytes == 2 and out.width % 8 == 0
        return bool(self.product.out_scales) or (self.tiling.tile_tokens >= WIDTH_STEP and has_whole_vectors)

    @property
    def staged_addend(self) -> bool:
        addend = self.product.addend
        return bool(self.staged_out and addend and addend.aligned and addend.dtype == self.product.out.dtype)

    @property
    def patch_tokens(self) -> int:
        return BLOCK_ROWS if self.tiling.tokens_as_rows else min(self.tiling.tile_tokens, 32)

    @property
    def width_step(self) -> int:
        tiling, tokens = self.tiling, self.tiling.tile_tokens
        if self.product.groups is None or tokens <= 32:  # Only an expert's tiles vary in height.
            return tokens
        return max(
            tiling.row_step, 32 if tiling.decoder(self.product).scales_blocks and tokens % 32 == 0 else 0
        )

    @property
    def box_tokens(self) -> int:
        tokens = self.tiling.tile_tokens
        if self.product.groups is None or tokens <= 16:
            return tokens // self.tiling.token_sharers
        return 32 if tokens % 32 == 0 and tokens > 64 else 16

    @property
    def rolling_stages(self) -> int:
        """Of a ring in which every four stages share three boxes of weights; 0 where there is none."""
        tiling, product = self.tiling, self.product
        has_whole_turns = tiling.steps(product) % 4 == 0 and tiling.split_k == 1
        if tiling.step_row_bytes(product) != _ROLLING_ROW_BYTES or not has_whole_turns:
            return 0
        return max(0, (tiling.stages or tiling.fitting_stages(product, self.gpu)) // 4 * 4)

    @property
    def box_row_bytes(self) -> int:
        row_bytes = self.tiling.step_row_bytes(self.product)
        if row_bytes == _ROLLING_ROW_BYTES:  # Three boxes of 32 bytes would keep TMA too busy.
            return TILE_ROW_BYTES if self.rolling_stages else row_bytes
        return math.gcd(row_bytes, TILE_ROW_BYTES)

    def unaligned_ends(self) -> dict[str, Argument]:
        """Of the arrays of scales and zero points that are copied in 16-byte pieces, if any has one."""
        matrices = () if self.tiling.decoder(self.product).is_direct else self.product.matrices
        ends = {
            "scale_ends": [each.scales.unaligned_end if each.scales else None for each in matrices],
            "zero_ends": [each.zeros.unaligned_end if each.zeros else None for each in matrices],
        }
        return {name: each for name, each in ends.items() if any(each)}

    def constants(self) -> dict[str, Constant]:
        tiling, product = self.tiling, self.product
        sm_bytes = self.gpu.shared_bytes + _RESERVED_SHARED_BYTES
        producer_registers, consumer_registers = tiling.registers(product)
        fields = tiling.model_dump(exclude={"kernel", "promotion_bytes", "multiplies_fp8"})
        return product.constants() | fields | {
            "shared_budget_bytes": sm_bytes // tiling.blocks_per_sm - _RESERVED_SHARED_BYTES,
            "moves_registers": producer_registers != consumer_registers,
            "producer_registers": producer_registers,
            "consumer_registers": consumer_registers,
            "feature_major": not product.matrices[0].is_depth_major,
            "interleaved": product.is_one_matrix,
            "staged_out": self.staged_out,
            "staged_addend": self.staged_addend,
            "has_unaligned_ends": bool(self.unaligned_ends()),
            "stacks_gate_and_up": tiling.stacks_gate_and_up,
            "claims_tiles": bool(product.groups and product.groups.claimed_tiles) and tiling.split_k == 1,
            "hands_over": product.hands_over,
            "takes_over": product.takes_over,
            "block_rows": tiling.block_rows,
            "box_row_bytes": self.box_row_bytes,
            "patch_tokens": self.patch_tokens,
            "width_step": self.width_step,
            "rolls_boxes": self.rolling_stages > 0,
            "stages": self.rolling_stages or tiling.stages,
            "box_tokens": self.box_tokens,
        }  # fmt: skip

    def maps(self) -> dict[str, Argument]:
        product, block_rows = self.product, self.tiling.block_rows
        matrices = product.matrices[:1] if product.is_one_matrix else product.matrices
        maps: dict[str, Argument] = {"weight_maps": [self._weight_map(each) for each in matrices]}
        if not product.gathers:
            box = (TILE_ROW_BYTES // product.x.element_bytes, self.box_tokens)
            x = product.x
            if self.tiling.decoder(product).scales_whole_tokens:  # Reordered columns fill the last chunk.
                x = replace(x, width=-(-x.width // TILE_ROW_BYTES) * TILE_ROW_BYTES)
            maps["x_map"] = _rows_map(x, product.rows, box)
        for name, scales in (("x", product.x_scales), ("out", product.out_scales)):
            if scales:
                maps |= {f"{name}_scales": scales.address, f"{name}_scale_stride": scales.stride}
        patch = (block_rows, self.patch_tokens)
        if self.staged_out and not product.out_scales:
            maps["out_map"] = _rows_map(product.out, product.rows, patch)
            maps["out_edge_map"] = _rows_map(product.out, product.rows, (block_rows, ROW_MULTIPLE))
        if product.addend and self.staged_addend:
            maps["addend_map"] = _rows_map(product.addend, product.rows, patch)
        return maps

    def _weight_map(self, matrix: Matrix) -> TensorMap:
        product, size = self.product, matrix.element_bytes
        features = product.features * (2 if product.is_one_matrix else 1)
        inner, outer, line_stride = (
            (product.row_bytes // size, features, matrix.feature_stride)
            if matrix.is_depth_major
            else (features, product.depth, matrix.depth_stride)
        )
        expert_stride = matrix.expert_stride if product.experts > 1 else line_stride
        return TensorMap(
            matrix.address,
            size,
            shape=(inner, outer, product.experts),
            strides_bytes=(line_stride * size, expert_stride * size),
            box=(self.box_row_bytes // size, self.tiling.block_rows, 1),
            swizzle_bytes=0 if TILE_ROW_BYTES % self.box_row_bytes else self.box_row_bytes,
            promotion_bytes=self.tiling.promotion_bytes,
        )


def _rows_map(rows: Rows, count: SizeLike, box: tuple[int, int]) -> TensorMap:
    size = rows.element_bytes
    return TensorMap(rows.address, size, (rows.width, count), (rows.stride * size,), box)
