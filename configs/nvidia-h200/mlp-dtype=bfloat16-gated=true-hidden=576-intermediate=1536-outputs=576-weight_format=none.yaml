# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: mlp
shape: {outputs: 576, hidden: 576, intermediate: 1536, gated: true, dtype: bfloat16, weight_format: none}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 4aa0e94ef4dd6172
space_hash: 7f612cf91d40e786
problem:
  options: {activation: silu, gated: true, output_activation: null, weight_format: null, allow_tf32: false}
  layouts:
    x:
      dtype: bfloat16
      shape: [576]
      strides: [1]
      levels: 1
    w1:
      dtype: bfloat16
      shape: [3072, 576]
      strides: [576, 1]
    w2:
      dtype: bfloat16
      shape: [576, 1536]
      strides: [1536, 1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 3, loads_in_flight: 16}
    second: {kernel: stream, tile_tokens: 1, tile_features: 8, depth_warps: 4, loads_in_flight: 16}
    fused: null
  median_us: 3.696
  samples: 15
  compile_key: 438cc2d1a892d129
- min_tokens: 2
  max_tokens: 2
  config:
    first: {kernel: stream, tile_tokens: 2, tile_features: 8, depth_warps: 4, loads_in_flight: 16}
    second: {kernel: stream, tile_tokens: 2, tile_features: 4, depth_warps: 8, loads_in_flight: 8}
    fused: null
  median_us: 3.69
  samples: 15
  compile_key: cf29724ce2c15a4d
- min_tokens: 3
  max_tokens: 4
  config:
    first: {kernel: stream, tile_tokens: 4, tile_features: 4, depth_warps: 8, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 4, tile_features: 8, depth_warps: 8, loads_in_flight: 8}
    fused: null
  median_us: 3.632
  samples: 15
  compile_key: 7de80a7eb6d3dade
- min_tokens: 5
  max_tokens: 8
  config:
    first: {kernel: stream, tile_tokens: 8, tile_features: 8, depth_warps: 8, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 8, tile_features: 16, depth_warps: 8, loads_in_flight: 8}
    fused: null
  median_us: 5.459
  samples: 15
  compile_key: 8eb7715c1e37365c
- min_tokens: 9
  max_tokens: 16
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 6.286
  samples: 14
  compile_key: 066d5df04c76317c
- min_tokens: 17
  max_tokens: 32
  config:
    first: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 3, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 7.216
  samples: 13
  compile_key: 3c8cb3ed17d620b2
- min_tokens: 33
  max_tokens: 64
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 48, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 7.743
  samples: 12
  compile_key: 7418c816f6c58eab
- min_tokens: 65
  max_tokens: 128
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 48, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 8.167
  samples: 11
  compile_key: eefc521256e83077
- min_tokens: 129
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 8.489
  samples: 11
  compile_key: da5f255e615d8c31
- min_tokens: 257
  max_tokens: 512
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 48, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 10.664
  samples: 15
  compile_key: 96c81f7f1cee7002
- min_tokens: 513
  max_tokens: 1024
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 96, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    fused: null
  median_us: 14.234
  samples: 13
  compile_key: 0d17ef15202a6311
- min_tokens: 1025
  max_tokens: 2048
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 96, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    fused: null
  median_us: 20.813
  samples: 8
  compile_key: 50adc94e19980381
- min_tokens: 2049
  max_tokens: 4096
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 144, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
    fused: null
  median_us: 33.604
  samples: 11
  compile_key: 7decb140898f0d40
- min_tokens: 4097
  max_tokens: 8192
  config:
    first: {kernel: wgmma, tile_tokens: 192, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 192, tile_features: 192, tile_depth_bytes: 128, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 62.476
  samples: 12
  compile_key: 563d93a97295124e
- min_tokens: 8193
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 192, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 192, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 117.864
  samples: 12
  compile_key: c96aebd933d80d57
