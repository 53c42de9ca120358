"""How the files in v0_2/ were made. They hold what release 0.2 added, and are never made again.

It ran as `python -m tests.released.make_v0_2` on release 0.2, with torch 2.11, transformers 5.17,
compressed-tensors 0.21 and NVRTC 13.0. No GPU was used, so the times in the tables are made up.
"""

import contextlib
import io
import json
import lzma
import re
import shutil
import tempfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import onnx
import torch
from torch import nn
from transformers.integrations.mxfp4 import Mxfp4GptOssExperts
from transformers.models.dbrx.modeling_dbrx import DbrxConfig, DbrxFFN

import kernelpack
from kernelpack import QuantizedWeight, quantize
from kernelpack._core.gpu import find_gpu
from kernelpack._core.registry import OPS
from kernelpack._runtime.describe import describe
from kernelpack._tables.files import table_path
from kernelpack._tables.fingerprints import Fingerprints, toolchain
from kernelpack._tables.merge import merge_entries
from kernelpack._tables.schema import Entry
from kernelpack.transformers._mxfp4 import _as_triton
from tests.onnx import test_fuse_quantized as graphs
from tests.released import surface
from tests.released.test_released_onnx import launches_of, random_inputs
from tests.support import checkpoints, ort, shrunk_models, tiny_models

FOLDER = Path(__file__).with_name("v0_2")
H100 = find_gpu("h100")
FORMATS = ("int4_g16", "int4_g32+zero", "int4_channel", "int4_channel+zero", "mxfp4", "nvfp4")
PARTS = ("data", "scale", "zero", "global_scale")


def normal(*shape):
    return (torch.randn(shape) * shape[-1] ** -0.5).bfloat16()


def quantized(kind, *shape):
    format, _, has_zero = kind.partition("+")
    weight = quantize(normal(*shape), format)
    zero = torch.randint(16, weight.scale.shape, dtype=torch.uint8) if has_zero else None
    return QuantizedWeight(weight.data, weight.scale, format, zero=zero, global_scale=weight.global_scale)


def save(name, value):
    file = io.BytesIO()
    torch.save(value, file)
    (FOLDER / f"{name}.pt.xz").write_bytes(lzma.compress(file.getvalue()))


class NewArguments(nn.Module):
    """Each 4-bit format, each part of each weight, and `limit`. No two weights of a call are alike."""

    def forward(self, x, ids, shares, w):
        def weight(kind, name):
            parts = {part: w.get(f"{kind} {name} {part}") for part in PARTS}
            return QuantizedWeight(format=kind.partition("+")[0], **parts)

        def layer(kind, *names):
            gate, up, down = (weight(kind, name) for name in names)
            return (gate, up), down

        results = [kernelpack.gemm(x, weight(kind, "up").T) for kind in FORMATS]
        for kind in ("int4_g32+zero", "nvfp4"):
            results.append(kernelpack.mlp(x, *layer(kind, "gate", "up", "down")))
            results.append(kernelpack.moe(x, *layer(kind, "gates", "ups", "downs"), shares, ids))
        oai = {"activation": "swiglu_oai", "limit": 0.5}
        return (
            *results,
            kernelpack.moe(x, *layer("mxfp4", "gates", "ups", "downs"), shares, ids, **oai),
            kernelpack.mlp(x, w["w1"], w["w2"], limit=0.25),
        )


def export():
    w = {"w1": normal(64, 32), "w2": normal(32, 32)}
    for kind in FORMATS:
        names = ["gate", "up", "down"] if kind in ("int4_g32+zero", "nvfp4") else ["up"]
        names += ["gates", "ups", "downs"] if kind in ("int4_g32+zero", "nvfp4", "mxfp4") else []
        for name in names:
            parts = vars(quantized(kind, *[3] * name.endswith("s"), 32, 32))
            w |= {f"{kind} {name} {part}": parts[part] for part in PARTS if parts[part] is not None}

    def inputs(tokens):
        shares, ids = torch.rand(tokens, 3).topk(2)
        return torch.randn(tokens, 32).bfloat16(), ids.int(), shares, w

    rows = {0: torch.export.Dim("tokens", max=4096)}
    shapes = (rows, rows, rows, dict.fromkeys(w))
    program = torch.export.export(NewArguments(), inputs(3), dynamic_shapes=shapes)
    for node in program.graph.nodes:
        node.meta.pop("stack_trace", None)
    torch.export.save(program, FOLDER / "every_op.pt2")
    save("every_op_call", (given := inputs(7), NewArguments()(*given)))


