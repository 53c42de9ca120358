"""The output head: an embedding's weight that vLLM multiplies as it does a linear layer's."""

from typing import Any

from vllm.model_executor.layers.vocab_parallel_embedding import ParallelLMHead, VocabParallelEmbedding

from kernelpack.vllm._linear import offer_linear
from kernelpack.vllm._offers import Offer, decline_if
from kernelpack.vllm._weights import Storage, storage_of


def find_heads(model: Any, model_config: Any) -> list[tuple[str, Any]]:
    tables = [
        (name, each) for name, each in model.named_modules() if isinstance(each, VocabParallelEmbedding)
    ]
    heads = [(name, each) for name, each in tables if isinstance(each, ParallelLMHead)]
    if heads or model_config.runner_type != "generate" or not is_tied(model_config):
        return heads
    # Some models have no head, and compute their logits with the embeddings themselves.
    return [(name, each) for name, each in tables if each.org_vocab_size == model_config.get_vocab_size()]


def is_tied(model_config: Any) -> bool:
    return getattr(model_config.hf_text_config, "tie_word_embeddings", False)


def offer_head(
    layer: Any, model: Any, model_config: Any, vllm_config: Any, storage: Storage | None = None
) -> Offer:
    decline_if(model_config.head_dtype != model_config.dtype, f"head_dtype is {model_config.head_dtype}")
    decline_if(storage_of(layer).format, "the checkpoint has quantized it")
    return offer_linear(layer, model, vllm_config, storage)
