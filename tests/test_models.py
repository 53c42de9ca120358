"""Reading a model's config: sizes, ranks, weight formats and bad files."""

import json
import sys

import pytest
from typer.testing import CliRunner

from kernelpack._cli import app
from kernelpack._models import needs
from kernelpack._models.checkpoint import find_checkpoint, presets
from kernelpack._models.needs import read_needs
from kernelpack._models.parts import Storage

LLAMA = {"hidden_size": 512, "intermediate_size": 1024, "num_attention_heads": 8, "num_key_value_heads": 2}
SPARSE = LLAMA | {
    "model_type": "qwen3_moe",
    "num_hidden_layers": 2,
    "num_experts": 10,
    "num_experts_per_tok": 4,
    "moe_intermediate_size": 256,
    "mlp_only_layers": [0],
}
AWQ = {"quant_method": "awq", "bits": 4, "group_size": 128}
GPTQ = {"quant_method": "gptq", "bits": 4, "group_size": 128}


def sizes(model, op, keys, **options):
    shapes = [shape for name, shape in read_needs(model, **options).shapes() if name == op]
    return [tuple(shape[key] for key in keys.split()) for shape in shapes]


def formats(model):
    """Those of the experts, the MLPs and the projections other than the router's."""
    shapes = [pair for pair in read_needs(model).shapes() if pair[1].get("n") != SPARSE["num_experts"]]
    return [{shape["weight_format"] for name, shape in shapes if name == op} for op in ("moe", "mlp", "gemm")]


@pytest.fixture
def without_transformers(monkeypatch):
    monkeypatch.setattr(needs, "has_transformers", lambda: False)
    monkeypatch.setitem(sys.modules, "kernelpack._models.modules", None)


@pytest.fixture(params=["modules", "keys"])
def either_reader(request):
    if request.param == "keys":
        request.getfixturevalue("without_transformers")
    else:
        pytest.importorskip("transformers")


@pytest.fixture
def saved(tmp_path):
    def save(fields, encoding="utf-8", **beside):
        (tmp_path / "config.json").write_text(json.dumps(fields), encoding)
        for name, content in beside.items():
            (tmp_path / f"{name}.json").write_text(json.dumps(content), encoding)
        return tmp_path

    return save


def compressed(targets=("Linear",), **weights):
    group = {"weights": weights, "targets": list(targets)}
    return {"quant_method": "compressed-tensors", "config_groups": {"group_0": group}}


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
    assert read_needs(str(folder / "config.json")) == read_needs(folder)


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
    ("quantization", "expected"),
    [
        ({"quant_method": "fp8", "weight_block_size": [128, 128]}, Storage("fp8_block")),
        ({"quant_method": "fp8", "fmt": "float8_e4m3fn"}, Storage("fp8_tensor")),
        ({"quant_method": "fp8", "scale_fmt": "ue8m0"}, Storage("fp8_tensor", scale_type="uint8")),
        ({"quant_method": "fbgemm_fp8"}, Storage("fp8_channel")),
        (AWQ | {"version": "GEMM", "modules_to_not_convert": None}, Storage("int4_g128", True, "float16")),
        (GPTQ | {"group_size": 32}, Storage("int4_g32", False, "float16")),
        (GPTQ | {"group_size": -1, "desc_act": True, "sym": False}, Storage("int4_channel", True, "float16")),
        (GPTQ | {"desc_act": True, "static_groups": True}, Storage("int4_g128", False, "float16")),
        (compressed(type="float", num_bits=8, strategy="channel"), Storage("fp8_channel", False, "bfloat16")),
        (
            compressed(type="float", num_bits=8, strategy="block", block_structure=[128, 128]),
            Storage("fp8_block", False, "bfloat16"),
        ),
        (
            compressed(type="int", num_bits=4, strategy="group", group_size=32, symmetric=False),
            Storage("int4_g32", True, "bfloat16"),
        ),
        (compressed(type="float", num_bits=4, strategy="group", group_size=32), Storage("mxfp4")),
        (compressed(type="float", num_bits=4, strategy="tensor_group", group_size=16), Storage("nvfp4")),
        ({"quant_method": "modelopt", "quant_algo": "NVFP4"}, Storage("nvfp4")),
    ],
)
def test_the_weight_format_is_the_checkpoints(saved, quantization, expected):
    parts = read_needs(saved(LLAMA | {"quantization_config": quantization})).parts
    assert {part.storage for part in parts if hasattr(part, "storage")} == {expected}


@pytest.mark.parametrize(
    ("beside", "expected"),
    [
        ({"hf_quant_config": {"quantization": {"quant_algo": "FP8", "exclude_modules": []}}}, "fp8_tensor"),
        ({"quantize_config": {"bits": 4, "group_size": 64}}, "int4_g64"),
        ({"quant_config": {"w_bit": 4, "q_group_size": 128}}, "int4_g128"),
    ],
)
def test_a_format_may_be_named_only_beside_the_config(saved, beside, expected):
    assert sizes(saved(LLAMA, "utf-8-sig", **beside), "mlp", "weight_format") == [(expected,)]


INT4, NONE, BOTH = {"int4_g128"}, {"none"}, {"int4_g128", "none"}
W4 = {"type": "int", "num_bits": 4, "strategy": "group", "group_size": 128}
MIXED = {"model.layers.1.mlp.experts": {"quant_algo": "NVFP4"}, "*self_attn*": {"quant_algo": "FP8"}}


