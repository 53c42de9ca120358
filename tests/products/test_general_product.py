"""The general family's own tilings, load paths and arithmetic."""

import pytest
import torch

import kernelpack
from kernelpack import QuantizedWeight
from kernelpack._core.compiler import compile_source
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import KNOWN_GPUS
from kernelpack._runtime.planner import compile_plan
from tests.support.accuracy import assert_same_bits
from tests.support.compiling import assert_compiled_cleanly, compiling_for, described
from tests.support.products import check, gemm_args, make_args, normal, some_tokens, variants


def general(op="gemm", **tiling):
    product = {"kernel": "general", **tiling}
    return {"product": product} if op == "gemm" else {"first": product, "second": product}


def tile(tokens, features, depth_bytes=128, stages=3):
    return {"tile_tokens": tokens, "tile_features": features, "depth_bytes": depth_bytes, "stages": stages}


def ptx_for(gpu, op, **args):
    with compiling_for(gpu) as plans:
        getattr(kernelpack, op)(**args)
    return "".join(binary.ptx for binary in plans[0].binaries)


@pytest.mark.parametrize("gpu", ["a100", "a10", "l40s", "h100", "b200", "rtx5090"])
@variants(
    bfloat16={"tile": tile(128, 128, 64)},
    float32={"dtype": torch.float32, "transposed": True, "tile": {}},
    fp8={"dtype": torch.float16, "weight_format": "fp8_block", "tile": tile(16, 32, 256, 4)},
)
def test_compiles_to_tensor_cores_and_asynchronous_copies(gpu, features):
    features = dict(features)
    config = general(**features.pop("tile"))
    ptx = ptx_for(gpu, "gemm", **gemm_args("cpu", 4, **features), config=config)
    assert "mma.sync" in ptx and "cp.async" in ptx and "ldmatrix" in ptx


@pytest.mark.parametrize("gpu", [name for name, gpu in KNOWN_GPUS.items() if not gpu.is_hopper])
@pytest.mark.parametrize("op", ["gemm", "moe"])
@pytest.mark.parametrize("tokens", [1, 2048])
def test_the_default_choice_fits_other_gpus(gpu, op, tokens):
    assert "mma.sync" in ptx_for(gpu, op, **make_args(op, "cpu", tokens))


@pytest.mark.parametrize(
    ("tiling", "message"), [(tile(256, 256), "registers"), (tile(128, 128, 256, 4), "shared memory")]
)
def test_a_tile_that_does_not_fit_is_refused(tiling, message):
    with pytest.raises(ConfigError, match=message):
        ptx_for("a10", "gemm", **gemm_args("cpu", 4), config=general(**tiling))


@pytest.mark.parametrize(
    ("tiling", "features"),
    [
        (tile(16, 16, 64, 2), {}),
        (tile(16, 64, 256, 8), {"transposed": True, "dtype": torch.float16}),
        (tile(48, 32), {"k": 1025, "n": 77, "c": True, "bias": True}),
        (tile(128, 256, 64, 4), {"transposed": True, "n": 520}),
        (tile(256, 16), {"transposed": True, "n": 7, "k": 7}),
        (tile(128, 64), {"dtype": torch.float32, "k": 100}),
        (tile(16, 256, 64), {"dtype": torch.float32, "transposed": True, "k": 100}),
        (tile(32, 32), {"dtype": torch.float32, "k": 33, "n": 33}),
        (tile(16, 16, 256), {"weight_format": "fp8_block", "k": 400, "n": 200}),
        (tile(128, 128, 64), {"weight_format": "fp8_block", "transposed": True, "k": 300, "n": 272}),
        (tile(32, 64), {"weight_format": "fp8_channel", "dtype": torch.float16, "k": 131, "n": 67}),
        (tile(64, 16), {"weight_format": "fp8_tensor", "transposed": True, "k": 131, "n": 67}),
    ],
    ids=lambda settings: "-".join(map(str, settings.values())),
)
def test_tilings(cuda, tiling, features):
    # Eleven row tiles make one whole band of blocks and a part of the next.
    tokens = 10 * tiling["tile_tokens"] + 5
    args = gemm_args(cuda, tokens, **features, config=general(**tiling))
    whole = check("gemm", args, "general")
    if cuda == "cuda":
        assert_same_bits(kernelpack.gemm(**some_tokens(args, slice(3, 4))), whole[3:4])


@pytest.mark.parametrize("tiling", [tile(16, 32, 256, 4), tile(128, 64)], ids=["short", "tall"])
def test_grouped_and_gathered_tilings(cuda, tiling):
    config = general("moe", **tiling) | {"gather": True}
    args = make_args("moe", cuda, 300, hidden=200, intermediate=136, biases=True, config=config)
    check("moe", args, "general")


