"""4-bit weights on the CPU: what their tensors mean, how they are made, and what is refused."""

import copy
import math
from types import SimpleNamespace

import pytest
import torch

import kernelpack
from kernelpack import QuantizedWeight, quantize
from tests.support.accuracy import assert_same_bits, relative_error
from tests.support.checkpoints import awq_tensors, compress, gptq_tensors, random_int4, words

E2M1 = torch.tensor([0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.0, -0.5, -1, -1.5, -2, -3, -4, -6], dtype=torch.float64)
each_format = pytest.mark.parametrize("name", ["int4_g16", "int4_g128", "int4_channel", "mxfp4", "nvfp4"])


def packed(codes):
    return (codes[..., 0::2] + 16 * codes[..., 1::2]).to(torch.uint8)


def filled(code, outputs=8, inputs=32):
    return packed(torch.full((outputs, inputs), code))


def e4m3(tensor):
    return tensor.to(torch.float8_e4m3fn)


def ints(*shape, value=0):
    return torch.full(shape, value, dtype=torch.int32)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16, torch.float32], ids=str)
@pytest.mark.parametrize(
    ("name", "shape", "group"),
    [
        ("int4_g16", (3, 5, 64), 16),
        ("int4_g32", (5, 74), 32),
        ("int4_g512", (2, 40), 512),
        ("int4_channel", (5, 6), 6),
    ],
)
@pytest.mark.parametrize("symmetric", [False, True])
def test_int4_with_zero_points_signed_scales_and_a_short_last_group(name, shape, group, dtype, symmetric):
    codes, zeros, scales, _ = random_int4(*shape, group=group, symmetric=symmetric)
    scales, of_input = torch.randn(scales.shape).to(dtype), torch.arange(shape[-1]) // group
    expected = (codes - zeros[..., of_input]) * scales[..., of_input].double()
    weight = QuantizedWeight(packed(codes), scales, name, zero=None if symmetric else zeros.byte())
    assert (weight.shape, weight.T.shape) == (shape, expected.mT.shape)
    assert_same_bits(weight.dequantize(torch.float64), expected)
    assert_same_bits(weight.T.dequantize(dtype), expected.mT.float().to(dtype))


def test_a_negative_scale():
    assert (QuantizedWeight(filled(3), torch.full((8, 1), -0.25), "int4_g32").dequantize() == 1.25).all()


@pytest.mark.parametrize("scale_type", [torch.uint8, torch.float8_e8m0fnu], ids=str)
def test_every_code_and_scale_of_mxfp4(scale_type):
    codes, scale = torch.arange(32).repeat(256, 1) % 16, torch.arange(256)[:, None]
    expected = E2M1[codes] * 2.0 ** (scale.double() - 127)
    expected[255] = math.nan
    weight = QuantizedWeight(packed(codes), scale.byte().view(scale_type), "mxfp4")
    assert_same_bits(weight.dequantize(torch.float64), expected)
    assert_same_bits(weight.dequantize(), expected.float())


def test_every_code_and_scale_of_nvfp4_with_a_global_scale_for_each_matrix():
    codes = torch.arange(16).repeat(2, 256, 1)
    scale = torch.arange(256).repeat(2, 1)[..., None].byte().view(torch.float8_e4m3fn)
    global_scale = torch.tensor([0.25, 3e-5])
    expected = E2M1[codes] * scale.double() * global_scale.double()[:, None, None]
    for shape in ((2,), (2, 1), (2, 1, 1)):
        weight = QuantizedWeight(packed(codes), scale, "nvfp4", global_scale=global_scale.view(shape))
        assert_same_bits(weight.dequantize(torch.float64), expected)
        assert_same_bits(weight.T.dequantize(torch.float64), expected.mT)
    assert weight.dequantize()[0, 0x40, 7] == 3  # Code 7, with a scale of 2.


