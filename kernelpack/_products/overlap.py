"""Whether the second of two grouped wgmma products starts before the first has ended."""

from kernelpack._core.gpu import Gpu
from kernelpack._products.product import Load, Product
from kernelpack._products.tiling import Tiling
from kernelpack._products.wgmma import WgmmaTiling
from kernelpack._products.wgmma_cost import tiles_of

_MAX_HANDING_TOKENS = 64  # Wider tiles gain nothing by it, unless their weights are packed.


def overlapped(
    firsts: list[Tiling], seconds: list[Tiling], first: Product, load: Load, gpu: Gpu
) -> tuple[list[Tiling], list[Tiling]]:
    """Ranked tilings of two products, with `hands_over` where that is likely to gain."""
    heads = [each for each in firsts if isinstance(each, WgmmaTiling)]
    tails = [each for each in seconds if isinstance(each, WgmmaTiling)]
    # With 4-bit weights, a second product in FP8 has a launch before it that rounds its tokens.
    if not heads or not tails or tails[0].multiplies_fp8:
        return firsts, seconds
    handing = [each.model_copy(update={"hands_over": _gains(each, first, load, gpu)}) for each in heads]
    if any(each.hands_over for each in handing):
        tails = [each for each in tails if not each.multiplies_fp8]
    return list(dict.fromkeys([*handing, heads[0]])), [*tails]


def _gains(tiling: WgmmaTiling, product: Product, load: Load, gpu: Gpu) -> bool:
    decoder = tiling.decoder(product)
    if tiling.split_k > 1 or tiling.alternate or tiling.tokens_as_rows:
        return False
    if decoder.scales_blocks and not tiling.can_quantize_out(product):
        return False  # A launch between the two products rounds the rows.
    has_several_tiles = tiles_of(tiling, product, load).count > gpu.sm_count * tiling.blocks_per_sm
    return has_several_tiles and (not decoder.is_direct or tiling.tile_tokens <= _MAX_HANDING_TOKENS)
