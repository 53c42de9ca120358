"""fuse on whole models: their structure, their files, and what torch exports."""

import numpy as np
import onnx
import onnx.inliner
import pytest
import torch
from typer.testing import CliRunner

import kernelpack.onnx
from kernelpack._cli import app
from tests.support.accuracy import relative_error
from tests.support.decoder import TINY, decoder_model
from tests.support.rewriting import (
    assert_agree,
    check_fusion,
    export_logits,
    onnxruntime,
    op_types,
    parse,
    reasons,
    run_ours,
    run_standard,
)

SMOLLM2 = "HuggingFaceTB/SmolLM2-135M-Instruct"
LINEAR = "(float[t, 8] x, float[8, 8] w, float[8] bias, bool flag) => (float[t, 8] y)"


def branches(then, otherwise):
    return f"""y = If(flag) <then_branch = yes () => (float[t, 8] z) {{ {then} }},
        else_branch = no () => (float[t, 8] z) {{ {otherwise} }}>"""


def test_weights_stay_as_they_are_and_a_second_run_changes_nothing():
    model = decoder_model(TINY)
    fused = kernelpack.onnx.fuse(model).model
    onnx.checker.check_model(fused, full_check=True)
    stored = [sorted(each.graph.initializer, key=lambda tensor: tensor.name) for each in (model, fused)]
    assert stored[0] == stored[1]
    again = kernelpack.onnx.fuse(fused)
    assert again.report.fused == () and again.model.graph.node == fused.graph.node


def test_a_model_with_nothing_to_fuse():
    model = parse("(float[3] x) => (float[3] y) { y = Neg(x) }")
    del model.opset_import[1:]
    result = check_fusion(model, ["Neg"])
    assert str(result.report) == "Fused nothing." and result.model.opset_import == model.opset_import


def test_patterns_inside_subgraphs():
    taken = '"z/Gemm"'  # The name that a new node would like.
    body = branches(f"p = MatMul({taken}, w)  z = Add(p, bias)", f"p = MatMul({taken}, w)  z = Relu(p)")
    model = parse(f"{LINEAR} {{ {taken} = Neg(x)  {body} }}")
    del model.opset_import[1:]
    assert check_fusion(model, ["Neg", "If"]).report.counts == {"Gemm": 2}


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("p = MatMul(x, w)  " + branches("z = Relu(p)", "z = Neg(x)"), "outside this subgraph"),
        ("p = MatMul(x, w)  q = Relu(p)  " + branches("z = Neg(q)", "z = Neg(p)"), "used elsewhere"),
    ],
)
def test_patterns_across_subgraphs_stay(body, reason):
    model = parse(f"{LINEAR} {{ {body} }}")
    result = check_fusion(model, op_types(model))
    assert reason in reasons(result) and result.report.fused == ()


def test_patterns_in_functions_are_reported_and_fuse_once_inlined():
    function = (
        '<domain: "local", opset_import: ["": 20]> Layer (a, b) => (c) { p = MatMul(a, b)  c = Relu(p) }'
    )
    model = parse(f"{LINEAR} {{ y = local.Layer(x, w) }}", functions=function)
    assert "onnx.inliner" in reasons(check_fusion(model, ["Layer"]))
    check_fusion(onnx.inliner.inline_local_functions(model), ["kp.Gemm"])


def test_shapes_are_followed_through_nodes_that_onnx_does_not_know():
    body = "n = SimplifiedLayerNormalization(x, bias)  m = Neg(n)  p = MatMul(m, w)  y = Add(p, n)"
    check_fusion(parse(f"{LINEAR} {{ {body} }}"), ["kp.RMSNorm", "Neg", "kp.Gemm"])


def test_a_bias_needs_no_shape_of_the_input():
    body = "wide = com.microsoft.ExpandDims(x, zero)  m = Squeeze(wide)  p = MatMul(m, w)  y = Add(p, bias)"
    check_fusion(parse(f"{LINEAR} <int32 zero = {{0}}> {{ {body} }}"), ["ExpandDims", "Squeeze", "kp.Gemm"])


def test_another_version_of_our_domain_is_refused():
    model = parse(f"{LINEAR} {{ y = Gemm(x, w, bias) }}")
    model.opset_import[2].version = 2
    with pytest.raises(ValueError, match=r"imports ai\.kernelpack 2"):
        kernelpack.onnx.fuse(model)


def test_sparse_initializers_are_refused_rather_than_lost():
    model = parse(f"{LINEAR} {{ y = Gemm(x, w, bias) }}")
    model.graph.sparse_initializer.add()
    with pytest.raises(ValueError, match="sparse initializers"):
        kernelpack.onnx.fuse(model)


