"""What is read of a config, against the real modules: a few families, or all with --every-family."""

import functools
import json
import re

import pytest
from torch import nn

from kernelpack._models import keys
from kernelpack._models.checkpoint import Checkpoint, presets
from kernelpack._models.families import FAMILIES
from kernelpack._models.needs import distinct, read_needs
from kernelpack._models.parts import Experts, Mlp, Norm, Projection, RouteCall
from kernelpack._models.ranks import rank_parts
from tests.support.model_configs import shrunk_fields
from tests.support.shrunk_models import moe_families, result, shrunk_model
from tests.support.tiny_models import transformers

read_modules = pytest.importorskip("kernelpack._models.modules").read_modules

# Names of their own for experts, plain experts, shared MLPs, an output gate, wrappers and hybrids.
QUICK = ["aria", "ernie4_5_moe", "gemma4", "granitemoehybrid", "llama4", "nemotron_h", "qwen3_5_moe"]
DENSE = """cohere2 gemma gemma2 gemma3 glm4 gpt2 gpt_neox granite lfm2 llama mistral nemotron olmo2 olmo3 phi
phi3 qwen2 qwen3 qwen3_5 smollm3 starcoder2""".split()  # noqa: SIM905
QUICK_KEYS = ["deepseek_v3", "gemma3_text", "glm4_moe", "gpt_oss", "olmoe", "qwen2"]


def pytest_generate_tests(metafunc):
    is_whole = metafunc.config.getoption("--every-family")
    if "any_family" in metafunc.fixturenames:
        metafunc.parametrize("any_family", moe_families() + DENSE if is_whole else QUICK)
    if "listed_family" in metafunc.fixturenames:
        metafunc.parametrize("listed_family", FAMILIES if is_whole else QUICK_KEYS)


@functools.cache
def reading_of(family):
    if not hasattr(transformers.models, family):
        pytest.skip(f"transformers {transformers.__version__} has no {family}")
    return read_modules(shrunk_fields(family), "bfloat16")


def modules_that_run(family):
    """The modules of the real, unpatched model, each with its first arguments."""
    model, seen = shrunk_model(family), {}
    for name, module in model.named_modules():
        module.register_forward_pre_hook(lambda *call, name=name: seen.setdefault(name, call) and None)
    result(model)
    return {name: call for name, call in seen.items() if call[0] is not model.get_output_embeddings()}


def tail(name):
    """Wrappers add prefixes."""
    return re.sub(r"^((language_)?model\.(encoder\.|decoder\.)?|thinker\.)*", "", name)


def assert_linear_is_read(name, module, reading):
    layers = [part for part in reading.parts if isinstance(part, Projection)]
    layers += [layer for part in reading.parts if isinstance(part, Mlp) for layer in part.layers]
    # A joined QKV is read as three layers, which have its name second.
    found = {tail(each.names[0]): each for each in layers if tail(each.names[0]) == name} or {
        each.names[0]: each for each in layers if name in map(tail, each.names)
    }
    assert sum(layer.n for layer in found.values()) == module.out_features, name
    assert {(each.k, each.has_bias) for each in found.values()} == {
        (module.in_features, module.bias is not None)
    }


def assert_experts_are_read(module, arguments, part):
    weights = sum(each.numel() for name, each in module.named_parameters() if "bias" not in name)
    assert part.hidden == arguments[0].shape[-1]
    assert part.experts * part.hidden * part.intermediate * (2 + part.gated) == weights
    assert part.experts == getattr(module, "num_routed_experts", module.num_experts)
    ids = [each for each in arguments if not each.is_floating_point()]
    assert part.top_k == (ids[0].shape[1] if ids else 1)


def test_a_family_is_read_as_it_is_or_says_what_is_missing(any_family):
    reading = reading_of(any_family)
    has_own_layout = any_family == "aria" and transformers.__version__.startswith("5.17")
    assert any_family not in QUICK or bool(reading.gaps) == has_own_layout
    experts = {tail(part.matrices[0][0]): part for part in reading.parts if isinstance(part, Experts)}
    mlps = {tail(part.layers[0].names[0]): part for part in reading.parts if isinstance(part, Mlp)}
    said = {tail(line.split()[2].removesuffix(":")) for line in reading.notes + reading.gaps}
    blocks = 0
    for name, (module, arguments) in modules_that_run(any_family).items():
        kind, name = type(module).__name__, tail(name)
        is_said = re.sub(r"\b\d+\b", "*", name) in said
        if ".experts." in name:
            continue
        if type(module) is nn.Linear:
            assert_linear_is_read(name, module, reading)
        elif kind.endswith("Experts") and not is_said:
            blocks += 1
            (part,) = (part for key, part in experts.items() if key.startswith(f"{name}."))
            assert_experts_are_read(module, arguments, part)
        elif kind.endswith("MLP") and not is_said and "experts" not in module._modules:
            (part,) = (part for key, part in mlps.items() if key.startswith(f"{name}."))
            weights = sum(each.numel() for each in module.parameters() if each.ndim == 2)
            assert (part.hidden * (1 + part.gated) + part.outputs) * part.intermediate == weights
        elif kind.endswith("RMSNorm") and not is_said:
            assert arguments[0].shape[-1] in {
                each.width for each in reading.parts if isinstance(each, Norm)
            }, name
    assert blocks == len(experts)
    assert blocks or reading.gaps or any_family in DENSE


