"""Reading a model's config: sizes, ranks and bad files."""

import json

import pytest
from typer.testing import CliRunner

from kernelpack._cli import app
from kernelpack._models.checkpoint import find_checkpoint, presets
from kernelpack._models.needs import read_needs
from tests.models.configs import LLAMA, SPARSE, sizes


@pytest.mark.parametrize(
    ("model", "tp", "moe", "mlp"),
    [
        ("Qwen3-30B-A3B", 1, [(2048, 768, 128, 8)], []),
        ("qwen/qwen3-235b-a22b", 4, [(4096, 384, 128, 8)], []),
        ("mixtral-8x7b", 1, [(4096, 14336, 8, 2)], []),
        ("DeepSeek-V3", 8, [(7168, 256, 256, 8)], [(7168, 2304), (7168, 256)]),
        ("Granite-3.1-1B-A400M", 1, [(1024, 512, 32, 8)], []),
        ("gpt-oss-20b", 1, [(2880, 2880, 32, 4)], []),
        ("Llama-3-8B", 1, [], [(4096, 14336)]),
        ("Llama-3-70B", 8, [], [(8192, 3584)]),
        ("SmolLM2-135M", 1, [], [(576, 1536)]),
    ],
)
def test_presets(model, tp, moe, mlp, without_transformers):
    assert find_checkpoint(model).path in presets().values()
    assert sizes(model, "moe", "hidden intermediate experts top_k", tp=tp) == moe
    assert sizes(model, "mlp", "hidden intermediate", tp=tp) == mlp


def test_attention_is_sharded_and_too_few_key_heads_are_replicated(saved, without_transformers):
    assert sizes("Llama-3-8B", "gemm", "n k") == [(6144, 4096), (4096, 4096)]
    assert sizes(saved(LLAMA), "gemm", "n k", tp=4) == [(256, 512), (512, 128)]


def test_the_router_is_never_quantized(without_transformers):
    assert sizes("Mixtral-8x7B", "gemm", "n weight_format", weight_format="fp8_block")[-1] == (8, "none")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_nested_config_with_nulls_is_read_from_its_folder_or_file(saved, encoding):
    folder = saved({"torch_dtype": "float16", "text_config": LLAMA | {"head_dim": None}}, encoding)
    assert sizes(folder, "mlp", "intermediate dtype") == [(1024, "float16")]
    assert read_needs(str(folder / "config.json")).parts == read_needs(folder).parts


@pytest.mark.parametrize("family", ["llama", "phi3"])
def test_both_readers_shard_attention_whether_or_not_it_is_joined(saved, family, either_reader):
    folder = saved(LLAMA | {"model_type": family, "num_hidden_layers": 1})
    assert sorted(sizes(folder, "gemm", "n k", tp=4)) == [(256, 512), (512, 128)]


