# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: add_rms_norm
shape: {width: 4096, dtype: bfloat16}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 83f42bc312ea1937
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
  median_us: 1.537
  samples: 15
  compile_key: a4a243d5aa8727ee
- min_tokens: 2
  max_tokens: 2
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.436
  samples: 15
  compile_key: a4a243d5aa8727ee
- min_tokens: 3
  max_tokens: 4
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.438
  samples: 15
  compile_key: a4a243d5aa8727ee
- min_tokens: 5
  max_tokens: 8
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.464
  samples: 15
  compile_key: a4a243d5aa8727ee
- min_tokens: 9
  max_tokens: 16
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.49
  samples: 15
  compile_key: a4a243d5aa8727ee
- min_tokens: 17
  max_tokens: 32
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.521
  samples: 15
  compile_key: a4a243d5aa8727ee
- min_tokens: 33
  max_tokens: 64
  config: {threads_per_row: 256, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.695
  samples: 15
  compile_key: c8abd167b8be0d8a
- min_tokens: 65
  max_tokens: 128
  config: {threads_per_row: 256, rows_per_block: 1, persistent_blocks: 0}
  median_us: 1.966
  samples: 15
  compile_key: c8abd167b8be0d8a
- min_tokens: 129
  max_tokens: 256
  config: {threads_per_row: 256, rows_per_block: 1, persistent_blocks: 0}
  median_us: 2.892
  samples: 15
  compile_key: c8abd167b8be0d8a
- min_tokens: 257
  max_tokens: 512
  config: {threads_per_row: 128, rows_per_block: 1, persistent_blocks: 0}
  median_us: 5.155
  samples: 15
  compile_key: 9f095b4d6fc92e4b
- min_tokens: 513
  max_tokens: 1024
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 9.642
  samples: 9
  compile_key: a4a243d5aa8727ee
- min_tokens: 1025
  max_tokens: 2048
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 17.518
  samples: 10
  compile_key: a4a243d5aa8727ee
- min_tokens: 2049
  max_tokens: 4096
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 33.532
  samples: 11
  compile_key: a4a243d5aa8727ee
- min_tokens: 4097
  max_tokens: 8192
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 65.328
  samples: 11
  compile_key: a4a243d5aa8727ee
- min_tokens: 8193
  max_tokens: null
  config: {threads_per_row: 512, rows_per_block: 1, persistent_blocks: 0}
  median_us: 128.464
  samples: 11
  compile_key: a4a243d5aa8727ee
