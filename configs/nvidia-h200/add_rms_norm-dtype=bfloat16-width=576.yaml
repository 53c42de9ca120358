# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: add_rms_norm
shape: {width: 576, dtype: bfloat16}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 9ec7a416715e4eca
space_hash: 7e750899ff27ed16
problem:
  options: {}
  layouts:
    x:
      dtype: bfloat16
      shape: [576]
      strides: [1]
      levels: 1
    residual:
      dtype: bfloat16
      shape: [576]
      strides: [1]
      levels: 1
    weight:
      dtype: bfloat16
      shape: [576]
      strides: [1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.52
  samples: 15
  compile_key: 5a095f17ab7f39e6
- min_tokens: 2
  max_tokens: 2
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.832
  samples: 15
  compile_key: 5a095f17ab7f39e6
- min_tokens: 3
  max_tokens: 4
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.203
  samples: 15
  compile_key: 5a095f17ab7f39e6
- min_tokens: 5
  max_tokens: 8
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.199
  samples: 15
  compile_key: 5a095f17ab7f39e6
- min_tokens: 9
  max_tokens: 16
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.228
  samples: 15
  compile_key: 5a095f17ab7f39e6
- min_tokens: 17
  max_tokens: 32
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.218
  samples: 15
  compile_key: 5a095f17ab7f39e6
- min_tokens: 33
  max_tokens: 64
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.29
  samples: 15
  compile_key: 5a095f17ab7f39e6
- min_tokens: 65
  max_tokens: 128
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.396
  samples: 15
  compile_key: 5a095f17ab7f39e6
- min_tokens: 129
  max_tokens: 256
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.501
  samples: 15
  compile_key: 5a095f17ab7f39e6
- min_tokens: 257
  max_tokens: 512
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.742
  samples: 15
  compile_key: 90e6499967da7609
- min_tokens: 513
  max_tokens: 1024
  config: {threads_per_row: 16, rows_per_block: 8, persistent_blocks: 0}
  median_us: 2.248
  samples: 15
  compile_key: 91e31e48390543c0
- min_tokens: 1025
  max_tokens: 2048
  config: {threads_per_row: 16, rows_per_block: 4, persistent_blocks: 0}
  median_us: 3.174
  samples: 15
  compile_key: 7678bf96cfc52e5f
- min_tokens: 2049
  max_tokens: 4096
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 6.103
  samples: 15
  compile_key: 5a095f17ab7f39e6
- min_tokens: 4097
  max_tokens: 8192
  config: {threads_per_row: 96, rows_per_block: 2, persistent_blocks: 0}
  median_us: 10.488
  samples: 9
  compile_key: 268edf25c07d8207
- min_tokens: 8193
  max_tokens: null
  config: {threads_per_row: 96, rows_per_block: 2, persistent_blocks: 0}
  median_us: 19.398
  samples: 9
  compile_key: 268edf25c07d8207
