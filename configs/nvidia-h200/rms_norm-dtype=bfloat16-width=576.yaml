# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: rms_norm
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
    weight:
      dtype: bfloat16
      shape: [576]
      strides: [1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.071
  samples: 15
  compile_key: c417fb3918fff7db
- min_tokens: 2
  max_tokens: 2
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.083
  samples: 15
  compile_key: c417fb3918fff7db
- min_tokens: 3
  max_tokens: 4
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.108
  samples: 15
  compile_key: c417fb3918fff7db
- min_tokens: 5
  max_tokens: 8
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.128
  samples: 15
  compile_key: c417fb3918fff7db
- min_tokens: 9
  max_tokens: 16
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.262
  samples: 15
  compile_key: c417fb3918fff7db
- min_tokens: 17
  max_tokens: 32
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.189
  samples: 15
  compile_key: c417fb3918fff7db
- min_tokens: 33
  max_tokens: 64
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.184
  samples: 15
  compile_key: c417fb3918fff7db
- min_tokens: 65
  max_tokens: 128
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.288
  samples: 15
  compile_key: c417fb3918fff7db
- min_tokens: 129
  max_tokens: 256
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.336
  samples: 15
  compile_key: c417fb3918fff7db
- min_tokens: 257
  max_tokens: 512
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.45
  samples: 15
  compile_key: c417fb3918fff7db
- min_tokens: 513
  max_tokens: 1024
  config: {threads_per_row: 16, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.778
  samples: 15
  compile_key: 29d5a6c147bccf2e
- min_tokens: 1025
  max_tokens: 2048
  config: {threads_per_row: 16, rows_per_block: 4, persistent_blocks: 0}
  median_us: 2.232
  samples: 15
  compile_key: 9c050fcef3c0c81d
- min_tokens: 2049
  max_tokens: 4096
  config: {threads_per_row: 32, rows_per_block: 8, persistent_blocks: 0}
  median_us: 3.33
  samples: 15
  compile_key: 46c2b88b51077317
- min_tokens: 4097
  max_tokens: 8192
  config: {threads_per_row: 32, rows_per_block: 4, persistent_blocks: 0}
  median_us: 5.363
  samples: 15
  compile_key: 16320b9c83b0678b
- min_tokens: 8193
  max_tokens: null
  config: {threads_per_row: 32, rows_per_block: 8, persistent_blocks: 0}
  median_us: 9.082
  samples: 15
  compile_key: 46c2b88b51077317
