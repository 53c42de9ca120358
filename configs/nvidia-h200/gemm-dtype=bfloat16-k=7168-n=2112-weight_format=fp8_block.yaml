# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 2112, k: 7168, dtype: bfloat16, weight_format: fp8_block}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 78a9f66bc56feefd
space_hash: ed0bc629305eadec
problem:
  options: {activation: null, out_dtype: null, weight_format: fp8_block, allow_tf32: false}
  layouts:
    a:
      dtype: bfloat16
      shape: [7168]
      strides: [1]
      levels: 1
    b:
      dtype: float8_e4m3fn
      shape: [7168, 2112]
      strides: [1, 7168]
    b_scale:
      dtype: float32
      shape: [56, 17]
      strides: [1, 56]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    product: {kernel: stream, tile_tokens: 1, tile_features: 8, depth_warps: 7, loads_in_flight: 8}
  median_us: 5.862
  samples: 15
  compile_key: d6270ec78d021a39
- min_tokens: 2
  max_tokens: 2
  config:
    product: {kernel: stream, tile_tokens: 2, tile_features: 4, depth_warps: 8, loads_in_flight: 8}
  median_us: 6.866
  samples: 13
  compile_key: 6abe9a391769e494
- min_tokens: 3
  max_tokens: 4
  config:
    product: {kernel: stream, tile_tokens: 4, tile_features: 8, depth_warps: 8, loads_in_flight: 8}
  median_us: 6.39
  samples: 14
  compile_key: 561b350eb393bfea
- min_tokens: 5
  max_tokens: 8
  config:
    product: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 3, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 7.779
  samples: 12
  compile_key: a70d9b67c40c0b91
- min_tokens: 9
  max_tokens: 16
  config:
    product: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 3, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 8.188
  samples: 11
  compile_key: fb577e27fa0104e9
- min_tokens: 17
  max_tokens: 32
  config:
    product: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 9.171
  samples: 10
  compile_key: 33ffb3d7a4b761e6
- min_tokens: 33
  max_tokens: 64
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 11.488
  samples: 15
  compile_key: 9d56eed391f2d93e
- min_tokens: 65
  max_tokens: 128
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 3, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 13.8
  samples: 13
  compile_key: 6399099e9e3490bf
- min_tokens: 129
  max_tokens: 256
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 2, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 17.668
  samples: 10
  compile_key: 8cbbbc58b249c6e0
- min_tokens: 257
  max_tokens: 512
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 4, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 25.56
  samples: 14
  compile_key: aa7580dc5617dedc
- min_tokens: 513
  max_tokens: 1024
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 4, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 46.906
  samples: 8
  compile_key: aa7580dc5617dedc
- min_tokens: 1025
  max_tokens: 2048
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 192, tile_depth_bytes: 128, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 85.2
  samples: 8
  compile_key: 917f49d29bf0f9ca
- min_tokens: 2049
  max_tokens: 4096
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 192, tile_depth_bytes: 128, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 147.688
  samples: 10
  compile_key: 714a243143d85578
- min_tokens: 4097
  max_tokens: 8192
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 252.608
  samples: 11
  compile_key: e7a2ae27165f423a
- min_tokens: 8193
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 464.096
  samples: 7
  compile_key: e7a2ae27165f423a
