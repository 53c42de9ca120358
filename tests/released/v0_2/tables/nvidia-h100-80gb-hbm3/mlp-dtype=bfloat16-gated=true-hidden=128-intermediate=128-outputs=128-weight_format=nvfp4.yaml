# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: mlp
shape: {outputs: 128, hidden: 128, intermediate: 128, gated: true, dtype: bfloat16, weight_format: nvfp4}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 6eb33caf1c8389f7
space_hash: 7e85458297f11977
problem:
  options: {activation: silu, gated: true, output_activation: null, weight_format: nvfp4, allow_tf32: false, limit: 10.0}
  layouts:
    x:
      dtype: bfloat16
      shape: [128]
      strides: [1]
      levels: 1
    w1:
      dtype: uint8
      shape: [256, 64]
      strides: [64, 1]
    w2:
      dtype: uint8
      shape: [128, 64]
      strides: [64, 1]
    w1_scale:
      dtype: float8_e4m3fn
      shape: [256, 8]
      strides: [8, 1]
    w2_scale:
      dtype: float8_e4m3fn
      shape: [128, 8]
      strides: [8, 1]
    w1_global_scale:
      dtype: float32
      shape: []
      strides: []
    w2_global_scale:
      dtype: float32
      shape: []
      strides: []
buckets:
- min_tokens: 0
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 256, waves: 4, hands_over: false, tokens_as_rows: false}
    fused: null
  median_us: 2.5
  samples: 7
  compile_key: 30c0a7d16dcbd4da
