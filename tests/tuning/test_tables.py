"""Reading, verifying, merging and selecting from tables."""

import dataclasses
import shutil
import threading
from pathlib import Path

import pydantic
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kernelpack._core.buckets import Bucket
from kernelpack._core.gpu import find_gpu
from kernelpack._core.problem import Operand
from kernelpack._core.registry import Settings
from kernelpack._runtime.planner import compile_plan
from kernelpack._runtime.selection import choices
from kernelpack._tables.files import read_table
from kernelpack._tables.fingerprints import Fingerprints, code_hash
from kernelpack._tables.merge import merge_entries
from kernelpack._tables.schema import StaleTableError, TableError, uncovered
from kernelpack._tables.verify import validate, verify
from kernelpack.tuning._check import check
from kernelpack.tuning._samples import sample_problem
from tests.tuning.table_texts import H100, PINNED, replace_in

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def test_the_manuals_table_passes_the_check(tables):
    page = (Path(__file__).parents[2] / "docs/tuning.md").read_text()
    (tables / "mine.yaml").write_text(page.split("```yaml")[1].split("```")[0])
    assert check(tables, H100)


def test_a_table_of_schema_1_is_read():
    table = read_table(Path(__file__).with_name("table_v1.yaml")).table
    assert [(entry.bucket, entry.pinned, entry.median_us) for entry in table.buckets] == [
        (Bucket(0, 1), False, 2.5),
        (Bucket(2, 64), True, None),
        (Bucket(8193, None), False, 90.25),
    ]
    assert table.gpu.as_gpu() == H100 and table.problem.layouts["x"].shape == (256,)


def test_every_count_in_a_choices_bucket_gets_that_choice(store, choose, tmp_path, monkeypatch):
    monkeypatch.setattr("kernelpack._runtime.selection.data_folder", lambda _: tmp_path / "shipped")
    store({(0, 20): 1, (50, None): 2}, folder=tmp_path / "shipped")
    path = store({(3, 4): 3, (18, 23): 4})
    found = [choose(tokens) for tokens in range(70)]
    runs = {(choice.bucket, choice.config.idle_cycles) for choice in found}
    assert runs == {
        ((0, 2), 1),
        ((3, 4), 3),
        ((5, 17), 1),
        ((18, 23), 4),
        ((24, 32), 200_000),
        ((33, 49), 200_000),
        ((50, None), 2),
    }
    assert all(tokens in choice.bucket for tokens, choice in enumerate(found))
    assert found[3].origin == f"{path}, tuned for 3 to 4 tokens"
    assert found[30].origin == "heuristic"


def test_an_explicit_config_comes_before_any_table(faulty, problem, store):
    store({(0, None): 1})
    (choice,) = choices(faulty, problem, 1, H100, {"idle_cycles": 5})
    assert choice.config.idle_cycles == 5


@pytest.mark.parametrize(
    ("name", "idle_cycles"),
    [("NVIDIA H100 PCIe", 1), ("NVIDIA H100 NVL", 1), ("NVIDIA H800", 1), ("NVIDIA H200 NVL", 2)],
)
def test_a_gpu_without_a_table_takes_the_nearest_of_its_architecture(store, choose, name, idle_cycles):
    for index, known in enumerate(["h100", "h200", "a100"], start=1):
        store({(0, None): index}, find_gpu(known))
    choice = choose(1, dataclasses.replace(H100, name=name, sm_count=114))
    assert choice.config.idle_cycles == idle_cycles and "the nearest GPU" in choice.origin
    assert choose(1, find_gpu("h200")).config.idle_cycles == 2
    assert choose(1, find_gpu("l40s")).origin == "heuristic"


def test_an_untuned_shape_takes_the_heuristic(faulty, store):
    store({(0, None): 1})
    assert next(choices(faulty, sample_problem(faulty, {"width": 8}), 1, H100)).origin == "heuristic"


def test_a_pinned_table_of_any_name_is_checked_and_honoured(tables, choose):
    (tables / "mine.yml").write_text(PINNED)
    assert check(tables, H100)
    assert [(choose(count).bucket, choose(count).config.idle_cycles) for count in (6, 7)] == [
        ((0, 6), 1),
        ((7, None), 2),
    ]


def test_an_entry_that_needs_too_much_shared_memory_warns_once(faulty, problem, tables, monkeypatch):
    (tables / "mine.yaml").write_text(PINNED.replace("idle_cycles: 1", "fault: too_large"))
    with pytest.warns(UserWarning, match=r"mine.yaml:6: the bucket of 0 to 6 .* shared memory") as caught:
        plans = [compile_plan(faulty, problem, tokens, H100) for tokens in (1, 5)]
    assert len(caught) == 1
    assert [(plan.choice.origin, plan.choice.bucket) for plan in plans] == [
        ("heuristic", (0, 1)),
        ("heuristic", (5, 6)),
    ]
    assert not check(tables, None)
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    with pytest.raises(TableError, match="shared memory"):
        compile_plan(faulty, problem, 1, H100)


