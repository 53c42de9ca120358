import json
import shutil
import time
from pathlib import Path

import pytest
import torch

from kernelpack.tuning import Autotuner

CONFIGS = [{"cost": 3}, {"cost": 0}, {"cost": 1}]
QUICK = {"warmup_ms": 0, "duration_ms": 0, "min_repetitions": 3}


class Candidates:
    """Each call moves a made-up clock on by its cost in milliseconds. Cost 0 fails its check."""

    def __init__(self):
        self.now_s, self.set_up, self.called = 0.0, [], []

    def __call__(self, config):
        self.set_up.append(config["cost"])
        assert config["cost"], "fast and wrong"
        return lambda: self.run(config["cost"])

    def run(self, cost):
        self.called.append(cost)
        self.now_s += cost / 1e3


@pytest.fixture
def setup(monkeypatch):
    candidates = Candidates()
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(time, "perf_counter", lambda: candidates.now_s)
    return candidates


@pytest.fixture
def log(tmp_path):
    return tmp_path / "logs" / "search.jsonl"


def test_three_candidates_with_one_invalid_give_five_trials(setup):
    outcome = Autotuner("sum", CONFIGS, **QUICK).run(setup)
    assert outcome.best == {"cost": 1}
    assert [trial.state for trial in outcome.trials] == ["measured", "invalid", *["measured"] * 3]
    assert [trial.median_us for trial in outcome.trials] == pytest.approx([3000, None, 1000, 1000, 3000])
    assert "fast and wrong" in outcome.trials[1].reason
    assert setup.called[-6:] == [1, 3] * 3


def test_the_runoff_decides(setup):
    def slower_the_second_time(config):
        return setup({"cost": 9}) if config["cost"] == 1 and 1 in setup.set_up else setup(config)

    assert Autotuner("sum", CONFIGS, **QUICK).run(slower_the_second_time).best == {"cost": 3}


@pytest.mark.parametrize(("flaky", "best"), [({1}, {"cost": 2}), ({1, 2}, {"cost": 3}), ({1, 2, 3}, None)])
def test_a_finalist_that_fails_its_second_check_loses(setup, flaky, best):
    def passes_once(config):
        assert config["cost"] not in flaky or config["cost"] not in setup.set_up
        return setup(config)

    assert Autotuner("sum", [{"cost": cost} for cost in (1, 2, 3)], **QUICK).run(passes_once).best == best


@pytest.mark.parametrize("call", [lambda: 1 / 0, None])
def test_a_failure_while_timing_is_recorded(setup, call):
    outcome = Autotuner("sum", CONFIGS).run(lambda config: setup(config) if config["cost"] == 3 else call)
    assert outcome.best == {"cost": 3}
    assert [trial.state for trial in outcome.trials] == ["measured", "invalid", "invalid"]


@pytest.mark.parametrize("configs", [[], [{"cost": 0}]])
def test_without_a_valid_config_there_is_no_best(setup, configs):
    assert Autotuner("sum", configs).run(setup).best is None


@pytest.mark.parametrize(("duration_ms", "samples"), [(0, 4), (10.5, 10), (1000, 20)])
def test_repetitions_fill_the_duration_within_their_bounds(setup, duration_ms, samples):
    options = {"warmup_ms": 4.5, "duration_ms": duration_ms, "min_repetitions": 4, "max_repetitions": 20}
    (trial,) = Autotuner("sum", [{"cost": 1}], **options).run(setup).trials
    assert (trial.samples, len(setup.called)) == (samples, 5 + samples)


def test_a_spent_budget_still_gives_an_answer(setup):
    assert Autotuner("sum", CONFIGS, budget_s=0).run(setup).best == {"cost": 3}
    assert setup.set_up == [3]


@pytest.mark.parametrize("tail", ["", '{"config": {"co', "\n"])
def test_a_resumed_run_retries_the_invalid_and_repeats_the_runoff(setup, log, tail):
    configs = [config | {"tile": (1, 2), "dtype": torch.half} for config in CONFIGS]
    Autotuner("sum", configs, log, **QUICK).run(setup)
    log.write_text(log.read_text() + tail)
    for _ in range(2):
        setup.set_up.clear()
        outcome = Autotuner("sum", configs, str(log), **QUICK).run(setup)
        assert (setup.set_up, outcome.best, len(outcome.trials)) == ([0, 1, 3], configs[2], 5)
    assert len([json.loads(line) for line in log.read_text().splitlines() if line]) == 1 + 5 + 3 + 3


def test_a_log_cut_at_any_byte_resumes(setup, log):
    Autotuner("sum", CONFIGS, log, **QUICK).run(setup)
    whole = log.read_bytes()
    for length in range(len(whole) // 2):
        log.write_bytes(whole[:length])
        assert Autotuner("sum", CONFIGS, log, **QUICK).run(setup).best == {"cost": 1}
        assert all(json.loads(line) for line in log.read_text().splitlines())


def test_a_tilde_in_the_logs_path_is_the_home_folder(setup, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    Autotuner("sum", CONFIGS, "~/sum.jsonl", **QUICK).run(setup)
    assert (tmp_path / "sum.jsonl").is_file()


def test_a_log_of_format_1_resumes(setup, tmp_path):
    log = shutil.copy(Path(__file__).with_name("log_v1.jsonl"), tmp_path)
    assert Autotuner("sum", CONFIGS, log, source="v1", shape={"n": 8}).run(setup).best == {"cost": 1}
    assert setup.set_up == [0, 1, 3]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"configs": CONFIGS[:2]}, "search space"),
        ({"name": "max"}, "name"),
        ({"source": "edited"}, "source"),
        ({"shape": (4, 4)}, "shape"),
        ({}, "GPU"),
    ],
)
def test_the_log_of_another_search_is_refused_and_kept(setup, log, change, reason):
    arguments = {"name": "sum", "configs": CONFIGS, "log": log}
    Autotuner(**arguments).run(setup)
    if not change:
        log.write_text(log.read_text().replace('"GPU": null', '"GPU": "NVIDIA A10"'))
    before = log.read_bytes()
    with pytest.raises(ValueError, match=f"search.jsonl is the log of another {reason}"):
        Autotuner(**arguments | change).run(setup)
    assert log.read_bytes() == before


def test_a_damaged_line_or_a_foreign_file_is_named(setup, log):
    Autotuner("sum", CONFIGS, log).run(setup)
    log.write_text(log.read_text().replace('"invalid"', '"measured"'))
    with pytest.raises(ValueError, match=r"search\.jsonl:3: this is no trial"):
        Autotuner("sum", CONFIGS, log).run(setup)
    log.write_text("my notes")
    with pytest.raises(ValueError, match="no tuning log"):
        Autotuner("sum", CONFIGS, log).run(setup)
    assert log.read_text() == "my notes"


@pytest.mark.parametrize(
    "options", [{"warmup_ms": -1}, {"duration_ms": float("nan")}, {"min_repetitions": 0}, {"budget_s": -1}]
)
def test_bad_options_are_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        Autotuner("sum", CONFIGS, **options)


@pytest.mark.gpu
def test_gpu_work_is_timed_and_logged_under_the_gpus_name(log):
    x = torch.ones(1024, device="cuda")
    outcome = Autotuner("sum", [{"count": 1}, {"count": 2}], log, **QUICK).run(lambda _: x.sum)
    assert [(trial.state, trial.samples) for trial in outcome.trials] == [("measured", 3)] * 4
    assert json.loads(log.read_text().splitlines()[0])["GPU"] == torch.cuda.get_device_name()
