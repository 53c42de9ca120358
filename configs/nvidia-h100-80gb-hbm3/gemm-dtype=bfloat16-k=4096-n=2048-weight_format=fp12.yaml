# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 2048, k: 4096, dtype: bfloat16, weight_format: fp12}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: dd6b00ccb32f8cff
space_hash: 80d7680d0a4d3b8f
problem:
  options: {activation: null, out_dtype: null, weight_format: fp12, allow_tf32: false}
  layouts:
    a:
      dtype: bfloat16
      shape: [4096]
      strides: [1]
      levels: 1
    b:
      dtype: uint8
      shape: [6144, 2048]
      strides: [1, 6144]
    b_scale:
      dtype: uint8
      shape: [32, 2048]
      strides: [1, 32]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    product: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 4, loads_in_flight: 6}
  median_us: 5.787
  samples: 15
  compile_key: 875234e265a5d6c3
- min_tokens: 2
  max_tokens: 2
  config:
    product: {kernel: stream, tile_tokens: 2, tile_features: 4, depth_warps: 4, loads_in_flight: 6}
  median_us: 5.489
  samples: 15
  compile_key: c4c44f0ae1fbd9e4
- min_tokens: 3
  max_tokens: 4
  config:
    product: {kernel: stream, tile_tokens: 4, tile_features: 8, depth_warps: 8, loads_in_flight: 6}
  median_us: 5.902
  samples: 15
  compile_key: 5fcecfd7964e6df0
- min_tokens: 5
  max_tokens: 8
  config:
    product: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 8.884
  samples: 10
  compile_key: 029ee47b1c38b5e5
- min_tokens: 9
  max_tokens: 16
  config:
    product: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 2, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 9.077
  samples: 10
  compile_key: be7f7072d850372e
- min_tokens: 17
  max_tokens: 32
  config:
    product: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 2, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 9.574
  samples: 15
  compile_key: 0cefaa50dd719571
- min_tokens: 33
  max_tokens: 64
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 2, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 10.192
  samples: 15
  compile_key: c3c4401fdeb6a196
- min_tokens: 65
  max_tokens: 128
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 2, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 11.112
  samples: 15
  compile_key: c3c4401fdeb6a196
- min_tokens: 129
  max_tokens: 256
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 13.634
  samples: 13
  compile_key: 205ed3d7a2856702
- min_tokens: 257
  max_tokens: 512
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 18.02
  samples: 10
  compile_key: da1b9a498f7a7ba8
- min_tokens: 513
  max_tokens: 1024
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 30.958
  samples: 12
  compile_key: d75b3f32910af751
- min_tokens: 1025
  max_tokens: 2048
  config:
    product: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 46.26
  samples: 8
  compile_key: a152440df60338f5
- min_tokens: 2049
  max_tokens: 4096
  config:
    product: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 91.012
  samples: 8
  compile_key: f258796590d53028
- min_tokens: 4097
  max_tokens: 8192
  config:
    product: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 180.096
  samples: 8
  compile_key: f258796590d53028
- min_tokens: 8193
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 358.72
  samples: 8
  compile_key: f258796590d53028
