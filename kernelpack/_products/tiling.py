"""How one product is run: a kernel family, and that family's free choices."""

from dataclasses import replace
from typing import Annotated, TypeAlias

from pydantic import Field

from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.plan import Plan
from kernelpack._numerics.codes import FLOAT8
from kernelpack._products import general, stream, wgmma_choice
from kernelpack._products.invariance import invariance_obstacle
from kernelpack._products.product import Load, Product
from kernelpack._products.wgmma import WgmmaTiling
from kernelpack._products.wgmma_launch import launch_wgmma
from kernelpack._steps.spread import allocate_scales

Tiling: TypeAlias = Annotated[
    WgmmaTiling | stream.StreamTiling | general.GeneralTiling, Field(discriminator="kernel")
]

_MAX_STREAMED_ROWS = 4
_TUNED_PER_FAMILY = 8
_TUNED_FOR_4_BIT_EXPERTS = 10  # They have more tilings that the cost model misjudges.


def ranked_tilings(product: Product, load: Load, gpu: Gpu) -> list[Tiling]:
    """The tilings worth trying, best guess first. Empty only for a routed product that cannot be streamed."""
    may_stream = product.groups is None and load.rows_per_expert <= 2 * _MAX_STREAMED_ROWS
    streamed = stream.candidates(product, load, gpu) if may_stream and not product.batch_invariant else []
    if product.unsorted:
        return [*streamed]
    tiled = wgmma_choice.candidates(product, load, gpu) or general.candidates(product, load, gpu)
    most = _TUNED_FOR_4_BIT_EXPERTS if product.groups and product.weight_bits == 4 else _TUNED_PER_FAMILY
    if load.rows_per_expert <= _MAX_STREAMED_ROWS:
        return [*streamed, *tiled[: 1 if streamed else most]]
    return [*tiled[:most], *streamed[:1]]


def multiplies_fp8(tiling: Tiling, product: Product) -> bool:
    return isinstance(tiling, WgmmaTiling) and tiling.decoder(product).is_fp8


def launch_product(plan: Plan, tiling: Tiling, product: Product) -> None:
    if obstacle := invariance_obstacle(tiling, product, plan.gpu):
        raise ConfigError(obstacle)
    if isinstance(tiling, WgmmaTiling):
        launch_wgmma(plan, tiling, product)
    else:
        tiling.launch(plan, product)


def launch_chain(plan: Plan, tilings: tuple[Tiling, Tiling], first: Product, second: Product) -> None:
    """Two products, the second of which reads what the first wrote."""
    head, tail = tilings
    if isinstance(head, WgmmaTiling) and head.can_quantize_out(first) and multiplies_fp8(tail, second):
        hidden = replace(first.out, dtype=FLOAT8)
        scales = allocate_scales(plan, first.rows, hidden.width)
        first, second = (
            replace(first, out=hidden, out_scales=scales),
            replace(second, x=hidden, x_scales=scales),
        )
    if isinstance(head, WgmmaTiling) and head.hands_over:
        if not isinstance(tail, WgmmaTiling) or (multiplies_fp8(tail, second) and not second.x_scales):
            raise ConfigError("hands_over needs a second wgmma product, with no quantizing kernel before it")
        first, second = replace(first, hands_over=True), replace(second, takes_over=True)
    launch_product(plan, head, first)
    launch_product(plan, tail, second)
