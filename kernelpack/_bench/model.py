"""A few layers shaped like Qwen3-30B-A3B's, with random weights: patched against transformers' default."""

import copy
import functools
import json
from collections.abc import Iterator
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM

from kernelpack._bench.results import OURS, Result, Selection
from kernelpack._bench.timing import interleaved_us
from kernelpack._models.checkpoint import presets
from kernelpack._numerics.error import TOLERANCES, check_rows
from kernelpack.transformers import patch

_LAYERS = 4
_DECODE_STEPS = 16
# Decode's tokens are those of one step, one for each sequence. Prefill's are one prompt.
_CASES = (
    ("qwen3-30b-decode", 1),
    ("qwen3-30b-decode", 16),
    ("qwen3-30b-prefill", 512),
    ("qwen3-30b-prefill", 4096),
)


def results(selection: Selection) -> Iterator[Result]:
    cases = [case for case in _CASES if selection.wants(*case)]
    if not cases:
        return
    models = {name: model for name, model in _models().items() if selection.wants_contender(name)}
    for case, tokens in cases:
        run, steps = (_decode, _DECODE_STEPS) if case.endswith("decode") else (_prefill, 1)
        ids = torch.randint(models[OURS].config.vocab_size, (tokens,), device="cuda")
        calls = {name: functools.partial(run, model, ids) for name, model in models.items()}
        times_us = interleaved_us(calls, repeats=1)
        yield Result("model", case, tokens, {name: time / steps for name, time in times_us.items()})


def _models() -> dict[str, Any]:
    """Two models that share their weights."""
    fields = json.loads(presets()["Qwen3-30B-A3B"].read_bytes()) | {"num_hidden_layers": _LAYERS}
    with torch.device("cuda"):
        default = AutoModelForCausalLM.from_config(AutoConfig.for_model(**fields)).eval()
    patched = copy.deepcopy(default, {id(each): each for each in default.parameters()})
    if left := patch(patched).left:
        raise ValueError(f"patch left some modules as they are: {left}")

    # The median row, since in some rows a near tie between experts falls the other way.
    x = torch.randn(1, 64, fields["hidden_size"], device="cuda", dtype=default.dtype)
    with torch.no_grad():
        found, expected = (model.model.layers[0].mlp(x)[0] for model in (patched, default))
    row = (found - expected).float().norm(dim=-1).median(0).indices
    check_rows(found[row, None], expected[row, None], TOLERANCES["bfloat16"])
    return {OURS: patched, "transformers": default}


def _decode(model: Any, ids: torch.Tensor) -> None:
    """Through `generate`, where transformers picks its fastest experts for decoding."""
    prompts = ids[:, None]
    model.generate(
        prompts, attention_mask=torch.ones_like(prompts), max_new_tokens=_DECODE_STEPS, do_sample=False
    )
    torch.cuda.synchronize()


@torch.no_grad()
def _prefill(model: Any, ids: torch.Tensor) -> None:
    model(ids[None], logits_to_keep=1)
    torch.cuda.synchronize()
