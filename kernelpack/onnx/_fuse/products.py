"""Products grow their epilogues one node at a time, and then pairs of them become MLPs."""

from dataclasses import replace
from typing import Any

import onnx_ir as ir

from kernelpack._numerics.formats import FORMATS
from kernelpack.onnx._fuse.activations import LAST_NODES, read_activation
from kernelpack.onnx._fuse.report import Unfusable
from kernelpack.onnx._fuse.rules import Draft, Fusion, Match, any_node, either_order, read_draft
from kernelpack.onnx._fuse.values import (
    attribute,
    before_copying,
    constant,
    inputs_of,
    is_last_axis,
    is_matrix_transpose,
    optional_input,
    producer,
    stored_sources,
)
from kernelpack.onnx._schema import DOMAIN
from kernelpack.onnx._shapes import broadcasts_to, same_shape
from kernelpack.onnx._sizes import contents, is_fixed


def read_product(value: ir.Value) -> Draft | None:
    """A MatMul, a Gemm or our Gemm, as our Gemm."""
    node = producer(value, "MatMul", "Gemm")
    if node is None:
        return read_draft(value, "Gemm")
    if obstacle(node):
        return None
    a, b, *c = inputs_of(value, node.op_type)
    b, is_transposed = before_copying(b), bool(attribute(node, "transB", 0))
    while (transpose := producer(b, "Transpose")) and is_matrix_transpose(transpose):
        b, is_transposed = before_copying(inputs_of(b, "Transpose")[0]), not is_transposed
    a.type = a.type or b.type
    attributes = {"alpha": attribute(node, "alpha", 1.0), "transpose_b": int(is_transposed)}
    product = Draft("Gemm", {"a": a, "b": b}, attributes)
    beta = attribute(node, "beta", 1.0)
    if c and beta == 1 and _is_bias(c[0], product):
        return product.updated(bias=c[0])
    return product.updated(c=c[0], beta=beta) if c and beta != 0 else product


def is_plain_product(node: ir.Node) -> bool:
    return not node.domain and node.op_type in ("MatMul", "Gemm")


def obstacle(node: ir.Node) -> str | None:
    """Why a MatMul or Gemm cannot be our Gemm, whatever follows it."""
    b = optional_input(node, 1)
    if b is None or b.shape is None or len(b.shape) != 2 or not all(map(is_fixed, b.shape)):
        return "its second input is not a matrix of fixed size"
    if attribute(node, "transA", 0):
        return "its first input is transposed; put a Transpose before it instead"
    if producer(next(iter(inputs_of(b, "Transpose")), b), "DequantizeLinear"):
        return "its weight is quantized for ONNX Runtime's own kernels; quantize it to MatMulNBits instead"
    return None


def _sizes(product: Draft) -> tuple[int, int] | None:
    """Of its input and of its output."""
    shape = product["b"].shape
    if shape is None or len(shape) != 2 or not all(map(is_fixed, shape)):
        return None
    inputs, outputs = shape.numpy()[:: -1 if product["transpose_b"] else 1]
    format = FORMATS.get(product["weight_format"])
    return format.code.inputs_of(inputs) if format else inputs, outputs


def _is_bias(value: ir.Value, product: Draft) -> bool:
    sizes = _sizes(product)
    return sizes is not None and value.shape is not None and list(value.shape) == [sizes[1]]


def _emit(match: Match, draft: Draft, first: Draft) -> Any:
    """The weight of the `first` product tells the input's width, even where inference could not."""
    sizes = _sizes(first)
    widths = {} if sizes is None else {"a": sizes[0], "x": sizes[0]}
    return match.emit(replace(draft, widths=widths))


def _fuse_gemm(match: Match) -> Any:
    product = read_product(match.root)
    if product is None or (product["c"] is None and product["bias"] is None):
        return None
    return _emit(match, product, product)


def _fuse_plain_product(match: Match) -> Any:
    product = read_product(match.root)
    if product is None or not stored_sources(product["b"]) or stored_sources(product["a"]):
        return None
    return _emit(match, product, product)


def _with_addend(product: Draft, result: ir.Value, addend: ir.Value) -> Draft:
    if product["bias"] is None and _is_bias(addend, product):
        return product.updated(bias=addend)
    if product["c"] is not None:
        raise Unfusable("the product already adds a residual")
    if not broadcasts_to(addend, result):
        raise Unfusable("the addend's shape is not sure to broadcast to the product's")
    return product.updated(c=addend, beta=1.0)


