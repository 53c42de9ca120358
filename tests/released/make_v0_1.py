"""How the files in v0_1/ were made. They stand for what users have saved, so they are never made again.

It ran with commit 857db91 first on PYTHONPATH, torch 2.11, transformers 5.17 and NVRTC 13.0. No GPU was used,
so the times in the tables are made up.
"""

import io
import json
import lzma
import re
import shutil
from pathlib import Path

import onnx
import surface
import torch

import kernelpack
from kernelpack._describe import describe
from kernelpack._gpu import find_gpu
from kernelpack._registry import OPS
from kernelpack._tables.files import table_path
from kernelpack._tables.fingerprints import Fingerprints, toolchain
from kernelpack._tables.merge import merge_entries
from kernelpack._tables.schema import Entry
from kernelpack.onnx._compile import compile_model
from tests.support import ort, tiny_models

FOLDER = Path(__file__).with_name("v0_1")
RELEASE = Path(kernelpack.__file__).parents[1]
H100 = find_gpu("h100")
FORMATS = ("fp8_block", "fp8_channel", "fp8_tensor")


def normal(*shape):
    return (torch.randn(shape) * shape[-1] ** -0.5).bfloat16()


def save(name, value):
    file = io.BytesIO()
    torch.save(value, file)
    (FOLDER / f"{name}.pt.xz").write_bytes(lzma.compress(file.getvalue()))


class EveryOp(torch.nn.Module):
    """Each op at its defaults and away from them, with every optional input."""

    def forward(self, x, ids, shares, w):
        def fp8(name, format):
            return kernelpack.QuantizedWeight(w[f"{name}_codes"], w[f"{name}_{format}"], format)

        gate, up, down, bias = w["gate"], w["up"], w["down"], w["bias"]
        biases = {"b1": (bias, -bias), "b2": bias}
        general = {"kernel": "general", "tile_tokens": 16, "stages": 2}
        grouped = {"scoring": "sigmoid", "renormalize": False, "groups": 4, "top_groups": 2, "scale": 2.5}
        return (
            kernelpack.moe(x, torch.cat([gate, up], 1), down, shares, ids),
            kernelpack.moe(x, up, down, shares, ids, activation="relu2", gated=False),
            kernelpack.moe(
                *(x, (gate, up), down, shares, ids),
                **{"activation": "swiglu_oai", "expert_map": w["expert_map"], **biases},
                config={"first": general, "second": general, "gather": True},
            ),
            kernelpack.moe(x, *[(fp8("up", "fp8_block"),) * 2, fp8("down", "fp8_block")], shares, ids),
            kernelpack.mlp(x, torch.cat([gate[0], up[0]]), down[0]),
            kernelpack.mlp(
                *(x, (gate[0], up[0]), down[0]),
                **{"b1": (bias[0], bias[1]), "b2": bias[2], "residual": x},
                **{"activation": "gelu", "output_activation": "relu"},
            ),
            kernelpack.mlp(x, *[(fp8("one", "fp8_channel"),) * 2, fp8("one", "fp8_channel")]),
            kernelpack.gemm(x, up[0].T),
            kernelpack.gemm(
                *(x, up[0], x),
                **{"alpha": 0.5, "beta": 2.0, "bias": bias[0], "activation": "gelu_tanh"},
                out_dtype=torch.float32,
                config={"product": general},
            ),
            kernelpack.gemm(x, fp8("one", "fp8_tensor").T),
            kernelpack.rms_norm(x),
            kernelpack.rms_norm(x, bias[0], 0.25, weight_offset=1.0, config={"threads_per_row": 32}),
            *kernelpack.add_rms_norm(x, -2 * x, bias[0], 0.5, weight_offset=1.0),
            *kernelpack.route(x, 2),
            *kernelpack.route(x, 3, bias=bias[0].float(), **grouped),
            *kernelpack.moe_align(ids, 4, 4),
            kernelpack.silu_and_mul(x),
        )


