"""Tilings of the wgmma family that measure faster than its cost model expects."""

from collections.abc import Iterator

from kernelpack._core.gpu import Gpu
from kernelpack._numerics.codes import INT4
from kernelpack._products.invariance import invariance_obstacle
from kernelpack._products.product import Load, Product
from kernelpack._products.wgmma import MAX_NARROW_TOKENS, WgmmaTiling, wgmma_decoder
from kernelpack._products.wgmma_cost import tiles_of

_LONG_LOAD_BYTES = 256  # Of a weight row.
# Long loads suit the memory, but leave an SM fewer bytes in flight. They win below this bandwidth, as on an
# H100, and lose above it, as on an H200.
_MAX_LONG_LOAD_BYTES_PER_SM_CYCLE = 15
_LONG_4_BIT_LOADS = {"tile_depth_bytes": 4 * _LONG_LOAD_BYTES, "promotion_bytes": 256}
_LONG_LOAD_TOKENS = (8, 16, 32, 48, 64)
_MIN_LONG_LOAD_TILES_PER_SM = 0.45  # With fewer, the depth has to be split.
_MANY_TILES_PER_SM = 3  # Enough for blocks that each take a whole SM to end together.


def with_exceptions(
    ranked: list[WgmmaTiling], product: Product, load: Load, most_rows: float, gpu: Gpu
) -> list[WgmmaTiling]:
    """The model's ranking, with each exception in its place."""
    place = 0 if gpu.memory_bytes_per_cycle / gpu.sm_count < _MAX_LONG_LOAD_BYTES_PER_SM_CYCLE else 1
    if ranked and product.weight_bits == 4:
        long_loads = _long_4_bit_loads(ranked[0], product, gpu)
        place = place if _gains_by_long_4_bit_loads(ranked[0], product) else 1
        leaders = [*ranked[:place], *long_loads[:1], *ranked[place:1], *long_loads[1:], *ranked[1:2]]
        return [*leaders, *_with_more_consumers(ranked[0], product, gpu), *ranked[2:]]
    return [*ranked[:place], *_long_loads(product, load, most_rows, gpu), *ranked[place:]]


def _long_loads(product: Product, load: Load, most_rows: float, gpu: Gpu) -> Iterator[WgmmaTiling]:
    """Tilings for experts that take as long as reading their weights does.

    Memory is fastest when few rows are read at a time, and much of each.
    """
    decoder = wgmma_decoder(product)
    is_bound_by_memory = decoder.is_direct or product.weight_bits > 8
    if product.groups is None or not is_bound_by_memory or most_rows > _LONG_LOAD_TOKENS[-1]:
        return
    if not product.matrices[0].is_depth_major or product.row_bytes < 2 * _LONG_LOAD_BYTES:
        return
    tokens = next(each for each in _LONG_LOAD_TOKENS if each >= most_rows)
    tile = {"tile_tokens": tokens, "tile_depth_bytes": _LONG_LOAD_BYTES, "promotion_bytes": 256, "band": 1}
    tiles_per_sm = tiles_of(WgmmaTiling.model_validate(tile), product, load).count / gpu.sm_count
    forms: list[dict[str, int]] = [{"blocks_per_sm": 2}, {}]
    if not decoder.is_direct:
        deep = {"tile_depth_bytes": 2 * _LONG_LOAD_BYTES}  # The shortest whose rows are whole lines of L2.
        if product.gated:
            forms = [deep, {}] if tokens <= 32 else [{}, deep]
        else:
            forms = [deep | {"tile_features": 128, "consumers": 2}, deep | {"blocks_per_sm": 2}]
    elif product.gated and tokens > 32:
        forms.reverse()  # Two blocks would have only two stages each.
    if decoder.is_direct and product.gated and tiles_per_sm >= _MANY_TILES_PER_SM:
        if tokens <= 32:
            ends_whole = product.row_bytes % (2 * _LONG_LOAD_BYTES) == 0
            forms.insert(0, {"tile_depth_bytes": 2 * _LONG_LOAD_BYTES} if ends_whole else {})
        if tokens >= 32 and decoder.is_fp8:
            forms.insert(0, {"tile_features": 128, "consumers": 2})  # It quantizes its own output.
    for tiling in (WgmmaTiling.model_validate(tile | form) for form in forms[:2]):
        fits = not tiling.obstacle(product, gpu) and (
            decoder.is_direct or tiling.fitting_stages(product, gpu) >= 2
        )
        if fits and tiles_per_sm >= _MIN_LONG_LOAD_TILES_PER_SM:
            yield tiling


def _long_4_bit_loads(best: WgmmaTiling, product: Product, gpu: Gpu) -> list[WgmmaTiling]:
    """The model's best tiling with long loads, at its own width and at half of that."""
    is_bound_by_memory = best.tile_tokens <= MAX_NARROW_TOKENS and product.row_bytes >= 2 * _LONG_LOAD_BYTES
    if not is_bound_by_memory or best.multiplies_fp8:
        return []
    widths = [best.tile_features, best.tile_features // 2]
    if product.gated and best.tile_tokens == _LONG_LOAD_TOKENS[0]:
        widths.reverse()  # So few tokens cost little to load twice, and smaller tiles end closer together.
    return _variants(best, [_LONG_4_BIT_LOADS | {"tile_features": each} for each in widths], product, gpu)


def _with_more_consumers(best: WgmmaTiling, product: Product, gpu: Gpu) -> list[WgmmaTiling]:
    """Consumers on one SM fill each other's pauses in decoding. The tuner finds where that pays."""
    if not product.groups or best.multiplies_fp8 or best.tile_tokens > 32:
        return []
    short = {"tile_depth_bytes": 512, "promotion_bytes": 128}
    # Weight rows, consumers, blocks on an SM, and loads.
    forms = [(384, 3, 1, short)]  # Short rows: each tile's fixed cost is spread over more weights.
    if product.row_bytes >= 2 * _LONG_LOAD_BYTES:
        forms = [(128, 1, 3, short), (192, 3, 1, _LONG_4_BIT_LOADS)] if best.tile_tokens <= 16 else []
        forms.append((128, 2, 2 if best.tile_tokens == 8 else 1, _LONG_4_BIT_LOADS))
    changes = [
        loads
        | {"tile_features": rows // len(product.matrices), "consumers": consumers, "blocks_per_sm": blocks}
        for rows, consumers, blocks, loads in forms
    ]
    return _variants(best, changes, product, gpu)


def _variants(
    best: WgmmaTiling, changes: list[dict[str, int]], product: Product, gpu: Gpu
) -> list[WgmmaTiling]:
    """Those that can run the product."""
    return [
        tiling
        for tiling in (best.model_copy(update=each) for each in changes)
        if not (tiling.obstacle(product, gpu) or invariance_obstacle(tiling, product, gpu))
        and tiling.fitting_stages(product, gpu) >= 2
    ]


def _gains_by_long_4_bit_loads(best: WgmmaTiling, product: Product) -> bool:
    """Other products gain or lose by how their tiles fill the GPU, so there the tuner must decide."""
    if not product.groups or not product.format or product.format.code is not INT4:
        return False
    has_long_rows = product.row_bytes >= (4 if product.gated else 16) * _LONG_LOAD_BYTES
    return has_long_rows and best.tile_tokens <= _LONG_LOAD_TOKENS[1] and best.split_k == 1
