"""The `kernelpack` command. Each subcommand is a module here."""

import sys
from typing import Annotated

import typer

from kernelpack import __version__
from kernelpack._cli import bench, demo, doctor, onnx, tune, warmup
from kernelpack._core.errors import CompileError

app = typer.Typer(
    name="kernelpack",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"kernelpack {__version__}")
        raise typer.Exit


@app.callback()
def _kernelpack(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version and exit.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    """GPU tile kernels for model serving."""


app.command()(demo.demo)
app.command()(doctor.doctor)
app.command()(tune.tune)
app.command()(bench.bench)
app.command()(warmup.warmup)
app.add_typer(onnx.app, name="onnx")


def main() -> None:
    try:
        app()
    except (ValueError, OSError, CompileError) as error:
        sys.exit(f"kernelpack: {error}")
