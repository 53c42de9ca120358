# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 128, k: 2048, dtype: bfloat16, weight_format: none}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 4aa0e94ef4dd6172
space_hash: e5911f4a2a78eb99
problem:
  options: {activation: null, out_dtype: null, weight_format: null, allow_tf32: false}
  layouts:
    a:
      dtype: bfloat16
      shape: [2048]
      strides: [1]
      levels: 1
    b:
      dtype: bfloat16
      shape: [2048, 128]
      strides: [1, 2048]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    product: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 8, loads_in_flight: 8}
  median_us: 1.46
  samples: 15
  compile_key: 67f65c362fc949fc
- min_tokens: 2
  max_tokens: 2
  config:
    product: {kernel: stream, tile_tokens: 2, tile_features: 4, depth_warps: 8, loads_in_flight: 8}
  median_us: 1.594
  samples: 15
  compile_key: 1e194b0e8e6b499b
- min_tokens: 3
  max_tokens: 4
  config:
    product: {kernel: stream, tile_tokens: 4, tile_features: 8, depth_warps: 8, loads_in_flight: 8}
  median_us: 1.622
  samples: 15
  compile_key: 2a04f264cc1daf2e
- min_tokens: 5
  max_tokens: 8
  config:
    product: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 8, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 3.036
  samples: 15
  compile_key: e4673ef7281e29f6
- min_tokens: 9
  max_tokens: 16
  config:
    product: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 3.373
  samples: 15
  compile_key: 0a4f77645bd7d89f
- min_tokens: 17
  max_tokens: 32
  config:
    product: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 4.026
  samples: 15
  compile_key: fc6a6cbddf0ce399
- min_tokens: 33
  max_tokens: 64
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 4.867
  samples: 15
  compile_key: ca47b3af72ae1131
- min_tokens: 65
  max_tokens: 128
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 4.905
  samples: 15
  compile_key: ca47b3af72ae1131
- min_tokens: 129
  max_tokens: 256
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 5.027
  samples: 15
  compile_key: ca47b3af72ae1131
- min_tokens: 257
  max_tokens: 512
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 5.343
  samples: 15
  compile_key: 492b3311c73a6f49
- min_tokens: 513
  max_tokens: 1024
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 5.622
  samples: 15
  compile_key: 492b3311c73a6f49
- min_tokens: 1025
  max_tokens: 2048
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 6.058
  samples: 15
  compile_key: 492b3311c73a6f49
- min_tokens: 2049
  max_tokens: 4096
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 8.434
  samples: 11
  compile_key: 1bd7b41006818fe3
- min_tokens: 4097
  max_tokens: 8192
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 12.436
  samples: 15
  compile_key: 71bb82d6eeb9b2fb
- min_tokens: 8193
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 20.674
  samples: 9
  compile_key: b8119ddd9e7f11b6
