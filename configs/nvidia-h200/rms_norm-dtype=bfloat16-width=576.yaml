# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: rms_norm
shape: {width: 576, dtype: bfloat16}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 83f42bc312ea1937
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
  median_us: 1.44
  samples: 15
  compile_key: 673ac0d190df40a7
- min_tokens: 2
  max_tokens: 2
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.099
  samples: 15
  compile_key: 673ac0d190df40a7
- min_tokens: 3
  max_tokens: 4
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.109
  samples: 15
  compile_key: 673ac0d190df40a7
- min_tokens: 5
  max_tokens: 8
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.141
  samples: 15
  compile_key: 673ac0d190df40a7
- min_tokens: 9
  max_tokens: 16
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.157
  samples: 15
  compile_key: 673ac0d190df40a7
- min_tokens: 17
  max_tokens: 32
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.181
  samples: 15
  compile_key: 673ac0d190df40a7
- min_tokens: 33
  max_tokens: 64
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.204
  samples: 15
  compile_key: 673ac0d190df40a7
- min_tokens: 65
  max_tokens: 128
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.294
  samples: 15
  compile_key: 673ac0d190df40a7
- min_tokens: 129
  max_tokens: 256
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.496
  samples: 15
  compile_key: 673ac0d190df40a7
- min_tokens: 257
  max_tokens: 512
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.449
  samples: 15
  compile_key: 673ac0d190df40a7
- min_tokens: 513
  max_tokens: 1024
  config: {threads_per_row: 16, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.79
  samples: 15
  compile_key: a621bfda4c03dcf7
- min_tokens: 1025
  max_tokens: 2048
  config: {threads_per_row: 16, rows_per_block: 4, persistent_blocks: 0}
  median_us: 2.237
  samples: 15
  compile_key: 7143c1737b38da77
- min_tokens: 2049
  max_tokens: 4096
  config: {threads_per_row: 32, rows_per_block: 8, persistent_blocks: 0}
  median_us: 3.322
  samples: 15
  compile_key: fa618b9cfc506bb9
- min_tokens: 4097
  max_tokens: 8192
  config: {threads_per_row: 32, rows_per_block: 4, persistent_blocks: 0}
  median_us: 5.344
  samples: 15
  compile_key: a4fbbf2f86e0c8bf
- min_tokens: 8193
  max_tokens: null
  config: {threads_per_row: 32, rows_per_block: 8, persistent_blocks: 0}
  median_us: 8.937
  samples: 10
  compile_key: fa618b9cfc506bb9
