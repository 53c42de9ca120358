"""Builds models of our nodes and runs them in ONNX Runtime on torch's memory, with or without a GPU."""

import contextlib
import ctypes
import io
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

import onnx
import onnxruntime
import torch
from onnx import helper, numpy_helper

import kernelpack
import kernelpack.onnx
from kernelpack import QuantizedWeight
from kernelpack._bench.onnx_timing import bind
from kernelpack._core.compiler import Binary
from kernelpack._core.dtypes import FLOATS, dtype_name
from kernelpack._core.plan import Launch
from kernelpack._numerics.formats import FORMATS
from kernelpack.onnx import _library
from kernelpack.onnx._schema import DOMAIN, ONNX_TYPES, SCHEMAS
from tests.support.stand_in_driver import StandInDriver

ROOT = Path(__file__).parents[2]
# Made by compile, from MoeLayer at 6 and at 300 tokens, with FIXTURE_CUBIN in place of every cubin.
FIXTURE = ROOT / "tests/onnx/compiled-v1.onnx"
FIXTURE_CUBIN = b"not a real cubin".ljust(64, b".")
HIDDEN, INTERMEDIATE, EXPERTS, TOP_K = 256, 128, 4, 2
ROWS = ("x", "a", "logits", "residual", "c", "topk_weights", "topk_ids")


def build_program(folder, *arguments):
    command = ["c++", "-std=c++17", f"-I{ROOT / 'ops'}", *arguments, "-o", folder / "program", "-ldl"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return folder / "program"


def make_model(nodes, inputs, outputs, initializers=()):
    """`inputs` maps names to tensors; the leading sizes of those in ROWS are dynamic."""

    def declare(name, tensor):
        shape = list(tensor.shape)
        if name in ROWS:
            shape[:-1] = ["batch", "sequence"][2 - len(shape[:-1]) :]
        return helper.make_tensor_value_info(name, ONNX_TYPES[dtype_name(tensor.dtype)], shape)

    declared = [declare(*pair) for pair in inputs.items()]
    untyped = map(helper.make_empty_tensor_value_info, outputs)
    graph = helper.make_graph(nodes, "graph", declared, list(untyped), initializers)
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid(DOMAIN, 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=10)


def node_model(op_type, inputs, **attributes):
    """One node named "layer", whose inputs are named like its operands."""
    schema = SCHEMAS[op_type]
    names = [name if name in inputs else "" for name in schema.inputs]
    node = helper.make_node(op_type, names, schema.outputs, "layer", domain=DOMAIN, **attributes)
    return make_model([node], inputs, schema.outputs)


def with_fixed_sizes(model, inputs):
    """Such a model needs the plans of one bucket only."""
    for value in model.graph.input:
        for size, fixed in zip(value.type.tensor_type.shape.dim, inputs[value.name].shape, strict=True):
            size.dim_value = fixed
    return model


def start(model, device="cpu", options=None, **provider_options):
    """The usual way in, with nothing else."""
    options = options or onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4 if device == "cpu" else 2
    options.register_custom_ops_library(kernelpack.onnx.library_path())
    provider = ("CUDAExecutionProvider", provider_options) if device == "cuda" else "CPUExecutionProvider"
    source = model if isinstance(model, str) else model.SerializeToString()
    return onnxruntime.InferenceSession(source, options, [provider], enable_fallback=False)


def run(session, inputs, outputs=()):
    """Writes to `outputs`; ONNX Runtime allocates those that are left out."""
    binding = bind(session, inputs, outputs)
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()  # ONNX Runtime has its own streams.
    session.run_with_iobinding(binding)
    return binding


@contextlib.contextmanager
def stand_in_driver(gpu_name="h100", library_path=None):
    """Sessions started meanwhile run our nodes on the CPU provider, and launch through the driver yielded."""
    driver, compile_launch = StandInDriver(gpu_name), Launch.compile
    library = ctypes.CDLL(library_path) if library_path else _library.native_library()

    def recording(launch, gpu):
        binary = compile_launch(launch, gpu)
        driver.binaries[binary.cubin] = binary
        return binary

    @ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)
    def find_symbol(name):
        return ctypes.cast(driver._callbacks[name.decode()], ctypes.c_void_p).value

    library.kernelpack_set_stand_in_driver(find_symbol)
    try:
        with (
            mock.patch.object(_library, "installed_gpu", lambda index: driver.gpu),
            mock.patch.object(Launch, "compile", recording),
        ):
            yield driver
    finally:
        library.kernelpack_set_stand_in_driver(None)