def compiled_model():
    layers = graphs.Layer("g"), graphs.Layer("u"), graphs.Layer("d", 128, 64)
    parts = {
        "gemm-int4": graphs.linear(graphs.Layer(), "zero"),
        "mlp-int4": graphs.mlp(*layers, "zero"),
        "moe-int4": graphs.Experts().model(f"{graphs.SWIGLU}, swiglu_limit = 0.5", graphs.ZERO_POINTS),
        "moe-mxfp4": graphs.fp4_models("fp4")[0],
        "moe-nvfp4": graphs.fp4_models("nvfp4")[0],
    }
    # `fuse` writes NVFP4 for experts alone.
    for op_type, rows, weights, attributes in (
        ("Gemm", "a", ["b"], {"transpose_b": 1}),
        ("MLP", "x", ["w1", "w1_up", "w2"], {"limit": 0.125}),
    ):
        sizes = {"": (64, 32), "_scale": (64, 4), "_global_scale": (1,)}
        shapes = {rows: 64} | {name + part: shape for name in weights for part, shape in sizes.items()}
        case = ort.Case(op_type, shapes, None, {"weight_format": "nvfp4", **attributes})
        parts[f"{op_type.lower()}-nvfp4"] = case.model(case.inputs(leading=(1,)))

    model = ort.make_model([], {}, [])
    model.opset_import.add(domain="com.microsoft", version=1)
    for name, part in parts.items():
        if part.graph.node[0].op_type == "Sum":  # Only kernelpack's nodes are to remain.
            part.graph.input[0].name = part.graph.node.pop(0).output[0]
        graph = onnx.compose.add_prefix_graph(part.graph, f"{name}/")
        for value in (*graph.input, *graph.output):
            for size in value.type.tensor_type.shape.dim:
                size.dim_value = size.dim_value or (2 if name == "gemm-int4" else 70 if "moe" in name else 9)
        for tensor in graph.initializer:  # Values that repeat compress well.
            array = onnx.numpy_helper.to_array(tensor)
            tensor.raw_data = np.resize(array.ravel()[:509], array.shape).tobytes()
        for field in ("node", "input", "output", "initializer"):
            getattr(model.graph, field).extend(getattr(graph, field))
    fused = kernelpack.onnx.fuse(model, reorder_weights=True)
    assert not fused.report.left, fused.report
    with ort.stand_in_driver() as driver, ort.without_python():
        model = kernelpack.onnx.compile(fused.model, "h100")
        ort.run(ort.start(model), random_inputs(model, "cpu"))
    (FOLDER / "every_op.onnx.xz").write_bytes(lzma.compress(model.SerializeToString()))

    # What the stand-in driver needs of each kernel's PTX, and what it was asked to launch.
    reports = {
        each.binary.key: "\n".join(re.findall(r"\.entry \w+\(|// kp\.(?:launch|field) .*", each.binary.ptx))
        for each in driver.launches
    }
    record = json.dumps({"reports": reports, "launches": launches_of(driver)})
    (FOLDER / "every_op_launches.json.xz").write_bytes(lzma.compress(record.encode()))


WGMMA = {"kernel": "wgmma", "promotion_bytes": 256}
WAVES = WGMMA | {"waves": 4}
LAYER = {"hidden": 128, "intermediate": 128}
TABLES = {
    "gemm": (
        {"n": 128, "k": 128, "weight_format": "int4_g128"},
        {},
        [{"product": {"kernel": "stream"}}, {"product": WAVES}],
    ),
    "mlp": (LAYER | {"weight_format": "nvfp4"}, {"limit": 10.0}, [{"first": WGMMA, "second": WAVES}]),
    "moe": (
        LAYER | {"experts": 4, "global_experts": 8, "top_k": 2, "weight_format": "mxfp4"},
        {"activation": "swiglu_oai", "limit": 5.0},
        [{"first": WGMMA | {"hands_over": True}, "second": WAVES}],
    ),
}
PINNED = """\
# Each spelling that the tuner does not use, in a file that it would not name or place so.
schema_version: 1
op: gemm
shape: {n: "256", k: 128, dtype: bf16, weight_format: int4_channel}
gpu: {name: H100, architecture: sm_90}
buckets:
- {min_tokens: 0, max_tokens: 100, pinned: true, config: {product: {kernel: wgmma, waves: 2}}}
"""