@pytest.mark.memcheck
@variants(warps_within_blocks={"intermediate": 192}, warps_across_blocks={"intermediate": 136})
def test_the_largest_tile_takes_fp8_scales_from_the_right_blocks(cuda, features):
    config = {
        "first": general(**tile(128, 64), warps=4)["product"],
        "second": general(**tile(128, 128), warps=4)["product"],
    }
    args = make_args("moe", cuda, 300, hidden=336, weight_format="fp8_block", **features, config=config)
    check("moe", args, "general")


def test_gate_and_up_in_different_memory_orders(cuda):
    args = make_args("mlp", cuda, 70, pair="separate")
    gate, up = args["w1"]
    check("mlp", args | {"w1": (gate, up.T.contiguous().T)}, "general")


@pytest.mark.memcheck
def test_what_lies_beyond_the_depth_is_not_summed(cuda):
    a, weight = normal(70, 48, device=cuda), normal(40, 48, device=cuda, scale=0.15)
    a[:, 41:] = weight[:, 41:] = torch.nan
    check("gemm", {"a": a[:, :41], "b": weight[:, :41].T}, "general")


def compile_without_fp8_instructions(source, headers, architecture):
    changed = {name: text.replace("__CUDA_ARCH__ >= 890", "0") for name, text in headers.items()}
    assert changed != headers
    return compile_source(source, changed, architecture)


@pytest.mark.parametrize("way", ["own", "as_on_ampere", "transposed"])
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
def test_every_fp8_value_is_widened_exactly(cuda, monkeypatch, dtype, way):
    transposed, config = way == "transposed", general()
    if way == "as_on_ampere":
        monkeypatch.setattr("kernelpack._core.plan.compile_source", compile_without_fp8_instructions)
        config = general(stages=2)  # Which no cached plan has.
    data = torch.zeros(256, 16, dtype=torch.uint8, device=cuda)
    data[torch.arange(256), torch.arange(256) % 16] = torch.arange(256, device=cuda).byte()
    data = data.T.contiguous().T if transposed else data
    # No 16-bit float could hold the scaled weights.
    scale = torch.full((), 2.0**-40, device=cuda)
    weight = QuantizedWeight(data.view(torch.float8_e4m3fn), scale, "fp8_tensor")
    ones = torch.ones(1, 16, dtype=dtype, device=cuda)
    result = kernelpack.gemm(ones, weight.T, out_dtype=torch.float32, config=config)
    assert_same_bits(result[0], weight.dequantize().sum(1))


@pytest.mark.parametrize("gpu", ["a100", "l40s"])
def test_fp8_experts_get_two_blocks_of_four_warps_in_prefill(gpu):
    args = make_args("moe", "meta", 4096, hidden=2048, intermediate=768, weight_format="fp8_block")
    op, problem = described("moe", args)
    config = op.heuristic(problem, 4096, KNOWN_GPUS[gpu])
    assert (config.first.warps, config.second.warps) == (4, 4)
    assert_compiled_cleanly(compile_plan(op, problem, 4096, KNOWN_GPUS[gpu], config))


def test_float32_keeps_infinities_and_its_largest_values(cuda):
    a = torch.zeros(5, 32, device=cuda)
    a[:, 3] = torch.tensor([torch.inf, -torch.inf, torch.nan, torch.finfo().max, 1.0])
    b = torch.tensor([0.5, -0.3, 0.7, 0.0], device=cuda).repeat(32, 1)
    expected = (a[:, 3:4].double() * b[3].double()).float()
    result = kernelpack.gemm(a, b, config=general())
    torch.testing.assert_close(result, expected, rtol=1e-6, atol=0, equal_nan=True)


def test_float32_sums_do_not_drift_over_a_long_depth(cuda):
    a, b = torch.rand(16, 65536, device=cuda), torch.rand(65536, 16, device=cuda)
    exact = a.double() @ b.double()
    # Every term is positive, so truncation would add up to about 1e-4.
    errors = (kernelpack.gemm(a, b, config=general()) - exact) / exact
    assert errors.abs().max() < 5e-6


def test_tf32_takes_a_third_of_the_instructions(request):
    args = gemm_args("cpu", 4, dtype=torch.float32, config=general())
    accurate = ptx_for("a100", "gemm", **args).count("mma.sync")
    request.getfixturevalue("tf32")
    assert 3 * ptx_for("a100", "gemm", **args).count("mma.sync") == accurate > 0
