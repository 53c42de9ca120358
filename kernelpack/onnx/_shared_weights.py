"""Keeps one copy of the weights that other models, such as a draft model, read from the decoder's files."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any

import onnx

from kernelpack._core.paths import common_mode, write_atomically
from kernelpack.onnx._files import (
    Extent,
    append_aligned,
    extent,
    external_tensors,
    read_extent,
    read_graph,
    reference,
    update_reference,
)


def write_shared_weights(
    decoder: onnx.ModelProto,
    decoder_files: Collection[Path],
    other_models: Sequence[Path],
    entries: Sequence[tuple[dict[str, Any], Extent]],
    copy_of: Callable[[Path], Path],
) -> set[Path]:
    """Copies the decoder's files with only the shared tensors in them, and returns those copies.

    The new offsets go into `decoder`, the config's `entries` and the copies of the other models.
    """
    others = {path: read_graph(path) for path in other_models}
    wanted = {extent(tensor) for model in others.values() for tensor in external_tensors(model)}
    wanted |= {place for _, place in entries}
    moved: dict[Extent, dict[str, str]] = {}
    for place in sorted(each for each in wanted if each[0] in decoder_files):
        file, _, length = place
        copy_of(file).touch(common_mode([file]))
        with copy_of(file).open("ab") as target:
            moved[place] = {"offset": str(append_aligned(target, read_extent(*place))), "length": str(length)}

    for entry, place in entries:
        entry |= moved.get(place, {})
    for tensor in external_tensors(decoder):
        if (place := extent(tensor)) in moved:
            folder = copy_of(Path(reference(tensor)["basepath"]))
            update_reference(tensor, basepath=str(folder), **moved[place])
    for path, model in others.items():
        tensors = [(tensor, extent(tensor)) for tensor in external_tensors(model)]
        if any(place in moved for _, place in tensors):
            for tensor, place in tensors:
                update_reference(tensor, basepath=None, **moved.get(place, {}))
            copy_of(path).unlink()  # The copy may be read-only, as its source is.
            write_atomically(copy_of(path), model.SerializeToString(), sources=[path])
    return {copy_of(file) for file, _, _ in moved}
