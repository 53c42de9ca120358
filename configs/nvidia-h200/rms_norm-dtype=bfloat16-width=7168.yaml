# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: rms_norm
shape: {width: 7168, dtype: bfloat16}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 9ec7a416715e4eca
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
  median_us: 1.908
  samples: 15
  compile_key: 489aade01c7165b9
- min_tokens: 2
  max_tokens: 2
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 2.32
  samples: 15
  compile_key: 489aade01c7165b9
- min_tokens: 3
  max_tokens: 4
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.545
  samples: 15
  compile_key: 489aade01c7165b9
- min_tokens: 5
  max_tokens: 8
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.517
  samples: 15
  compile_key: 489aade01c7165b9
- min_tokens: 9
  max_tokens: 16
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.642
  samples: 15
  compile_key: 489aade01c7165b9
- min_tokens: 17
  max_tokens: 32
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.569
  samples: 15
  compile_key: 489aade01c7165b9
- min_tokens: 33
  max_tokens: 64
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.732
  samples: 15
  compile_key: 489aade01c7165b9
- min_tokens: 65
  max_tokens: 128
  config: {threads_per_row: 448, rows_per_block: 1, persistent_blocks: 0}
  median_us: 2.137
  samples: 15
  compile_key: 489aade01c7165b9
- min_tokens: 129
  max_tokens: 256
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 2.869
  samples: 15
  compile_key: 664f955dc01cd98b
- min_tokens: 257
  max_tokens: 512
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 4.982
  samples: 15
  compile_key: 664f955dc01cd98b
- min_tokens: 513
  max_tokens: 1024
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 8.832
  samples: 10
  compile_key: 664f955dc01cd98b
- min_tokens: 1025
  max_tokens: 2048
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 16.8
  samples: 15
  compile_key: 664f955dc01cd98b
- min_tokens: 2049
  max_tokens: 4096
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 29.578
  samples: 12
  compile_key: 664f955dc01cd98b
- min_tokens: 4097
  max_tokens: 8192
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 56.832
  samples: 13
  compile_key: 664f955dc01cd98b
- min_tokens: 8193
  max_tokens: null
  config: {threads_per_row: 224, rows_per_block: 1, persistent_blocks: 0}
  median_us: 111.696
  samples: 13
  compile_key: 664f955dc01cd98b
