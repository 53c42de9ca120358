"""From a model, or onnxruntime-genai's folder, to a folder that runs with no Python."""

import os
import shutil
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import onnx

from kernelpack._core.gpu import Gpu
from kernelpack._core.paths import user_path, write_atomically
from kernelpack.onnx._compile import compile_model
from kernelpack.onnx._editing import editable, every_node
from kernelpack.onnx._files import read_graph, save_model, weights_files
from kernelpack.onnx._fuse import fused_for_writing
from kernelpack.onnx._fuse.quantized import depends_on_provider
from kernelpack.onnx._fuse.store import Origin
from kernelpack.onnx._genai import CONFIG_NAME, GenaiConfig
from kernelpack.onnx._library import library_path
from kernelpack.onnx._listing import leads_outside, list_files
from kernelpack.onnx._schema import DOMAIN
from kernelpack.onnx._shared_weights import write_shared_weights
from kernelpack.onnx._staging import check_empty, make_folders, staged


def deploy(source: Path, target: Path, gpus: Sequence[Gpu], tell: Callable[[str], None]) -> None:
    """`source` is only read. `tell` gets each part of the report when it is known."""
    source, target, library = user_path(source), user_path(target), Path(library_path())
    if source.is_dir() and target.resolve().is_relative_to(source.resolve()):
        raise ValueError(f"{target} is in {source}, which is to stay as it is; choose a folder outside it")
    check_empty(target)
    config = _read_config(source)
    folder = source.absolute() if config else source.absolute().parent
    model = folder / (config.decoder_file if config else source.name)
    if config is None:
        origin, entries = Origin(), []
        if (folder / CONFIG_NAME).exists():
            tell(f"Only the model is deployed; for onnxruntime-genai, name its folder, {source.parent}")
    else:
        config.use_library(library.name)
        if changes_provider := config.use_cuda():
            tell(f"The new {CONFIG_NAME} names the CUDA provider, which the source's does not")
        entries = config.shared_initializers()
        origin = Origin(not changes_provider, frozenset(entry["name"] for entry, _ in entries))

    weights = weights_files(read_graph(model))
    rewritten = {model, *weights, *([folder / CONFIG_NAME] if config else [])}
    files, links = list_files(folder) if config else ([], [])
    companions = [file for file in files if file not in rewritten and file != folder / library.name]
    if followed := sorted(file for file in rewritten if leads_outside(file, folder)):
        tell(f"Read through links to outside or hidden files: {_describe_links(followed, folder)}")
    if links := [link for link in links if link not in rewritten]:
        tell(f"Left out, as links to no visible file in the folder: {_describe_links(links, folder)}")
    others = [file for file in companions if file.suffix == ".onnx"]

    with (
        staged(target, like=folder if config else None) as draft,
        fused_for_writing(model, draft, origin=origin) as fused,
    ):
        tell(str(fused.report))
        _check_fused(fused.model, model, is_moved_to_cuda=config is not None and not origin.is_for_cuda)
        compiled = compile_model(fused.model, *gpus)
        for note in compiled.notes:
            tell(note)

        def copy_of(file: Path) -> Path:
            copy = draft / file.relative_to(folder)
            make_folders(copy.parent, like=file.parent)
            return copy

        for file in companions:
            shutil.copy(file, copy_of(file))
        shared = write_shared_weights(compiled.model, weights, others, entries, copy_of)
        save_model(compiled.model, copy_of(model), model, kept=shared)
        # onnxruntime-genai loads a library from the model's folder only, and follows no link out of it.
        shutil.copy(library, draft)
        if config is not None:
            config.keep_shared_initializers({each.name for each in compiled.model.graph.initializer})
            write_atomically(draft / CONFIG_NAME, config.encoded(), sources=[config.path])
    if others:
        tell(f"Copied without fusing: {', '.join(str(file.relative_to(folder)) for file in others)}")
    tell(f"Wrote {target}: {compiled.summary}")


def _read_config(source: Path) -> GenaiConfig | None:
    """None for a lone model."""
    if not source.is_dir():
        return None
    if (source / CONFIG_NAME).exists():
        return GenaiConfig(source / CONFIG_NAME)
    found = [each.parent for each in source.rglob(CONFIG_NAME)] or list(source.rglob("*.onnx"))
    hint = f", such as {min(found)}" if found else ""
    raise ValueError(f"{source} has no {CONFIG_NAME}; name a folder that has, or a model's file{hint}")


def _describe_links(links: Iterable[Path], folder: Path) -> str:
    return ", ".join(f"{link.relative_to(folder)} -> {os.path.realpath(link)}" for link in links)


def _check_fused(fused: onnx.ModelProto, path: Path, is_moved_to_cuda: bool) -> None:
    nodes = list(every_node(editable(fused)))
    if is_moved_to_cuda and any(map(depends_on_provider, nodes)):
        raise ValueError(
            f"{path} has QMoE nodes that CUDA would read as prepacked, but {CONFIG_NAME} does not name CUDA; "
            "name it there if the model was built for CUDA, or else set the nodes' weights_prepacked to 0"
        )
    if not any(node.domain == DOMAIN for node in nodes):
        raise ValueError(f"nothing in {path} could be fused, so there is nothing to deploy")
