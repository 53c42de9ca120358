# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: rms_norm
shape: {width: 256, dtype: bfloat16}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: e5c90413a663e943
space_hash: fa63318227b4264f
problem:
  options: {}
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
  max_tokens: 1
  config: {threads_per_row: 32, rows_per_block: 2, persistent_blocks: 0}
  median_us: 2.5
  samples: 7
  compile_key: 54e9af43e01cba73
- min_tokens: 2
  max_tokens: null
  config: {threads_per_row: 32, rows_per_block: 1, persistent_blocks: 2}
  median_us: 3.5
  samples: 7
  compile_key: bae8177f855845d7
