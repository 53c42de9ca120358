"""The wgmma family's tilings that are worth trying for a product."""

import math
from collections.abc import Iterator
from typing import Any

from kernelpack._core.gpu import Gpu
from kernelpack._products import wgmma_cost, wgmma_packed
from kernelpack._products.product import Load, Product
from kernelpack._products.wgmma import BLOCK_ROWS, NARROW_BLOCK_ROWS, WgmmaTiling, operand_bytes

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

# Unused height costs narrow tiles about 1%, so they leave room for an expert with several times its share.
_POPULAR_EXPERT_SHARE = 3
_CHEAP_TILE_TOKENS = 48

# Of a weight row. An H100 reads its memory a few percent slower in loads of half that, and an H200 faster.
_LONG_LOAD_BYTES = 256
_MAX_LONG_LOAD_TOKENS = 64
_MIN_LONG_LOAD_TILES_PER_SM = 0.45  # With fewer, the depth has to be split.
_MANY_TILES_PER_SM = 3  # Enough for blocks that each take a whole SM to end together.

_DENSE_BAND = 8
_BAND_BYTES = 8 * 2**20  # Of a grouped band's tokens, which must stay in L2 while the weights pass.
_MAX_COLUMNS_WITHOUT_BANDS = 32  # Then the blocks that run together span several row tiles anyway.


def candidates(product: Product, load: Load, gpu: Gpu) -> list[WgmmaTiling]:
    """Best guess first; empty if the family cannot run the product."""
    most_rows = _most_rows(product, load)
    usable: list[WgmmaTiling] = []
    kinds = (wgmma_packed.tiles,) if product.is_packed else (_narrow, _wide, _token_rows)
    cycles = wgmma_packed.cycles if product.is_packed else wgmma_cost.cycles
    for fields in (each for kind in kinds for each in kind(product, most_rows)):
        tiling = WgmmaTiling(**fields, band=_band(product, fields, most_rows))
        # Sharing tokens pays only once blocks have several tiles, and splitting only until then.
        tiles_per_sm = wgmma_cost.tile_count(tiling, product, load) / gpu.sm_count
        pays = tiles_per_sm > 1 if tiling.token_sharers > 1 else tiling.split_k == 1 or tiles_per_sm < 2
        pays &= not product.is_packed or wgmma_packed.suits(tiling, product, load, gpu)
        if pays and not tiling.obstacle(product, gpu):
            usable.append(tiling)
    ranked = sorted(usable, key=lambda tiling: cycles(tiling, product, load, gpu))
    place = 0 if "H100" in gpu.name else 1
    ranked[place:place] = _long_loads(product, load, most_rows, gpu)
    return list(dict.fromkeys(ranked))


def _most_rows(product: Product, load: Load) -> float:
    """Routing is uneven, and an expert whose rows need a second tile has its weights loaded twice."""
    mean = load.rows_per_expert
    if product.groups is None:
        return mean
    if product.is_packed:  # Decoding leaves no time for unused height.
        return mean + 2.5 * math.sqrt(mean)
    return max(mean + 2.5 * math.sqrt(mean), min(_POPULAR_EXPERT_SHARE * mean, _CHEAP_TILE_TOKENS))


def _band(product: Product, fields: dict[str, Any], most_rows: float) -> int:
    if product.features <= _MAX_COLUMNS_WITHOUT_BANDS * fields["tile_features"]:
        return 1
    if product.groups is None:
        return _DENSE_BAND // (2 if fields.get("multicast_weights") else 1)
    if most_rows <= _NARROW_TOKENS[-1]:  # An expert has one tile, so a band has no weights to share.
        return 1
    if product.row_bytes <= 2 * _LONG_LOAD_BYTES:  # Writing results takes longer, and is best done by rows.
        return 1
    tile_bytes = fields["tile_tokens"] * product.depth * operand_bytes(product)
    return next((each for each in (16, 8, 4) if each * tile_bytes <= _BAND_BYTES), 2)


def _long_loads(product: Product, load: Load, most_rows: float, gpu: Gpu) -> Iterator[WgmmaTiling]:
    """Tilings for experts that take as long as reading their weights does. The cost model misses them.

    An H100's memory is fastest when few rows are read at a time, and much of each.
    """
    if product.groups is None or product.is_packed or most_rows > _MAX_LONG_LOAD_TOKENS:
        return
    if not product.matrices[0].is_depth_major or product.row_bytes < 2 * _LONG_LOAD_BYTES:
        return
    tokens = next(each for each in _NARROW_TOKENS if each >= most_rows)
    tile = {"tile_tokens": tokens, "tile_depth_bytes": _LONG_LOAD_BYTES, "promotion_bytes": 256, "band": 1}
    tiles_per_sm = wgmma_cost.tile_count(WgmmaTiling.model_validate(tile), product, load) / gpu.sm_count
    forms: list[dict[str, int]] = [{"blocks_per_sm": 2}, {}]
    if product.gated and tokens > 32:
        forms.reverse()  # Two blocks would have only two stages each.
    if product.gated and tiles_per_sm >= _MANY_TILES_PER_SM:
        if tokens <= 32:
            ends_whole = product.row_bytes % (2 * _LONG_LOAD_BYTES) == 0
            forms.insert(0, {"tile_depth_bytes": 2 * _LONG_LOAD_BYTES} if ends_whole else {})
        if tokens >= 32 and product.may_multiply_fp8:
            forms.insert(0, {"tile_features": 128, "consumers": 2})  # It quantizes its own output.
    for tiling in (WgmmaTiling.model_validate(tile | form) for form in forms[:2]):
        if tiles_per_sm >= _MIN_LONG_LOAD_TILES_PER_SM and not tiling.obstacle(product, gpu):
            yield tiling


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
        if features % BLOCK_ROWS or tokens >= 2 * most_rows or (alternate and product.may_multiply_fp8):
            continue
        tile = {
            "tile_tokens": tokens,
            "tile_features": features,
            "consumers": consumers,
            "alternate": alternate,
        }
        if (weight_rows, tokens, alternate) == (128, 160, False) and not 128 < most_rows <= 160:
            continue  # It is good only as an expert's single tile.
        if product.may_multiply_fp8 and (weight_rows, tokens, consumers) == (256, 128, 2):
            tile["tokens_as_rows"] = True
        yield tile
        if product.features % (2 * features) == 0:
            yield tile | {"multicast": 2}
        if most_rows > tokens:
            yield tile | {"multicast": 2, "multicast_weights": True}
        if product.groups is None and consumers > 1:
            yield tile | {"split_k": 2}


def _token_rows(product: Product, most_rows: float) -> Iterator[dict[str, Any]]:
    """Widths between the multiples of 64, one of which may fill the last wave."""
    if product.groups or product.format:
        return
    for weight_rows, tokens in _TOKEN_ROW_TILES:
        features = weight_rows // len(product.matrices)
        if features % NARROW_BLOCK_ROWS == 0 and tokens < 2 * most_rows:
            tile = {"tile_tokens": tokens, "tile_features": features, "tokens_as_rows": True}
            yield tile | {"multicast": 2, "multicast_weights": True} if most_rows > tokens else tile
