"""Small saved models in vLLM's real engine, with and without the plugin.

All the engines that the selected tests need run side by side, so run this file without xdist. Each leaves
its log in pytest's temporary folder, under `engines0`.
"""

import importlib.util
import os
import signal
import subprocess
import sys
import time
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
import torch

from tests.support.vllm_models import TOP_K, relative_errors, save_adapter, save_model

pytestmark = pytest.mark.gpu  # Not `hopper`, which skips on other GPUs even under --gpu.

ROOT = Path(__file__).parents[2]
FORMATS = ["bf16", "fp8", "int4", "gptq", "awq", "mxfp4"]
# The engines that a test needs, by words in its name. Other tests need "plugin" alone.
SIDES = {
    "same_as_vllm": ["plugin", "vllm"],
    "fp12": ["plugin", "fp12"],
    "same_bits": ["invariant"],
    "adapter": ["lora"],
}
SECONDS = float(os.environ.get("KERNELPACK_TEST_ENGINE_SECONDS", 900))  # For all of them together.
ENVIRONMENT = {
    "DO_NOT_TRACK": "1",
    "GLOO_SOCKET_IFNAME": "lo",
    "HF_HUB_OFFLINE": "1",
    "NCCL_SOCKET_IFNAME": "lo",
    "OMP_NUM_THREADS": "1",
    "VLLM_DISABLE_COMPILE_CACHE": "1",
    "VLLM_HOST_IP": "127.0.0.1",
    "VLLM_LOOPBACK_IP": "127.0.0.1",
    "VLLM_NO_USAGE_STATS": "1",
    # These need a compiler, a network or the very torch that vLLM pins.
    "VLLM_USE_AOT_COMPILE": "0",
    "VLLM_USE_DEEP_GEMM": "0",
    "VLLM_USE_FLASHINFER_SAMPLER": "0",
    "VLLM_USE_LAYERNAME": "0",
}


class Engines:
    def __init__(self, folder):
        self.folder, self.references, self.adapted, self.processes = folder, {}, {}, {}
        self.deadline = time.monotonic() + SECONDS
        # vLLM finds the plugin through this, also in a checkout that is not installed.
        points = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]
        info = folder / "kernelpack_checkout-0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: kernelpack-checkout\nVersion: 0\n")
        target = points["vllm.general_plugins"]["kernelpack"]
        (info / "entry_points.txt").write_text(f"[vllm.general_plugins]\nkernelpack = {target}\n")

    def start(self, format, mode, side):
        if format not in self.references:
            self.references[format] = save_model(self.folder / format, format)
        if (name := f"{format}-{mode}-{side}") in self.processes:
            return
        paths = [str(ROOT), str(self.folder), os.environ.get("PYTHONPATH")]
        environment = {
            "PYTHONPATH": os.pathsep.join(filter(None, paths)),
            "KERNELPACK_VLLM": str(int(side != "vllm")),
            "VLLM_BATCH_INVARIANT": str(int(side == "invariant")),
            "VLLM_ENABLE_V1_MULTIPROCESSING": str(int(mode == "eager")),  # That one forks its worker.
        }
        script = Path(__file__).with_name("run_engine.py")
        arguments = [self.folder / format, mode, self.folder / f"{name}.pt"]
        if side == "fp12":
            arguments += ["--quantization", "fp12"]
        if side == "lora":
            self.adapted[format] = save_adapter(self.folder / name, self.references[format])
            arguments += ["--adapter", self.folder / name]
        with (self.folder / f"{name}.log").open("w") as log:
            self.processes[name] = subprocess.Popen(
                [sys.executable, "-u", script, *arguments],
                env=ENVIRONMENT | os.environ | environment,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )

    def finish(self, format, mode, side):
        """The tokens and log-probabilities of each batch, and the log."""
        name = f"{format}-{mode}-{side}"
        with suppress(subprocess.TimeoutExpired):
            self.processes[name].wait(max(self.deadline - time.monotonic(), 0))
        log, result = self.folder / f"{name}.log", self.folder / f"{name}.pt"
        if not result.exists():
            state = "is still running" if self.processes[name].poll() is None else "failed"
            pytest.fail(f"{log.read_text()[-2000:]}\nThe engine {state}; its log is {log}", pytrace=False)
        return torch.load(result), log.read_text()

    def stop(self):
        for process in self.processes.values():
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def require_vllm_and_hopper(config):
    if importlib.util.find_spec("vllm") is None:
        reason = "needs vLLM, installed with its dependencies"
    elif torch.cuda.get_device_capability() != (9, 0):
        reason = f"needs a Hopper GPU; found {torch.cuda.get_device_name()}"
    else:
        return
    if config.getoption("--gpu"):
        pytest.fail(f"{reason}. To go without, add --deselect tests/vllm/test_engine.py", pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="module")
