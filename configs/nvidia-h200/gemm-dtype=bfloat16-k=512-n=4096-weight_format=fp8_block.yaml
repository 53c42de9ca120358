# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 4096, k: 512, dtype: bfloat16, weight_format: fp8_block}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 78a9f66bc56feefd
space_hash: 5357c1de9c1853f6
problem:
  options: {activation: null, out_dtype: null, weight_format: fp8_block, allow_tf32: false}
  layouts:
    a:
      dtype: bfloat16
      shape: [512]
      strides: [1]
      levels: 1
    b:
      dtype: float8_e4m3fn
      shape: [512, 4096]
      strides: [1, 512]
    b_scale:
      dtype: float32
      shape: [4, 32]
      strides: [1, 4]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    product: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 1, loads_in_flight: 8}
  median_us: 2.227
  samples: 15
  compile_key: 66cdc8d0d0beb961
- min_tokens: 2
  max_tokens: 2
  config:
    product: {kernel: stream, tile_tokens: 2, tile_features: 8, depth_warps: 2, loads_in_flight: 8}
  median_us: 1.992
  samples: 15
  compile_key: 6a3bcff2caa1c195
- min_tokens: 3
  max_tokens: 4
  config:
    product: {kernel: stream, tile_tokens: 4, tile_features: 8, depth_warps: 4, loads_in_flight: 8}
  median_us: 1.9
  samples: 15
  compile_key: c025d2e3c0f1d5fa
- min_tokens: 5
  max_tokens: 8
  config:
    product: {kernel: stream, tile_tokens: 8, tile_features: 16, depth_warps: 8, loads_in_flight: 8}
  median_us: 1.995
  samples: 15
  compile_key: 0a2b8c4bbca40dd1
- min_tokens: 9
  max_tokens: 16
  config:
    product: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 3.295
  samples: 15
  compile_key: 08f1fbaa17d2d3ec
- min_tokens: 17
  max_tokens: 32
  config:
    product: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 3.417
  samples: 15
  compile_key: 813a85b24b2aefb7
- min_tokens: 33
  max_tokens: 64
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 3.951
  samples: 15
  compile_key: b92828ddfefc81b1
- min_tokens: 65
  max_tokens: 128
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 4.437
  samples: 15
  compile_key: b92828ddfefc81b1
- min_tokens: 129
  max_tokens: 256
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 5.553
  samples: 15
  compile_key: 2452af0e0617bad7
- min_tokens: 257
  max_tokens: 512
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false}
  median_us: 7.828
  samples: 12
  compile_key: 1e96d276bd4f1f87
- min_tokens: 513
  max_tokens: 1024
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 10.055
  samples: 9
  compile_key: 4a97c9ab26219966
- min_tokens: 1025
  max_tokens: 2048
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 14.591
  samples: 12
  compile_key: e90c97674ee327a6
- min_tokens: 2049
  max_tokens: 4096
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 24.22
  samples: 15
  compile_key: e90c97674ee327a6
- min_tokens: 4097
  max_tokens: 8192
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 41.904
  samples: 9
  compile_key: e90c97674ee327a6
- min_tokens: 8193
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: true}
  median_us: 78.944
  samples: 9
  compile_key: e90c97674ee327a6
