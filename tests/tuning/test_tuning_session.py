"""Whole searches, with real worker processes and compilers. Without a GPU, CpuBench stands in for it."""

import functools
import json
import time

import pytest

from kernelpack._core.buckets import Bucket
from kernelpack._core.gpu import find_gpu
from kernelpack._tables.files import read_table
from kernelpack._tables.verify import verify
from kernelpack.tuning._bench import Bench
from kernelpack.tuning._jobs import refresh_jobs, tuning_jobs
from kernelpack.tuning._session import Session, Worker

H100 = find_gpu("h100")
SHAPES = [("faulty", {"width": 256})]
WINNER = {"fault": None, "idle_cycles": 0}


def cpu_worker():
    from tests.tuning.faulty_op import CpuBench

    return Worker(functools.partial(CpuBench, H100, "cpu", ()), timeout_s=3, uses_cuda=False)


def run(jobs, tmp_path, worker=None, **options):
    return Session(jobs, worker or cpu_worker(), 2, tmp_path / "logs", **options).run()


def reasons(result):
    return {trial.config["fault"]: trial.reason for trial in result.trials if trial.state == "invalid"}


def assert_no_fault_wins(report):
    (result,) = report.results
    found = reasons(result)
    assert "trapped or hung" in found["traps"]
    assert "no answer in" in found["hangs"]
    assert "relative error 0.5" in found["wrong"]
    assert "never written" in found["writes_nothing"]
    assert "300000 bytes of shared memory" in found["too_large"]
    assert "refused" in found["refused"]
    assert None not in found
    file = read_table(report.job.path)
    verify(file)
    assert [entry.config for entry in file.table.buckets] == [WINNER]


def test_no_faulty_candidate_wins_and_the_search_goes_on(faulty, tables, tmp_path):
    (report,) = run(tuning_jobs(SHAPES, [4], H100, tables), tmp_path)
    assert_no_fault_wins(report)
    assert report.results[0].baseline_us == 300


@pytest.mark.gpu
@pytest.mark.exclusive
def test_kernels_that_really_trap_and_hang_cost_one_worker_each(faulty, tables, tmp_path):
    worker = Worker(
        functools.partial(Bench, find_gpu(), "cuda:0", ["tests.tuning.faulty_op"]),
        timeout_s=5,
        uses_cuda=True,
    )
    (report,) = run(tuning_jobs(SHAPES, [4], find_gpu(), tables), tmp_path, worker)
    assert_no_fault_wins(report)


def test_an_interrupted_run_keeps_finished_buckets_and_resumes_from_its_log(faulty, tables, tmp_path):
    faulty.faults = ("wrong",)
    jobs = tuning_jobs(SHAPES, [1, 4], H100, tables)

    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(jobs, tmp_path, on_bucket=interrupt)
    (finished,) = read_table(jobs[0].path).table.buckets
    (log,) = (tmp_path / "logs").glob(f"*/{finished.max_tokens}-*.jsonl")
    written = len(log.read_text().splitlines())
    with log.open("a") as file:
        file.write('{"config": {"fau')

    run(jobs, tmp_path)
    added = [json.loads(line) for line in log.read_text().splitlines()[written:]]
    assert [trial["config"]["fault"] for trial in added if not trial["runoff"]] == ["wrong"]
    assert [entry.bucket for entry in read_table(jobs[0].path).table.buckets] == [Bucket(0, 1), Bucket(3, 4)]


def test_refresh_stamps_the_stored_winners_again_and_searches_nothing(faulty, tables, tmp_path):
    faulty.faults = ()
    (job,) = tuning_jobs(SHAPES, [4], H100, tables)
    run([job], tmp_path)
    edited = tmp_path / "faulty.cuh"
    edited.write_text(faulty.header.read_text().replace("__nanosleep(20)", "__nanosleep(21)"))
    faulty.header = edited
    with pytest.raises(ValueError, match="source has changed"):
        verify(read_table(job.path))

    (report,) = run(refresh_jobs([], [], [], H100, tables), tmp_path)
    assert {json.dumps(trial.config) for trial in report.results[0].trials} == {json.dumps(WINNER)}
    verify(read_table(job.path))


def test_the_heuristic_keeps_its_place_against_a_rival_within_noise(faulty, tables, tmp_path):
    faulty.heuristic = lambda *_: faulty.Config(idle_cycles=1000)
    faulty.faults = ()
    (report,) = run(tuning_jobs(SHAPES, [4], H100, tables), tmp_path)
    assert min(trial.median_us for trial in report.results[0].trials) == 100
    assert report.results[0].entry.config["idle_cycles"] == 1000


def test_a_spent_budget_writes_nothing(faulty, tables, tmp_path):
    (report,) = run(tuning_jobs(SHAPES, [4], H100, tables), tmp_path, deadline=time.monotonic())
    assert not report.results and not report.failed and not list(tables.rglob("*.yaml"))


def test_a_worker_that_cannot_start_fails_the_shape_with_its_reason(faulty, tables, tmp_path):
    worker = Worker(functools.partial(Bench, H100, "cpu", ["no_such_module"]), timeout_s=3, uses_cuda=True)
    (report,) = run(tuning_jobs(SHAPES, [4], H100, tables), tmp_path, worker)
    assert report.failed and "cannot import no_such_module" in report.failure
