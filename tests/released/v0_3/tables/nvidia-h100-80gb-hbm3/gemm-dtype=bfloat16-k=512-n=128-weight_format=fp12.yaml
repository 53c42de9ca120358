# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 128, k: 512, dtype: bfloat16, weight_format: fp12}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: c248a27422cb9f18
space_hash: c8d6a7ed2559b037
problem:
  options: {activation: null, out_dtype: null, weight_format: fp12, allow_tf32: false}
  layouts:
    a:
      dtype: bfloat16
      shape: [512]
      strides: [1]
      levels: 1
    b:
      dtype: uint8
      shape: [768, 128]
      strides: [1, 768]
    b_scale:
      dtype: uint8
      shape: [4, 128]
      strides: [1, 4]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    product: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 1, loads_in_flight: 8}
  median_us: 2.5
  samples: 7
  compile_key: 966fc6d79587fcc1
- min_tokens: 2
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 3.5
  samples: 7
  compile_key: 9a5d991be1d7f547
