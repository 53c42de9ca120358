"""Whatever config the tuner may pick gives the right result."""

import pytest
import torch

from kernelpack._core.gpu import find_gpu
from tests.support.compiling import described
from tests.support.products import check_token_counts, make_args

RAGGED_GEMM = dict(n=1536, k=1096, c=True, bias=True, activation="relu")
MOE = dict(hidden=512, intermediate=256, experts=16, top_k=4)

PROBLEMS = {
    "gemm-decode": ("gemm", 4, RAGGED_GEMM),
    "gemm-middle": ("gemm", 64, RAGGED_GEMM),
    "gemm-deep": ("gemm", 256, RAGGED_GEMM | {"n": 4096, "k": 4104}),
    "gemm-prefill": ("gemm", 4096, RAGGED_GEMM),
    "gemm-transposed": ("gemm", 2048, dict(n=1000, k=520, transposed=True, dtype=torch.float16)),
    "mlp-fp8": ("mlp", 2048, dict(hidden=272, intermediate=1040, pair="separate", weight_format="fp8_block")),
    "mlp-narrow": ("mlp", 32768, dict(hidden=128, intermediate=256)),
    "moe-decode": ("moe", 2, MOE),
    "moe-prefill": ("moe", 4096, MOE),
    "moe-fp8": ("moe", 512, MOE | {"weight_format": "fp8_block"}),
    "gemm-int4": ("gemm", 24, RAGGED_GEMM | {"k": 2080, "weight_format": "int4_g32", "zeros": True}),
    "moe-int4": ("moe", 16, MOE | {"weight_format": "int4_g128"}),
    "gemm-fp12": ("gemm", 24, RAGGED_GEMM | {"k": 2080, "weight_format": "fp12"}),
    "moe-fp12-decode": ("moe", 2, MOE | {"weight_format": "fp12"}),
    "moe-fp12": ("moe", 700, MOE | {"weight_format": "fp12"}),
    "moe-short-rows": ("moe", 500, MOE | {"hidden": 2048, "experts": 128, "weight_format": "int4_g128"}),
    "moe-4-bit-fp8": ("moe", 4096, MOE | {"hidden": 2048, "weight_format": "mxfp4", "allow_fp8": True}),
    "moe-mxfp4": ("moe", 700, MOE | {"weight_format": "mxfp4"}),
}
SHARDS = 3  # So that workers share a long list of candidates.


def candidates(op, problem, tokens, gpu):
    """Each change of each round, applied to the first config before it that it fits."""
    configs = [op.heuristic(problem, tokens, gpu).model_dump()]
    for changes in op.space(problem, tokens, gpu):
        for change in changes:
            config = next(
                each | change for each in configs if not mixes_sorted_and_unsorted(op, each | change)
            )
            if config not in configs:
                configs.append(config)
    return configs


def mixes_sorted_and_unsorted(op, config):
    return op.name == "moe" and (config["first"]["kernel"] == "stream") != (
        config["second"]["kernel"] == "stream"
    )


@pytest.mark.parametrize("shard", range(SHARDS))
@pytest.mark.parametrize("name", PROBLEMS)
def test_every_candidate_matches_the_reference(cuda, request, name, shard):
    op_name, tokens, features = PROBLEMS[name]
    args = make_args(op_name, cuda, tokens + 37, **features)
    gpu = find_gpu(request.config.getoption("--compile-for"))
    configs = candidates(*described(op_name, args), tokens, gpu)
    assert len(configs) > 1
    failures = []
    for config in configs[shard::SHARDS]:
        try:
            check_token_counts(op_name, args | {"config": config}, counts=(1, tokens + 37))
        except (AssertionError, ValueError) as error:
            failures.append(f"{config}\n{error}")
        except RuntimeError as error:
            error.add_note("\n\n".join([f"under {config}", *failures]))
            raise
    assert not failures, "\n\n".join(failures)