def test_an_entry_that_another_layout_cannot_use_gives_way_in_silence(faulty, problem, store, monkeypatch):
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    store({(0, None): 0})
    strided = dataclasses.replace(problem, layouts={"x": dataclasses.replace(problem["x"], strides=(2,))})
    assert compile_plan(faulty, strided, 1, H100).choice.origin == "heuristic"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("schema_version: 1", "schema_version: 2", r"yaml:2: schema_version is 2.*re-tune"),
        ("op: faulty", "op: rms_norm", r"yaml:3: .*another op.*re-tune"),
        ("sm_90a", "sm_80", r"yaml:5: the table is for sm_80, not sm_90a; re-tune"),
        ("source_hash: ", "source_hash: x", "source has changed.*re-tune"),
        ("space_hash: ", "space_hash: x", "search space has changed.*re-tune"),
        ("shape: [256]", "shape: [128]", "tuned for the shape.*re-tune"),
        ("min_tokens: 3", "min_tokens: 1", "overlaps that of 0 to 1 tokens.*re-tune"),
        (
            "idle_cycles: 7",
            "idle_cycles: 8",
            "bucket of 3 to 4 tokens has a compile key that does not.*re-tune",
        ),
        ("toolchain: nvrtc", "toolchain: other", "bucket of 0 to 1 tokens has a compile key"),
        ("idle_cycles: 7", "fault: refused", "bucket of 3 to 4 tokens cannot be planned.*re-tune"),
    ],
)
def test_verifying_refuses_an_edited_table(store, old, new, message):
    path = store({(0, 1): 6, (3, 4): 7})
    verify(read_table(path), "sm_90a")
    replace_in(path, old, new)
    with pytest.raises(TableError, match=message):
        verify(read_table(path), "sm_90a")


def test_an_invalid_table_warns_once_and_keeps_its_valid_entries(store, choose, monkeypatch):
    replace_in(store({(0, 1): 6, (3, 4): 7}), "idle_cycles: 7", "idle_cykles: 7")
    with pytest.warns(UserWarning, match=r"yaml:\d+: the bucket of 3 to 4 tokens .*idle_cykles") as caught:
        assert [choose(tokens).config.idle_cycles for tokens in (1, 4, 1)] == [6, 200_000, 6]
    assert len(caught) == 1
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    with pytest.raises(TableError, match="idle_cykles"):
        choose(1)


def test_serving_warns_of_a_wrong_key_and_only_strict_serving_of_a_new_space(
    faulty, store, choose, monkeypatch
):
    replace_in(store({(0, 1): 6, (3, 4): 7}), "idle_cycles: 7", "idle_cycles: 8")
    with pytest.warns(UserWarning, match="3 to 4 tokens has a compile key"):
        assert choose(4).config.idle_cycles == 8
    store({(0, None): 9}, find_gpu("a100"))
    faulty.faults = ()
    assert choose(1, find_gpu("a100")).config.idle_cycles == 9
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    with pytest.raises(TableError, match="search space"):
        choose(1, find_gpu("a100"))


@pytest.fixture
def edit_the_kernel(faulty, tmp_path):
    faulty.header = Path(shutil.copy(faulty.header, tmp_path))
    return lambda: replace_in(faulty.header, "threads = 128", "threads = 64")


def test_a_table_timed_on_older_source_is_valid_and_serves(edit_the_kernel, store, choose, tables):
    path = store({(0, None): 7})
    edit_the_kernel()
    validate(read_table(path))
    with pytest.raises(StaleTableError):
        verify(read_table(path))
    with pytest.warns(UserWarning, match="source has changed.*The table still serves"):
        assert choose(1).config.idle_cycles == 7
    assert not check(tables, None)


def test_a_shipped_table_neither_warns_nor_raises(
    edit_the_kernel, faulty, problem, store, tmp_path, monkeypatch
):
    monkeypatch.setattr("kernelpack._runtime.selection.data_folder", lambda _: tmp_path / "shipped")
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    path = store({(0, 1): 6, (2, 2): 7}, folder=tmp_path / "shipped")
    replace_in(path, "idle_cycles: 7", "fault: too_large")
    edit_the_kernel()
    assert compile_plan(faulty, problem, 1, H100).choice.config.idle_cycles == 6
    assert compile_plan(faulty, problem, 2, H100).choice.origin == "heuristic"


