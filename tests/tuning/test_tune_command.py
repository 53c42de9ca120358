import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from typer.testing import CliRunner

import kernelpack
from kernelpack._cli import app
from kernelpack._tables.files import read_table

ROOT = Path(__file__).parents[2]


def tune(*arguments):
    result = CliRunner().invoke(app, ["tune", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def listed_shapes(output):
    return [line for line in output.splitlines() if not line.startswith(" ")]


def test_a_dry_run_lists_each_shape_once_in_the_order_of_the_ops_and_writes_nothing(tables):
    targets = ["Llama-3-8B", "DeepSeek-V3:tp=8", "Mixtral-8x7B", "--op=add_rms_norm,moe"]
    output = tune(*targets, "--tokens=1,48", "--tokens=64", "--dry-run", "--gpu=h100")
    shapes = listed_shapes(output)
    assert [shape.split(":")[0] for shape in shapes] == ["add_rms_norm"] * 2 + ["moe"] * 2
    assert "intermediate=256" in shapes[2] and "weight_format=fp8_block" in shapes[2]
    assert output.count("tokens: 1 64\n") == 4
    assert listed_shapes(tune(*shapes, "--tokens=1", "--dry-run")) == shapes
    assert not list(tables.iterdir())


def test_options_apply_to_explicit_shapes_unless_these_say_otherwise(tables):
    targets = ["gemm:n=128,k=128", "gemm:n=128,k=128,weight_format=none", "rms_norm:width=8"]
    output = tune(*targets, "--weight-format=fp8_channel", "--dtype=float16", "--tokens=1", "--dry-run")
    assert listed_shapes(output) == [
        "gemm:n=128,k=128,dtype=float16,weight_format=fp8_channel",
        "gemm:n=128,k=128,dtype=float16,weight_format=none",
        "rms_norm:width=8,dtype=float16",
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "name a model or a shape"),
        ("gemm:n=64", "gemm needs the size 'k'"),
        ("gemm:n=64,k=64,m=3", "gemm has no size m"),
        ("gemm:n=64,k", "must have the form name=value"),
        ("gemm:n=-1,k=64", "n is -1"),
        ("gemm:n=wide,k=64", "wide"),
        ("gemm:n=64,k=64 --dtype=int4", "dtype is 'int4'"),
        ("gemm:n=64,k=64 --weight-format=awq", "weight_format is 'awq'"),
        ("gem:n=64", "gem is none of the ops"),
        ("moe:hidden=8,intermediate=8,experts=2,top_k=3", "top_k"),
        ("moe_align:width=8", "nothing to tune"),
        ("Llama-9", "model is 'Llama-9'"),
        ("Llama-3-8B --op=moe", "no shape to moe"),
        ("Llama-3-8B --op=mo", "op is 'mo'"),
        ("Llama-3-8B --tokens=1k", "--tokens has '1k'"),
        ("Llama-3-8B --import=no_such_module", "cannot import no_such_module"),
        ("--refresh", "nothing to refresh"),
        ("--check", "whole folder"),
    ],
)
def test_a_bad_request_gets_a_clear_error(tables, arguments, message):
    with pytest.raises(ValueError, match=message):
        tune(*arguments.split(), "--dry-run")


def test_tuning_without_a_gpu_is_refused(tables, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(ValueError, match="tuning needs a CUDA GPU"):
        tune("rms_norm:width=8")


def test_check_names_each_bad_file_and_fails(tables):
    (tables / "bad.yaml").write_text("op: [")
    result = CliRunner().invoke(app, ["tune", "--check"])
    assert result.exit_code == 1
    assert "bad.yaml:2: " in result.output and "0 of 1 tables" in result.output


def test_ranks_under_torchrun_share_the_buckets(tables):
    launcher = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1"]
    script = ["scripts/tune.py", "rms_norm:width=64", "--dry-run", "--trial-logs", str(tables)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])}
    output = subprocess.check_output(
        [*launcher, "--nproc-per-node=2", *script], cwd=ROOT, env=environment, text=True
    )
    shares = [list(map(int, line.split())) for line in re.findall(r"tokens: (.*)", output)]
    assert sorted(map(len, shares)) == [7, 8]
    assert sorted(shares[0] + shares[1]) == [2**power for power in range(15)]


def test_a_built_in_op_is_tuned_checked_and_refreshed(tables, tmp_path, tuned_gpu):
    output = tune("add_rms_norm:width=16", "--tokens=4", "--jobs=3", "--trial-logs", tmp_path / "logs")
    assert "failed" not in output, output
    (path,) = tables.glob("*/*.yaml")
    (tuned,) = read_table(path).table.buckets
    path.write_text(path.read_text().replace(tuned.compile_key, "stale"))
    tune("--refresh", "--jobs=1")
    assert "1 of 1 tables" in tune("--check")
    assert read_table(path).table.buckets[0].config == tuned.config


@pytest.mark.gpu
def test_calls_follow_a_table_and_never_launch_an_entry_that_does_not_fit(faulty, tables):
    from tests.tuning.faulty_op import faulty as double

    gpu = kernelpack._core.gpu.find_gpu()
    (tables / "mine.yaml").write_text(
        "schema_version: 1\nop: faulty\nshape: {width: 256, dtype: float32}\n"
        f"gpu: {{name: {gpu.name}, architecture: {gpu.architecture}}}\nbuckets:\n"
        "- {max_tokens: 5, pinned: true, config: {fault: too_large}}\n"
        "- {max_tokens: 6, pinned: true, config: {fault: wrong}}\n"
    )
    x = torch.ones(8, 256, device="cuda")
    with pytest.warns(UserWarning, match="shared memory") as caught:
        factors = [double(x[:count]).unique().item() for count in (1, 5, 6, 7, 8, 6, 3)]
    assert factors == [2, 2, 3, 2, 2, 3, 2]
    assert len([each for each in caught if "shared memory" in str(each.message)]) == 1
