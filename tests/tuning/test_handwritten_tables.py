"""What people write in a table is used and kept, or else reported with its file."""

import dataclasses
import os

import pytest

from kernelpack._core.compiler import compile_source
from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import find_gpu
from kernelpack._core.registry import find_op
from kernelpack._runtime.planner import compile_plan
from kernelpack._tables.files import read_table
from kernelpack._tables.schema import TableError
from kernelpack.tuning._check import check
from kernelpack.tuning._samples import sample_problem
from tests.tuning.table_texts import H100, PINNED, replace_in

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture
def pin(tables, store):
    """Writes PINNED, edited, beside a table that was tuned on the same GPU."""
    store({(0, None): 9})

    def write(name="pin.yaml", old="", new=""):
        (tables / name).parent.mkdir(parents=True, exist_ok=True)
        (tables / name).write_text(PINNED.replace(old, new))

    return write


@pytest.mark.parametrize(
    "edit",
    [
        dict(old=H100.name, new="H100"),
        dict(old=H100.name, new="nvidia h100-80gb"),
        dict(old="sm_90a", new="sm_90"),
        dict(old="sm_90a", new="SM90"),
        dict(old="float32", new="fp32"),
        dict(old="float32", new="torch.Float32"),
        dict(old="256", new="'256'"),
        dict(name="pin.YAML"),
        dict(name="team/serving/pins/pin.yml"),
        dict(name="faulty-dtype=float32-width=256 (1).yaml"),
        dict(name="width=256.yaml"),
    ],
    ids=str,
)
def test_a_pin_comes_before_the_tuned_table(pin, choose, tables, monkeypatch, edit):
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    pin(**edit)
    assert [choose(tokens).config.idle_cycles for tokens in (6, 7)] == [1, 2]
    assert "nearest" not in choose(1).origin
    assert check(tables, H100)


def test_a_pin_comes_before_the_tuned_entries_of_a_table_that_has_pins_too(pin, store, choose):
    replace_in(store({(7, None): 2}), "max_tokens: null", "max_tokens: null\n  pinned: true")
    pin("z/z/pin.yaml")
    assert (choose(1).config.idle_cycles, choose(1).bucket) == (1, (0, 6))


def test_a_pin_for_another_gpu_gives_way_in_silence(pin, choose, tables):
    pin(old=H100.name, new="H200")
    assert choose(1).config.idle_cycles == 9
    assert choose(1, find_gpu("h200")).config.idle_cycles == 1
    assert check(tables, None)


@pytest.mark.parametrize(
    ("edit", "idle_cycles", "message"),
    [
        (dict(old=H100.name, new="H100 SXM"), 9, r"pin.yaml:6: .* gives way to .*named 'H100 SXM', not 'NV"),
        (dict(old=f"{H100.name}, architecture: sm_90a", new="H100, architecture: sm_89"), 9, "is for sm_89"),
        (dict(name="faulty-dtype=fp32-width=256.yaml"), 1, "rename it faulty-dtype=float32-width=256.yaml"),
    ],
)
def test_a_doubtful_pin_is_reported(pin, choose, tables, monkeypatch, edit, idle_cycles, message):
    pin(**edit)
    with pytest.warns(UserWarning, match=message):
        assert choose(1).config.idle_cycles == idle_cycles
    assert not check(tables, None)
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    with pytest.raises(TableError, match=message):
        choose(1)


def test_a_config_past_the_shared_memory_gets_one_line():
    mlp = find_op("mlp")
    problem = sample_problem(mlp, {"hidden": 4096, "intermediate": 4096})
    stream = {"kernel": "stream", "tile_tokens": 8, "tile_features": 32, "depth_warps": 32}
    small_gpu = dataclasses.replace(find_gpu("a100"), shared_bytes=48 * 1024)
    with pytest.raises(ConfigError, match=r"^kp_stream_product needs \d+ bytes of shared memory; .* 49152$"):
        compile_plan(mlp, problem, 8, small_gpu, {"first": stream, "second": stream})


