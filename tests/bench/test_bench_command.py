import json
from pathlib import Path

import pytest
import torch
from typer.testing import CliRunner

from kernelpack._bench.report import Report
from kernelpack._bench.results import PEER_PACKAGES
from kernelpack._cli import app

REPORT = Path(__file__).with_name("report_v1.json")


def bench(*arguments):
    return CliRunner().invoke(app, ["bench", *map(str, arguments)], catch_exceptions=False)


def test_a_stored_report_gives_a_table_with_its_losses_and_failures(tmp_path):
    assert bench("--redraw", REPORT, "-o", tmp_path).exit_code == 0
    assert not (tmp_path / "results.json").exists()  # It might be another run's.
    table = (tmp_path / "results.md").read_text()
    assert "2 cases: geometric mean 2.00x, worst 0.50x. kernelpack FAILED in 1 of 3 cases." in table
    assert "| wins | 4,096 | 8.0 | 10.0 | 90.0 | 80.0 | 8.00 | 500 | 1.0 | 2.0 |" in table
    assert "| loses | 1 |  | 4.0 | 2.0 | failed | 0.50 |" in table
    assert "quack is left out. ValueError: a wrong row" in table
    assert "onnx did not finish: RuntimeError: no CUDA provider" in table


def test_a_written_report_reads_back(tmp_path):
    Report.read(REPORT).write(tmp_path)
    assert Report.read(tmp_path / "results.json") == Report.read(REPORT)


def test_each_suite_with_a_peer_gets_a_plot(tmp_path):
    pytest.importorskip("matplotlib")
    bench("--redraw", REPORT, "-o", tmp_path)
    assert [path.name for path in tmp_path.glob("*.png")] == ["gemm.png"]
    assert (tmp_path / "gemm.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["matmul"], "no suite named 'matmul'.*gemm"),
        (["--peers", "torch,cublas"], "no peer named 'cublas'.*vllm"),
        (["--tokens", "1,many"], "--tokens has 'many'"),
        (["--redraw", __file__], "is not JSON"),
        (["moe", "--redraw", REPORT], "give it no suite or filter"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        bench(*arguments)


def test_a_report_of_a_later_version_is_refused(tmp_path):
    later = tmp_path / "results.json"
    later.write_text(json.dumps(json.loads(REPORT.read_text()) | {"format_version": 2}))
    with pytest.raises(ValueError, match="format_version is 2"):
        bench("--redraw", later, "-o", tmp_path)


@pytest.mark.parametrize("edit", [{"suite": "../gemm"}, {"times_us": {"kernelpack": 0}}])
def test_a_report_that_cannot_be_drawn_is_refused(tmp_path, edit):
    fields = json.loads(REPORT.read_text())
    fields["results"][0] |= edit
    (tmp_path / "results.json").write_text(json.dumps(fields))
    with pytest.raises(ValueError, match=f"report.results.0.{next(iter(edit))}"):
        bench("--redraw", tmp_path / "results.json", "-o", tmp_path / "out")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_report_with_a_bom_and_another_order_loses_no_case(tmp_path, encoding):
    fields = json.loads(REPORT.read_text())
    fields["results"].insert(1, fields["results"][0] | {"suite": "other"})
    (tmp_path / "results.json").write_text(json.dumps(fields), encoding=encoding)
    assert Report.read(tmp_path / "results.json").by_suite()["gemm"] == Report.read(REPORT).by_suite()["gemm"]


def test_a_named_peer_that_is_missing_is_refused(monkeypatch):
    monkeypatch.setitem(PEER_PACKAGES, "quack", ("no_such_package",))
    with pytest.raises(ValueError, match="quack, which needs the package no_such_package"):
        bench("--peers", "quack")


@pytest.mark.parametrize(("named", "exit_code"), [([], 0), (["gemm", "onnx"], 1)])
def test_a_suite_that_lacks_its_package_fails_only_if_it_was_named(monkeypatch, tmp_path, named, exit_code):
    stored = Report.read(REPORT)

    def run_suite(suite, *_):
        if suite == "onnx":
            raise ModuleNotFoundError("No module named 'onnx'", name="onnx")
        return stored.results[:1] if suite == "gemm" else []

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: stored.gpu)
    monkeypatch.setattr("kernelpack._cli.bench.measure_ceilings", lambda: stored.ceilings)
    monkeypatch.setattr("kernelpack._cli.bench.run_suite", run_suite)
    outcome = bench(*named, "--tokens=3,4096", "-o", tmp_path)
    assert outcome.exit_code == exit_code and "No case that ran has 3 tokens" in outcome.output


def test_it_needs_a_gpu(monkeypatch, tmp_path):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(ValueError, match="no CUDA GPU"):
        bench("-o", tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.gpu
@pytest.mark.exclusive
def test_filters_select_the_cases_and_peers(tmp_path):
    outcome = bench("rms_norm", "--match", "h4096", "--tokens", "1,64", "--peers", "torch", "-o", tmp_path)
    assert outcome.exit_code == 0, outcome.output
    results = Report.read(tmp_path / "results.json").results
    assert [(each.case, each.tokens) for each in results] == [("h4096", 1), ("h4096", 64)]
    assert all(set(each.times_us) == {"kernelpack", "torch"} for each in results)
