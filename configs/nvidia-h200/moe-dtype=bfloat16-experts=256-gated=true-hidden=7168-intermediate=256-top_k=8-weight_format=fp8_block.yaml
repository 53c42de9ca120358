# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: moe
shape: {experts: 256, top_k: 8, hidden: 7168, intermediate: 256, gated: true, dtype: bfloat16, weight_format: fp8_block}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: ef1b72c4460d1339
space_hash: c2c216303d2bfc02
problem:
  options: {activation: silu, gated: true, weight_format: fp8_block, allow_tf32: false}
  layouts:
    x:
      dtype: bfloat16
      shape: [7168]
      strides: [1]
      levels: 1
    w1:
      dtype: float8_e4m3fn
      shape: [256, 512, 7168]
      strides: [3670016, 7168, 1]
    w2:
      dtype: float8_e4m3fn
      shape: [256, 7168, 256]
      strides: [1835008, 256, 1]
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
    w1_scale:
      dtype: float32
      shape: [256, 4, 56]
      strides: [224, 56, 1]
    w2_scale:
      dtype: float32
      shape: [256, 56, 2]
      strides: [112, 2, 1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 4, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 2, tile_features: 8, depth_warps: 1, loads_in_flight: 8}
    gather: true
  median_us: 15.97
  samples: 11
  compile_key: 0bdbdc8b2be5fd1a
- min_tokens: 2
  max_tokens: 2
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 4, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 2, tile_features: 8, depth_warps: 1, loads_in_flight: 8}
    gather: true
  median_us: 28.504
  samples: 13
  compile_key: 0bdbdc8b2be5fd1a
- min_tokens: 3
  max_tokens: 4
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 49.328
  samples: 15
  compile_key: 050af26b46d9b435
- min_tokens: 5
  max_tokens: 8
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 85.64
  samples: 8
  compile_key: 1087de0770b6f653
- min_tokens: 9
  max_tokens: 16
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 143.832
  samples: 10
  compile_key: 1087de0770b6f653
- min_tokens: 17
  max_tokens: 32
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 214.528
  samples: 14
  compile_key: 37709a37c149f9f6
- min_tokens: 33
  max_tokens: 64
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 285.856
  samples: 10
  compile_key: 37709a37c149f9f6
- min_tokens: 65
  max_tokens: 128
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 8, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 331.968
  samples: 9
  compile_key: 76a19a79dae58a2c
- min_tokens: 129
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 32, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 1, hands_over: true, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 32, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 8, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 357.12
  samples: 8
  compile_key: 470ff44e523e82c5
- min_tokens: 257
  max_tokens: 512
  config:
    first: {kernel: wgmma, tile_tokens: 48, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 1, hands_over: true, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 8, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 379.904
  samples: 7
  compile_key: 17f4907a3ffce765
- min_tokens: 513
  max_tokens: 1024
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: true, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 8, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 416.448
  samples: 7
  compile_key: 5f01a8a3cde1ecdd
- min_tokens: 1025
  max_tokens: 2048
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 16, hands_over: false, tokens_as_rows: true}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 8, hands_over: false, tokens_as_rows: true}
    gather: true
  median_us: 515.68
  samples: 7
  compile_key: f08964e649ec5370
- min_tokens: 2049
  max_tokens: 4096
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 16, hands_over: false, tokens_as_rows: true}
    second: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 795.36
  samples: 7
  compile_key: 66be25225d9975aa
- min_tokens: 4097
  max_tokens: 8192
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 16, hands_over: false, tokens_as_rows: true}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    gather: true
  median_us: 1351.072
  samples: 7
  compile_key: f816560fb982aadc
- min_tokens: 8193
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 16, hands_over: false, tokens_as_rows: true}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    gather: true
  median_us: 2471.904
  samples: 7
  compile_key: f816560fb982aadc
