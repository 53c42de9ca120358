"""Quantized weights that have every part which their format allows."""

import dataclasses

import torch

import kernelpack

FOUR_BIT_FORMATS = ["int4_g32", "int4_channel", "mxfp4", "nvfp4"]


def with_every_part(weight, format):
    quantized = kernelpack.quantize(weight, format)
    if not format.startswith("int4"):
        return quantized
    zero = torch.randint(6, 11, quantized.scale.shape, dtype=torch.uint8, device=weight.device)
    return dataclasses.replace(quantized, zero=zero)
