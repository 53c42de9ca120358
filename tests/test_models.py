import json

import pytest

from kernelpack._models.config import config_path, model_shapes, presets

LLAMA = {"hidden_size": 512, "intermediate_size": 1024, "num_attention_heads": 8, "num_key_value_heads": 2}


def sizes(model, op, keys, **options):
    shapes = [shape for name, shape in model_shapes(model, **options) if name == op]
    return [tuple(shape[key] for key in keys.split()) for shape in shapes]


@pytest.fixture
def saved(tmp_path):
    def save(fields, encoding="utf-8"):
        (tmp_path / "config.json").write_text(json.dumps(fields), encoding)
        return tmp_path

    return save


def compressed(**weights):
    return {"quant_method": "compressed-tensors", "config_groups": {"group_0": {"weights": weights}}}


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
def test_presets(model, tp, moe, mlp):
    assert config_path(model) in presets().values()
    assert sizes(model, "moe", "hidden intermediate experts top_k", tp=tp) == moe
    assert sizes(model, "mlp", "hidden intermediate", tp=tp) == mlp


def test_attention_is_sharded_and_too_few_key_heads_are_replicated(saved):
    assert sizes("Llama-3-8B", "gemm", "n k") == [(6144, 4096), (4096, 4096)]
    assert sizes(saved(LLAMA), "gemm", "n k", tp=4) == [(256, 512), (512, 128)]


def test_the_router_is_never_quantized():
    assert sizes("Mixtral-8x7B", "gemm", "n weight_format", weight_format="fp8_block")[-1] == (8, "none")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_nested_config_with_nulls_is_read_from_its_folder_or_file(saved, encoding):
    folder = saved({"torch_dtype": "float16", "text_config": LLAMA | {"head_dim": None}}, encoding)
    assert sizes(folder, "mlp", "intermediate dtype") == [(1024, "float16")]
    assert model_shapes(str(folder / "config.json")) == model_shapes(folder)


@pytest.mark.parametrize(
    ("quantization", "expected"),
    [
        ({"quant_method": "fp8", "weight_block_size": [128, 128]}, "fp8_block"),
        ({"quant_method": "fp8"}, "fp8_tensor"),
        ({"quant_method": "fbgemm_fp8"}, "fp8_channel"),
        (compressed(type="float", num_bits=8, strategy="channel"), "fp8_channel"),
        (compressed(type="float", num_bits=8, strategy="block", block_structure=[128, 128]), "fp8_block"),
    ],
)
def test_the_weight_format_is_the_checkpoints(saved, quantization, expected):
    assert sizes(saved(LLAMA | {"quantization_config": quantization}), "mlp", "weight_format") == [
        (expected,)
    ]


@pytest.mark.parametrize(
    ("quantization", "name"),
    [
        ({"quant_method": "awq", "bits": 4}, "awq"),
        ({"quant_method": "mxfp4"}, "mxfp4"),
        ({"quant_method": "fp8", "fmt": "e5m2"}, "e5m2"),
        ({"quant_method": "fp8", "weight_block_size": [64, 64]}, r"\[64, 64\]"),
        (compressed(type="int", num_bits=8, strategy="channel"), "int8 per channel"),
        (compressed(type="float", num_bits=8, strategy="group"), "group"),
    ],
)
def test_other_formats_are_refused_by_name_unless_one_is_given(saved, quantization, name):
    folder = saved(LLAMA | {"quantization_config": quantization})
    with pytest.raises(ValueError, match=name):
        model_shapes(folder)
    assert sizes(folder, "mlp", "weight_format", weight_format="none") == [("none",)]


@pytest.mark.parametrize(
    ("fields", "options", "message"),
    [
        ({"n_embd": 768}, {}, "lacks hidden_size"),
        ([], {}, "must hold an object"),
        (LLAMA | {"hidden_size": 0}, {}, "hidden_size is 0"),
        (LLAMA | {"hidden_size": True}, {}, "hidden_size is True"),
        (LLAMA | {"num_experts": 4}, {}, "num_experts_per_tok is 0"),
        (LLAMA, {"tp": 3}, "tp is 3; it must divide the model's MLP width, 1024"),
        (LLAMA, {"tp": 0}, "tp is 0"),
        (LLAMA, {"dtype": "int8"}, "dtype is 'int8'"),
    ],
)
def test_bad_input_is_named(saved, fields, options, message):
    with pytest.raises(ValueError, match=message):
        model_shapes(saved(fields), **options)


def test_a_hub_name_is_fetched_and_a_failure_is_one_line(saved, monkeypatch):
    hub = pytest.importorskip("huggingface_hub")
    files = {("someone/model", "config.json"): saved(LLAMA) / "config.json"}
    monkeypatch.setattr(hub, "hf_hub_download", lambda *key: files[key])
    assert sizes("someone/model", "mlp", "hidden") == [(512,)]
    with pytest.raises(ValueError, match="someone/other is no local path"):
        model_shapes("someone/other")
