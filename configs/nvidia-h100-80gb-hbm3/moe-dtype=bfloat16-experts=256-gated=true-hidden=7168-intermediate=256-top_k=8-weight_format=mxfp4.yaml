# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: moe
shape: {experts: 256, top_k: 8, hidden: 7168, intermediate: 256, gated: true, dtype: bfloat16, weight_format: mxfp4}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: a3c8ce8f7fd8ab57
space_hash: 81808c4ba6df61fb
problem:
  options: {activation: silu, gated: true, weight_format: mxfp4, allow_tf32: false}
  layouts:
    x:
      dtype: bfloat16
      shape: [7168]
      strides: [1]
      levels: 1
    w1:
      dtype: uint8
      shape: [256, 512, 3584]
      strides: [1835008, 3584, 1]
    w2:
      dtype: uint8
      shape: [256, 7168, 128]
      strides: [917504, 128, 1]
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
      shape: [256, 512, 224]
      strides: [114688, 224, 1]
    w2_scale:
      dtype: uint8
      shape: [256, 7168, 8]
      strides: [57344, 8, 1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 7, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 4, tile_features: 16, depth_warps: 1, loads_in_flight: 8}
    gather: true
  median_us: 15.706
  samples: 11
  compile_key: e761ada53b267c63
- min_tokens: 2
  max_tokens: 2
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 1, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 4, tile_features: 16, depth_warps: 1, loads_in_flight: 8}
    gather: true
  median_us: 25.514
  samples: 14
  compile_key: 2c21df404caeaa15
- min_tokens: 3
  max_tokens: 4
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 1, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 4, tile_features: 16, depth_warps: 1, loads_in_flight: 8}
    gather: true
  median_us: 41.056
  samples: 9
  compile_key: 14dd2f5d3daa8093
- min_tokens: 5
  max_tokens: 8
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 1024, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 3, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 76.8
  samples: 15
  compile_key: 735fc3035bb6bfd4
- min_tokens: 9
  max_tokens: 16
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 32, tile_depth_bytes: 1024, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 3, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 117.24
  samples: 12
  compile_key: 9d2316040b2546a1
- min_tokens: 17
  max_tokens: 32
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 1024, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 3, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 178.928
  samples: 8
  compile_key: 7020f9e1de2bb10c
- min_tokens: 33
  max_tokens: 64
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 3, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 242.32
  samples: 12
  compile_key: 60a9c8308a0cb6a0
- min_tokens: 65
  max_tokens: 128
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 1024, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 128, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 3, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 284.848
  samples: 10
  compile_key: abc060f5e94399dc
- min_tokens: 129
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 128, tile_depth_bytes: 512, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 128, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 3, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 303.904
  samples: 9
  compile_key: 8e5a4446bb59a464
- min_tokens: 257
  max_tokens: 512
  config:
    first: {kernel: wgmma, tile_tokens: 32, tile_features: 128, tile_depth_bytes: 512, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 32, tile_features: 192, tile_depth_bytes: 512, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 366.112
  samples: 8
  compile_key: 77a8a8213936b645
- min_tokens: 513
  max_tokens: 1024
  config:
    first: {kernel: wgmma, tile_tokens: 48, tile_features: 128, tile_depth_bytes: 512, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 192, tile_depth_bytes: 512, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 417.44
  samples: 7
  compile_key: 49439532e193470d
- min_tokens: 1025
  max_tokens: 2048
  config:
    first: {kernel: wgmma, tile_tokens: 96, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 96, tile_features: 192, tile_depth_bytes: 256, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 634.208
  samples: 7
  compile_key: 2ca30b626b0a3864
- min_tokens: 2049
  max_tokens: 4096
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 192, tile_depth_bytes: 256, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 996.896
  samples: 7
  compile_key: ea79d377891e034b
- min_tokens: 4097
  max_tokens: 8192
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 192, tile_depth_bytes: 256, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 1837.76
  samples: 7
  compile_key: ea79d377891e034b
- min_tokens: 8193
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 192, tile_depth_bytes: 256, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 3446.08
  samples: 7
  compile_key: ea79d377891e034b
