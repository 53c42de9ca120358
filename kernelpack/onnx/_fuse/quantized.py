"""The 4-bit weights of MatMulNBits and QMoE, as our nodes take them."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import onnx_ir as ir

from kernelpack._numerics.formats import MXFP4, NVFP4, WeightFormat
from kernelpack._numerics.schemes import UnsupportedFormat, format_of
from kernelpack.onnx._fuse import layouts
from kernelpack.onnx._fuse.report import Unfusable
from kernelpack.onnx._fuse.rules import Draft, Fusion, Match, any_node
from kernelpack.onnx._fuse.store import Array, Store
from kernelpack.onnx._fuse.values import HALF_TYPES, attribute, optional_input, read_settings
from kernelpack.onnx._shapes import MICROSOFT

_UINT8 = ir.DataType.UINT8
_NBITS_DEFAULTS = {"K": 0, "N": 0, "bits": 4, "block_size": 0, "accuracy_level": 0, "weight_prepacked": 0}
_PREPACKED = {1: layouts.from_sm80, 2: layouts.from_sm90}
_FP4_FORMATS = {"fp4": MXFP4, "nvfp4": NVFP4}  # By QMoE's quant_type.

_QMOE_BITS = ("expert_weight_bits", *(f"fc{layer}_expert_weight_bits" for layer in (1, 2, 3)))
QMOE_DEFAULTS = {
    **dict.fromkeys(_QMOE_BITS, 4),
    "accuracy_level": 0,
    "block_size": 0,
    "quant_type": "int",
    "weights_prepacked": -1,
}
# The positions of QMoE's weights, scales, zero points and global scales.
_QMOE_INPUTS = {"w1": (2, 3, 11, 15), "w2": (5, 6, 12, 16), "w1_up": (8, 9, 13, None)}
UNKNOWN_PACKING = (
    "ONNX Runtime reads its weights as prepacked on CUDA and as plain on the CPU, and it does not say which "
    "they are; set weights_prepacked to 1 or 0, or deploy a folder whose genai_config.json names CUDA"
)


def depends_on_provider(node: ir.Node) -> bool:
    """Whether this is a QMoE whose weights the CPU and the CUDA provider would read differently."""
    if (node.domain, node.op_type) != (MICROSOFT, "QMoE") or attribute(node, "quant_type", "int") != "int":
        return False
    x = optional_input(node, 0)
    runs_on_cuda = x is not None and x.dtype != ir.DataType.FLOAT
    return runs_on_cuda and attribute(node, "weights_prepacked", -1) == -1


def _require_half_activations(x: ir.Value) -> None:
    if x.dtype not in HALF_TYPES:
        found = "not known" if x.dtype is None else x.dtype.name.lower()
        raise Unfusable(
            f"the type of its activations is {found}, and 4-bit weights need float16 or bfloat16; "
            "build the model for CUDA"
        )


def _require_four_bits(bits: int) -> None:
    if bits != 4:
        raise Unfusable(f"its weights have {bits} bits; quantize them to 4, or keep them in 16")


def _int4_format(block: int) -> WeightFormat:
    try:
        return format_of("int", 4, max(block, 0))  # Here -1 does not mean a scale for each channel.
    except UnsupportedFormat:
        raise Unfusable(f"its block_size is {block}, which is no power of two from 16 up") from None


def _has_whole_tiles(convert: Callable[..., Array], outputs: int, inputs: int) -> bool:
    rows, run = 1, layouts.INPUTS_PERMUTED
    if convert is layouts.from_sm80:
        rows, run = layouts.ROWS_INTERLEAVED, layouts.INPUTS_INTERLEAVED
    return outputs % rows == 0 and inputs % run == 0


def _require_tiles(convert: Callable[..., Array], outputs: int, inputs: int) -> None:
    if not _has_whole_tiles(convert, outputs, inputs):
        raise Unfusable(
            f"its weights are prepacked, but {outputs} x {inputs} is no whole number of that layout's tiles; "
            "build the model without prepacking"
        )


def _zero_points(store: Store, zero: ir.Value | None, shape: tuple[int, ...]) -> ir.Value | None:
    """A byte for each scale, from nibbles along the last axis or from floats."""
    if zero is None:
        return None
    tensor, count = store.tensor(zero), shape[-1]
    is_packed = tensor.dtype == _UINT8
    if tensor.size != math.prod(shape[:-1]) * (-(-count // 2) if is_packed else count):
        raise Unfusable(f"its zero points have the shape {tensor.shape}, which does not fit its scales")
    if is_packed:
        return store.computed(zero, "unpacked", shape, _UINT8, partial(layouts.nibbles, count=count))
    if not np.isin(store.reader(zero)().astype(np.float32), range(16)).all():
        raise Unfusable("its zero points are not all whole numbers from 0 to 15; quantize with such ones")
    return store.computed(zero, "unpacked", shape, _UINT8, lambda array: array.astype(np.uint8))


def _matmul_nbits_codes(store: Store, data: ir.Value, settings: dict[str, Any], blocks: int) -> ir.Value:
    outputs, inputs, prepacked = settings["N"], settings["K"], settings["weight_prepacked"]
    shape, padded = (outputs, inputs // 2), blocks * settings["block_size"]
    if inputs % 2:
        raise Unfusable("its K is odd, and 4-bit weights come in pairs")
    if store.tensor(data).dtype != _UINT8 or store.tensor(data).size != outputs * padded // 2:
        raise Unfusable("its weight is not the uint8 tensor that K, N and block_size describe")
    if not prepacked and padded == inputs:
        return store.reshaped(data, shape)
    if not prepacked:
        return store.computed(
            data, "trimmed", shape, _UINT8, lambda array: array.reshape(outputs, -1)[:, : inputs // 2]
        )
    if prepacked not in _PREPACKED or padded != inputs:
        raise Unfusable(
            f"its layout, weight_prepacked={prepacked}, is not known for this K; build it without prepacking"
        )
    convert = _PREPACKED[prepacked]
    _require_tiles(convert, outputs, inputs)
    return store.computed(
        data, convert.__name__, shape, _UINT8, lambda array: convert(array, outputs, inputs)
    )


def _fuse_matmul_nbits(match: Match) -> Any:
    node, store = match.node, match.store
    a, data, scale, zero, groups, bias = (optional_input(node, position) for position in range(6))
    if a is None or data is None or scale is None:
        return None
    settings = read_settings(node, _NBITS_DEFAULTS)
    if any(value is not None for value in node.inputs[6:]):
        raise Unfusable("it has inputs after its bias")
    _require_four_bits(settings["bits"])
    a.type = a.type or scale.type
    _require_half_activations(a)
    format, inputs, block = _int4_format(settings["block_size"]), settings["K"], settings["block_size"]
    if groups is not None and not np.array_equal(store.reader(groups)()[:inputs], np.arange(inputs) // block):
        raise Unfusable("its g_idx scatters the groups; quantize without desc_act")
    scale_shape = settings["N"], -(-inputs // block)
    operands = {
        "a": a,
        "b": _matmul_nbits_codes(store, data, settings, scale_shape[1]),
        "b_scale": store.reshaped(scale, scale_shape),
        "b_zero": _zero_points(store, zero, scale_shape),
        "bias": bias,
    }
    return match.emit(
        Draft("Gemm", operands, {"transpose_b": 1, "weight_format": format.name}, {"a": inputs})
    )


class _Experts(NamedTuple):
    """One of QMoE's matrices. Only its scales say for sure how many outputs it has."""

    data: ir.Value
    scale: ir.Value
    zero: ir.Value | None
    global_scale: ir.Value | None
    declared: tuple[int, ...]
    scale_shape: tuple[int, ...]

    @property
    def sizes(self) -> tuple[int, int]:
        """Its outputs and its inputs."""
        outputs = self.scale_shape[1]
        return outputs, 2 * math.prod(self.declared[1:]) // outputs

    @property
    def row_shape(self) -> tuple[int, ...]:
        return self.declared[0], self.sizes[0], self.sizes[1] // 2

    @property
    def column_shape(self) -> tuple[int, ...]:
        return self.declared[0], self.sizes[1], self.sizes[0] // 2


