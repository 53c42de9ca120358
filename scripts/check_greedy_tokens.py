"""Check on the CPU that fusing a model of onnxruntime-genai's builder keeps its greedy tokens.

python -m onnxruntime_genai.models.builder -m HuggingFaceTB/SmolLM2-135M-Instruct -e cuda -p int4 -o built
python scripts/check_greedy_tokens.py built
"""

import argparse
import json
import sys
from pathlib import Path

import numpy as np
import onnxruntime
import transformers

import kernelpack.onnx

QUESTIONS = ("Why is the sky blue?", "Write a Python function that reverses a list.", "Name three rivers.")


def greedy_tokens(
    session: onnxruntime.InferenceSession, prompt: list[int], count: int, cache_shape: tuple[int, ...]
) -> list[int]:
    names = [each.name for each in session.get_inputs() if each.name.startswith("past_key_values")]
    outputs = ["logits", *(name.replace("past_key_values", "present") for name in names)]
    cache, tokens, new = [np.zeros(cache_shape, np.float16)] * len(names), list(prompt), prompt
    for _ in range(count):
        feeds = {"input_ids": np.array([new]), "attention_mask": np.ones((1, len(tokens)), np.int64)}
        logits, *cache = session.run(outputs, feeds | dict(zip(names, cache, strict=True)))
        new = [int(logits[0, -1].argmax())]
        tokens += new
    return tokens[len(prompt) :]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tokens", type=int, default=32)
    arguments = parser.parse_args()
    decoder = json.loads((arguments.folder / "genai_config.json").read_bytes())["model"]["decoder"]
    path = arguments.folder / decoder["filename"]
    result = kernelpack.onnx.fuse(path, reorder_weights=True)
    print(result.report)
    sessions = [
        kernelpack.onnx.session(model, providers=["CPUExecutionProvider"])
        for model in (path, kernelpack.onnx.lower(result.model))
    ]
    tokenizer, differences = transformers.AutoTokenizer.from_pretrained(arguments.folder), 0
    cache_shape = (1, decoder["num_key_value_heads"], 0, decoder["head_size"])
    for question in QUESTIONS:
        chat = [{"role": "user", "content": question}]
        text = tokenizer.apply_chat_template(chat, add_generation_prompt=True, tokenize=False)
        prompt = tokenizer.encode(str(text))
        original, fused = (greedy_tokens(each, prompt, arguments.tokens, cache_shape) for each in sessions)
        print("Same:" if original == fused else "Original:", repr(tokenizer.decode(original)), flush=True)
        if original != fused:
            print("Fused:", repr(tokenizer.decode(fused)))
            differences += 1
    sys.exit(differences)


if __name__ == "__main__":
    main()
