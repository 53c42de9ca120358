"""Small configs, and the shapes that are read from one."""

from kernelpack._models.needs import read_needs

LLAMA = {"hidden_size": 512, "intermediate_size": 1024, "num_attention_heads": 8, "num_key_value_heads": 2}
SPARSE = LLAMA | {
    "model_type": "qwen3_moe",
    "num_hidden_layers": 2,
    "num_experts": 10,
    "num_experts_per_tok": 4,
    "moe_intermediate_size": 256,
    "mlp_only_layers": [0],
}


def sizes(model, op, keys, **options):
    shapes = [shape for name, shape in read_needs(model, **options).shapes() if name == op]
    return [tuple(shape[key] for key in keys.split()) for shape in shapes]
