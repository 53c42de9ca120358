# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: moe
shape: {experts: 4, top_k: 2, hidden: 128, intermediate: 128, gated: true, dtype: bfloat16, weight_format: none}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: d4480466100f1b19
space_hash: 1674175f778d7fc0
problem:
  options: {activation: silu, gated: true, weight_format: null, allow_tf32: false}
  layouts:
    x:
      dtype: bfloat16
      shape: [128]
      strides: [1]
      levels: 1
    w1:
      dtype: bfloat16
      shape: [4, 256, 128]
      strides: [32768, 128, 1]
    w2:
      dtype: bfloat16
      shape: [4, 128, 128]
      strides: [16384, 128, 1]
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
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 8, depth_warps: 1, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 1, tile_features: 8, depth_warps: 1, loads_in_flight: 8}
    gather: true
  median_us: 2.5
  samples: 7
  compile_key: 89dd3efd68eb3136
- min_tokens: 2
  max_tokens: 16
  config:
    first: {tile_tokens: 64, tile_features: 64, depth_bytes: 128, stages: 3, kernel: general, warps: 4}
    second: {tile_tokens: 64, tile_features: 64, depth_bytes: 128, stages: 3, kernel: general, warps: 4}
    gather: true
  median_us: 3.5
  samples: 7
  compile_key: 0db43c1b4687ef85
- min_tokens: 17
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, tokens_as_rows: false}
    gather: true
  median_us: 4.5
  samples: 7
  compile_key: 8dfef6402afe7b09
- min_tokens: 257
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, tokens_as_rows: false}
    gather: false
  median_us: 5.5
  samples: 7
  compile_key: c98bc1b989f90561
