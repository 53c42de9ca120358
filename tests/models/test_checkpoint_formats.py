"""Each layer's weight format, as a checkpoint's config and its list of tensors state it."""

import numpy as np
import pytest
from safetensors.numpy import save_file

from kernelpack._models.needs import read_needs
from kernelpack._numerics.formats import FORMATS
from kernelpack._numerics.schemes import Scheme
from tests.models.configs import LLAMA, SPARSE, sizes

AWQ = {"quant_method": "awq", "bits": 4, "group_size": 128}
GPTQ = {"quant_method": "gptq", "bits": 4, "group_size": 128}
FP8 = {"quant_method": "fp8", "weight_block_size": [128, 128]}
AUTO_ROUND = {
    "quant_method": "auto-round",
    "bits": 4,
    "group_size": 128,
    "packing_format": "auto_round:auto_gptq",
}
W4 = {"type": "int", "num_bits": 4, "strategy": "group", "group_size": 128}
W8 = {"type": "float", "num_bits": 8, "strategy": "channel"}


def formats(model):
    """Those of the experts, the MLPs and the projections other than the router's."""
    shapes = [pair for pair in read_needs(model).shapes() if pair[1].get("n") != SPARSE["num_experts"]]
    return [{shape["weight_format"] for name, shape in shapes if name == op} for op in ("moe", "mlp", "gemm")]


def scheme(name, *details, **named):
    return Scheme(FORMATS[name], *details, **named)


def compressed(targets=("Linear",), activations=None, **weights):
    group = {"weights": weights, "targets": list(targets), "input_activations": activations}
    return {"quant_method": "compressed-tensors", "config_groups": {"group_0": group}}


@pytest.mark.parametrize(
    ("quantization", "expected"),
    [
        ({"quant_method": "fp8", "weight_block_size": [128, 128]}, scheme("fp8_block")),
        ({"quant_method": "fp8", "fmt": "float8_e4m3fn"}, scheme("fp8_tensor")),
        ({"quant_method": "fp8", "scale_fmt": "ue8m0"}, scheme("fp8_tensor", scale_type="uint8")),
        ({"quant_method": "fbgemm_fp8"}, scheme("fp8_channel")),
        (AWQ | {"version": "GEMM", "modules_to_not_convert": None}, scheme("int4_g128", True, "float16")),
        (GPTQ | {"group_size": 32}, scheme("int4_g32", False, "float16")),
        (GPTQ | {"group_size": -1, "desc_act": True, "sym": False}, scheme("int4_channel", True, "float16")),
        (GPTQ | {"desc_act": True, "static_groups": True}, scheme("int4_g128", False, "float16")),
        (compressed(activations=W8, **W8), scheme("fp8_channel", False, "bfloat16")),
        (
            compressed(activations=W8, **W8 | {"strategy": "block", "block_structure": [128, 128]}),
            scheme("fp8_block", False, "bfloat16"),
        ),
        (
            compressed(type="int", num_bits=4, strategy="group", group_size=32, symmetric=False),
            scheme("int4_g32", True, "bfloat16"),
        ),
        (compressed(type="float", num_bits=4, strategy="group", group_size=32), scheme("mxfp4")),
        (compressed(type="float", num_bits=4, strategy="tensor_group", group_size=16), scheme("nvfp4")),
        ({"quant_method": "modelopt", "quant_algo": "NVFP4"}, scheme("nvfp4")),
    ],
)
def test_the_weight_format_is_the_checkpoints(saved, quantization, expected):
    parts = read_needs(saved(LLAMA | {"quantization_config": quantization})).parts
    assert {part.scheme for part in parts if hasattr(part, "scheme")} == {expected}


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
MIXED = {"model.layers.1.mlp.experts": {"quant_algo": "NVFP4"}, "*self_attn*": {"quant_algo": "FP8"}}


