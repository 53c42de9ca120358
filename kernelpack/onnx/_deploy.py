"""From a model, or onnxruntime-genai's folder, to a folder that runs with no Python."""

import contextlib
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from kernelpack._core.gpu import Gpu
from kernelpack._core.paths import unwinding_on_sigterm, user_path, write_atomically
from kernelpack.onnx._compile import compile_model
from kernelpack.onnx._editing import editable, every_node
from kernelpack.onnx._files import save_model, stored_weights_files
from kernelpack.onnx._fuse import fused_for_writing
from kernelpack.onnx._genai import CONFIG_NAME, GenaiConfig
from kernelpack.onnx._library import library_path
from kernelpack.onnx._schema import DOMAIN


def deploy(source: Path, target: Path, gpus: Sequence[Gpu], tell: Callable[[str], None]) -> None:
    """`source` is only read. `tell` gets each part of the report when it is known."""
    source, target, library = user_path(source), user_path(target), Path(library_path())
    _check_target(source, target)
    config = _read_config(source)
    if config is None:
        folder, model, companions = source.parent, source, []
        if (folder / CONFIG_NAME).exists():
            tell(f"Only the model is deployed; for onnxruntime-genai, name its folder, {folder}")
    else:
        folder, model = source, source / config.decoder_file
        config.use_library(library.name)
        if config.use_cuda():
            tell(f"The new {CONFIG_NAME} names the CUDA provider, which the source's does not")
        companions = _companions(folder, model, replaced={config.path, folder / library.name})

    with _new_folder(target, like=folder if config else None), fused_for_writing(model, target) as fused:
        tell(str(fused.report))
        if not any(node.domain == DOMAIN for node in every_node(editable(fused.model))):
            raise ValueError(f"nothing in {model} could be fused, so there is nothing to deploy")
        compiled = compile_model(fused.model, *gpus)
        for note in compiled.notes:
            tell(note)

        for file in companions:
            copy = target / file.relative_to(folder)
            _make_folders(copy.parent, like=file.parent)
            shutil.copy(file, copy)
        _make_folders((target / model.relative_to(folder)).parent, like=model.parent)
        save_model(compiled.model, target / model.relative_to(folder), model)
        # onnxruntime-genai loads a library from the model's folder only, and follows no link out of it.
        shutil.copy(library, target)
        if config is not None:
            write_atomically(target / CONFIG_NAME, config.encoded(), sources=[config.path])
    if others := [str(file.relative_to(folder)) for file in companions if file.suffix == ".onnx"]:
        tell(f"Copied as they are: {', '.join(others)}")
    tell(f"Wrote {target}: {compiled.summary}")


def _check_target(source: Path, target: Path) -> None:
    if source.is_dir() and target.resolve().is_relative_to(source.resolve()):
        raise ValueError(f"{target} is in {source}, which is to stay as it is; choose a folder outside it")
    if os.path.lexists(target) and (not target.is_dir() or any(target.iterdir())):
        raise ValueError(f"{target} exists; it must be a new folder or an empty one")


def _read_config(source: Path) -> GenaiConfig | None:
    """None for a lone model."""
    if not source.is_dir():
        return None
    if (source / CONFIG_NAME).exists():
        return GenaiConfig(source / CONFIG_NAME)
    found = [each.parent for each in source.rglob(CONFIG_NAME)] or list(source.rglob("*.onnx"))
    hint = f", such as {min(found)}" if found else ""
    raise ValueError(f"{source} has no {CONFIG_NAME}; name a folder that has, or a model's file{hint}")


def _companions(folder: Path, model: Path, replaced: set[Path]) -> list[Path]:
    """The files to copy: the tokenizer, other models and so on. Hidden ones, such as .git, are not."""
    files = []
    for parent, folders, names in os.walk(folder, onerror=_raise, followlinks=True):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [Path(parent, name) for name in names if not name.startswith(".")]
    others = (file for file in files if file.suffix == ".onnx" and file != model)
    shared = {weights for file in others for weights in stored_weights_files(file)}
    unneeded = {file.absolute() for file in (model, *replaced, *(stored_weights_files(model) - shared))}
    return sorted(file for file in files if file.absolute() not in unneeded)


def _raise(error: OSError) -> None:
    raise error


def _make_folders(folder: Path, like: Path | None) -> None:
    """Each is no more open than its counterpart."""
    if not folder.is_dir():
        _make_folders(folder.parent, like and like.parent)
        folder.mkdir(like.stat().st_mode & 0o777 | 0o700 if like else 0o777)


@contextlib.contextmanager
def _new_folder(folder: Path, like: Path | None) -> Iterator[None]:
    """A failure leaves it as it was, absent or empty. It is not renamed, since it may be a mount point."""
    existed = folder.is_dir()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with unwinding_on_sigterm():
        _make_folders(folder, like)
        try:
            yield
        except BaseException:
            for each in list(folder.iterdir()) if existed else [folder]:
                if each.is_dir():
                    shutil.rmtree(each)
                else:
                    each.unlink()
            raise
