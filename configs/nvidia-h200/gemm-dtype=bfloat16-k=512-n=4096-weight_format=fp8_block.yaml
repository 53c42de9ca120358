# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 4096, k: 512, dtype: bfloat16, weight_format: fp8_block}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 9c1e28e46c0c0b0b
space_hash: ff9cd387fa9a3a3a
problem:
  options: {activation: null, out_dtype: null, weight_format: fp8_block, allow_tf32: false}
  layouts:
    a:
      dtype: bfloat16
      shape: [512]
      strides: [1]
      levels: 1
    b:
      dtype: float8_e4m3fn
      shape: [512, 4096]
      strides: [1, 512]
    b_scale:
      dtype: float32
      shape: [4, 32]
      strides: [1, 4]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    product: {kernel: stream, tile_tokens: 1, tile_features: 4, depth_warps: 1, loads_in_flight: 8}
  median_us: 3.144
  samples: 15
  compile_key: 76cce48c3381de7f
- min_tokens: 2
  max_tokens: 2
  config:
    product: {kernel: stream, tile_tokens: 2, tile_features: 8, depth_warps: 2, loads_in_flight: 8}
  median_us: 2.832
  samples: 15
  compile_key: 6091021c86c20cb5
- min_tokens: 3
  max_tokens: 4
  config:
    product: {kernel: stream, tile_tokens: 4, tile_features: 8, depth_warps: 4, loads_in_flight: 8}
  median_us: 2.816
  samples: 15
  compile_key: e419839f46e41ee2
- min_tokens: 5
  max_tokens: 8
  config:
    product: {kernel: stream, tile_tokens: 8, tile_features: 16, depth_warps: 8, loads_in_flight: 8}
  median_us: 2.015
  samples: 15
  compile_key: fb90ef40fd483e54
- min_tokens: 9
  max_tokens: 16
  config:
    product: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, tokens_as_rows: false}
  median_us: 4.112
  samples: 15
  compile_key: 7484188338bc2c34
- min_tokens: 17
  max_tokens: 32
  config:
    product: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 8, tokens_as_rows: false}
  median_us: 3.74
  samples: 15
  compile_key: f6d3c63ee6455a4b
- min_tokens: 33
  max_tokens: 64
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, tokens_as_rows: false}
  median_us: 4.648
  samples: 15
  compile_key: 1b86cf09435ff7d5
- min_tokens: 65
  max_tokens: 128
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, tokens_as_rows: false}
  median_us: 6.304
  samples: 15
  compile_key: 1b86cf09435ff7d5
- min_tokens: 129
  max_tokens: 256
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 8, tokens_as_rows: false}
  median_us: 6.312
  samples: 15
  compile_key: fc4ef08f9ca3d218
- min_tokens: 257
  max_tokens: 512
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, tokens_as_rows: false}
  median_us: 7.888
  samples: 15
  compile_key: df7799aacac683ed
- min_tokens: 513
  max_tokens: 1024
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, tokens_as_rows: true}
  median_us: 10.248
  samples: 15
  compile_key: bd51c7da2f7b6f13
- min_tokens: 1025
  max_tokens: 2048
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, tokens_as_rows: true}
  median_us: 15.008
  samples: 15
  compile_key: dafd9a4efd5860f0
- min_tokens: 2049
  max_tokens: 4096
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, tokens_as_rows: true}
  median_us: 24.536
  samples: 15
  compile_key: dafd9a4efd5860f0
- min_tokens: 4097
  max_tokens: 8192
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, tokens_as_rows: true}
  median_us: 41.734
  samples: 8
  compile_key: dafd9a4efd5860f0
- min_tokens: 8193
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, tokens_as_rows: true}
  median_us: 80.848
  samples: 15
  compile_key: dafd9a4efd5860f0
