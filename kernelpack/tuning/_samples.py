"""The call that stands for a shape while it is tuned."""

import dataclasses

import torch

from kernelpack._core.buckets import DEFAULT_BUCKETS
from kernelpack._core.errors import first_line
from kernelpack._core.plan import checked_outputs
from kernelpack._core.problem import Problem
from kernelpack._core.registry import Call, Op, Shape
from kernelpack._runtime.describe import describe


def sample_call(op: Op, settings: Shape, tokens: int, device: torch.device) -> Call:
    """`settings` are a shape, and any of the op's options that the shape leaves open, such as `limit`."""
    call = op.sample(settings, tokens, device)
    shape = op.shape(_checked_problem(op, call))
    chosen = {key: settings[key] for key in op.Options.model_fields if key in settings and key not in shape}
    return dataclasses.replace(call, options={**call.options, **chosen})


def sample_problem(op: Op, settings: Shape) -> Problem:
    """The problem of the sample call, found without allocating it."""
    try:
        call = sample_call(op, settings, DEFAULT_BUCKETS[-1].typical_tokens, torch.device("meta"))
    except KeyError as error:
        is_absent = error.args[0] not in settings.values()
        reason = (
            f"needs the size {error}, as in {op.name}:{error.args[0]}=64" if is_absent else f"has no {error}"
        )
        raise ValueError(f"{op.name} {reason}") from None
    except NotImplementedError as error:
        raise ValueError(first_line(error)) from error
    except (TypeError, AttributeError, RuntimeError) as error:
        reason = first_line(error)
        raise ValueError(f"{op.name} has no sample of the shape {dict(settings)}: {reason}") from error
    return _checked_problem(op, call)


def settings_of(op: Op, problem: Problem) -> Shape:
    """Those whose sample has this problem's shape and options."""
    shape, options = op.shape(problem), problem.options.model_dump(exclude_defaults=True)
    if op.name == "moe" and "expert_map" in problem:
        shape = {**shape, "global_experts": problem["expert_map"].width}
    return {**shape, **{key: getattr(problem.options, key) for key in options if key not in shape}}


def _checked_problem(op: Op, call: Call) -> Problem:
    try:
        problem, _ = describe(op, call.tensors, call.options)
        checked_outputs(op, problem)
    except TypeError as error:  # To the caller, it is the shape's value that is wrong.
        raise ValueError(str(error)) from None
    return problem
