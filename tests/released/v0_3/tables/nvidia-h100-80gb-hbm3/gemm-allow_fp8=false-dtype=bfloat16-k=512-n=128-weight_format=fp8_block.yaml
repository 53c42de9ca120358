# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 128, k: 512, dtype: bfloat16, weight_format: fp8_block, allow_fp8: false}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: a51f94e8eded4615
space_hash: 2cf59a20a5df6a2b
problem:
  options: {activation: null, out_dtype: null, weight_format: fp8_block, allow_tf32: false, allow_fp8: false}
  layouts:
    a:
      dtype: bfloat16
      shape: [512]
      strides: [1]
      levels: 1
    b:
      dtype: float8_e4m3fn
      shape: [512, 128]
      strides: [1, 512]
    b_scale:
      dtype: float32
      shape: [4, 1]
      strides: [1, 1]
buckets:
- min_tokens: 0
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 2.5
  samples: 7
  compile_key: 30d67aad2eff145a