def test_a_kernel_past_the_static_shared_memory_gets_one_line():
    source = """extern "C" __global__ void large(float* out) {
      __shared__ volatile float values[16384];
      values[threadIdx.x] = *out;
      *out = values[blockIdx.x];
    }"""
    with pytest.raises(ConfigError, match=r"^large needs 65536 bytes of static shared memory, .* 49152; .*$"):
        compile_source(source, {}, "sm_80")


def test_two_files_that_pin_one_bucket_are_both_named(pin, choose, tables, capsys):
    pin("a.yaml")
    pin("same.yaml")
    assert choose(1).config.idle_cycles == 1 and check(tables, None)
    pin("same.yaml", "idle_cycles: 1", "idle_cycles: 55")
    with pytest.warns(UserWarning, match=r"same.yaml:6: .* gives way to .*a.yaml:6, which pins the same"):
        assert choose(1).config.idle_cycles == 1
    assert not check(tables, None) and "2 of 3 tables" in capsys.readouterr().out


def test_an_older_copy_of_a_tuned_table_is_reported(store, choose, tables):
    store({(0, None): 8}, folder=tables / "backup")
    store({(0, None): 9})
    with pytest.warns(UserWarning, match="backup.* gives way to .* is tuned for the same tokens"):
        assert choose(1).config.idle_cycles == 9


def test_a_link_that_loops_is_followed_once_and_a_broken_one_is_reported(pin, choose, tables):
    pin()
    (tables / "loop").symlink_to(tables)
    (tables / "gone.yaml").symlink_to("nowhere")
    with pytest.warns(UserWarning, match="No such file.*gone.yaml"):
        assert choose(1).config.idle_cycles == 1


def test_a_folder_that_cannot_be_listed_is_reported(pin, choose, monkeypatch):
    def scandir(path, listed=os.scandir):
        if path.name == "locked":
            raise PermissionError(13, "Permission denied")
        return listed(path)

    pin("locked/pin.yaml")
    with monkeypatch.context() as patch, pytest.warns(UserWarning, match="locked: Permission denied"):
        patch.setattr(os, "scandir", scandir)
        assert choose(1).config.idle_cycles == 9


def test_the_check_fails_when_it_finds_no_table(tables, capsys):
    (tables / "pin.yaml.txt").write_text(PINNED)
    with pytest.raises(ValueError, match="holds no tables"):
        check(tables, None)
    assert "pin.yaml.txt is not read" in capsys.readouterr().out


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_merge_keeps_comments_at_their_values(store, newline):
    path = store({(2, 2): 1, (3, 4): 2})
    for old, new in [
        ("schema_version", "# Owner: é\nschema_version"),
        ("op: faulty", "op: faulty\t# the op"),
        ("source_hash: ", "source_hash: 'no # comment' # a 'hash'\n#"),
        ("  config: {idle_cycles: 1}", "  # Re-tuned soon.\n  config:\n    idle_cycles: 1 # slow"),
        ("- min_tokens: 3", "# Pinned for latency.\n- pinned: true  # keep\n  min_tokens: 3"),
    ]:
        replace_in(path, old, new)
    path.write_text(path.read_text() + "# The end.", newline=newline)
    text = store({(0, 1): 5, (2, 2): 6}).read_text()
    for kept in [
        "tuning.\n# Owner: é\nschema_version: 1\nop: faulty  # the op\n",
        "  # a 'hash'\n#",
        "  # Re-tuned soon.\n  config: {idle_cycles: 6}  # slow\n",
        "# Pinned for latency.\n- min_tokens: 3  # keep\n",
    ]:
        assert kept in text
    assert text.endswith("\n# The end.\n") and text.count("#") == 10
    assert store({(2, 2): 6}).read_text() == text


def test_a_merge_keeps_a_tables_mode_and_link(store, tmp_path):
    link = store({(0, 1): 1})
    target = link.rename(tmp_path / "kept.yaml")
    target.chmod(0o600)
    link.symlink_to(target)
    store({(2, 2): 2})
    assert link.is_symlink() and target.stat().st_mode & 0o777 == 0o600
    assert len(read_table(target).table.buckets) == 2
