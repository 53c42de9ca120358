"""gemm, mlp and moe as the manual defines them, sharing no code with the package."""

import math
from dataclasses import dataclass

import torch

from kernelpack import QuantizedWeight

E2M1 = (0, 0.5, 1, 1.5, 2, 3, 4, 6)
ACTIVATIONS = {
    None: lambda x: x,
    "silu": lambda x: x * x.sigmoid(),
    "relu": lambda x: x.clamp(min=0),
    "relu2": lambda x: x.clamp(min=0) ** 2,
    "gelu": lambda x: x * (1 + (x / math.sqrt(2)).erf()) / 2,
    "gelu_tanh": lambda x: x * (1 + (math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)).tanh()) / 2,
}


def exact_weight(weight):
    """A weight of shape [..., outputs, inputs] in float64."""
    if not isinstance(weight, QuantizedWeight):
        return weight.double()
    *batch, outputs, inputs = weight.shape
    device, kind = weight.data.device, weight.format
    scale = weight.scale.double()
    if weight.scale.dtype == torch.uint8:
        scale = (scale - 127).exp2().where(scale < 255, math.nan)
    if kind == "fp8_block":
        rows, columns = (torch.arange(size, device=device) // 128 for size in (outputs, inputs))
        return weight.data.double() * scale[..., rows[:, None], columns]
    if kind.startswith("fp8"):
        return weight.data.double() * scale.reshape(*batch, -1, 1)

    columns = torch.arange(inputs, device=device)
    if kind == "fp12":
        return fp12_values(weight.data, inputs) * scale[..., columns // 128]
    codes = weight.data.long()[..., columns // 2] >> 4 * (columns % 2) & 15
    group = {"mxfp4": 32, "nvfp4": 16, "int4_channel": inputs}.get(kind) or int(kind.removeprefix("int4_g"))

    def spread(grouped):
        return grouped.reshape(*batch, outputs, -1)[..., columns // group]

    if kind.startswith("int4"):
        return (codes - (8 if weight.zero is None else spread(weight.zero))) * spread(scale)
    values = torch.tensor(E2M1, device=device)[codes % 8] * (1 - 2 * (codes // 8)) * spread(scale)
    return values if weight.global_scale is None else values * weight.global_scale.reshape(*batch, 1, 1)


def fp12_values(data, inputs):
    """Finds each bit of each code where docs/fp12.md says that it lies."""

    def place(weight, bit):
        start, index = weight // 32 * 384, weight % 32
        if weight >= inputs // 32 * 32:
            return start + 12 * index + bit
        in_word = index % 2 * 16 + (15 if bit == 11 else bit)
        if index < 24:
            return start + index // 2 * 32 + in_word
        (word,) = (word for word in range(3) if 0x78007800 >> (in_word + 4 * word + 4) % 32 & 1)
        return start + (4 * word + (index - 24) // 2) * 32 + (in_word + 4 * word + 4) % 32

    codes = 0
    for bit in range(12):
        places = torch.tensor([place(weight, bit) for weight in range(inputs)], device=data.device)
        codes = codes + ((data[..., places // 8] >> (places % 8).byte() & 1).short() << bit)
    exponent, fraction = (codes >> 7 & 15).double(), (codes & 127).double() / 128
    return (1 - 2 * (codes >> 11)) * ((exponent > 0) + fraction) * (exponent.clamp(min=1) - 15).exp2()


def indexed(weight, index, whole_matrices=True):
    """`weight[index]`, where the index picks experts or else, of a format scaled by row, outputs."""
    if not isinstance(weight, QuantizedWeight):
        return weight[index]
    global_scale = weight.global_scale
    return QuantizedWeight(
        weight.data[index],
        weight.scale[index],
        weight.format,
        zero=None if weight.zero is None else weight.zero[index],
        global_scale=global_scale[index] if whole_matrices and global_scale is not None else global_scale,
    )


def rounded_to_fp8(x):
    """With a scale for each row's every 128 columns."""
    pieces = []
    for piece in x.split(128, -1):
        scale = piece.abs().amax(-1, keepdim=True).clamp(min=1e-30) / 448
        pieces.append((piece / scale).to(torch.float8_e4m3fn).float() * scale)
    return torch.cat(pieces, -1)


@dataclass(frozen=True)
class Reference:
    """Rounds to `dtype` after each step, as a chain of PyTorch calls in that type does."""

    dtype: torch.dtype
    fp8_activations: bool = False

    def gemm(self, a, b, c=None, alpha=1.0, beta=1.0, bias=None, activation=None):
        result = alpha * self._linear(a, exact_weight(b.T))
        if c is not None and beta != 0:
            result = result + beta * c.to(self.dtype)
        return self._activate(activation, result if bias is None else result + bias.to(self.dtype))

    def mlp(self, x, w1, w2, residual=None, output_activation=None, **layer):
        result = self._layer(x, _exact(w1), _exact(w2), **layer)
        if residual is not None:
            result = result + residual.to(self.dtype)
        return self._activate(output_activation, result)

    def moe(self, x, w1, w2, topk_weights, topk_ids, b1=None, b2=None, expert_map=None, **options):
        rows, top_k, expert_count = x.reshape(-1, x.shape[-1]), topk_ids.shape[-1], w2.shape[0]
        local_experts = dict(enumerate(range(expert_count) if expert_map is None else expert_map.tolist()))
        # Sorted by id, so that the loop never waits for the GPU, which other workers keep busy.
        ids, counts = topk_ids.unique(return_counts=True)
        slots_by_id = topk_ids.flatten().argsort().split(counts.tolist())
        terms = rows.new_zeros(topk_ids.numel(), rows.shape[-1], dtype=self.dtype)
        for expert_id, slots in zip(ids.tolist(), slots_by_id, strict=True):
            expert = local_experts.get(expert_id, -1)
            if 0 <= expert < expert_count:
                first, second, *biases = (_of_expert(each, expert) for each in (w1, w2, b1, b2))
                results = self._layer(rows[slots // top_k], _exact(first), _exact(second), *biases, **options)
                terms[slots] = (results * topk_weights.flatten()[slots, None]).to(self.dtype)
        return terms.unflatten(0, (len(rows), top_k)).sum(1).view(x.shape)

    def _layer(self, x, w1, w2, b1=None, b2=None, activation="silu", gated=True, limit=None):
        w1, b1 = (torch.cat(each) if isinstance(each, tuple) else each for each in (w1, b1))
        hidden = self._linear(x, w1, b1)
        if not gated:
            return self._linear(self._activate(activation, hidden), w2, b2)
        gate, up = hidden.tensor_split(2, -1)
        if limit := limit or (7 if activation == "swiglu_oai" else None):
            gate, up = gate.clamp(max=limit), up.clamp(min=-limit, max=limit)
        if activation == "swiglu_oai":
            return self._linear(gate * (1.702 * gate).sigmoid() * (up + 1), w2, b2)
        return self._linear(self._activate(activation, gate) * up, w2, b2)

    def _linear(self, x, weight, bias=None):
        x = self._widened(x)
        result = (rounded_to_fp8(x) if self.fp8_activations else x) @ weight.to(self.dtype).to(x.dtype).T
        return (result if bias is None else result + self._widened(bias)).to(self.dtype)

    def _activate(self, name, x):
        return ACTIVATIONS[name](self._widened(x)).to(self.dtype)

    def _widened(self, x):
        return x.to(torch.promote_types(self.dtype, torch.float32))


def _exact(weight):
    return tuple(map(exact_weight, weight)) if isinstance(weight, tuple) else exact_weight(weight)


def _of_expert(value, expert):
    if isinstance(value, tuple):
        return tuple(_of_expert(each, expert) for each in value)
    return None if value is None else indexed(value, expert)
