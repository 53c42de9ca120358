"""What `fuse` did, and what it left."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from rich import filesize


class Unfusable(Exception):
    """A pattern was recognised and must stay. The message is the report's reason."""


@dataclass(frozen=True)
class Fused:
    """One new node, known by the name of its first output."""

    op_type: str
    output: str


@dataclass(frozen=True)
class Left:
    """One pattern that stays as it was, known by the name of its output."""

    pattern: str
    output: str
    reason: str
    weight_bytes: int = 0  # Of the weights that its node reads, if they are large.


@dataclass(frozen=True)
class Report:
    fused: tuple[Fused, ...]
    left: tuple[Left, ...]
    fused_weight_bytes: int = 0
    left_weight_bytes: int = 0  # Without tables that are only looked up.

    @property
    def weight_share(self) -> float:
        """The fraction of the products' weight bytes that is in kernelpack's nodes, from 0 to 1."""
        return self.fused_weight_bytes / max(self.fused_weight_bytes + self.left_weight_bytes, 1)

    @property
    def counts(self) -> Counter[str]:
        """The number of new nodes of each type."""
        return Counter(each.op_type for each in self.fused)

    def __str__(self) -> str:
        lines = []
        if total := self.fused_weight_bytes + self.left_weight_bytes:
            percent = 1000 * self.fused_weight_bytes // total / 10  # Rounded down, so that 100 is all.
            lines.append(
                f"{percent:g}% of the products' weight bytes are in kernelpack's nodes "
                f"({filesize.decimal(self.fused_weight_bytes)} of {filesize.decimal(total)})."
            )
        lines.append("Fused:" if self.fused else "Fused nothing.")
        lines += [f"{count:6} {op_type}" for op_type, count in sorted(self.counts.items())]
        groups = defaultdict(list)
        for each in self.left:
            groups[each.pattern, each.reason].append(each)
        if groups:
            lines.append("Left:")
        for group in sorted(groups.values(), key=lambda group: -sum(each.weight_bytes for each in group)):
            lines += _group_lines(group)
        return "\n".join(lines)


def _group_lines(group: list[Left]) -> list[str]:
    first, more = group[0], ", ..." if len(group) > 1 else ""
    heading = f"{len(group):6} {first.pattern} ({first.output!r}{more}): {first.reason}"
    return [
        heading,
        *(f"{filesize.decimal(each.weight_bytes):>18}  {each.output}" for each in group if each.weight_bytes),
    ]
