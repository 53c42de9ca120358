# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: rms_norm
shape: {width: 256, dtype: bfloat16, batch_invariant: true}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 83f42bc312ea1937
space_hash: c88084c0fcf60d5e
problem:
  options: {batch_invariant: true}
  layouts:
    x:
      dtype: bfloat16
      shape: [256]
      strides: [1]
      levels: 1
    weight:
      dtype: bfloat16
      shape: [256]
      strides: [1]
buckets:
- min_tokens: 0
  max_tokens: null
  config: {threads_per_row: 32, rows_per_block: 8, persistent_blocks: 0}
  median_us: 2.5
  samples: 7
  compile_key: a1d914801ae71c8b
