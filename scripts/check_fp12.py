"""Measure on the CPU how much fp12 changes a bfloat16 language model: its weights, logits and greedy tokens.

python scripts/check_fp12.py HuggingFaceTB/SmolLM2-135M-Instruct

Every matrix but the embeddings is rounded, in groups along its last dimension.
"""

import argparse
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
import transformers

import kernelpack

PROMPTS = (
    "The sky is blue because",
    'def reverse(items):\n    """Reverses a list in place."""\n',
    "A train leaves Lyon at 9:40 and reaches Paris at 11:37. To find how long the journey takes,",
    "Les trois plus longs fleuves d'Europe sont",
)


class Rounding(NamedTuple):
    weights: int
    rounded: int
    worst_row_error: float  # The norm of a row's change, over the norm of the row.


class Change(NamedTuple):
    logit_error: float  # The norm of the change, over the norm of the logits.
    largest_logit_change: float
    other_tokens: int  # The steps at which another token has the largest logit.


def round_weights(model: Any) -> Rounding:
    """Overwrites the weights with the values that fp12 holds."""
    embeddings = {id(each.weight) for each in model.modules() if isinstance(each, torch.nn.Embedding)}
    weights, rounded, worst = 0, 0, 0.0
    for weight in model.parameters():
        if weight.ndim < 2 or id(weight) in embeddings:
            continue
        restored = kernelpack.quantize(weight, "fp12").dequantize()
        change = restored - weight
        weights += weight.numel()
        rounded += int(change.count_nonzero())
        worst = max(worst, float((change.norm(dim=-1) / weight.float().norm(dim=-1)).nan_to_num().max()))
        weight.copy_(restored)
    return Rounding(weights, rounded, worst)


def cast(model: Any, dtype: torch.dtype) -> Any:
    """`model.to` would also round the buffers, such as the rotary frequencies."""
    for weight in model.parameters():
        weight.data = weight.data.to(dtype)
    return model


@torch.no_grad()
def measure(model: Any, prompts: Sequence[torch.Tensor], tokens: int) -> tuple[Rounding, dict[str, Change]]:
    """Every run reads the same greedy text, so that one changed token does not change all later steps."""
    cast(model, torch.float32)
    options = {"do_sample": False, "min_new_tokens": tokens, "max_new_tokens": tokens}
    texts = [model.generate(each, attention_mask=torch.ones_like(each), **options) for each in prompts]

    def logits(dtype: torch.dtype) -> torch.Tensor:
        cast(model, dtype)
        return torch.cat([model(text[:, :-1], use_cache=False).logits[0, -tokens:] for text in texts]).float()

    def change(found: torch.Tensor, expected: torch.Tensor) -> Change:
        error, differs = found - expected, found.argmax(-1) != expected.argmax(-1)
        return Change(float(error.norm() / expected.norm()), float(error.abs().max()), int(differs.sum()))

    exact, usual = logits(torch.float32), logits(torch.bfloat16)
    rounding = round_weights(model)
    return rounding, {
        "fp12 against the original, both in float32": change(logits(torch.float32), exact),
        "fp12 against the original, both in bfloat16": change(logits(torch.bfloat16), usual),
        "The original in bfloat16 against itself in float32": change(usual, exact),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", help="a Hugging Face name, or a checkpoint's folder")
    parser.add_argument("--tokens", type=int, default=64, help="how many to generate after each prompt")
    arguments = parser.parse_args()
    model = transformers.AutoModelForCausalLM.from_pretrained(arguments.model, dtype="auto")
    if model.dtype != torch.bfloat16 or hasattr(model.config, "quantization_config"):
        parser.error(f"{arguments.model} must be a bfloat16 checkpoint that is not quantized")
    tokenizer = transformers.AutoTokenizer.from_pretrained(arguments.model)
    prompts = [tokenizer(prompt, return_tensors="pt").input_ids for prompt in PROMPTS]
    (weights, rounded, worst), changes = measure(model, prompts, arguments.tokens)
    print(f"{rounded:,} of {weights:,} weights are rounded ({rounded / weights:.4%}).")
    print(f"The worst row's relative error is {worst:.1e}.")
    for name, (error, largest, others) in changes.items():
        print(f"{name}:\n  the logits' relative error is {error:.1e}, and their largest change {largest:.2g}")
        print(f"  {others} of {len(prompts) * arguments.tokens} greedy tokens differ")


if __name__ == "__main__":
    main()
