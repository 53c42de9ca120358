"""Creates an ONNX Runtime session for a model that may hold our nodes."""

from __future__ import annotations

import contextlib
import copy
import tempfile
import threading
import warnings
import weakref
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import onnx
import torch

from kernelpack._core.paths import user_path
from kernelpack.onnx._calls import read_node
from kernelpack.onnx._files import (
    ModelSource,
    extent,
    external_tensors,
    file_format,
    find_all,
    fits_one_file,
    load_model,
    save_model,
    update_reference,
)
from kernelpack.onnx._library import library_path
from kernelpack.onnx._lower import lower
from kernelpack.onnx._schema import DOMAIN

if TYPE_CHECKING:
    import onnxruntime

_CUDA = "CUDAExecutionProvider"
_CPU = "CPUExecutionProvider"
_WEIGHTS_FOLDER_KEY = "session.model_external_initializers_file_folder_path"
_OPTIONS_LOCKS = weakref.WeakKeyDictionary[Any, threading.Lock]()


def session(
    model: ModelSource,
    sess_options: onnxruntime.SessionOptions | None = None,
    providers: Sequence[str | tuple[str, dict[str, Any]]] | None = None,
) -> onnxruntime.InferenceSession:
    """An `InferenceSession` with kernelpack's library registered, by default on CUDA if there is a GPU.

    Without the CUDA provider the model is lowered to standard nodes, with a warning. If `providers` names
    CUDA and it is missing, this raises RuntimeError.
    """
    import onnxruntime

    if isinstance(providers, str):
        raise TypeError(f"providers is {providers!r}; it must be a list, such as [{providers!r}]")
    loaded = load_model(model)
    for node in find_all(onnx.NodeProto, loaded.graph):
        if node.domain == DOMAIN:
            read_node(node)  # The library cannot notice a misspelt attribute.
    obstacle = _cuda_obstacle()
    providers = providers or ([_CPU] if obstacle else [_CUDA, _CPU])
    on_cuda = _CUDA in (each if isinstance(each, str) else each[0] for each in providers)
    if on_cuda and obstacle:
        raise RuntimeError(f"providers names {_CUDA}, but {obstacle}")

    options = sess_options or onnxruntime.SessionOptions()
    if on_cuda:
        options.register_custom_ops_library(library_path())
    elif any(node.domain == DOMAIN for node in find_all(onnx.NodeProto, loaded)):
        reason = obstacle or f"providers does not name {_CUDA}"
        warnings.warn(f"kernelpack's nodes run as standard ONNX, without its kernels: {reason}", stacklevel=2)
        model = loaded = lower(loaded)

    with tempfile.TemporaryDirectory() as scratch:
        source, weights_folder = _readable(model, loaded, Path(scratch))
        if weights_folder and sess_options is None:  # No other model gets these options, so it can stay.
            options.add_session_config_entry(_WEIGHTS_FOLDER_KEY, str(weights_folder))
            weights_folder = None
        try:
            created = _create(source, weights_folder, options, providers)
        except onnxruntime.capi.onnxruntime_pybind11_state.NotImplemented:
            if on_cuda:  # Is the provider missing, or a kernel?
                _require_cuda(onnxruntime.InferenceSession(_empty_model(), providers=providers))
            raise
    if on_cuda:
        _require_cuda(created)
    return created


def _create(
    source: str | bytes,
    weights_folder: Path | None,
    options: onnxruntime.SessionOptions,
    providers: Sequence[str | tuple[str, dict[str, Any]]],
) -> onnxruntime.InferenceSession:
    import onnxruntime

    class InferenceSession(onnxruntime.InferenceSession):  # type: ignore[misc]
        def set_providers(self, *arguments: Any, **keywords: Any) -> None:
            with _reading_weights_from(weights_folder, options):  # This loads the model again.
                super().set_providers(*arguments, **keywords)

    kind = InferenceSession if weights_folder else onnxruntime.InferenceSession
    with _reading_weights_from(weights_folder, options):
        # Falling back would retry on the CPU, which has no kernels for our nodes, and hide the cause.
        return kind(source, options, providers, enable_fallback=False)


@contextlib.contextmanager
def _reading_weights_from(folder: Path | None, options: onnxruntime.SessionOptions) -> Iterator[None]:
    """Options cannot be copied, and one that is left naming a folder gives the next model those weights."""
    with _OPTIONS_LOCKS.setdefault(options, threading.Lock()), contextlib.ExitStack() as restoring:
        if folder is not None:
            before = ""  # An entry cannot be removed, but an empty one counts as absent.
            with contextlib.suppress(RuntimeError):
                before = options.get_session_config_entry(_WEIGHTS_FOLDER_KEY)
            restoring.callback(options.add_session_config_entry, _WEIGHTS_FOLDER_KEY, before)
            options.add_session_config_entry(_WEIGHTS_FOLDER_KEY, str(folder))
        yield


def _require_cuda(created: onnxruntime.InferenceSession) -> None:
    """ONNX Runtime goes on without a provider whose libraries it cannot load."""
    if _CUDA not in created.get_providers():
        raise RuntimeError(f"ONNX Runtime could not start {_CUDA}; its log names the library that is missing")


def _empty_model() -> bytes:
    text = '<ir_version: 10, opset_import: ["": 20]> empty (float x) => (float y) { y = Identity(x) }'
    return bytes(onnx.parser.parse_model(text).SerializeToString())


def _cuda_obstacle() -> str | None:
    import onnxruntime

    if _CUDA not in onnxruntime.get_available_providers():
        return "this onnxruntime has no CUDA provider; onnxruntime-gpu has"
    return None if torch.cuda.is_available() else "no CUDA GPU was found"


def _readable(source: ModelSource, model: onnx.ModelProto, scratch: Path) -> tuple[str | bytes, Path | None]:
    """What ONNX Runtime can load: a binary file, or up to 2 GB of bytes and the folder of their weights."""
    if not isinstance(source, onnx.ModelProto) and file_format(Path(source)) == "protobuf":
        return str(user_path(source)), None
    # It refuses a link that leads out of the folder, as those of Hugging Face's cache do.
    files = [extent(tensor)[0].resolve() for tensor in external_tensors(model)]
    folders = {file.parent for file in files}
    if len(folders) > 1 or not fits_one_file(model):
        save_model(model, scratch / "model.onnx")
        return str(scratch / "model.onnx"), None
    if folders:
        model = copy.deepcopy(model)
    for tensor, file in zip(external_tensors(model), files, strict=True):
        update_reference(tensor, location=file.name, basepath=None)
    return bytes(model.SerializeToString()), next(iter(folders), None)