def _read_experts(node: ir.Node, positions: tuple[int | None, ...]) -> _Experts:
    data, scale, zero, global_scale = (None if at is None else optional_input(node, at) for at in positions)
    if data is None or scale is None or data.dtype != _UINT8:
        raise Unfusable("it lacks uint8 weights or their scales")
    shapes = [each.shape.numpy() if each.shape and each.shape.is_static() else () for each in (data, scale)]
    if len(shapes[0]) != 3 or len(shapes[1]) not in (2, 3) or 0 in shapes[0] + shapes[1]:
        raise Unfusable("its weights or scales do not have a fixed shape with an axis of experts")
    experts = _Experts(data, scale, zero, global_scale, *shapes)
    is_whole = math.prod(experts.sizes) == 2 * math.prod(experts.declared[1:])
    if not is_whole or experts.declared not in (experts.row_shape, experts.column_shape):
        raise Unfusable("the shapes of its weights and of their scales do not fit each other")
    return experts


def _qmoe_format(settings: dict[str, Any], first: _Experts) -> WeightFormat:
    kind, block = settings["quant_type"], settings["block_size"]
    if kind != "int":
        return _FP4_FORMATS[kind]
    if len(first.scale_shape) == 2:
        return format_of("int", 4, "channel")
    return _int4_format(block if block > 0 else first.sizes[1] // first.scale_shape[2])


def _qmoe_layout(
    settings: dict[str, Any], matrices: list[_Experts], is_for_cuda: bool
) -> Callable[..., Array] | None:
    """What makes rows of the weights, if they are not that already."""
    kind, prepacked = settings["quant_type"], settings["weights_prepacked"]
    fit_rows = all(each.declared == each.row_shape for each in matrices)
    fit_columns = all(each.declared == each.column_shape for each in matrices)
    if _FP4_FORMATS.get(kind) is NVFP4 and prepacked == 1:
        return None
    if kind != "int" and fit_columns and prepacked in (-1, 0, 1):
        return layouts.from_columns
    if kind == "int" and fit_rows and prepacked == -1:
        # Builders declare both layouts in this shape, and each provider assumes its own.
        if not all(_has_whole_tiles(layouts.from_sm80, *each.sizes) for each in matrices):
            return None
        if not is_for_cuda:
            raise Unfusable(UNKNOWN_PACKING)
        return layouts.from_sm80
    if kind == "int" and fit_rows and prepacked == 0:
        return None
    if kind == "int" and (prepacked == 1 or (prepacked == -1 and fit_columns)):
        for each in matrices:
            _require_tiles(layouts.from_sm80, *each.sizes)
        return layouts.from_sm80
    raise Unfusable(f"the shapes of its weights are not those of {kind} with weights_prepacked={prepacked}")


def qmoe_weights(
    match: Match, x: ir.Value, settings: dict[str, Any]
) -> tuple[str, dict[str, ir.Value | None]]:
    """The format, and our MoE's weights with their parts."""
    node, store = match.node, match.store
    if settings["quant_type"] not in ("int", *_FP4_FORMATS):
        raise Unfusable(f"its quant_type is {settings['quant_type']}; quantize to int, fp4 or nvfp4")
    for name in _QMOE_BITS:
        _require_four_bits(settings[name])
    _require_half_activations(x)
    names = ["w1", "w2"] + ["w1_up"] * (optional_input(node, _QMOE_INPUTS["w1_up"][0]) is not None)
    matrices = {name: _read_experts(node, _QMOE_INPUTS[name]) for name in names}
    format = _qmoe_format(settings, matrices["w1"])
    convert = _qmoe_layout(settings, [*matrices.values()], store.origin.is_for_cuda)
    operands: dict[str, ir.Value | None] = {}
    for name, each in matrices.items():
        if convert is None:
            operands[name] = store.reshaped(each.data, each.row_shape)
        else:
            convert_all = layouts.for_each_expert(convert, *each.sizes)
            operands[name] = store.computed(each.data, convert.__name__, each.row_shape, _UINT8, convert_all)
        is_exponent = each.scale.dtype == ir.DataType.FLOAT8E8M0
        operands[f"{name}_scale"] = store.reshaped(
            each.scale, each.scale_shape, _UINT8 if is_exponent else None
        )
        operands[f"{name}_zero"] = _zero_points(store, each.zero, each.scale_shape)
        if format.needs_global_scale:
            operands[f"{name}_global_scale"] = each.global_scale
        elif each.global_scale is not None and (store.reader(each.global_scale)() != 1).any():
            raise Unfusable(f"it has global scales other than 1, which {format.name} has not")
    return format.name, operands


MATMUL_NBITS = Fusion("MatMulNBits", [any_node("MatMulNBits", MICROSOFT)], _fuse_matmul_nbits)
