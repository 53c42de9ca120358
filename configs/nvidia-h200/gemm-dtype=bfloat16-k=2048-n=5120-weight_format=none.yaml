# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 5120, k: 2048, dtype: bfloat16, weight_format: none}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 4aa0e94ef4dd6172
space_hash: adb76229c1b80f97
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
      shape: [2048, 5120]
      strides: [1, 2048]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    product: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 6.819
  samples: 13
  compile_key: d854dd98fb59142f
- min_tokens: 2
  max_tokens: 2
  config:
    product: {kernel: stream, tile_tokens: 2, tile_features: 16, depth_warps: 8, loads_in_flight: 8}
  median_us: 6.398
  samples: 14
  compile_key: dd8991f3c6cee102
- min_tokens: 3
  max_tokens: 4
  config:
    product: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 6.849
  samples: 13
  compile_key: d854dd98fb59142f
- min_tokens: 5
  max_tokens: 8
  config:
    product: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 6.836
  samples: 13
  compile_key: d854dd98fb59142f
- min_tokens: 9
  max_tokens: 16
  config:
    product: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 6.928
  samples: 13
  compile_key: d8065a63b1218246
- min_tokens: 17
  max_tokens: 32
  config:
    product: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 7.463
  samples: 12
  compile_key: f502a84cea6c7390
- min_tokens: 33
  max_tokens: 64
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 96, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 7.649
  samples: 12
  compile_key: 6f00d2b65ffffcf2
- min_tokens: 65
  max_tokens: 128
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 96, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 4, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 8.404
  samples: 11
  compile_key: 2de3e35d060f27a9
- min_tokens: 129
  max_tokens: 256
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 96, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 4, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 11.354
  samples: 15
  compile_key: 89d4ec2d48b07174
- min_tokens: 257
  max_tokens: 512
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 192, tile_depth_bytes: 128, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 18.914
  samples: 9
  compile_key: f35c3e883261f343
- min_tokens: 513
  max_tokens: 1024
  config:
    product: {kernel: wgmma, tile_tokens: 192, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 34.772
  samples: 10
  compile_key: 0e4f5c543fbb3f54
- min_tokens: 1025
  max_tokens: 2048
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 4, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 58.26
  samples: 12
  compile_key: f0b401f021223214
- min_tokens: 2049
  max_tokens: 4096
  config:
    product: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 4, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 113.92
  samples: 13
  compile_key: a5a9653b210d4e00
- min_tokens: 4097
  max_tokens: 8192
  config:
    product: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 4, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 225.6
  samples: 13
  compile_key: a5a9653b210d4e00
- min_tokens: 8193
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: true, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 4, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 445.152
  samples: 7
  compile_key: b6d30cbfdf40ae77