def export():
    w = {name: normal(4, 32, 32) for name in ("gate", "up", "down")}
    w |= {"bias": normal(4, 32), "expert_map": torch.tensor([3, -1, 0, 1], dtype=torch.int32)}
    for name, weight in {"up": w["up"], "down": w["down"], "one": w["gate"][0]}.items():
        for format in FORMATS:
            quantized = kernelpack.quantize(weight, format)
            w |= {f"{name}_codes": quantized.data, f"{name}_{format}": quantized.scale}

    def inputs(tokens):
        shares, ids = torch.rand(tokens, 4).topk(2)
        return torch.randn(tokens, 32).bfloat16(), ids.int(), shares, w

    rows = {0: torch.export.Dim("tokens", max=4096)}
    program = torch.export.export(EveryOp(), inputs(3), dynamic_shapes=(rows, rows, rows, dict.fromkeys(w)))
    for node in program.graph.nodes:
        node.meta.pop("stack_trace", None)
    torch.export.save(program, FOLDER / "every_op.pt2")
    save("every_op_call", (given := inputs(7), EveryOp()(*given)))


def compiled_model():
    names = [*ort.DEFAULT_CASES, "moe-interleaved", "moe-fp8", "route-grouped", "mlp-separate"]
    names += ["mlp-fp8-channel", "gemm-epilogue", "gemm-fp8", "rms_norm-weighted"]
    parts = {name: ort.CASES[name].model(ort.CASES[name].inputs(leading=(70,))) for name in names}
    parts["moe_align"] = ort.align_model(torch.zeros(70, 2, dtype=torch.int32))
    model = ort.make_model([], {}, [])
    for name, part in parts.items():
        graph = onnx.compose.add_prefix_graph(part.graph, f"{name}/")
        for size in (size for value in graph.input for size in value.type.tensor_type.shape.dim):
            size.dim_value = size.dim_value or 70
        for field in ("node", "input", "output"):
            getattr(model.graph, field).extend(getattr(graph, field))
    with ort.stand_in_driver() as driver, ort.without_python():
        model = compile_model(model, H100).model
        types = {number: getattr(torch, name) for name, number in ort.ONNX_TYPES.items()}
        tensors = {each.name: each.type.tensor_type for each in model.graph.input}
        inputs = {
            name: torch.zeros([size.dim_value for size in each.shape.dim], dtype=types[each.elem_type])
            for name, each in tensors.items()
        }
        ort.run(ort.start(model), inputs)
    (FOLDER / "every_op.onnx.xz").write_bytes(lzma.compress(model.SerializeToString()))

    # What the stand-in driver needs of each kernel's PTX, and what it was asked to launch.
    reports = {
        each.binary.key: "\n".join(re.findall(r"\.entry \w+\(|// kp\.(?:launch|field) .*", each.binary.ptx))
        for each in driver.launches
    }
    launches = [
        {
            "key": each.binary.key,
            "shape": [each.grid, each.block, each.shared_bytes],
            "numbers": {
                name: each.fields[name]
                for name, field in each.binary.fields.items()
                if field.kind not in ("pointer", "tensor_map")
            },
        }
        for each in driver.launches
    ]
    record = json.dumps({"reports": reports, "launches": launches})
    (FOLDER / "every_op_launches.json.xz").write_bytes(lzma.compress(record.encode()))


PRODUCTS = [{"kernel": "stream", "tile_features": 8}, {"kernel": "general", "warps": 4}, {"kernel": "wgmma"}]
BOTH = [{"first": each, "second": each} for each in PRODUCTS]
NORMS = [{"threads_per_row": 32, "rows_per_block": 2}, {"threads_per_row": 32, "persistent_blocks": 2}]
LAYER = {"hidden": 128, "intermediate": 128}
TABLES = {
    "gemm": ({"n": 128, "k": 128}, [{"product": each} for each in PRODUCTS]),
    "mlp": (LAYER, [*BOTH, {"fused": {"kernel": "general"}}, {"fused": {"kernel": "wgmma"}}]),
    "moe": (LAYER | {"experts": 4, "top_k": 2}, [*BOTH, BOTH[-1] | {"gather": False}]),
    "moe_align": ({"experts": 4, "top_k": 2}, [{}, {}]),
    "route": ({"experts": 16, "top_k": 2}, [{"tokens_per_block": 1}, {"tokens_per_block": 8}]),
    "rms_norm": ({"width": 256}, NORMS),
    "add_rms_norm": ({"width": 256}, NORMS),
    "silu_and_mul": ({"width": 256}, [{"threads": 64}, {"threads": 512}]),
}


