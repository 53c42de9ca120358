"""What gemm, mlp and moe promise about bits, streams, graphs and threads."""

import math
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

import kernelpack
from kernelpack._core.buckets import DEFAULT_BOUNDS
from kernelpack._runtime import direct
from tests.support.accuracy import assert_same_bits
from tests.support.products import (
    OPS,
    assert_right,
    call,
    check,
    check_token_counts,
    input_name,
    make_args,
    some_tokens,
)

pytestmark = pytest.mark.parametrize("op", OPS)
decode_and_prefill = pytest.mark.parametrize("tokens", [5, 700])


def test_both_sides_of_every_bucket_edge(cuda, op):
    counts = sorted({bound + step for bound in DEFAULT_BOUNDS for step in (0, 1)})
    check_token_counts(op, make_args(op, cuda, counts[-1]), counts=counts)


@pytest.mark.gpu
def test_a_token_does_not_depend_on_its_batch_under_a_fixed_config(family, op):
    args = make_args(op, "cuda", 3000)
    whole = call(op, args, family)
    shuffled = torch.randperm(3000, device="cuda")[:500]
    for index in (slice(1), slice(137, 138), slice(5, 14), slice(60, 190), shuffled):
        assert_same_bits(call(op, some_tokens(args, index), family), whole[index])


@pytest.mark.parametrize("value", [math.nan, math.inf])
def test_a_bad_row_changes_no_other(device, family, op, value):
    args = make_args(op, device, 130)
    clean = call(op, args, family)
    args[input_name(op)][[2, 129], 17] = value
    result = call(op, args, family)
    assert not result[[2, 129]].isfinite().any()
    clean[[2, 129]] = result[[2, 129]]
    assert_same_bits(result, clean)


def test_inputs_are_left_as_they_were(device, family, op):
    args = make_args(op, device, 130)
    copies = {name: value.clone() for name, value in args.items()}
    call(op, args, family)
    for name, value in args.items():
        assert_same_bits(value, copies[name], name)


@pytest.mark.gpu
@decode_and_prefill
def test_no_load_runs_ahead_of_the_kernel_before(family, op, tokens):
    direct.poison_allocations(False)  # Its fill would come between the two calls.
    args = make_args(op, "cuda", tokens)
    expected = call(op, args, family)
    depth = 16_384
    for name in (each for each in ("a", "b", "x", "w1", "w2") if each in args):
        # A slow copy: a long product of zeros, plus c.
        source = (args[name].T if name == "b" else args[name]).view(-1, 128)
        zeros = source.new_zeros(depth).expand(len(source), depth).contiguous()
        slow_copy = {"a": zeros, "b": source.new_zeros(128, depth).T, "c": source}
        for _ in range(3):
            target = torch.full_like(source, math.nan)
            torch.cuda._sleep(1_000_000)  # So that both calls are queued before the first starts.
            call("gemm", slow_copy | {"out": target}, family)
            result = call(op, args | {name: target.as_strided(args[name].shape, args[name].stride())}, family)
            assert_same_bits(result, expected, f"{name} came from the call before")


@pytest.mark.gpu
@decode_and_prefill
def test_a_graph_captured_on_another_stream_follows_its_inputs(op, tokens):
    args = make_args(op, "cuda", tokens)
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        call(op, args)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, stream=torch.cuda.Stream()):
        result = call(op, args)
    for _ in range(3):
        for name, value in make_args(op, "cuda", tokens).items():
            args[name].copy_(value)
        graph.replay()
        assert_right(op, args, result)


@pytest.mark.gpu
def test_four_threads_with_a_stream_each_share_weights(op):
    args = make_args(op, "cuda", 700)
    batches = [some_tokens(args, index) for index in (slice(1), slice(5, 10), slice(130), slice(700))]
    torch.cuda.synchronize()
    direct.forget_plans()  # So that the threads also plan at the same time.

    def serve(batch):
        with torch.cuda.stream(torch.cuda.Stream()):
            results = [call(op, batch) for _ in range(25)]
            torch.cuda.current_stream().synchronize()
        return results

    with ThreadPoolExecutor(4) as pool:
        served = list(pool.map(serve, batches))
    for batch, results in zip(batches, served, strict=True):
        expected = check(op, batch)
        for result in results:
            assert_same_bits(result, expected)


@pytest.mark.gpu
def test_a_call_does_not_wait_for_the_gpu(op):
    args = make_args(op, "cuda", 700)
    call(op, args)
    torch.cuda._sleep(10**9)
    still_sleeping = torch.cuda.Event()
    still_sleeping.record()
    call(op, args)
    assert not still_sleeping.query()


def test_inputs_that_require_grad_are_accepted_and_backward_raises(device, op):
    args = make_args(op, device, 5)
    expected = call(op, args)
    args[input_name(op)].requires_grad_()
    result = getattr(kernelpack, op)(**args)
    assert_same_bits(result, expected)
    with pytest.raises(RuntimeError, match="inference"):
        result.sum().backward()
