"""`kernelpack onnx`."""

import contextlib
import importlib.util
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from kernelpack._cli._options import Modules
from kernelpack._core.imports import import_modules
from kernelpack._core.paths import user_path

app = typer.Typer(no_args_is_help=True)

Source = Annotated[Path, typer.Argument(metavar="IN", help="The model to read.")]
Target = Annotated[Path, typer.Argument(metavar="OUT", help="The model to write; it may be IN.")]
Gpus = Annotated[
    list[str] | None,
    typer.Option("--gpu", help="Build for this GPU, such as h100; it need not be here. May be repeated."),
]


@app.callback()
def _onnx() -> None:
    """Rewrite, compile and deploy ONNX models."""
    if not all(map(importlib.util.find_spec, ("onnx", "onnxscript"))):
        sys.exit("kernelpack: this command needs the onnx extra: pip install 'kernelpack[onnx]'")


@contextlib.contextmanager
def _bad_nodes_reported() -> Iterator[None]:
    """An input or attribute of the wrong type is the model's fault, so it gets one line and no traceback."""
    try:
        yield
    except TypeError as error:
        raise ValueError(str(error)) from error


@app.command()
def fuse(
    source: Source,
    target: Target,
    reorder_weights: Annotated[
        bool, typer.Option(help="Store matrices in the order that is fastest for a few tokens.")
    ] = True,
) -> None:
    """Replace the patterns that kernelpack has kernels for with its nodes."""
    from kernelpack.onnx._files import check_target, save_model
    from kernelpack.onnx._fuse import fused_for_writing

    check_target(target, source)
    with fused_for_writing(source, user_path(target).parent, reorder_weights=reorder_weights) as result:
        save_model(result.model, target, source)
    print(result.report)


@app.command()
def lower(source: Source, target: Target, modules: Modules = None) -> None:
    """Expand kernelpack's nodes into standard ONNX."""
    import kernelpack.onnx
    from kernelpack.onnx._files import check_target, save_model

    check_target(target, source)
    import_modules(modules or ())
    with _bad_nodes_reported():
        lowered = kernelpack.onnx.lower(source)
    save_model(lowered, target, source)
    print(f"Wrote {target}")


@app.command()
def compile(source: Source, target: Target, gpus: Gpus = None, modules: Modules = None) -> None:
    """Store every plan and kernel in the model, so that it runs without Python."""
    from kernelpack.onnx._compile import compile_model, find_gpus
    from kernelpack.onnx._files import check_target, save_model

    check_target(target, source)
    import_modules(modules or ())
    with _bad_nodes_reported():
        compiled = compile_model(source, *find_gpus(gpus or None))
    save_model(compiled.model, target, source)
    print(*compiled.notes, f"Wrote {target}: {compiled.summary}", sep="\n")


@app.command()
def deploy(
    source: Annotated[
        Path,
        typer.Argument(metavar="IN", help="A folder from onnxruntime-genai's builder, or a model's file."),
    ],
    target: Annotated[Path, typer.Argument(metavar="OUT", help="The folder to write, new or empty.")],
    gpus: Gpus = None,
    modules: Modules = None,
) -> None:
    """Fuse and compile into a folder that onnxruntime-genai, C++ or Triton runs, with the library in it."""
    from kernelpack.onnx import _deploy
    from kernelpack.onnx._compile import find_gpus

    import_modules(modules or ())
    with _bad_nodes_reported():
        _deploy.deploy(source, target, find_gpus(gpus or None), tell=typer.echo)