@pytest.mark.parametrize(
    ("quantization", "expected"),
    [
        (compressed(**W4) | {"ignore": ["mlp.gate", "lm_head"]}, [INT4, INT4, INT4]),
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
    skipping = compressed(**W4) | {"ignore": ["model.layers.1"]}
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


def test_the_header_of_a_single_file_says_which_layers_have_scales(saved):
    folder = saved(LLAMA | {"quantization_config": {"quant_method": "fp8"}})
    path = folder / "model.safetensors"
    save_file({"model.layers.0.self_attn.o_proj.weight": np.zeros(1, np.float16)}, path)
    assert formats(folder)[2] == {"fp8_tensor", "none"}
    for content in (b"", b"version 1\noid sha256:0\nsize 80\n", path.read_bytes()[:-1]):
        path.write_bytes(content)
        with pytest.warns(UserWarning, match=r"model\.safetensors is unreadable"):
            assert formats(folder)[2] == {"fp8_tensor"}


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
        (GPTQ | {"bits": 8}, "int8 weights with a scale for each group of 128"),
        (GPTQ | {"desc_act": True}, "desc_act"),
        ({"quant_method": "modelopt", "quant_algo": "INT8_SQ"}, "INT8_SQ"),
        ({"quant_method": "fp8", "fmt": "e5m2"}, "e5m2"),
        ({"quant_method": "fp8", "weight_block_size": [64, 64]}, r"\[64, 64\]"),
        (
            compressed(type="int", num_bits=8, strategy="channel"),
            "int8 weights with a scale for each channel",
        ),
        (compressed(type="float", num_bits=8, strategy="group"), "group"),
        (compressed(type="float", num_bits=4, strategy="group", group_size=16), "without a global scale"),
        (compressed(**W4, actorder="group"), "actorder"),
        ({"quant_method": "awq", "bits": 4}, "lacks 'group_size'"),
        (GPTQ | {"sym": "false"}, "sym is 'false'"),
        (AWQ | {"modules_to_not_convert": "lm_head"}, "must be a list"),
        (FP8 | {"moe_quant_algo": "NVFP4", "attn_quant_algo": "INT8"}, "attn_quant_algo 'INT8'"),
        (GPTQ | {"checkpoint_format": "marlin"}, "the marlin layout"),
        (FP8 | {"scale_fmt": "e5m2"}, "scale_fmt 'e5m2'"),
        (compressed(**W4) | {"sparsity_config": {"format": "sparse-24-bitmask"}}, "sparse-24-bitmask"),
        (AUTO_ROUND | {"packing_format": "gguf:q4_0"}, "gguf:q4_0"),
        (compressed(**W4) | {"ignore": ["re:("]}, "cannot be read"),
    ],
)
def test_other_formats_are_refused_by_name_unless_one_is_given(saved, quantization, name):
    folder = saved(LLAMA | {"quantization_config": quantization})
    with pytest.raises(ValueError, match=name):
        read_needs(folder)
    assert sizes(folder, "mlp", "weight_format", weight_format="none") == [("none",)]


def index_of(*tensors):
    return {"model.safetensors.index": {"weight_map": dict.fromkeys(tensors, "absent.safetensors")}}


BLOCK = {"fp8_block"}
REQUANTIZED = FP8 | {"expert_dtype": "fp4", "moe_quant_algo": "NVFP4", "ignore": ["*.self_attn.*"]}
INT8_EMBEDDING = {"weights": W8 | {"type": "int"}, "targets": ["Embedding", "re:.*embed_tokens", "lm_head"]}


