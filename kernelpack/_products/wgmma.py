"""The wgmma family: Hopper's products on TMA and wgmma. See ops/kernels/wgmma_product.cuh."""

import math
import os
from dataclasses import replace
from typing import Literal

from pydantic import Field

from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.kernel import Constant, Kernel
from kernelpack._core.plan import Argument, Plan, TensorMap
from kernelpack._core.problem import VECTOR_BYTES
from kernelpack._core.registry import Settings
from kernelpack._core.sizes import SM_COUNT, TOKENS, SizeLike, ceil_div, maximum, minimum
from kernelpack._numerics.codes import FLOAT8
from kernelpack._numerics.decoders import Decoder, find_decoder
from kernelpack._numerics.formats import SCALE_BLOCK
from kernelpack._products.product import Matrix, Product
from kernelpack._steps.buffers import Rows, TokenScales
from kernelpack._steps.sort import SortedSlots
from kernelpack._steps.spread import quantize_rows

BLOCK_ROWS = 64
NARROW_BLOCK_ROWS = 48
TILE_ROW_BYTES = 128
ROW_MULTIPLE = 8  # The rows of the smallest store, so each expert is padded to this.
WIDTH_STEP = 16  # Between the instructions, and the squares of results, of tiles with more than 8 tokens.
_RESERVED_SHARED_BYTES = 1024  # The driver takes this for each block.
_SM_REGISTERS = 512  # For one thread of each warpgroup.
_MOST_REGISTERS = 256
_DECODING_REGISTERS, _BLOCK_REGISTERS = 24, 20  # That packed weights take beside the sums: once, and a block.
# Of the scales, and again of zero points, that a consumer keeps for each weight row; and of float32 scales.
_WINDOW_BYTES, _WIDE_WINDOW_BYTES = 96, 160
_PATCH_BYTES = 8192  # Of a consumer's staged output.
_ROLLING_ROW_BYTES = 96  # Of a step of 12-bit weights, four of which are three whole lines.


