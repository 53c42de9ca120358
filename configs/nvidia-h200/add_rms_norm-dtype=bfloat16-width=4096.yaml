# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: add_rms_norm
shape: {width: 4096, dtype: bfloat16}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 9ec7a416715e4eca
space_hash: b78f4fbc5873dcb8
problem:
  options: {}
  layouts:
    x:
      dtype: bfloat16
      shape: [4096]
      strides: [1]
      levels: 1
    residual:
      dtype: bfloat16
      shape: [4096]
      strides: [1]
      levels: 1
    weight:
      dtype: bfloat16
      shape: [4096]
      strides: [1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.523
  samples: 15
  compile_key: 57f4a2178333f730
- min_tokens: 2
  max_tokens: 2
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.508
  samples: 15
  compile_key: 57f4a2178333f730
- min_tokens: 3
  max_tokens: 4
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 3.152
  samples: 15
  compile_key: 57f4a2178333f730
- min_tokens: 5
  max_tokens: 8
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.499
  samples: 15
  compile_key: 57f4a2178333f730
- min_tokens: 9
  max_tokens: 16
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.622
  samples: 15
  compile_key: 57f4a2178333f730
- min_tokens: 17
  max_tokens: 32
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.524
  samples: 15
  compile_key: 57f4a2178333f730
- min_tokens: 33
  max_tokens: 64
  config: {threads_per_row: 256, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.677
  samples: 15
  compile_key: 024a031ad1bce74f
- min_tokens: 65
  max_tokens: 128
  config: {threads_per_row: 256, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.947
  samples: 15
  compile_key: 024a031ad1bce74f
- min_tokens: 129
  max_tokens: 256
  config: {threads_per_row: 256, rows_per_block: 1, persistent_blocks: 0}
  median_us: 2.872
  samples: 15
  compile_key: 024a031ad1bce74f
- min_tokens: 257
  max_tokens: 512
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 5.304
  samples: 15
  compile_key: c8a1712bbde9714f
- min_tokens: 513
  max_tokens: 1024
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 9.603
  samples: 9
  compile_key: 57f4a2178333f730
- min_tokens: 1025
  max_tokens: 2048
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 17.385
  samples: 10
  compile_key: 57f4a2178333f730
- min_tokens: 2049
  max_tokens: 4096
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 33.224
  samples: 11
  compile_key: 57f4a2178333f730
- min_tokens: 4097
  max_tokens: 8192
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 64.552
  samples: 11
  compile_key: 57f4a2178333f730
- min_tokens: 8193
  max_tokens: null
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 127.92
  samples: 11
  compile_key: 57f4a2178333f730
