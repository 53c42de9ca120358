# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 128, k: 128, dtype: bfloat16, weight_format: none}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 4d2b77e692fc96fd
space_hash: 90601525e24f7822
problem:
  options: {activation: null, out_dtype: null, weight_format: null, allow_tf32: false}
  layouts:
    a:
      dtype: bfloat16
      shape: [128]
      strides: [1]
      levels: 1
    b:
      dtype: bfloat16
      shape: [128, 128]
      strides: [1, 128]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    product: {kernel: stream, tile_tokens: 1, tile_features: 8, depth_warps: 1, loads_in_flight: 8}
  median_us: 2.5
  samples: 7
  compile_key: fd21038d8b90d576
- min_tokens: 2
  max_tokens: 16
  config:
    product: {tile_tokens: 64, tile_features: 64, depth_bytes: 128, stages: 3, kernel: general, warps: 4}
  median_us: 3.5
  samples: 7
  compile_key: 1d3c06a015615dc1
- min_tokens: 17
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, tokens_as_rows: false}
  median_us: 4.5
  samples: 7
  compile_key: a8828bae365b4f66
