"""Describes one matrix product with its epilogue, for any kernel family. See ops/kernels/product.cuh."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kernelpack._core.dtypes import DTYPES
from kernelpack._core.kernel import Constant
from kernelpack._core.plan import Address, Argument, Scalar
from kernelpack._core.problem import VECTOR_BYTES
from kernelpack._core.sizes import SizeLike
from kernelpack._numerics.activations import Activation, activation_constant
from kernelpack._numerics.formats import WeightFormat
from kernelpack._steps.buffers import Groups, Rows, TokenScales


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
    dtype: str
    expert_stride: int
    feature_stride: int
    depth_stride: int
    features_per_scale: int
    depth_per_scale: int | None  # None is all of it.
    first_feature: int = 0

    @property
    def varies_with_depth(self) -> bool:
        return self.depth_per_scale is not None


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
class Routing:
    """In place of Groups: rows are slots in their original order, and each looks up its own expert."""

    ids: Rows
    expert_map: Rows | None  # A single row.
    shares: Rows | None = None  # If set, a token's slots are summed with these weights into one row of out.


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
    routing: Routing | None = None
    x_scales: TokenScales | None = None
    out_scales: TokenScales | None = None
    allow_tf32: bool = False
    # The launch just before writes neither the weights nor the routing, so they may be read while it runs.
    weights_are_settled: bool = False

    @property
    def features(self) -> int:
        return self.out.width

    @property
    def depth(self) -> int:
        return self.x.width

    @property
    def weight_bytes(self) -> int:
        """Of one expert."""
        return self.features * self.depth * sum(matrix.element_bytes for matrix in self.matrices)

    @property
    def gated(self) -> bool:
        return len(self.matrices) == 2

    @property
    def is_fp8(self) -> bool:
        return self.matrices[0].scales is not None

    @property
    def gathers(self) -> bool:
        return self.groups is not None and self.groups.gather_slots is not None

    def keeps_tiles_within_scales(self, tile_features: int) -> bool:
        """Whether no tile of that many features crosses from one block of scales into the next."""
        scales = self.matrices[-1].scales
        return not scales or not scales.varies_with_depth or scales.first_feature % tile_features == 0

    def constants(self) -> dict[str, Constant]:
        """The part of a kernel's Spec that all families share."""
        first = self.matrices[0]
        return {
            "Element": self.x.dtype,
            "Weight": first.dtype,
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
            "features_per_scale": first.scales.features_per_scale if first.scales else 1,
            "scale_varies_with_depth": bool(first.scales and first.scales.varies_with_depth),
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
            "biases": [matrix.bias.address for matrix in self.matrices if matrix.bias],
            "out": self.out.address,
            "out_stride": self.out.stride,
            "alpha": self.alpha,
        }
        if self.addend:
            args |= {"addend": self.addend.address, "addend_stride": self.addend.stride, "beta": self.beta}
        if groups := self.groups:
            args |= {"tiles": groups.tiles, "tile_count": groups.tile_count, "row_slots": groups.gather_slots}
        return args


def _matrix_constants(matrix: Matrix) -> dict[str, Constant]:
    bias, scales = matrix.bias, matrix.scales
    return {
        "expert_stride": matrix.expert_stride,
        "feature_stride": matrix.feature_stride,
        "depth_stride": matrix.depth_stride,
        "bias_expert_stride": bias.expert_stride if bias else 0,
        "bias_feature_stride": bias.feature_stride if bias else 0,
        "scale_expert_stride": scales.expert_stride if scales else 0,
        "scale_feature_stride": scales.feature_stride if scales else 0,
        "scale_depth_stride": scales.depth_stride if scales else 0,
        "scale_first_feature": scales.first_feature if scales else 0,
    }


@dataclass(frozen=True)
class Load:
    """The work that a heuristic expects of a product."""

    rows_per_expert: float  # Among the experts that have any.
    active_experts: float = 1.0