def tables_and_configs():
    configs = []
    for name, (shape, options, changes) in TABLES.items():
        op, entries = OPS[name], []
        call = op.sample(shape, 4, torch.device("cpu"))
        current = Fingerprints(op, describe(op, call.tensors, {**call.options, **options})[0], H100)
        for index, config in enumerate(map(op.parse_config, changes)):
            fields = config.model_dump(mode="json")
            key = current.compile_key(current.plan(fields), toolchain())
            bucket = {"min_tokens": 2 * index, "max_tokens": None if index + 1 == len(changes) else 1}
            entries.append(Entry(**bucket, config=fields, median_us=2.5 + index, samples=7, compile_key=key))
            configs.append((name, config, fields))
        path = table_path(FOLDER / "tables", H100.name, name, op.shape(current.problem))
        merge_entries(path, current, entries)
    next(FOLDER.glob("tables/*/.lock")).unlink()
    (FOLDER / "tables/own/pins").mkdir(parents=True)
    (FOLDER / "tables/own/pins/projection.yml").write_text(PINNED)
    save("configs", configs)


def weights_and_modules():
    weights = [quantized(kind, 2, 4, 80) for kind in FORMATS]
    save("quantized", [(each, each.dequantize()) for each in weights + [each.T for each in weights]])
    recipes = [
        ("MLP", (32, 32), {"limit": 0.25}),
        ("MLP", (32, 32), {"weight_format": "fp8_block"}),
        ("MLP", (32, 32), {"weight_format": "int4_g32", "bias": True}),
        ("MoE", (32, 32, 3, 2), {"weight_format": "mxfp4", "activation": "swiglu_oai", "limit": 0.5}),
        ("MoE", (32, 32, 3, 2), {"weight_format": "nvfp4", "shared_intermediate_size": 16}),
    ]
    x = torch.randn(3, 32).bfloat16()
    modules = [getattr(kernelpack.nn, name)(*sizes, **named, dtype=x.dtype) for name, sizes, named in recipes]
    modules[2].w1, modules[2].w2 = quantized("int4_g32+zero", 64, 32), quantized("int4_g32+zero", 32, 32)
    save("modules", [(each, x, each(x)) for each in modules])
    save(
        "states", [(*how, each.state_dict(), x, each(x)) for how, each in zip(recipes, modules, strict=True)]
    )


def with_calls(model, run):
    """The patched model, with what went into and came out of every replaced module."""
    print(kernelpack.transformers.patch(model))
    calls, names = {}, {each: name for name, each in model.named_modules() if hasattr(each, "_bases")}

    def record(module, *call):
        calls[names[module]] = torch.utils._pytree.tree_map_only(torch.Tensor, torch.clone, call)

    for module in names:  # One at a time, since an MLP with a hooked child runs its original code.
        with module.register_forward_hook(record, with_kwargs=True), torch.no_grad():
            run(model)
    return model, calls


def block_with_calls(block, x):
    return with_calls(nn.ModuleDict({"block": block}), lambda model: model.block(x))


# Blocks, and not whole models, so that the pickles name few of transformers' classes.
BLOCKS = {
    "afmoe": "model.layers.1.mlp",  # The router's weight is in a child, and its bias is an argument.
    "deepseek_v4": "model.layers.3.mlp",  # A limit.
    "deepseek_v4 norm": "model.layers.0.self_attn.q_b_norm",  # No weight.
    "ernie4_5_moe": "model.layers.1.mlp",  # The router's bias is in a child.
    "gpt2": "transformer.h.0.mlp",  # Plain, and transposed.
    "llama4": "model.layers.0.feed_forward",
    "phi3": "model.layers.0.mlp",  # Gate and up are joined.
}
SMALL = {"hidden_size": 32, "intermediate_size": 32, "vocab_size": 8, "num_hidden_layers": 1, "head_dim": 8}


