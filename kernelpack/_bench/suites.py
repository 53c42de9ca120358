"""Runs suites by name."""

import importlib
import os
from collections.abc import Callable, Iterator
from functools import partial

import torch

from kernelpack._bench import dense, fp8, int4, moe, rows
from kernelpack._bench.case import Case, measure
from kernelpack._bench.hardware import Ceilings
from kernelpack._bench.results import Result, Selection

# These are timed in CUDA graphs.
_CASES: dict[str, Callable[[Selection], Iterator[Case]]] = {
    "moe": moe.cases,
    "moe_fp12": partial(moe.cases, format="fp12"),
    "moe_fp8": partial(moe.cases, format="fp8_block"),
    "moe_int4": partial(moe.cases, format="int4_g128"),
    "moe_mxfp4": partial(moe.cases, format="mxfp4"),
    "mlp": dense.mlp_cases,
    "mlp_fp12": dense.fp12_mlp_cases,
    "gemm": dense.gemm_cases,
    "gemm_fp8": fp8.gemm_cases,
    "gemm_int4": int4.gemm_cases,
    "product_fp8": fp8.product_cases,
    "rms_norm": rows.norm_cases,
    "add_rms_norm": partial(rows.norm_cases, adds=True),
    "route": rows.route_cases,
}
# Each of these is a module here that does its own timing, and may need a package that is missing.
_MODULES = ("host", "onnx", "model")

SUITES = (*_CASES, *_MODULES)

_MAX_COMPILED_SHAPES = 256


def run_suite(suite: str, selection: Selection, ceilings: Ceilings) -> Iterator[Result]:
    torch.manual_seed(0)
    torch.set_float32_matmul_precision("highest")  # Some containers start in TF32.
    os.environ.setdefault("VLLM_USE_DEEP_GEMM_E8M0", "0")  # Else vLLM rounds FP8 scales to powers of two.
    with torch._dynamo.config.patch(recompile_limit=_MAX_COMPILED_SHAPES):
        if suite in _MODULES:
            yield from importlib.import_module(f"{__package__}.{suite}").results(selection)
        else:
            yield from (measure(suite, case, selection, ceilings) for case in _CASES[suite](selection))
