"""Finds the native library, and makes the plans that it asks for. ops/ort/planner.h is the other side."""

import atexit
import ctypes
import functools
import json
from ctypes import c_bool, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any

from kernelpack._core.gpu import installed_gpu
from kernelpack._core.registry import find_op
from kernelpack._runtime.describe import describe
from kernelpack._runtime.plan_format import encode
from kernelpack._runtime.planner import compile_plan
from kernelpack.onnx._calls import parse_options

_PATH = Path(__file__).absolute().with_name("libkernelpack_ort.so")
_Reply = ctypes.CFUNCTYPE(None, c_void_p, c_bool, c_char_p, c_size_t)


def library_path() -> str:
    """The library to pass to `SessionOptions.register_custom_ops_library`.

    Calling this also lets the library ask this process for the plans that a model does not store.
    """
    native_library()
    return str(_PATH)


@functools.cache
def native_library() -> ctypes.CDLL:
    if not _PATH.exists():
        raise FileNotFoundError(
            f"{_PATH} is missing; reinstall kernelpack, or in a checkout run scripts/build.sh"
        )
    library = ctypes.CDLL(str(_PATH))
    library.kernelpack_set_planner(planner)
    # This waits for the threads that are planning, and keeps others out of an interpreter that is ending.
    atexit.register(library.kernelpack_set_planner, None)
    return library


def _answer(signature: bytes, inputs: bytes, device_index: int, reply: Any, receiver: int) -> None:
    """Runs on whichever thread ONNX Runtime runs the node on; ctypes takes the GIL."""
    try:
        plan = _make_plan(signature.decode(errors="replace"), json.loads(inputs), device_index)
    except BaseException as error:  # ctypes would only print it.
        message = (str(error) or type(error).__name__).encode(errors="replace")
        reply(receiver, False, message, len(message))
    else:
        reply(receiver, True, plan, len(plan))


planner = ctypes.CFUNCTYPE(None, c_char_p, c_char_p, c_int, _Reply, c_void_p)(_answer)


def _make_plan(signature: str, inputs: list[Any], device_index: int) -> bytes:
    op_name, _, options = signature.partition(" ")
    op = find_op(op_name)
    if len(inputs) > len(op.inputs):
        raise ValueError(f"it has {len(inputs)} inputs; {op.name} takes up to {len(op.inputs)}")
    arrays = {
        operand.name: (each[0], tuple(each[1]), tuple(each[2]), each[3])
        for operand, each in zip(op.inputs, inputs, strict=False)
        if each
    }
    problem, tokens = describe(op, arrays, parse_options(options))
    return encode(compile_plan(op, problem, tokens, installed_gpu(device_index)))
