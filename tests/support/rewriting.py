"""Builds and runs the models of the tests of fuse, lower and export."""

import numpy as np
import onnx
import pytest
import torch
from onnx import helper

import kernelpack.onnx
from kernelpack._core.dtypes import dtype_name
from kernelpack.onnx._schema import DOMAIN, ONNX_TYPES

onnxruntime = pytest.importorskip("onnxruntime")

_NOT_IN_NUMPY = (onnx.TensorProto.BFLOAT16, onnx.TensorProto.FLOAT8E4M3FN)
_TORCH_TYPES = {number: getattr(torch, name) for name, number in ONNX_TYPES.items()}
_TORCH_TYPES |= {onnx.TensorProto.DOUBLE: torch.float64}


def parse(text, opset=20, functions=""):
    """A model from a graph in ONNX's text syntax, without the graph's name."""
    imports = f'"": {opset}, "com.microsoft": 1, "{DOMAIN}": 1, "local": 1'
    return onnx.parser.parse_model(f"<ir_version: 10, opset_import: [{imports}]> graph {text} {functions}")


def op_types(model):
    """Of the main graph's nodes but Constant, with ours marked."""
    nodes = [node for node in model.graph.node if node.op_type != "Constant"]
    return [("kp." if node.domain == DOMAIN else "") + node.op_type for node in nodes]


def random_inputs(model, dynamic_size=3):
    """Matrices of fixed size are scaled, so that products stay near 1."""
    stored, inputs = {each.name for each in model.graph.initializer}, {}
    for each in (each for each in model.graph.input if each.name not in stored):
        tensor = each.type.tensor_type
        shape = [size.dim_value or dynamic_size for size in tensor.shape.dim]
        is_weight = len(shape) > 1 and all(size.dim_value for size in tensor.shape.dim)
        numbers = torch.randn(shape) * (shape[-1] ** -0.5 if is_weight else 1)
        is_flag = tensor.elem_type == onnx.TensorProto.BOOL
        inputs[each.name] = numbers.abs() >= 0 if is_flag else numbers.to(_TORCH_TYPES[tensor.elem_type])
    return inputs


def run_standard(model, inputs, device="cpu"):
    """Runs a model that has none of our nodes."""
    provider = ("CUDAExecutionProvider", {"use_tf32": 0}) if device == "cuda" else "CPUExecutionProvider"
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1

    def start(each):
        session = onnxruntime.InferenceSession(each.SerializeToString(), options, providers=[provider])
        assert device.upper() in session.get_providers()[0]
        return session

    return _run(start, model, inputs)


def run_ours(model, inputs, device="cpu"):
    """Runs our nodes on the CUDA provider, or their lowered form on the CPU."""
    if device == "cpu":
        lowered = kernelpack.onnx.lower(model)
        assert DOMAIN not in {each.domain for each in (*lowered.opset_import, *lowered.graph.node)}
        return run_standard(lowered, inputs)
    return _run(
        lambda each: kernelpack.onnx.session(each, providers=["CUDAExecutionProvider"]), model, inputs
    )


def _run(start_session, original, inputs):
    """Types that NumPy lacks cross the session's edge as float32."""
    model = onnx.ModelProto()
    model.CopyFrom(original)
    graph, feeds = model.graph, dict(inputs)
    for each in graph.input:
        if (narrow := each.type.tensor_type.elem_type) in _NOT_IN_NUMPY:
            graph.node.insert(0, helper.make_node("Cast", [f"{each.name}.wide"], [each.name], to=narrow))
            feeds[f"{each.name}.wide"] = feeds.pop(each.name).float()
            each.name, each.type.tensor_type.elem_type = f"{each.name}.wide", onnx.TensorProto.FLOAT
    for each in graph.output:
        if each.type.tensor_type.elem_type in _NOT_IN_NUMPY:
            graph.node.append(helper.make_node("Cast", [each.name], [f"{each.name}.wide"], to=1))
            each.name, each.type.tensor_type.elem_type = f"{each.name}.wide", onnx.TensorProto.FLOAT
    arrays = {name: np.array(tensor.detach().numpy(), order="C") for name, tensor in feeds.items()}
    results = start_session(model).run(None, arrays)
    dtypes = [_TORCH_TYPES[each.type.tensor_type.elem_type] for each in original.graph.output]
    return [torch.from_numpy(result).to(dtype) for result, dtype in zip(results, dtypes, strict=True)]


def declare(name, tensor, dynamic_axes=()):
    shape = [f"{name}_{axis}" if axis in dynamic_axes else size for axis, size in enumerate(tensor.shape)]
    return helper.make_tensor_value_info(name, ONNX_TYPES[dtype_name(tensor.dtype)], shape)


def assert_agree(actual, expected, device="cpu", roundings=4):
    """Each result is within a few roundings of the largest expected value. The GPU may use TF32."""
    __tracebackhide__ = True
    assert len(actual) == len(expected)
    for found, wanted in zip(actual, expected, strict=True):
        tolerance = 0
        if wanted.is_floating_point() and wanted.numel():
            epsilon = max(torch.finfo(wanted.dtype).eps, 2**-10 if device == "cuda" else 2**-21)
            tolerance = roundings * epsilon * float(wanted.nan_to_num(0, 0, 0).abs().max())
        torch.testing.assert_close(found, wanted, rtol=0, atol=tolerance, equal_nan=True)


def check_fusion(model, expected_types, device="cpu", reference_device="cpu"):
    """Fuses, and checks the nodes, the results and that the model is untouched. Returns the result."""
    __tracebackhide__ = True
    before = model.SerializeToString()
    result = kernelpack.onnx.fuse(model)
    assert model.SerializeToString() == before
    assert op_types(result.model) == expected_types, str(result.report)
    assert result.model.graph.input == model.graph.input
    assert result.model.graph.output == model.graph.output
    inputs = random_inputs(model)
    assert_agree(
        run_ours(result.model, inputs, device), run_standard(model, inputs, reference_device), device
    )
    return result


def reasons(result):
    return "\n".join(each.reason for each in result.report.left)


class _Logits(torch.nn.Module):
    def __init__(self, model):
        super().__init__()
        self.model = model

    def forward(self, input_ids):
        return self.model(input_ids, use_cache=False).logits


def export_logits(model, path=None, **options):
    """Exports a transformers model, from `input_ids` to its logits."""
    shapes = ({0: "batch", 1: "sequence"},)
    example = (torch.ones(2, 5, dtype=torch.int64),)
    return torch.onnx.export(
        _Logits(model).eval(), example, path, dynamic_shapes=shapes, verbose=False, **options
    )