@contextlib.contextmanager
def without_python():
    """The library is as in a C++ host."""
    library = _library.native_library()
    library.kernelpack_set_planner(None)
    try:
        yield
    finally:
        library.kernelpack_set_planner(_library.planner)


@dataclass(frozen=True)
class Case:
    """A node, and the call of the Python API that it must equal."""

    op_type: str
    shapes: dict  # Of its inputs. Those in ROWS give their width alone.
    python: Callable
    attributes: dict = field(default_factory=dict)

    @property
    def dtypes(self):
        """Those of the activations that it takes."""
        format = FORMATS.get(self.attributes.get("weight_format"))
        return [getattr(torch, name) for name in (format.activation_types if format else FLOATS)]

    def inputs(self, dtype=torch.float16, leading=(2, 3), device="cpu"):
        """In another type if the weights' format does not take `dtype`."""
        dtype = dtype if dtype in self.dtypes else self.dtypes[-1]
        return {name: self._random(name, dtype, leading).to(device) for name in self.shapes}

    def model(self, inputs):
        return node_model(self.op_type, inputs, **self.attributes)

    def _random(self, name, dtype, leading):
        shape = (*leading, self.shapes[name]) if name in ROWS else self.shapes[name]
        if name in ("topk_ids", "expert_map"):
            return torch.randint(-1, EXPERTS, shape, dtype=torch.int64 if name == "topk_ids" else torch.int32)
        format = FORMATS.get(self.attributes.get("weight_format"))
        if name.endswith("_zero"):
            return torch.randint(16, shape, dtype=torch.uint8)
        if name.endswith("_global_scale"):
            return torch.rand(shape) + 0.5
        if name.endswith("_scale") and format.scale_types[0] == "uint8":
            return torch.randint(120, 123, shape, dtype=torch.uint8)
        if name.endswith("_scale"):
            scale = (torch.rand(shape) + 0.5) / (16 if format.is_fp8 else 64)
            return scale.to(dtype if format.takes_zero else getattr(torch, format.scale_types[0]))
        if f"{name}_scale" in self.shapes and format.code.storage == "uint8":
            return torch.randint(256, shape, dtype=torch.uint8)
        if name == "topk_weights" or (name, self.op_type) == ("bias", "Route"):
            return torch.rand(shape)
        if f"{name}_scale" in self.shapes:
            return torch.randn(shape).to(torch.float8_e4m3fn)
        return (torch.randn(shape) / (1 if name in ROWS or len(shape) == 1 else 16)).to(dtype)


def _interleaved_moe(x, w1, w2, topk_weights, topk_ids, b1, b2):
    pairs = (w1.mT[:, 0::2], w1.mT[:, 1::2]), (b1[:, 0::2], b1[:, 1::2])
    return kernelpack.moe(
        x, pairs[0], w2.mT, topk_weights, topk_ids, b1=pairs[1], b2=b2, activation="swiglu_oai"
    )


def _fp8_moe(x, w1, w2, topk_weights, topk_ids, w1_scale, w2_scale):
    weights = QuantizedWeight(w1, w1_scale, "fp8_block"), QuantizedWeight(w2, w2_scale, "fp8_block")
    return kernelpack.moe(x, *weights, topk_weights, topk_ids)


def _separate_mlp(x, w1, w2, b1, residual, w1_up, b1_up):
    return kernelpack.mlp(x, (w1.T, w1_up.T), w2.T, b1=(b1, b1_up), residual=residual)


def _interleaved_fp8_mlp(weight_format):
    def mlp(x, w1, w2, w1_scale, w2_scale):
        scales = [w1_scale[half::2] if w1_scale.ndim else w1_scale for half in (0, 1)]
        pair = tuple(QuantizedWeight(w1[half::2], scales[half], weight_format) for half in (0, 1))
        return kernelpack.mlp(x, pair, QuantizedWeight(w2, w2_scale, weight_format))

    return mlp


