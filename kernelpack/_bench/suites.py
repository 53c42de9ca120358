"""Runs suites by name."""

import importlib
import os
from collections.abc import Callable, Iterator
from functools import partial

import torch

from kernelpack._bench import dense, fp8, moe, quantized_gemm, rows
from kernelpack._bench.case import Case, measure, selected_cases
from kernelpack._bench.hardware import Ceilings
from kernelpack._bench.results import Result, Selection

# These are timed in CUDA graphs.
_CASES: dict[str, Callable[[Selection], Iterator[Case]]] = {
    "moe": moe.cases,
    "moe_invariant": moe.invariant_cases,
    "moe_fp12": partial(moe.cases, format="fp12"),
    "moe_fp8": partial(moe.cases, format="fp8_block"),
    "moe_fp8_a16": partial(moe.cases, format="fp8_block", allow_fp8=False),
    "moe_int4": partial(moe.cases, format="int4_g128"),
    "moe_int4_a8": partial(moe.cases, format="int4_g128", allow_fp8=True),
    "moe_mxfp4": partial(moe.cases, format="mxfp4"),
    "moe_mxfp4_a8": partial(moe.cases, format="mxfp4", allow_fp8=True),
    "mlp": partial(selected_cases, dense.mlp_case, dense.MLPS),
    "mlp_fp12": partial(selected_cases, dense.fp12_mlp_case, dense.BFLOAT16_MLPS),
    "gemm": partial(selected_cases, dense.gemm_case, dense.GEMMS),
    "gemm_fp8": partial(selected_cases, quantized_gemm.gemm_case, quantized_gemm.FP8_GEMMS),
    "gemm_fp8_a16": partial(selected_cases, quantized_gemm.gemm_case, quantized_gemm.WEIGHT_ONLY_FP8_GEMMS),
    "gemm_int4": partial(selected_cases, quantized_gemm.gemm_case, quantized_gemm.INT4_GEMMS),
    "product_fp8": partial(selected_cases, fp8.product_case, fp8.PRODUCTS),
    "rms_norm": partial(selected_cases, rows.norm_case, rows.NORMS),
    "add_rms_norm": partial(selected_cases, rows.add_norm_case, rows.ADD_NORMS),
    "route": partial(selected_cases, rows.route_case, rows.ROUTERS),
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
