"""Layers of published models, with their inputs and outputs on a real prompt.

Tests record them from the Hugging Face cache. For a machine without the models, write a small slice with
`python -m tests.support.real_layers FOLDER`, and set KERNELPACK_REAL_LAYERS to that folder.
"""

import functools
import os
import sys
import tempfile
from pathlib import Path

import pytest
import torch

from tests.support.checkpoints import save_as_compressed_tensors

GRANITE = "ibm-granite/granite-3.1-1b-a400m-instruct"
SMOLLM2 = "HuggingFaceTB/SmolLM2-135M-Instruct"
_PROMPT = (
    "A train leaves Lyon at 9:40 and reaches Paris at 11:37. How long is the journey? "
    "Answer in French, then write a Python function that subtracts two times of day."
)
_GRANITE_LAYER = 3
_SMOLLM2_LAYER = 11  # Its MLP makes the model's largest activations.


@functools.cache
def real_layer(name):
    if folder := os.environ.get("KERNELPACK_REAL_LAYERS"):
        return torch.load(Path(folder, f"{name}.pt"))
    recorders = {"granite": _record_granite, "smollm2": _record_smollm2, "smollm2_int4": _record_smollm2_int4}
    return recorders[name]()


def _load(model_name, layer_index):
    """The tokenizer, and the model up to that layer."""
    transformers = pytest.importorskip("transformers")
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(model_name, local_files_only=True)
        model = transformers.AutoModelForCausalLM.from_pretrained(
            model_name, local_files_only=True, dtype=torch.bfloat16, num_hidden_layers=layer_index + 1
        )
    except OSError:
        pytest.skip(f"needs a model: run `hf download {model_name}`, or set KERNELPACK_REAL_LAYERS")
    return tokenizer, model.requires_grad_(False)


def _record(model_name, layer_index, module_names):
    """The layer, and each named module's `(inputs, output)`."""
    tokenizer, model = _load(model_name, layer_index)
    layer, seen = model.model.layers[layer_index], {}
    for name in module_names:
        layer.get_submodule(name).register_forward_hook(
            lambda _, inputs, output, name=name: seen.update({name: (inputs, output)})
        )
    text = tokenizer.apply_chat_template([{"role": "user", "content": _PROMPT}], tokenize=False)
    model(tokenizer(text, return_tensors="pt").input_ids, use_cache=False)
    return layer, seen


def _record_granite(kept_experts=None):
    name = "block_sparse_moe.experts"
    layer, seen = _record(GRANITE, _GRANITE_LAYER, [name])
    experts = layer.get_submodule(name)
    (x, ids, weights), output = seen[name]
    args = dict(
        x=x, w1=experts.gate_up_proj.data, w2=experts.down_proj.data, topk_weights=weights, topk_ids=ids
    )
    if kept_experts:
        busiest = ids.flatten().bincount().topk(kept_experts).indices
        expert_map = torch.full((experts.num_experts,), -1)
        expert_map[busiest] = torch.arange(kept_experts)
        output = experts(x, ids, weights * (expert_map[ids] >= 0))
        args |= {"w1": args["w1"][busiest], "w2": args["w2"][busiest], "expert_map": expert_map}
    return {"moe": (args, output)}


def _record_smollm2():
    layer, seen = _record(SMOLLM2, _SMOLLM2_LAYER, ["mlp", "post_attention_layernorm"])
    (mlp_input,), mlp_output = seen["mlp"]
    (norm_input,), norm_output = seen["post_attention_layernorm"]
    mlp, norm = layer.mlp, layer.post_attention_layernorm
    w1 = (mlp.gate_proj.weight.data, mlp.up_proj.weight.data)
    return {
        "mlp": (dict(x=mlp_input[0], w1=w1, w2=mlp.down_proj.weight.data), mlp_output[0]),
        "rms_norm": (
            dict(x=norm_input[0], weight=norm.weight.data, eps=norm.variance_epsilon),
            norm_output[0],
        ),
    }


def _record_smollm2_int4():
    """The compressed-tensors package rounds the model, and runs it. Weights are `(data, scale)`."""
    from safetensors.torch import load_file

    tokenizer, model = _load(SMOLLM2, _SMOLLM2_LAYER)
    with tempfile.TemporaryDirectory() as folder:
        tokenizer.save_pretrained(folder)
        save_as_compressed_tensors(model, folder, "W4A16", group_size=32)
        (x,), output = _record(folder, _SMOLLM2_LAYER, ["mlp"])[1]["mlp"]
        stored = load_file(Path(folder, "model.safetensors"))
    prefix = f"model.layers.{_SMOLLM2_LAYER}.mlp"
    weights = [
        [stored[f"{prefix}.{name}_proj.weight_{part}"].clone() for part in ("packed", "scale")]
        for name in ("gate", "up", "down")
    ]
    return {"mlp": (x[0].detach(), weights, output[0].detach())}


if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.mkdir(parents=True, exist_ok=True)
    torch.save(_record_granite(kept_experts=3), target / "granite.pt")
    torch.save(_record_smollm2(), target / "smollm2.pt")
    torch.save(_record_smollm2_int4(), target / "smollm2_int4.pt")