def engines(request, tmp_path_factory):
    require_vllm_and_hopper(request.config)
    engines = Engines(tmp_path_factory.mktemp("engines"))
    try:
        for item in request.session.items:
            is_skipped = item.get_closest_marker("slow") and not request.config.getoption("--slow")
            if "engines" in item.fixturenames and not is_skipped:
                wanted = item.callspec.params
                sides = next((sides for words, sides in SIDES.items() if words in item.name), ["plugin"])
                for side in sides:
                    engines.start(wanted["format"], wanted.get("mode", "graphs"), side)
        yield engines
    finally:
        engines.stop()


def plugins_line(log):
    (line,) = [line for line in log.splitlines() if "kernelpack took" in line]
    print(line)
    return line


def assert_small_kernels_are_taken(line, format, mode):
    taken, _, rest = line.partition("; left ")
    assert "1 head" in taken and "2 moe" in taken and "2 route" in taken
    assert "5 norm" in taken if mode == "inductor" or format == "mxfp4" else "9 norm" in taken
    assert rest.startswith(
        "4 norm (Inductor fuses them with their neighbours);" if mode == "inductor" else "nothing"
    )


def assert_within_rounding(errors, format, batch):
    """Leaving the experts out gives errors near 0.7.

    In "fp8" and "w4a8", activations may be rounded to FP8 too. The worst positions chose another expert.
    """
    typical, worst = (0.15, 0.4) if format in ("fp8", "w4a8") else (0.025, 0.3)
    print(
        f"{format} {batch}: {len(errors)} positions, median {errors.median():.4f}, worst {errors.max():.4f}"
    )
    assert errors.median() < typical
    assert errors.max() < worst


def assert_like_transformers(results, reference, format):
    for batch, (tokens, found) in results.items():
        expected = reference(tokens).logits.log_softmax(-1)
        assert_within_rounding(relative_errors(found, expected).flatten(), format, batch)


@pytest.mark.parametrize(
    ("format", "mode"),
    [
        *((format, "graphs") for format in FORMATS),
        ("w4a8", "graphs"),
        ("bf16", "eager"),
        ("bf16", "inductor"),
        ("int4", "inductor"),
    ],
)
def test_the_plugin_gives_transformers_log_probabilities(engines, format, mode):
    results, log = engines.finish(format, mode, "plugin")
    assert_small_kernels_are_taken(plugins_line(log), format, mode)
    assert plugins_line(log).count("with FP8 activations") == (2 if format == "w4a8" else 0)
    assert "CUDA is initialized" not in log  # vLLM says so when it cannot fork.
    assert_like_transformers(results, engines.references[format], format)


@pytest.mark.parametrize("format", ["fp8_weight_only"])
def test_a_weight_only_fp8_checkpoint_keeps_16_bit_activations(engines, format):
    """Rounding the activations to FP8 gives a median error of 0.04, which is over the limit."""
    results, log = engines.finish(format, "graphs", "plugin")
    line = plugins_line(log)
    assert "4 linear (weight-only fp8_block)" in line.partition("; left")[0]
    assert_like_transformers(results, engines.references[format], format)