@pytest.mark.parametrize(
    ("quantization", "expected"),
    [
        (AWQ | {"modules_to_not_convert": ["mlp.gate", "lm_head"]}, [INT4, INT4, INT4]),
        (AWQ | {"modules_to_not_convert": ["model.layers.0."]}, [INT4, NONE, BOTH]),
        (AWQ | {"modules_to_not_convert": ["model.layers.*.self_attn"]}, [INT4, INT4, NONE]),
        (
            GPTQ | {"dynamic": {r"-:.*\.experts\..*": {}, r"+:.*attn": {"group_size": 32}}},
            [NONE, INT4, {"int4_g32"}],
        ),
        (
            compressed(**W4) | {"ignore": ["re:.*self_attn.*", r"re:.*mlp\.(gate|up|down)_proj"]},
            [INT4, NONE, NONE],
        ),
        (compressed([r"re:.*experts\.\d+\.\w+_proj$"], **W4), [INT4, NONE, NONE]),
        (compressed(**W4) | {"ignore": ["model.layers.0.mlp.down_proj"]}, [INT4, set(), BOTH]),
        ({"quant_method": "mxfp4"}, [{"mxfp4"}, NONE, NONE]),
        ({"quant_method": "fp8", "expert_dtype": "fp4"}, [{"mxfp4"}, {"fp8_tensor"}, {"fp8_tensor"}]),
        ({"quant_algo": "MIXED_PRECISION", "quantized_layers": MIXED}, [{"nvfp4"}, NONE, {"fp8_tensor"}]),
    ],
)
def test_each_layer_has_its_own_format(saved, quantization, expected, either_reader):
    assert formats(saved(SPARSE | {"quantization_config": quantization})) == expected


def test_layer_1_is_not_layer_10(saved, either_reader):
    skipping = AWQ | {"modules_to_not_convert": ["model.layers.1"]}
    fields = SPARSE | {"num_hidden_layers": 11, "mlp_only_layers": [10], "quantization_config": skipping}
    assert formats(saved(fields)) == [BOTH, INT4, BOTH]
    fields["quantization_config"] = AWQ | {"modules_to_not_convert": ["model.layers.7.mlp"]}
    assert formats(saved(fields)) == [BOTH, INT4, INT4]
    assert read_needs(saved(fields)).notes == []


def test_experts_go_by_the_names_that_the_checkpoint_has(saved, either_reader):
    fields = SPARSE | {"model_type": "mixtral", "num_local_experts": 10, "mlp_only_layers": []}
    quantization = compressed([r"re:.*block_sparse_moe\.experts\.\d+\.w[123]"], **W4)
    assert formats(saved(fields | {"quantization_config": quantization})) == [INT4, set(), NONE]


def test_a_layer_saved_without_scales_is_not_quantized(saved, either_reader):
    tensors = [f"model.layers.0.mlp.{each}_proj.weight" for each in ("gate", "up", "down")]
    tensors += [f"model.layers.0.self_attn.o_proj.{each}" for each in ("weight", "weight_scale_inv")]
    index = {"model.safetensors.index": {"weight_map": dict.fromkeys(tensors, "absent.safetensors")}}
    folder = saved(SPARSE | {"quantization_config": {"quant_method": "fp8"}}, **index)
    assert formats(folder) == [{"fp8_tensor"}, NONE, {"fp8_tensor"}]


def test_an_exclusion_that_matches_nothing_is_reported(saved):
    pytest.importorskip("transformers")
    skipping = AWQ | {"modules_to_not_convert": ["lm_head", "input_layernorm", "self_atn"]}
    (note,) = read_needs(saved(SPARSE | {"quantization_config": skipping})).notes
    assert note.endswith("no module of the model: self_atn")


@pytest.mark.parametrize(
    ("quantization", "name"),
    [
        ({"quant_method": "bitsandbytes"}, "bitsandbytes"),
        (AWQ | {"version": "gemv"}, "gemv"),
        (GPTQ | {"bits": 8}, "8 bits"),
        (GPTQ | {"desc_act": True}, "desc_act"),
        ({"quant_method": "modelopt", "quant_algo": "INT8_SQ"}, "INT8_SQ"),
        ({"quant_method": "fp8", "fmt": "e5m2"}, "e5m2"),
        ({"quant_method": "fp8", "weight_block_size": [64, 64]}, r"\[64, 64\]"),
        (compressed(type="int", num_bits=8, strategy="channel"), "int8 per channel"),
        (compressed(type="float", num_bits=8, strategy="group"), "group"),
        (compressed(**W4, actorder="group"), "actorder"),
        ({"quant_method": "awq", "bits": 4}, "lacks 'group_size'"),
        (GPTQ | {"sym": "false"}, "sym is 'false'"),
        (AWQ | {"modules_to_not_convert": "lm_head"}, "must be a list"),
        (compressed(**W4) | {"ignore": ["re:("]}, "cannot be read"),
    ],
)
def test_other_formats_are_refused_by_name_unless_one_is_given(saved, quantization, name):
    folder = saved(LLAMA | {"quantization_config": quantization})
    with pytest.raises(ValueError, match=name):
        read_needs(folder)
    assert sizes(folder, "mlp", "weight_format", weight_format="none") == [("none",)]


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
