# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: rms_norm
shape: {width: 7168, dtype: bfloat16}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 83f42bc312ea1937
space_hash: 5a498a4aa7cc8ce6
problem:
  options: {}
  layouts:
    x:
      dtype: bfloat16
      shape: [7168]
      strides: [1]
      levels: 1
    weight:
      dtype: bfloat16
      shape: [7168]
      strides: [1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.888
  samples: 15
  compile_key: 86d8a49eebc451aa
- min_tokens: 2
  max_tokens: 2
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.547
  samples: 15
  compile_key: 86d8a49eebc451aa
- min_tokens: 3
  max_tokens: 4
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.558
  samples: 15
  compile_key: 86d8a49eebc451aa
- min_tokens: 5
  max_tokens: 8
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.523
  samples: 15
  compile_key: 86d8a49eebc451aa
- min_tokens: 9
  max_tokens: 16
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.541
  samples: 15
  compile_key: 86d8a49eebc451aa
- min_tokens: 17
  max_tokens: 32
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.57
  samples: 15
  compile_key: 86d8a49eebc451aa
- min_tokens: 33
  max_tokens: 64
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.724
  samples: 15
  compile_key: 86d8a49eebc451aa
- min_tokens: 65
  max_tokens: 128
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 2.143
  samples: 15
  compile_key: 86d8a49eebc451aa
- min_tokens: 129
  max_tokens: 256
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 2.834
  samples: 15
  compile_key: f0cf5a6d4be253bb
- min_tokens: 257
  max_tokens: 512
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 4.898
  samples: 15
  compile_key: f0cf5a6d4be253bb
- min_tokens: 513
  max_tokens: 1024
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 8.848
  samples: 10
  compile_key: f0cf5a6d4be253bb
- min_tokens: 1025
  max_tokens: 2048
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 15.914
  samples: 11
  compile_key: f0cf5a6d4be253bb
- min_tokens: 2049
  max_tokens: 4096
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 29.64
  samples: 12
  compile_key: f0cf5a6d4be253bb
- min_tokens: 4097
  max_tokens: 8192
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 57.168
  samples: 13
  compile_key: f0cf5a6d4be253bb
- min_tokens: 8193
  max_tokens: null
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 112.224
  samples: 13
  compile_key: f0cf5a6d4be253bb
