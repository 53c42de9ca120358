# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: moe
shape: {experts: 4, top_k: 2, hidden: 128, intermediate: 128, gated: true, dtype: bfloat16, weight_format: mxfp4}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: b47e07263ef2c1b6
space_hash: 147b08680757b275
problem:
  options: {activation: swiglu_oai, gated: true, weight_format: mxfp4, allow_tf32: false, limit: 5.0}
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
    expert_map:
      dtype: int32
      shape: [8]
      strides: [1]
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
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 256, waves: 1, hands_over: true, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 256, waves: 4, hands_over: false, tokens_as_rows: false}
    gather: true
  median_us: 2.5
  samples: 7
  compile_key: 16f4cd3b0aa4b6eb
