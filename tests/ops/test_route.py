import itertools
import math

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

import kernelpack
from kernelpack._core.registry import Call, find_op
from tests.support.accuracy import assert_accurate, assert_same_bits
from tests.support.products import normal
from tests.support.rows import FLOATS, LAYOUTS, assert_compiles, each_architecture, laid_out

DEEPSEEK = {"top_k": 8, "scoring": "sigmoid", "groups": 8, "top_groups": 4}
NEAR_TIE = 1e-6  # Sums with a bias that lie closer than this may fall either way in float32.


def choose(merits, top_k, groups, top_groups, biased):
    """One token's ids, and the smallest difference that decided them."""
    size = len(merits) // groups
    best = [sorted(merits[start : start + size], reverse=True) for start in range(0, len(merits), size)]
    group_merits = [sum(each[: 2 if biased else 1]) for each in best]
    ranked_groups = sorted(range(groups), key=lambda group: -group_merits[group])
    candidates = [each for each in range(len(merits)) if each // size in ranked_groups[:top_groups]]
    ids = sorted(candidates, key=lambda each: -merits[each])[: top_k + 1]
    gaps = [merits[a] - merits[b] for a, b in itertools.pairwise(ids)]
    gaps += [
        group_merits[ranked_groups[top_groups - 1]] - group_merits[each]
        for each in ranked_groups[top_groups:]
    ]
    return ids[:top_k], min(gaps, default=math.inf)


def check(logits, top_k, scoring="softmax", renormalize=True, bias=None, groups=1, top_groups=1, scale=1.0):
    __tracebackhide__ = True
    options = {"scoring": scoring, "renormalize": renormalize, "groups": groups, "top_groups": top_groups}
    weights, ids = kernelpack.route(logits, top_k, bias=bias, scale=scale, **options)
    assert (weights.dtype, ids.dtype, ids.shape) == (torch.float32, torch.int32, (*logits.shape[:-1], top_k))
    scores = logits.double().softmax(-1) if scoring == "softmax" else logits.double().sigmoid()
    merits = logits.double() if bias is None else scores + bias
    for token, (row, found) in enumerate(
        zip(merits.flatten(0, -2).tolist(), ids.flatten(0, -2).tolist(), strict=True)
    ):
        wanted, gap = choose(row, top_k, groups, top_groups, bias is not None)
        assert found == wanted or (bias is not None and 0 < gap < NEAR_TIE), f"token {token}"
    exact = scores.gather(-1, ids.long())
    assert_accurate(weights, scale * (exact / exact.sum(-1, keepdim=True) if renormalize else exact))
    return weights, ids


@pytest.mark.memcheck
@pytest.mark.parametrize(
    ("experts", "dtype", "biased", "options"),
    [
        (1, torch.float32, False, {"top_k": 1}),
        (8, torch.bfloat16, False, {"top_k": 8}),
        (60, torch.float16, False, {"top_k": 4, "renormalize": False}),
        (128, torch.float32, False, {"top_k": 8}),
        (
            160,
            torch.bfloat16,
            False,
            {"top_k": 6, "groups": 8, "top_groups": 3, "renormalize": False, "scale": 16.0},
        ),
        (256, torch.float32, True, {**DEEPSEEK, "scale": 2.5}),
        (257, torch.float32, True, {"top_k": 5}),
        (32, torch.float32, True, {"top_k": 3, "scoring": "sigmoid", "groups": 32, "top_groups": 5}),
        (4096, torch.bfloat16, False, {"top_k": 32, "scoring": "sigmoid"}),
    ],
)
def test_routers(device, experts, dtype, biased, options):
    bias = normal(experts, device=device, dtype=torch.float32, scale=0.1) if biased else None
    for tokens in (0, 1, 37):
        check(normal(tokens, experts, device=device, dtype=dtype, scale=2.0), bias=bias, **options)


def test_ties_go_to_the_lower_id(device):
    logits = torch.randint(-1, 2, (20, 128), device=device).float()
    logits[0], logits[1, ::2], logits[1, 1::2] = 1.0, -0.0, 0.0
    assert check(logits, 8)[1][:2].tolist() == [list(range(8))] * 2
    logits = torch.randint(0, 50, (20, 256), device=device).eq(0).float()
    check(logits, bias=torch.zeros(256, device=device), **DEEPSEEK)


def test_saturated_scores_keep_the_order_of_their_logits(device):
    logits = torch.tensor([[20.0, 40.0, -200.0, 30.0], [-300.0, -200.0, -400.0, -250.0]], device=device)
    weights, ids = kernelpack.route(logits, 2, scoring="sigmoid")
    assert ids.tolist() == [[1, 3], [1, 3]]
    assert weights.tolist() == [[0.5, 0.5], [0.0, 0.0]]


def test_a_bias_moves_the_choice_but_not_the_weights(device):
    logits, bias = torch.tensor([[0.0, 1.0, 2.0]], device=device), torch.tensor([5.0, 0, 0], device=device)
    weights, ids = kernelpack.route(logits, 1, scoring="sigmoid", renormalize=False, bias=bias)
    assert (ids.item(), weights.item()) == (0, 0.5)


@pytest.mark.parametrize(("experts", "biased", "options"), [(60, False, {"top_k": 4}), (256, True, DEEPSEEK)])
def test_rows_that_are_not_finite(device, experts, biased, options):
    logits = torch.randn(12, experts, device=device)
    options = {**options, "bias": torch.randn(experts, device=device) if biased else None}
    before = kernelpack.route(logits, **options)
    for row, value in zip((1, 3, 5), (math.nan, math.inf, -math.inf), strict=True):
        logits[row], logits[row + 6, 2:] = value, value
    after = kernelpack.route(logits, **options)
    for ids in after[1].tolist():
        assert len(set(ids)) == len(ids) and min(ids) >= 0 and max(ids) < experts
    for result, wanted in zip(after, before, strict=True):
        assert_same_bits(result[::2], wanted[::2])


def test_masked_experts_get_no_weight(device):
    logits = torch.randn(5, 128, device=device)
    logits[:, 3:] = -math.inf
    weights, _ = check(logits, 8)
    assert (weights[:, 3:] == 0).all()


@pytest.mark.parametrize("layout", ["shifted", "spaced", "two_levels"])
def test_neither_layout_nor_batch_changes_the_bits(device, layout):
    logits, bias = torch.randn(30, 5, 256, device=device), torch.randn(256, device=device)
    expected = kernelpack.route(logits, bias=bias, **DEEPSEEK)
    results = kernelpack.route(laid_out(logits, layout)[27:], bias=laid_out(bias, layout), **DEEPSEEK)
    for result, wanted in zip(results, expected, strict=True):
        assert_same_bits(result, wanted[27:])


@settings(max_examples=12)
@given(data=st.data(), groups=st.integers(1, 12), group_experts=st.integers(1, 70), biased=st.booleans())
def test_random_problems(device, data, groups, group_experts, biased):
    experts, top_groups = groups * group_experts, data.draw(st.integers(1, groups))
    logits = normal(3, 4, experts, device=device, dtype=data.draw(st.sampled_from(FLOATS)))
    check(
        laid_out(logits, data.draw(st.sampled_from(LAYOUTS))),
        top_k=data.draw(st.integers(1, min(32, top_groups * group_experts))),
        scoring=data.draw(st.sampled_from(["softmax", "sigmoid"])),
        renormalize=data.draw(st.booleans()),
        bias=normal(experts, device=device, dtype=logits.dtype, scale=0.05) if biased else None,
        groups=groups,
        top_groups=top_groups,
    )


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"top_k": 0}, ValueError, "top_k is 0"),
        ({"top_k": 33}, ValueError, "top_k is 33.*32"),
        ({"top_k": 2.5}, TypeError, "top_k is 2.5"),
        ({"top_k": 9, "groups": 8}, ValueError, "top_k is 9; it must be at most the 8 experts"),
        ({"groups": 5}, ValueError, "groups is 5; it must divide the 64"),
        ({"groups": 64}, ValueError, "groups is 64.*32"),
        ({"top_groups": 2}, ValueError, "top_groups is 2"),
        ({"scoring": "tanh"}, ValueError, "scoring is 'tanh'"),
        ({"bias": torch.zeros(63)}, ValueError, r"bias has shape \[63\]"),
        ({"padding": torch.zeros(2, 1)}, TypeError, "padding has type float32; it must be uint8"),
        ({"padding": torch.zeros(2, 2, dtype=torch.uint8)}, ValueError, r"padding has shape \[..., 2\]"),
        ({"padding": torch.zeros(3, 1, dtype=torch.uint8)}, ValueError, "padding"),
        ({"logits": torch.zeros(2, 4097)}, ValueError, "1 to 4096 experts"),
        ({"logits": torch.zeros(2, 64, dtype=torch.int32)}, TypeError, "logits has type int32"),
    ],
)
def test_bad_arguments(change, error, message):
    with pytest.raises(error, match=message):
        kernelpack.route(**{"logits": torch.zeros(2, 64), "top_k": 2, **change})


