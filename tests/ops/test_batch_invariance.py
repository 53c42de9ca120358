"""With the switch on, a row's bits depend on that row and the weights alone."""

import random

import pytest
import torch

import kernelpack
from kernelpack._core.buckets import DEFAULT_BUCKETS
from tests.support.accuracy import assert_same_bits
from tests.support.products import assert_right, make_args, normal, some_tokens, variants

MOST_TOKENS = 9000  # In the open bucket.
_SIZES = {
    "gemm": dict(n=712, k=1152, c=True, bias=True, activation="gelu"),
    "mlp": dict(hidden=1152, intermediate=384, biases=True, residual=True),
    "moe": dict(hidden=512, intermediate=256, experts=12, global_experts=16),
}
_ROUTER = dict(n=72, k=2240, out_dtype=torch.float32)  # So narrow that its depth is split.
FLOAT16 = dict(dtype=torch.float16)

# Each code, operand type and way of applying scales. Transposed memory and float32 take the general kernels.
WEIGHTS = dict(
    bfloat16={},
    fp12=dict(weight_format="fp12"),
    fp8_block=dict(weight_format="fp8_block"),
    fp8_channel_float16=dict(weight_format="fp8_channel") | FLOAT16,
    fp8_tensor=dict(weight_format="fp8_tensor"),
    fp8_block_weight_only=dict(weight_format="fp8_block", allow_fp8=False) | FLOAT16,
    int4_g128=dict(weight_format="int4_g128", zeros=True),
    int4_channel=dict(weight_format="int4_channel", allow_fp8=True),
    mxfp4_float16=dict(weight_format="mxfp4") | FLOAT16,
    nvfp4=dict(weight_format="nvfp4"),
    general_float32=dict(dtype=torch.float32),
    general_fp8_block=dict(weight_format="fp8_block", transposed=True),
    general_int4=dict(weight_format="int4_g32", transposed=True),
)


def product_args(op, device, **features):
    args = make_args(op, device, MOST_TOKENS, **_SIZES[op] | features)
    if op == "moe":  # A few experts get most of the tokens.
        logits = torch.randn(MOST_TOKENS, 16, device=device) + torch.arange(16, device=device) / 3
        args["topk_ids"] = logits.topk(4).indices.int()
    return args


def batches():
    """Rows in a random order, as many as some count in each bucket."""
    for bucket in DEFAULT_BUCKETS:
        yield torch.randperm(MOST_TOKENS)[: random.randint(max(bucket.first, 1), bucket.last or MOST_TOKENS)]


def check_rows_keep_their_bits(run):
    """`run(rows)` gives a tuple of results for those rows."""
    __tracebackhide__ = True
    whole = run(torch.arange(MOST_TOKENS))
    for rows in batches():
        for found, expected in zip(run(rows), whole, strict=True):
            assert_same_bits(found, expected[rows], f"among {len(rows)} rows")


def check_product(op, args):
    __tracebackhide__ = True
    function = getattr(kernelpack, op)
    check_rows_keep_their_bits(lambda rows: (function(**some_tokens(args, rows)),))
    few = some_tokens(args, slice(40))
    assert_right(op, few, function(**few))


@pytest.mark.usefixtures("batch_invariant")
class TestWithTheSwitch:
    @pytest.mark.gpu
    @pytest.mark.parametrize("op", _SIZES)
    @variants(**WEIGHTS)
    def test_products(self, op, features):
        check_product(op, product_args(op, "cuda", **features))

    @pytest.mark.gpu
    @variants(
        bfloat16={}, int4=dict(weight_format="int4_g32", out_dtype=None), fp8=dict(weight_format="fp8_block")
    )
    def test_routers(self, features):
        check_product("gemm", make_args("gemm", "cuda", MOST_TOKENS, **_ROUTER | features))

    @pytest.mark.gpu
    def test_an_mlp_that_is_narrow_enough_to_fuse(self):
        check_product("mlp", product_args("mlp", "cuda", hidden=128, intermediate=256))

    @pytest.mark.gpu
    @pytest.mark.parametrize("width", [128, 1000, 4096, 7168])
    @pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32])
    def test_norms(self, width, dtype):
        x, residual = normal(2, MOST_TOKENS, width, device="cuda", dtype=dtype)
        weight = normal(width, device="cuda", dtype=dtype)
        check_rows_keep_their_bits(
            lambda rows: (
                kernelpack.rms_norm(x[rows], weight),
                *kernelpack.add_rms_norm(x[rows], residual[rows], weight),
            )
        )

    @pytest.mark.gpu
    def test_route_and_silu_and_mul(self):
        logits, bias = torch.randn(MOST_TOKENS, 256, device="cuda"), torch.randn(256, device="cuda")
        check_rows_keep_their_bits(
            lambda rows: (
                *kernelpack.route(logits[rows], 8),
                *kernelpack.route(logits[rows], 8, scoring="sigmoid", bias=bias, groups=8, top_groups=4),
                kernelpack.silu_and_mul(logits[rows]),
            )
        )

    @pytest.mark.hopper
    @variants(bfloat16={}, fp8=dict(weight_format="fp8_block"), int4=dict(weight_format="int4_g128"))
    def test_tilings_that_only_a_table_would_choose(self, features):
        args = make_args("gemm", "cuda", 700, n=768, k=1152, out_dtype=torch.float32, **features)
        wide = dict(tile_tokens=128, tile_features=256, consumers=2)
        tilings = [
            dict(tile_tokens=8, tile_depth_bytes=512),
            dict(tile_tokens=64, tile_features=128, consumers=2, multicast=2),
            dict(tile_tokens=64, consumers=2, alternate=True),
            wide | dict(tokens_as_rows=features.get("weight_format") != "int4_g128"),
        ]
        expected = kernelpack.gemm(**args)
        for tiling in tilings:
            found = kernelpack.gemm(**args, config={"product": {"kernel": "wgmma", **tiling}})
            assert_same_bits(found, expected, str(tiling))


@pytest.mark.gpu
@pytest.mark.parametrize("op", _SIZES)
def test_without_the_switch_bits_do_change(op):
    args = product_args(op, "cuda", weight_format="fp8_block" if op == "moe" else None)
    with pytest.raises(AssertionError, match=r"among \d+ rows"):
        check_product(op, args)
