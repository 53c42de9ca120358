# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: route
shape: {experts: 16, top_k: 2, dtype: float32}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: cc2bbbeaf95a7470
space_hash: 5c53ff208de7bd48
problem:
  options: {top_k: 2, scoring: softmax, renormalize: true, groups: 1, top_groups: 1}
  layouts:
    logits:
      dtype: float32
      shape: [16]
      strides: [1]
      levels: 1
buckets:
- min_tokens: 0
  max_tokens: null
  config: {tokens_per_block: 4}
  median_us: 2.5
  samples: 7
  compile_key: 56be47a8d60454eb
