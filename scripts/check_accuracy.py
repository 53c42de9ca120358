"""Measure on a GPU how far `gemm` is from exact arithmetic, for each weight format and `allow_fp8`.

python scripts/check_accuracy.py

The reference multiplies the dequantized weights in float64, so the error of quantizing them does not count.
"""

import torch

import kernelpack

FORMATS = ("none", "fp12", "fp8_block", "fp8_channel", "int4_g32", "int4_g128", "mxfp4", "nvfp4")
SIZE = 4096


def main() -> None:
    torch.manual_seed(0)
    x, weight = (torch.randn(SIZE, SIZE, device="cuda", dtype=torch.bfloat16) for _ in range(2))
    print(f"{torch.cuda.get_device_name()}: the norm of the error over the norm of the result")
    for name in FORMATS:
        stored = weight if name == "none" else kernelpack.quantize(weight, name)
        values = stored if isinstance(stored, torch.Tensor) else stored.dequantize(torch.float32)
        exact = x.double() @ values.double().T
        for allow_fp8 in (False, True):
            error = (kernelpack.gemm(x, stored.T, allow_fp8=allow_fp8) - exact).norm() / exact.norm()
            print(f"{name:12} allow_fp8={allow_fp8!s:6} {error:.2%}")


if __name__ == "__main__":
    main()
