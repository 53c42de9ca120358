"""Describes one matrix product with its epilogue, for any kernel family. See ops/kernels/product.cuh."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kernelpack._core.dtypes import DTYPES
from kernelpack._core.kernel import Constant, Enumerator
from kernelpack._core.plan import Address, Argument, Scalar
from kernelpack._core.problem import VECTOR_BYTES
from kernelpack._core.sizes import SizeLike
from kernelpack._numerics.activations import Activation, activation_constant
from kernelpack._numerics.decoders import Decoder, find_decoder
from kernelpack._numerics.formats import WeightFormat
from kernelpack._steps.buffers import Groups, Rows, TokenScales

_WHOLE_DEPTH = 2**28  # No weight is deeper.


@dataclass(frozen=True)
class Bias:
    address: Address
    dtype: str
    expert_stride: int
    feature_stride: int

    def from_feature(self, feature: int) -> Bias:
        offset_bytes = feature * self.feature_stride * DTYPES[self.dtype].size_bytes
        return replace(self, address=self.address + offset_bytes)


@dataclass(frozen=True)
class Scales:
    """Scales or zero points. Feature f has those of row (first_feature + f) // features_per_scale."""

    address: Address
    unaligned_end: Address | None  # Just past the array in memory, unless that is a multiple of 16 bytes.
    dtype: str
    expert_stride: int
    feature_stride: int
    depth_stride: int
    features_per_scale: int
    depth_per_scale: int | None  # None is all of it.
    first_feature: int = 0


@dataclass(frozen=True)
class Matrix:
    """Weights, seen as [experts, features, depth] whatever their order in memory.

    Strides count stored elements, each of which may hold several weights along the depth.
    """

    address: Address
    dtype: str
    expert_stride: int
    feature_stride: int
    depth_stride: int
    starts_aligned: bool
    bias: Bias | None = None
    format: WeightFormat | None = None
    scales: Scales | None = None
    zeros: Scales | None = None
    global_scale: Scales | None = None

    @property
    def element_bytes(self) -> int:
        return DTYPES[self.dtype].size_bytes

    def from_feature(self, feature: int) -> Matrix:
        """The weights and scales without their first features."""
        offset_bytes = feature * self.feature_stride * self.element_bytes
        return replace(
            self,
            address=self.address + offset_bytes,
            starts_aligned=self.starts_aligned and offset_bytes % VECTOR_BYTES == 0,
            scales=self.scales and replace(self.scales, first_feature=feature),
            zeros=self.zeros and replace(self.zeros, first_feature=feature),
        )

    def _has_aligned_lines(self, line_stride: int) -> bool:
        strides_bytes = [stride * self.element_bytes for stride in (line_stride, self.expert_stride)]
        fit = all(stride % VECTOR_BYTES == 0 and 0 <= stride < 2**40 for stride in strides_bytes)
        return self.starts_aligned and fit and line_stride > 0

    @property
    def is_depth_major(self) -> bool:
        """Each feature's weights are contiguous, from a multiple of 16 bytes."""
        return self.depth_stride == 1 and self._has_aligned_lines(self.feature_stride)

    def is_feature_major(self, feature_stride: int = 1) -> bool:
        """At each depth the features lie `feature_stride` apart, from a multiple of 16 bytes."""
        return self.feature_stride == feature_stride and self._has_aligned_lines(self.depth_stride)


@dataclass(frozen=True)
class UnsortedSlots:
    """In place of Groups: rows are slots in their original order, and each looks up its own expert."""

    ids: Rows
    expert_map: Rows | None  # A single row.
    topk_weights: Rows | None = None  # If set, a token's slots are summed with these into one row of out.


