"""`kernelpack onnx deploy`: what it writes runs with the copied library alone, and the source stays."""

import json
import shutil
import sys

import numpy as np
import onnx
import onnxruntime
import pytest
import torch

from kernelpack import _cli
from kernelpack.onnx import _deploy
from tests.support import ort
from tests.support.rewriting import parse

LIBRARY = "libkernelpack_ort.so"
CUDA = [{"cuda": {"enable_cuda_graph": "1"}}]


def config(filename="model.onnx", **options):
    decoder = {"filename": filename, "session_options": {"provider_options": CUDA} | options}
    return {"model": {"decoder": decoder, "type": "llamá"}, "search": {"top_p": 1.0}}


def contents(folder):
    return {str(each.relative_to(folder)): each.read_bytes() for each in folder.rglob("*") if each.is_file()}


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    folder.mkdir()
    model = parse("(float[3, 512] x) => (float[3, 512] y) { y = RMSNormalization(x, weight) }", opset=23)
    model.graph.initializer.append(ort.initializer("weight", torch.full([512], 2.0)))
    onnx.save(model, folder / "model.onnx", save_as_external_data=True, location="model.onnx.data")
    (folder / "genai_config.json").write_text(json.dumps(config()))
    (folder / "tokenizer.json").write_text("{}")
    return folder


@pytest.fixture
def out(tmp_path):
    return tmp_path / "deployed/v1"


@pytest.fixture
def deploy(monkeypatch, capsys):
    """Returns what the command printed, or its error."""

    def command(source, target):
        monkeypatch.setattr(
            sys, "argv", ["kernelpack", "onnx", "deploy", str(source), str(target), "--gpu=h100"]
        )
        with pytest.raises(SystemExit) as caught:
            _cli.main()
        return caught.value.code or capsys.readouterr().out

    return command


def assert_runs(folder, name="model.onnx"):
    """The copy is another instance of the library, which has no planner."""
    with ort.stand_in_driver(library_path=folder / LIBRARY) as driver:
        ort.learn_stored_kernels(driver, folder / name)
        options = onnxruntime.SessionOptions()
        options.register_custom_ops_library(str(folder / LIBRARY))
        session = onnxruntime.InferenceSession(folder / name, options, ["CPUExecutionProvider"])
        session.run(None, {"x": np.ones((3, 512), np.float32)})
    assert len(driver.launches) == 1


def test_a_builders_folder(source, out, deploy):
    before = contents(source)
    printed = deploy(source, out)
    assert "1 RMSNorm" in printed and f"Wrote {out}: 1 nodes" in printed
    assert contents(source) == before
    assert contents(out).keys() == {*before, LIBRARY}
    assert json.loads((out / "genai_config.json").read_bytes()) == config(custom_ops_library=LIBRARY)
    shutil.rmtree(source)
    assert_runs(out)
    assert "Wrote" in deploy(out, source)
    assert contents(source).keys() == contents(out).keys()
    assert_runs(source)


def test_a_lone_model_into_an_empty_folder(source, out, deploy):
    out.mkdir(parents=True)
    assert f"for onnxruntime-genai, name its folder, {source}" in deploy(source / "model.onnx", out)
    assert contents(out).keys() == {"model.onnx", "model.onnx.data", LIBRARY}
    assert_runs(out)


def test_links_subfolders_other_models_and_modes(source, out, deploy, tmp_path):
    (source / "text").mkdir(0o700)
    (tmp_path / "blobs").mkdir()
    for name in ("model.onnx", "model.onnx.data"):
        (source / name).chmod(0o600)
        (source / "text" / name).symlink_to((source / name).rename(tmp_path / "blobs" / name))
    shutil.copy(source / "text/model.onnx", source / "text/vision.onnx")
    (source / ".git").mkdir()
    (source / ".git/large").touch()
    (source / "genai_config.json").write_text(json.dumps(config("text/model.onnx")), "utf-8-sig")
    source.chmod(0o750)

    assert "Copied as they are: text/vision.onnx" in deploy(source, out)
    assert not any(each.is_symlink() or each.name == ".git" for each in out.rglob("*"))
    assert contents(source / "text").items() - contents(out / "text").items() == {
        ("model.onnx", (source / "text/model.onnx").read_bytes())
    }
    assert {each.stat().st_mode & 0o777 for each in (out / "text").iterdir()} == {0o600}
    assert [each.stat().st_mode & 0o027 for each in (out, out / "text")] == [0, 0]
    assert_runs(out, "text/model.onnx")


def test_a_config_that_names_no_provider_gets_cuda(source, out, deploy):
    (source / "genai_config.json").write_text(json.dumps(config(provider_options=[])))
    assert "names the CUDA provider" in deploy(source, out)
    expected = config(provider_options=[{"cuda": {}}], custom_ops_library=LIBRARY)
    assert json.loads((out / "genai_config.json").read_bytes()) == expected


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (None, "has no genai_config.json; name a folder that has, or a model's file, such as"),
        ("{", "genai_config.json is not JSON"),
        ("[]", "model.decoder must be a JSON object"),
        (config(filename=None), "model.decoder.filename is None"),
        (config(filename="../source/model.onnx"), "it must be a file in the folder"),
        (config(filename="absent.onnx"), "No such file"),
        ({"model": {"decoder": {"pipeline": [{}]}}}, "has a model.decoder.pipeline"),
        (config(custom_ops_library="libother.so"), "'libother.so'; it can name only one"),
        (config(provider_options=[{"webgpu": {}}]), "is for webgpu"),
        (config(provider_options="cuda"), "it must be a list of objects"),
    ],
)
def test_a_bad_folder_is_refused_with_the_cause(written, message, source, out, deploy):
    (source / "genai_config.json").unlink()
    if written:
        (source / "genai_config.json").write_text(
            written if isinstance(written, str) else json.dumps(written)
        )
    printed = deploy(source, out)
    assert printed.startswith("kernelpack: ") and message in printed
    assert not out.parent.exists()


def test_a_model_with_nothing_to_fuse_is_no_success(source, out, deploy):
    onnx.save(parse("(float[3] x) => (float[3] y) { y = Relu(x) }"), source / "model.onnx")
    assert "nothing to deploy" in deploy(source, out)
    assert not out.exists()


def test_nothing_is_overwritten(source, deploy, tmp_path):
    (tmp_path / "link").symlink_to(source)
    (tmp_path / "file").write_text("mine")
    before = contents(tmp_path)
    for target in (source, source / "inner", tmp_path / "link/inner"):
        assert "is to stay as it is" in deploy(source, target)
    for target in (tmp_path, tmp_path / "file"):
        assert "exists; it must be a new folder" in deploy(source, target)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("existed", [False, True])
def test_a_failure_leaves_no_part(existed, source, out, deploy, monkeypatch):
    def disk_is_full(*arguments, **options):
        raise OSError("No space left on device")

    monkeypatch.setattr(_deploy, "write_atomically", disk_is_full)
    if existed:
        out.mkdir(parents=True)
    assert "No space left" in deploy(source, out)
    assert out.exists() == existed and not contents(out)