def _fuse_addition(match: Match, value: ir.Value, other: ir.Value) -> Any:
    product = read_product(value)
    if product is None or product["activation"] != "none" or other is value:
        return None
    match.absorb([value])
    return _emit(match, _with_addend(product, value, addend=other), product)


def _fuse_activation(match: Match) -> Any:
    activation = read_activation(match.root)
    reshape = producer(activation.x, "Reshape") if activation and activation.bias is None else None
    product = activation and read_product(inputs_of(activation.x, "Reshape")[0] if reshape else activation.x)
    if not activation or not product or product["activation"] != "none":
        return None
    # A later node ends this activation, as when a ReLU is squared.
    followers = (read_activation(node.outputs[0]) for node in match.root.consumers())
    if any(each and each.x is activation.x for each in followers):
        return None
    match.absorb([*activation.values(match.root), *(reshape.inputs[:1] if reshape else ())])
    if activation.bias is not None:
        product = _with_addend(product, activation.x, activation.bias)
    result = _emit(match, product.updated(activation=activation.name), product)
    if reshape is None:
        return result
    flat, shape = inputs_of(activation.x, "Reshape")
    result.shape = flat.shape or result.shape
    attributes: dict[str, Any] = dict(reshape.attributes)
    return match.add("Reshape", result, shape, **attributes)


def _take_known_shape(match: Match, value: ir.Value) -> Any:
    """GPT-2 asks for the shape of its hidden values, which an MLP never makes. Their Reshape was told it."""
    activation = read_activation(value)
    reshaped = inputs_of(activation.x, "Reshape") if activation and activation.bias is None else []
    if len(reshaped) != 2 or match.node.attributes or read_product(reshaped[0]) is None:
        return None
    sizes = contents(reshaped[1])
    if sizes is None or any(isinstance(size, int) and size <= 0 for size in sizes):
        return None
    return match.add("Identity", reshaped[1])


