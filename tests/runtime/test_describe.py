"""Layouts, token counts and overlap, as the executor works them out."""

import itertools

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from kernelpack._core.dtypes import DTYPES
from kernelpack._core.problem import Layout, Operand
from kernelpack._runtime.describe import describe
from tests.support.probe import ProbeOp

OP = ProbeOp()
BASE = 4096


def layouts(**tensors):
    return describe(OP, tensors, {})[0]


@given(st.sampled_from(list(DTYPES)), st.lists(st.integers(0, 5), max_size=3), st.integers(0, 17))
def test_new_arrays_have_the_contiguous_layout(dtype, leading, width):
    x = torch.empty(*leading, width, dtype=DTYPES[dtype].torch_dtype)
    problem, tokens = describe(OP, {"x": x, "gate": x}, {})
    assert tokens == x.shape[:-1].numel()
    assert problem["x"] == Layout.contiguous(Operand("x", "rows"), dtype, [width])
    assert problem["gate"] == Layout.contiguous(Operand("gate"), dtype, x.shape)


@pytest.mark.parametrize(
    ("shape", "strides", "address", "last_stride", "levels", "aligned"),
    [
        ((4, 2, 8), (48, 8, 1), BASE, 1, 2, True),
        ((4, 1, 2, 8), (32, 7, 16, 1), BASE, 1, 1, True),
        ((1, 8), (3, 1), BASE, 1, 1, True),
        ((0, 8), (0, 0), 2, 1, 1, True),
        ((4, 8), (8, 1), BASE + 2, 1, 1, False),
        ((4, 8), (12, 1), BASE, 1, 1, False),
        ((4, 8), (16, 2), BASE, 2, 1, True),
        ((4, 8), (0, 1), BASE, 1, 1, False),
        ((4, 16), (8, 1), BASE, 1, 1, False),
        ((4, 2, 8), (-16, -8, -1), BASE, -1, 1, False),
        ((2, 8), (2**31 - 8, 1), BASE, 1, 1, True),
        ((2, 8), (2**31, 1), BASE, 1, 1, False),
        ((4, 1), (8, 5), BASE, 1, 1, True),
    ],
)
def test_rows(shape, strides, address, last_stride, levels, aligned):
    found = layouts(x=("float16", shape, strides, address))["x"]
    assert found == Layout("float16", shape[-1:], (last_stride,), levels, aligned)


@pytest.mark.parametrize(
    ("shape", "width", "levels", "aligned"),
    [
        ((), 1, 1, False),
        ((8,), 8, 1, False),
        ((3, 8), 8, 2, False),
        ((2, 1, 1), 1, 2, False),
        ((2, 3, 8), 8, 1, True),
    ],
)
def test_broadcasting(shape, width, levels, aligned):
    found = layouts(x=torch.zeros(2, 3, 8), c=torch.zeros(shape))["c"]
    assert found == Layout("float32", (width,), (1,), levels, aligned)


def test_a_pair_is_interleaved_only_one_element_apart():
    x, w = torch.zeros(1, 8), torch.zeros(8, 16)
    assert layouts(x=x, gate=w[:, ::2], up=w[:, 1::2])["up"] == Layout(
        "float32", (8, 8), (16, 2), 0, False, True
    )
    assert not layouts(x=x, gate=w[:, 1::2], up=w[:, ::2])["up"].interleaved
    assert not layouts(x=x, gate=w[::2], up=w[1::2])["up"].interleaved


X = torch.zeros(2, 3, 8)


