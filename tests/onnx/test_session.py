"""`session`, the files that it and the commands read and write, and the C++ host without a GPU."""

import numpy as np
import onnx
import onnxruntime
import pytest
import torch

import kernelpack.onnx
from kernelpack.onnx import _files, _session
from kernelpack.onnx._files import load_model, save_model
from tests.support import ort
from tests.support.rewriting import parse

pytestmark = pytest.mark.filterwarnings("ignore:kernelpack's nodes run as standard ONNX")

CUDA, CPU = "CUDAExecutionProvider", "CPUExecutionProvider"
X = {"x": np.full((3, 512), 5, np.float32)}


def norm_model(weight=2.0, attributes=""):
    node = f"y = ai.kernelpack.RMSNorm {attributes} (x, weight)"
    model = parse(f"(float[n, 512] x) => (float[n, 512] y) {{ {node} }}")
    model.graph.initializer.append(ort.initializer("weight", torch.full([512], weight)))
    return model


def external(folder, weight=2.0):
    folder.mkdir(exist_ok=True)
    onnx.save(norm_model(weight), folder / "model.onnx", save_as_external_data=True, location="weights")
    return folder / "model.onnx"


def result(model, **arguments):
    return pytest.approx(kernelpack.onnx.session(model, **arguments).run(None, X)[0].mean())


@pytest.fixture
def no_cuda(monkeypatch):
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: [CPU])


def test_without_cuda_the_model_is_lowered_with_a_warning(no_cuda):
    with pytest.warns(UserWarning, match="run as standard ONNX.*has no CUDA provider"):
        assert result(norm_model()) == 2


@pytest.mark.filterwarnings("error")
def test_a_model_without_our_nodes_gets_no_warning(no_cuda):
    assert result(kernelpack.onnx.lower(norm_model())) == 2


@pytest.mark.parametrize("provider", [CUDA, (CUDA, {"device_id": 0})])
def test_cuda_that_is_asked_for_and_missing_raises(provider, no_cuda):
    with pytest.raises(RuntimeError, match=f"providers names {CUDA}, but this onnxruntime has no"):
        kernelpack.onnx.session(norm_model(), providers=[provider, CPU])


@pytest.mark.skipif(CUDA in onnxruntime.get_available_providers(), reason="needs CUDA to be missing")
@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_cuda_provider_that_does_not_start_raises(monkeypatch):
    monkeypatch.setattr(_session, "_cuda_obstacle", lambda: None)
    for model in (norm_model(), kernelpack.onnx.lower(norm_model())):
        with pytest.raises(RuntimeError, match=f"could not start {CUDA}"):
            kernelpack.onnx.session(model)


def test_a_misspelt_attribute_is_refused():
    with pytest.raises(
        ValueError, match=r"RMSNorm node 'y': attribute 'epsilon' is unknown; the node has .*eps"
    ):
        kernelpack.onnx.session(norm_model(attributes="<epsilon = 0.5>"))


@pytest.mark.parametrize("providers", [[CPU], pytest.param([CUDA], marks=pytest.mark.gpu)])
def test_every_kind_of_source(providers, tmp_path, monkeypatch):
    path = external(tmp_path / "a")
    save_model(norm_model(), tmp_path / "model.onnxtxt")
    loaded = load_model(path)
    before = loaded.SerializeToString()
    for source in (path, str(path), loaded, onnx.load(path), tmp_path / "model.onnxtxt"):
        assert result(source, providers=providers) == 2
    assert loaded.SerializeToString() == before
    monkeypatch.setattr(_files, "MAX_INLINE_BYTES", 100)
    assert result(norm_model(), providers=providers) == 2


@pytest.mark.parametrize("providers", [[CPU], pytest.param([CUDA], marks=pytest.mark.gpu)])
def test_options_that_serve_several_models_give_each_its_own_weights(providers, tmp_path, monkeypatch):
    first, second = external(tmp_path / "a", 2.0), external(tmp_path / "b", 3.0)
    standard = parse("(float[n, 512] x) => (float[n, 512] y) { y = RMSNormalization(x, weight) }", opset=23)
    standard.graph.initializer.extend(onnx.load(second, load_external_data=False).graph.initializer)
    (second.parent / "standard.onnx").write_bytes(standard.SerializeToString())
    options = onnxruntime.SessionOptions()
    created = kernelpack.onnx.session(load_model(first), options, providers)

    plain = onnxruntime.InferenceSession(second.parent / "standard.onnx", options, [CPU])
    assert plain.run(None, X)[0].mean() == pytest.approx(3)
    for source in (second.parent / "standard.onnx", second, load_model(second)):
        assert result(source, sess_options=options, providers=providers) == 3
    monkeypatch.chdir(second.parent)
    created.set_providers(providers)
    assert created.run(None, X)[0].mean() == pytest.approx(2)


def test_a_model_too_large_for_one_file_gets_a_second(tmp_path, monkeypatch):
    monkeypatch.setattr(_files, "MAX_INLINE_BYTES", 100)
    save_model(norm_model(), tmp_path / "model.onnx")
    assert sorted(each.name for each in tmp_path.iterdir()) == ["model.onnx", "model.onnx.data"]
    assert result(tmp_path / "model.onnx") == 2


def test_saving_overwrites_no_weights(tmp_path):
    target = tmp_path / "out/model.onnx"
    save_model(load_model(external(tmp_path / "a", 2.0)), target)
    earlier = load_model(target)
    save_model(load_model(external(tmp_path / "b", 3.0)), target)
    save_model(load_model(target), target)
    assert (result(earlier), result(target)) == (2, 3)


def test_a_failed_save_leaves_the_old_model_and_nothing_else(tmp_path):
    target = external(tmp_path / "a")
    model = load_model(external(tmp_path / "b", 3.0))
    (tmp_path / "b/weights").write_bytes(b"short")
    with pytest.raises(ValueError, match=r"tensor 'weight' ends at byte 2048 of .*, which has 5"):
        save_model(model, target)
    assert sorted(each.name for each in target.parent.iterdir()) == ["model.onnx", "weights"]
    assert result(target) == 2


@pytest.mark.parametrize(
    ("location", "message"),
    [("absent", "which is missing"), ("../b/weights", "must be in the model's folder")],
)
def test_weights_that_are_missing_or_elsewhere_are_refused(location, message, tmp_path):
    path = external(tmp_path / "a")
    external(tmp_path / "b")
    model = onnx.load(path, load_external_data=False)
    _files.update_reference(model.graph.initializer[0], location=location)
    path.write_bytes(model.SerializeToString())
    with pytest.raises((FileNotFoundError, ValueError), match=message):
        load_model(path)


@pytest.mark.parametrize("name", ["model.onnx", "model.onnxtxt", "model.json", "model.textproto"])
@pytest.mark.parametrize("content", [b"", b"no model", b"\xff\xfe"])
def test_a_file_that_is_no_model_is_named(name, content, tmp_path):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ValueError, match=f"{name} is not an ONNX model"):
        load_model(tmp_path / name)


def test_the_cpp_host_runs_a_lowered_model(host, tmp_path):
    finished = host(kernelpack.onnx.lower(norm_model()), torch.full((3, 512), 5.0))
    assert finished.returncode == 0, finished.stderr
    assert np.fromfile(tmp_path / "output0.bin", np.float32) == pytest.approx([2] * 3 * 512)
    finished = host(kernelpack.onnx.lower(norm_model()), torch.ones(5))
    assert finished.returncode == 1 and "does not fit" in finished.stderr
