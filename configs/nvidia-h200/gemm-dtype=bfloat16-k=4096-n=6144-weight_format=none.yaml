# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 6144, k: 4096, dtype: bfloat16, weight_format: none}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 6eb33caf1c8389f7
space_hash: f73b05a8ecfb10b1
problem:
  options: {activation: null, out_dtype: null, weight_format: null, allow_tf32: false}
  layouts:
    a:
      dtype: bfloat16
      shape: [4096]
      strides: [1]
      levels: 1
    b:
      dtype: bfloat16
      shape: [4096, 6144]
      strides: [1, 4096]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    product: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 13.978
  samples: 13
  compile_key: ca64836722257add
- min_tokens: 2
  max_tokens: 2
  config:
    product: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 14.008
  samples: 13
  compile_key: ca64836722257add
- min_tokens: 3
  max_tokens: 4
  config:
    product: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 14.0
  samples: 13
  compile_key: ca64836722257add
- min_tokens: 5
  max_tokens: 8
  config:
    product: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 13.906
  samples: 13
  compile_key: ca64836722257add
- min_tokens: 9
  max_tokens: 16
  config:
    product: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 14.094
  samples: 13
  compile_key: ef66bf2183a3d930
- min_tokens: 17
  max_tokens: 32
  config:
    product: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 14.541
  samples: 12
  compile_key: 63c971ebd91bedc9
- min_tokens: 33
  max_tokens: 64
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 96, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 14.859
  samples: 12
  compile_key: e3cc0c299317fa7f
- min_tokens: 65
  max_tokens: 128
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 96, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 4, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 16.114
  samples: 11
  compile_key: e3ebb647b370e5f3
- min_tokens: 129
  max_tokens: 256
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 96, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 4, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 20.704
  samples: 9
  compile_key: 4ad0b6cbe0063c23
- min_tokens: 257
  max_tokens: 512
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 192, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 35.558
  samples: 10
  compile_key: 1678270851aa0e1a
- min_tokens: 513
  max_tokens: 1024
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 384, tile_depth_bytes: 128, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 67.664
  samples: 11
  compile_key: 8f6164e0d14a07ed
- min_tokens: 1025
  max_tokens: 2048
  config:
    product: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 133.888
  samples: 11
  compile_key: e19f402a13fd9713
- min_tokens: 2049
  max_tokens: 4096
  config:
    product: {kernel: wgmma, tile_tokens: 192, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 261.792
  samples: 11
  compile_key: 57e56783af926cda
- min_tokens: 4097
  max_tokens: 8192
  config:
    product: {kernel: wgmma, tile_tokens: 192, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 520.672
  samples: 7
  compile_key: 57e56783af926cda
- min_tokens: 8193
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 192, tile_features: 192, tile_depth_bytes: 128, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 1056.0
  samples: 7
  compile_key: d0ed169c87e52e5f
