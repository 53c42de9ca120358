"""Tells how a call would run, without running it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NoReturn

import torch

from kernelpack import _api
from kernelpack._core.buckets import Bucket
from kernelpack._core.gpu import Gpu, find_gpu, installed_gpu
from kernelpack._core.registry import Call, Op, Settings, find_op
from kernelpack._core.sizes import evaluate
from kernelpack._runtime import direct
from kernelpack._runtime.arrays import common_device
from kernelpack._runtime.describe import describe
from kernelpack._runtime.planner import compile_plan


@dataclass(frozen=True)
class KernelReport:
    name: str
    threads: int
    shared_bytes: int
    cluster: int
    source: str = field(repr=False)
    ptx: str = field(repr=False)

    def __str__(self) -> str:
        clusters = f", clusters of {self.cluster}" if self.cluster > 1 else ""
        return f"{self.name} ({self.threads} threads, {self.shared_bytes:,} bytes of shared memory{clusters})"


@dataclass(frozen=True)
class Explanation:
    op: str
    gpu: str
    tokens: int
    kernels: tuple[KernelReport, ...]  # In launch order.
    config: Settings
    origin: str  # The table's file, the heuristic, or `config=`.
    bucket: Bucket
    workspace_bytes: int

    @property
    def source(self) -> str:
        return "\n".join(kernel.source for kernel in self.kernels)

    @property
    def ptx(self) -> str:
        return "\n".join(kernel.ptx for kernel in self.kernels)

    def __str__(self) -> str:
        rows = [
            *(("kernel", kernel) for kernel in self.kernels),
            *(("config", line) for line in _config_lines(self.config.model_dump())),
            ("origin", self.origin),
            ("bucket", self.bucket),
            ("workspace", f"{self.workspace_bytes:,} bytes"),
        ]
        title = f"{self.op} of {self.tokens:,} token{'' if self.tokens == 1 else 's'} on {self.gpu}"
        return "\n".join([title, *(f"  {label:<10} {value}" for label, value in rows)])


def _config_lines(fields: dict[str, Any]) -> list[str]:
    """One line for each nested part, and one for the other fields."""

    def spell(part: dict[str, Any]) -> str:
        return " ".join(f"{key}={value}" for key, value in part.items() if value is not None)

    nested = {key: value for key, value in fields.items() if isinstance(value, dict)}
    rest = spell({key: value for key, value in fields.items() if key not in nested})
    return [*(f"{key}: {spell(part)}" for key, part in nested.items()), *filter(None, [rest])]


def explain(
    op: str | Callable[..., Any], /, *args: Any, gpu: str | None = None, **kwargs: Any
) -> Explanation:
    """The kernels and config that `op(*args, **kwargs)` would use. It compiles them, and launches nothing.

    `op` is one of kernelpack's functions or its name. `gpu` names a GPU to plan for, such as "h100",
    instead of the arrays' own; with it, CPU and meta tensors will do.
    """
    found, call, config = _intercept(_function_named(op) if isinstance(op, str) else op, args, kwargs)
    problem, tokens = describe(found, call.tensors, call.options)
    target = _gpu_of(call) if gpu is None else find_gpu(gpu)
    compiled = compile_plan(found, problem, tokens, target, config)
    kernels = tuple(
        KernelReport(
            launch.kernel.name, binary.threads, binary.shared_bytes, launch.cluster, launch.source, binary.ptx
        )
        for launch, binary in zip(compiled.plan.launches, compiled.binaries, strict=True)
    )
    choice = compiled.choice
    workspace_bytes = evaluate(compiled.plan.workspace_bytes, tokens=tokens, sm_count=target.sm_count)
    return Explanation(
        found.name, target.name, tokens, kernels, choice.config, choice.origin, choice.bucket, workspace_bytes
    )


def _function_named(name: str) -> Any:
    function = getattr(_api, find_op(name).name, None)
    if function is None:
        raise ValueError(f"op is {name!r}, which is not built in; pass the function that calls it")
    return function


class _Intercepted(BaseException):
    """Carries a call out of the function that made it, past that function's own handlers."""


def _intercept(function: Any, args: Any, kwargs: Any) -> tuple[Op, Call, object]:
    if not callable(function):
        raise TypeError(f"op has type {type(function).__name__}; it must be a function or an op's name")

    def stop(op: Op, call: Call, config: object) -> NoReturn:
        raise _Intercepted(op, call, config)

    token = direct.interceptor.set(stop)
    try:
        function(*args, **kwargs)
    except _Intercepted as intercepted:
        op, call, config = intercepted.args
        return op, call, config
    finally:
        direct.interceptor.reset(token)
    raise ValueError(f"op is {function!r}, which called no kernelpack op")


def _gpu_of(call: Call) -> Gpu:
    is_meta = any(isinstance(each, torch.Tensor) and each.is_meta for each in call.tensors.values())
    if not is_meta and (device := common_device(call.tensors)).type == "cuda":
        return installed_gpu(device.index)
    return find_gpu()
