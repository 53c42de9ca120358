"""Which nodes read a model's weights, for the report."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

import onnx_ir as ir

from kernelpack.onnx._fuse import products
from kernelpack.onnx._fuse.report import Left
from kernelpack.onnx._fuse.values import is_view, stored_sources
from kernelpack.onnx._schema import DOMAIN

_LARGE_BYTES, _LARGE_FRACTION = 2**20, 0.01  # Weights are large from this size, or this fraction of all.
_SIGNS_OF_PATTERNS = {"MatMul", "MatMulNBits", "Gemm", "ReduceMean", "RMSNormalization", "MoE", "QMoE"}
_LOOKUPS = {"Gather", "GatherBlockQuantized", "GatherElements", "GatherND", "EmbedLayerNormalization"}
# Their matrices are masks, positions and the like.
_WITHOUT_WEIGHTS = {
    *("Add", "And", "Div", "Equal", "Mul", "Or", "Pow", "Sub", "Sum", "Where"),
    *("Concat", "Expand", "ScatterElements", "ScatterND", "Shape", "Size", "Tile", "Trilu"),
    *("GroupQueryAttention", "MultiHeadAttention", "PagedAttention", "RotaryEmbedding", "SparseAttention"),
}
_LOOKUP = "it looks rows up and multiplies nothing, so there is nothing to gain"
_EXPERTS = (
    "its weight is a stack of matrices; if they are experts, "
    "call kernelpack.transformers.patch on the model and export it again"
)
_REMEDIES = {
    ("Attention", "DecoderAttention", "PackedAttention"): (
        "it has its projections inside; fuse the model as it was before ONNX Runtime's optimizer"
    ),
    ("FusedMatMul", "FusedGemm", "GemmFastGelu"): "fuse the model as it was before ONNX Runtime's optimizer",
    ("MatMulInteger", "MatMulIntegerToFloat", "DynamicQuantizeMatMul", "QLinearMatMul", "MatMulBnb4"): (
        "kernelpack has no such format; quantize the model to 4-bit MatMulNBits, or keep it in 16 bits"
    ),
    ("Einsum",): "write it as a MatMul, and export the model again",
}
_CONSTANT_FIRST = "its first input is a weight; kernelpack's products take that second"
_NOTHING_TO_FUSE = "it has no bias, residual or activation that can be fused, and no weight"
_IN_FUNCTION = "patterns in functions are fused only after onnx.inliner"
_NO_KERNEL = "kernelpack has no kernel for it, so ONNX Runtime runs it"


def account(model: ir.Model, refusals: Mapping[ir.Node, Left]) -> tuple[tuple[Left, ...], int, int]:
    """What is left, and the bytes of the products' weights that are in our nodes and in others.

    A weight that both read counts for both.
    """
    weights = {node: _weights(node) for node in model.graph.all_nodes()}
    ours = _bytes(each for node, read in weights.items() if node.domain == DOMAIN for each in read)
    others = {node: read for node, read in weights.items() if node.domain != DOMAIN}
    theirs = _bytes(each for node, read in others.items() if node.op_type not in _LOOKUPS for each in read)
    large = max(min(_LARGE_BYTES, _LARGE_FRACTION * (ours + theirs)), 1)
    left = []
    for node in weights:
        size = _bytes(others.get(node, ()))
        entry = refusals.get(node)
        if entry is None and (size >= large or products.is_plain_product(node)):
            entry = Left(node.op_type, node.outputs[0].name or "", _reason(model, node, weights[node]))
        if entry is not None:
            left.append(replace(entry, weight_bytes=size if size >= large else 0))
    return (*left, *_left_functions(model)), ours, theirs


def _weights(node: ir.Node) -> set[ir.Value]:
    if node.domain != DOMAIN and (is_view(node) or node.op_type in _WITHOUT_WEIGHTS):
        return set()
    sources = (source for value in node.inputs if value is not None for source in stored_sources(value))
    return {source for source in sources if len(source.shape or ()) >= 2}


def _bytes(weights: Iterable[ir.Value]) -> int:
    """Of what is stored. An input with a default, such as a LoRA matrix, may declare dynamic sizes."""
    tensors = map(ir.convenience.get_const_tensor, set(weights))
    return sum(each.nbytes for each in tensors if each is not None and each.dtype != ir.DataType.STRING)


def _reason(model: ir.Model, node: ir.Node, weights: set[ir.Value]) -> str:
    if node.op_type in _LOOKUPS:
        return _LOOKUP
    multiplies = node.op_type == "Einsum" or "MatMul" in node.op_type or "Gemm" in node.op_type
    if multiplies and any(len(each.shape or ()) == 3 and each.dtype != ir.DataType.UINT8 for each in weights):
        return _EXPERTS
    if products.is_plain_product(node):
        return products.obstacle(node) or (_CONSTANT_FIRST if weights else _NOTHING_TO_FUSE)
    if node.op_identifier() in model.functions:
        return _IN_FUNCTION
    return next((remedy for op_types, remedy in _REMEDIES.items() if node.op_type in op_types), _NO_KERNEL)


def _left_functions(model: ir.Model) -> Iterator[Left]:
    for function in model.functions.values():
        op_types = {node.op_type for node in function.all_nodes()}
        if function.domain != DOMAIN and op_types & _SIGNS_OF_PATTERNS:
            yield Left("function", function.name, _IN_FUNCTION)