def tables_and_configs():
    configs = []
    for name, (shape, changes) in TABLES.items():
        op, entries = OPS[name], []
        call = op.sample(shape, 4, torch.device("cpu"))
        current = Fingerprints(op, describe(op, call.tensors, call.options)[0], H100)
        for index, config in enumerate(map(op.parse_config, changes)):
            fields = config.model_dump(mode="json")
            key = current.compile_key(current.plan(fields), toolchain())
            first, last = (
                16**index // 16 + 1 if index else 0,
                None if index + 1 == len(changes) else 16**index,
            )
            measured = {"median_us": 2.5 + index, "samples": 7, "compile_key": key}
            entries.append(Entry(min_tokens=first, max_tokens=last, config=fields, **measured))
            configs.append((name, config, fields))
        merge_entries(
            table_path(FOLDER / "tables", H100.name, name, op.shape(current.problem)), current, entries
        )
    next(FOLDER.glob("tables/*/.lock")).unlink()
    save("configs", configs)


def weights_and_modules():
    weights = [kernelpack.quantize(normal(2, 8, 160), format) for format in FORMATS]
    weights += [each.T for each in weights]
    save("quantized", [(each, each.dequantize()) for each in weights])
    options = {"shared_intermediate_size": 16, "routing_bias": True, "bias": True}
    modules = [
        kernelpack.nn.RMSNorm(16),
        kernelpack.nn.MLP(16, 16),
        kernelpack.nn.MoE(16, 16, 4, 2, **options),
    ]
    x = torch.randn(3, 16)
    save("modules", [(each, x, each(x)) for each in modules])


def patched_models():
    """Each model comes with what went into and came out of every patched module."""
    small = {"hidden_size": 32, "intermediate_size": 16, "vocab_size": 8, "num_hidden_layers": 1}
    heads = {"head_dim": 8, "num_key_value_heads": 2}
    experts = {"moe_intermediate_size": 16}
    latent = {"q_lora_rank": 8, "kv_lora_rank": 8, "qk_nope_head_dim": 8, "v_head_dim": 8}
    models = {
        "qwen3_moe": tiny_models.tiny_model("qwen3_moe", **small | heads | experts | {"mlp_only_layers": []}),
        "deepseek_v3": tiny_models.tiny_model(
            "deepseek_v3", **small | latent | experts | {"first_k_dense_replace": 0}
        ),
        **{name: tiny_models.tiny_model(name, **small | heads) for name in ("gpt_oss", "gemma", "llama")},
        "fp8": tiny_models.tiny_model("qwen3_moe", **small | heads | experts | {"num_hidden_layers": 2}),
    }
    tiny_models.as_fp8(models["fp8"].bfloat16(), None)
    saved = {}
    for family, model in models.items():
        report, calls = kernelpack.transformers.patch(model), {}
        assert not report.left, report

        def recorder(name, calls=calls):
            def record(module, args, kwargs, result):
                calls[name] = torch.utils._pytree.tree_map_only(
                    torch.Tensor, torch.clone, (args, kwargs, result)
                )

            return model.get_submodule(name).register_forward_hook(record, with_kwargs=True)  # noqa: B023

        hooks = list(map(recorder, report.changed))
        with torch.no_grad():
            model(torch.tensor([[2, 3, 5]]), use_cache=False)
        for hook in hooks:
            hook.remove()
        saved[family] = (model, calls)
        print(family, report, sep="\n")
    save("patched", saved)


def own_kernel():
    """The example of docs/custom-kernels.md."""
    page = (RELEASE / "docs/custom-kernels.md").read_text()
    for language, name in (("cuda", "softcap.cuh"), ("python", "my_ops.py")):
        (FOLDER / f"{name}.txt").write_text(re.search(rf"```{language}\n(.*?)```", page, re.DOTALL)[1])


def public_surface():
    parts = {name: getattr(surface, name)() for name in ("signatures", "commands", "torch_schemas")}
    lines = [
        f'"{name}": {{\n' + ",\n".join(f' "{key}": {json.dumps(each)}' for key, each in part.items()) + "\n}"
        for name, part in parts.items()
    ]
    (FOLDER / "surface.json").write_text("{" + ",\n".join(lines) + "}\n")


if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    torch.manual_seed(0)
    for make in (public_surface, own_kernel, tables_and_configs, weights_and_modules, patched_models, export):
        make()
    compiled_model()
