"""An op whose plan a test writes, and a way to call ops through the executor with no GPU."""

from pathlib import Path

import torch

from kernelpack._core.kernel import Kernel
from kernelpack._core.problem import Operand, Output
from kernelpack._core.registry import Op, Settings
from kernelpack._core.sizes import TOKENS
from tests.support.stand_in_driver import StandInDriver

PROBE = Kernel(Path(__file__).with_name("probe.cuh"), "Probe")


class ProbeOptions(Settings):
    level: int = 1


class ProbeConfig(Settings):
    stages: int = 1


class ProbeOp(Op):
    name = "probe"
    inputs = (
        Operand("x", "rows"),
        Operand("gate", optional=True),
        Operand("up", optional=True, pairs_with="gate"),
        Operand("c", "broadcast", optional=True),
    )
    outputs = (Operand("out", "rows", may_alias=("c",)), Operand("counts"))
    scalars = {"alpha": 1.0}  # noqa: RUF012
    Options = ProbeOptions
    Config = ProbeConfig

    def __init__(self, fill_plan=lambda plan: plan.launch(PROBE, TOKENS, {})):
        self.fill_plan = fill_plan

    def check(self, problem):
        return [Output(problem["x"].dtype, (problem["x"].width,)), Output("int32", (TOKENS + 1,))]

    def reference(self, call):
        x = call.tensors["x"]
        return [x * call.scalars["alpha"], torch.arange(x.shape[:-1].numel() + 1)]

    def plan(self, plan, config):
        self.fill_plan(plan)


class Caller:
    """Calls an op on CPU tensors through the warm path of CUDA tensors."""

    def __init__(self, op, driver=None, **dispatcher_options):
        self.op, self.driver, self.allocations = op, driver or StandInDriver(), []
        self.dispatcher = self.driver.dispatcher(op, **dispatcher_options)
        self.torch_api = self.driver.torch_api(self.allocations)

    def __call__(self, x, config=None, **named):
        op = self.op
        tensors = (x, *(named.get(operand.name) for operand in op.operands[1:]))
        scalars = tuple(named.get(name, default) for name, default in op.scalars.items())
        options = tuple(named.get(name, field.default) for name, field in op.Options.model_fields.items())
        return self.dispatcher.run_torch(self.torch_api, tensors, scalars, options, config)