@pytest.mark.parametrize(
    ("tensors", "error", "message"),
    [
        ({"x": None}, TypeError, "x is None"),
        ({"x": torch.zeros(())}, ValueError, r"x has shape \[\]; it must have at least one dimension"),
        ({"gate": torch.zeros([1] * 9)}, ValueError, "gate has 9 dimensions; it may have at most 8"),
        ({"gate": X.double()}, TypeError, "gate has type float64; it must be one of"),
        ({"gate": X.to_sparse()}, TypeError, "gate is a torch.sparse_coo tensor"),
        ({"gate": [1.0]}, TypeError, "gate has type list"),
        ({"gaet": X}, TypeError, "probe has no operand named 'gaet'"),
        ({"gate": ("float32", (2,), (1,), BASE + 2)}, ValueError, "no multiple of its 4-byte elements"),
        ({"gate": ("float32", (-2,), (1,), BASE)}, ValueError, "no size may be negative"),
        ({"gate": ("float32", (2**40, 2**40), (0, 0), BASE)}, ValueError, "must fit in 64 bits"),
        ({"gate": ("float32", (2, 2), (1,), BASE)}, ValueError, "one 64-bit stride for each size"),
        ({"out": torch.zeros(6, 8)}, ValueError, r"out has shape \[6, 8\]; .* must be \[2, 3\], those of x"),
        ({"c": torch.zeros(2, 8)}, ValueError, r"c has shape \[2, 8\]; .* must broadcast to \[2, 3\]"),
        ({"c": torch.zeros(1, 2, 3, 8)}, ValueError, "must broadcast to"),
        ({"out": torch.zeros(8).expand(2, 3, 8)}, ValueError, "so it overlaps itself"),
        ({"out": X}, ValueError, "out overlaps x in memory; it must share no memory"),
    ],
)
def test_bad_arrays(tensors, error, message):
    with pytest.raises(error, match=message):
        layouts(**{"x": X, **tensors})


def test_an_output_may_be_exactly_its_alias_and_nothing_like_it():
    x, buffer = torch.zeros(4, 4), torch.zeros(5, 4)
    c = buffer[:4]
    assert "out" in layouts(x=x, c=c, out=c.view(4, 4))
    assert "out" in layouts(x=x[:1], c=c[0], out=c[:1])
    for c, out in [(buffer[:4], buffer[1:]), (buffer[:4], buffer[:4].T), (buffer[0], buffer[:4])]:
        with pytest.raises(
            ValueError, match="out overlaps c in memory; it must either be exactly that array"
        ):
            layouts(x=x, c=c, out=out)
    with pytest.raises(ValueError, match="counts overlaps out"):
        layouts(x=x, out=buffer[:4], counts=buffer.view(torch.int32)[3])


def test_slices_of_one_large_buffer_do_not_overlap():
    shape, strides = (1_000_000, 32, 128), (12288, 128, 1)
    q, k = (("bfloat16", shape, strides, BASE + offset) for offset in (0, 8192))
    assert "out" in layouts(x=q, out=k)
    even, odd = (("float32", (1_000_000, 4096), (8192, 2), BASE + offset) for offset in (0, 4))
    assert "out" in layouts(x=even, out=odd)


@st.composite
def small_arrays(draw):
    dtype = draw(st.sampled_from(["float8_e4m3fn", "float16", "int32"]))
    dimensions = draw(st.lists(st.tuples(st.integers(1, 4), st.integers(-13, 13)), min_size=1, max_size=3))
    return dtype, *zip(*dimensions, strict=True), BASE + draw(st.integers(0, 12)) * DTYPES[dtype].size_bytes


def bytes_of(dtype, shape, strides, address):
    size = DTYPES[dtype].size_bytes
    steps = [
        [index * stride * size for index in range(count)]
        for count, stride in zip(shape, strides, strict=True)
    ]
    return [address + sum(each) for each in itertools.product(range(size), *steps)]


@settings(max_examples=600)
@given(small_arrays(), small_arrays())
def test_overlap_agrees_with_listing_every_byte(read, written):
    try:
        layouts(x=X, gate=read, counts=written)
        verdict = ""
    except ValueError as error:
        verdict = str(error)
    if "overlaps itself" not in verdict:
        assert len(set(bytes_of(*written))) == len(bytes_of(*written))
        assert ("overlaps gate" in verdict) == bool(set(bytes_of(*read)) & set(bytes_of(*written)))
