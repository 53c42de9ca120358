"""Which of the tables for one op, shape and architecture comes first, and where that is in doubt."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kernelpack._core.gpu import KNOWN_GPUS, Gpu
from kernelpack._tables.files import TableFile
from kernelpack._tables.schema import Entry, overlap
from kernelpack._tables.spelling import abbreviates, model_words


class Layer(NamedTuple):
    """A table's pinned entries, or its tuned ones."""

    file: TableFile
    pinned: bool

    @property
    def entries(self) -> list[Entry]:
        return [entry for entry in self.file.table.buckets if entry.pinned == self.pinned]


def ranked_layers(files: Sequence[TableFile], gpu: Gpu) -> list[Layer]:
    """This GPU's and then the nearest GPU's; of each, the pins first."""

    def distance(layer: Layer) -> tuple[int, ...]:
        table = layer.file.table
        if table.is_for(gpu.name):
            return 0, not layer.pinned
        common_words = model_words(table.gpu.name) & model_words(gpu.name)
        return 1, -len(common_words), abs(table.gpu.as_gpu().sm_count - gpu.sm_count), not layer.pinned

    layers = (Layer(file, pinned) for file in files for pinned in (True, False))
    return sorted((layer for layer in layers if layer.entries), key=distance)


def clashes(files: Sequence[TableFile], gpu: Gpu) -> Iterator[tuple[TableFile, str]]:
    """The files that give way to another one, though their authors would not expect it, and why."""
    real_names = [
        *(known.name for known in KNOWN_GPUS.values()),
        *(file.table.gpu.name for file in files if not file.table.is_handwritten),
    ]
    for winner, loser in itertools.combinations(ranked_layers(files, gpu), 2):
        first, second = winner.file.table, loser.file.table
        are_rivals = second.is_for(gpu.name) or second.is_for(first.gpu.name) or first.is_for(second.gpu.name)
        is_unknown = not any(abbreviates(second.gpu.name, name) for name in real_names)
        for kept, lost in itertools.product(winner.entries, loser.entries):
            if kept.config == lost.config or not overlap(kept.bucket, lost.bucket):
                continue
            fault = f"{loser.file.locate(lost)} gives way to {winner.file.places[kept.bucket.first]}"
            if are_rivals and winner.pinned == loser.pinned:
                verb = "pins" if winner.pinned else "is tuned for"
                yield loser.file, f"{fault}, which {verb} the same tokens on the same GPU; remove one"
            elif is_unknown and first.is_for(gpu.name) and not are_rivals:
                yield loser.file, f"{fault}, since its GPU is named {second.gpu.name!r}, not {gpu.name!r}"
