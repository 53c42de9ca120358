# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: rms_norm
shape: {width: 128, dtype: bfloat16}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 9ec7a416715e4eca
space_hash: 52abd106340b9953
problem:
  options: {}
  layouts:
    x:
      dtype: bfloat16
      shape: [128]
      strides: [1]
      levels: 1
    weight:
      dtype: bfloat16
      shape: [128]
      strides: [1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config: {threads_per_row: 16, rows_per_block: 16, persistent_blocks: 0}
  median_us: 1.111
  samples: 15
  compile_key: 773a1222d21a2371
- min_tokens: 2
  max_tokens: 2
  config: {threads_per_row: 16, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.088
  samples: 15
  compile_key: 3d2ebce9246df836
- min_tokens: 3
  max_tokens: 4
  config: {threads_per_row: 16, rows_per_block: 16, persistent_blocks: 0}
  median_us: 1.114
  samples: 15
  compile_key: 773a1222d21a2371
- min_tokens: 5
  max_tokens: 8
  config: {threads_per_row: 16, rows_per_block: 4, persistent_blocks: 0}
  median_us: 1.125
  samples: 15
  compile_key: d70267d5035c382a
- min_tokens: 9
  max_tokens: 16
  config: {threads_per_row: 16, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.372
  samples: 15
  compile_key: 3d2ebce9246df836
- min_tokens: 17
  max_tokens: 32
  config: {threads_per_row: 16, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.21
  samples: 15
  compile_key: 3d2ebce9246df836
- min_tokens: 33
  max_tokens: 64
  config: {threads_per_row: 16, rows_per_block: 16, persistent_blocks: 0}
  median_us: 1.226
  samples: 15
  compile_key: 773a1222d21a2371
- min_tokens: 65
  max_tokens: 128
  config: {threads_per_row: 16, rows_per_block: 4, persistent_blocks: 0}
  median_us: 1.191
  samples: 15
  compile_key: d70267d5035c382a
- min_tokens: 129
  max_tokens: 256
  config: {threads_per_row: 16, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.198
  samples: 15
  compile_key: 3d2ebce9246df836
- min_tokens: 257
  max_tokens: 512
  config: {threads_per_row: 16, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.237
  samples: 15
  compile_key: 3d2ebce9246df836
- min_tokens: 513
  max_tokens: 1024
  config: {threads_per_row: 16, rows_per_block: 16, persistent_blocks: 0}
  median_us: 1.304
  samples: 15
  compile_key: 773a1222d21a2371
- min_tokens: 1025
  max_tokens: 2048
  config: {threads_per_row: 16, rows_per_block: 16, persistent_blocks: 0}
  median_us: 1.476
  samples: 15
  compile_key: 773a1222d21a2371
- min_tokens: 2049
  max_tokens: 4096
  config: {threads_per_row: 8, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.647
  samples: 15
  compile_key: 88efbabb9dcab657
- min_tokens: 4097
  max_tokens: 8192
  config: {threads_per_row: 8, rows_per_block: 32, persistent_blocks: 0}
  median_us: 2.129
  samples: 15
  compile_key: 27d22a08f4af2de7
- min_tokens: 8193
  max_tokens: null
  config: {threads_per_row: 16, rows_per_block: 16, persistent_blocks: 0}
  median_us: 2.665
  samples: 15
  compile_key: 773a1222d21a2371