@pytest.mark.memcheck
@pytest.mark.parametrize("leading", [(1,), (37,), (3, 5)])
@pytest.mark.parametrize("options", [{"top_k": 8}, DEEPSEEK])
def test_padding_gets_no_experts_and_changes_no_other_token(device, leading, options):
    logits = torch.randn(*leading, 256, device=device)
    flags = (torch.arange(math.prod(leading) + 1, device=device) % 3 * 127).byte()
    padding = flags[1:].view(*leading, 1)  # It starts at an odd address.
    is_padding = padding[..., 0] != 0
    logits[is_padding] = math.nan
    weights, ids = kernelpack.route(logits, padding=padding, **options)
    assert (weights[is_padding] == 0).all() and (ids[is_padding] == -1).all()
    for found, expected in zip((weights, ids), kernelpack.route(logits, **options), strict=True):
        assert torch.equal(found[~is_padding], expected[~is_padding])


@each_architecture
def test_compiles(gpu_name):
    op = find_op("route")
    padded = {"logits": torch.zeros(2, 128), "padding": torch.zeros(2, 1, dtype=torch.uint8)}
    assert_compiles(op, Call(padded, {"top_k": 8}), gpu_name)
    assert_compiles(op, Call({"logits": torch.zeros(2, 256), "bias": torch.zeros(256)}, DEEPSEEK), gpu_name)
    assert_compiles(op, op.sample({"experts": 4096, "top_k": 32}, 2, torch.device("cpu")), gpu_name)