def _gpt_oss(x, w1, w2, topk_weights, topk_ids, b1, b2, w1_scale, w2_scale):
    pair = tuple(QuantizedWeight(w1[:, half::2], w1_scale[:, half::2], "mxfp4") for half in (0, 1))
    options = {"b1": (b1[:, 0::2], b1[:, 1::2]), "b2": b2, "activation": "swiglu_oai", "limit": 1.5}
    return kernelpack.moe(x, pair, QuantizedWeight(w2, w2_scale, "mxfp4"), topk_weights, topk_ids, **options)


def _nvfp4_moe(x, topk_weights, topk_ids, **parts):
    def weight(name, rows=slice(None)):
        data, scale = parts[name][:, rows], parts[f"{name}_scale"][:, rows]
        return QuantizedWeight(data, scale, "nvfp4", global_scale=parts[f"{name}_global_scale"])

    pair = weight("w1", slice(0, None, 2)), weight("w1", slice(1, None, 2))
    return kernelpack.moe(x, pair, weight("w2"), topk_weights, topk_ids)


def _int4_mlp(x, **parts):
    gate, up, down = (
        QuantizedWeight(parts[name].T, parts[f"{name}_scale"].T, "int4_g64", zero=parts[f"{name}_zero"].T)
        for name in ("w1", "w1_up", "w2")
    )
    return kernelpack.mlp(x, (gate, up), down)


def _fp12_moe(x, w1, w2, topk_weights, topk_ids, w1_scale, w2_scale):
    pair = tuple(QuantizedWeight(w1[:, half::2], w1_scale[:, half::2], "fp12") for half in (0, 1))
    return kernelpack.moe(x, pair, QuantizedWeight(w2, w2_scale, "fp12"), topk_weights, topk_ids)


def _fp12_mlp(x, w1, w2, w1_scale, w2_scale):
    return kernelpack.mlp(
        x, *(QuantizedWeight(a.T, b.T, "fp12") for a, b in ((w1, w1_scale), (w2, w2_scale)))
    )


def _plain(op_type, function, shapes, **options):
    attributes = {name: int(value) if isinstance(value, bool) else value for name, value in options.items()}
    return Case(op_type, shapes, lambda **inputs: function(**inputs, **options), attributes)


