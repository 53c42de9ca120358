"""Reads and writes models without holding their external weights in memory."""

import contextlib
import itertools
import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, TypeAlias

import onnx
from google.protobuf import json_format, text_format
from google.protobuf.message import DecodeError, Message
from onnx import ModelProto, TensorProto

from kernelpack._core.paths import write_atomically

ModelSource: TypeAlias = ModelProto | str | os.PathLike[str]

MAX_INLINE_BYTES = 2**31 - 2**27  # What protobuf holds, less room for the graph itself.
_SMALL_BYTES = 1024  # Tensors up to this size stay in the model, since they may be axes or an epsilon.
_PAGE_BYTES = 4096  # ONNX Runtime maps aligned weights instead of copying them.
_CHUNK_BYTES = 2**26
_PARSE_ERRORS = (
    DecodeError,
    UnicodeDecodeError,
    json_format.ParseError,
    onnx.parser.ParseError,
    text_format.ParseError,
)


def load_model(model: ModelSource) -> ModelProto:
    """A ModelProto is returned as it is. A file's large external tensors stay references, which
    remember their folder under ONNX's `basepath` key."""
    if isinstance(model, ModelProto):
        return model
    if not isinstance(model, str | os.PathLike):
        raise TypeError(f"model is a {type(model).__name__}; it must be an onnx.ModelProto or a path")
    try:
        loaded = onnx.load(model, load_external_data=False)
    except _PARSE_ERRORS as error:
        raise ValueError(f"{model} is not an ONNX model: {error}") from None
    if not loaded.HasField("graph"):
        raise ValueError(f"{model} is not an ONNX model: it has no graph")
    for tensor in external_tensors(loaded):
        set_reference(tensor, reference(tensor) | {"basepath": str(Path(model).absolute().parent)})
        if _extent(tensor)[2] <= _SMALL_BYTES:
            tensor.raw_data = b"".join(_chunks(tensor))
            tensor.ClearField("external_data")
            tensor.ClearField("data_location")
    return loaded


def save_model(model: ModelProto, path: str | os.PathLike[str]) -> None:
    """Replaces the file in one step. If the model has external tensors or is too large for one file,
    its weights go to a new file beside it, and `model` is changed to refer to that."""
    path = Path(path)
    if path.is_dir():
        raise ValueError(f"{path} is a folder; the model needs a file name")
    if fits_one_file(model) and not external_tensors(model):
        write_atomically(path, _serialized(model, path))
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    weights_path, weights = _new_weights_file(path)
    try:
        with weights:
            for tensor in _tensors(model):
                if _is_external(tensor) or len(tensor.raw_data) > _SMALL_BYTES:
                    _move(tensor, weights, weights_path.name)
        write_atomically(path, _serialized(model, path))
    except BaseException:
        weights_path.unlink()
        raise


def fits_one_file(model: ModelProto) -> bool:
    return sum(len(tensor.raw_data) for tensor in _tensors(model)) <= MAX_INLINE_BYTES


def file_format(path: Path) -> str:
    return onnx.serialization.registry.get_format_from_file_extension(path.suffix) or "protobuf"


def external_tensors(model: ModelProto) -> list[TensorProto]:
    return list(filter(_is_external, _tensors(model)))


def reference(tensor: TensorProto) -> dict[str, str]:
    return {entry.key: entry.value for entry in tensor.external_data}


def set_reference(tensor: TensorProto, entries: dict[str, str]) -> None:
    tensor.ClearField("external_data")
    for key, value in entries.items():
        tensor.external_data.add(key=key, value=value)


def _is_external(tensor: TensorProto) -> bool:
    return tensor.data_location == TensorProto.EXTERNAL


def _tensors(message: Message) -> Iterator[TensorProto]:
    """Those of subgraphs, functions and attributes too."""
    if isinstance(message, TensorProto):
        yield message
    elif not isinstance(message, onnx.ValueInfoProto):
        for field, value in message.ListFields():
            if field.message_type is not None:
                for member in [value] if isinstance(value, Message) else value:
                    yield from _tensors(member)


def _extent(tensor: TensorProto) -> tuple[Path, int, int]:
    """The file, offset and length of an external tensor."""
    entries = reference(tensor)
    location = Path(entries.get("location", ""))
    if location.is_absolute() or ".." in location.parts or not location.parts:
        raise ValueError(
            f"tensor {tensor.name!r} lies in {str(location)!r}; it must be in the model's folder"
        )
    file = Path(entries.get("basepath", "")) / location
    if not file.is_file():
        raise FileNotFoundError(f"tensor {tensor.name!r} lies in {file}, which is missing")
    file_bytes, offset = file.stat().st_size, int(entries.get("offset", 0))
    length = int(entries.get("length", file_bytes - offset))
    if not 0 <= offset <= offset + length <= file_bytes:
        raise ValueError(
            f"tensor {tensor.name!r} ends at byte {offset + length} of {file}, which has {file_bytes}"
        )
    return file, offset, length


def _chunks(tensor: TensorProto) -> Iterator[bytes]:
    if not _is_external(tensor):
        yield tensor.raw_data
        return
    file, offset, length = _extent(tensor)
    with file.open("rb") as source:
        source.seek(offset)
        for start in range(0, length, _CHUNK_BYTES):
            yield source.read(min(_CHUNK_BYTES, length - start))


def _new_weights_file(path: Path) -> tuple[Path, BinaryIO]:
    """Never an existing file, which the model being replaced, or being read, may need."""
    for number in itertools.count():
        candidate = path.with_name(f"{path.name}.{number}.data" if number else f"{path.name}.data")
        with contextlib.suppress(FileExistsError):
            return candidate, candidate.open("xb")
    raise AssertionError("the count has no end")


def _move(tensor: TensorProto, target: BinaryIO, location: str) -> None:
    target.write(bytes(-target.tell() % _PAGE_BYTES))
    offset = target.tell()
    target.writelines(_chunks(tensor))
    tensor.ClearField("raw_data")
    tensor.data_location = TensorProto.EXTERNAL
    set_reference(
        tensor, {"location": location, "offset": str(offset), "length": str(target.tell() - offset)}
    )


def _serialized(model: ModelProto, path: Path) -> bytes:
    return bytes(onnx.serialization.registry.get(file_format(path)).serialize_proto(model))
