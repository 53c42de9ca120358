"""`kernelpack onnx deploy`: what it writes runs with the copied library alone, and the source stays."""

import copy
import errno
import json
import os
import shutil
import signal
import sys
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest
import torch

from kernelpack import _cli
from kernelpack.onnx import _deploy
from tests.support import ort
from tests.support.four_bit_nodes import NORMALIZED, RANDOM, Experts, Layer, build
from tests.support.rewriting import assert_agree, parse, random_inputs, run_ours, run_standard

LIBRARY = "libkernelpack_ort.so"
CUDA = [{"cuda": {"enable_cuda_graph": "1"}}]


def config(filename="model.onnx", **options):
    decoder = {"filename": filename, "session_options": {"provider_options": CUDA} | options}
    return {"model": {"decoder": decoder, "type": "llamá"}, "search": {"top_p": 1.0}}


def contents(folder):
    return {str(each.relative_to(folder)): each.read_bytes() for each in folder.rglob("*") if each.is_file()}


def weights(path):
    return {each.name: each.raw_data for each in onnx.load(path).graph.initializer}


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

    assert "Copied without fusing: text/vision.onnx" in deploy(source, out)
    assert not any(each.is_symlink() or each.name == ".git" for each in out.rglob("*"))
    assert weights(out / "text/vision.onnx") == {"weight": np.full(512, 2, np.float32).tobytes()}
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
        ("[]", "holds a JSON list; it must hold an object"),
        ({"model": []}, "model.decoder must be a JSON object"),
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
    assert list(out.parent.rglob("*")) == [out] * existed


def after_saving(monkeypatch, action):
    """Runs `action` when the model is written and the config is not."""
    save_model = _deploy.save_model
    monkeypatch.setattr(
        _deploy, "save_model", lambda *given, **named: (save_model(*given, **named), action())
    )


@pytest.mark.parametrize("existed", [False, True])
@pytest.mark.parametrize("outcome", ["interrupted", "same name", "other name"])
def test_what_something_else_writes_meanwhile_stays(outcome, existed, source, out, deploy, monkeypatch):
    name = "tokenizer.json" if outcome == "same name" else "notes.txt"

    def write():
        out.mkdir(exist_ok=True)
        (out / name).write_text("mine")
        if outcome == "interrupted":
            raise KeyboardInterrupt

    if existed:
        out.mkdir(parents=True)
    after_saving(monkeypatch, write)
    printed = deploy(source, out)
    assert contents(out)[name] == b"mine" and list(out.parent.iterdir()) == [out]
    assert len(contents(out)) == (6 if outcome == "other name" else 1)
    assert outcome != "same name" or "something else has written tokenizer.json" in printed


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("kind", ["new", "empty", "mount point"])
@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGKILL])
def test_a_killed_deploy_can_be_run_again(number, kind, source, out, deploy, monkeypatch):
    def rename_within_out(path, target):
        if (out in path.parents) != (out in target.parents):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        os.rename(path, target)

    if kind != "new":
        out.mkdir(parents=True)
    if kind == "mount point":
        monkeypatch.setattr(Path, "rename", rename_within_out)
    if (child := os.fork()) == 0:
        try:
            signal.signal(signal.SIGHUP, signal.SIG_DFL)
            after_saving(monkeypatch, lambda: signal.raise_signal(number))
            deploy(source, out)
        finally:
            os._exit(3)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -number
    assert not list(out.glob("[!.]*" if kind == "mount point" else "*"))
    assert "Wrote" in deploy(source, out)
    assert contents(out.parent).keys() == {f"{out.name}/{name}" for name in (*contents(source), LIBRARY)}


def test_a_second_deploy_to_the_same_folder_is_refused(source, out, deploy, monkeypatch):
    printed = []
    after_saving(monkeypatch, lambda: printed.append(deploy(source, out)))
    assert "Wrote" in deploy(source, out)
    assert printed == [f"kernelpack: another deploy is writing {out}"]
    assert_runs(out)


def test_links_that_lead_out_of_the_folder_are_named(source, out, deploy, tmp_path):
    (tmp_path / "private").mkdir()
    (tmp_path / "private/key").write_text("secret")
    (source / "model.onnx.data").rename(tmp_path / "weights")
    left_out = {"notes": "../private/key", "extras": "../private", "broken": "absent", "loop": "."}
    (source / ".git").mkdir()
    (source / ".git/config").write_text("token")
    left_out |= {"settings": ".git/config", "history": ".git"}
    for name, target in (
        left_out | {"model.onnx.data": "../weights", "alias.json": "tokenizer.json"}
    ).items():
        (source / name).symlink_to(target)
    followed, left = deploy(source, out).splitlines()[:2]
    assert followed.startswith("Read through") and followed.endswith(
        f"model.onnx.data -> {tmp_path / 'weights'}"
    )
    assert left.startswith("Left out") and all(f"{name} -> " in left for name in left_out)
    shipped = {"alias.json", "tokenizer.json", "genai_config.json", "model.onnx", "model.onnx.data", LIBRARY}
    assert contents(out).keys() == shipped
    assert_runs(out)


def test_a_snapshot_in_hugging_faces_cache_is_shipped_whole(source, out, deploy, tmp_path):
    snapshot, blobs = tmp_path / "repository/snapshots/main", tmp_path / "repository/blobs"
    snapshot.mkdir(parents=True)
    for file in shutil.copytree(source, blobs).iterdir():
        (snapshot / file.name).symlink_to(f"../../blobs/{file.name}")
    assert " -> " not in deploy(snapshot, out)
    assert contents(out).keys() == {*contents(source), LIBRARY}


