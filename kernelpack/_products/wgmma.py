"""The wgmma family: the tilings of Hopper's products on TMA and wgmma, and what each can run.

See ops/kernels/wgmma_product.cuh.
"""

from typing import Literal

from pydantic import Field

from kernelpack._core.gpu import Gpu
from kernelpack._core.problem import VECTOR_BYTES
from kernelpack._core.registry import Settings
from kernelpack._numerics.codes import FLOAT8
from kernelpack._numerics.decoders import Decoder, find_decoder
from kernelpack._numerics.formats import SCALE_BLOCK
from kernelpack._products.product import Product

BLOCK_ROWS = 64
NARROW_BLOCK_ROWS = 48
STACKED_BLOCK_ROWS = 32
TILE_ROW_BYTES = 128
ROW_MULTIPLE = 8  # The rows of the smallest store, so each expert is padded to this.
WIDTH_STEP = 16  # Between the instructions, and the squares of results, of tiles with more than 8 tokens.
MAX_NARROW_TOKENS = 64  # Up to here, a tile of weights that are decoded is bound by its decoding.
_SM_REGISTERS = 512  # For one thread of each warpgroup.
_MOST_REGISTERS = 256
_DECODING_REGISTERS, _BLOCK_REGISTERS = 24, 20  # That packed weights take beside the sums: once, and a block.
_CROWDED_REGISTERS = 48  # The same in all, for a wide tile with partial sums.
# Of the scales, and again of zero points, that a consumer keeps for each weight row; and of float32 scales
# where their windows are long (see least_groups in shape.cuh).
_WINDOW_BYTES, _FLOAT32_WINDOW_BYTES = 96, 160
_MAX_STAGE_SCALES = 32  # One warp loads them.
_PATCH_BYTES = 8192  # Of a consumer's staged output.


