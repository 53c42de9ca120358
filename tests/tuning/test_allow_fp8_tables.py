"""Calls in which `allow_fp8` changes the kernels have tables of their own."""

import json

import pytest
import torch
from typer.testing import CliRunner

from kernelpack._cli import app
from kernelpack._core.registry import find_op
from kernelpack._runtime.planner import compile_plan
from kernelpack._tables.files import read_table
from kernelpack._tables.merge import merge_entries
from kernelpack._tables.schema import Entry
from kernelpack.tuning._gate import Gate
from kernelpack.tuning._jobs import refresh_jobs, tuning_jobs
from kernelpack.tuning._samples import sample_call, sample_problem
from tests.tuning.table_texts import H100

GEMM = find_op("gemm")
ROUNDED = {"n": 256, "k": 256, "dtype": "bfloat16", "weight_format": "fp8_channel"}
KEPT = ROUNDED | {"allow_fp8": False}


def tune(*arguments):
    result = CliRunner().invoke(app, ["tune", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def pin(shape, tokens, folder):
    """The heuristic's config, in the table that the tuner would write."""
    (job,) = tuning_jobs([("gemm", shape)], [tokens], H100, folder)
    config = GEMM.heuristic(job.fingerprints.problem, tokens, H100).model_dump()
    merge_entries(job.path, job.fingerprints, [])
    text = job.path.read_text().replace("buckets: []", "buckets:")
    entry = Entry(min_tokens=tokens, max_tokens=tokens, config=config, pinned=True)
    job.path.write_text(f"{text}- {entry.model_dump_json(exclude_defaults=True)}\n")
    return job.path


def origin(shape, tokens, gpu=H100):
    return compile_plan(GEMM, sample_problem(GEMM, shape), tokens, gpu).choice.origin


def test_each_kind_of_call_gets_its_own_table(tables, monkeypatch):
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    kept = pin(KEPT, 64, tables)
    assert origin(ROUNDED, 64) == "heuristic"
    rounded = pin(ROUNDED, 64, tables)
    assert rounded.name == "gemm-dtype=bfloat16-k=256-n=256-weight_format=fp8_channel.yaml" != kept.name
    assert origin(KEPT, 64).startswith(str(kept))
    assert origin(ROUNDED, 64).startswith(str(rounded))
    assert origin(ROUNDED | {"allow_fp8": True}, 64).startswith(str(rounded))


def test_a_4_bit_table_for_fp8_activations_serves_only_calls_that_allow_them(tables, monkeypatch):
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    plain = ROUNDED | {"weight_format": "mxfp4"}
    path = pin(plain | {"allow_fp8": True}, 64, tables)
    assert origin(plain | {"allow_fp8": True}, 64).startswith(str(path))
    assert origin(plain, 64) == origin(plain | {"allow_fp8": False}, 64) == "heuristic"


def test_formats_that_ignore_the_option_have_one_table():
    shape = ROUNDED | {"weight_format": "int4_g32"}
    assert GEMM.shape(sample_problem(GEMM, shape | {"allow_fp8": True})) == shape


@pytest.mark.parametrize("tokens", [1, 64])
def test_a_table_for_fp8_activations_serves_no_call_that_forbids_them(tables, monkeypatch, tokens):
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    pin(ROUNDED, tokens, tables)
    assert origin(KEPT, tokens) == "heuristic"


def test_a_weight_only_model_lists_shapes_that_forbid_fp8_activations(tables, tmp_path):
    weights = {"type": "float", "num_bits": 8, "strategy": "channel"}
    quantization = {"quant_method": "compressed-tensors", "config_groups": {"all": {"weights": weights}}}
    sizes = {"hidden_size": 256, "intermediate_size": 256, "num_attention_heads": 2}
    (tmp_path / "config.json").write_text(json.dumps(sizes | {"quantization_config": quantization}))
    output = tune(tmp_path, "--op=mlp,gemm", "--tokens=64", "--dry-run", "--gpu=h100")
    targets = [line for line in output.splitlines() if not line.startswith(" ")]
    assert [target.endswith(",allow_fp8=false") for target in targets] == [True] * 3
    assert tune(*targets, "--tokens=64", "--dry-run", "--gpu=h100") == output


@pytest.mark.parametrize(
    "device", [pytest.param("cpu", marks=pytest.mark.slow), pytest.param("cuda", marks=pytest.mark.gpu)]
)
def test_tuning_with_16_bit_activations(device, tables, tuned_gpu, tmp_path):
    target = "gemm:n=128,k=128,weight_format=fp8_channel,allow_fp8=false"
    tune(target, "--tokens=16", "--trial-logs", tmp_path / "logs", "--jobs=1")
    (path,) = tables.rglob("*.yaml")
    table = read_table(path).table
    assert table.problem.options["allow_fp8"] is table.shape["allow_fp8"] is False
    assert origin(table.shape, 16, table.gpu.as_gpu()).startswith(str(path))
    assert refresh_jobs([], [], [], table.gpu.as_gpu(), tables)[0].settings == table.shape
    tune("--check")


def test_the_gate_allows_the_error_of_fp8_activations_only_where_the_call_does():
    packed = ROUNDED | {"weight_format": "mxfp4"}
    for shape, passes in (
        (ROUNDED, True),
        (KEPT, False),
        (packed | {"allow_fp8": True}, True),
        (packed, False),
        (ROUNDED | {"weight_format": "nvfp4", "allow_fp8": True}, False),
    ):
        call = sample_call(GEMM, shape, 4, torch.device("cpu"))
        outputs = [1.04 * GEMM.reference(call)[0]]
        if passes:
            Gate(GEMM, call, [4]).check(4, outputs)
        else:
            with pytest.raises(ValueError, match=r"above 0\.02"):
                Gate(GEMM, call, [4]).check(4, outputs)
