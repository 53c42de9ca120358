# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: rms_norm
shape: {width: 1024, dtype: bfloat16}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 83f42bc312ea1937
space_hash: 7c7bff05c4795eb5
problem:
  options: {}
  layouts:
    x:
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
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.092
  samples: 15
  compile_key: 29cc92f61ce0c59e
- min_tokens: 2
  max_tokens: 2
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.082
  samples: 15
  compile_key: 29cc92f61ce0c59e
- min_tokens: 3
  max_tokens: 4
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.117
  samples: 15
  compile_key: 29cc92f61ce0c59e
- min_tokens: 5
  max_tokens: 8
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.17
  samples: 15
  compile_key: 29cc92f61ce0c59e
- min_tokens: 9
  max_tokens: 16
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.183
  samples: 15
  compile_key: 29cc92f61ce0c59e
- min_tokens: 17
  max_tokens: 32
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.193
  samples: 15
  compile_key: 29cc92f61ce0c59e
- min_tokens: 33
  max_tokens: 64
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.217
  samples: 15
  compile_key: 29cc92f61ce0c59e
- min_tokens: 65
  max_tokens: 128
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 2.152
  samples: 15
  compile_key: 29cc92f61ce0c59e
- min_tokens: 129
  max_tokens: 256
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.475
  samples: 15
  compile_key: 29cc92f61ce0c59e
- min_tokens: 257
  max_tokens: 512
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.675
  samples: 15
  compile_key: 29cc92f61ce0c59e
- min_tokens: 513
  max_tokens: 1024
  config: {threads_per_row: 16, rows_per_block: 4, persistent_blocks: 0}
  median_us: 2.177
  samples: 15
  compile_key: 1c5a0c568aa8d9a8
- min_tokens: 1025
  max_tokens: 2048
  config: {threads_per_row: 64, rows_per_block: 4, persistent_blocks: 0}
  median_us: 3.132
  samples: 15
  compile_key: 3bf8bd831a68fc49
- min_tokens: 2049
  max_tokens: 4096
  config: {threads_per_row: 64, rows_per_block: 2, persistent_blocks: 0}
  median_us: 5.543
  samples: 15
  compile_key: 65182e40e4ca3b03
- min_tokens: 4097
  max_tokens: 8192
  config: {threads_per_row: 64, rows_per_block: 2, persistent_blocks: 0}
  median_us: 9.824
  samples: 9
  compile_key: 65182e40e4ca3b03
- min_tokens: 8193
  max_tokens: null
  config: {threads_per_row: 64, rows_per_block: 2, persistent_blocks: 0}
  median_us: 17.576
  samples: 10
  compile_key: 65182e40e4ca3b03
