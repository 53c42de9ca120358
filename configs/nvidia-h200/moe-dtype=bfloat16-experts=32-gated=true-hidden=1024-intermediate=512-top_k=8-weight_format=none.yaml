# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: moe
shape: {experts: 32, top_k: 8, hidden: 1024, intermediate: 512, gated: true, dtype: bfloat16, weight_format: none}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 8219d031a395ff09
space_hash: 99eb34678ff70e92
problem:
  options: {activation: silu, gated: true, weight_format: null, allow_tf32: false}
  layouts:
    x:
      dtype: bfloat16
      shape: [1024]
      strides: [1]
      levels: 1
    w1:
      dtype: bfloat16
      shape: [32, 1024, 1024]
      strides: [1048576, 1024, 1]
    w2:
      dtype: bfloat16
      shape: [32, 1024, 512]
      strides: [524288, 512, 1]
    topk_weights:
      dtype: float32
      shape: [8]
      strides: [1]
      levels: 1
    topk_ids:
      dtype: int32
      shape: [8]
      strides: [1]
      levels: 1
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 4, loads_in_flight: 16}
    second: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 2, loads_in_flight: 8}
    gather: true
  median_us: 9.148
  samples: 15
  compile_key: 4c4a0f32b4acb7e3
- min_tokens: 2
  max_tokens: 2
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 4, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 1, tile_features: 8, depth_warps: 2, loads_in_flight: 8}
    gather: true
  median_us: 14.847
  samples: 12
  compile_key: d71c3acbfdfe3c38
- min_tokens: 3
  max_tokens: 4
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 22.964
  samples: 15
  compile_key: 2229a83777cdc070
- min_tokens: 5
  max_tokens: 8
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 27.336
  samples: 13
  compile_key: 2229a83777cdc070
- min_tokens: 9
  max_tokens: 16
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 29.278
  samples: 12
  compile_key: d0c3d472eb36a9b1
- min_tokens: 17
  max_tokens: 32
  config:
    first: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 30.38
  samples: 12
  compile_key: 0f7a55699e77d9fd
- min_tokens: 33
  max_tokens: 64
  config:
    first: {kernel: wgmma, tile_tokens: 48, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 30.876
  samples: 12
  compile_key: 0f194883eca1bc21
- min_tokens: 65
  max_tokens: 128
  config:
    first: {kernel: wgmma, tile_tokens: 48, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 31.94
  samples: 11
  compile_key: 0f194883eca1bc21
- min_tokens: 129
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 96, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 34.884
  samples: 10
  compile_key: 1622e603ffafc1de
- min_tokens: 257
  max_tokens: 512
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 42.002
  samples: 8
  compile_key: 84308cb237fa119c
- min_tokens: 513
  max_tokens: 1024
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 65.888
  samples: 11
  compile_key: 4c102b69fb83e980
- min_tokens: 1025
  max_tokens: 2048
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 113.024
  samples: 13
  compile_key: 03f07648b5bf8185
- min_tokens: 2049
  max_tokens: 4096
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 198.56
  samples: 15
  compile_key: 3c2be33bea611ee8
- min_tokens: 4097
  max_tokens: 8192
  config:
    first: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 354.048
  samples: 8
  compile_key: 2395a2b54b2cdf57
- min_tokens: 8193
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 694.464
  samples: 7
  compile_key: 5e8838379f17f8f1
