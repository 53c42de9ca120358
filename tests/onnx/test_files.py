"""Reading and writing model files: nothing is damaged, opened wider or left behind."""

import os
import signal
import stat

import numpy as np
import onnx
import pytest
import torch
from typer.testing import CliRunner

import kernelpack.onnx
from kernelpack._cli import app
from kernelpack.onnx import _files
from tests.support import ort
from tests.support.rewriting import onnxruntime, op_types, parse

pytestmark = pytest.mark.filterwarnings("ignore:kernelpack's nodes run as standard ONNX")

X = {"x": np.ones((3, 32), np.float32)}


def layer(body="y = Relu(p)"):
    model = parse(f"(float[n, 32] x) => (float[n, 32] y) {{ q = MatMul(x, w)  p = Add(q, b)  {body} }}")
    weights = {"w": torch.full((32, 32), 0.5), "b": torch.ones(32)}
    model.graph.initializer.extend(ort.initializer(*each) for each in weights.items())
    return model


def stored(folder, model=None, **options):
    options = {"save_as_external_data": True, "location": "weights.data", "size_threshold": 0} | options
    folder.mkdir(exist_ok=True)
    onnx.save(model or layer(), folder / "model.onnx", **options)
    return folder / "model.onnx"


def works(model):
    return (kernelpack.onnx.session(model, providers=["CPUExecutionProvider"]).run(None, X)[0] == 17).all()


def command(*words):
    CliRunner().invoke(app, ["onnx", *map(str, words)], catch_exceptions=False)


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


def modes(folder):
    return {each.name: stat.S_IMODE(each.stat().st_mode) for each in folder.iterdir()}


def test_save_writes_the_weights_and_leaves_its_argument_alone(tmp_path, monkeypatch):
    result = kernelpack.onnx.fuse(stored(tmp_path / "a"))
    before = result.model.SerializeToString()
    monkeypatch.setenv("HOME", str(tmp_path))
    kernelpack.onnx.save(result.model, "~/b/fused.onnx")
    assert result.model.SerializeToString() == before
    (tmp_path / "a/weights.data").unlink()
    assert works("~/b/fused.onnx") and op_types(onnx.load(tmp_path / "b/fused.onnx")) == ["kp.Gemm"]
    with pytest.raises(TypeError, match=r"pass its \.model"):
        kernelpack.onnx.save(result, tmp_path / "c.onnx")


@pytest.mark.parametrize(
    "words", [["fuse"], ["lower"], ["compile", "--gpu", "h100"]], ids=lambda each: each[0]
)
@pytest.mark.parametrize("target", ["w", "b", "../a/w", "link.onnx"])
def test_no_command_writes_over_the_weights_of_its_input(words, target, tmp_path):
    source = stored(tmp_path / "a", all_tensors_to_one_file=False)
    (tmp_path / "a/link.onnx").symlink_to("w")
    before = contents(source.parent)
    with pytest.raises(ValueError, match="holds the model's weights"):
        command(*words, source, source.parent / target)
    assert contents(source.parent) == before


def test_save_writes_over_no_weights_and_no_file_of_another_kind(tmp_path):
    source = stored(tmp_path)
    (tmp_path / "genai_config.json").write_text('{"model": {}}')
    before = contents(tmp_path)
    with pytest.raises(ValueError, match="holds the model's weights"):
        kernelpack.onnx.save(kernelpack.onnx.lower(source), tmp_path / "weights.data")
    for name in ("weights.data", "genai_config.json"):
        with pytest.raises(ValueError, match=f"{name} exists and is no ONNX model"):
            kernelpack.onnx.save(layer(), tmp_path / name)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("is_external", [False, True])
@pytest.mark.parametrize("target", ["model.onnx", "other.onnx"])
def test_a_private_model_stays_private(is_external, target, tmp_path):
    source = stored(tmp_path, save_as_external_data=is_external)
    for each in tmp_path.iterdir():
        each.chmod(0o600)
    command("fuse", source, tmp_path / target)
    assert set(modes(tmp_path).values()) == {0o600} and works(tmp_path / target)


