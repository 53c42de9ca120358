"""What users of each release have saved still opens. docs/compatibility.md says how the files were made."""

import io
import json
import lzma
from pathlib import Path

import pytest
import torch
import yaml
from torch.export.passes import move_to_device_pass
from torch.utils._pytree import tree_leaves, tree_map_only

import kernelpack
from kernelpack._core.gpu import find_gpu
from kernelpack._core.registry import OPS
from kernelpack._runtime.describe import describe
from kernelpack._runtime.planner import build_plan
from kernelpack._runtime.selection import choices
from kernelpack._tables.files import read_table

HERE = Path(__file__).parent
# Each release's folder holds what it added, which touches these ops.
RELEASES = {
    "v0_1": ("add_rms_norm", "gemm", "mlp", "moe", "moe_align", "rms_norm", "route", "silu_and_mul"),
    "v0_2": ("gemm", "mlp", "moe"),
    "v0_3": ("add_rms_norm", "gemm", "mlp", "moe", "rms_norm", "route"),
}
TABLES = sorted(path.relative_to(HERE) for path in HERE.glob("v*/tables/**/*.y*ml"))
PATCHED = sorted((path.parent.name, path.name.split(".")[0]) for path in HERE.glob("v*/patched*.pt.xz"))

each_release = pytest.mark.parametrize("release", RELEASES)
since_0_2 = pytest.mark.parametrize("release", list(RELEASES)[1:])


def unpacked(release, name):
    return lzma.decompress((HERE / release / f"{name}.xz").read_bytes())


def unpickled(release, name):
    return torch.load(io.BytesIO(unpacked(release, f"{name}.pt")), weights_only=False)


def assert_alike(found, expected, tolerance):
    """Integers are equal, and other values within `tolerance` of the largest."""
    for index, (one, other) in enumerate(zip(tree_leaves(found), tree_leaves(expected), strict=True)):
        bound = tolerance * other.abs().max().item() if other.is_floating_point() else 0
        torch.testing.assert_close(one.cpu(), other, rtol=0, atol=bound, msg=f"result {index}: {{}}".format)


def tolerance_for(dtype):
    return 1e-5 if dtype == torch.float32 else 0.01


def assert_holds(fields, stored):
    """Every stored field that still exists has its value."""
    for name in stored.keys() & fields.keys():
        if isinstance(stored[name], dict):
            assert_holds(fields[name], stored[name])
        else:
            assert fields[name] == stored[name], name


@since_0_2
def test_torch_schemas_have_grown_only_at_their_end(release):
    for name, schema in json.loads((HERE / release / "torch_schemas.json").read_text()).items():
        today, results = str(getattr(torch.ops.kernelpack, name).default._schema).split(") -> ")
        released, released_results = schema.split(") -> ")
        assert today.startswith(released) and results == released_results
        assert all("=" in each for each in today.removeprefix(released).split(", ")[1:])


@each_release
def test_an_exported_program_gives_the_same_results(release, device):
    program = torch.export.load(HERE / release / "every_op.pt2")
    called = {str(node.target) for node in program.graph.nodes}
    assert {f"kernelpack.{name}.default" for name in RELEASES[release]} <= called
    inputs, expected = unpickled(release, "every_op_call")
    found = move_to_device_pass(program, device).module()(
        *tree_map_only(torch.Tensor, lambda each: each.to(device), inputs)
    )
    # Kernels may round the activations of FP8 weights to FP8.
    assert_alike(found, expected, 0.01 if device == "cpu" else 0.1)


@each_release
def test_pickled_weights_have_the_same_values(release):
    for weight, values in unpickled(release, "quantized"):
        assert torch.equal(weight.dequantize(), values) and torch.equal(weight.T.dequantize(), values.mT)
        half = kernelpack.distributed.shard_experts(weight, weight, rank=0, world_size=2)["w2"]
        assert torch.equal(half.dequantize(), values[:1])


@each_release
def test_pickled_modules_give_the_same_results(release):
    for module, x, expected in unpickled(release, "modules"):
        assert_alike(module(x), expected, tolerance_for(x.dtype))
        assert type(module).__name__ in repr(module)


