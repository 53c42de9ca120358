"""Checks a candidate's results against the op's reference."""

import dataclasses
from collections.abc import Sequence

import torch

from kernelpack._core.dtypes import dtype_name
from kernelpack._core.registry import Call, Op
from kernelpack._numerics.codes import FLOAT8
from kernelpack._numerics.decoders import find_decoder
from kernelpack._numerics.error import TF32_TOLERANCE, TOLERANCES, row_errors
from kernelpack._numerics.formats import FORMATS

_LEADING_ROWS = 256
_RANDOM_ROWS = 768


def with_rows(op: Op, call: Call, rows: slice | torch.Tensor) -> Call:
    """The same call on some of its tokens."""
    tokens = len(call.tensors[op.inputs[0].name])
    has_rows = {operand.name for operand in op.operands if operand.role != "fixed"}
    tensors = {
        name: tensor[rows] if name in has_rows and tensor.ndim > 1 and len(tensor) == tokens else tensor
        for name, tensor in call.tensors.items()
    }
    return dataclasses.replace(call, tensors=tensors)


class Gate:
    """Judges calls on the first `count` tokens of `sample`, for each of `counts`.

    Tokens are independent, so one run of the reference on a selection of them serves every count.
    """

    def __init__(self, op: Op, sample: Call, counts: Sequence[int]) -> None:
        self._op = op
        self._sample = sample
        self._expected: dict[int, tuple[torch.Tensor | None, Sequence[torch.Tensor]]] = {}
        if any(operand.role != "rows" for operand in op.outputs):
            for count in counts:
                self._expected[count] = None, op.reference(with_rows(op, sample, slice(count)))
            return
        drawn = torch.randint(max(counts), (_RANDOM_ROWS,)).tolist()
        rows = sorted({*range(min(_LEADING_ROWS, max(counts))), *drawn, *(count - 1 for count in counts)})
        indices = torch.tensor(rows, device=sample.tensors[op.inputs[0].name].device)
        outputs = op.reference(with_rows(op, sample, indices))
        for count in counts:
            kept = rows.index(count - 1) + 1
            self._expected[count] = indices[:kept], [output[:kept] for output in outputs]

    def check(self, count: int, outputs: Sequence[torch.Tensor]) -> None:
        """Raises ValueError unless all of each output is finite, and the selected rows match."""
        rows, references = self._expected[count]
        for operand, output, expected in zip(self._op.outputs, outputs, references, strict=True):
            found = output if rows is None else output[rows]
            if found.shape != expected.shape:
                raise ValueError(f"{operand.name} has shape {list(found.shape)}, not {list(expected.shape)}")
            if not output.is_floating_point():
                if not torch.equal(found, expected.to(found)):
                    raise ValueError(f"{operand.name} differs from the reference")
                continue
            if not (output.float() if output.itemsize == 1 else output).isfinite().all():
                raise ValueError(f"{operand.name} has elements that are not finite, or were never written")
            # A narrow row may be near zero by chance, and its error is then that of its neighbours.
            error = float(row_errors(found, expected, float(expected.float().norm(dim=-1).mean()) / 2).max())
            if not error <= (tolerance := self._tolerance(output)):
                raise ValueError(f"a row of {operand.name} has relative error {error:.3g}, above {tolerance}")

    def _tolerance(self, output: torch.Tensor) -> float:
        # A weight's scales are exact, whatever their type. So are FP8 codes, which stand for FP8 activations.
        has_scales = self._sample.options.get("weight_format") in FORMATS
        exact_type = torch.float8_e4m3fn if self._sample.options.get("allow_fp8") is False else None
        inputs = [
            each
            for name, each in self._sample.tensors.items()
            if not (has_scales and name.endswith("_scale")) and each.dtype != exact_type
        ]
        tolerances = [TOLERANCES.get(dtype_name(each.dtype), 0.0) for each in (output, *inputs)]
        format = FORMATS.get(str(self._sample.options.get("weight_format")))
        if self._sample.options.get("allow_fp8") and find_decoder(format, FLOAT8):
            tolerances.append(TOLERANCES[FLOAT8])
        return max(*tolerances, TF32_TOLERANCE if self._sample.options.get("allow_tf32") else 0.0)
