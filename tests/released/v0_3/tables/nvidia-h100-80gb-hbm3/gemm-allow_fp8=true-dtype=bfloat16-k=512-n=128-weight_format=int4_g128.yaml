# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 128, k: 512, dtype: bfloat16, weight_format: int4_g128, allow_fp8: true}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 58524402871f9ac9
space_hash: 57b1d7733396bced
problem:
  options: {activation: null, out_dtype: null, weight_format: int4_g128, allow_tf32: false, allow_fp8: true}
  layouts:
    a:
      dtype: bfloat16
      shape: [512]
      strides: [1]
      levels: 1
    b:
      dtype: uint8
      shape: [256, 128]
      strides: [1, 256]
    b_scale:
      dtype: bfloat16
      shape: [4, 128]
      strides: [1, 4]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    product: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 1024, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: false}
  median_us: 2.5
  samples: 7
  compile_key: d5e71e4b3c88fbd7
- min_tokens: 2
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: true}
  median_us: 3.5
  samples: 7
  compile_key: a3a17fd5ff4954ae
