"""What mlp and moe share: two products with an activation, gated or not, between them."""

from dataclasses import replace

import torch

from kernelpack._core.plan import Plan
from kernelpack._core.problem import Operand, Problem
from kernelpack._core.registry import Call, Shape
from kernelpack._core.sizes import SizeLike
from kernelpack._numerics.activations import activate, activate_gated
from kernelpack._ops import weights
from kernelpack._ops.weights import Weight
from kernelpack._products.product import Matrix, Product
from kernelpack._steps.buffers import Rows

_PAIR = ("w1", "w1_up")
W1, W1_UP, W2 = Weight("w1", "b1", pair=_PAIR), Weight("w1_up", "b1_up", pair=_PAIR), Weight("w2", "b2")

_LATER_PARTS = weights.later_parts("w1", "w1_up", "w2")
ADDED = (*_LATER_PARTS, "limit", "allow_fp8", "batch_invariant")
MAX_LIMIT = torch.finfo(torch.float32).max

# The last inputs of both ops. With a pair, w1 and b1 hold the gate alone.
PAIRS_AND_PARTS = (
    Operand("w1_up", optional=True, pairs_with="w1"),
    *weights.optional("b1_up", "w1_scale", "w1_up_scale", "w2_scale", *_LATER_PARTS),
)


def check(problem: Problem, *, has_experts: bool) -> str:
    """Checks x, the weights and the biases. Returns x's type."""
    element, options = weights.check_activations(problem, "x"), problem.options
    if not options.gated:
        if options.activation == "swiglu_oai":
            raise ValueError("activation is 'swiglu_oai', which needs gated=True")
        if options.limit is not None:
            raise ValueError(f"limit is {options.limit}, which needs gated=True")
        for name in ("w1", "b1"):
            if f"{name}_up" in problem:
                raise ValueError(f"{name} is a pair (gate, up), which needs gated=True")
    if "b1_up" in problem and "b1" not in problem:
        raise ValueError("b1_up is given without b1; it needs that too")

    e, hidden = "E, " if has_experts else "", problem["x"].width
    stacks_weights, stacks_biases = (options.gated and f"{name}_up" not in problem for name in ("w1", "b1"))
    w1_meaning = f"[{e}{'2I' if stacks_weights else 'I'}, H]"
    W1.require_shape(problem, (None,) * (1 + has_experts) + (hidden,), w1_meaning)
    *experts, w1_rows, _ = problem["w1"].shape
    if stacks_weights and w1_rows % 2:
        raise ValueError(f"w1 has {w1_rows} rows; gated, it must be {w1_meaning}, with an even number")
    intermediate = w1_rows // (1 + stacks_weights)
    W1_UP.require_shape(problem, W1.shape(problem), w1_meaning)
    w2_meaning = "[E, H, I]" if has_experts else "[N, I]"
    W2.require_shape(problem, (*experts, hidden if has_experts else None, intermediate), w2_meaning)
    for weight in (W1, W1_UP, W2):
        weight.check(problem, element)
    if "w1_up" in problem and options.weight_format:
        problem.require_dtype("w1_up_scale", [problem["w1_scale"].dtype])
        if ("w1_zero" in problem) != ("w1_up_zero" in problem):
            raise ValueError("only one of gate and up has zero points; both or neither must have them")

    b1_meaning = f"[{e}{'2I' if stacks_biases else 'I'}]"
    for name in ("b1", "b1_up"):
        problem.require_shape(name, (*experts, intermediate * (1 + stacks_biases)), b1_meaning)
    if "b1" in problem:
        problem.require_dtype("b1_up", [problem["b1"].dtype])
    problem.require_shape("b2", problem["w2"].shape[:-1], "[E, H]" if has_experts else "[N]")
    return element


def reference(call: Call, x: torch.Tensor, expert: int | None = None) -> torch.Tensor:
    """The second product's sums, with its bias. The hidden activations are rounded to x's type."""
    activation = call.options.get("activation", "silu")
    present = [weight for weight in (W1, W1_UP) if weight.name in call.tensors]
    sums = torch.cat([weight.multiply(call, x, expert) for weight in present], -1)
    if biases := [call.tensors[name] for name in ("b1", "b1_up") if name in call.tensors]:
        sums = sums + weights.of_expert(torch.cat(biases, -1), expert)
    if call.options.get("gated", True):
        gate, up = sums.tensor_split(2, -1)
        hidden = activate_gated(activation, gate, up, call.options.get("limit"))
    else:
        hidden = activate(activation, sums)
    return W2.add_bias(call, W2.multiply(call, hidden.to(x.dtype), expert), expert)


def products(plan: Plan, x: Rows, rows: SizeLike, hidden: Rows, out: Rows) -> tuple[Product, Product]:
    problem = plan.problem
    experts = problem["w1"].shape[0] if len(problem["w1"].shape) == 3 else 1
    precision = weights.precision(problem)
    first = Product(
        x,
        rows,
        _first_matrices(plan),
        hidden,
        experts,
        interleaved="w1_up" in problem and problem["w1_up"].interleaved,
        activation=problem.options.activation,
        limit=problem.options.limit,
        **precision,
    )
    second = Product(hidden, rows, (W2.matrix(plan),), out, experts, weights_are_settled=True, **precision)
    return first, second


def _first_matrices(plan: Plan) -> tuple[Matrix, ...]:
    gate, intermediate = W1.matrix(plan), W2.depth(plan.problem)
    if not plan.problem.options.gated:
        return (gate,)
    up = W1_UP.matrix(plan) if "w1_up" in plan.problem else gate.from_feature(intermediate)
    up_bias = W1_UP.bias_view(plan) or (gate.bias and gate.bias.from_feature(intermediate))
    return gate, replace(up, bias=up_bias)


def shape_keys(problem: Problem) -> Shape:
    sizes = {"hidden": problem["x"].width, "intermediate": W2.depth(problem)}
    return sizes | {"gated": problem.options.gated, **weights.type_keys(problem, "x")}


def sample(shape: Shape, tokens: int, device: torch.device, experts: tuple[int, ...] = ()) -> Call:
    hidden, intermediate, gated = shape["hidden"], shape["intermediate"], shape.get("gated", True)
    tensors = {
        "x": weights.sample_rows(shape, (tokens, hidden), device),
        **weights.sample_weight(shape, "w1", (*experts, (1 + gated) * intermediate, hidden), device),
        **weights.sample_weight(shape, "w2", (*experts, shape.get("outputs", hidden), intermediate), device),
    }
    return Call(tensors, {"gated": gated, **weights.sample_options(shape)})