def _half(value: ir.Value) -> tuple[ir.Value, int] | None:
    """`(x, 0)` for the first half of x's last dimension, and `(x, 1)` for the second."""
    node = value.producer()
    if node is None or node.domain or node.op_type not in ("Split", "Slice"):
        return None
    x = node.inputs[0]
    if x is None or not x.shape or not isinstance(width := x.shape[-1], int) or width % 2:
        return None
    if node.op_type == "Split":
        is_half = len(node.outputs) == 2 and list(value.shape or [])[-1:] == [width // 2]
        is_last = is_last_axis(attribute(node, "axis", 0), x)
        return (x, node.outputs.index(value)) if is_half and is_last else None
    bounds = [constant(each) for each in node.inputs[1:] if each is not None]
    numbers = [int(each.item()) for each in bounds if each is not None and each.size == 1]
    if len(numbers) != len(node.inputs) - 1 or len(numbers) < 3 or not is_last_axis(numbers[2], x):
        return None
    columns = range(width)[numbers[0] : numbers[1]]
    halves = [range(width // 2), range(width // 2, width)]
    return (x, halves.index(columns)) if columns in halves and numbers[3:] in ([], [1]) else None


def _read_split_gate(value: ir.Value) -> tuple[str, ir.Value, set[ir.Value]] | None:
    """For `activation(first half of x) * second half of x`: its name, x and the values in between."""
    operands = inputs_of(value, "Mul")
    for gate, up in zip(operands, reversed(operands), strict=True):
        activation, (x, position) = read_activation(gate), _half(up) or (up, None)
        if activation and activation.bias is None and position == 1 and _half(activation.x) == (x, 0):
            return activation.name, x, {up, *activation.values(gate)}
    return None


def _weight_as(name: str, product: Draft) -> dict[str, ir.Value | None]:
    return {name + part: product["b" + part] for part in ("", "_scale", "_zero", "_global_scale")}


def _first_layer(product: Draft, activation: str, gated: bool) -> Draft:
    inputs = {"x": product["a"], "b1": product["bias"], **_weight_as("w1", product)}
    attributes = {"activation": activation, "gated": int(gated), "transpose_w1": 1 - product["transpose_b"]}
    return Draft("MLP", inputs, attributes)


def _read_hidden(hidden: ir.Value) -> tuple[Draft, list[Draft], list[ir.Value]] | None:
    """An MLP up to its hidden value: the node so far, the products in it, and its other inner values."""
    if (first := read_product(hidden)) and first["activation"] != "none":
        return _first_layer(first, first["activation"], gated=False), [first], []
    if split := _read_split_gate(hidden):
        name, both, inner = split
        if (first := read_product(both)) and first["activation"] == "none":
            return _first_layer(first, name, gated=True), [first], [both, *inner]
    operands = inputs_of(hidden, "Mul")
    for gate_value, up_value in zip(operands, reversed(operands), strict=True):
        gate, up = read_product(gate_value), read_product(up_value)
        if gate and up and up["activation"] == "none" and gate["a"] is up["a"]:
            if gate["transpose_b"] != up["transpose_b"]:
                raise Unfusable("only one of its gate and up weights is transposed")
            if (gate["bias"] is None) != (up["bias"] is None):
                raise Unfusable("only one of its gate and up projections has a bias")
            layer = _first_layer(gate, gate["activation"], gated=True)
            return layer.updated(b1_up=up["bias"], **_weight_as("w1_up", up)), [gate, up], operands
    return None


def _before_round_trip(value: ir.Value) -> list[ir.Value]:
    """The value, and those before it as far back as Reshapes end in the shape that they began with."""
    chain = [value]
    while sources := inputs_of(chain[-1], "Reshape"):
        chain.append(sources[0])
    shapes = [list(each.shape or ()) for each in (value, chain[-1])]
    # A Reshape keeps the number of elements, so two matrices of one width have as many rows.
    are_matrices = all(len(shape) == 2 and is_fixed(shape[1]) for shape in shapes)
    is_same = shapes[0][1] == shapes[1][1] if are_matrices else same_shape(value, chain[-1])
    return chain if is_same else [value]


def _fuse_mlp(match: Match) -> Any:
    if (down := read_product(match.root)) is None:
        return None
    reshaped = _before_round_trip(down["a"])
    if (hidden := _read_hidden(reshaped[-1])) is None:
        return None
    layer, firsts, inner = hidden
    match.absorb([*reshaped, *inner])
    if any(each["alpha"] != 1 or each["beta"] != 1 for each in (*firsts, down)):
        raise Unfusable("a product in it is scaled by alpha or beta")
    if any(each["weight_format"] != down["weight_format"] for each in firsts):
        raise Unfusable("its weights have different formats")
    format = FORMATS.get(down["weight_format"])
    if (format and format.is_fp8) or any(each["out_dtype"] != "none" for each in (*firsts, down)):
        raise Unfusable("a product in it has FP8 weights or changes the type")
    if any(each["c"] is not None for each in firsts):
        raise Unfusable("its first layer adds more than a bias")
    if down["c"] is not None and not same_shape(down["c"], match.root):
        raise Unfusable("its residual is not sure to have the result's shape")
    allow_fp8, *others = {each["allow_fp8"] for each in (*firsts, down)}
    mlp = layer.updated(
        **_weight_as("w2", down),
        weight_format=down["weight_format"],
        b2=down["bias"],
        residual=down["c"],
        transpose_w2=1 - down["transpose_b"],
        output_activation=down["activation"],
        allow_tf32=min(each["allow_tf32"] for each in (*firsts, down)),
        allow_fp8=0 if others else allow_fp8,
    )
    return _emit(match, mlp, firsts[0])


def _fuse_silu_and_mul(match: Match) -> Any:
    name, x, inner = _read_split_gate(match.root) or (None, None, set())
    if name != "silu":
        return None
    match.absorb(inner)
    return match.emit(Draft("SiluAndMul", {"x": x}))


HIDDEN_SHAPE = Fusion("Shape", [lambda op, value: op.Shape(value, _outputs=["root"])], _take_known_shape)
EPILOGUES = (
    Fusion("Gemm", [any_node("Gemm")], _fuse_gemm),
    Fusion("Add after a product", either_order("Add"), _fuse_addition),
    Fusion(
        "activation after a product",
        [any_node(op_type, domain) for domain, op_type in LAST_NODES],
        _fuse_activation,
    ),
)
PLAIN = tuple(Fusion(name, [any_node(name)], _fuse_plain_product) for name in ("MatMul", "Gemm"))
MLP = Fusion("MLP", [any_node("MatMul"), any_node("Gemm"), any_node("Gemm", DOMAIN)], _fuse_mlp)
SILU_AND_MUL = Fusion("SiluAndMul", [any_node("Mul")], _fuse_silu_and_mul)