@pytest.mark.parametrize(
    ("quantization", "expected"),
    [
        pytest.param(REQUANTIZED, [{"nvfp4"}, BLOCK, BLOCK], id="moe_quant_algo"),
        pytest.param(
            REQUANTIZED | {"ignore": ["*.layers.1.*"]}, [{"mxfp4"}, BLOCK, BLOCK], id="not requantized"
        ),
        pytest.param(
            FP8
            | {
                "quant_algo": "MIXED_PRECISION",
                "quantized_layers": {"layers.1.mlp.experts": MIXED["model.layers.1.mlp.experts"]},
            },
            [{"nvfp4"}, BLOCK, BLOCK],
            id="quantized_layers",
        ),
        pytest.param(FP8 | {"store_dtype": "mxfp4"}, [{"mxfp4"}, BLOCK, BLOCK], id="store_dtype"),
        pytest.param(FP8 | {"routed_experts_quant_method": "mxfp4"}, [{"mxfp4"}, BLOCK, BLOCK], id="routed"),
        pytest.param(AUTO_ROUND, [INT4, INT4, INT4], id="auto-round"),
        pytest.param(
            AUTO_ROUND
            | {"extra_config": {".*self_attn.*": {"bits": 16}, "model.layers.0.mlp": {"group_size": 32}}},
            [INT4, {"int4_g32"}, NONE],
            id="auto-round by layer",
        ),
        pytest.param(
            AUTO_ROUND | {"block_name_to_quantize": "model.layers.1"}, [INT4, NONE, BOTH], id="blocks"
        ),
        pytest.param(
            compressed()
            | {"config_groups": {"a": INT8_EMBEDDING, "b": {"weights": W4, "targets": ["Linear"]}}},
            [INT4, INT4, INT4],
            id="an INT8 embedding",
        ),
        pytest.param(
            {"quant_method": "compressed-tensors", "kv_cache_scheme": W8}, [NONE] * 3, id="no group"
        ),
        pytest.param({"quant_algo": None, "kv_cache_quant_algo": "FP8"}, [NONE] * 3, id="no algorithm"),
        pytest.param(compressed(**W4 | {"num_bits": 4.0, "group_size": 128.0}), [INT4] * 3, id="4.0 bits"),
        pytest.param(
            compressed([" linear"], **W8 | {"strategy": "block", "block_structure": ["128", "128"]}),
            [BLOCK] * 3,
            id="as typed",
        ),
        pytest.param(AWQ | {"modules_to_not_convert": ["attn"]}, [INT4, INT4, NONE], id="a substring"),
        pytest.param(
            AWQ | {"modules_to_not_convert": ["gate"]}, [INT4, set(), BOTH], id="gate is no expert's"
        ),
        pytest.param(
            FP8 | {"ignored_layers": ["qkv_proj", "o_proj"]}, [BLOCK, BLOCK, NONE], id="a joined name"
        ),
    ],
)
def test_every_key_that_names_a_format_is_followed(saved, quantization, expected, either_reader):
    assert formats(saved(SPARSE | {"quantization_config": quantization})) == expected


@pytest.mark.parametrize("key", ["expert_dtype", "store_dtype", "moe_quant_algo", "shared_expert_dtype"])
def test_an_unknown_format_of_the_experts_is_refused(saved, key, without_transformers):
    with pytest.raises(ValueError, match=r"int3.*does not support"):
        read_needs(saved(SPARSE | {"quantization_config": FP8 | {key: "int3"}}))


STACKED = [f"model.layers.1.mlp.experts.{each}_proj" for each in ("gate_up", "down")]
SINGLE = [f"model.layers.1.mlp.experts.0.{each}_proj" for each in ("gate", "up", "down")]
NVFP4 = {"quant_algo": "NVFP4"}


@pytest.mark.parametrize(
    ("quantization", "tensors", "expected"),
    [
        (NVFP4, STACKED, NONE),
        (NVFP4, [*STACKED, *(f"{name}_weight_scale" for name in STACKED)], {"nvfp4"}),
        (FP8, [f"language_model.{name}.weight" for name in SINGLE], NONE),
        (FP8 | {"ignored_layers": ["experts"]}, [f"{name}.weight_scale_inv" for name in SINGLE], BLOCK),
        (GPTQ | {"modules_in_block_to_quantize": [["o_proj"]]}, [f"{name}.scales" for name in SINGLE], INT4),
        (FP8, [f"{name}.weight_scale{end}" for name in SINGLE for end in ("", "_2")], {"nvfp4"}),
    ],
)
def test_the_listed_tensors_decide(saved, quantization, tensors, expected, either_reader):
    assert formats(saved(SPARSE | {"quantization_config": quantization}, **index_of(*tensors)))[0] == expected


def test_a_router_that_has_scales_is_quantized(saved, either_reader):
    folder = saved(SPARSE | {"quantization_config": GPTQ}, **index_of("model.layers.1.mlp.gate.scales"))
    assert (10, "int4_g128") in sizes(folder, "gemm", "n weight_format")


