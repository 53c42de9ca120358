"""`kernelpack demo`."""

from typing import Annotated

import typer


def demo(
    tokens: Annotated[
        list[int] | None, typer.Option(help="A token count to run; may be repeated. By default 1 and 256.")
    ] = None,
) -> None:
    """Run a MoE layer, check it, and time it beside PyTorch."""
    from kernelpack._cli.demo_layer import demo_lines

    for line in demo_lines(tokens or (1, 256)):
        print(line, flush=True)
