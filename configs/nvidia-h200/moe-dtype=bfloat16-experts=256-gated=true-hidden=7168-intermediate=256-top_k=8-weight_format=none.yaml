# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: moe
shape: {experts: 256, top_k: 8, hidden: 7168, intermediate: 256, gated: true, dtype: bfloat16, weight_format: none}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 8219d031a395ff09
space_hash: 595e3696807444d3
problem:
  options: {activation: silu, gated: true, weight_format: null, allow_tf32: false}
  layouts:
    x:
      dtype: bfloat16
      shape: [7168]
      strides: [1]
      levels: 1
    w1:
      dtype: bfloat16
      shape: [256, 512, 7168]
      strides: [3670016, 7168, 1]
    w2:
      dtype: bfloat16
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
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 1, depth_warps: 8, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 1, loads_in_flight: 8}
    gather: true
  median_us: 24.304
  samples: 15
  compile_key: b61f77527ed5b14c
- min_tokens: 2
  max_tokens: 2
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 1, depth_warps: 8, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 1, tile_features: 8, depth_warps: 1, loads_in_flight: 16}
    gather: true
  median_us: 45.09
  samples: 8
  compile_key: fb18e342029b2d97
- min_tokens: 3
  max_tokens: 4
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 81.112
  samples: 9
  compile_key: 80d8a2d8bef9472e
- min_tokens: 5
  max_tokens: 8
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 147.576
  samples: 10
  compile_key: 03f31a270b3847d3
- min_tokens: 9
  max_tokens: 16
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: true, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 8, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 269.728
  samples: 11
  compile_key: b2369c230328f1cd
- min_tokens: 17
  max_tokens: 32
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: true, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 409.408
  samples: 7
  compile_key: d4fa4acb969e9294
- min_tokens: 33
  max_tokens: 64
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: true, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 540.672
  samples: 7
  compile_key: d4fa4acb969e9294
- min_tokens: 65
  max_tokens: 128
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: true, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 8, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 630.528
  samples: 7
  compile_key: 4ff2596dc382a840
- min_tokens: 129
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: true, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 665.248
  samples: 7
  compile_key: 65561f54a487a759
- min_tokens: 257
  max_tokens: 512
  config:
    first: {kernel: wgmma, tile_tokens: 48, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: true, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 128, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 686.624
  samples: 7
  compile_key: 715d7b529a75903e
- min_tokens: 513
  max_tokens: 1024
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 8, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 741.44
  samples: 7
  compile_key: efe1fbc4cdcd1ad8
- min_tokens: 1025
  max_tokens: 2048
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 384, tile_depth_bytes: 128, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 8, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 831.872
  samples: 7
  compile_key: 93495658b454cc78
- min_tokens: 2049
  max_tokens: 4096
  config:
    first: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 1089.216
  samples: 7
  compile_key: 89613246728f51a0
- min_tokens: 4097
  max_tokens: 8192
  config:
    first: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 1872.704
  samples: 7
  compile_key: 1c3031d9168cf204
- min_tokens: 8193
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 16, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 3113.024
  samples: 7
  compile_key: 25c1627bead91a7c
