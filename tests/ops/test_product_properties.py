"""Random sizes, layouts and options. Each example compiles kernels, so the GPU runs fewer than the CPU."""

import pytest
import torch
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.support.products import FORMATS, OPS, PACKED_FORMATS, check, make_args
from tests.support.references import ACTIVATIONS

sizes = st.integers(1, 48).map(lambda eighths: 8 * eighths) | st.integers(1, 300)
activations = st.sampled_from(list(ACTIVATIONS))
scalars = st.sampled_from([1.0, 0.0, -0.75, 2.5])


@st.composite
def features_of(draw, op):
    features = {
        "tokens": draw(st.integers(1, 20) | st.integers(21, 600)),
        "dtype": draw(st.sampled_from([torch.bfloat16, torch.float16, torch.float32])),
        "transposed": draw(st.booleans()),
        "activation": draw(activations),
    }
    if features["dtype"] != torch.float32:
        features["weight_format"] = draw(st.none() | st.none() | st.sampled_from(FORMATS))
    if op == "gemm":
        own = dict(n=sizes, k=sizes, c=st.booleans(), bias=st.booleans(), alpha=scalars, beta=scalars)
        return features | draw(st.fixed_dictionaries(own))
    own = dict(hidden=sizes, intermediate=sizes, gated=st.booleans(), biases=st.booleans())
    features |= draw(st.fixed_dictionaries(own))
    if features["gated"]:
        interleaved = [] if features.get("weight_format") else ["interleaved"]
        features["pair"] = draw(st.sampled_from([None, "separate", *interleaved]))
    if op == "mlp":
        own = dict(outputs=sizes, residual=st.booleans(), output_activation=activations)
    else:
        experts = features["experts"] = draw(st.integers(1, 12))
        own = dict(
            top_k=st.integers(1, experts),
            wide_routing=st.booleans(),
            global_experts=st.none() | st.integers(experts, 3 * experts),
        )
    return features | draw(st.fixed_dictionaries(own))


@st.composite
def packed_features_of(draw, op, family):
    """With weights that the family takes."""
    features = draw(features_of(op))
    features |= {
        "dtype": draw(st.sampled_from([torch.bfloat16, torch.float16])),
        "weight_format": draw(st.sampled_from(PACKED_FORMATS)),
        "transposed": features["transposed"] and family == "general",
    }
    if features["weight_format"].startswith("int4"):
        features["scale_dtype"] = draw(st.sampled_from([torch.bfloat16, torch.float16, torch.float32]))
        features["zeros"] = draw(st.booleans())
    multiple = 2 if family == "general" else 32
    for name in {"k", "hidden", "intermediate"} & set(features):
        features[name] = -(-features[name] * draw(st.sampled_from([1, 7])) // multiple) * multiple
    if features.get("gated"):
        features["pair"] = draw(st.sampled_from([None, "separate", "interleaved"]))
        features["limit"] = draw(st.sampled_from([None, 0.75]))
    return features


@pytest.mark.parametrize("op", OPS)
def test_random_4_bit_calls_match_the_reference(device, family, op):
    @settings(max_examples=3 if device == "cpu" else 6, phases=[Phase.generate])
    @given(packed_features_of(op, family))
    def check_example(features):
        torch.manual_seed(0)
        check(op, make_args(op, device, **features), family, note=str(features))

    check_example()


@pytest.mark.parametrize("op", OPS)
def test_random_calls_match_the_reference(device, op):
    @settings(max_examples=30 if device == "cpu" else 5, phases=[Phase.generate])
    @given(features_of(op), st.sampled_from([0, 1, 8]), st.sampled_from([0, 3, 8]))
    def check_example(features, offset, margin):
        torch.manual_seed(0)
        args = make_args(op, device, **features)
        for name in ("a", "c", "x", "residual"):
            if name in args:
                width = args[name].shape[-1]
                padded = torch.nn.functional.pad(args[name], (offset, margin), value=torch.nan)
                args[name] = padded[:, offset : offset + width]
        check(op, args)

    check_example()
