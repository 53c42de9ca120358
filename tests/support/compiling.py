"""Plans and compiles calls for a GPU that need not be present."""

from contextlib import contextmanager
from unittest import mock

import torch

from kernelpack import _api, _explain
from kernelpack._core.gpu import find_gpu
from kernelpack._core.registry import find_op
from kernelpack._runtime.describe import describe
from kernelpack._runtime.planner import compile_plan


@contextmanager
def observing_calls(observe):
    """After each public call on tensors, calls `observe(op, problem, tokens, config)`."""
    run = _api.run

    def observed_run(op_name, tensors, scalars, options, config):
        result = run(op_name, tensors, scalars, options, config)
        op = find_op(op_name)
        named = {
            each.name: tensor for each, tensor in zip(op.operands, tensors, strict=True) if tensor is not None
        }
        if all(type(tensor) in (torch.Tensor, torch.nn.Parameter) for tensor in named.values()):
            named_options = dict(zip(op.Options.model_fields, options, strict=True))
            observe(op, *describe(op, named, named_options), config)
        return result

    with mock.patch.object(_api, "run", observed_run):
        yield


@contextmanager
def compiling_for(gpu_name):
    """Public calls also compile for that GPU, and must do so cleanly. Yields their compiled plans."""
    plans = []

    def compile_call(op, problem, tokens, config):
        plans.append(compile_plan(op, problem, tokens, find_gpu(gpu_name), config))
        assert_compiled_cleanly(plans[-1])

    with observing_calls(compile_call):
        yield plans


def described(op_name, args):
    """The op and the problem of a public call, which is not run."""
    op, call, _ = _explain._intercept(getattr(_api, op_name), (), args)
    return op, describe(op, call.tensors, call.options)[0]


def assert_compiled_cleanly(compiled):
    for launch, binary in zip(compiled.plan.launches, compiled.binaries, strict=True):
        context = f"{launch.kernel.name} under {compiled.choice.config!r}:\n{binary.log}"
        assert binary.spill_bytes == 0, f"registers spill in {context}"
        assert " 0 bytes stack frame" in binary.log, f"an array is in local memory in {context}"
        assert "Performance Loss" not in binary.log, f"ptxas serializes or ignores instructions in {context}"
