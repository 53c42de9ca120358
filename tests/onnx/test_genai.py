"""The real onnxruntime-genai generates from a deployed folder. The stand-in driver computes nothing."""

import json

import onnx
import pytest
import torch

from kernelpack._core.gpu import find_gpu
from kernelpack.onnx._deploy import deploy
from tests.support import ort
from tests.support.rewriting import parse

genai = pytest.importorskip("onnxruntime_genai")

# No attention, and no cache to keep for it.
DECODER = """(int64[batch, sequence] input_ids, int64[batch, total] attention_mask)
    => (float[batch, sequence, 64] logits) {
    rows = Gather(embeddings, input_ids)  logits = RMSNormalization(rows, weight) }"""
CONFIG = {
    "model": {
        "type": "llama",
        "vocab_size": 64,
        "context_length": 16,
        "eos_token_id": 63,
        "pad_token_id": 63,
        "decoder": {"filename": "model.onnx", "num_hidden_layers": 0, "hidden_size": 64},
    },
    "search": {"min_length": 8, "max_length": 8},
}


def test_the_generator_loads_the_library_and_finds_a_plan_for_each_step(tmp_path):
    source, out, model = tmp_path / "source", tmp_path / "out", parse(DECODER, opset=23)
    weights = {"embeddings": torch.randn(64, 64), "weight": torch.ones(64)}
    model.graph.initializer.extend(ort.initializer(*each) for each in weights.items())
    source.mkdir()
    onnx.save(model, source / "model.onnx")
    (source / "genai_config.json").write_text(json.dumps(CONFIG))
    deploy(source, out, [find_gpu("h100")], tell=print)

    with ort.stand_in_driver(library_path=out / "libkernelpack_ort.so") as driver:
        ort.learn_stored_kernels(driver, out / "model.onnx")
        config = genai.Config(str(out))
        config.clear_providers()  # The stand-in's nodes are on the CPU provider.
        loaded = genai.Model(config)
        generator = genai.Generator(loaded, genai.GeneratorParams(loaded))
        generator.append_tokens([1, 2, 3])
        while not generator.is_done():
            generator.generate_next_token()
    assert len(generator.get_sequence(0)) == 8
    assert len(driver.launches) == 5
