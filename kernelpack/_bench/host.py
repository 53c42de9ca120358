"""The host suite: how long an eager call keeps the CPU, on inputs too small to keep the GPU busy."""

from collections.abc import Iterator
from functools import partial

import torch

from kernelpack._bench import dense, moe, rows
from kernelpack._bench.case import Case, entrants
from kernelpack._bench.results import Result, Selection
from kernelpack._bench.timing import interleaved_us
from kernelpack._core.errors import describe_failure

_WIDTH = 256


def results(selection: Selection) -> Iterator[Result]:
    for case in cases(torch.empty(0, dtype=torch.bfloat16, device="cuda"), selection):
        if selection.wants(case.name, case.tokens):
            yield measure_host(case, selection)


def cases(like: torch.Tensor, selection: Selection) -> list[Case]:
    return [
        rows.norm_case("rms_norm", 1, _WIDTH, like, selection),
        dense.gemm_case("gemm", 1, _WIDTH, _WIDTH, like, selection),
        dense.mlp_case("mlp", 1, _WIDTH, _WIDTH, like, selection),
        moe.moe_case("moe", 1, False, moe.Layer.random(moe.Sizes(_WIDTH, 128, 8, 2), like), selection),
    ]


def measure_host(case: Case, selection: Selection) -> Result:
    inputs = case.input_sets[0]
    expected = case.reference(*inputs)
    calls, left_out = {}, {}
    for name, call in entrants(case.contenders, selection).items():
        if name == "compile":  # Its guards make it the slowest here, and compiling takes seconds.
            continue
        try:
            case.check(call(*inputs), expected)
        except Exception as error:
            left_out[name] = describe_failure(error)
        else:
            calls[name] = partial(call, *inputs)
    return Result("host", case.name, case.tokens, interleaved_us(calls, repeats=100), left_out)
