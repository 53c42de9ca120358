"""The wgmma family's tilings that are worth trying for a product."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

from kernelpack._core.gpu import Gpu
from kernelpack._products import cost
from kernelpack._products.invariance import fixed_split, invariance_obstacle
from kernelpack._products.product import Load, Product
from kernelpack._products.wgmma import (
    BLOCK_ROWS,
    MAX_NARROW_TOKENS,
    NARROW_BLOCK_ROWS,
    WgmmaTiling,
    obstacle_to_fp8,
    wgmma_decoder,
)
from kernelpack._products.wgmma_cost import estimated_cycles, tiles_of
from kernelpack._products.wgmma_exceptions import with_exceptions

_NARROW_TOKENS = (8, 16, 32, 48, 64, 96)

# Weight rows, tokens, consumers, and whether they alternate.
_WIDE_TILES = (
    (128, 256, 2, False),
    (256, 192, 2, False),
    (256, 160, 2, False),
    (256, 128, 2, False),
    (256, 96, 2, False),
    (256, 64, 2, False),
    (384, 128, 3, False),
    (192, 192, 3, False),
    (192, 128, 3, False),
    (192, 64, 3, False),
    (192, 128, 2, True),
    (128, 192, 2, True),
    (128, 160, 2, True),
    (128, 160, 2, False),
    (128, 128, 2, True),
    (128, 128, 2, False),
    (128, 64, 2, True),
    (128, 64, 2, False),
    (64, 128, 1, False),
    (64, 64, 1, False),
)

# With tokens as rows, in steps of 48 features: weight rows and tokens, all for one consumer.
_TOKEN_ROW_TILES = ((192, 128), (144, 128), (96, 128), (96, 64))

# For weights that are decoded: tokens; and weight rows, consumers, and blocks on an SM.
_PACKED_HEIGHTS = (8, 16, 32, 48, 64, 96, 128, 160, 192, 256)
_PACKED_BLOCKS = ((64, 1, 2), (64, 1, 1), (128, 1, 3), (128, 1, 2), (128, 2, 1), (256, 2, 1), (192, 3, 1))
_SHORT_DEPTH = 1024  # Up to here, epilogues are frequent enough to need a third block to hide behind.

_MIN_FP8_ROWS_PER_EXPERT = 2.25  # With fewer, cheaper decoding does not pay for rounding the tokens.

# Unused height costs narrow tiles about 1%, so they leave room for an expert with several times the mean.
_POPULAR_EXPERT_FACTOR = 3
_CHEAP_TILE_TOKENS = 48

_DENSE_BAND = 8
_SHORT_ROW_BYTES = 512
_BAND_BYTES = 8 * 2**20  # Of a grouped band's tokens, which must stay in L2 while the weights pass.
_MAX_COLUMNS_WITHOUT_BANDS = 32  # Then the blocks that run together span several row tiles anyway.


def candidates(product: Product, load: Load, gpu: Gpu) -> list[WgmmaTiling]:
    """Best guess first; empty if the family cannot run the product."""
    most_rows = _most_rows(product, load)
    kinds = (_narrow, _wide, _token_rows) if wgmma_decoder(product).is_direct else (_packed, _packed_with_fp8)
    cycles: dict[WgmmaTiling, float] = {}
    for fields in (each for kind in kinds for each in kind(product, most_rows)):
        if product.batch_invariant:
            fields = fields | {"split_k": fixed_split(product)}
        tiling = WgmmaTiling(**fields, band=_band(product, fields, most_rows))
        tiles = tiles_of(tiling, product, load)
        is_possible = not (tiling.obstacle(product, gpu) or invariance_obstacle(tiling, product, gpu))
        if is_possible and _may_pay(tiling, tiles, gpu):
            cycles[tiling] = estimated_cycles(tiling, tiles, gpu)
    ranked = sorted(cycles, key=cycles.__getitem__)
    return list(dict.fromkeys(with_exceptions(ranked, product, load, most_rows, gpu)))


def _may_pay(tiling: WgmmaTiling, tiles: cost.Tiles, gpu: Gpu) -> bool:
    # Sharing tokens pays only once blocks have several tiles, and splitting only until then.
    product, tiles_per_sm = tiles.product, tiles.count / gpu.sm_count
    splits_by_choice = tiling.split_k > 1 and not product.batch_invariant
    if (tiling.token_sharers > 1 and tiles_per_sm <= 1) or (splits_by_choice and tiles_per_sm >= 2):
        return False
    if tiling.decoder(product).is_direct:
        return True
    # No other consumer would hide its waits for partial sums.
    is_only_consumer = tiling.consumers * tiling.blocks_per_sm == 1
    if tiling.multiplies_fp8 and (is_only_consumer or tiles.load.rows_per_expert < _MIN_FP8_ROWS_PER_EXPERT):
        return False
    is_alone, is_narrow = tiling.blocks_per_sm == 1, tiling.tile_tokens <= MAX_NARROW_TOKENS
    weight_rows = tiling.tile_features * len(product.matrices)
    if tiling.is_crowded(product) and weight_rows > BLOCK_ROWS * tiling.team:
        return False  # Several blocks would spill.
    # Narrow tiles gain more from long steps than from a third stage.
    does_with_two = is_narrow and (is_alone or tiling.tile_tokens <= 16)
    if tiling.fitting_stages(product, gpu) < (2 if does_with_two else 3):
        return False
    if tiling.blocks_per_sm == 3:
        return product.depth <= _SHORT_DEPTH
    # Two blocks may land on one SM while another has none, which only the lowest tiles can afford.
    return is_alone or tiling.tile_tokens <= 16 or (is_narrow and tiles_per_sm * tiling.split_k > 1)


def _has_wide_codes(product: Product) -> bool:
    """Whether weights that are decoded take so many bytes that the way of loading them matters."""
    return product.weight_bits >= 8


def _most_rows(product: Product, load: Load) -> float:
    """Routing is uneven, and an expert whose rows need a second tile has its weights loaded twice."""
    mean = load.rows_per_expert
    if product.groups is None:
        return mean
    if not wgmma_decoder(product).is_direct:  # Decoding leaves no time for unused height.
        return mean + 2.5 * math.sqrt(mean)
    return max(mean + 2.5 * math.sqrt(mean), min(_POPULAR_EXPERT_FACTOR * mean, _CHEAP_TILE_TOKENS))


def _band(product: Product, fields: dict[str, Any], most_rows: float) -> int:
    if product.features <= _MAX_COLUMNS_WITHOUT_BANDS * fields["tile_features"]:
        return 1
    if product.groups is None:
        return _DENSE_BAND // (2 if fields.get("multicast_weights") else 1)
    if most_rows <= _NARROW_TOKENS[-1]:  # An expert has one tile, so a band has no weights to share.
        return 1
    if product.row_bytes <= _SHORT_ROW_BYTES:  # Writing results takes longer, and is best done by rows.
        return 1
    decoder = wgmma_decoder(product, fields.get("multiplies_fp8"))
    tile_bytes = fields["tile_tokens"] * product.depth * decoder.operand_bytes
    return next((each for each in (16, 8, 4) if each * tile_bytes <= _BAND_BYTES), 2)


def _narrow(product: Product, most_rows: float) -> Iterator[dict[str, Any]]:
    """Tilings that only stream the weights: two small blocks to an SM."""
    tokens = next((each for each in _NARROW_TOKENS if each >= most_rows), 64)
    for features in (64,) if product.gated else (64, 128):
        for split in (1, 2, 3, 4, 8):
            for depth_bytes in (128, 256):
                if depth_bytes == 128 or (features == 64 and tokens <= 32 and not product.gated):
                    yield {
                        "tile_tokens": tokens,
                        "tile_features": features,
                        "tile_depth_bytes": depth_bytes,
                        "blocks_per_sm": 2,
                        "split_k": split,
                    }
    yield {"tile_tokens": tokens, "tile_features": BLOCK_ROWS}
    if product.groups is None:
        yield {"tile_tokens": tokens, "tile_features": BLOCK_ROWS, "tile_depth_bytes": 256, "split_k": 2}
    if most_rows > _NARROW_TOKENS[-1]:
        yield {"tile_tokens": 128, "tile_features": BLOCK_ROWS, "blocks_per_sm": 2}


def _wide(product: Product, most_rows: float) -> Iterator[dict[str, Any]]:
    for weight_rows, tokens, consumers, alternate in _WIDE_TILES:
        features = weight_rows // len(product.matrices)
        # FP8 consumers need each other's wgmma to hide their scaling behind.
        if features % BLOCK_ROWS or tokens >= 2 * most_rows or (alternate and wgmma_decoder(product).is_fp8):
            continue
        tile = {
            "tile_tokens": tokens,
            "tile_features": features,
            "consumers": consumers,
            "alternate": alternate,
        }
        if (weight_rows, tokens, alternate) == (128, 160, False) and not 128 < most_rows <= 160:
            continue  # It is good only as an expert's single tile.
        if wgmma_decoder(product).is_fp8 and (weight_rows, tokens, consumers) == (256, 128, 2):
            tile["tokens_as_rows"] = True
        yield from _with_multicast(tile, product, most_rows)
        if product.groups is None and consumers > 1:
            yield tile | {"split_k": 2}


def _with_multicast(tile: dict[str, Any], product: Product, most_rows: float) -> Iterator[dict[str, Any]]:
    yield tile
    if product.features % (2 * tile["tile_features"]) == 0:
        yield tile | {"multicast": 2}
    if most_rows > tile["tile_tokens"]:
        yield tile | {"multicast": 2, "multicast_weights": True}


def _token_rows(product: Product, most_rows: float) -> Iterator[dict[str, Any]]:
    """Widths between the multiples of 64, one of which may fill the last wave."""
    if product.groups or product.format:
        return
    for weight_rows, tokens in _TOKEN_ROW_TILES:
        features = weight_rows // len(product.matrices)
        if features % NARROW_BLOCK_ROWS == 0 and tokens < 2 * most_rows:
            tile = {"tile_tokens": tokens, "tile_features": features, "tokens_as_rows": True}
            yield tile | {"multicast": 2, "multicast_weights": True} if most_rows > tokens else tile


def _packed(product: Product, most_rows: float) -> Iterator[dict[str, Any]]:
    fitting = next((each for each in _PACKED_HEIGHTS if each >= most_rows), _PACKED_HEIGHTS[-1])
    # A lower tile may fill more SMs, or be all that the registers allow.
    heights = [each for each in _PACKED_HEIGHTS if min(fitting, 32) <= each <= fitting]
    for tokens, (weight_rows, consumers, blocks_per_sm) in itertools.product(heights, _PACKED_BLOCKS):
        features = weight_rows // len(product.matrices)
        crowds_registers = (blocks_per_sm == 3 and tokens > 16) or (consumers == 3 and tokens > 128)
        if weight_rows % (BLOCK_ROWS * consumers) or crowds_registers:
            continue
        tile = {"tile_tokens": tokens, "tile_features": features, "consumers": consumers}
        for depth_bytes, split in itertools.product((512, 256, 128), (1, 2, 4)):
            form = tile | {"tile_depth_bytes": depth_bytes, "blocks_per_sm": blocks_per_sm, "split_k": split}
            if not _has_wide_codes(product):
                yield form
            elif tokens <= MAX_NARROW_TOKENS:
                yield form | {"promotion_bytes": 256 if depth_bytes > 128 and blocks_per_sm == 1 else 128}
            else:
                yield from _with_multicast(form, product, most_rows)


def _packed_with_fp8(product: Product, most_rows: float) -> Iterator[dict[str, Any]]:
    if product.weight_bits > 4 or obstacle_to_fp8(product):
        return
    for form in _packed(product, most_rows):
        form = form | {"multiplies_fp8": True}
        if form["tile_tokens"] <= MAX_NARROW_TOKENS:
            yield form | {"promotion_bytes": 256 if form["tile_depth_bytes"] == 512 else 128}
        else:
            yield from _with_multicast(form, product, most_rows)
