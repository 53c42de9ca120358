# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: mlp
shape: {outputs: 128, hidden: 128, intermediate: 128, gated: true, dtype: bfloat16, weight_format: fp12, batch_invariant: true}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: a51f94e8eded4615
space_hash: f9d2f6b21487948b
problem:
  options: {activation: silu, gated: true, output_activation: null, weight_format: fp12, allow_tf32: false, batch_invariant: true}
  layouts:
    x:
      dtype: bfloat16
      shape: [128]
      strides: [1]
      levels: 1
    w1:
      dtype: uint8
      shape: [256, 192]
      strides: [192, 1]
    w2:
      dtype: uint8
      shape: [128, 192]
      strides: [192, 1]
    w1_scale:
      dtype: uint8
      shape: [256, 1]
      strides: [1, 1]
    w2_scale:
      dtype: uint8
      shape: [128, 1]
      strides: [1, 1]
buckets:
- min_tokens: 0
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 32, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    fused: null
  median_us: 2.5
  samples: 7
  compile_key: 2719f3af9f3fd920
