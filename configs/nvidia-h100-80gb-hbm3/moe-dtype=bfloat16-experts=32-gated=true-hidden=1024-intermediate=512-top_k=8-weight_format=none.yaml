# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: moe
shape: {experts: 32, top_k: 8, hidden: 1024, intermediate: 512, gated: true, dtype: bfloat16, weight_format: none}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: a7d8b2dd0d5d934c
space_hash: 9e57fd183a31353c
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
  median_us: 10.522
  samples: 15
  compile_key: 4c4a0f32b4acb7e3
- min_tokens: 2
  max_tokens: 2
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 4, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 1, tile_features: 8, depth_warps: 2, loads_in_flight: 16}
    gather: true
  median_us: 17.637
  samples: 10
  compile_key: e571143af25a7e34
- min_tokens: 3
  max_tokens: 4
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 28.692
  samples: 13
  compile_key: 8c6e0b0d2fed8101
- min_tokens: 5
  max_tokens: 8
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 34.664
  samples: 10
  compile_key: 8c6e0b0d2fed8101
- min_tokens: 9
  max_tokens: 16
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 37.356
  samples: 10
  compile_key: 62120da6ac0fb271
- min_tokens: 17
  max_tokens: 32
  config:
    first: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 38.728
  samples: 15
  compile_key: 88d53b914c6d9390
- min_tokens: 33
  max_tokens: 64
  config:
    first: {kernel: wgmma, tile_tokens: 48, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 1, hands_over: true, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 38.476
  samples: 9
  compile_key: 80646feae3541c34
- min_tokens: 65
  max_tokens: 128
  config:
    first: {kernel: wgmma, tile_tokens: 48, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 1, hands_over: true, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 39.6
  samples: 9
  compile_key: 80646feae3541c34
- min_tokens: 129
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 96, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 96, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 43.052
  samples: 8
  compile_key: 286ec4842d405afb
- min_tokens: 257
  max_tokens: 512
  config:
    first: {kernel: wgmma, tile_tokens: 192, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 49.816
  samples: 15
  compile_key: 9fd63c230c8558b4
- min_tokens: 513
  max_tokens: 1024
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 160, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 70.324
  samples: 10
  compile_key: 5ee4081378760945
- min_tokens: 1025
  max_tokens: 2048
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 118.6
  samples: 12
  compile_key: 1cf707f447e20a9b
- min_tokens: 2049
  max_tokens: 4096
  config:
    first: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 209.6
  samples: 14
  compile_key: a82eae618b99becd
- min_tokens: 4097
  max_tokens: 8192
  config:
    first: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 374.208
  samples: 8
  compile_key: a82eae618b99becd
- min_tokens: 8193
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 725.568
  samples: 7
  compile_key: 05ea12a9799bc5b4
