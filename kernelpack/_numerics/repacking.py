"""Brings GPTQ's and AWQ's tensors, whose rows run along the outputs, into the order of the int4 formats."""

from typing import NamedTuple

import torch

from kernelpack._core.dtypes import FLOATS, dtype_name
from kernelpack._numerics.codes import INT4_ZERO, pack_nibbles, unpack_nibbles
from kernelpack._numerics.formats import WeightFormat
from kernelpack._numerics.schemes import UnsupportedFormat, format_of

_WORD_CODES = 8
_AWQ_NIBBLES = [0, 4, 1, 5, 2, 6, 3, 7]  # Where each of a word's columns lies.


class Repacked(NamedTuple):
    data: torch.Tensor
    scale: torch.Tensor
    format: str
    zero: torch.Tensor | None


def repack_gptq(
    qweight: torch.Tensor,
    scales: torch.Tensor,
    qzeros: torch.Tensor | None,
    g_idx: torch.Tensor | None,
    version: int,
) -> Repacked:
    if version not in (1, 2) or isinstance(version, bool):
        raise ValueError(f"version is {version!r}; it must be 1 (checkpoint_format gptq) or 2 (gptq_v2)")
    _check_tensors(qweight, scales, qzeros, "[..., K / 8, N]", outputs_per_word=1)
    format = _inferred_format(qweight.shape[-2] * _WORD_CODES, scales.shape[-2], g_idx)
    zero = None
    if qzeros is not None:
        zero = unpack_words(qzeros)[..., : scales.shape[-1]]
        if version == 1:
            zero = (zero + 1) & 15  # It stores one less, and 0 as 15.
    return _repacked(_bytes(qweight.mT), scales, format, zero)


def repack_awq(qweight: torch.Tensor, scales: torch.Tensor, qzeros: torch.Tensor | None) -> Repacked:
    _check_tensors(qweight, scales, qzeros, "[..., K, N / 8]", outputs_per_word=_WORD_CODES)
    if (inputs := qweight.shape[-2]) % 2:
        raise ValueError(f"qweight has {inputs} rows; 4-bit weights need an even number of inputs")

    def columns(words: torch.Tensor) -> torch.Tensor:
        return torch.unflatten(unpack_words(words), -1, (-1, _WORD_CODES))[..., _AWQ_NIBBLES].flatten(-2)

    format = _inferred_format(inputs, scales.shape[-2], None)
    return _repacked(
        pack_nibbles(columns(qweight).mT), scales, format, None if qzeros is None else columns(qzeros)
    )


def gptq_qweight(data: torch.Tensor) -> torch.Tensor:
    """The `qweight` that `repack_gptq` made this data of."""
    return data.view(torch.int32).mT.contiguous()


def awq_qweight(data: torch.Tensor) -> torch.Tensor:
    """The `qweight` that `repack_awq` made this data of."""
    order = [_AWQ_NIBBLES.index(nibble) for nibble in range(_WORD_CODES)]
    codes = unpack_nibbles(data).mT.unflatten(-1, (-1, _WORD_CODES))[..., order]
    return pack_nibbles(codes.flatten(-2)).view(torch.int32)


def _repacked(
    data: torch.Tensor, scales: torch.Tensor, format: WeightFormat, zero: torch.Tensor | None
) -> Repacked:
    # Symmetric checkpoints store zero points all the same, and the kernels are faster without them.
    if zero is not None and not zero.is_meta and (zero == INT4_ZERO).all():
        zero = None
    return Repacked(data, scales.mT.contiguous(), format.name, None if zero is None else zero.mT.contiguous())


def _bytes(words: torch.Tensor) -> torch.Tensor:
    return words.contiguous().flatten().view(torch.uint8).view(*words.shape[:-1], 4 * words.shape[-1])


def unpack_words(words: torch.Tensor) -> torch.Tensor:
    """The eight codes of each int32, lowest first."""
    return unpack_nibbles(_bytes(words))


def _check_tensors(
    qweight: torch.Tensor,
    scales: torch.Tensor,
    qzeros: torch.Tensor | None,
    meaning: str,
    outputs_per_word: int,
) -> None:
    tensors = {"qweight": qweight, "scales": scales} | ({} if qzeros is None else {"qzeros": qzeros})
    for name, tensor in tensors.items():
        types = FLOATS if name == "scales" else ("int32",)
        found = dtype_name(tensor.dtype) if isinstance(tensor, torch.Tensor) else type(tensor).__name__
        if found not in types or not isinstance(tensor, torch.Tensor):
            raise TypeError(f"{name} has type {found}; it must be a torch tensor of {' or '.join(types)}")
        if tensor.ndim < 2 or 0 in tensor.shape[-2:]:
            raise ValueError(
                f"{name} has shape {list(tensor.shape)}; it must be a matrix, or a stack of them"
            )
    *batch, groups, outputs = scales.shape
    if (*qweight.shape[:-2], qweight.shape[-1] * outputs_per_word) != (*batch, outputs):
        raise ValueError(
            f"qweight has shape {list(qweight.shape)} and scales {list(scales.shape)}; "
            f"with 4 bits they must be {meaning} and [..., groups, N]"
        )
    wanted = [*batch, groups, -(-outputs // _WORD_CODES)]
    if qzeros is not None and list(qzeros.shape) != wanted:
        raise ValueError(
            f"qzeros has shape {list(qzeros.shape)}; it must be [..., groups, N / 8] = {wanted}, "
            "since only 4-bit weights are supported"
        )


def _inferred_format(inputs: int, groups: int, g_idx: torch.Tensor | None) -> WeightFormat:
    """At most one power of two cuts the inputs into that many groups, unless there is just one."""
    size = 1 << (-(-inputs // groups) - 1).bit_length()
    if g_idx is not None and not isinstance(g_idx, torch.Tensor):
        raise TypeError(f"g_idx has type {type(g_idx).__name__}; it must be a torch tensor")
    if g_idx is not None and g_idx.numel() == 0:  # As loaders leave it for weights in their own order.
        g_idx = None
    if g_idx is not None and g_idx.shape[-1:] != (inputs,):
        raise ValueError(f"g_idx has shape {list(g_idx.shape)}; with 4 bits it must be [{inputs}]")
    is_known = g_idx is not None and not g_idx.is_meta
    if g_idx is not None and is_known and (g_idx.diff() < 0).any():
        raise ValueError(
            "g_idx scatters the groups along the inputs, as desc_act does, which is not supported; "
            "quantize with desc_act=False or static_groups=True"
        )
    try:
        format = format_of("int", 4, "channel" if groups == 1 else size)
        fits = -(-inputs // size) == groups
    except UnsupportedFormat:
        fits = False
    if fits and g_idx is not None and is_known:
        fits = bool((g_idx == torch.arange(inputs, device=g_idx.device) // size).all())
    if not fits:
        raise ValueError(
            f"{inputs} inputs in {groups} groups is not supported; "
            "the group size must be a power of two from 16 up, or all the inputs"
        )
    if g_idx is None and groups > 1 and inputs % groups == 0 and inputs // groups != size:
        raise ValueError(
            f"{inputs} inputs in {groups} groups may be groups of {size} with a short last one, or of "
            f"{inputs // groups}, which is not supported; GPTQ's g_idx tells which"
        )
    return format
