"""`kernelpack warmup`."""

import warnings
from typing import Annotated

import typer


def warmup(
    model: Annotated[str, typer.Argument(help="A preset, a Hugging Face name, a config.json or its folder.")],
    max_tokens: Annotated[int, typer.Option(help="The most tokens in one call.")] = 16384,
    gpu: Annotated[
        str | None, typer.Option(help="Build for this GPU, such as h100; it need not be here.")
    ] = None,
    tp: Annotated[int, typer.Option(help="The number of tensor-parallel ranks.")] = 1,
    ep: Annotated[int, typer.Option(help="The number of expert-parallel ranks.")] = 1,
    dtype: Annotated[str | None, typer.Option(help="By default the checkpoint's.")] = None,
    weight_format: Annotated[
        str | None,
        typer.Option(help="Such as none, fp12, fp8_block or int4_g128; by default the checkpoint's."),
    ] = None,
    only: Annotated[
        str | None, typer.Option(help="Cover only `functions`, `transformers` or `vllm`.")
    ] = None,
) -> None:
    """Compile every kernel that a model needs into the cache."""
    from kernelpack import _warmup

    with warnings.catch_warnings(action="ignore", category=_warmup.IncompleteWarmup):  # It is printed below.
        warmed = _warmup.warmup(
            model, max_tokens, gpu=gpu, tp=tp, ep=ep, dtype=dtype, weight_format=weight_format, only=only
        )
    print(warmed)
    if warmed.gaps:
        raise typer.Exit(1)