def test_the_commands_on_external_data_with_even_the_constants_in_it(tmp_path):
    model, ids = decoder_model(TINY, "float32"), {"input_ids": torch.randint(50, (2, 5))}
    expected = run_standard(model, ids)
    path = tmp_path / "model.onnx"
    onnx.save(model, path, save_as_external_data=True, size_threshold=0, convert_attribute=True)
    # With no folder to look in, the constants cannot be read, and no norm may be assumed.
    assert "RMSNorm" not in kernelpack.onnx.fuse(onnx.load(path, load_external_data=False)).report.counts

    assert "5 RMSNorm" in CliRunner().invoke(app, ["onnx", "fuse", str(path), str(path)]).output
    lowered = tmp_path / "elsewhere" / "lowered.onnx"
    assert CliRunner().invoke(app, ["onnx", "lower", str(path), str(lowered)]).exit_code == 0
    assert op_types(onnx.load(path)).count("kp.MLP") == 2
    assert_agree(run_standard(onnx.load(lowered), ids), expected)


def test_weights_past_2_gb_are_not_read(tmp_path):
    size = 2**15
    model = parse(f"(float[t, {size}] x) => (float[t, {size}] y) {{ p = MatMul(x, w)  y = Relu(p) }}")
    weight = model.graph.initializer.add(name="w", data_type=onnx.TensorProto.FLOAT, dims=[size, size])
    weight.data_location = onnx.TensorProto.EXTERNAL
    weight.external_data.add(key="location", value="weights.bin")
    with open(tmp_path / "weights.bin", "wb") as sparse:
        sparse.truncate(4 * size * size)
    (tmp_path / "model.onnx").write_bytes(model.SerializeToString())
    fused = kernelpack.onnx.fuse(tmp_path / "model.onnx").model
    assert op_types(fused) == ["kp.Gemm"]
    for each in (fused, kernelpack.onnx.lower(fused)):
        assert each.ByteSize() < 2000 and each.graph.initializer[0].data_location == onnx.TensorProto.EXTERNAL


def test_a_fused_float16_decoder_matches_the_unfused(device):
    sizes = TINY
    model, ids = decoder_model(sizes), {"input_ids": torch.randint(sizes.vocabulary, (2, 13))}
    result = kernelpack.onnx.fuse(model)
    assert result.report.counts == {
        "RMSNorm": 2 * sizes.layers + 1,
        "MLP": sizes.layers,
        "Gemm": 4 * sizes.layers + 1,
    }
    (unfused,), (fused,) = run_standard(model, ids, device), run_ours(result.model, ids, device)
    # Each of the two rounds several times a layer, and the errors add up like a random walk.
    assert relative_error(fused, unfused.double()) < 2 * sizes.layers**0.5 * torch.finfo(torch.float16).eps


@pytest.mark.parametrize(
    ("family", "dtype", "options"),
    [("llama", torch.float32, {}), ("gemma", torch.float16, {"optimize": False})],
    ids=["llama", "gemma unoptimized"],
)
def test_a_small_model_as_torch_exports_it(family, dtype, options):
    transformers = pytest.importorskip("transformers")
    sizes = {"hidden_size": 32, "intermediate_size": 48, "vocab_size": 40, "head_dim": 16}
    layers = {"num_hidden_layers": 1, "num_attention_heads": 2, "num_key_value_heads": 2}
    config = transformers.AutoConfig.for_model(family, initializer_range=0.2, **sizes, **layers)
    module = transformers.AutoModelForCausalLM.from_config(config).to(dtype)
    for name, parameter in module.named_parameters():
        if "norm" in name:
            torch.nn.init.uniform_(parameter, 0.5, 1.5)
    model = export_logits(module, **options).model_proto
    result = kernelpack.onnx.fuse(model)
    assert result.report.counts == {"RMSNorm": 3, "MLP": 1, "Gemm": 5}, str(result.report)
    assert "ReduceMean" not in op_types(result.model)
    ids = {"input_ids": torch.randint(40, (3, 7))}
    assert_agree(run_ours(result.model, ids), run_standard(model, ids))


@pytest.mark.real_model
def test_smollm2_fuses_whole_and_keeps_its_greedy_tokens(tmp_path):
    transformers = pytest.importorskip("transformers")
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(SMOLLM2, local_files_only=True)
        module = transformers.AutoModelForCausalLM.from_pretrained(
            SMOLLM2, local_files_only=True, dtype=torch.float32
        )
    except OSError:
        pytest.skip(f"needs a model: run `hf download {SMOLLM2}`")
    question = [{"role": "user", "content": "Why is the sky blue?"}]
    prompt = tokenizer.apply_chat_template(question, add_generation_prompt=True, return_tensors="pt")
    expected = module.generate(**prompt, max_new_tokens=24, do_sample=False).numpy()

    export_logits(module, tmp_path / "smollm2.onnx")
    result = kernelpack.onnx.fuse(tmp_path / "smollm2.onnx")
    assert result.report.counts == {"RMSNorm": 61, "MLP": 30, "Gemm": 121}, str(result.report)
    lowered = kernelpack.onnx.session(kernelpack.onnx.lower(result.model), providers=["CPUExecutionProvider"])
    for session in (onnxruntime.InferenceSession(tmp_path / "smollm2.onnx"), lowered):
        ids = prompt["input_ids"].numpy()
        while ids.shape != expected.shape:
            (logits,) = session.run(None, {"input_ids": ids})
            ids = np.concatenate([ids, logits[:, -1:].argmax(-1)], axis=1)
        assert ids.tolist() == expected.tolist(), tokenizer.decode(ids[0])
