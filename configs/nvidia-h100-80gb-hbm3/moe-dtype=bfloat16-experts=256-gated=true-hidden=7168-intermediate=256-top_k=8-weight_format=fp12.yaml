# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: moe
shape: {experts: 256, top_k: 8, hidden: 7168, intermediate: 256, gated: true, dtype: bfloat16, weight_format: fp12}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: a3c8ce8f7fd8ab57
space_hash: b9bca48aa0236e00
problem:
  options: {activation: silu, gated: true, weight_format: fp12, allow_tf32: false}
  layouts:
    x:
      dtype: bfloat16
      shape: [7168]
      strides: [1]
      levels: 1
    w1:
      dtype: uint8
      shape: [256, 512, 10752]
      strides: [5505024, 10752, 1]
    w2:
      dtype: uint8
      shape: [256, 7168, 384]
      strides: [2752512, 384, 1]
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
      dtype: uint8
      shape: [256, 512, 56]
      strides: [28672, 56, 1]
    w2_scale:
      dtype: uint8
      shape: [256, 7168, 2]
      strides: [14336, 2, 1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 1, depth_warps: 1, loads_in_flight: 6}
    second: {kernel: stream, tile_tokens: 4, tile_features: 8, depth_warps: 1, loads_in_flight: 6}
    gather: true
  median_us: 28.828
  samples: 13
  compile_key: eb67b8e3fd152e02
- min_tokens: 2
  max_tokens: 2
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 1, depth_warps: 7, loads_in_flight: 6}
    second: {kernel: stream, tile_tokens: 4, tile_features: 8, depth_warps: 1, loads_in_flight: 12}
    gather: true
  median_us: 50.736
  samples: 14
  compile_key: 18ae2452a29c4c5d
- min_tokens: 3
  max_tokens: 4
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 1, depth_warps: 7, loads_in_flight: 6}
    second: {kernel: stream, tile_tokens: 4, tile_features: 16, depth_warps: 1, loads_in_flight: 12}
    gather: true
  median_us: 92.684
  samples: 8
  compile_key: 8fc0dc6a3b7d545d
- min_tokens: 5
  max_tokens: 8
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 163.168
  samples: 9
  compile_key: df50d2b518e6617d
- min_tokens: 9
  max_tokens: 16
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 284.88
  samples: 10
  compile_key: df50d2b518e6617d
- min_tokens: 17
  max_tokens: 32
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 439.104
  samples: 7
  compile_key: df50d2b518e6617d
- min_tokens: 33
  max_tokens: 64
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 256, tile_depth_bytes: 512, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 605.888
  samples: 7
  compile_key: c04c5c9001e62262
- min_tokens: 65
  max_tokens: 128
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 192, tile_depth_bytes: 512, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 698.848
  samples: 7
  compile_key: ad3040cb361eb7ff
- min_tokens: 129
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 32, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 192, tile_depth_bytes: 512, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 721.92
  samples: 7
  compile_key: 845cdecb7251ebc6
- min_tokens: 257
  max_tokens: 512
  config:
    first: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 32, tile_features: 192, tile_depth_bytes: 512, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 763.872
  samples: 7
  compile_key: 34b8a3fd044c285b
- min_tokens: 513
  max_tokens: 1024
  config:
    first: {kernel: wgmma, tile_tokens: 48, tile_features: 32, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 128, tile_depth_bytes: 512, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 816.992
  samples: 7
  compile_key: d62ee7562927b69b
- min_tokens: 1025
  max_tokens: 2048
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 96, tile_features: 192, tile_depth_bytes: 128, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 971.68
  samples: 7
  compile_key: 8e65f840cdb587f1
- min_tokens: 2049
  max_tokens: 4096
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 1201.696
  samples: 7
  compile_key: 50ed2dc1b2551a32
- min_tokens: 4097
  max_tokens: 8192
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 64, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 2183.648
  samples: 7
  compile_key: b78d79aae7b68a07
- min_tokens: 8193
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 3764.416
  samples: 7
  compile_key: fe49817f3f1e9727
