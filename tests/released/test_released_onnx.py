"""A model that a release compiled runs with today's library alone."""

import json

import onnx
import pytest
import torch

from kernelpack._core.compiler import Binary
from kernelpack.onnx._schema import ONNX_TYPES
from tests.onnx.conftest import cuda_provider  # noqa: F401
from tests.released.test_released import assert_alike, each_release, unpacked
from tests.support import ort

TYPES = {number: getattr(torch, name) for name, number in ONNX_TYPES.items() if hasattr(torch, name)}
NODE_TYPES = {"v0_1": 8, "v0_2": 4, "v0_3": 6}

pytestmark = each_release


@pytest.fixture
def model(release):
    return onnx.load_from_string(unpacked(release, "every_op.onnx"))


def random_inputs(model, device):
    def random(name, tensor):
        shape, dtype = [size.dim_value for size in tensor.shape.dim], TYPES[tensor.elem_type]
        if not dtype.is_floating_point:
            return torch.randint(ort.EXPERTS, shape, dtype=dtype)
        return ((torch.rand(shape) + 0.5) / 4 if name.endswith("_scale") else torch.randn(shape) / 4).to(
            dtype
        )

    return {each.name: random(each.name, each.type.tensor_type).to(device) for each in model.graph.input}


def results_of(model, inputs, device):
    """NumPy has no bfloat16. So one run tells the outputs' shapes and types, and another fills tensors."""
    session = ort.start(model, device)
    binding = ort.run(session, inputs)
    outputs = [
        torch.zeros(each.shape(), dtype=TYPES[each.element_type()], device=device)
        for each in binding.get_outputs()
    ]
    ort.run(session, inputs, outputs).synchronize_outputs()
    return [each.cpu() for each in outputs]


def launches_of(driver):
    return [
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


def test_it_makes_the_same_launches(release, model):
    record = json.loads(unpacked(release, "every_op_launches.json"))
    assert len({node.op_type for node in model.graph.node}) == NODE_TYPES[release]
    with ort.stand_in_driver() as driver, ort.without_python():
        cubins = dict(ort.stored_plans(model)[0])
        for key, report in record["reports"].items():
            driver.binaries[cubins[key.encode()]] = Binary(key, cubins[key.encode()], report, "")
        ort.run(ort.start(model), random_inputs(model, "cpu"))
    assert sorted(map(json.dumps, launches_of(driver))) == sorted(map(json.dumps, record["launches"]))


@pytest.mark.hopper
@pytest.mark.usefixtures("cuda_provider")
def test_its_kernels_give_what_todays_do(model):
    inputs = random_inputs(model, "cuda")
    with ort.without_python():
        stored = results_of(model, inputs, "cuda")
    (plans,) = {node.input[-1] for node in model.graph.node}
    for node in model.graph.node:
        del node.input[-1]
        while not node.input[-1]:
            del node.input[-1]
    model.graph.initializer.remove(next(each for each in model.graph.initializer if each.name == plans))
    assert_alike(
        stored, results_of(model, inputs, "cuda"), 0.1
    )  # One of the two may round activations to FP8.