def store(model, folder, rows=3):
    """With a fixed number of tokens, few kernels are compiled."""
    model = copy.deepcopy(model)
    for value in (*model.graph.input, *model.graph.output):
        for size in value.type.tensor_type.shape.dim:
            size.dim_value = size.dim_value or rows
    (folder / "model.onnx.data").unlink()
    onnx.save(
        model, folder / "model.onnx", save_as_external_data=True, location="model.onnx.data", size_threshold=0
    )


def test_experts_in_a_folder_for_cuda_are_read_as_cuda_reads_them(source, out, deploy):
    experts = Experts()
    store(experts.model(NORMALIZED, **experts.prepacked(in_rows=True)), source)
    assert "100%" in deploy(source, out)
    plain = experts.model(NORMALIZED)
    given = random_inputs(plain)
    assert_agree(run_ours(onnx.load(out / "model.onnx"), given), run_standard(plain, given))


@pytest.mark.parametrize("bits", [4, 8])
def test_experts_that_cuda_might_misread_are_not_moved_to_it(bits, source, out, deploy):
    store(Experts().model(f"{NORMALIZED}, expert_weight_bits = {bits}"), source)
    (source / "genai_config.json").write_text(json.dumps(config(provider_options=[])))
    assert "CUDA would read as prepacked" in deploy(source, out)
    assert not out.exists()


def test_a_model_with_lora_inputs(source, out, deploy):
    model = parse(
        """(float[3, 512] x, float[512, rank] a, float[rank, 512] b) => (float[3, 512] y) {
        n = RMSNormalization(x, weight)  low = MatMul(n, a)  delta = MatMul(low, b)  y = Add(n, delta) }""",
        opset=23,
    )
    defaults = {"weight": torch.ones(512), "a": torch.ones(512, 0), "b": torch.ones(0, 512)}
    model.graph.initializer.extend(ort.initializer(*each) for each in defaults.items())
    onnx.save(model, source / "model.onnx")
    assert "1 RMSNorm" in deploy(source, out)
    assert onnx.load(out / "model.onnx").graph.input == model.graph.input
    assert_runs(out)


def share_the_head(source, kind, is_listed):
    """The decoder is a layer and a head, and mtp.onnx reads the head from the decoder's file."""
    body, head = Layer("body", 128), Layer("w", 256)
    product = head("h") if kind == "int4" else "MatMul(h, w)"
    arrays = body.arrays | (
        head.arrays if kind == "int4" else {"w": RANDOM.normal(size=(128, 256)).astype("f2")}
    )
    decoder = build("(T[3, 128] x) => (T[3, 256] y)", f"h = {body('x')}  y = {product}", arrays)
    store(decoder, source)
    draft = build("(T[3, 128] h) => (T[3, 256] y)", f"y = {product}", {})
    stored = onnx.load(source / "model.onnx", load_external_data=False).graph.initializer
    draft.graph.initializer.extend(each for each in stored if each.name.startswith("w"))
    (source / "mtp.onnx").write_bytes(draft.SerializeToString())
    entries = [
        {"name": each.name, "data_type": each.data_type, "shape": list(each.dims)}
        | {entry.key.replace("location", "data_file"): entry.value for entry in each.external_data}
        for each in draft.graph.initializer
    ]
    written = config()
    written["model"]["mtp"] = {"filename": "mtp.onnx"}
    for name in ("decoder", "mtp") if is_listed else ():
        written["model"][name]["shared_initializers"] = entries
    (source / "genai_config.json").write_text(json.dumps(written))
    return decoder


@pytest.mark.parametrize(("kind", "is_listed"), [("int4", True), ("float16", True), ("int4", False)])
def test_weights_that_another_model_shares_are_stored_once(kind, is_listed, source, out, deploy):
    decoder = share_the_head(source, kind, is_listed)
    assert "Wrote" in deploy(source, out)
    everything, before = b"".join(contents(out).values()), weights(source / "model.onnx")
    assert [everything.count(before[name]) for name in ("body", "w")] == [1, 1]
    assert weights(out / "mtp.onnx") == weights(source / "mtp.onnx")
    given = random_inputs(decoder)
    assert_agree(run_ours(onnx.load(out / "model.onnx"), given), run_standard(decoder, given))

    sections = json.loads((out / "genai_config.json").read_bytes())["model"]
    for section in (sections["decoder"], sections["mtp"]) if is_listed else ():
        tensors = {each.name: each for each in onnx.load(out / section["filename"]).graph.initializer}
        assert [each["name"] for each in section["shared_initializers"]] == list(weights(source / "mtp.onnx"))
        for entry in section["shared_initializers"]:
            stored = (out / entry["data_file"]).read_bytes()[int(entry["offset"]) :][: int(entry["length"])]
            assert (stored, entry["shape"]) == (tensors[entry["name"]].raw_data, tensors[entry["name"]].dims)


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ({"name": "weight"}, "must be a list of objects"),
        ([{"name": "weight", "data_file": "../secret"}], "must be in the model's folder"),
        ([{"name": "weight", "data_file": "model.onnx.data", "length": "9999"}], "ends at byte 9999"),
    ],
)
def test_bad_shared_initializers_are_refused(entries, message, source, out, deploy):
    written = config()
    written["model"]["decoder"]["shared_initializers"] = entries
    (source / "genai_config.json").write_text(json.dumps(written))
    printed = deploy(source, out)
    assert "shared_initializers" in printed and message in printed