def test_most_families_are_read_in_full(request):
    if not request.config.getoption("--every-family"):
        pytest.skip("needs --every-family")
    families = moe_families()
    short = [family for family in families if reading_of(family).gaps]
    print(
        f"{len(families) - len(short)} of {len(families)} families are read in full; not {', '.join(short)}"
    )
    assert len(short) <= 0.1 * len(families)


def assert_both_readers_agree(fields, path):
    from_keys, from_modules = (
        distinct(rank_parts(reading.parts, 2, 1))
        for reading in (keys.read_keys(Checkpoint(path, fields)), read_modules(fields, "bfloat16"))
    )
    if not any(isinstance(part, RouteCall) for part in from_modules):  # patch leaves this router.
        from_keys = [part for part in from_keys if not isinstance(part, RouteCall)]
    assert sorted(map(described, from_keys)) == sorted(map(described, from_modules))


def described(part):
    return repr(
        {
            key: value
            for key, value in vars(part).items()
            if key not in ("names", "layers", "matrices", "heads")
        }
    )


@pytest.mark.parametrize("stated", ["sizes", "options"])
def test_the_keys_of_a_listed_family_tell_what_its_modules_do(listed_family, stated, tmp_path):
    if listed_family not in transformers.CONFIG_MAPPING:
        pytest.skip(f"transformers {transformers.__version__} has no {listed_family}")
    family, defaults = (
        FAMILIES[listed_family],
        transformers.AutoConfig.for_model(listed_family).get_text_config(),
    )
    fields = {"hidden_size": 640, "intermediate_size": 96, "num_attention_heads": 160, "num_hidden_layers": 4}
    if family.has_experts:
        experts = next(
            key
            for key in ("n_routed_experts", "num_experts", "num_local_experts")
            if key in defaults.to_dict()
        )
        fields |= {experts: 16, "num_experts_per_tok": 2}
    if family.has_expert_width:
        fields["moe_intermediate_size"] = 48
    if family.has_latent_attention:
        fields |= {"kv_lora_rank": 24, "qk_nope_head_dim": 8, "qk_rope_head_dim": 8, "v_head_dim": 4}
        fields["num_key_value_heads"] = 160
    if stated == "options":
        options = {"num_key_value_heads": 160, "head_dim": 8, "q_lora_rank": None, "n_shared_experts": 3}
        options |= {"shared_intermediate_size": 80, "first_k_dense_replace": 2, "mlp_only_layers": [1]}
        flags = ("attention_bias", "mlp_bias", "use_bias", "use_qk_norm", "norm_topk_prob")
        options |= {flag: not getattr(defaults, flag, None) for flag in flags}
        fields |= {key: value for key, value in options.items() if key in defaults.to_dict()}
    if listed_family in ("helium", "ministral"):
        fields["head_dim"] = 4  # One takes no other, and one has no default.
    if family.has_latent_attention:
        fields.pop("head_dim", None)
    if re.search("_vl|glm4v", listed_family):
        rope = {"rope_type": "default", "rope_theta": 1e4, "partial_rotary_factor": 1.0}
        width = fields.get("head_dim", family.defaults["head_dim"] or 4)
        fields["rope_parameters"] = rope | {"mrope_section": [width // 2 - 2, 1, 1]}
    assert_both_readers_agree(fields | {"model_type": listed_family}, tmp_path / "config.json")


@pytest.mark.parametrize("name", sorted(presets().keys() - {"SmolLM2-135M"}))
def test_a_preset_is_the_same_with_and_without_transformers(name):
    fields = json.loads(presets()[name].read_bytes())
    layers = fields.get("first_k_dense_replace", 0) + 1
    assert_both_readers_agree(fields | {"num_hidden_layers": layers}, presets()[name])


@pytest.mark.parametrize(
    ("family", "changes", "op", "expected"),
    [
        ("qwen3_next", {}, "gemm", {"n": (2 * 16 + 2 * 2) * 256, "k": 2048}),
        ("mimo_v2_flash", {}, "gemm", {"n": (64 + 4) * 192 + 4 * 128, "k": 4096}),
        (
            "nemotron_h",
            {"moe_latent_size": 1024},
            "moe",
            {"hidden": 1024, "intermediate": 7688, "gated": False},
        ),
    ],
)
def test_full_sizes(family, changes, op, expected, tmp_path):
    layers = {} if family == "nemotron_h" else {"num_hidden_layers": 4}
    transformers.AutoConfig.for_model(family, **layers, **changes).save_pretrained(tmp_path)
    assert any(
        name == op and expected.items() <= shape.items() for name, shape in read_needs(tmp_path).shapes()
    )
