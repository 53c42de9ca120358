# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: add_rms_norm
shape: {width: 1024, dtype: bfloat16}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 9ec7a416715e4eca
space_hash: 7c7bff05c4795eb5
problem:
  options: {}
  layouts:
    x:
      dtype: bfloat16
      shape: [1024]
      strides: [1]
      levels: 1
    residual:
      dtype: bfloat16
      shape: [1024]
      strides: [1]
      levels: 1
    weight:
      dtype: bfloat16
      shape: [1024]
      strides: [1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.092
  samples: 15
  compile_key: 3d66bcde8cebb516
- min_tokens: 2
  max_tokens: 2
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.102
  samples: 15
  compile_key: 3d66bcde8cebb516
- min_tokens: 3
  max_tokens: 4
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.133
  samples: 15
  compile_key: 3d66bcde8cebb516
- min_tokens: 5
  max_tokens: 8
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.154
  samples: 15
  compile_key: 3d66bcde8cebb516
- min_tokens: 9
  max_tokens: 16
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.175
  samples: 15
  compile_key: 3d66bcde8cebb516
- min_tokens: 17
  max_tokens: 32
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.192
  samples: 15
  compile_key: 3d66bcde8cebb516
- min_tokens: 33
  max_tokens: 64
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.209
  samples: 15
  compile_key: 3d66bcde8cebb516
- min_tokens: 65
  max_tokens: 128
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.367
  samples: 15
  compile_key: 3d66bcde8cebb516
- min_tokens: 129
  max_tokens: 256
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.501
  samples: 15
  compile_key: 3d66bcde8cebb516
- min_tokens: 257
  max_tokens: 512
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.945
  samples: 15
  compile_key: 3d66bcde8cebb516
- min_tokens: 513
  max_tokens: 1024
  config: {threads_per_row: 128, rows_per_block: 2, persistent_blocks: 0}
  median_us: 4.784
  samples: 15
  compile_key: 6ddd62e9c5b8bb82
- min_tokens: 1025
  max_tokens: 2048
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 5.263
  samples: 15
  compile_key: 3d66bcde8cebb516
- min_tokens: 2049
  max_tokens: 4096
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 9.193
  samples: 10
  compile_key: 3d66bcde8cebb516
- min_tokens: 4097
  max_tokens: 8192
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 17.046
  samples: 11
  compile_key: 3d66bcde8cebb516
- min_tokens: 8193
  max_tokens: null
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 32.98
  samples: 11
  compile_key: 3d66bcde8cebb516
