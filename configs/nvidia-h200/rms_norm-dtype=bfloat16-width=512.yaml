# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: rms_norm
shape: {width: 512, dtype: bfloat16}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 83f42bc312ea1937
space_hash: b65a3b2a402fcdca
problem:
  options: {}
  layouts:
    x:
      dtype: bfloat16
      shape: [512]
      strides: [1]
      levels: 1
    weight:
      dtype: bfloat16
      shape: [512]
      strides: [1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.093
  samples: 15
  compile_key: e2c5d5362ee71f80
- min_tokens: 2
  max_tokens: 2
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.083
  samples: 15
  compile_key: e2c5d5362ee71f80
- min_tokens: 3
  max_tokens: 4
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.115
  samples: 15
  compile_key: e2c5d5362ee71f80
- min_tokens: 5
  max_tokens: 8
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.132
  samples: 15
  compile_key: e2c5d5362ee71f80
- min_tokens: 9
  max_tokens: 16
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.166
  samples: 15
  compile_key: e2c5d5362ee71f80
- min_tokens: 17
  max_tokens: 32
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.294
  samples: 15
  compile_key: e2c5d5362ee71f80
- min_tokens: 33
  max_tokens: 64
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.206
  samples: 15
  compile_key: e2c5d5362ee71f80
- min_tokens: 65
  max_tokens: 128
  config: {threads_per_row: 32, rows_per_block: 4, persistent_blocks: 0}
  median_us: 1.412
  samples: 15
  compile_key: a2a87409cbd198b1
- min_tokens: 129
  max_tokens: 256
  config: {threads_per_row: 32, rows_per_block: 4, persistent_blocks: 0}
  median_us: 1.376
  samples: 15
  compile_key: a2a87409cbd198b1
- min_tokens: 257
  max_tokens: 512
  config: {threads_per_row: 64, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.497
  samples: 15
  compile_key: e2c5d5362ee71f80
- min_tokens: 513
  max_tokens: 1024
  config: {threads_per_row: 8, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.779
  samples: 15
  compile_key: 1495d309736f205f
- min_tokens: 1025
  max_tokens: 2048
  config: {threads_per_row: 8, rows_per_block: 8, persistent_blocks: 0}
  median_us: 2.264
  samples: 15
  compile_key: 1495d309736f205f
- min_tokens: 2049
  max_tokens: 4096
  config: {threads_per_row: 32, rows_per_block: 4, persistent_blocks: 0}
  median_us: 3.06
  samples: 15
  compile_key: a2a87409cbd198b1
- min_tokens: 4097
  max_tokens: 8192
  config: {threads_per_row: 32, rows_per_block: 4, persistent_blocks: 0}
  median_us: 4.261
  samples: 15
  compile_key: a2a87409cbd198b1
- min_tokens: 8193
  max_tokens: null
  config: {threads_per_row: 32, rows_per_block: 8, persistent_blocks: 0}
  median_us: 7.371
  samples: 12
  compile_key: 30975b4ef99a94a0
