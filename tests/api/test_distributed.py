import datetime
import multiprocessing

import numpy as np
import pytest
import torch
import torch.distributed as dist

import kernelpack
from kernelpack import distributed
from tests.support.accuracy import relative_error
from tests.support.weights import FOUR_BIT_FORMATS, with_every_part

EXPERTS = 7  # Uneven on two ranks and on four, as is the default intermediate size.


def layer(hidden=16, intermediate=52, tokens=9, device="cpu", dtype=torch.float32):
    """The same on every rank: weights, and a batch in which some ids are out of range."""
    generator = torch.Generator().manual_seed(0)

    def normal(*shape):
        return (torch.randn(shape, generator=generator) * shape[-1] ** -0.25).to(device, dtype)

    weights = {
        "w1": normal(EXPERTS, 2 * intermediate, hidden),
        "w2": normal(EXPERTS, hidden, intermediate),
        "b1": normal(EXPERTS, 2 * intermediate),
        "b2": normal(EXPERTS, hidden),
    }
    ids = torch.randint(-1, EXPERTS + 1, (tokens, 3), generator=generator).to(device)
    return weights, {"x": normal(tokens, hidden), "topk_weights": normal(tokens, 3), "topk_ids": ids}


def check_gpt_oss_adds_its_bias_once(**place):
    def zero_weight(rows):
        data = torch.zeros(1, rows, 2880 // 2, dtype=torch.uint8)
        return kernelpack.QuantizedWeight(data, torch.full((1, rows, 90), 127, dtype=torch.uint8), "mxfp4")

    x = torch.ones(1, 2880, dtype=torch.bfloat16)
    shard = distributed.shard_intermediate(zero_weight(2 * 2880), zero_weight(2880), b2=x, **place)
    routing = {"topk_weights": torch.ones(1, 1), "topk_ids": torch.zeros(1, 1, dtype=torch.int32)}
    result = distributed.tensor_parallel_moe(x, **shard, **routing, activation="swiglu_oai")
    assert (result == 1).all()


def check_group(group):
    place = {"rank": dist.get_rank(group), "world_size": dist.get_world_size(group)}
    weights, batch = layer()
    expected = kernelpack.moe(**weights, **batch)
    experts, columns = (
        distributed.shard_experts(**weights, **place),
        distributed.shard_intermediate(**weights, **place),
    )
    torch.testing.assert_close(distributed.expert_parallel_moe(**batch, **experts, group=group), expected)
    torch.testing.assert_close(distributed.tensor_parallel_moe(**batch, **columns, group=group), expected)

    out = torch.empty(9, 32)[:, :16]
    assert distributed.expert_parallel_moe(**batch, **experts, out=out, group=group) is out
    torch.testing.assert_close(out, expected)

    # The first rank has no tokens, and then none has any.
    for mine in (slice(place["rank"], 3 * place["rank"]), slice(0, 0)):
        own = {name: each[None, mine] for name, each in batch.items()}
        torch.testing.assert_close(
            distributed.all_to_all_moe(**own, **experts, group=group), expected[None, mine]
        )
    assert distributed.expert_parallel_moe(**own, **experts, group=group).shape == (1, 0, 16)

    # The other ranks receive nothing.
    skewed = batch | {"topk_ids": torch.zeros(9, 3, dtype=torch.int32)}
    found = distributed.all_to_all_moe(**skewed, **experts, group=group)
    torch.testing.assert_close(found, kernelpack.moe(**weights, **skewed))

    dense = {name: each[0] for name, each in weights.items()}
    options = {"x": batch["x"], "residual": expected, "output_activation": "gelu"}
    found = distributed.tensor_parallel_mlp(
        **distributed.shard_intermediate(**dense, **place), **options, group=group
    )
    torch.testing.assert_close(found, kernelpack.mlp(**dense, **options))

    weights, batch = layer(dtype=torch.bfloat16)
    for function in (distributed.expert_parallel_moe, distributed.all_to_all_moe):
        found = function(**batch, **distributed.shard_experts(**weights, **place), group=group)
        assert relative_error(found, kernelpack.moe(**weights, **batch).double()) < 0.01

    packed, batch = layer(32, 128, dtype=torch.bfloat16)
    packed |= {name: kernelpack.quantize(packed[name], "mxfp4") for name in ("w1", "w2")}
    expected = kernelpack.moe(**packed, **batch, limit=0.5).double()
    for function, shard in (
        (distributed.expert_parallel_moe, distributed.shard_experts),
        (distributed.all_to_all_moe, distributed.shard_experts),
        (distributed.tensor_parallel_moe, distributed.shard_intermediate),
    ):
        found = function(**batch, **shard(**packed, **place), limit=0.5, group=group)
        assert relative_error(found, expected) < 0.01

    with pytest.raises(ValueError, match="w2 has 7 experts; this rank must have"):
        distributed.all_to_all_moe(**batch, **weights, num_experts=EXPERTS, group=group)


def run_rank(rank, world_size, store):
    torch.set_num_threads(1)
    timeout = datetime.timedelta(minutes=3)
    dist.init_process_group("gloo", f"file://{store}", timeout, world_size, rank)
    check_group(None)
    if world_size == 2:
        check_gpt_oss_adds_its_bias_once(rank=rank, world_size=world_size)
    else:
        subgroup = dist.new_group([1, 2, 3])
        if rank:
            check_group(subgroup)
    dist.barrier()
    dist.destroy_process_group()


@pytest.mark.parametrize("world_size", [2, 4])
def test_gloo_ranks_match_one_process(world_size, tmp_path, monkeypatch):
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    multiprocessing.set_forkserver_preload(["kernelpack.distributed"])  # Imports torch once for all ranks.
    arguments = (world_size, tmp_path / "store")
    torch.multiprocessing.start_processes(run_rank, arguments, world_size, start_method="forkserver")


def with_expert_map(shard, rank, device):
    mine = kernelpack._shards.expert_shard(shard.pop("num_experts"), rank, 2)
    return shard | {"expert_map": distributed._expert_map(EXPERTS, mine, torch.device(device))}


def test_each_shards_kernels_add_up_to_the_whole(device):
    weights, batch = layer(128, 136, device=device, dtype=torch.bfloat16)
    host = {
        name: each.cpu().float() if each.is_floating_point() else each.cpu()
        for name, each in (weights | batch).items()
    }
    by_expert, by_column = 0, 0
    for rank in range(2):
        shard = with_expert_map(distributed.shard_experts(**weights, rank=rank, world_size=2), rank, device)
        by_expert += kernelpack.moe(**batch, **shard).double().cpu()
        shard = distributed.shard_intermediate(**weights, rank=rank, world_size=2)
        by_column += kernelpack.moe(**batch, **shard | ({"b2": None} if rank else {})).double().cpu()
    assert relative_error(by_expert, kernelpack.moe(**host).double()) < 0.01
    assert relative_error(by_column, kernelpack.moe(**host).double()) < 0.01


@pytest.mark.gpu
def test_the_collectives_run_on_nccl_with_one_rank(monkeypatch):
    monkeypatch.setenv("NCCL_SOCKET_IFNAME", "lo")
    weights, batch = layer(128, 136, device="cuda", dtype=torch.bfloat16)
    shard = distributed.shard_experts(**weights, rank=0, world_size=1)
    dist.init_process_group("nccl", store=dist.HashStore(), rank=0, world_size=1)
    try:
        replicated = distributed.expert_parallel_moe(**batch, **shard)
        exchanged = distributed.all_to_all_moe(**batch, **shard)
    finally:
        dist.destroy_process_group()
    expected = kernelpack.moe(**{name: each.cpu() for name, each in (weights | batch).items()}).double()
    assert relative_error(replicated.cpu(), expected) < 0.01
    assert relative_error(exchanged.cpu(), expected) < 0.01


@pytest.mark.parametrize("format", ["fp8_block", "fp8_channel", "fp8_tensor", "int4_g128", *FOUR_BIT_FORMATS])
@pytest.mark.parametrize("as_pair", [False, True])
def test_quantized_shards_hold_the_same_values(format, as_pair):
    width = 320 if as_pair else 384
    weights, _ = layer(130 if format.startswith("fp8") else 160, width)
    parts = [with_every_part(each, format) for each in weights["w1"].chunk(1 + as_pair, 1)]
    w1, w2 = tuple(parts) if as_pair else parts[0], with_every_part(weights["w2"], format)

    def values(weight):
        return torch.cat(
            [each.dequantize() for each in (weight if isinstance(weight, tuple) else [weight])], 1
        )

    shards = [distributed.shard_experts(w1, w2, rank=rank, world_size=2) for rank in range(2)]
    assert torch.equal(torch.cat([values(each["w1"]) for each in shards]), values(w1))
    shards = [distributed.shard_intermediate(w1, w2, rank=rank, world_size=2) for rank in range(2)]
    assert torch.equal(torch.cat([values(each["w2"]) for each in shards], 2), values(w2))
    halves = [values(each["w1"]).unflatten(1, (2, -1)) for each in shards]
    assert torch.equal(torch.cat(halves, 2).flatten(1, 2), values(w1))


@pytest.mark.parametrize(
    ("format", "widths"), [("int4_g128", [384, 256]), ("mxfp4", [320, 320]), ("nvfp4", [320, 320])]
)
def test_four_bit_shards_give_the_result_of_one_rank(device, format, widths):
    weights, batch = layer(128, 640, device=device, dtype=torch.bfloat16)
    weights = {name: with_every_part(weights[name], format) for name in ("w1", "w2")}
    shards = [distributed.shard_intermediate(**weights, rank=rank, world_size=2) for rank in range(2)]
    assert [each["w2"].shape[-1] for each in shards] == widths
    total = sum(kernelpack.moe(**batch, **each).double() for each in shards)
    assert relative_error(total, kernelpack.moe(**batch, **weights).double()) < 0.01


def test_narrow_shards_split_no_byte():
    w1, w2 = (with_every_part(torch.randn(shape), "int4_channel") for shape in ((20, 8), (8, 10)))
    ranks = np.arange(3)
    shards = [distributed.shard_intermediate(w1, w2, rank=rank, world_size=np.int64(3)) for rank in ranks]
    assert [each["w2"].shape[-1] for each in shards] == [4, 4, 2]
    assert torch.equal(torch.cat([each["w2"].dequantize() for each in shards], 1), w2.dequantize())


class ExpertParallel(torch.nn.Module):
    def forward(self, x, w1, w2, topk_weights, topk_ids):
        return distributed.expert_parallel_moe(x, w1, w2, topk_weights, topk_ids, num_experts=EXPERTS)


def warm(module, arguments):
    kernelpack.warmup(module, 1, gpu="h100", example_inputs=arguments, progress=False)


def compile_and_run(module, arguments):
    torch.compile(module, backend="aot_eager")(*arguments)


@pytest.mark.parametrize("trace", [torch.export.export, warm, compile_and_run])
def test_tracing_leaves_nothing_for_an_eager_call(trace, monkeypatch):
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    monkeypatch.setattr(distributed, "_EXPERT_MAPS", {})
    weights, batch = layer(128, 128, dtype=torch.bfloat16)
    arguments = (batch["x"], weights["w1"], weights["w2"], batch["topk_weights"], batch["topk_ids"])
    dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)
    try:
        trace(ExpertParallel(), arguments)
        found = ExpertParallel()(*arguments)
    finally:
        dist.destroy_process_group()
    assert type(found) is torch.Tensor and torch.equal(found, kernelpack.moe(*arguments))


