"""com.microsoft's MoE and QMoE become Route and MoE."""

from dataclasses import replace
from typing import Any

import numpy as np
import onnx_ir as ir

from kernelpack._numerics.activations import Activation, effective_limit
from kernelpack.onnx._fuse.quantized import QMOE_DEFAULTS, qmoe_weights
from kernelpack.onnx._fuse.report import Unfusable
from kernelpack.onnx._fuse.rules import Draft, Fusion, Match, any_node
from kernelpack.onnx._fuse.values import optional_input, read_settings
from kernelpack.onnx._shapes import MICROSOFT

_DEFAULTS = {
    "k": 1,
    "normalize_routing_weights": 0,
    "activation_type": "relu",
    "activation_alpha": 1.0,
    "activation_beta": 0.0,
    "swiglu_limit": np.inf,
    "swiglu_fusion": 0,
}
# ONNX Runtime's experts compute "gelu" with the tanh approximation.
_PLAIN = {"identity": "none", "relu": "relu", "relu2": "relu2", "silu": "silu", "gelu": "gelu_tanh"}
# By alpha and beta.
_SWIGLUS: dict[tuple[float, float], Activation] = {
    (1.0, 0.0): "silu",
    (float(np.float32(1.702)), 1.0): "swiglu_oai",
}
_LARGEST_LIMIT = float(np.finfo(np.float32).max)


def _expert_attributes(settings: dict[str, Any], has_up: bool) -> dict[str, Any]:
    name, fusion = settings["activation_type"], settings["swiglu_fusion"]
    if name in _PLAIN and not has_up:
        return {"activation": _PLAIN[name], "gated": 0}
    if name not in (("silu", "swiglu") if has_up else ("swiglu", "geglu")):
        raise Unfusable(f"its activation is {name}{' with fc3' if has_up else ''}")
    if (name, fusion, has_up) == ("swiglu", 0, False):
        fusion = 1  # Models from before the attribute have alternating rows, and ONNX Runtime reads them so.
    if fusion not in ((0,) if has_up else (1, 2)):
        raise Unfusable(
            f"swiglu_fusion is {fusion}, which does not say how its gate and up rows are laid out"
        )
    layout = {"interleaved": int(fusion == 1)}
    if name == "geglu":
        return {"activation": "gelu_tanh", **layout}
    activation = _SWIGLUS.get((settings["activation_alpha"], settings["activation_beta"]))
    limit = min(settings["swiglu_limit"], _LARGEST_LIMIT)
    if activation is None or (name == "silu" and (activation, limit) != ("silu", _LARGEST_LIMIT)):
        raise Unfusable("its alpha, beta and limit are those of neither silu nor swiglu_oai")
    is_default = limit == (effective_limit(activation, None) or _LARGEST_LIMIT)
    return {"activation": activation, **layout, **({} if is_default else {"limit": limit})}


def _fuse_moe(match: Match) -> Any:
    node = match.node
    x, logits, w1, b1, w2, b2, w1_up, b1_up = (optional_input(node, position) for position in range(8))
    if x is None or logits is None or w1 is None:
        return None
    settings = read_settings(node, _DEFAULTS)
    if any(value is not None for value in node.inputs[8:]):
        raise Unfusable("it has inputs after fc3's")
    if not x.shape or w1.shape is None or len(w1.shape) != 3 or not w1.shape.is_static():
        raise Unfusable("the shape of its input or of fc1 is not known; declare it in value_info")
    if x.shape[-1] != w1.shape[2]:
        raise Unfusable("fc1 is not declared as [experts, rows, the input's width]")
    inputs = {"x": x, "w1": w1, "w2": w2, "b1": b1, "b2": b2, "w1_up": w1_up, "b1_up": b1_up}
    return _route_and_run(match, Draft("MoE", inputs), logits, settings)


def _fuse_qmoe(match: Match) -> Any:
    node = match.node
    x, logits, b1, b2, b1_up = (optional_input(node, position) for position in (0, 1, 4, 7, 10))
    if x is None or logits is None:
        return None
    settings = read_settings(node, _DEFAULTS | QMOE_DEFAULTS)
    if optional_input(node, 14) is not None:
        raise Unfusable("it mixes its experts by router_weights, which Route does not take")
    if not x.shape:
        raise Unfusable("the shape of its input is not known; declare it in value_info")
    format, weights = qmoe_weights(match, x, settings)
    if any(value is not None for value in node.inputs[17:]):
        raise Unfusable("it has inputs after its global scales")
    inputs = {"x": x, "b1": b1, "b2": b2, "b1_up": b1_up, **weights}
    return _route_and_run(match, Draft("MoE", inputs, {"weight_format": format}), logits, settings)


def _route_and_run(match: Match, experts: Draft, logits: ir.Value, settings: dict[str, Any]) -> Any:
    x, has_up = experts["x"], experts["w1_up"] is not None
    if (has_up and experts["b1"] is not None) or experts["b1_up"] is not None:
        raise Unfusable("it has fc3 and first-layer biases, which ONNX Runtime does not apply as documented")
    experts = experts.updated(**_expert_attributes(settings, has_up))
    expert_count, _, stored_width = experts["w1"].shape.numpy()
    width = stored_width * (1 if experts["weight_format"] == "none" else 2)

    # `router_probs` holds logits, a row for each token however many dimensions x has.
    logits.type = logits.type or x.type
    routing = {"top_k": settings["k"], "renormalize": int(settings["normalize_routing_weights"] == 1)}
    weights, ids = match.emit(Draft("Route", {"logits": logits}, routing, {"logits": expert_count}))
    rows = x
    if len(x.shape) != 2:
        rows = match.add("Flatten", x, axis=len(x.shape) - 1)
        rows.type, rows.shape = x.type, ir.Shape([None, width])
    widths = dict.fromkeys(("topk_weights", "topk_ids"), settings["k"])
    result = match.emit(replace(experts.updated(x=rows, topk_weights=weights, topk_ids=ids), widths=widths))
    if rows is x:
        return result
    keep_zeros: dict[str, Any] = {"allowzero": 1} if match.opset >= 14 else {}
    return match.add("Reshape", result, match.add("Shape", x), **keep_zeros)


EXPERTS = (
    Fusion("MoE", [any_node("MoE", MICROSOFT)], _fuse_moe),
    Fusion("QMoE", [any_node("QMoE", MICROSOFT)], _fuse_qmoe),
)