def test_scales_without_a_format_are_refused(saved, without_transformers):
    scales = index_of("model.layers.0.self_attn.o_proj.weight_scale")
    with pytest.raises(ValueError, match="o_proj has scales, and the config gives it no format"):
        read_needs(saved(SPARSE | {"quantization_config": {"quant_method": "mxfp4"}}, **scales))


@pytest.mark.parametrize(
    "quantization",
    [
        AWQ | {"modules_to_not_convert": ["model.layers.0."]},
        compressed(**W4) | {"ignore": ["model.language_model.layers.0"]},
        compressed(**W4) | {"ignore": ["language_model.model.layers.0.*"]},
        compressed(**W4) | {"ignore": [r"re:^language_model\.model\.layers\.0\."]},
        GPTQ | {"dynamic": {r"-:model\.layers\.0\.": {}}},
    ],
)
def test_an_exclusion_may_have_any_wrappers_prefix(saved, quantization, either_reader):
    text = SPARSE | {"model_type": "qwen3_vl_moe_text", "head_dim": 128}
    wrapper = {"model_type": "qwen3_vl_moe", "text_config": text, "vision_config": {"depth": 1}}
    folder = saved(wrapper | {"quantization_config": quantization})
    assert formats(folder) == [INT4, NONE, BOTH]
    assert not [note for note in read_needs(folder).notes if "no module" in note]


def test_every_matrix_of_an_expert_counts(saved):
    pytest.importorskip("transformers")
    names = [name.replace(".0.", f".{expert}.") for name in SINGLE for expert in range(10)]
    folder = saved(SPARSE | {"quantization_config": compressed(**W4) | {"ignore": names}})
    assert (formats(folder)[0], read_needs(folder).notes) == (NONE, [])
    with pytest.raises(ValueError, match="differ in format"):
        read_needs(saved(SPARSE | {"quantization_config": compressed(**W4) | {"ignore": names[10:20]}}))


def test_targets_that_match_nothing_are_reported(saved, without_transformers):
    (note,) = read_needs(saved(SPARSE | {"quantization_config": compressed(["Linaer"], **W4)})).notes
    assert note == "Listed as quantized, but every layer is read in 16 bits: Linaer"


def test_a_fault_names_the_file_that_has_it(saved):
    with pytest.raises(ValueError, match=r"^\S+/quantize_config\.json: .* lacks 'group_size'"):
        read_needs(saved(LLAMA, quantize_config={"bits": 4}))


@pytest.mark.parametrize(
    ("quantization", "expected"),
    [
        (compressed(**W8), False),
        (compressed(activations=W8, **W8), None),
        (compressed(**W4), None),
        (compressed(activations={"type": "float", "num_bits": 8}, **W4), True),
        (compressed(activations={"type": "int", "num_bits": 8}, **W4), None),
        (compressed(activations={"num_bits": 8}, **W4), None),
        (compressed(activations={"type": "float", "num_bits": 4}, **W4), None),
        ({"quant_algo": "W4A8_MXFP4_FP8"}, True),
        ({"quant_algo": "W4A8_NVFP4_FP8"}, None),
        ({"quant_algo": "FP8_PB_WO"}, False),
        (FP8, None),
    ],
)
def test_the_checkpoint_says_whether_activations_may_be_fp8(
    saved, quantization, expected, without_transformers
):
    shapes = read_needs(saved(SPARSE | {"quantization_config": quantization})).shapes()
    quantized = [shape for _, shape in shapes if shape.get("weight_format", "none") != "none"]
    assert [shape.get("allow_fp8") for shape in quantized] == [expected] * 4


@pytest.mark.parametrize(
    ("quantization", "expected"),
    [
        (FP8 | {"expert_dtype": "fp4"}, True),
        (FP8 | {"expert_dtype": "fp4", "activation_scheme": "none"}, None),
        (FP8 | {"store_dtype": "mxfp4"}, None),
        ({"quant_method": "mxfp4"}, None),
    ],
)
def test_only_mxfp4_experts_that_were_trained_for_fp8_allow_it(
    saved, quantization, expected, without_transformers
):
    shapes = read_needs(saved(SPARSE | {"quantization_config": quantization})).shapes()
    assert [(each["weight_format"], each.get("allow_fp8")) for op, each in shapes if op == "moe"] == [
        ("mxfp4", expected)
    ]
