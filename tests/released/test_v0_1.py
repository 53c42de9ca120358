"""What users of release 0.1 have saved or written keeps working. make_v0_1.py made the files."""

import importlib.util
import io
import json
import lzma
import shutil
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
from tests.released import surface

FOLDER = Path(__file__).with_name("v0_1")
SURFACE = json.loads((FOLDER / "surface.json").read_text())


def unpacked(name):
    return lzma.decompress((FOLDER / f"{name}.xz").read_bytes())


def unpickled(name):
    return torch.load(io.BytesIO(unpacked(f"{name}.pt")), weights_only=False)


def assert_alike(found, expected, tolerance):
    """Integers are equal, and other values within `tolerance` of the largest."""
    for index, (one, other) in enumerate(zip(tree_leaves(found), tree_leaves(expected), strict=True)):
        bound = tolerance * other.abs().max().item() if other.is_floating_point() else 0
        torch.testing.assert_close(one.cpu(), other, rtol=0, atol=bound, msg=f"result {index}: {{}}".format)


def assert_holds(fields, stored):
    """Every stored field that still exists has its value."""
    for name in stored.keys() & fields.keys():
        if isinstance(stored[name], dict):
            assert_holds(fields[name], stored[name])
        else:
            assert fields[name] == stored[name], name


def test_every_name_takes_the_arguments_that_it_took():
    today = surface.signatures()
    assert not SURFACE["signatures"].keys() - today.keys()
    for name, released in SURFACE["signatures"].items():
        if released is not None:
            positional = [each for each in released if not each.startswith("*")]
            assert today[name][: len(positional)] == positional, name
            assert set(released) <= set(today[name]), name
            assert all("=" in each for each in set(today[name]) - set(released)), name


def test_every_command_takes_the_flags_that_it_took():
    today = surface.commands()
    for name, released in SURFACE["commands"].items():
        assert len(today[name]["arguments"]) >= len(released["arguments"]), name
        assert set(released["flags"]) <= set(today[name]["flags"]), name
        assert set(today[name]["required"]) <= set(released["required"]), name


def test_torch_schemas_have_grown_only_at_their_end():
    for name, schema in surface.torch_schemas().items():
        (today, results), (released, released_results) = (
            each.split(") -> ") for each in (schema, SURFACE["torch_schemas"][name])
        )
        assert today.startswith(released) and results == released_results
        assert all("=" in each for each in today.removeprefix(released).split(", ")[1:])


def test_an_exported_program_gives_the_same_results(device):
    program = torch.export.load(FOLDER / "every_op.pt2")
    called = {str(node.target) for node in program.graph.nodes}
    assert {f"kernelpack.{name}.default" for name in surface.OPS} <= called
    inputs, expected = unpickled("every_op_call")
    found = move_to_device_pass(program, device).module()(
        *tree_map_only(torch.Tensor, lambda each: each.to(device), inputs)
    )
    # Kernels may round the activations of FP8 weights to FP8.
    assert_alike(found, expected, 0.01 if device == "cpu" else 0.1)


def test_pickled_weights_have_the_same_values():
    for weight, values in unpickled("quantized"):
        assert torch.equal(weight.dequantize(), values) and torch.equal(weight.T.dequantize(), values.mT)
        half = kernelpack.distributed.shard_experts(weight, weight, rank=0, world_size=2)["w2"]
        assert torch.equal(half.dequantize(), values[:1])


def test_pickled_modules_give_the_same_results():
    for module, x, expected in unpickled("modules"):
        assert_alike(module(x), expected, 1e-5)
        assert type(module).__name__ in repr(module)


def test_pickled_patched_models_give_the_same_results():
    pytest.importorskip("transformers")
    for family, (model, calls) in unpickled("patched").items():
        # Module by module, since the rest of a model depends on the version of transformers.
        for name, (args, kwargs, expected) in calls.items():
            with torch.no_grad():
                assert_alike(
                    model.get_submodule(name)(*args, **kwargs), expected, 0.01 if family == "fp8" else 1e-5
                )
        assert kernelpack.transformers.patch(model).changed.keys() >= calls.keys()


def test_pickled_and_written_configs_are_read():
    for name, pickled, written in unpickled("configs"):
        config = OPS[name].parse_config(written)
        assert_holds(config.model_dump(mode="json"), written)
        assert OPS[name].parse_config(pickled).model_dump() == config.model_dump()


@pytest.mark.filterwarnings("ignore:.*v0_1")  # A table that was timed on older kernels says so, and serves.
@pytest.mark.parametrize("name", surface.OPS)
def test_a_table_serves_each_of_its_entries(name, monkeypatch):
    monkeypatch.setenv("KERNELPACK_CONFIG_DIR", str(FOLDER / "tables"))
    (path,) = FOLDER.glob(f"tables/*/{name}-*.yaml")
    op, gpu, table = OPS[name], find_gpu("h100"), yaml.safe_load(path.read_text())
    call = op.sample(table["shape"], 4, torch.device("cpu"))
    problem, _ = describe(op, call.tensors, call.options)
    for entry in table["buckets"]:
        choice = next(choices(op, problem, entry["min_tokens"], gpu))
        assert choice.origin.startswith(str(path))
        assert_holds(choice.config.model_dump(mode="json"), entry["config"])
        assert build_plan(op, problem, choice.config, gpu).launches


def test_the_manuals_own_kernel_compiles_and_runs(device, tmp_path):
    for name in ("softcap.cuh", "my_ops.py"):
        shutil.copy(FOLDER / f"{name}.txt", tmp_path / name)
    source = tmp_path / "my_ops.py"
    # Another test registers today's example.
    source.write_text(source.read_text().replace('name = "softcap"', f'name = "released_softcap_{device}"'))
    spec = importlib.util.spec_from_file_location("released_ops", source)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    try:
        x = 20 * torch.randn(3, 100, device=device)
        torch.testing.assert_close(module.softcap(x, cap=5.0), 5 * torch.tanh(x / 5))
        assert kernelpack.explain(module.softcap, x, gpu="h100").kernels[0].name == "kp_softcap"
    finally:
        del OPS[module.softcap.__name__]