@pytest.mark.parametrize("dtype", [torch.uint8, torch.int8, torch.int32, torch.float4_e2m1fn_x2], ids=str)
def test_the_same_bytes_are_taken_in_any_of_their_types_without_a_copy(dtype):
    expected = quantize(torch.randn(2, 4, 64), "mxfp4")
    weight = QuantizedWeight(expected.data.view(dtype), expected.scale, "mxfp4")
    assert weight.data.data_ptr() == expected.data.data_ptr()
    assert_same_bits(weight.dequantize(), expected.dequantize())


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16, torch.float8_e8m0fnu], ids=str)
@pytest.mark.parametrize(
    ("name", "shape"), [("fp8_block", (1, 1)), ("fp8_channel", (4, 1)), ("fp8_tensor", ())]
)
def test_fp8_takes_narrow_scales(name, shape, dtype):
    data, scale, x = e4m3(torch.randn(4, 32)), (torch.rand(shape) + 0.1).to(dtype), torch.randn(3, 32).half()
    weight, expected = QuantizedWeight(data, scale, name), data.double() * scale.double()
    assert_same_bits(weight.dequantize(torch.float64), expected)
    assert relative_error(kernelpack.gemm(x, weight.T), x.double() @ expected.T) < 1e-3


@each_format
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16, torch.float32, torch.float64], ids=str)
def test_quantize_takes_the_nearest_code_and_cuts_nothing_off(name, dtype):
    original = (torch.randn(3, 7, 150) * torch.tensor([1e-3, 1, 1e3])[:, None, None]).to(dtype)
    weight = quantize(original, name)
    assert weight.shape == original.shape
    errors = (weight.dequantize(torch.float64) - original).abs()
    for code in range(16):
        parts = {"global_scale": weight.global_scale}
        other = QuantizedWeight(torch.full_like(weight.data, 17 * code), weight.scale, name, **parts)
        assert (errors <= (other.dequantize(torch.float64) - original).abs() + 1e-6 * original.abs()).all()
    # Half of the widest step, over the least that a group's largest value can be in units of its scale.
    bound = 0.55 / 7.5 if name.startswith("int4") else 1 / 4
    assert (errors <= bound * original.abs().amax(-1, keepdim=True)).all()


@each_format
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16, torch.float32], ids=str)
def test_quantize_keeps_zeros_and_extremes_finite(name, dtype):
    limits = torch.finfo(dtype)
    values = torch.tensor(
        [0, limits.tiny * limits.eps, limits.tiny, limits.max / 2, -limits.max], dtype=dtype
    )
    restored = quantize(values[:, None, None].expand(-1, 2, 32), name).dequantize(torch.float64)
    assert restored.isfinite().all()
    assert not restored[0].any()
    assert ((restored[3:, 0, 0] / values[3:] - 1).abs() < 0.1).all()


@each_format
@pytest.mark.parametrize("value", [math.nan, math.inf])
def test_quantize_shows_a_value_that_is_not_finite_in_its_own_group(name, value):
    original = torch.ones(2, 32)
    original[1, 2] = value
    restored = quantize(original, name).dequantize()
    assert restored[1, 2].isnan()
    assert (restored[0] - 1).abs().max() < 0.1


@each_format
def test_quantize_takes_views_and_the_meta_device(name):
    original = torch.nn.Parameter(torch.randn(2, 64, 6).mT)
    assert_same_bits(
        quantize(original, name).dequantize(), quantize(original.contiguous(), name).dequantize()
    )
    assert quantize(original.to("meta"), name).dequantize().shape == original.shape


@pytest.mark.parametrize(("shape", "group"), [((16, 64), 32), ((3, 8, 80), 32), ((8, 24), 24)])
@pytest.mark.parametrize("method", ["gptq", "gptq_v2", "awq"])
def test_gptq_and_awq_layers_and_stacks_of_them(method, shape, group):
    *parts, expected = random_int4(*shape, group=group)
    if method == "awq":
        weight = QuantizedWeight.from_awq(**awq_tensors(*parts))
    else:
        version = 1 if method == "gptq" else 2
        weight = QuantizedWeight.from_gptq(**gptq_tensors(*parts, group, version), version=version)
    assert weight.format == ("int4_g32" if group == 32 else "int4_channel")
    assert all(each.is_contiguous() for each in (weight.data, weight.scale, weight.zero))
    assert_same_bits(weight.dequantize(), expected)


