"""Which tilings keep a product batch invariant. See docs/batch-invariance.md.

A row's bits follow from the kernel family, the operand type, and the depths at which split-K cuts the sum.
Tile sizes and schedules change none of these. The weights alone decide all three here, so every tiling that
passes gives the same bits.
"""

from dataclasses import replace

from kernelpack._core.gpu import Gpu
from kernelpack._core.registry import Settings
from kernelpack._products.product import Product
from kernelpack._products.wgmma import WgmmaTiling, unsuitable, wgmma_decoder

# Without a split, a product this narrow would leave most SMs idle at a few tokens.
_MAX_SPLIT_WEIGHT_ROWS = 512
_SPLITS_BY_LEAST_DEPTH = {2048: 4, 1024: 2}


def fixed_split(product: Product) -> int:
    if product.groups or product.features * len(product.matrices) > _MAX_SPLIT_WEIGHT_ROWS:
        return 1
    return next((split for depth, split in _SPLITS_BY_LEAST_DEPTH.items() if product.depth >= depth), 1)


def invariance_obstacle(tiling: Settings, product: Product, gpu: Gpu) -> str | None:
    """Why this tiling would not give the bits that the product's other buckets give, if it would not."""
    if not product.batch_invariant:
        return None
    fits_wgmma = not unsuitable(replace(product, unsorted=None), wgmma_decoder(product), gpu)
    if (kernel := dict(tiling)["kernel"]) != (family := "wgmma" if fits_wgmma else "general"):
        return f"kernel is {kernel}; for batch invariance it must be {family}"
    if not isinstance(tiling, WgmmaTiling):
        return None
    if tiling.decoder(product).is_fp8 != (product.has_fp8_weights and product.allow_fp8):
        return f"multiplies_fp8 is {tiling.multiplies_fp8}; for batch invariance it must be left out"
    if tiling.split_k != (split := fixed_split(product)):
        return f"split_k is {tiling.split_k}; for batch invariance it must be {split}"
    if _cuts(tiling, product) != _cuts(tiling.model_copy(update={"tile_depth_bytes": 128}), product):
        return (
            f"tile_depth_bytes is {tiling.tile_depth_bytes}, which moves the places where split_k cuts the "
            "sum; for batch invariance use 128"
        )
    return None


def _cuts(tiling: WgmmaTiling, product: Product) -> list[int]:
    steps, depth = tiling.steps(product), tiling.step_depth(product)
    return [steps * rank // tiling.split_k * depth for rank in range(tiling.split_k)]
