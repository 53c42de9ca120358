# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: moe
shape: {experts: 4, top_k: 2, hidden: 128, intermediate: 128, gated: true, dtype: bfloat16, weight_format: mxfp4, allow_fp8: true}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: b21b92fd34d7aa01
space_hash: c1f39af386f55d24
problem:
  options: {activation: silu, gated: true, weight_format: mxfp4, allow_tf32: false, allow_fp8: true}
  layouts:
    x:
      dtype: bfloat16
      shape: [128]
      strides: [1]
      levels: 1
    w1:
      dtype: uint8
      shape: [4, 256, 64]
      strides: [16384, 64, 1]
    w2:
      dtype: uint8
      shape: [4, 128, 64]
      strides: [8192, 64, 1]
    topk_weights:
      dtype: float32
      shape: [2]
      strides: [1]
      levels: 1
      aligned: false
    topk_ids:
      dtype: int32
      shape: [2]
      strides: [1]
      levels: 1
      aligned: false
    w1_scale:
      dtype: uint8
      shape: [4, 256, 4]
      strides: [1024, 4, 1]
    w2_scale:
      dtype: uint8
      shape: [4, 128, 4]
      strides: [512, 4, 1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: false}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: false}
    gather: true
  median_us: 2.5
  samples: 7
  compile_key: 7a82be0e8a4ec28a
- min_tokens: 2
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: true}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: true}
    gather: false
  median_us: 3.5
  samples: 7
  compile_key: bfdc9f2114f4e578