@pytest.mark.parametrize(("version", "stored_zero"), [(1, 7), (2, 8)])
def test_a_symmetric_gptq_layer_needs_no_zero_points(version, stored_zero):
    qweight, qzeros = words(torch.full((8, 32), 9)).T, words(torch.full((1, 8), stored_zero))
    weight = QuantizedWeight.from_gptq(qweight, torch.full((1, 8), 0.5), qzeros, version=version)
    assert (weight.dequantize() == 0.5).all()
    assert weight.zero is None


def test_the_order_of_an_awq_word():
    weight = QuantizedWeight.from_awq(ints(2, 1, value=0x76543210), torch.ones(1, 8), ints(1, 1))
    assert weight.dequantize()[:, 0].tolist() == [0, 4, 1, 5, 2, 6, 3, 7]


def test_mxfp4_is_decoded_as_transformers_does():
    mxfp4 = pytest.importorskip("transformers.integrations.mxfp4")
    blocks = torch.randint(256, (2, 255, 3, 16), dtype=torch.uint8)
    scales = torch.arange(255, dtype=torch.uint8)[None, :, None].expand(2, -1, 3)
    for dtype in (torch.bfloat16, torch.float32):
        expected = mxfp4.convert_moe_packed_tensors(blocks, scales, dtype=dtype)
        found = QuantizedWeight(blocks.flatten(2), scales, "mxfp4").T.dequantize(dtype)
        assert torch.equal(found.contiguous().view(torch.uint8), expected.view(torch.uint8))


def compressed_layer(preset, dtype, **tensors):
    """A layer with these tensors, or with random weights that the compressed-tensors package has packed."""
    pytest.importorskip("transformers")
    model = torch.nn.Sequential(torch.nn.Linear(256, 256, bias=False, dtype=dtype))
    compressor = compress(model, preset)
    model[0].load_state_dict(tensors, strict=False)
    model.dtype, model.config = dtype, SimpleNamespace(quantization_config=compressor)  # As transformers has.
    return model, compressor


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16], ids=str)
@pytest.mark.parametrize("preset", ["W4A16", "W4A16_ASYM", "MXFP4A16", "NVFP4A16"])
def test_weights_are_decoded_as_compressed_tensors_does(preset, dtype):
    model, compressor = compressed_layer(preset, dtype)
    patched = copy.deepcopy(model)
    assert kernelpack.transformers.patch(patched).left == {}
    compressor.decompress_model(model)
    expected = model[0].weight
    assert_same_bits(patched[0].quantized_weight().dequantize(expected.dtype), expected)


def test_compressed_tensors_packs_zero_points_along_the_outputs():
    model, _ = compressed_layer(
        "W4A16_ASYM",
        torch.bfloat16,
        weight_packed=words(torch.full((256, 256), 8)),
        weight_scale=torch.ones(256, 2),
        weight_zero_point=ints(32, 2, value=0x76543210),
    )
    assert kernelpack.transformers.patch(model).left == {}
    assert model(torch.eye(256).bfloat16())[200, :8].tolist() == [8, 7, 6, 5, 4, 3, 2, 1]


def test_compressed_tensors_divides_by_its_global_scale():
    model, _ = compressed_layer(
        "NVFP4A16",
        torch.bfloat16,
        weight_packed=filled(7, 256, 256),
        weight_scale=e4m3(torch.full((256, 16), 2)),
        weight_global_scale=torch.tensor([4.0]),
    )
    assert kernelpack.transformers.patch(model).left == {}
    assert (model(torch.eye(256).bfloat16()) == 3).all()


ONES, BYTES = torch.ones(8, 1), torch.ones(8, 1, dtype=torch.uint8)