H, I, E = HIDDEN, INTERMEDIATE, EXPERTS  # noqa: E741
_MOE = {"x": H, "w1": (E, 2 * I, H), "w2": (E, H, I), "topk_weights": TOP_K, "topk_ids": TOP_K}
_MOE_4BIT = _MOE | {"w1": (E, 2 * I, H // 2), "w2": (E, H, I // 2)}
_MLP = {"x": H, "w1": (2 * I, H), "w2": (64, I)}

# One for each node, with every optional input and attribute left out that can be.
DEFAULT_CASES = {
    "moe": _plain("MoE", kernelpack.moe, _MOE),
    "route": _plain("Route", kernelpack.route, {"logits": 16}, top_k=TOP_K),
    "silu_and_mul": _plain("SiluAndMul", kernelpack.silu_and_mul, {"x": H}),
    "mlp": _plain("MLP", kernelpack.mlp, _MLP),
    "gemm": _plain("Gemm", kernelpack.gemm, {"a": H, "b": (H, I)}),
    "rms_norm": _plain("RMSNorm", kernelpack.rms_norm, {"x": H}),
    "add_rms_norm": _plain("AddRMSNorm", kernelpack.add_rms_norm, {"x": H, "residual": H}),
}

CASES = DEFAULT_CASES | {
    "moe-plain-mapped": _plain(
        "MoE", kernelpack.moe, _MOE | {"w1": (E, I, H), "expert_map": (E,)}, gated=False, activation="relu2"
    ),
    "moe-interleaved": Case(
        "MoE",
        _MOE | {"w1": (E, H, 2 * I), "w2": (E, I, H), "b1": (E, 2 * I), "b2": (E, H)},
        _interleaved_moe,
        {"interleaved": 1, "transpose_w1": 1, "transpose_w2": 1, "activation": "swiglu_oai"},
    ),
    "moe-fp8": Case(
        "MoE", _MOE | {"w1_scale": (E, 2, 2), "w2_scale": (E, 2, 1)}, _fp8_moe, {"weight_format": "fp8_block"}
    ),
    "route-grouped": _plain(
        "Route",
        kernelpack.route,
        {"logits": 16, "bias": (16,)},
        **{
            "top_k": 3,
            "scoring": "sigmoid",
            "renormalize": False,
            "groups": 4,
            "top_groups": 2,
            "scale": 2.5,
        },
    ),
    "mlp-plain": _plain(
        "MLP", kernelpack.mlp, _MLP | {"w1": (I, H), "b2": (64,)}, gated=False, output_activation="relu"
    ),
    "mlp-separate": Case(
        "MLP",
        {"x": H, "w1": (H, I), "w2": (I, 64), "b1": (I,), "residual": 64, "w1_up": (H, I), "b1_up": (I,)},
        _separate_mlp,
        {"transpose_w1": 1, "transpose_w2": 1},
    ),
    "mlp-fp8-channel": Case(
        "MLP",
        _MLP | {"w1_scale": (2 * I,), "w2_scale": (64, 1)},
        _interleaved_fp8_mlp("fp8_channel"),
        {"interleaved": 1, "weight_format": "fp8_channel"},
    ),
    "mlp-fp8-tensor": Case(
        "MLP",
        _MLP | {"w1_scale": (), "w2_scale": ()},
        _interleaved_fp8_mlp("fp8_tensor"),
        {"interleaved": 1, "weight_format": "fp8_tensor"},
    ),
    "gemm-epilogue": _plain(
        "Gemm",
        kernelpack.gemm,
        {"a": H, "b": (H, I), "c": I, "bias": (I,)},
        **{"alpha": 0.5, "beta": 2.0, "activation": "gelu", "out_dtype": "float32"},
    ),
    "gemm-fp8": Case(
        "Gemm",
        {"a": H, "b": (3 * I, H), "b_scale": (3, 2)},
        lambda a, b, b_scale: kernelpack.gemm(a, QuantizedWeight(b, b_scale, "fp8_block").T),
        {"transpose_b": 1, "weight_format": "fp8_block"},
    ),
    "gemm-int4": Case(
        "Gemm",
        {"a": H, "b": (3 * I, H // 2), "b_scale": (3 * I, H // 32), "b_zero": (3 * I, H // 32)},
        lambda a, b, b_scale, b_zero: kernelpack.gemm(
            a, QuantizedWeight(b, b_scale, "int4_g32", zero=b_zero).T
        ),
        {"transpose_b": 1, "weight_format": "int4_g32"},
    ),
    "mlp-int4-transposed": Case(
        "MLP",
        {"x": H}
        | {
            name + part: (inputs // group, outputs)
            for name, outputs, inputs in (("w1", I, H), ("w1_up", I, H), ("w2", 64, I))
            for part, group in (("", 2), ("_scale", 64), ("_zero", 64))
        },
        _int4_mlp,
        {"transpose_w1": 1, "transpose_w2": 1, "weight_format": "int4_g64"},
    ),
    "moe-mxfp4": Case(
        "MoE",
        _MOE_4BIT
        | {"b1": (E, 2 * I), "b2": (E, H), "w1_scale": (E, 2 * I, H // 32), "w2_scale": (E, H, I // 32)},
        _gpt_oss,
        {"interleaved": 1, "weight_format": "mxfp4", "activation": "swiglu_oai", "limit": 1.5},
    ),
    "moe-nvfp4": Case(
        "MoE",
        _MOE_4BIT
        | {"w1_scale": (E, 2 * I, H // 16), "w2_scale": (E, H, I // 16)}
        | {"w1_global_scale": (E,), "w2_global_scale": (E,)},
        _nvfp4_moe,
        {"interleaved": 1, "weight_format": "nvfp4"},
    ),
    "gemm-fp12": Case(
        "Gemm",
        {"a": H, "b": (3 * I, H * 3 // 2), "b_scale": (3 * I, 2)},
        lambda a, b, b_scale: kernelpack.gemm(a, QuantizedWeight(b, b_scale, "fp12").T),
        {"transpose_b": 1, "weight_format": "fp12"},
    ),
    "mlp-fp12-transposed": Case(  # Rows of 135 and 45 weights, which end in short blocks.
        "MLP",
        {"x": 135, "w1": (203, 90), "w2": (68, 64), "w1_scale": (2, 90), "w2_scale": (1, 64)},
        _fp12_mlp,
        {"transpose_w1": 1, "transpose_w2": 1, "weight_format": "fp12"},
    ),
    "moe-fp12": Case(
        "MoE",
        _MOE
        | {"w1": (E, 2 * I, H * 3 // 2), "w2": (E, H, I * 3 // 2)}
        | {"w1_scale": (E, 2 * I, 2), "w2_scale": (E, H, 1)},
        _fp12_moe,
        {"interleaved": 1, "weight_format": "fp12"},
    ),
    # An attribute is a float32, and this one needs every digit.
    "mlp-limit": _plain("MLP", kernelpack.mlp, _MLP, limit=torch.tensor(0.1).item()),
    "rms_norm-weighted": _plain(
        "RMSNorm", kernelpack.rms_norm, {"x": H, "weight": (H,)}, eps=0.25, weight_offset=1.0
    ),
    "add_rms_norm-weighted": _plain(
        "AddRMSNorm", kernelpack.add_rms_norm, {"x": H, "residual": H, "weight": (H,)}, eps=0.25
    ),
}


def as_tuple(results):
    return results if isinstance(results, tuple) else (results,)


def align_model(ids, **attributes):
    """moe_align through the general node."""
    given = {"op": "moe_align", "options": '{"tile_m": 4, "num_experts": 4}'}
    given |= {"output_types": [ONNX_TYPES["int32"]] * 3, "output_ranks": [1, 1, 1]} | attributes
    outputs = ["slots", "experts", "count"]
    node = helper.make_node("Call", ["topk_ids"], outputs, "layer", domain=DOMAIN, **given)
    return make_model([node], {"topk_ids": ids}, outputs)


def initializer(name, tensor):
    return numpy_helper.from_array(tensor.numpy(), name)


class MoeLayer:
    """Router, Route and MoE on stored float16 weights."""

    def __init__(self):
        shapes = {"router": (H, E), "w1": _MOE["w1"], "w2": _MOE["w2"]}
        self.weights = {name: (torch.randn(shape) / 16).half() for name, shape in shapes.items()}

    def rows(self, tokens):
        return torch.randn(tokens, H).half()

    def model(self, tokens="tokens"):
        nodes = [
            helper.make_node("Gemm", ["x", "router"], ["logits"], domain=DOMAIN, out_dtype="float32"),
            helper.make_node("Route", ["logits"], ["topk_weights", "ids"], domain=DOMAIN, top_k=TOP_K),
            helper.make_node("MoE", ["x", "w1", "w2", "topk_weights", "ids"], ["y"], domain=DOMAIN),
        ]
        model = make_model(nodes, {}, [], [initializer(*pair) for pair in self.weights.items()])
        for values, name in ((model.graph.input, "x"), (model.graph.output, "y")):
            values.append(helper.make_tensor_value_info(name, ONNX_TYPES["float16"], [tokens, H]))
        return model

    def expected(self, x):
        router, w1, w2 = (each.to(x.device) for each in self.weights.values())
        logits = kernelpack.gemm(x, router, out_dtype=torch.float32)
        return kernelpack.moe(x, w1, w2, *kernelpack.route(logits, TOP_K))


def stored_plans(model):
    """A compiled model's `(cubins, plans)`, each a list of pairs of bytes."""
    (tensor,) = (each for each in model.graph.initializer if each.name.startswith("kernelpack_plans"))
    stream = io.BytesIO(tensor.raw_data[16:])

    def number():
        return int.from_bytes(stream.read(8), "little")

    return [[(stream.read(number()), stream.read(number())) for _ in range(number())] for _ in range(2)]


def learn_stored_kernels(driver, path):
    """Lets the stand-in launch the kernels of a model that was compiled elsewhere, though not decode them."""
    model = onnx.load(path)
    for _, cubin in stored_plans(model)[0]:
        entries = "".join(f".entry {name.decode()}(" for name in set(re.findall(rb"kp_\w+", cubin)))
        driver.binaries[cubin] = Binary("", cubin, f"{entries}\n// kp.launch 32 0 4\n", "")
