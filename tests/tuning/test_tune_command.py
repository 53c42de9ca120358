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
from kernelpack._core.registry import find_op
from kernelpack._tables.files import read_table
from kernelpack._tables.merge import merge_entries
from kernelpack._tables.schema import Entry
from kernelpack.tuning._gate import Gate
from kernelpack.tuning._jobs import refresh_jobs, tuning_jobs
from kernelpack.tuning._samples import sample_call
from kernelpack.tuning._targets import target_shapes
from tests.tuning.table_texts import H100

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
        ("gemm:n=4k,k=8", "^n is '4k'; it must be a whole number, as in 4096$"),
        ("gemm:n=true,k=8", "^n is True; it must be a whole number"),
        ("gemm:n=8.0,k=8", "^n is '8.0'; it must be a whole number"),
        ("gemm:n=8,k=8,n=16", "n appears twice"),
        ("mlp:hidden=8,intermediate=8,gated=no", "^gated is 'no'; it must be true or false$"),
        ("mlp:hidden=8,intermediate=8,gated=false,limit=7", "limit is 7.0, which needs gated"),
        ("mlp:hidden=8,intermediate=8,limit=high", "limit is 'high'"),
        ("mlp:hidden=8,intermediate=8 mlp:hidden=8,intermediate=8,limit=7", "share one table"),
        ("gemm:n=64,k=64 --dtype=float32 --weight-format=mxfp4", "with mxfp4 weights it must be bfloat16"),
        (
            "gemm:n=64,k=64 --dtype=float16 --weight-format=fp12",
            "float16; with fp12 weights it must be bfloat16$",
        ),
        ("gemm:n=64,k=64,dtype=fp16,weight_format=fp12", "float16; with fp12 weights it must be bfloat16$"),
        (
            "Llama-3-8B --dtype=float16 --weight-format=fp12",
            "float16; with fp12 weights it must be bfloat16$",
        ),
        ("gemm:n=64,k=63,weight_format=int4_g32", "needs an even number"),
        ("gemm:n=64,k=64 --tp=8", "--tp is given, but no target"),
        ("rms_norm:width=8 --weight-format=mxfp4", "--weight-format is given, but no target"),
        ("--refresh --dtype=float16", "--dtype is given, but no target"),
        ("Llama-3-8B:tp=two", "tp is 'two'"),
        ("Llama-3-8B --tokens=1,024", "--tokens has '024'"),
        ("gemm:n=64,k=64 --dtype=int4", "dtype is 'int4'"),
        ("gemm:n=64,k=64 --weight-format=awq", "weight_format is 'awq'"),
        ("gem:n=64", "gem is none of the ops"),
        ("moe:hidden=8,intermediate=8,experts=2,top_k=3", "^top_k is 3; it must be at most experts, 2$"),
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


@pytest.mark.parametrize("weight_format", ["int4_g32", "int4_channel", "mxfp4", "nvfp4", "fp8_block", "fp12"])
@pytest.mark.parametrize(
    "target",
    [
        "gemm:n=32,k=64",
        "mlp:hidden=64,intermediate=32,limit=.5",
        "moe:hidden=64,intermediate=32,experts=4,top_k=2,limit=1",
    ],
)
def test_the_gate_knows_each_format_and_the_targets_options(target, weight_format, device):
    spelling, dtype = ("BF16", torch.bfloat16) if weight_format == "fp12" else ("FP16", torch.float16)
    ((name, settings),) = target_shapes([target], [], {"weight_format": weight_format, "dtype": spelling})
    op = find_op(name)
    call = sample_call(op, settings, 9, torch.device(device))
    assert call.options["weight_format"] == weight_format
    assert call.options.get("limit") == {"gemm": None, "mlp": 0.5, "moe": 1}[name]
    gate, (right,) = Gate(op, call, [9]), op.reference(call)
    assert right.dtype == dtype and 0.02 < right.float().std() < 3
    gate.check(9, [right])
    with pytest.raises(ValueError, match="relative error"):
        gate.check(9, [right * {"fp8_block": 1.2, "fp12": 1.05}.get(weight_format, 1.01)])


def test_a_table_is_timed_and_refreshed_with_the_targets_options(tables):
    target = "mlp:hidden=64,intermediate=64,activation=swiglu_oai,limit=2.5"
    (job,) = tuning_jobs(target_shapes([target], [], {}), [1], H100, tables)
    assert str(job).endswith(",activation=swiglu_oai,limit=2.5") and "limit" not in job.path.name
    merge_entries(job.path, job.fingerprints, [Entry(max_tokens=1, config={}, compile_key="old")])
    (refreshed,) = refresh_jobs([], [], [], H100, tables)
    assert refreshed.fingerprints.problem == job.fingerprints.problem


def test_a_tilde_in_the_folder_is_the_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert f"table: {tmp_path}/t/" in tune("rms_norm:width=8", "--output=~/t", "--dry-run")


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
    shards = [list(map(int, line.split())) for line in re.findall(r"tokens: (.*)", output)]
    assert sorted(map(len, shards)) == [7, 8]
    assert sorted(shards[0] + shards[1]) == [2**power for power in range(15)]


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


@pytest.mark.parametrize(
    ("name", "folder"),
    [
        ("h20", "nvidia-h20"),
        ("NVIDIA H100 PCIe", "nvidia-h100-pcie"),
        ("RTX 4090", "nvidia-geforce-rtx-4090"),
    ],
)
def test_a_gpu_may_be_named_as_people_name_it(tables, name, folder):
    assert f"table: {tables / folder}/" in tune("rms_norm:width=8", "--tokens=1", "--dry-run", "--gpu", name)


def test_a_dry_run_prints_no_path_that_tuning_refuses(monkeypatch, tmp_path):
    inside = Path(kernelpack.__file__).parent / "configs"  # As in a wheel.
    monkeypatch.setattr("kernelpack._core.paths.data_folder", lambda _: inside)
    monkeypatch.delenv("KERNELPACK_CONFIG_DIR", raising=False)
    arguments = ["rms_norm:width=8", "--tokens=1", "--dry-run", "--gpu=h100"]
    output = tune(*arguments)
    assert str(inside) not in output
    assert "table: OUTPUT/nvidia-h100-80gb-hbm3/rms_norm-" in output and "with --output" in output
    (tmp_path / "file").touch()
    for folder, cause in (
        (inside, "inside the package"),
        (tmp_path / "file" / "tables", "cannot be written"),
    ):
        with pytest.raises(ValueError, match=cause):
            tune(*arguments, "-o", folder)