@pytest.mark.parametrize(
    ("name", "parts", "error", "message"),
    [
        ("int4_g24", {}, ValueError, "format is 'int4_g24'.*power of two"),
        ("int4_g8", {}, ValueError, "format is 'int4_g8'"),
        ("int4_g16", {}, ValueError, r"scale has shape \[8, 1\].*\[8, 2\]"),
        ("int4_g32", {"scale": BYTES}, TypeError, "scale has type uint8"),
        ("int4_g32", {"data": torch.ones(8, 16)}, TypeError, "data has type float32.*uint8"),
        ("int4_g32", {"data": ints(4, 8).T}, ValueError, "from_gptq"),
        ("int4_g32", {"zero": 8}, TypeError, "zero is a int"),
        ("int4_g32", {"zero": ints(8, 1)}, TypeError, "zero has type int32.*uint8"),
        ("int4_g32", {"zero": BYTES[:4]}, ValueError, r"zero has shape \[4, 1\]"),
        ("int4_g32", {"zero": BYTES * 0x88}, ValueError, "zero holds 136; it must be unpacked"),
        ("int4_g32", {"zero": BYTES.to("meta")}, ValueError, "zero is on meta"),
        (
            "int4_g32",
            {"global_scale": torch.ones(())},
            ValueError,
            "global_scale is given; int4_g32 has none",
        ),
        ("mxfp4", {}, TypeError, "scale has type float32; mxfp4 needs uint8"),
        ("mxfp4", {"scale": BYTES, "zero": BYTES}, ValueError, "zero is given; mxfp4 has none"),
        ("nvfp4", {"scale": e4m3(torch.ones(8, 2))}, ValueError, "global_scale is missing"),
        (
            "nvfp4",
            {"scale": e4m3(torch.ones(8, 2)), "global_scale": torch.ones(2)},
            ValueError,
            r"shape \[2\]",
        ),
    ],
)
def test_bad_parts_are_refused(name, parts, error, message):
    with pytest.raises(error, match=message):
        QuantizedWeight(**{"data": filled(0), "scale": ONES, "format": name} | parts)


@pytest.mark.gpu
def test_zero_points_on_a_gpu_are_checked_once_and_never_in_a_call():
    data, scale, zero = filled(3).cuda(), ONES.cuda(), BYTES.cuda()
    with pytest.raises(ValueError, match="zero holds 136"):
        QuantizedWeight(data, scale, "int4_g32", zero=zero * 0x88)
    weight, x = QuantizedWeight(data, scale, "int4_g32", zero=zero), torch.ones(1, 32).half().cuda()
    torch.cuda.set_sync_debug_mode("error")
    try:
        again = QuantizedWeight(data, scale, "int4_g32", zero=zero[:])
        results = [kernelpack.gemm(x, each.T) for each in (weight, again)]
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert all((each == 64).all() for each in results)
    with pytest.raises(ValueError, match="zero holds 136"):
        QuantizedWeight(data, scale, "int4_g32", zero=zero.fill_(0x88))


def test_quantize_refuses_an_odd_number_of_inputs():
    with pytest.raises(ValueError, match="mxfp4 needs an even number of inputs"):
        quantize(torch.ones(2, 33), "mxfp4")


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"g_idx": torch.arange(64) % 2}, ValueError, "desc_act"),
        ({"g_idx": torch.arange(64) // 40}, ValueError, "the group size must be a power of two"),
        ({"g_idx": torch.zeros(32)}, ValueError, r"g_idx has shape \[32\]"),
        ({"g_idx": [0] * 64}, TypeError, "g_idx has type list"),
        ({"version": "gptq_v2"}, ValueError, "version is 'gptq_v2'"),
        ({"qzeros": ints(2, 4)}, ValueError, "only 4-bit weights are supported"),
        ({"qweight": ints(64, 2)}, ValueError, r"qweight has shape \[64, 2\].*K / 8, N"),
        (
            {"qweight": ints(24, 16), "g_idx": None},
            ValueError,
            "groups of 128 with a short last one, or of 96",
        ),
        ({"qweight": ints(2, 16), "g_idx": None}, ValueError, "from 16 up"),
        ({"qweight": torch.ones(8, 16)}, TypeError, "qweight has type float32"),
        ({"scales": torch.ones(16)}, ValueError, r"scales has shape \[16\]"),
    ],
)
def test_from_gptq_refuses_by_name(changes, error, message):
    tensors = gptq_tensors(*random_int4(16, 64, group=32)[:3], 32)
    with pytest.raises(error, match=message):
        QuantizedWeight.from_gptq(**tensors | changes)


def test_from_awq_refuses_other_layouts():
    with pytest.raises(ValueError, match=r"qweight has shape \[16, 8\].*K, N / 8"):
        QuantizedWeight.from_awq(ints(16, 8), torch.ones(2, 16), ints(2, 2))