def test_a_table_outlives_an_option_and_an_input_that_its_op_gains(faulty, store, monkeypatch):
    class Options(Settings):
        cap: float | None = None

    path = store({(0, 1): 6, (2, 2): 7})
    before = path.read_text()
    faulty.Options, faulty.added = Options, ("shift", "cap")
    faulty.inputs += (Operand("shift", optional=True),)
    problem = sample_problem(faulty, {"width": 256})
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    assert compile_plan(faulty, problem, 1, H100).choice.config.idle_cycles == 6
    merge_entries(path, Fingerprints(faulty, problem, H100), [])
    assert path.read_text() == before
    # It is still known for the call that was timed, for which an entry must serve.
    monkeypatch.delenv("KERNELPACK_STRICT")
    replace_in(path, "idle_cycles: 7", "fault: too_large")
    with pytest.warns(UserWarning, match="cannot serve this call"), pytest.warns(match="still serves"):
        compile_plan(faulty, problem, 2, H100)


def test_a_table_outlives_config_fields_that_are_renamed_dropped_and_added(
    faulty, store, choose, monkeypatch
):
    class Config(Settings):
        pause: int = pydantic.Field(9, validation_alias=pydantic.AliasChoices("pause", "idle_cycles"))
        fault: str | None = pydantic.Field(None, exclude=True)
        unroll: int = 4

        @property
        def idle_cycles(self):
            return self.pause

    replace_in(store({(0, None): 7}), "idle_cycles: 7", "idle_cycles: 7, fault: null")
    faulty.Config = Config
    monkeypatch.setenv("KERNELPACK_STRICT", "1")
    assert choose(1).config.model_dump() == {"pause": 7, "unroll": 4}
    assert faulty.parse_config({"idle_cycles": 7}) == choose(1).config


def test_a_file_that_does_not_hold_what_its_name_says_warns(store, choose):
    replace_in(store({(0, None): 1}), "op: faulty", "op: FAULTY")
    with pytest.warns(UserWarning, match="yaml:3: op and shape must read like faulty"):
        assert choose(1).origin == "heuristic"


def test_a_config_folder_that_is_missing_warns(tables, choose):
    tables.rmdir()
    with pytest.warns(UserWarning, match="KERNELPACK_CONFIG_DIR is .* no folder"):
        assert choose(1).origin == "heuristic"


