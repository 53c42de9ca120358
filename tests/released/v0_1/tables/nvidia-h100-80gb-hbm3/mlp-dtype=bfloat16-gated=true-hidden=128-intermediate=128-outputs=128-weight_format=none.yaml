# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: mlp
shape: {outputs: 128, hidden: 128, intermediate: 128, gated: true, dtype: bfloat16, weight_format: none}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 4acae8fbe7f88db4
space_hash: 3c70f9b10590f68e
problem:
  options: {activation: silu, gated: true, output_activation: null, weight_format: null, allow_tf32: false}
  layouts:
    x:
      dtype: bfloat16
      shape: [128]
      strides: [1]
      levels: 1
    w1:
      dtype: bfloat16
      shape: [256, 128]
      strides: [128, 1]
    w2:
      dtype: bfloat16
      shape: [128, 128]
      strides: [128, 1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 8, depth_warps: 1, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 1, tile_features: 8, depth_warps: 1, loads_in_flight: 8}
    fused: null
  median_us: 2.5
  samples: 7
  compile_key: 515d3f5d670a3439
- min_tokens: 2
  max_tokens: 16
  config:
    first: {tile_tokens: 64, tile_features: 64, depth_bytes: 128, stages: 3, kernel: general, warps: 4}
    second: {tile_tokens: 64, tile_features: 64, depth_bytes: 128, stages: 3, kernel: general, warps: 4}
    fused: null
  median_us: 3.5
  samples: 7
  compile_key: 27bbf5177ae42376
- min_tokens: 17
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, tokens_as_rows: false}
    second: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, tokens_as_rows: false}
    fused: null
  median_us: 4.5
  samples: 7
  compile_key: fd91f69b9d263383
- min_tokens: 257
  max_tokens: 4096
  config:
    first: null
    second: null
    fused: {tile_tokens: 64, tile_features: 64, depth_bytes: 128, stages: 3, kernel: general}
  median_us: 5.5
  samples: 7
  compile_key: 4863a05384561c57
- min_tokens: 4097
  max_tokens: null
  config:
    first: null
    second: null
    fused: {kernel: wgmma, warpgroups: 1, split: 1}
  median_us: 6.5
  samples: 7
  compile_key: f9f9d8d5f916096a
