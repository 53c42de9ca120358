# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: mlp
shape: {outputs: 4096, hidden: 4096, intermediate: 14336, gated: true, dtype: bfloat16, weight_format: fp12}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: f28f9a846d9afec4
space_hash: 99b64c8bf582c3df
problem:
  options: {activation: silu, gated: true, output_activation: null, weight_format: fp12, allow_tf32: false}
  layouts:
    x:
      dtype: bfloat16
      shape: [4096]
      strides: [1]
      levels: 1
    w1:
      dtype: uint8
      shape: [28672, 6144]
      strides: [6144, 1]
    w2:
      dtype: uint8
      shape: [4096, 21504]
      strides: [21504, 1]
    w1_scale:
      dtype: uint8
      shape: [28672, 32]
      strides: [32, 1]
    w2_scale:
      dtype: uint8
      shape: [4096, 112]
      strides: [112, 1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 1, depth_warps: 1, loads_in_flight: 12}
    second: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 2, loads_in_flight: 12}
    fused: null
  median_us: 87.164
  samples: 8
  compile_key: 39b9396c5972c117
- min_tokens: 2
  max_tokens: 2
  config:
    first: {kernel: stream, tile_tokens: 2, tile_features: 2, depth_warps: 4, loads_in_flight: 6}
    second: {kernel: stream, tile_tokens: 2, tile_features: 8, depth_warps: 4, loads_in_flight: 12}
    fused: null
  median_us: 87.636
  samples: 8
  compile_key: 8eb45aabe031e29e
- min_tokens: 3
  max_tokens: 4
  config:
    first: {kernel: stream, tile_tokens: 4, tile_features: 4, depth_warps: 8, loads_in_flight: 6}
    second: {kernel: stream, tile_tokens: 4, tile_features: 8, depth_warps: 8, loads_in_flight: 6}
    fused: null
  median_us: 88.464
  samples: 8
  compile_key: abc3a736a3ffe974
- min_tokens: 5
  max_tokens: 8
  config:
    first: {kernel: stream, tile_tokens: 8, tile_features: 8, depth_warps: 4, loads_in_flight: 6}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 2, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    fused: null
  median_us: 97.128
  samples: 14
  compile_key: 91ceccdbb1f80b17
- min_tokens: 9
  max_tokens: 16
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 32, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 2, band: 8, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    fused: null
  median_us: 98.024
  samples: 14
  compile_key: fcc4e90ad4dfbaad
- min_tokens: 17
  max_tokens: 32
  config:
    first: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 512, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 2, band: 8, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    fused: null
  median_us: 95.52
  samples: 7
  compile_key: 52641dfa8e800ce4
- min_tokens: 33
  max_tokens: 64
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 2, band: 8, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    fused: null
  median_us: 100.784
  samples: 13
  compile_key: 9aa4f2508d068b66
- min_tokens: 65
  max_tokens: 128
  config:
    first: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 2, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    fused: null
  median_us: 109.2
  samples: 13
  compile_key: d1235e4a7ed616b8
- min_tokens: 129
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 256, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 2, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    fused: null
  median_us: 155.68
  samples: 9
  compile_key: a59e8a2d45faa6d1
- min_tokens: 257
  max_tokens: 512
  config:
    first: {kernel: wgmma, tile_tokens: 256, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    fused: null
  median_us: 276.528
  samples: 10
  compile_key: e7a59dc01326eb98
- min_tokens: 513
  max_tokens: 1024
  config:
    first: {kernel: wgmma, tile_tokens: 256, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    fused: null
  median_us: 468.928
  samples: 7
  compile_key: 6aeb9783cb411bae
- min_tokens: 1025
  max_tokens: 2048
  config:
    first: {kernel: wgmma, tile_tokens: 256, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    fused: null
  median_us: 937.856
  samples: 7
  compile_key: 88763bff499b0840
- min_tokens: 2049
  max_tokens: 4096
  config:
    first: {kernel: wgmma, tile_tokens: 256, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    fused: null
  median_us: 1895.776
  samples: 7
  compile_key: 88763bff499b0840
- min_tokens: 4097
  max_tokens: 8192
  config:
    first: {kernel: wgmma, tile_tokens: 256, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    fused: null
  median_us: 4128.704
  samples: 7
  compile_key: 88763bff499b0840
- min_tokens: 8193
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 256, tile_features: 64, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    fused: null
  median_us: 7958.56
  samples: 7
  compile_key: 88763bff499b0840
