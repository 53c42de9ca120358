"""The example of docs/custom-kernels.md, as it is printed there."""

import importlib
import inspect
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from typer.testing import CliRunner

import kernelpack
from kernelpack import extend
from kernelpack._cli import app
from kernelpack._core.registry import OPS
from kernelpack._tables.files import read_table
from tests.support.accuracy import assert_accurate

ROOT = Path(__file__).parents[2]


def code_blocks(language):
    page = (ROOT / "docs/custom-kernels.md").read_text()
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


@pytest.fixture
def example(tmp_path):
    (tmp_path / "softcap.cuh").write_text(code_blocks("cuda")[0])
    (tmp_path / "my_ops.py").write_text(code_blocks("python")[0])
    return tmp_path


@pytest.fixture
def softcap(example, monkeypatch):
    monkeypatch.syspath_prepend(example)
    yield importlib.import_module("my_ops").softcap
    del sys.modules["my_ops"], OPS["softcap"]


def test_the_example_matches_its_formula(softcap, device):
    x = (20 * torch.randn(5, 1200, device=device)).bfloat16()[:, :1000]
    exact = 50 * torch.tanh(x.double() / 50)
    assert_accurate(softcap(x, cap=50.0), exact)
    out = torch.empty_like(x)
    assert softcap(x, cap=50.0, out=out, config={"threads": 64}) is out
    assert_accurate(out, exact)


def test_the_example_compiles_with_no_gpu(softcap):
    explanation = kernelpack.explain(softcap, torch.zeros(3, 64), gpu="h100", config={"threads": 64})
    assert [(kernel.name, kernel.threads) for kernel in explanation.kernels] == [("kp_softcap", 64)]


def test_the_example_traces_into_one_graph(softcap):
    x = torch.randn(3, 8)
    assert torch.equal(
        torch.compile(lambda x: softcap(x, cap=2.0), fullgraph=True, backend="eager")(x), softcap(x, cap=2.0)
    )


def test_the_function_has_a_signature_and_words_bad_calls(softcap):
    x = torch.zeros(1, 4)
    assert str(inspect.signature(softcap)) == "(x, *, cap=30.0, out=None, config=None)"
    for args, kwargs, message in [
        ((), {}, "missing a required argument: 'x'"),
        ((x, x), {}, "too many"),
        ((x,), {"x": x}, "multiple values"),
        ((x,), {"cup": 1.0}, "'cup'"),
        ((x.int(),), {}, "x has type int32"),
    ]:
        with pytest.raises(TypeError, match=message):
            softcap(*args, **kwargs)


def test_a_bad_op_is_refused_and_leaves_the_registry_alone(softcap):
    before, base = dict(OPS), type(OPS["softcap"])
    for members, message in [
        ({"name": "moe"}, "already registered"),
        ({"name": "../up"}, "lower-case"),
        ({"name": "twice", "scalars": {"x": 1.0}}, "duplicate parameter name: 'x'"),
    ]:
        with pytest.raises(ValueError, match=message):
            extend.register(type("Bad", (base,), members))
    with pytest.raises(TypeError, match="subclass of Op"):
        extend.register(print)
    assert before == OPS


def test_a_fresh_process_selects_what_the_command_line_tuned(softcap, example, tuned_gpu, monkeypatch):
    monkeypatch.chdir(example)
    arguments = shlex.split(code_blocks("sh")[0].splitlines()[0])[1:]
    result = CliRunner().invoke(app, [*arguments, "--jobs=2", "--trial-logs=logs"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    (path,) = example.glob("tables/*/*.yaml")

    usage = code_blocks("python")[1].replace('gpu="h100"', f"gpu={tuned_gpu!r}")
    settings = {
        "PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path]),
        "KERNELPACK_CONFIG_DIR": str(example / "tables"),
        "KERNELPACK_STRICT": "1",
    }
    printed = subprocess.check_output([sys.executable, "-c", usage], env=os.environ | settings, text=True)
    assert f"{path}, tuned for 257 to 512 tokens" in printed
    assert f"{read_table(path).table.buckets[-1].config['threads']} threads" in printed