@pytest.mark.parametrize(
    ("tp", "ep", "expected"),
    [
        (1, 2, [(5, 10, 256)]),
        (2, 2, [(5, 10, 256)]),
        (4, 2, [(5, 10, 128)]),
        (1, 4, [(3, 10, 256), (2, 10, 256)]),
    ],
)
def test_expert_parallel_ranks_hold_whole_experts(saved, tp, ep, expected, without_transformers):
    assert sizes(saved(SPARSE), "moe", "experts global_experts intermediate", tp=tp, ep=ep) == expected
    assert sizes(saved(SPARSE), "mlp", "intermediate", tp=tp, ep=ep) == [(1024 // tp,)]


def test_tune_times_an_expert_parallel_share_with_its_map(saved, tmp_path, without_transformers):
    arguments = ["tune", "--dry-run", "--op", "moe", "--tokens", "1", "-o", str(tmp_path)]
    output = CliRunner().invoke(app, [*arguments, str(saved(SPARSE)), "--ep", "5"]).output
    target = output.splitlines()[0]
    assert target.startswith("moe:experts=2,top_k=4,")
    assert "global_experts=10" in target
    assert CliRunner().invoke(app, [*arguments, target]).output == output


@pytest.mark.parametrize(
    ("fields", "options", "message"),
    [
        ({"n_embd": 768}, {}, "lacks hidden_size"),
        ([], {}, "must hold an object"),
        (LLAMA | {"hidden_size": 0}, {}, "hidden_size is 0"),
        (LLAMA | {"hidden_size": True}, {}, "hidden_size is True"),
        (LLAMA | {"num_experts": 4}, {}, "num_experts_per_tok is 0"),
        (LLAMA | {"moe_num_experts": 4}, {}, "moe_num_experts, whose meaning depends on the model_type"),
        (LLAMA | {"Model_Type": "jamba"}, {}, "'Model_Type' must be spelled model_type"),
        (LLAMA | {"model_type": "llama", "headDim": 32}, {}, "'headDim' must be spelled head_dim"),
        (LLAMA | {"model_type": "their_own"}, {}, "their_own.*kernelpack tune moe:"),
        (SPARSE | {"hidden_size": 0}, {}, "hidden_size is 0"),
        (SPARSE | {"num_experts_per_tok": 11}, {}, "num_experts_per_tok is 11"),
        (SPARSE | {"num_experts": 10**9}, {}, "num_experts is 1000000000; it must be at most 4096"),
        (SPARSE | {"num_hidden_layers": 10**6}, {}, "num_hidden_layers is 1000000"),
        ({"model_type": "gpt2", "n_layer": 10**6}, {}, "n_layer is 1000000"),
        ({"text_config": SPARSE, "vision_config": {"depth": 1e6}}, {}, "depth is 1000000"),
        (SPARSE | {"hidden_size": 10**9}, {}, "hidden_size is 1000000000; it must be at most"),
        (LLAMA | {"head_dim": 2**20, "num_attention_heads": 64}, {}, "the size 67108864; the most is"),
        (LLAMA, {"tp": 3}, "tp is 3; it must divide the model's attention heads, 8"),
        (LLAMA, {"tp": 0}, "tp is 0"),
        (LLAMA, {"ep": 2}, "has no experts"),
        (SPARSE, {"ep": 11}, "ep is 11; it must be at most"),
        (SPARSE, {"tp": 4, "ep": 3}, "ep is 3; it must divide tp"),
        (LLAMA, {"dtype": "int8"}, "dtype is 'int8'"),
        (LLAMA, {"weight_format": "int3"}, "weight_format is 'int3'"),
        (LLAMA, {"dtype": "float32", "weight_format": "fp8_block"}, "float32; with fp8_block weights"),
    ],
)
def test_bad_input_is_named_in_one_line(saved, fields, options, message, either_reader):
    with pytest.raises(ValueError, match=message) as raised:
        read_needs(saved(fields), **options)
    assert "\n" not in str(raised.value)


def test_a_key_that_is_given_twice_is_refused(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps(LLAMA)[:-1] + ', "hidden_size": 64}')
    with pytest.raises(ValueError, match="hidden_size is given twice, as 512 and as 64"):
        read_needs(tmp_path)


@pytest.mark.parametrize("text", ["[" * 200_000, '{"a":' * 500 + "1" + "}" * 500], ids=["open", "closed"])
def test_deep_nesting_is_one_line_in_every_json_file(tmp_path, text):
    genai = pytest.importorskip("kernelpack.onnx._genai")
    (tmp_path / "config.json").write_text(text)
    for read in (genai.GenaiConfig, read_needs):
        with pytest.raises(ValueError, match=r"config\.json is nested more than 64 levels deep$"):
            read(tmp_path / "config.json")


def test_other_families_need_transformers(saved, without_transformers):
    with pytest.raises(ValueError, match=r"'jamba' model, install transformers; or .*kernelpack tune moe:"):
        read_needs(saved(SPARSE | {"model_type": "jamba"}))


def test_no_code_of_a_checkpoint_or_of_the_hub_is_run(saved):
    pytest.importorskip("transformers")
    own = {"auto_map": {"AutoConfig": "own.Config"}, "_attn_implementation": "someone/kernel"}
    folder = saved(SPARSE | own | {"model_type": "their_own", "architectures": ["Qwen3MoeForCausalLM"]})
    (folder / "own.py").write_text("raise SystemExit")
    assert sizes(folder, "moe", "experts intermediate") == [(10, 256)]


def test_a_hub_name_is_fetched_with_its_side_files_and_a_failure_is_one_line(saved, monkeypatch):
    hub = pytest.importorskip("huggingface_hub")
    folder = saved(LLAMA)

    def download(name, file):
        if name != "someone/model":
            raise OSError("no such\nrepository")
        if file == "hf_quant_config.json":
            saved(LLAMA, hf_quant_config={"quantization": {"quant_algo": "NVFP4"}})
        if not (folder / file).exists():
            raise hub.errors.EntryNotFoundError(file)
        return folder / file

    monkeypatch.setattr(hub, "hf_hub_download", download)
    assert sizes("someone/model", "mlp", "hidden weight_format") == [(512, "nvfp4")]
    with pytest.raises(ValueError, match=r"someone/other is no local path.*no such repository"):
        read_needs("someone/other")