def test_pickled_modules_keep_allow_fp8():
    """Results on the CPU do not show it."""
    modules = [module for module, _, _ in unpickled("v0_3", "modules")]
    assert [module.allow_fp8 for module in modules] == [None, None, False, True]
    assert modules[-1].shared_expert.allow_fp8 is True


@since_0_2
def test_state_dicts_load_into_new_modules(release):
    for name, sizes, options, state, x, expected in unpickled(release, "states"):
        module = getattr(kernelpack.nn, name)(*sizes, **options, dtype=x.dtype)
        module.load_state_dict(state)
        assert_alike(module(x), expected, tolerance_for(x.dtype))


@pytest.mark.parametrize(("release", "file"), PATCHED)
def test_pickled_patched_models_give_the_same_results(release, file):
    pytest.importorskip("transformers")
    if file == "patched_compressed":
        pytest.importorskip("compressed_tensors")
    for model, calls in unpickled(release, file).values():
        tolerance = tolerance_for(next(model.parameters(), torch.empty(0)).dtype)
        # Module by module, since the rest of a model depends on the version of transformers.
        for name, (args, kwargs, expected) in calls.items():
            module = model.get_submodule(name)
            assert not module.is_stale(), name  # It would run its original code.
            with torch.no_grad():
                assert_alike(module(*args, **kwargs), expected, tolerance)
        changed = kernelpack.transformers.patch(model).changed
        # Llama-4's block is reported as its children.
        assert all(name in changed or f"{name}.experts" in changed for name in calls)


def test_pickled_compressed_layers_keep_allow_fp8_and_can_be_unpacked():
    pytest.importorskip("transformers")
    pytest.importorskip("compressed_tensors")
    allowed = {}
    for scheme, (model, calls) in unpickled("v0_3", "patched_compressed").items():
        layer = model.get_submodule(name := "model.layers.0.self_attn.q_proj")
        allowed[scheme], ((x,), _, expected) = layer.allow_fp8, calls[name]
        with pytest.warns(UserWarning, match="used directly"):
            assert_alike(x @ layer.weight.T, expected, 0.02)
    assert allowed == {"W4A16_ASYM": None, "NVFP4A16": None, "W4AFP8": True, "FP8_DYNAMIC": False}


@each_release
def test_pickled_and_written_configs_are_read(release):
    for name, pickled, written in unpickled(release, "configs"):
        config = OPS[name].parse_config(written)
        assert_holds(config.model_dump(mode="json"), written)
        assert OPS[name].parse_config(pickled).model_dump() == config.model_dump()


@each_release
def test_each_op_has_a_table(release):
    assert {path.name.split("-")[0] for path in TABLES if path.parts[0] == release} >= set(RELEASES[release])


@pytest.mark.filterwarnings("ignore:.*v0_")  # A table that was timed on older kernels says so, and serves.
@pytest.mark.parametrize("file", TABLES, ids=lambda file: f"{file.parts[0]}-{file.stem.split('-')[0]}")
def test_a_table_serves_each_of_its_entries(file, monkeypatch):
    monkeypatch.setenv("KERNELPACK_CONFIG_DIR", str(HERE / file.parts[0] / "tables"))
    table = read_table(path := HERE / file).table
    op, gpu = OPS[table.op], find_gpu("h100")
    assert table.problem is None or op.shape(table.problem.as_problem(op)) == table.shape
    call = op.sample(table.shape, 4, torch.device("cpu"))
    switched = {"batch_invariant": True} if "batch_invariant" in table.shape else {}
    problem, _ = describe(op, call.tensors, {**call.options, **switched})
    for entry in yaml.safe_load(path.read_text())["buckets"]:
        choice = next(choices(op, problem, entry["min_tokens"], gpu))
        assert choice.origin.startswith(str(path))
        assert_holds(choice.config.model_dump(mode="json"), entry["config"])
        assert build_plan(op, problem, choice.config, gpu).launches
