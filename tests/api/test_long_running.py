"""A server's memory stays flat."""

import gc
import random
import resource
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import torch

import kernelpack

MAX_TOKENS = 32
CALLS_PER_STEP = 5  # The norm, and the layer's gemm, route, moe and mlp.


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()


@pytest.mark.gpu
@pytest.mark.exclusive
def test_100000_calls_on_four_threads_leave_memory_flat():
    factory = {"device": "cuda", "dtype": torch.bfloat16}
    norm = kernelpack.nn.RMSNorm(128, **factory)
    layer = kernelpack.nn.MoE(128, 128, 8, 2, shared_intermediate_size=128, **factory)
    x, streams = torch.randn(MAX_TOKENS, 128, **factory), [torch.cuda.Stream() for _ in range(4)]
    expected = [layer(norm(x[:tokens])) for tokens in range(MAX_TOKENS + 1)]
    torch.cuda.synchronize()

    def serve(stream, steps):
        with torch.cuda.stream(stream):
            for tokens in random.choices(range(MAX_TOKENS + 1), k=steps):
                y = layer(norm(x[:tokens]))
            assert torch.equal(y, expected[tokens])

    def usage_after(calls):
        list(pool.map(serve, streams, [calls // CALLS_PER_STEP // len(streams)] * len(streams)))
        gc.collect()
        return resident_bytes(), torch.cuda.memory_allocated(), torch.cuda.memory_reserved()

    with ThreadPoolExecutor(len(streams)) as pool:
        host_before, *gpu_before = usage_after(10_000)
        host_after, *gpu_after = usage_after(100_000)
    assert gpu_after == gpu_before
    assert host_after - host_before < 2**21  # A leak of one smallest allocation per call would be 3 MB.