def test_weights_are_as_readable_as_those_they_come_from(tmp_path):
    source = stored(tmp_path / "a")
    for each in source.parent.iterdir():
        each.chmod(0o440)
    command("lower", source, tmp_path / "b/out.onnx")
    assert modes(tmp_path / "b") == {"out.onnx": 0o640, "out.onnx.data": 0o640}


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("step", ["_move", "_serialized"])
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_save_that_is_stopped_leaves_nothing(step, number, tmp_path):
    source = stored(tmp_path)
    model, before = kernelpack.onnx.fuse(source).model, contents(tmp_path)
    if (child := os.fork()) == 0:
        try:
            signal.signal(signal.SIGINT, signal.default_int_handler)
            setattr(_files, step, lambda *_: signal.raise_signal(number))
            kernelpack.onnx.save(model, source)
        finally:
            os._exit(3)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status == (-number if number == signal.SIGTERM else 3)
    assert contents(tmp_path) == before


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_killed_fuse_leaves_no_hidden_copy_of_the_weights(tmp_path):
    source = stored(tmp_path)
    before = sorted(tmp_path.iterdir())
    if (child := os.fork()) == 0:
        try:
            _files.save_model = lambda *_: signal.raise_signal(signal.SIGKILL)
            command("fuse", source, tmp_path / "fused.onnx")
        finally:
            os._exit(3)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
    assert sorted(tmp_path.iterdir()) == before


def test_a_model_in_a_cache_of_links(tmp_path):
    blobs, snapshot = stored(tmp_path / "blobs").parent, tmp_path / "snapshots/main"
    snapshot.mkdir(parents=True)
    for number, name in enumerate(["model.onnx", "weights.data"]):
        (blobs / name).rename(blobs / f"hash{number}")
        (snapshot / name).symlink_to(f"../../blobs/hash{number}")
    before, source = contents(blobs), snapshot / "model.onnx"
    assert works(source) and works(kernelpack.onnx.fuse(source).model)
    command("fuse", source, source)
    assert works(source) and contents(blobs) == before


@pytest.mark.parametrize(
    ("content", "size", "message"),
    [
        (b"", 3 * 2**30, "it has 3,221,225,472 bytes.* name the .onnx file"),
        (b"version https://git-lfs.github.com/spec/v1\n", 130, "git lfs pull"),
        (b"\x14\0\0\0ORTM", 64, "ONNX Runtime's own format"),
    ],
)
def test_files_that_are_taken_for_a_model_get_one_line(content, size, message, tmp_path):
    with open(tmp_path / "model.data", "wb") as file:
        file.write(content)
        file.truncate(size)
    with pytest.raises(ValueError, match=rf"^\S+ is not an ONNX model: .*{message}.*$"):
        command("fuse", tmp_path / "model.data", tmp_path / "out.onnx")


def test_a_folder_is_answered_with_the_models_in_it(tmp_path):
    with pytest.raises(ValueError, match=r"is a folder, which holds model\.onnx"):
        kernelpack.onnx.fuse(stored(tmp_path).parent)


@pytest.mark.parametrize(
    "node",
    [
        "g = com.microsoft.FusedMatMul(p, w)",
        "g = ai.onnx.ml.Scaler <scale = [2.0], offset = [1.0]> (p)",
        "n = Neg(p)  g, mean = SimplifiedLayerNormalization(n, b)  unused = Neg(mean)",
    ],
)
def test_an_old_model_that_imports_too_little_runs_as_it_does_in_onnx_runtime(node, tmp_path):
    model = layer(f"{node}  s = Softmax(g)  y = Add(s, g)")
    model.opset_import[0].version = 11
    del model.opset_import[1:]
    source = stored(tmp_path, model)
    lowered = kernelpack.onnx.lower(kernelpack.onnx.fuse(source).model)
    (found,) = kernelpack.onnx.session(lowered, providers=["CPUExecutionProvider"]).run(None, X)
    assert found == pytest.approx(onnxruntime.InferenceSession(source).run(None, X)[0])
    assert lowered.opset_import[0].version == 15