class WgmmaTiling(Settings):
    kernel: Literal["wgmma"] = "wgmma"
    tile_tokens: int = Field(64, ge=8, le=256, multiple_of=8)
    tile_features: int = Field(64, ge=48, le=384, multiple_of=16)
    tile_depth_bytes: Literal[128, 256, 512] = 128  # Of each token's row, in one stage.
    consumers: Literal[1, 2, 3] = 1  # Warpgroups that multiply.
    alternate: bool = False  # Consumers take whole tiles in turn, and do not share each one.
    stages: int = Field(0, ge=0, le=32)  # 0 is as many as fit.
    blocks_per_sm: Literal[1, 2, 3] = 1
    multicast: Literal[1, 2] = 1  # Blocks that share each load of tokens.
    multicast_weights: bool = False  # They share each load of weights instead.
    split_k: Literal[1, 2, 3, 4, 6, 8] = 1  # Blocks that share each tile's depth.
    band: int = Field(8, ge=1, le=1024)  # Row tiles that are finished together, across all features.
    promotion_bytes: Literal[128, 256] = 128  # Of the weights, that L2 fetches at once.
    waves: int = Field(1, ge=1, le=64)  # Sets of blocks, each of which starts as the one before frees SMs.
    hands_over: bool = False  # The next product starts on finished rows while the last tiles still run.
    tokens_as_rows: bool = False  # Tokens, not weights, take wgmma's 64-row side.
    multiplies_fp8: bool | None = None  # By default, with FP8 weights if the call allows it.

    @property
    def team(self) -> int:
        return 1 if self.alternate else self.consumers

    @property
    def block_rows(self) -> int:
        """The weight rows of one load. On wgmma's free side they can be fewer, for tiles that fill a wave."""
        is_narrow = self.tokens_as_rows and self.tile_features % (BLOCK_ROWS * self.team)
        return NARROW_BLOCK_ROWS if is_narrow else BLOCK_ROWS

    @property
    def weight_sharers(self) -> int:
        return self.multicast if self.multicast_weights else 1

    @property
    def token_sharers(self) -> int:
        return self.multicast // self.weight_sharers

    @property
    def row_step(self) -> int:
        """The tile heights that waste no work are the multiples of this."""
        return BLOCK_ROWS if self.tokens_as_rows else min(self.tile_tokens, WIDTH_STEP)

    def decoder(self, product: Product) -> Decoder:
        return wgmma_decoder(product, self.multiplies_fp8)

    def step_depth(self, product: Product) -> int:
        return self.tile_depth_bytes // self.decoder(product).operand_bytes

    def step_row_bytes(self, product: Product) -> int:
        return product.weight_row_bytes(self.step_depth(product))

    def steps(self, product: Product) -> int:
        return -(-product.depth // self.step_depth(product))

    def fitting_stages(self, product: Product, gpu: Gpu) -> int:
        """An estimate that errs on the low side."""
        weight_rows = self.tile_features * len(product.matrices)
        first = product.matrices[0]
        parts = [] if self.decoder(product).is_direct else [first.scales, first.zeros]
        window_bytes = sum(
            _WIDE_WINDOW_BYTES if each.dtype == "float32" else _WINDOW_BYTES for each in parts if each
        )
        patch_bytes = self.consumers * _PATCH_BYTES * min(self.tile_tokens // 16, 2) // 2
        other_bytes = weight_rows * window_bytes + patch_bytes + 1024
        stage_bytes = weight_rows * self.step_row_bytes(product) + self.tile_tokens * self.tile_depth_bytes
        return (gpu.shared_bytes // self.blocks_per_sm - other_bytes) // stage_bytes

    def obstacle(self, product: Product, gpu: Gpu) -> str | None:
        """Why this cannot run the product, if it cannot."""
        decoder = self.decoder(product)
        if reason := _unsuitable(product, decoder, gpu) or (
            self.multiplies_fp8 and _obstacle_to_fp8(product)
        ):
            return reason
        if product.gathers and self.consumers == 3 and decoder.is_direct:
            return "three consumers leave the gather too few registers"
        if self.tile_tokens % WIDTH_STEP and self.tile_tokens != 8:
            return "tile_tokens must be 8 or a multiple of 16"
        if self.tile_features % (self.block_rows * self.team):
            return "each consumer of a tile needs a multiple of 64 features, or with tokens_as_rows of 48"
        if self.stages == 1 or (self.alternate and self.consumers == 1):
            return "it takes two stages to overlap, and two consumers to alternate"
        if self.multicast > 1 and (self.split_k > 1 or product.gathers or self.tile_tokens < 32):
            return "multicast needs 32 tokens a tile, and goes with neither split_k nor gather"
        if self.multicast_weights and (self.multicast == 1 or product.groups):
            return "multicast_weights needs multicast, and a product without experts"
        if self.split_k > 1 and (
            self.alternate or self.split_k > self.steps(product) or self.tile_tokens > 128
        ):
            return (
                "split_k needs a step of depth for each block, at most 128 tokens a tile, and no alternating"
            )
        if self.waves > 1 and self.split_k > 1:
            return "split_k has a block for every tile, and so no waves"
        if self.hands_over and (self.alternate or self.split_k * self.waves > 1):
            return "hands_over goes with neither alternate, split_k nor waves"
        if self.hands_over and not (product.groups and product.announced_rows):
            return "hands_over is only for the first product of moe"
        weight_rows = self.tile_features // self.team * len(product.matrices)  # Of a consumer.
        if self.consumers == 3 and (weight_rows if self.tokens_as_rows else self.tile_tokens) > 192:
            return (
                "three consumers have registers for at most 192 tokens, or with tokens_as_rows, weight rows"
            )
        if self.tile_features * len(product.matrices) > 384:
            return "a tile has at most 384 weight rows, gate and up together"
        if self.tokens_as_rows and (reason := self._obstacle_to_token_rows(product, weight_rows)):
            return f"tokens_as_rows needs {reason}"
        blocks = weight_rows / BLOCK_ROWS
        has_partial_sums = decoder.is_fp8 or product.scales_sums
        partial_blocks = has_partial_sums * (1 if decoder.is_direct else blocks)
        if (blocks + partial_blocks) * self.tile_tokens / 2 > (most := self._sum_registers(product)):
            return f"a consumer thread can hold only {most} sums"
        return None

    def _obstacle_to_token_rows(self, product: Product, weight_rows: int) -> str | None:
        if (self.tile_depth_bytes, self.split_k) != (TILE_ROW_BYTES, 1):
            return "the default depth and split_k"
        if not product.matrices[0].is_depth_major or not self.decoder(product).is_direct:
            return "weights that need no decoding, and whose inputs are contiguous"
        if self.decoder(product).is_fp8 and (weight_rows, self.tile_tokens) != (128, 128):
            return "128 tokens by 128 weight rows a consumer, with FP8"
        if self.tile_tokens % BLOCK_ROWS or weight_rows > 256:
            return f"a multiple of {BLOCK_ROWS} tokens, and at most 256 weight rows a consumer"
        return None

    def _registers(self, product: Product) -> tuple[int, int]:
        """Of a producer's thread and a consumer's. Where they differ, the producer gives up its share."""
        warpgroups, is_direct = 1 + self.consumers, self.decoder(product).is_direct
        per_thread = _SM_REGISTERS // self.blocks_per_sm // warpgroups // 8 * 8
        if per_thread >= _MOST_REGISTERS or (self.blocks_per_sm > 1 and is_direct):
            return per_thread, per_thread
        is_wide_gather = product.gathers and (self.tile_tokens > 48 or is_direct)
        producer = 56 if is_wide_gather else 40 if product.gathers or self.consumers < 3 else 32
        return producer, (per_thread * warpgroups - producer) // self.consumers // 8 * 8

    def _sum_registers(self, product: Product) -> int:
        if not self.decoder(product).is_direct:
            blocks = self.tile_features // self.team * len(product.matrices) // BLOCK_ROWS
            return max(
                0, self._registers(product)[1] - _DECODING_REGISTERS - _BLOCK_REGISTERS * max(2, blocks)
            )
        if self.blocks_per_sm == 1:
            return 128 if self.consumers == 3 else 192
        return max(0, (_SM_REGISTERS // self.blocks_per_sm // (1 + self.consumers) - 32) // 32 * 32)

    def launch(self, plan: Plan, product: Product) -> None:
        if obstacle := self.obstacle(product, plan.gpu):
            raise ConfigError(f"the wgmma kernel cannot run this product: {obstacle}")
        if self.decoder(product).is_fp8 and product.x_scales is None:
            product = with_quantized_x(plan, product)

        cluster = self.multicast * self.split_k
        row_tiles = (
            product.groups.max_tiles
            if product.groups
            else ceil_div(product.rows, self.tile_tokens * self.weight_sharers)
        )
        clusters = row_tiles * ceil_div(product.features, self.tile_features * self.token_sharers)
        if self.split_k == 1:
            clusters = minimum(clusters, maximum(SM_COUNT * self.blocks_per_sm // cluster, 1)) * self.waves
        kernel = Kernel(
            "kernels/wgmma_product.cuh", "kp::wgmma_product::WgmmaProduct", self._constants(product, plan.gpu)
        )
        args = product.args() | self._maps(product, plan.gpu) | self._unaligned_ends(product)
        args["ready_rows"] = product.announced_rows or product.ready_rows
        plan.launch(kernel, clusters * cluster, args, cluster)

    def can_quantize_out(self, product: Product) -> bool:
        """Whether the epilogue can write FP8, for which two consumers must share one block of scales."""
        holds_block = (self.team, self.tile_features, self.split_k) == (2, SCALE_BLOCK, 1)
        has_whole_vectors = product.features > 0 and product.features % VECTOR_BYTES == 0
        return holds_block and self.tile_tokens >= 32 and has_whole_vectors and self.decoder(product).is_fp8

    def _stages_out(self, product: Product) -> bool:
        out = product.out
        if product.out_scales:
            return True
        return (
            self.tile_tokens >= WIDTH_STEP and out.aligned and out.element_bytes == 2 and out.width % 8 == 0
        )

    def _stages_addend(self, product: Product) -> bool:
        addend = product.addend
        return bool(
            self._stages_out(product) and addend and addend.aligned and addend.dtype == product.out.dtype
        )

    def _width_step(self, product: Product) -> int:
        """An expert's tiles vary in height, so their kernel has a main loop for each multiple of this."""
        if product.groups is None or self.tile_tokens <= 32:
            return self.tile_tokens
        return max(self.row_step, 32 if self.decoder(product).is_fp8 and self.tile_tokens % 32 == 0 else 0)

    def _box_tokens(self, product: Product) -> int:
        if product.groups is None or self.tile_tokens <= 16:
            return self.tile_tokens // self.token_sharers
        return 32 if self.tile_tokens % 32 == 0 and self.tile_tokens > 64 else 16

    def _rolling_stages(self, product: Product, gpu: Gpu) -> int:
        """The stages of a ring in which every four share three boxes of weights; 0 where there is none."""
        if os.environ.get("NO_ROLL"):
            return 0
        if self.step_row_bytes(product) != _ROLLING_ROW_BYTES or self.steps(product) % 4 or self.split_k > 1:
            return 0
        return max(0, (self.stages or self.fitting_stages(product, gpu)) // 4 * 4)

    def _box_row_bytes(self, product: Product, gpu: Gpu) -> int:
        row_bytes = self.step_row_bytes(product)
        if row_bytes == _ROLLING_ROW_BYTES:  # Three boxes of 32 bytes would keep TMA too busy.
            return TILE_ROW_BYTES if self._rolling_stages(product, gpu) else row_bytes
        return math.gcd(row_bytes, TILE_ROW_BYTES)

    def _unaligned_ends(self, product: Product) -> dict[str, Argument]:
        """Of the arrays of scales and zero points that are copied in 16-byte pieces, if any has one."""
        ends = {
            "scale_ends": [each.scales.unaligned_end if each.scales else None for each in product.matrices],
            "zero_ends": [each.zeros.unaligned_end if each.zeros else None for each in product.matrices],
        }
        return {
            name: each for name, each in ends.items() if any(each) and not self.decoder(product).is_direct
        }

    @property
    def _patch_tokens(self) -> int:
        return BLOCK_ROWS if self.tokens_as_rows else min(self.tile_tokens, 32)

    def _constants(self, product: Product, gpu: Gpu) -> dict[str, Constant]:
        sm_bytes = gpu.shared_bytes + _RESERVED_SHARED_BYTES
        producer_registers, consumer_registers = self._registers(product)
        rolling_stages = self._rolling_stages(product, gpu)
        fields = self.model_dump(exclude={"kernel", "promotion_bytes", "multiplies_fp8"})
        return product.constants() | fields | {
            "shared_budget_bytes": sm_bytes // self.blocks_per_sm - _RESERVED_SHARED_BYTES,
            "moves_registers": producer_registers != consumer_registers,
            "producer_registers": producer_registers,
            "consumer_registers": consumer_registers,
            "feature_major": not product.matrices[0].is_depth_major,
            "interleaved": _is_one_matrix(product),
            "staged_out": self._stages_out(product),
            "staged_addend": self._stages_addend(product),
            "has_unaligned_ends": bool(self._unaligned_ends(product)),
            "hands_over": product.announced_rows is not None,
            "takes_over": product.ready_rows is not None,
            "block_rows": self.block_rows,
            "box_row_bytes": self._box_row_bytes(product, gpu),
            "patch_tokens": self._patch_tokens,
            "width_step": self._width_step(product),
            "rolls_boxes": rolling_stages > 0,
            "stages": rolling_stages or self.stages,
            "box_tokens": self._box_tokens(product),
        }  # fmt: skip

    def _maps(self, product: Product, gpu: Gpu) -> dict[str, Argument]:
        box = (self._box_row_bytes(product, gpu), self.block_rows)
        if _is_one_matrix(product):
            weight_maps = [_weight_map(product, product.matrices[0], 2 * product.features, *box)]
        else:
            weight_maps = [
                _weight_map(product, matrix, product.features, *box) for matrix in product.matrices
            ]
        maps: dict[str, Argument] = {
            "weight_maps": [replace(each, promotion_bytes=self.promotion_bytes) for each in weight_maps]
        }
        if not product.gathers:
            box = (TILE_ROW_BYTES // product.x.element_bytes, self._box_tokens(product))
            maps["x_map"] = _rows_map(product.x, product.rows, box)
        for name, scales in (("x", product.x_scales), ("out", product.out_scales)):
            if scales:
                maps |= {f"{name}_scales": scales.address, f"{name}_scale_stride": scales.stride}
        out_box = (self.block_rows, self._patch_tokens)
        if self._stages_out(product) and not product.out_scales:
            maps["out_map"] = _rows_map(product.out, product.rows, out_box)
            maps["out_edge_map"] = _rows_map(product.out, product.rows, (self.block_rows, ROW_MULTIPLE))
        if product.addend and self._stages_addend(product):
            maps["addend_map"] = _rows_map(product.addend, product.rows, out_box)
        return maps


def wgmma_decoder(product: Product, multiplies_fp8: bool | None = None) -> Decoder:
    if multiplies_fp8 is None:
        multiplies_fp8 = product.has_fp8_weights and product.allow_fp8
    return (multiplies_fp8 and find_decoder(product.format, FLOAT8)) or product.decoder


def _obstacle_to_fp8(product: Product) -> str | None:
    if not product.allow_fp8:
        return "multiplies_fp8 needs allow_fp8=True"
    has_short_groups = (product.depth_per_scale or SCALE_BLOCK) < SCALE_BLOCK
    if not find_decoder(product.format, FLOAT8) or has_short_groups or product.matrices[0].zeros:
        return "multiplies_fp8 needs FP8 weights, or INT4 with groups of 128 or more and no zero points"
    return None


def with_quantized_x(plan: Plan, product: Product, slots: SortedSlots | None = None) -> Product:
    """FP8 wgmma needs FP8 on both sides. With `slots`, x holds tokens, and is sorted on the way."""
    rows = TOKENS if product.gathers else product.rows
    # Weights that are settled already can be loaded while the launch that writes x still runs.
    early = product.weights_are_settled
    x = quantize_rows(plan, product.x, rows, slots, to_gather=product.gathers, lets_next_go_first=early)
    return replace(
        product, x=x.data, x_scales=TokenScales(x.scales, x.scale_stride), weights_are_settled=True
    )


def _unsuitable(product: Product, decoder: Decoder, gpu: Gpu) -> str | None:
    """Why no tiling of this family can run the product, if none can."""
    if not gpu.is_hopper:
        return f"it needs a Hopper GPU, and this is {gpu.name}"
    if product.x.dtype == "float32" or product.depth == 0 or product.unsorted:
        return "it needs 16-bit activations, at least one input, and slots sorted by expert"
    if not product.has_whole_blocks:
        return "with 12 bits it needs a multiple of 32 inputs"
    if decoder.is_direct and not product.keeps_tiles_within_scales(BLOCK_ROWS):
        return f"with FP8 an up projection must start at a multiple of {BLOCK_ROWS}"
    if not decoder.is_direct and not _has_contiguous_scales(product):
        return "to decode weights it needs scales and zero points that are contiguous along the inputs"
    if all(matrix.is_depth_major for matrix in product.matrices):
        return None
    feature_major = all(
        matrix.is_feature_major() and not matrix.is_depth_major for matrix in product.matrices
    )
    if not product.format and (feature_major or _is_one_matrix(product)):
        return None
    return "it needs weights whose rows are contiguous and 16-byte aligned, if quantized along the inputs"


def _has_contiguous_scales(product: Product) -> bool:
    parts = [part for matrix in product.matrices for part in (matrix.scales, matrix.zeros) if part]
    return all(
        part.depth_stride == 1 or product.depth <= (part.depth_per_scale or product.depth) for part in parts
    )


def _is_one_matrix(product: Product) -> bool:
    """Whether gate and up are the even and odd features of one feature-major matrix."""
    gate, up = product.matrices[0], product.matrices[-1]
    strides = [(each.expert_stride, each.feature_stride, each.depth_stride) for each in (gate, up)]
    return product.interleaved and gate.is_feature_major(feature_stride=2) and strides[0] == strides[1]


def _weight_map(product: Product, matrix: Matrix, features: int, box_bytes: int, box_rows: int) -> TensorMap:
    size = matrix.element_bytes
    inner, outer, line_stride = (
        (product.row_bytes // size, features, matrix.feature_stride)
        if matrix.is_depth_major
        else (features, product.depth, matrix.depth_stride)
    )
    expert_stride = matrix.expert_stride if product.experts > 1 else line_stride
    strides = (line_stride * size, expert_stride * size)
    box = (box_bytes // size, box_rows, 1)
    swizzle_bytes = 0 if TILE_ROW_BYTES % box_bytes else box_bytes
    return TensorMap(matrix.address, size, (inner, outer, product.experts), strides, box, swizzle_bytes)


def _rows_map(rows: Rows, count: SizeLike, box: tuple[int, int]) -> TensorMap:
    size = rows.element_bytes
    return TensorMap(rows.address, size, (rows.width, count), (rows.stride * size,), box)
