"""From a problem and a token count to a compiled plan. This runs once per bucket, never per call."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from kernelpack._core.compiler import Binary
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.plan import Plan, checked_outputs
from kernelpack._core.problem import Problem
from kernelpack._core.registry import Op, Settings
from kernelpack._runtime.selection import Choice, choices


@dataclass(frozen=True)
class CompiledPlan:
    plan: Plan
    choice: Choice
    binaries: Sequence[Binary]  # One per launch.


def build_plan(op: Op, problem: Problem, config: Settings, gpu: Gpu) -> Plan:
    plan = Plan(op, problem, gpu)
    op.plan(plan, config)
    return plan


def compile_launches(plan: Plan) -> list[Binary]:
    if not threading.main_thread().is_alive():  # Other threads may go on serving, but pools refuse work.
        return [launch.compile(plan.gpu) for launch in plan.launches]
    with ThreadPoolExecutor(max(len(plan.launches), 1)) as pool:
        return list(pool.map(lambda launch: launch.compile(plan.gpu), plan.launches))


def compile_plan(op: Op, problem: Problem, tokens: int, gpu: Gpu, config: object = None) -> CompiledPlan:
    """Uses the first choice of config that works."""
    checked_outputs(op, problem)
    for choice in choices(op, problem, tokens, gpu, config):
        try:
            plan = build_plan(op, problem, choice.config, gpu)
            return CompiledPlan(plan, choice, compile_launches(plan))
        except ConfigError as error:
            choice.reject(error)
    raise AssertionError("the last choice raises when it is rejected")
