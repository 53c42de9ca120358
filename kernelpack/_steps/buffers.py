"""What steps and products hand each other, in an operand or the workspace."""

from dataclasses import dataclass

from kernelpack._core.dtypes import DTYPES
from kernelpack._core.plan import Address
from kernelpack._core.sizes import SizeLike


@dataclass(frozen=True)
class Rows:
    """A matrix with one row stride, in an operand or the workspace. Strides count elements."""

    address: Address
    dtype: str
    width: int
    stride: SizeLike
    aligned: bool  # Columns are contiguous, and every row starts at a multiple of 16 bytes.
    column_stride: int = 1

    @property
    def element_bytes(self) -> int:
        return DTYPES[self.dtype].size_bytes


@dataclass(frozen=True)
class Groups:
    """Rows sorted by expert, and their tiles. For wgmma, each expert's rows are padded to a multiple of 8."""

    tiles: Address  # kp::RowTile[]
    tile_count: Address
    max_tiles: SizeLike
    gather_slots: Address | None = None  # If set, row r of x is x[gather_slots[r] // top_k].
    top_k: int = 1
    slot_rows: Address | None = None  # As in SortedSlots.
    # Two counters, each an int32 that starts at zero. The first is this product's own. In the second, one
    # product tells the next which rows it may not read yet.
    claimed_tiles: Address | None = None
    unfinished_rows: Address | None = None


@dataclass(frozen=True)
class TokenScales:
    """The scales of FP8 activations: [column block][stride], or [row][column block] if they are gathered.

    Where a token has only one, there is one for each row of the product, gathered or not.
    """

    address: Address
    stride: SizeLike
