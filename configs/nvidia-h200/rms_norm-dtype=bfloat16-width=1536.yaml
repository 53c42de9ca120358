# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: rms_norm
shape: {width: 1536, dtype: bfloat16}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 83f42bc312ea1937
space_hash: f9eb0196c23e50a0
problem:
  options: {}
  layouts:
    x:
      dtype: bfloat16
      shape: [1536]
      strides: [1]
      levels: 1
    weight:
      dtype: bfloat16
      shape: [1536]
      strides: [1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.124
  samples: 15
  compile_key: efdf8830fc9c5ffd
- min_tokens: 2
  max_tokens: 2
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.111
  samples: 15
  compile_key: efdf8830fc9c5ffd
- min_tokens: 3
  max_tokens: 4
  config: {threads_per_row: 192, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.165
  samples: 15
  compile_key: 07bd56d398b5f39c
- min_tokens: 5
  max_tokens: 8
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.189
  samples: 15
  compile_key: efdf8830fc9c5ffd
- min_tokens: 9
  max_tokens: 16
  config: {threads_per_row: 192, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.2
  samples: 15
  compile_key: 07bd56d398b5f39c
- min_tokens: 17
  max_tokens: 32
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.217
  samples: 15
  compile_key: efdf8830fc9c5ffd
- min_tokens: 33
  max_tokens: 64
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.26
  samples: 15
  compile_key: efdf8830fc9c5ffd
- min_tokens: 65
  max_tokens: 128
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.413
  samples: 15
  compile_key: efdf8830fc9c5ffd
- min_tokens: 129
  max_tokens: 256
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.553
  samples: 15
  compile_key: efdf8830fc9c5ffd
- min_tokens: 257
  max_tokens: 512
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.926
  samples: 15
  compile_key: efdf8830fc9c5ffd
- min_tokens: 513
  max_tokens: 1024
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 2.603
  samples: 15
  compile_key: efdf8830fc9c5ffd
- min_tokens: 1025
  max_tokens: 2048
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 4.114
  samples: 15
  compile_key: efdf8830fc9c5ffd
- min_tokens: 2049
  max_tokens: 4096
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 7.455
  samples: 12
  compile_key: efdf8830fc9c5ffd
- min_tokens: 4097
  max_tokens: 8192
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 13.428
  samples: 15
  compile_key: efdf8830fc9c5ffd
- min_tokens: 8193
  max_tokens: null
  config: {threads_per_row: 96, rows_per_block: 1, persistent_blocks: 0}
  median_us: 24.888
  samples: 15
  compile_key: efdf8830fc9c5ffd
