# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: rms_norm
shape: {width: 128, dtype: bfloat16}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 83f42bc312ea1937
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
  median_us: 1.404
  samples: 15
  compile_key: 73a75380731cc619
- min_tokens: 2
  max_tokens: 2
  config: {threads_per_row: 16, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.117
  samples: 15
  compile_key: e7572abca9d907e8
- min_tokens: 3
  max_tokens: 4
  config: {threads_per_row: 16, rows_per_block: 16, persistent_blocks: 0}
  median_us: 1.8
  samples: 15
  compile_key: 73a75380731cc619
- min_tokens: 5
  max_tokens: 8
  config: {threads_per_row: 16, rows_per_block: 4, persistent_blocks: 0}
  median_us: 1.112
  samples: 15
  compile_key: ab31736583e7f4e6
- min_tokens: 9
  max_tokens: 16
  config: {threads_per_row: 16, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.44
  samples: 15
  compile_key: e7572abca9d907e8
- min_tokens: 17
  max_tokens: 32
  config: {threads_per_row: 16, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.151
  samples: 15
  compile_key: e7572abca9d907e8
- min_tokens: 33
  max_tokens: 64
  config: {threads_per_row: 16, rows_per_block: 16, persistent_blocks: 0}
  median_us: 1.22
  samples: 15
  compile_key: 73a75380731cc619
- min_tokens: 65
  max_tokens: 128
  config: {threads_per_row: 16, rows_per_block: 4, persistent_blocks: 0}
  median_us: 1.199
  samples: 15
  compile_key: ab31736583e7f4e6
- min_tokens: 129
  max_tokens: 256
  config: {threads_per_row: 16, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.2
  samples: 15
  compile_key: e7572abca9d907e8
- min_tokens: 257
  max_tokens: 512
  config: {threads_per_row: 16, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.249
  samples: 15
  compile_key: e7572abca9d907e8
- min_tokens: 513
  max_tokens: 1024
  config: {threads_per_row: 16, rows_per_block: 16, persistent_blocks: 0}
  median_us: 1.336
  samples: 15
  compile_key: 73a75380731cc619
- min_tokens: 1025
  max_tokens: 2048
  config: {threads_per_row: 16, rows_per_block: 16, persistent_blocks: 0}
  median_us: 1.503
  samples: 15
  compile_key: 73a75380731cc619
- min_tokens: 2049
  max_tokens: 4096
  config: {threads_per_row: 8, rows_per_block: 8, persistent_blocks: 0}
  median_us: 1.677
  samples: 15
  compile_key: bf089bbdabd8a025
- min_tokens: 4097
  max_tokens: 8192
  config: {threads_per_row: 8, rows_per_block: 32, persistent_blocks: 0}
  median_us: 2.139
  samples: 15
  compile_key: eabddeac6b79fd15
- min_tokens: 8193
  max_tokens: null
  config: {threads_per_row: 16, rows_per_block: 16, persistent_blocks: 0}
  median_us: 2.678
  samples: 15
  compile_key: 73a75380731cc619
