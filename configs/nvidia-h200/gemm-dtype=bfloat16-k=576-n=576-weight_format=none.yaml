# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 576, k: 576, dtype: bfloat16, weight_format: none}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 4aa0e94ef4dd6172
space_hash: 5c7c0695c07655a6
problem:
  options: {activation: null, out_dtype: null, weight_format: null, allow_tf32: false}
  layouts:
    a:
      dtype: bfloat16
      shape: [576]
      strides: [1]
      levels: 1
    b:
      dtype: bfloat16
      shape: [576, 576]
      strides: [1, 576]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    product: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 3, loads_in_flight: 8}
  median_us: 1.537
  samples: 15
  compile_key: 35519df315fc05cc
- min_tokens: 2
  max_tokens: 2
  config:
    product: {kernel: stream, tile_tokens: 2, tile_features: 8, depth_warps: 4, loads_in_flight: 8}
  median_us: 1.46
  samples: 15
  compile_key: 88dbced35bc16237
- min_tokens: 3
  max_tokens: 4
  config:
    product: {kernel: stream, tile_tokens: 4, tile_features: 8, depth_warps: 8, loads_in_flight: 8}
  median_us: 1.456
  samples: 15
  compile_key: 735ed5fcd468c4d8
- min_tokens: 5
  max_tokens: 8
  config:
    product: {kernel: stream, tile_tokens: 8, tile_features: 16, depth_warps: 8, loads_in_flight: 8}
  median_us: 1.676
  samples: 15
  compile_key: 66c2773a98cb0c1e
- min_tokens: 9
  max_tokens: 16
  config:
    product: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 2.773
  samples: 15
  compile_key: 1c6c160fe5f99b88
- min_tokens: 17
  max_tokens: 32
  config:
    product: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 2.937
  samples: 15
  compile_key: 1a8de6b336011bbd
- min_tokens: 33
  max_tokens: 64
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 3.06
  samples: 15
  compile_key: 8c84bb9a7a09ae40
- min_tokens: 65
  max_tokens: 128
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 2.935
  samples: 15
  compile_key: 4a447b44b7e39291
- min_tokens: 129
  max_tokens: 256
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 3.025
  samples: 15
  compile_key: 4a447b44b7e39291
- min_tokens: 257
  max_tokens: 512
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 3.25
  samples: 15
  compile_key: 8c84bb9a7a09ae40
- min_tokens: 513
  max_tokens: 1024
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 4.345
  samples: 15
  compile_key: 4f85cd8072e6e1f5
- min_tokens: 1025
  max_tokens: 2048
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 96, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 5.415
  samples: 15
  compile_key: 07804fce41707dbf
- min_tokens: 2049
  max_tokens: 4096
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 144, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 7.381
  samples: 12
  compile_key: 0bec668bd0c89998
- min_tokens: 4097
  max_tokens: 8192
  config:
    product: {kernel: wgmma, tile_tokens: 192, tile_features: 192, tile_depth_bytes: 128, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 11.292
  samples: 15
  compile_key: 65529e1d6ff6ea8c
- min_tokens: 8193
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 192, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 17.785
  samples: 10
  compile_key: 0d61a1a59c3a5a38
