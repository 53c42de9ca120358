"""Stores in a model the plans of all its nodes, so that it runs with the native library alone."""

import dataclasses
import os
import warnings
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np
import onnx
import onnx_ir as ir

from kernelpack._core.buckets import Bucket
from kernelpack._core.gpu import Gpu, find_gpu
from kernelpack._core.problem import Problem
from kernelpack._runtime.planner import CompiledPlan, compile_plan
from kernelpack.onnx._calls import NodeCall, describe_node, possible_calls
from kernelpack.onnx._editing import (
    Names,
    drop_unused_initializers,
    editable,
    finished,
    inline_functions,
    our_nodes,
)
from kernelpack.onnx._files import ModelSource
from kernelpack.onnx._problems import node_problems
from kernelpack.onnx._schema import DOMAIN, PLANS_INPUT
from kernelpack.onnx._shapes import NotInferred, infer_shapes, node_operands
from kernelpack.onnx._stored_plans import encode_plans
from kernelpack.onnx._zero_points import check_zero_points


@dataclass(frozen=True)
class Compiled:
    model: onnx.ModelProto
    summary: str
    notes: tuple[str, ...]


@dataclass
class Demand:
    """One problem, which many nodes may share."""

    call: NodeCall
    problem: Problem
    buckets: set[Bucket] = field(default_factory=set)


def compile(model: ModelSource, gpus: str | Iterable[str] | None = None) -> onnx.ModelProto:
    """A new model that holds every plan and kernel for these GPUs, and so runs without Python.

    `gpus` has names such as "h100" or "sm_103", and by default the current device. None need be here.
    """
    compiled = compile_model(model, *find_gpus(gpus))
    for note in compiled.notes:
        warnings.warn(note, stacklevel=2)
    return compiled.model


def find_gpus(names: str | Iterable[str] | None) -> list[Gpu]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        return [find_gpu(names)]
    if not (gpus := [find_gpu(name) for name in names]):
        raise ValueError("gpus is empty; it must name a GPU, or be None for the one that is installed")
    return gpus


def compile_model(model: ModelSource, *gpus: Gpu) -> Compiled:
    """Plans stored earlier are replaced."""
    edited = editable(model)
    inline_functions(edited)
    nodes = our_nodes(edited.graph)
    if not nodes:
        raise ValueError(f"the model has no {DOMAIN} node; run `kernelpack onnx fuse` on it first")
    # The library tells GPUs apart by their compute capability alone.
    chosen: dict[int, Gpu] = {}
    notes = [
        f"{gpu.name} will run the plans made for {first.name}, which has its architecture and is named first"
        for gpu in dict.fromkeys(gpus)
        if (first := chosen.setdefault(gpu.capability, gpu)) != gpu
    ]
    demands = find_demands(edited)
    check_zero_points(edited)
    plans = [plan for gpu in chosen.values() for plan in plans_for(demands, gpu)]
    stored = encode_plans(plans)
    _attach(edited, nodes, stored)
    kernels = len({binary.key for _, plan in plans for binary in plan.binaries})
    names = " and ".join(gpu.name for gpu in chosen.values())
    summary = f"{len(nodes)} nodes, {len(plans)} plans, {kernels} kernels, {len(stored):,} bytes for {names}"
    return Compiled(finished(edited), summary, tuple(notes))


def find_demands(model: ir.Model) -> list[Demand]:
    infer_shapes(model)
    demands: dict[tuple[str, str], Demand] = {}
    for node in our_nodes(model.graph):
        call, inputs = node_operands(node)
        if any(value.dtype is None for value in inputs.values()):
            infer_shapes(model)  # The nodes checked so far have typed their outputs.
        try:
            problems = list(node_problems(node))
        except (TypeError, ValueError) as error:
            hint = "; declare it in the graph's value_info" if isinstance(error, NotInferred) else ""
            raise ValueError(f"{describe_node(node)}: {error}{hint}") from None
        is_float32 = inputs[call.op.inputs[0].name].dtype == ir.DataType.FLOAT
        for variant in possible_calls(call, is_float32=is_float32):
            for problem, buckets in problems:
                demand = Demand(variant, Problem(problem.layouts, call.op.parse_options(variant.options)))
                demands.setdefault((variant.signature, repr(problem.layouts)), demand).buckets.update(buckets)
    return list(demands.values())


def plans_for(demands: Sequence[Demand], gpu: Gpu) -> list[tuple[str, CompiledPlan]]:
    """Compiles on every core. Each plan comes with its nodes' signature."""
    pool = ThreadPoolExecutor(len(os.sched_getaffinity(0)))
    try:
        pending = [
            [pool.submit(_plans_in, demand, bucket, gpu) for bucket in sorted(demand.buckets)]
            for demand in demands
        ]
        return [
            (demand.call.signature, plan)
            for demand, futures in zip(demands, pending, strict=True)
            for plan in _merged([plan for future in futures for plan in future.result()])
        ]
    finally:
        pool.shutdown(cancel_futures=True)  # After an error or Ctrl-C, the rest may take minutes.


def _plans_in(demand: Demand, bucket: Bucket, gpu: Gpu) -> list[CompiledPlan]:
    """A table may divide a default bucket among several configs."""
    plans, tokens = [], bucket.first
    while True:
        plans.append(compile_plan(demand.call.op, demand.problem, tokens, gpu))
        last = plans[-1].choice.bucket.last
        if last is None or last + 1 not in bucket:
            return plans
        tokens = last + 1


def _merged(plans: Sequence[CompiledPlan]) -> Iterator[CompiledPlan]:
    """Neighbours with one config have the same launches, and so become one plan."""
    current = plans[0]
    for plan in plans[1:]:
        below, above = current.choice.bucket, plan.choice.bucket
        if plan.choice.config == current.choice.config and (above.first in below or above.first - 1 in below):
            choice = dataclasses.replace(current.choice, bucket=Bucket(below.first, above.last))
            current = dataclasses.replace(current, choice=choice)
        else:
            yield current
            current = plan
    yield current


def _attach(model: ir.Model, nodes: Sequence[ir.Node], stored: bytes) -> None:
    for node in nodes:
        node.resize_inputs(PLANS_INPUT + 1)
        if (earlier := node.inputs[PLANS_INPUT]) is not None:
            node.replace_input_with(PLANS_INPUT, None)
            drop_unused_initializers([earlier])
    tensor = ir.tensor(np.frombuffer(stored, np.uint8), name=Names(model).fresh("kernelpack_plans"))
    value = ir.val(tensor.name, const_value=tensor)
    model.graph.register_initializer(value)
    for node in nodes:
        node.replace_input_with(PLANS_INPUT, value)
