"""When the blocks of two grouped wgmma products start: in waves, or before the first product has ended."""

from kernelpack._core.gpu import Gpu
from kernelpack._products.product import Load, Product
from kernelpack._products.tiling import Tiling
from kernelpack._products.wgmma import WgmmaTiling
from kernelpack._products.wgmma_cost import tiles_of

_UNEVEN_WAVES = 16  # Tiles of 64 and of 128 tokens are too unequal to be dealt out in advance.
# Each wave starts blocks in order again. Deep tiles drift further, and lose less to the start of a block.
_ORDERING_WAVES, _DEEP_ORDERING_WAVES = 4, 16
_DEEP_ROW_BYTES = 8192
_MIN_DRIFTING_TILES_PER_SM = 10
# Blocks that take over start at different times. Each start costs more where SMs are busy decoding.
_LATE_WAVES, _LATE_PACKED_WAVES = 8, 4
_MAX_HANDING_TOKENS = 64  # Wider tiles gain nothing by it, unless their weights are packed.
_VARIED_TILINGS = 2


def overlapped(
    firsts: list[Tiling], seconds: list[Tiling], first: Product, load: Load, gpu: Gpu
) -> tuple[list[Tiling], list[Tiling]]:
    """Ranked tilings of two products, with `hands_over` and `waves` where those are likely to gain."""
    heads = [each for each in firsts if isinstance(each, WgmmaTiling)]
    tails = [each for each in seconds if isinstance(each, WgmmaTiling)]
    if not heads or not tails:
        return firsts, seconds
    persistent = [each for each in heads[:_VARIED_TILINGS] if _drifts(each, first, load, gpu)]
    # With 4-bit weights, a second product in FP8 has a launch before it that rounds its tokens.
    is_next_to_second = not tails[0].multiplies_fp8
    scheduled = (_scheduled(each, first, load, gpu, is_next_to_second) for each in heads)
    heads = list(dict.fromkeys([*scheduled, *persistent]))
    if any(each.hands_over for each in heads):
        tails = [each for each in tails if not each.multiplies_fp8]
    waves = {"waves": _LATE_WAVES if heads[0].decoder(first).is_direct else _LATE_PACKED_WAVES}
    waved = [each.model_copy(update=waves) for each in tails[:_VARIED_TILINGS] if each.split_k == 1]
    # A block that has its SM to itself leaves it idle while it starts.
    if heads[0].hands_over and tails[0].blocks_per_sm > 1 and tails[0].split_k == 1:
        return [*heads], [waved[0], *tails, *waved[1:]]
    return [*heads], [*tails, *waved]


def _drifts(tiling: WgmmaTiling, product: Product, load: Load, gpu: Gpu) -> bool:
    """Whether blocks that share an expert's weights drift so far apart that each reads them anew."""
    shares_weights = tiling.tile_tokens > _MAX_HANDING_TOKENS and tiles_of(tiling, product, load).rows > 1
    runs_long = tiles_of(tiling, product, load).count >= _MIN_DRIFTING_TILES_PER_SM * gpu.sm_count
    return shares_weights and runs_long and product.weight_bits > 8


def _scheduled(
    tiling: WgmmaTiling, product: Product, load: Load, gpu: Gpu, is_next_to_second: bool
) -> WgmmaTiling:
    if tiling.split_k > 1 or tiles_of(tiling, product, load).count <= gpu.sm_count * tiling.blocks_per_sm:
        return tiling
    if tiling.tokens_as_rows:
        return tiling.model_copy(update={"waves": _UNEVEN_WAVES})
    if _drifts(tiling, product, load, gpu):
        is_deep = product.row_bytes >= _DEEP_ROW_BYTES
        return tiling.model_copy(update={"waves": _DEEP_ORDERING_WAVES if is_deep else _ORDERING_WAVES})
    is_next_to_second &= not tiling.decoder(product).scales_blocks or tiling.can_quantize_out(product)
    gains = not tiling.decoder(product).is_direct or tiling.tile_tokens <= _MAX_HANDING_TOKENS
    return tiling.model_copy(update={"hands_over": gains and is_next_to_second and not tiling.alternate})