@pytest.mark.parametrize(("format", "mode"), [("nvfp4", "graphs"), ("nvfp4_modelopt", "inductor")])
def test_nvfp4_keeps_16_bit_activations(engines, format, mode):
    """Both checkpoints ask for 4-bit activations, which Hopper cannot multiply."""
    results, log = engines.finish(format, mode, "plugin")
    assert_small_kernels_are_taken(line := plugins_line(log), format, mode)
    assert "4 linear (nvfp4), 2 moe (nvfp4)" in line
    assert_like_transformers(results, engines.references[format], format)


@pytest.mark.parametrize(("format", "mode"), [("bf16", "inductor")])
def test_fp12_is_as_close_to_transformers_as_bfloat16(engines, format, mode):
    results, log = engines.finish(format, mode, "fp12")
    line = plugins_line(log)
    assert "took 1 head (fp12), 2 linear (bfloat16), 4 linear (fp12), 2 moe (fp12), 5 norm" in line
    assert_like_transformers(results, engines.references[format], format)

    def median_error(results):
        errors = [
            relative_errors(found, engines.references[format](tokens).logits.log_softmax(-1)).flatten()
            for tokens, found in results.values()
        ]
        return torch.cat(errors).median().item()

    fp12, bfloat16 = median_error(results), median_error(engines.finish(format, mode, "plugin")[0])
    print(f"median error {fp12:.5f} in fp12, {bfloat16:.5f} in bfloat16")
    assert fp12 < 1.1 * bfloat16


@pytest.mark.parametrize("format", [*FORMATS, "nvfp4"])
def test_the_plugin_gives_the_same_as_vllm(engines, format):
    """Prompts and the large batch run eagerly, and the small batches decode under CUDA graphs."""
    (ours, _), (theirs, log) = (engines.finish(format, "graphs", side) for side in ("plugin", "vllm"))
    assert "kernelpack took" not in log
    for batch, (tokens, found) in ours.items():
        their_tokens, expected = theirs[batch]
        have_same_past = (tokens == their_tokens).cumprod(-1).bool()  # A near tie may part two continuations.
        assert_within_rounding(relative_errors(found, expected)[have_same_past], format, batch)


def has_no_near_tie(router_logits):
    """Whether each position's experts lead the next best by so much that rounding cannot swap them."""
    logits = torch.stack(router_logits).float()
    best = logits.topk(TOP_K + 1).values
    return (best[..., -2] - best[..., -1] > 0.03 * logits.std((1, 2))[:, None]).all(0)


@pytest.mark.parametrize(("format", "mode"), [("bf16", "graphs"), ("int4", "inductor")])
def test_a_prompt_gets_the_same_bits_alone_and_in_batches(engines, format, mode):
    results, log = engines.finish(format, mode, "invariant")
    assert_small_kernels_are_taken(line := plugins_line(log), format, mode)
    assert "batch-invariant kernels ready" in line
    assert list(results) == [1, 8, 64]
    for size in (1, 8):  # Each batch is the end of the largest.
        for found, expected in zip(results[size], results[64], strict=True):
            assert torch.equal(found, expected[-size:]), f"the batches of {size} and 64 differ"

    tokens, found = results[64]
    expected = engines.references[format](tokens, output_router_logits=True)
    errors = relative_errors(found, expected.logits.log_softmax(-1)).flatten()
    is_clear = has_no_near_tie(expected.router_logits)
    assert errors.median() < 0.025
    assert is_clear.float().mean() > 0.8
    assert errors[is_clear].max() < 0.1


@pytest.mark.parametrize(
    ("format", "mode"),
    [
        ("bf16", "inductor"),
        ("int4", "graphs"),
        *(pytest.param(each, "graphs", marks=pytest.mark.slow) for each in ("fp8", "gptq", "awq", "mxfp4")),
    ],
)
def test_an_adapter_gives_the_log_probabilities_of_merged_weights(engines, format, mode):
    results, log = engines.finish(format, mode, "lora")
    assert_small_kernels_are_taken(plugins_line(log), format, mode)
    assert_like_transformers(results, engines.adapted[format], format)
