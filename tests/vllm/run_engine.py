"""Runs a saved model in vLLM's engine, and saves the tokens and log-probabilities of some batches."""

import argparse
import os

import torch
import vllm
import vllm.envs
from vllm.lora.request import LoRARequest

import tests.support.vllm_on_old_torch  # noqa: F401

VOCABULARY, STEPS = 256, 6
CAPTURED = [1, 4, 8]
# How many prompts run together, and their length. Batches that were not captured decode eagerly.
BATCHES = {"one": (1, 9), "padded": (3, 5), "large": (12, 17)}
INVARIANT_BATCHES = (1, 8, 64)  # These all end with the same prompt.
GRAPHS = {"cudagraph_capture_sizes": CAPTURED}
LORA = {"enable_lora": True, "max_lora_rank": 16, "lora_target_modules": ["qkv_proj", "o_proj"]}
MODES = {
    "graphs": {"compilation_config": GRAPHS | {"mode": 0, "cudagraph_mode": "FULL_DECODE_ONLY"}},
    "eager": {"enforce_eager": True},
    "inductor": {"compilation_config": GRAPHS},
}


def as_rows(positions):
    return torch.tensor([[each[token].logprob for token in range(VOCABULARY)] for each in positions])


def batches_of_prompts():
    def random(*shape):
        return torch.randint(VOCABULARY, shape, generator=torch.Generator().manual_seed(0)).tolist()

    if vllm.envs.VLLM_BATCH_INVARIANT:
        prompts = random(max(INVARIANT_BATCHES), 7)
        return {size: prompts[-size:] for size in INVARIANT_BATCHES}
    return {name: random(*shape) for name, shape in BATCHES.items()}


def main(model, mode, result, quantization, adapter):
    batches = batches_of_prompts()
    engine = vllm.LLM(
        model,
        quantization=quantization,
        skip_tokenizer_init=True,
        attention_backend="TRITON_ATTN",
        kernel_config={
            f"enable_{step}": False for step in ("flashinfer_autotune", "cutedsl_warmup", "jit_warmup")
        },
        max_model_len=64,
        max_num_seqs=64 if vllm.envs.VLLM_BATCH_INVARIANT else 16,
        max_num_batched_tokens=512 if vllm.envs.VLLM_BATCH_INVARIANT else 256,
        max_logprobs=VOCABULARY,
        gpu_memory_utilization=0.03,
        kv_cache_memory_bytes=1 << 26,  # vLLM cannot measure what is free while other engines start.
        enable_prefix_caching=False,
        disable_log_stats=True,
        **MODES[mode],
        **(LORA if adapter else {}),
    )
    os.environ["KERNELPACK_NO_COMPILE"] = "1"  # A request that needed a new kernel would now fail.
    sampling = vllm.SamplingParams(
        temperature=0,
        max_tokens=STEPS,
        ignore_eos=True,
        detokenize=False,
        logprobs=VOCABULARY,
        prompt_logprobs=VOCABULARY,
    )
    results, request = {}, LoRARequest("adapter", 1, adapter) if adapter else None
    for name, prompts in batches.items():
        answers = engine.generate(
            [{"prompt_token_ids": each} for each in prompts], sampling, lora_request=request, use_tqdm=False
        )
        # Row i of the log-probabilities follows from the tokens up to i.
        results[name] = (
            torch.tensor([[*each.prompt_token_ids, *each.outputs[0].token_ids[:-1]] for each in answers]),
            torch.stack(
                [as_rows([*each.prompt_logprobs[1:], *each.outputs[0].logprobs]) for each in answers]
            ),
        )
    torch.save(results, result)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("mode", choices=MODES)
    parser.add_argument("result")
    parser.add_argument("--quantization")
    parser.add_argument("--adapter", help="the folder of a LoRA adapter for attention")
    main(**vars(parser.parse_args()))
