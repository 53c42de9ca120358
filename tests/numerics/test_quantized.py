import math

import pytest
import torch

from kernelpack import QuantizedWeight, quantize
from tests.support.accuracy import assert_same_bits, relative_error
from tests.support.products import FORMATS
from tests.support.references import exact_weight

each_format = pytest.mark.parametrize("weight_format", FORMATS)


def fp8(*shape):
    return torch.randn(shape).to(torch.float8_e4m3fn)


@pytest.mark.parametrize(
    ("weight_format", "scale_shape"),
    [("fp8_block", (3, 2, 3)), ("fp8_channel", (3, 130)), ("fp8_tensor", (3,))],
)
def test_quantize_uses_the_whole_range_and_rounds_to_nearest(device, weight_format, scale_shape):
    weight = (
        torch.randn(3, 130, 300, device=device) * torch.tensor([1e-3, 1, 1e3], device=device)[:, None, None]
    )
    quantized = quantize(weight, weight_format)
    assert (quantized.shape, quantized.scale.shape) == (weight.shape, scale_shape)
    assert quantized.data.float().abs().amax((1, 2)).tolist() == [448] * 3
    # e4m3 keeps three bits of the fraction, and its smallest step is 2**-9.
    half_step = weight.abs() / 16 + weight.abs().amax((1, 2), keepdim=True) / 448 * 2**-10
    assert ((exact_weight(quantized) - weight).abs() <= half_step * 1.001).all()


@each_format
@pytest.mark.parametrize("shape", [(1, 1), (128, 128), (129, 257), (2, 3, 40, 130)], ids=str)
def test_dequantize_multiplies_by_the_scales(weight_format, shape):
    quantized = quantize(torch.randn(shape), weight_format)
    assert_same_bits(quantized.dequantize(torch.float64), exact_weight(quantized))
    assert_same_bits(quantized.dequantize(), exact_weight(quantized).float())


@each_format
@pytest.mark.parametrize("shape", [(130, 130), (3, 40, 260)], ids=str)
def test_transposing_is_a_view(weight_format, shape):
    quantized = quantize(torch.randn(shape), weight_format)
    assert quantized.T.data.data_ptr() == quantized.data.data_ptr()
    assert_same_bits(quantized.T.dequantize(), quantized.dequantize().mT)
    assert_same_bits(quantized.T.T.dequantize(), quantized.dequantize())


@pytest.mark.parametrize(
    ("weight_format", "scale_shape"), [("fp8_channel", (4, 1)), ("fp8_tensor", (1,)), ("fp8_tensor", (1, 1))]
)
def test_checkpoint_tensors_are_wrapped_as_they_are(weight_format, scale_shape):
    data, scale = fp8(4, 8), torch.rand(scale_shape)
    weight = QuantizedWeight(data, scale, weight_format)
    assert weight.data is data
    assert weight.scale is scale
    assert_same_bits(weight.dequantize(), data.float() * scale)
    assert_same_bits(weight.T.dequantize(), (data.float() * scale).T)


@each_format
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16, torch.float32, torch.float64], ids=str)
def test_zeros_and_tiny_values_stay_finite(weight_format, dtype):
    weight = torch.zeros(2, 200, 200, dtype=dtype)
    weight[1, 0, 0] = torch.finfo(dtype).tiny
    restored = quantize(weight, weight_format).dequantize()
    assert restored.isfinite().all()
    assert not restored[0].any()


def test_an_outlier_costs_only_its_own_block():
    weight = torch.randn(256, 256) * 1e-3
    weight[0, 0] = 1e4
    restored = quantize(weight, "fp8_block").dequantize()
    assert restored[0, 0] == pytest.approx(1e4)
    assert relative_error(restored[128:], weight[128:].double()) < 0.04


@each_format
def test_quantize_takes_views_and_parameters_and_leaves_them_unchanged(weight_format):
    weight = torch.nn.Parameter(torch.randn(2, 130, 40).mT)
    copy = weight.detach().contiguous()
    assert_same_bits(quantize(weight, weight_format).dequantize(), quantize(copy, weight_format).dequantize())
    assert_same_bits(weight, copy)


@pytest.mark.parametrize("value", [math.nan, math.inf])
def test_quantize_does_not_hide_a_value_that_is_not_finite(value):
    weight = torch.ones(4, 4)
    weight[1, 2] = value
    assert not quantize(weight, "fp8_channel").dequantize()[1, 2].isfinite()


@pytest.mark.parametrize(
    ("data", "scale", "weight_format", "error", "message"),
    [
        (fp8(130, 256), torch.ones(1, 2), "fp8_block", ValueError, r"scale has shape \[1, 2\].*\[2, 2\]"),
        (fp8(4, 8), torch.ones(8), "fp8_channel", ValueError, r"scale has shape \[8\].*\[4\]"),
        (fp8(3, 4, 8), torch.ones(()), "fp8_tensor", ValueError, r"scale has shape \[\].*\[3\]"),
        (fp8(4, 8), torch.ones(4).double(), "fp8_channel", TypeError, "scale has type float64.*float32"),
        (fp8(4, 8), 0.5, "fp8_tensor", TypeError, "scale is a float"),
        (fp8(4, 8), torch.ones(4, device="meta"), "fp8_channel", ValueError, "scale is on meta.*cpu"),
        (fp8(4, 8).to(torch.float8_e5m2), torch.ones(4), "fp8_channel", TypeError, "float8_e5m2.*e4m3fn"),
        (fp8(4, 8).view(torch.uint8), torch.ones(4), "fp8_channel", TypeError, "data has type uint8"),
        (fp8(8), torch.ones(()), "fp8_tensor", ValueError, r"data has shape \[8\]"),
        (fp8(4, 8), torch.ones(4), "mxfp6", ValueError, "format is 'mxfp6'.*fp8_block"),
    ],
)
def test_bad_parts_are_refused(data, scale, weight_format, error, message):
    with pytest.raises(error, match=message):
        QuantizedWeight(data, scale, weight_format)


@pytest.mark.parametrize(
    ("weight", "weight_format", "error", "message"),
    [
        (torch.ones(4, 4), "int4", ValueError, "format is 'int4'"),
        (torch.ones(4), "fp8_block", ValueError, r"weight has shape \[4\]"),
        (torch.ones(0, 4), "fp8_block", ValueError, r"weight has shape \[0, 4\]"),
        (torch.ones(4, 4).int(), "fp8_block", TypeError, "weight has type int32"),
        (fp8(4, 4), "fp8_block", TypeError, "weight has type float8_e4m3fn"),
        ([[1.0]], "fp8_block", TypeError, "weight has type list"),
    ],
)
def test_quantize_refuses_bad_input(weight, weight_format, error, message):
    with pytest.raises(error, match=message):
        quantize(weight, weight_format)
