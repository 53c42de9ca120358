# Each spelling that the tuner does not use, in a file that it would not name or place so.
schema_version: 1
op: gemm
shape: {n: "256", k: 128, dtype: bf16, weight_format: int4_channel}
gpu: {name: H100, architecture: sm_90}
buckets:
- {min_tokens: 0, max_tokens: 100, pinned: true, config: {product: {kernel: wgmma, waves: 2}}}