@pytest.mark.gpu
def test_an_expert_map_that_a_capture_made_is_not_kept(monkeypatch):
    monkeypatch.setattr(distributed, "_EXPERT_MAPS", {})
    arguments, graph = (5, range(2, 4), torch.device("cuda", 0)), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        captured = distributed._expert_map(*arguments)
    assert distributed._expert_map(*arguments).tolist() == [-1, -1, 0, 1, -1]
    graph.replay()
    assert captured.tolist() == [-1, -1, 0, 1, -1]


def test_shards_are_aligned_copies():
    w1, w2 = torch.randn(200, 16).bfloat16(), torch.randn(16, 200).bfloat16()
    shards = [
        distributed.shard_intermediate(w1, w2, gated=False, rank=rank, world_size=3) for rank in range(3)
    ]
    assert [each["w2"].shape[1] for each in shards] == [72, 64, 64]
    assert torch.equal(torch.cat([each["w1"] for each in shards]), w1)
    assert all(each["w1"].untyped_storage().nbytes() == each["w1"].nbytes for each in shards)


@pytest.mark.parametrize("name", ["expert_parallel_moe", "all_to_all_moe"])
def test_an_expert_map_is_refused_by_name(name):
    with pytest.raises(TypeError, match=f"{name} takes no expert_map="):
        getattr(kernelpack.distributed, name)(*[torch.ones(1)] * 5, num_experts=2, expert_map=torch.ones(2))


def test_bad_shards_are_refused():
    weights, _ = layer(intermediate=192)
    quantized = {name: kernelpack.quantize(weights[name], "fp8_block") for name in ("w1", "w2")}
    grouped = {name: kernelpack.quantize(weights[name], "int4_g64") for name in ("w1", "w2")}
    for function, arguments, message in [
        (distributed.shard_experts, weights | {"world_size": 8}, "7 experts; 8 ranks"),
        (distributed.shard_experts, weights | {"rank": 2}, "rank is 2"),
        (distributed.shard_experts, weights | {"b2": weights["b2"][:3]}, r"b2 has shape \[3, 16\]"),
        (distributed.shard_intermediate, weights | {"gated": False}, "w1 has shape"),
        (distributed.shard_intermediate, quantized | {"world_size": 3}, "one part of 128"),
        (distributed.shard_intermediate, quantized, "share a block of scales"),
        (distributed.shard_intermediate, grouped | {"world_size": 4}, "4 ranks need at least one part of 64"),
        (distributed.shard_intermediate, grouped | {"w2": grouped["w2"].T}, "scales along the inputs"),
    ]:
        with pytest.raises(ValueError, match=message):
            function(**{"rank": 0, "world_size": 2} | arguments)
