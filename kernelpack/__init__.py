"""GPU tile kernels for model serving."""

import importlib.util
from typing import TYPE_CHECKING

if importlib.util.find_spec("kernelpack._native") is None:
    raise ImportError(
        f"kernelpack in {__path__[0]} is not built for this Python. If that is a clone, it hides the "
        "installed package: start Python in another folder, or install the clone with `pip install -e .`"
    )

from kernelpack import _ops  # noqa: F401  (registers the built-in ops)
from kernelpack._api import add_rms_norm, gemm, mlp, moe, moe_align, rms_norm, route, silu_and_mul
from kernelpack._core.switches import is_batch_invariant, set_batch_invariant
from kernelpack._explain import explain
from kernelpack._quantized import QuantizedWeight, quantize
from kernelpack._ready import ready
from kernelpack._torch_ops import define_registered as _define_torch_ops

__version__ = "0.3.0"

__all__ = [
    "QuantizedWeight",
    "add_rms_norm",
    "explain",
    "gemm",
    "is_batch_invariant",
    "mlp",
    "moe",
    "moe_align",
    "quantize",
    "ready",
    "rms_norm",
    "route",
    "set_batch_invariant",
    "silu_and_mul",
    "warmup",
]

_SUBMODULES = ("distributed", "extend", "nn", "onnx", "transformers", "tuning")

_define_torch_ops()

# These load on first use, since they are slow to import or need optional packages.
if TYPE_CHECKING:
    from kernelpack._warmup import warmup
else:

    def __getattr__(name: str) -> object:
        if name == "warmup":
            return importlib.import_module("kernelpack._warmup").warmup
        if name in _SUBMODULES:
            return importlib.import_module(f"kernelpack.{name}")
        raise AttributeError(f"module 'kernelpack' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__, *_SUBMODULES})
