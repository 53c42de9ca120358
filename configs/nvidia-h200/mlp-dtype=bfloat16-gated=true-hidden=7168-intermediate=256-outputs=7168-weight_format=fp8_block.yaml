# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: mlp
shape: {outputs: 7168, hidden: 7168, intermediate: 256, gated: true, dtype: bfloat16, weight_format: fp8_block}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 78a9f66bc56feefd
space_hash: f26100bc2fa8fda0
problem:
  options: {activation: silu, gated: true, output_activation: null, weight_format: fp8_block, allow_tf32: false}
  layouts:
    x:
      dtype: bfloat16
      shape: [7168]
      strides: [1]
      levels: 1
    w1:
      dtype: float8_e4m3fn
      shape: [512, 7168]
      strides: [7168, 1]
    w2:
      dtype: float8_e4m3fn
      shape: [7168, 256]
      strides: [256, 1]
    w1_scale:
      dtype: float32
      shape: [4, 56]
      strides: [56, 1]
    w2_scale:
      dtype: float32
      shape: [56, 2]
      strides: [2, 1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 7, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 2, tile_features: 16, depth_warps: 1, loads_in_flight: 16}
    fused: null
  median_us: 4.995
  samples: 15
  compile_key: 6bb5d3cf2793fefb
- min_tokens: 2
  max_tokens: 2
  config:
    first: {kernel: stream, tile_tokens: 2, tile_features: 2, depth_warps: 8, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 2, tile_features: 16, depth_warps: 1, loads_in_flight: 8}
    fused: null
  median_us: 5.286
  samples: 15
  compile_key: 0653164a366b87f4
- min_tokens: 3
  max_tokens: 4
  config:
    first: {kernel: stream, tile_tokens: 4, tile_features: 4, depth_warps: 8, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 4, tile_features: 16, depth_warps: 2, loads_in_flight: 8}
    fused: null
  median_us: 5.594
  samples: 15
  compile_key: 11a256a7ca62d36c
- min_tokens: 5
  max_tokens: 8
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 8, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: stream, tile_tokens: 8, tile_features: 16, depth_warps: 4, loads_in_flight: 8}
    fused: null
  median_us: 7.419
  samples: 12
  compile_key: e4282643dc0ff090
- min_tokens: 9
  max_tokens: 16
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 8, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 9.26
  samples: 15
  compile_key: bf2cd8d69485a4cc
- min_tokens: 17
  max_tokens: 32
  config:
    first: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 8, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 11.396
  samples: 15
  compile_key: 6f7410e51d976e5b
- min_tokens: 33
  max_tokens: 64
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 15.109
  samples: 12
  compile_key: bbfd4baf91a16ed3
- min_tokens: 65
  max_tokens: 128
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 16.218
  samples: 11
  compile_key: bbfd4baf91a16ed3
- min_tokens: 129
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 18.936
  samples: 15
  compile_key: bbfd4baf91a16ed3
- min_tokens: 257
  max_tokens: 512
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 26.368
  samples: 14
  compile_key: 769ca523e46f4777
- min_tokens: 513
  max_tokens: 1024
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 3, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    fused: null
  median_us: 34.626
  samples: 10
  compile_key: 250bab60de569278
- min_tokens: 1025
  max_tokens: 2048
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    fused: null
  median_us: 54.104
  samples: 13
  compile_key: 71305ee150f4acc4
- min_tokens: 2049
  max_tokens: 4096
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    fused: null
  median_us: 81.824
  samples: 9
  compile_key: 3c0a00cf25a473df
- min_tokens: 4097
  max_tokens: 8192
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    fused: null
  median_us: 135.36
  samples: 11
  compile_key: 51de6aa7915bcc06
- min_tokens: 8193
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    fused: null
  median_us: 256.384
  samples: 11
  compile_key: 51de6aa7915bcc06