class WgmmaTiling(Settings):
    kernel: Literal["wgmma"] = "wgmma"
    tile_tokens: int = Field(64, ge=8, le=256, multiple_of=8)
    tile_features: int = Field(64, ge=32, le=384, multiple_of=16)
    tile_depth_bytes: Literal[128, 256, 512, 1024] = 128  # Of each token's row, in one stage.
    consumers: Literal[1, 2, 3] = 1  # Warpgroups that multiply.
    alternate: bool = False  # Consumers take whole tiles in turn, and do not share each one.
    stages: int = Field(0, ge=0, le=32)  # 0 is as many as fit.
    blocks_per_sm: Literal[1, 2, 3] = 1
    multicast: Literal[1, 2] = 1  # Blocks that share each load of tokens.
    multicast_weights: bool = False  # They share each load of weights instead.
    split_k: Literal[1, 2, 3, 4, 6, 8] = 1  # Blocks that share each tile's depth.
    band: int = Field(8, ge=1, le=1024)  # Row tiles that are finished together, across all features.
    promotion_bytes: Literal[128, 256] = 128  # Of the weights, that L2 fetches at once.
    waves: int = Field(1, ge=1, le=64, exclude=True)  # Has no effect. Stored configs have it.
    hands_over: bool = False  # The next product starts on finished rows while the last tiles still run.
    tokens_as_rows: bool = False  # Tokens, not weights, take wgmma's 64-row side.
    multiplies_fp8: bool | None = None  # By default, with FP8 weights if the call allows it.

    @property
    def team(self) -> int:
        return 1 if self.alternate else self.consumers

    @property
    def stacks_gate_and_up(self) -> bool:
        """Whether one instruction takes 32 features of both, which leaves registers for twice the tokens."""
        return not self.tokens_as_rows and self.tile_features % (BLOCK_ROWS * self.team) != 0

    @property
    def block_rows(self) -> int:
        """The weight rows of one load. On wgmma's free side they can be fewer, for tiles that fill a wave."""
        if self.stacks_gate_and_up:
            return STACKED_BLOCK_ROWS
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

    def has_partial_sums(self, product: Product) -> bool:
        """Whether the main loop adds a few columns at a time, and then scales and adds those sums."""
        return self.decoder(product).is_fp8 or product.scales_sums

    def is_crowded(self, product: Product) -> bool:
        """Whether a wide tile's registers must hold both partial sums and weights that are being decoded."""
        is_wide = self.tile_tokens > MAX_NARROW_TOKENS
        return is_wide and self.has_partial_sums(product) and not self.decoder(product).is_direct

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
        has_long_windows = self.tile_tokens <= MAX_NARROW_TOKENS or first.zeros
        float32_bytes = _FLOAT32_WINDOW_BYTES if has_long_windows else _WINDOW_BYTES
        window_bytes = sum(
            float32_bytes if each.dtype == "float32" else _WINDOW_BYTES for each in parts if each
        )
        patch_bytes = self.consumers * _PATCH_BYTES * min(self.tile_tokens // 16, 2) // 2
        other_bytes = weight_rows * self.consumers // self.team * window_bytes + patch_bytes + 1024
        stage_bytes = weight_rows * self.step_row_bytes(product) + self.tile_tokens * self.tile_depth_bytes
        return (gpu.shared_bytes // self.blocks_per_sm - other_bytes) // stage_bytes

    def obstacle(self, product: Product, gpu: Gpu) -> str | None:
        """Why this cannot run the product, if it cannot."""
        decoder = self.decoder(product)
        if reason := unsuitable(product, decoder, gpu):
            return reason
        if self.multiplies_fp8 and (reason := obstacle_to_fp8(product)):
            return reason
        if product.gathers and self.consumers == 3 and decoder.is_direct:
            return "three consumers leave the gather too few registers"
        if self.tile_tokens % WIDTH_STEP and self.tile_tokens != 8:
            return "tile_tokens must be 8 or a multiple of 16"
        can_stack = product.gated and not decoder.is_direct
        if self.tile_features % (self.block_rows * self.team) or (self.stacks_gate_and_up and not can_stack):
            return (
                "each consumer of a tile needs a multiple of 64 features; with tokens_as_rows, of 48; "
                "or with gated weights that are decoded, of 32"
            )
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
        if self.hands_over and (self.alternate or self.split_k > 1):
            return "hands_over goes with neither alternate nor split_k"
        if self.hands_over and not (product.groups and product.hands_over):
            return "hands_over is only for the first product of moe"
        weight_rows = self.tile_features // self.team * len(product.matrices)  # Of a consumer.
        if self.consumers == 3 and (weight_rows if self.tokens_as_rows else self.tile_tokens) > 192:
            return (
                "three consumers have registers for at most 192 tokens, or with tokens_as_rows, weight rows"
            )
        if self.tile_features * len(product.matrices) > 384:
            return "a tile has at most 384 weight rows, gate and up together"
        blocks_of_scales = self.tile_depth_bytes // TILE_ROW_BYTES * self.team * weight_rows // BLOCK_ROWS
        if decoder.scales_blocks and blocks_of_scales > _MAX_STAGE_SCALES:
            return f"with FP8 weights, a stage holds at most {_MAX_STAGE_SCALES} blocks of 64 x 128 weights"
        if self.tokens_as_rows and (reason := self._obstacle_to_token_rows(product, weight_rows)):
            return f"tokens_as_rows needs {reason}"
        blocks = weight_rows / BLOCK_ROWS
        partial_blocks = self.has_partial_sums(product) * (1 if decoder.is_direct else blocks)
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

    def registers(self, product: Product) -> tuple[int, int]:
        """Of a producer's thread and a consumer's. The producer may give its spare ones away."""
        warpgroups, is_direct = 1 + self.consumers, self.decoder(product).is_direct
        per_thread = _SM_REGISTERS // self.blocks_per_sm // warpgroups // 8 * 8
        if per_thread >= _MOST_REGISTERS or (self.blocks_per_sm > 1 and is_direct):
            return per_thread, per_thread
        is_wide_gather = product.gathers and (self.tile_tokens > 48 or is_direct)
        producer = 56 if is_wide_gather else 40 if product.gathers or self.consumers < 3 else 32
        if self.is_crowded(product) and self.consumers == 2 and not product.gathers:
            producer = 24  # It only issues TMA loads, and the sums need every register.
        return producer, (per_thread * warpgroups - producer) // self.consumers // 8 * 8

    def _sum_registers(self, product: Product) -> int:
        if not self.decoder(product).is_direct:
            if self.is_crowded(product):
                return self.registers(product)[1] - _CROWDED_REGISTERS
            blocks = self.tile_features // self.team * len(product.matrices) // BLOCK_ROWS
            return max(
                0, self.registers(product)[1] - _DECODING_REGISTERS - _BLOCK_REGISTERS * max(2, blocks)
            )
        if self.blocks_per_sm == 1:
            return 128 if self.consumers == 3 else 192
        return max(0, (_SM_REGISTERS // self.blocks_per_sm // (1 + self.consumers) - 32) // 32 * 32)

    def can_quantize_out(self, product: Product) -> bool:
        """Whether the epilogue can write FP8, for which two consumers must share one block of scales."""
        holds_block = (self.team, self.tile_features, self.split_k) == (2, SCALE_BLOCK, 1)
        has_whole_vectors = product.features > 0 and product.features % VECTOR_BYTES == 0
        # It first rounds to bfloat16, where the kernel that quantizes for other tilings would read float16.
        if product.batch_invariant and product.out.dtype == "float16":
            return False
        return (
            holds_block
            and self.tile_tokens >= 32
            and has_whole_vectors
            and self.decoder(product).scales_blocks
        )


def wgmma_decoder(product: Product, multiplies_fp8: bool | None = None) -> Decoder:
    if multiplies_fp8 is None:
        multiplies_fp8 = product.has_fp8_weights and product.allow_fp8
    return (multiplies_fp8 and find_decoder(product.format, FLOAT8)) or product.decoder


def obstacle_to_fp8(product: Product) -> str | None:
    if not product.allow_fp8:
        return "multiplies_fp8 needs allow_fp8=True"
    if not find_decoder(product.format, FLOAT8) or product.matrices[0].zeros:
        return (
            "multiplies_fp8 needs FP8 or MXFP4 weights, or INT4 with groups of 128 or more and no zero points"
        )
    return None


def unsuitable(product: Product, decoder: Decoder, gpu: Gpu) -> str | None:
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
    if not product.format and (feature_major or product.is_one_matrix):
        return None
    return "it needs weights whose rows are contiguous and 16-byte aligned, if quantized along the inputs"


def _has_contiguous_scales(product: Product) -> bool:
    parts = [part for matrix in product.matrices for part in (matrix.scales, matrix.zeros) if part]
    return all(
        part.depth_stride == 1 or product.depth <= (part.depth_per_scale or product.depth) for part in parts
    )