@dataclass(frozen=True)
class Product:
    x: Rows  # Always aligned.
    rows: SizeLike  # With groups, the most that there can be.
    matrices: tuple[Matrix, ...]  # One, or gate and up.
    out: Rows  # Its columns are contiguous.
    experts: int = 1
    interleaved: bool = False  # Up starts one element after gate.
    activation: Activation = None
    limit: float | None = None  # Of gate and up.
    alpha: Scalar | None = None
    addend: Rows | None = None
    beta: Scalar | float = 1.0
    groups: Groups | None = None
    unsorted: UnsortedSlots | None = None
    x_scales: TokenScales | None = None
    out_scales: TokenScales | None = None
    routing_weights: Address | None = None  # Each multiplies a row of out, before that is rounded.
    hands_over: bool = False  # It lets the next product start early,
    takes_over: bool = False  # or is that next product.
    allow_tf32: bool = False
    allow_fp8: bool = False  # x may be rounded to FP8.
    batch_invariant: bool = False  # Every tiling must give the same bits; see invariance.py.
    # The launch just before writes neither the weights nor the routing, so they may be read while it runs.
    weights_are_settled: bool = False

    @property
    def features(self) -> int:
        return self.out.width

    @property
    def depth(self) -> int:
        return self.x.width

    @property
    def format(self) -> WeightFormat | None:
        return self.matrices[0].format

    @property
    def weight_bits(self) -> int:
        return self.format.code.bits if self.format else 8 * self.x.element_bytes

    def weight_row_bytes(self, depth: int) -> int:
        """Of that many weights."""
        return -(-depth * self.weight_bits // 8)

    @property
    def row_bytes(self) -> int:
        """Of one feature's weights in one matrix."""
        return self.weight_row_bytes(self.depth)

    @property
    def weight_bytes(self) -> int:
        """Of one expert."""
        return self.features * self.row_bytes * len(self.matrices)

    @property
    def gated(self) -> bool:
        return len(self.matrices) == 2

    @property
    def decoder(self) -> Decoder:
        """The one to x's type."""
        found = find_decoder(self.format, self.x.dtype)
        assert found, "the op's checks allow no other types"
        return found

    @property
    def has_fp8_weights(self) -> bool:
        return self.format is not None and self.format.is_fp8

    @property
    def has_whole_blocks(self) -> bool:
        """Whether no row ends in a short block of its code, which only the general kernels read."""
        return self.format is None or self.depth % self.format.code.block == 0

    @property
    def depth_per_scale(self) -> int | None:
        """None without scales, and where one serves a whole row."""
        scales = self.matrices[0].scales
        return scales.depth_per_scale if scales else None

    @property
    def scales_sums(self) -> bool:
        """Whether the main loop must scale each group's sums, with operands of x's type."""
        return self.decoder.scales_sums and self.depth_per_scale is not None

    @property
    def is_one_matrix(self) -> bool:
        """Whether gate and up are the even and odd features of one feature-major matrix."""
        gate, up = self.matrices[0], self.matrices[-1]
        strides = [(each.expert_stride, each.feature_stride, each.depth_stride) for each in (gate, up)]
        return self.interleaved and gate.is_feature_major(feature_stride=2) and strides[0] == strides[1]

    @property
    def gathers(self) -> bool:
        return self.groups is not None and self.groups.gather_slots is not None

    def keeps_tiles_within_scales(self, tile_features: int) -> bool:
        """Whether no tile of that many features crosses from one block of scales into the next."""
        scales = self.matrices[-1].scales
        return not scales or scales.features_per_scale == 1 or scales.first_feature % tile_features == 0

    def constants(self) -> dict[str, Constant]:
        """The part of a kernel's Spec that all families share."""
        first, scales = self.matrices[0], self.matrices[0].scales
        return {
            "Element": self.x.dtype,
            "Weight": first.dtype,
            "code": Enumerator(f"kp::Code::{self.format.code.name if self.format else 'plain'}"),
            "weight_bits": self.weight_bits,
            "Scale": scales.dtype if scales else "float32",
            "Bias": first.bias.dtype if first.bias else "float32",
            "Addend": self.addend.dtype if self.addend else "float32",
            "Output": self.out.dtype,
            "features": self.features,
            "depth": self.depth,
            "gated": self.gated,
            "activation": activation_constant(self.activation),
            "has_alpha": self.alpha is not None,
            "has_bias": first.bias is not None,
            "has_addend": self.addend is not None,
            "addend_column_stride": self.addend.column_stride if self.addend else 0,
            "has_limit": self.limit is not None,
            "has_routing_weights": self.routing_weights is not None,
            "has_zero": first.zeros is not None,
            "has_global_scale": first.global_scale is not None,
            "features_per_scale": scales.features_per_scale if scales else 1,
            "depth_per_scale": self.depth_per_scale or _WHOLE_DEPTH,
            "scale_varies_with_depth": self.depth_per_scale is not None,
            "weights_are_settled": self.weights_are_settled,
            "grouped": self.groups is not None,
            "gather": self.gathers,
            "top_k": self.groups.top_k if self.groups else 1,
            "First": _matrix_constants(first),
            "Second": _matrix_constants(self.matrices[-1]),
        }

    def args(self) -> dict[str, Argument]:
        """The fields of kp::ProductArgs."""
        args: dict[str, Argument] = {
            "x": self.x.address,
            "x_stride": self.x.stride,
            "rows": self.rows,
            "weights": [matrix.address for matrix in self.matrices],
            "weight_scales": [matrix.scales.address for matrix in self.matrices if matrix.scales],
            "zeros": [matrix.zeros.address for matrix in self.matrices if matrix.zeros],
            "global_scales": [each.global_scale.address for each in self.matrices if each.global_scale],
            "biases": [matrix.bias.address for matrix in self.matrices if matrix.bias],
            "out": self.out.address,
            "out_stride": self.out.stride,
            "alpha": self.alpha,
            "limit": self.limit,
            "routing_weights": self.routing_weights,
        }
        if self.addend:
            args |= {"addend": self.addend.address, "addend_stride": self.addend.stride, "beta": self.beta}
        if groups := self.groups:
            args |= {"tiles": groups.tiles, "tile_count": groups.tile_count, "row_slots": groups.gather_slots}
        return args


def _matrix_constants(matrix: Matrix) -> dict[str, Constant]:
    bias = matrix.bias
    return {
        "expert_stride": matrix.expert_stride,
        "feature_stride": matrix.feature_stride,
        "depth_stride": matrix.depth_stride,
        "bias_expert_stride": bias.expert_stride if bias else 0,
        "bias_feature_stride": bias.feature_stride if bias else 0,
        "global_scale_stride": matrix.global_scale.expert_stride if matrix.global_scale else 0,
        "Scales": _scale_constants(matrix.scales),
        "Zeros": _scale_constants(matrix.zeros),
    }


def _scale_constants(scales: Scales | None) -> dict[str, Constant]:
    names = ("expert_stride", "feature_stride", "depth_stride", "first_feature")
    return {name: getattr(scales, name) if scales else 0 for name in names}


@dataclass(frozen=True)
class Load:
    """The work that a heuristic expects of a product."""

    rows_per_expert: float  # Among the experts that have any.
    active_experts: float = 1.0