def patched_models():
    saved = {}
    for name, path in BLOCKS.items():
        block = shrunk_models.shrunk_model(name.split()[0]).get_submodule(path)
        for tensor in block.state_dict().values():  # Values that repeat compress well.
            tensor.copy_(tensor.flatten()[torch.arange(tensor.numel()) % 251].view_as(tensor))
        saved[name] = block_with_calls(block, torch.randn(1, 3, 64) * (8 if name == "deepseek_v4" else 1))

    experts = {"ffn_hidden_size": 16, "moe_num_experts": 3, "moe_top_k": 2}
    block = DbrxFFN(DbrxConfig(d_model=16, n_heads=2, ffn_config=experts)).eval()
    for tensor in block.state_dict().values():
        tensor.normal_(std=0.25)
    saved["dbrx"] = block_with_calls(block, torch.randn(1, 3, 16))

    x = torch.randn(1, 3, 32).bfloat16()
    shapes = {"gate_up_proj": (3, 64, 32), "down_proj": (3, 32, 32)}
    model = tiny_models.tiny_model("gpt_oss", **SMALL, num_local_experts=3).bfloat16()
    block = model.model.layers[0].mlp
    block.experts = experts = Mxfp4GptOssExperts(model.config)
    for name, shape in shapes.items():
        weight = quantized("mxfp4", *shape)
        delattr(experts, name)
        setattr(experts, name, _as_triton(weight.data))
        setattr(experts, f"{name}_precision_config", SimpleNamespace(weight_scale=_as_triton(weight.scale)))
        getattr(experts, f"{name}_bias").data.normal_()
    saved["gpt_oss mxfp4"] = block_with_calls(block, x)

    sizes = {"moe_intermediate_size": 32, "num_experts": 3, "mlp_only_layers": []}
    tiny_models.as_fp8(model := tiny_models.tiny_model("qwen3_moe", **SMALL | sizes).bfloat16(), None)
    block = model.model.layers[0].mlp
    for name, shape in shapes.items():
        weight = quantized("mxfp4", *shape)
        tensors = {
            name: weight.data.view(torch.int8),
            f"{name}_scale_inv": weight.scale.view(torch.float8_e8m0fnu),
        }
        for key, tensor in tensors.items():
            setattr(block.experts, key, nn.Parameter(tensor, requires_grad=False))
    saved["fp8 with fp4 experts"] = block_with_calls(block, x)
    save("patched", saved)


def compressed_models():
    saved = {}
    for preset in ("W4A16_ASYM", "MXFP4A16", "NVFP4A16", "FP8_DYNAMIC"):
        changes = {"group_size": 32} if preset == "W4A16_ASYM" else {}
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):  # A model keeps its path.
            model = tiny_models.tiny_model("llama", **SMALL | {"head_dim": 16}).bfloat16()
            checkpoints.save_as_compressed_tensors(model, "llama", preset, **changes)
            model = tiny_models.transformers.AutoModelForCausalLM.from_pretrained("llama")
        saved[preset] = with_calls(model, lambda model: model(torch.tensor([[2, 3, 5]]), use_cache=False))
    save("patched_compressed", saved)


def public_surface():
    """The entries that are new or have grown."""
    lines = []
    for name, older in json.loads((FOLDER.with_name("v0_1") / "surface.json").read_text()).items():
        new = [pair for pair in getattr(surface, name)().items() if pair not in older.items()]
        lines.append(
            f'"{name}": {{\n' + ",\n".join(f' "{key}": {json.dumps(each)}' for key, each in new) + "\n}"
        )
    (FOLDER / "surface.json").write_text("{" + ",\n".join(lines) + "}\n")


def tile_names():
    """What each header of ops/tile/ declares in namespace kp."""
    start = r"(?:struct|class|enum class|using) (?:alignas\(\w+\) )?|(?:inline|constexpr) [^(=]*?"
    declaration = rf"^(?:{start})(\w+)(?:\(| [=:{{])"
    lines = [
        f' "{path.name}": {json.dumps(sorted(set(re.findall(declaration, path.read_text(), re.M))))}'
        for path in sorted(Path("ops/tile").glob("*.cuh"))
    ]
    (FOLDER / "tile_names.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    torch.manual_seed(0)
    public_surface()
    tile_names()
    for make in (tables_and_configs, weights_and_modules, patched_models, compressed_models, export):
        make()
    compiled_model()
