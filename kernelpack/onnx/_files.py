"""Reads and writes models without holding their external weights in memory."""

import contextlib
import copy
import itertools
import os
from collections.abc import Container, Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, TypeAlias, TypeVar

import onnx
from google.protobuf import json_format, text_format
from google.protobuf.message import DecodeError, Message
from onnx import ModelProto, TensorProto

from kernelpack._core.paths import common_mode, unwinding_on_termination, user_path, write_atomically

ModelSource: TypeAlias = ModelProto | str | os.PathLike[str]
Extent: TypeAlias = tuple[Path, int, int]
Part = TypeVar("Part", TensorProto, onnx.NodeProto)

_MAX_FILE_BYTES = 2**31 - 1  # What protobuf holds.
MAX_INLINE_BYTES = _MAX_FILE_BYTES - 2**27  # With room for the graph itself.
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
# By the offset and the bytes that mark them.
_OTHER_FILES = {
    (0, b"version https://git-lfs"): "it is a Git LFS pointer; run `git lfs pull`",
    (4, b"ORTM"): "it is in ONNX Runtime's own format; use the .onnx file that it was made from",
}


def load_model(model: ModelSource) -> ModelProto:
    """A ModelProto is returned as it is. A file's large external tensors stay references, which
    remember their folder under ONNX's `basepath` key."""
    if isinstance(model, ModelProto):
        return model
    if not isinstance(model, str | os.PathLike):
        raise TypeError(f"model is a {type(model).__name__}; it must be an onnx.ModelProto or a path")
    loaded = read_graph(user_path(model))
    for tensor in external_tensors(loaded):
        if extent(tensor)[2] <= _SMALL_BYTES:
            tensor.raw_data = b"".join(_chunks(tensor))
            tensor.ClearField("external_data")
            tensor.ClearField("data_location")
    return loaded


def read_graph(path: Path) -> ModelProto:
    """Every external tensor stays a reference."""
    if path.is_dir():
        inside = ", ".join(sorted(each.name for each in path.glob("*.onnx"))) or "no .onnx file"
        raise ValueError(f"{path} is a folder, which holds {inside}; the model's own file is needed")
    if (size := path.stat().st_size) > _MAX_FILE_BYTES:
        raise ValueError(
            f"{path} is not an ONNX model: it has {size:,} bytes, and a model's own file holds at most 2 GB; "
            "if these are weights, name the .onnx file that refers to them"
        )
    try:
        model = onnx.load(path, load_external_data=False)
    except _PARSE_ERRORS as error:
        with path.open("rb") as file:
            start = file.read(_SMALL_BYTES)
        known = (reason for (offset, mark), reason in _OTHER_FILES.items() if start.startswith(mark, offset))
        reason = next(known, " ".join(str(error).split())[:200])
        raise ValueError(f"{path} is not an ONNX model: {reason}") from None
    if not model.HasField("graph"):
        raise ValueError(f"{path} is not an ONNX model: it has no graph")
    for tensor in external_tensors(model):
        update_reference(tensor, basepath=str(path.absolute().parent))
    return model


def save(model: ModelProto, path: str | os.PathLike[str]) -> None:
    """Writes a model with all its weights, and replaces the file at `path` in one step.

    If the model has external tensors or is too large for one file, its weights go to a new file beside
    it. `onnx.save` would leave those out. `model` stays as it is.
    """
    if not isinstance(model, ModelProto):
        hint = "; pass its .model" if hasattr(model, "model") else ""
        raise TypeError(f"model is a {type(model).__name__}; it must be an onnx.ModelProto{hint}")
    save_model(model, path)


def save_model(
    model: ModelProto, path: str | os.PathLike[str], source: Path | None = None, kept: Container[Path] = ()
) -> None:
    """New files are no more open than those of the weights, and than the `source` of the model.

    Tensors stay in the `kept` files, which must already lie where the new model will look for them.
    """
    path = user_path(path)
    check_target(path, model)
    sources = [*weights_files(model), *([user_path(source)] if source else [])]
    if fits_one_file(model) and not external_tensors(model):
        write_atomically(path, _serialized(model, path), sources=sources)
        return
    model = copy.deepcopy(model)
    with _new_weights_file(path, [*sources, path] if path.exists() else sources) as weights_path:
        with weights_path.open("wb") as weights:
            for tensor in find_all(TensorProto, model):
                if _is_external(tensor) and extent(tensor)[0] in kept:
                    update_reference(tensor, basepath=None)
                elif _is_external(tensor) or len(tensor.raw_data) > _SMALL_BYTES:
                    _move(tensor, weights, weights_path.name)
        write_atomically(path, _serialized(model, path), sources=sources)


