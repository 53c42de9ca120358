# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: moe
shape: {experts: 128, top_k: 8, hidden: 2048, intermediate: 768, gated: true, dtype: bfloat16, weight_format: fp8_block}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 78125c20ba392b2a
space_hash: eec0dc1cf8d71ea8
problem:
  options: {activation: silu, gated: true, weight_format: fp8_block, allow_tf32: false}
  layouts:
    x:
      dtype: bfloat16
      shape: [2048]
      strides: [1]
      levels: 1
    w1:
      dtype: float8_e4m3fn
      shape: [128, 1536, 2048]
      strides: [3145728, 2048, 1]
    w2:
      dtype: float8_e4m3fn
      shape: [128, 2048, 768]
      strides: [1572864, 768, 1]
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
      shape: [128, 12, 16]
      strides: [192, 16, 1]
    w2_scale:
      dtype: float32
      shape: [128, 16, 6]
      strides: [96, 6, 1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 4, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 2, loads_in_flight: 8}
    gather: true
  median_us: 16.544
  samples: 11
  compile_key: 02efd980ff9b4909
- min_tokens: 2
  max_tokens: 2
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 4, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 2, loads_in_flight: 8}
    gather: true
  median_us: 30.106
  samples: 12
  compile_key: 02efd980ff9b4909
- min_tokens: 3
  max_tokens: 4
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 52.408
  samples: 14
  compile_key: 9773184b0cd1244a
- min_tokens: 5
  max_tokens: 8
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 86.984
  samples: 8
  compile_key: 916d09224e5a319f
- min_tokens: 9
  max_tokens: 16
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 137.736
  samples: 10
  compile_key: 916d09224e5a319f
- min_tokens: 17
  max_tokens: 32
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 174.344
  samples: 8
  compile_key: 916d09224e5a319f
- min_tokens: 33
  max_tokens: 64
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 196.544
  samples: 7
  compile_key: 0dde3c8066ec5220
- min_tokens: 65
  max_tokens: 128
  config:
    first: {kernel: wgmma, tile_tokens: 32, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 203.6
  samples: 14
  compile_key: b4a1944d3c9dc1cb
- min_tokens: 129
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 48, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 205.856
  samples: 14
  compile_key: b7753b260d677782
- min_tokens: 257
  max_tokens: 512
  config:
    first: {kernel: wgmma, tile_tokens: 48, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 214.944
  samples: 14
  compile_key: b7753b260d677782
- min_tokens: 513
  max_tokens: 1024
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: true, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 96, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 246.048
  samples: 12
  compile_key: 5d1adf456eae746d
- min_tokens: 1025
  max_tokens: 2048
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: true, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: true, multiplies_fp8: null}
    gather: true
  median_us: 299.904
  samples: 10
  compile_key: 704d4be5f4e16bef
- min_tokens: 2049
  max_tokens: 4096
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: true, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: true, multiplies_fp8: null}
    gather: true
  median_us: 442.656
  samples: 7
  compile_key: 704d4be5f4e16bef
- min_tokens: 4097
  max_tokens: 8192
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: true, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: true, multiplies_fp8: null}
    gather: true
  median_us: 779.68
  samples: 7
  compile_key: 930ec16e5e931dce
- min_tokens: 8193
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: true, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: true, multiplies_fp8: null}
    gather: true
  median_us: 1473.6
  samples: 7
  compile_key: 930ec16e5e931dce
