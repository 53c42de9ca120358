"""kernelpack's kernels as ONNX Runtime nodes."""

from kernelpack.onnx._compile import compile
from kernelpack.onnx._files import save
from kernelpack.onnx._fuse import fuse
from kernelpack.onnx._library import library_path
from kernelpack.onnx._lower import lower
from kernelpack.onnx._session import session

__all__ = ["compile", "fuse", "library_path", "lower", "save", "session"]