def check_target(path: Path, source: ModelSource) -> None:
    """Refuses a file that holds the weights of `source`, or that seems to be anything but a model."""
    path = user_path(path)
    if path.is_dir():
        raise ValueError(f"{path} is a folder; the model needs a file name")
    if not path.is_file() or not path.stat().st_size:
        return
    model = source if isinstance(source, ModelProto) else read_graph(user_path(source))
    if any(map(path.samefile, weights_files(model))):
        raise ValueError(f"{path} holds the model's weights; the new model needs another name")
    if path.suffix != ".onnx":
        try:
            read_graph(path)
        except ValueError:
            raise ValueError(
                f"{path} exists and is no ONNX model; delete it or choose another name"
            ) from None


def weights_files(model: ModelProto) -> set[Path]:
    return {extent(tensor)[0] for tensor in external_tensors(model)}


def fits_one_file(model: ModelProto) -> bool:
    return sum(len(tensor.raw_data) for tensor in find_all(TensorProto, model)) <= MAX_INLINE_BYTES


def file_format(path: Path) -> str:
    return onnx.serialization.registry.get_format_from_file_extension(path.suffix) or "protobuf"


def external_tensors(model: ModelProto) -> list[TensorProto]:
    return list(filter(_is_external, find_all(TensorProto, model)))


def reference(tensor: TensorProto) -> dict[str, str]:
    return {entry.key: entry.value for entry in tensor.external_data}


def update_reference(tensor: TensorProto, **changes: str | None) -> None:
    """None removes an entry."""
    entries = reference(tensor) | changes
    tensor.ClearField("external_data")
    for key, value in entries.items():
        if value is not None:
            tensor.external_data.add(key=key, value=value)


def _is_external(tensor: TensorProto) -> bool:
    return tensor.data_location == TensorProto.EXTERNAL


def find_all(kind: type[Part], message: Message) -> Iterator[Part]:
    """The tensors or nodes in a model or graph, including those of subgraphs, functions and attributes."""
    if isinstance(message, kind):
        yield message
    if not isinstance(message, TensorProto | onnx.ValueInfoProto):
        for field, value in message.ListFields():
            if field.message_type is not None:
                for member in [value] if isinstance(value, Message) else value:
                    yield from find_all(kind, member)


def extent(tensor: TensorProto) -> Extent:
    """The file, offset and length of an external tensor."""
    name, entries = tensor.name, reference(tensor)
    location = Path(entries.get("location", ""))
    if location.is_absolute() or ".." in location.parts or not location.parts:
        raise ValueError(f"tensor {name!r} lies in {str(location)!r}; it must be in the model's folder")
    file = Path(entries.get("basepath", "")) / location
    if not file.is_file():
        raise FileNotFoundError(f"tensor {name!r} lies in {file}, which is missing")
    for key in entries.keys() & {"offset", "length"}:
        if not entries[key].strip().isdecimal():
            raise ValueError(f"tensor {name!r} has the {key} {entries[key]!r}; it must be a number")
    file_bytes, offset = file.stat().st_size, int(entries.get("offset", 0))
    length = int(entries.get("length", file_bytes - offset))
    if not 0 <= offset <= offset + length <= file_bytes:
        raise ValueError(f"tensor {name!r} ends at byte {offset + length} of {file}, which has {file_bytes}")
    return file, offset, length


def _chunks(tensor: TensorProto) -> Iterable[bytes]:
    return read_extent(*extent(tensor)) if _is_external(tensor) else [tensor.raw_data]


def read_extent(file: Path, offset: int, length: int) -> Iterator[bytes]:
    with file.open("rb") as source:
        source.seek(offset)
        for start in range(0, length, _CHUNK_BYTES):
            yield source.read(min(_CHUNK_BYTES, length - start))


@contextlib.contextmanager
def _new_weights_file(path: Path, sources: Sequence[Path]) -> Iterator[Path]:
    """Never an existing file, which another model may need. It is kept only once `path` was replaced."""
    path.parent.mkdir(parents=True, exist_ok=True)
    old = path.lstat() if os.path.lexists(path) else None
    with unwinding_on_termination():
        for number in itertools.count():
            weights = path.with_name(f"{path.name}.{number}.data" if number else f"{path.name}.data")
            with contextlib.suppress(FileExistsError):
                weights.touch(common_mode(sources), exist_ok=False)
                break
        try:
            yield weights
        finally:
            if not os.path.lexists(path) or (old and os.path.samestat(old, path.lstat())):
                weights.unlink()


def append_aligned(target: BinaryIO, chunks: Iterable[bytes]) -> int:
    """Returns their offset."""
    target.write(bytes(-target.tell() % _PAGE_BYTES))
    offset = target.tell()
    target.writelines(chunks)
    return offset


def _move(tensor: TensorProto, target: BinaryIO, location: str) -> None:
    offset = append_aligned(target, _chunks(tensor))
    tensor.ClearField("raw_data")
    tensor.data_location = TensorProto.EXTERNAL
    tensor.ClearField("external_data")
    update_reference(tensor, location=location, offset=str(offset), length=str(target.tell() - offset))


def _serialized(model: ModelProto, path: Path) -> bytes:
    return bytes(onnx.serialization.registry.get(file_format(path)).serialize_proto(model))
