# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: moe
shape: {experts: 32, top_k: 4, hidden: 2880, intermediate: 2880, gated: true, dtype: bfloat16, weight_format: mxfp4}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 78125c20ba392b2a
space_hash: f0985b77c314befc
problem:
  options: {activation: silu, gated: true, weight_format: mxfp4, allow_tf32: false}
  layouts:
    x:
      dtype: bfloat16
      shape: [2880]
      strides: [1]
      levels: 1
    w1:
      dtype: uint8
      shape: [32, 5760, 1440]
      strides: [8294400, 1440, 1]
    w2:
      dtype: uint8
      shape: [32, 2880, 1440]
      strides: [4147200, 1440, 1]
    topk_weights:
      dtype: float32
      shape: [4]
      strides: [1]
      levels: 1
    topk_ids:
      dtype: int32
      shape: [4]
      strides: [1]
      levels: 1
    w1_scale:
      dtype: uint8
      shape: [32, 5760, 90]
      strides: [518400, 90, 1]
    w2_scale:
      dtype: uint8
      shape: [32, 2880, 90]
      strides: [259200, 90, 1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 3, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 3, loads_in_flight: 8}
    gather: true
  median_us: 30.288
  samples: 12
  compile_key: b907ee460f926746
- min_tokens: 2
  max_tokens: 2
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 3, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 1, tile_features: 8, depth_warps: 1, loads_in_flight: 8}
    gather: true
  median_us: 53.604
  samples: 14
  compile_key: 28ee1bba89c47296
- min_tokens: 3
  max_tokens: 4
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 32, tile_depth_bytes: 1024, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 1024, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 83.232
  samples: 9
  compile_key: d279746a56113f98
- min_tokens: 5
  max_tokens: 8
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 1024, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 118.8
  samples: 12
  compile_key: 03b11294a8cffa25
- min_tokens: 9
  max_tokens: 16
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 159.136
  samples: 9
  compile_key: 179d5b523afd9205
- min_tokens: 17
  max_tokens: 32
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 192, tile_depth_bytes: 512, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 182.92
  samples: 8
  compile_key: ad25932e5c612287
- min_tokens: 33
  max_tokens: 64
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 192, tile_depth_bytes: 512, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 187.576
  samples: 8
  compile_key: ad25932e5c612287
- min_tokens: 65
  max_tokens: 128
  config:
    first: {kernel: wgmma, tile_tokens: 32, tile_features: 96, tile_depth_bytes: 512, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 32, tile_features: 192, tile_depth_bytes: 512, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 204.64
  samples: 14
  compile_key: 2b44db8c23a1f3a6
- min_tokens: 129
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 48, tile_features: 128, tile_depth_bytes: 512, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 224.32
  samples: 13
  compile_key: 4b19e335466eabff
- min_tokens: 257
  max_tokens: 512
  config:
    first: {kernel: wgmma, tile_tokens: 96, tile_features: 96, tile_depth_bytes: 256, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 96, tile_features: 192, tile_depth_bytes: 256, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: false
  median_us: 284.448
  samples: 10
  compile_key: f207c564610bd2eb
- min_tokens: 513
  max_tokens: 1024
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: false
  median_us: 428.608
  samples: 7
  compile_key: 6a05ac9b650e8502
- min_tokens: 1025
  max_tokens: 2048
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 192, tile_depth_bytes: 256, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: false
  median_us: 766.56
  samples: 7
  compile_key: 7c5a27ffa0f7ac9b
- min_tokens: 2049
  max_tokens: 4096
  config:
    first: {kernel: wgmma, tile_tokens: 256, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 4, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: false
  median_us: 1380.768
  samples: 7
  compile_key: 786e898c64126f52
- min_tokens: 4097
  max_tokens: 8192
  config:
    first: {kernel: wgmma, tile_tokens: 256, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 4, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: false
  median_us: 2729.632
  samples: 7
  compile_key: 786e898c64126f52
- min_tokens: 8193
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 256, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 4, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: false
  median_us: 5455.872
  samples: 7
  compile_key: 786e898c64126f52