def test_another_toolchain_only_warns_and_stays_on_record(store, tables, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr("kernelpack._tables.fingerprints.nvrtc_version", lambda: "12.9")
        store({(0, 1): 1})
    assert check(tables, None) and "timed with nvrtc 12.9" in capsys.readouterr().out
    file = read_table(store({(2, 2): 2}))
    verify(file)
    assert [entry.toolchain for entry in file.table.buckets] == ["nvrtc 12.9", None]


def test_only_the_code_that_a_kernel_includes_makes_its_table_stale(faulty, store, tmp_path):
    faulty.header = Path(shutil.copy(faulty.header, tmp_path))
    path = store({(0, 1): 1})
    (tmp_path / "unused.cuh").write_text("int unused;")
    replace_in(faulty.header, "  static void run(", '/* It\'s "new". */\tstatic\nvoid // here\n run (')
    verify(read_table(path))
    replace_in(faulty.header, "threads = 128", "threads = 64")
    with pytest.raises(TableError, match="source has changed, first for the bucket of 0 to 1"):
        verify(read_table(path))


def test_the_source_hash_sees_into_strings_and_past_formatting():
    assert code_hash('asm("a // b");') != code_hash('asm("a // c");')
    assert code_hash('asm("a b");') != code_hash('asm("ab");')
    assert code_hash('asm("a b");') == code_hash('asm("a "\n    "b");')
    assert code_hash("#define A \\\n  1") == code_hash("#define A 1")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bom_crlf_comments_and_another_order_read_the_same(store, encoding):
    path = store({(0, 1): 1, (2, 2): 2, (9, None): 3})
    expected = read_table(path).table
    fields = yaml.safe_load(path.read_text())
    fields["buckets"].reverse()
    path.write_bytes(
        "".join(f"{line}  # é\r\n" for line in yaml.safe_dump(fields).splitlines()).encode(encoding)
    )
    assert read_table(path).table == expected
    verify(read_table(path))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{max_tokens: 6", "{max_tokns: 6", ":6: max_tokns is not a known key"),
        ("- {max_tokens: null", "\t- {max_tokens: null", ":7: .*not tabs"),
        ("op: faulty", "op: faulty\nop: moe", ":3: op appears twice"),
        ("6, pinned: true", "6", ":6: .*needs `pinned: true`"),
        ("max_tokens: 6", "max_tokens: -6", ":6: buckets.0.max_tokens is -6"),
        ("max_tokens: 6", "max_tokens: null", ":7: this bucket overlaps"),
        ("max_tokens: 6", "min_tokens: 7, max_tokens: 6", ":6: min_tokens is 7"),
        ("op: faulty", "op: !!python/name:os.getcwd", ":2: could not determine a constructor"),
        (", dtype: float32", "", ":3: shape has the keys width; it must have width, dtype"),
        ("float32", "f32", ":3: dtype is 'f32'; it must be one of bfloat16"),
        ("width: 256", "width: 256px", ":3: width is '256px'; it must be a whole number"),
        ("width: 256", "width: 0400", ":3: 0400 is no decimal number"),
        ("max_tokens: 6", "max_tokens: 1:30", ":6: 1:30 is no decimal number"),
        ("op: faulty", "op: Faulty", ":2: op and shape must read like faulty"),
        ("sm_90a", "sm_80", ":4: the table is for sm_80, not sm_90a"),
        ("version: 1", "version: '1'", ":1: schema_version is '1', which is text; write it without quotes"),
        ("max_tokens: 6", "max_tokens: '6'", ":6: max_tokens is '6', which is text"),
        ("schema_version", "```yaml\nschema_version", ":1: .*Markdown fence"),
        ("version: 1", "version:\N{NO-BREAK SPACE}1", ":2: .*no-break spaces"),
        ("sm_90a", "hopper", ":4: gpu.architecture is 'hopper'"),
        ("op: faulty", "op: \0", ":2: .*characters"),
        ("op: faulty", "op: [&a [1], *a]", ":2: .*aliases"),
        ("op: faulty", "op: " + "[" * 20, ":2: nested more than 16"),
        pytest.param("op: faulty", "op: " + "[" * 100_000, ":2: .*nest", id="deep"),
        pytest.param("op: faulty", "#" * 300_000, ":2: the file passes the limit of 256 KiB", id="large"),
        pytest.param(PINNED, "", ":1: the file is empty", id="empty"),
        pytest.param(PINNED, "- 1", ":1: a table must be a mapping", id="list"),
    ],
)
def test_a_malformed_file_is_named_with_its_line_and_serving_goes_on(tables, choose, old, new, message):
    (tables / "mine.yaml").write_text(PINNED.replace(old, new))
    with pytest.warns(UserWarning, match="mine.yaml" + message):
        assert choose(1).origin == "heuristic"


@pytest.mark.parametrize("bad", [b"\xe9", b"\x07"])
def test_a_character_that_yaml_cannot_hold_is_named_with_its_line(tmp_path, bad):
    (tmp_path / "mine.yaml").write_bytes(f"# {'é' * 40}\n\n# caf".encode() + bad + b"\n" + PINNED.encode())
    with pytest.raises(TableError, match=r"mine.yaml:3: .*save the file as plain UTF-8"):
        read_table(tmp_path / "mine.yaml")


def test_merging_replaces_tuned_entries_and_keeps_pinned_ones(store):
    path = store({(0, 8): 1, (20, 22): 2})
    replace_in(path, "max_tokens: 22", "max_tokens: 22\n  pinned: true")
    file = read_table(store({(3, 4): 3, (17, 32): 4}))
    verify(file)
    found = [(entry.bucket, entry.config["idle_cycles"]) for entry in file.table.buckets]
    assert found == [((0, 2), 1), ((3, 4), 3), ((5, 8), 1), ((17, 19), 4), ((20, 22), 2), ((23, 32), 4)]


def test_merging_leaves_a_file_that_it_cannot_read(store):
    path = store({(0, 1): 1})
    path.write_text("buckets: [")
    with pytest.raises(TableError):
        store({(2, 2): 1})
    assert path.read_text() == "buckets: ["


def test_runs_that_share_a_folder_lose_no_entry(store):
    shards = [{(count, count): count for count in range(rank, 16, 4)} for rank in range(4)]
    threads = [threading.Thread(target=store, args=(shard,)) for shard in shards]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [entry.max_tokens for entry in read_table(store({})).table.buckets] == list(range(16))


@given(st.lists(st.integers(0, 30), unique=True), st.integers(0, 30), st.none() | st.integers(0, 10))
def test_uncovered_parts_are_the_set_difference(edges, first, length):
    edges.sort()
    covers = [Bucket(low, high) for low, high in zip(edges[::2], [*edges[1::2], None], strict=False)]
    bucket = Bucket(first, None if length is None else first + length)
    parts = uncovered(bucket, covers)
    for count in range(45):
        is_left = count in bucket and not any(count in cover for cover in covers)
        assert sum(count in part for part in parts) == is_left
