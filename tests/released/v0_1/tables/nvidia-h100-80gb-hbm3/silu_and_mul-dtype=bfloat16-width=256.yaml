# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: silu_and_mul
shape: {width: 256, dtype: bfloat16}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 04fbbce34a4f0954
space_hash: bdfbc00ecde8538e
problem:
  options: {}
  layouts:
    x:
      dtype: bfloat16
      shape: [256]
      strides: [1]
      levels: 1
buckets:
- min_tokens: 0
  max_tokens: 1
  config: {threads: 64}
  median_us: 2.5
  samples: 7
  compile_key: 332acc185736c3ee
- min_tokens: 2
  max_tokens: null
  config: {threads: 512}
  median_us: 3.5
  samples: 7
  compile_key: 58c7471a01dcf9f0
