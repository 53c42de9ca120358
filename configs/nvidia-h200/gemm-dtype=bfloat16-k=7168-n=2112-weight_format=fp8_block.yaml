# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 2112, k: 7168, dtype: bfloat16, weight_format: fp8_block}
gpu: {name: NVIDIA H200, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 9c1e28e46c0c0b0b
space_hash: 95899caeba1bda22
problem:
  options: {activation: null, out_dtype: null, weight_format: fp8_block, allow_tf32: false}
  layouts:
    a:
      dtype: bfloat16
      shape: [7168]
      strides: [1]
      levels: 1
    b:
      dtype: float8_e4m3fn
      shape: [7168, 2112]
      strides: [1, 7168]
    b_scale:
      dtype: float32
      shape: [56, 17]
      strides: [1, 56]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    product: {kernel: stream, tile_tokens: 1, tile_features: 8, depth_warps: 7, loads_in_flight: 8}
  median_us: 6.84
  samples: 15
  compile_key: 0c98df14d761b9eb
- min_tokens: 2
  max_tokens: 2
  config:
    product: {kernel: stream, tile_tokens: 2, tile_features: 4, depth_warps: 8, loads_in_flight: 8}
  median_us: 8.0
  samples: 15
  compile_key: c7b9519b430f5d28
- min_tokens: 3
  max_tokens: 4
  config:
    product: {kernel: stream, tile_tokens: 4, tile_features: 8, depth_warps: 8, loads_in_flight: 8}
  median_us: 7.272
  samples: 15
  compile_key: 33b69e3eed68f192
- min_tokens: 5
  max_tokens: 8
  config:
    product: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 3, band: 8, tokens_as_rows: false}
  median_us: 8.648
  samples: 15
  compile_key: 89ff3dfae9690625
- min_tokens: 9
  max_tokens: 16
  config:
    product: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 3, band: 8, tokens_as_rows: false}
  median_us: 9.128
  samples: 15
  compile_key: 967b66152250aea6
- min_tokens: 17
  max_tokens: 32
  config:
    product: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 8, tokens_as_rows: false}
  median_us: 10.008
  samples: 15
  compile_key: 02622cb9cc974a68
- min_tokens: 33
  max_tokens: 64
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 8, tokens_as_rows: false}
  median_us: 11.804
  samples: 15
  compile_key: 870fd0f81edfbe73
- min_tokens: 65
  max_tokens: 128
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 3, band: 8, tokens_as_rows: false}
  median_us: 14.632
  samples: 15
  compile_key: ac347af776687815
- min_tokens: 129
  max_tokens: 256
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 2, band: 8, tokens_as_rows: false}
  median_us: 18.736
  samples: 15
  compile_key: 70763c655e91ab0d
- min_tokens: 257
  max_tokens: 512
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 4, tokens_as_rows: false}
  median_us: 27.12
  samples: 15
  compile_key: 8c6293ea08267b4b
- min_tokens: 513
  max_tokens: 1024
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 64, tile_depth_bytes: 128, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 4, tokens_as_rows: false}
  median_us: 46.518
  samples: 8
  compile_key: 8c6293ea08267b4b
- min_tokens: 1025
  max_tokens: 2048
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 192, tile_depth_bytes: 128, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, tokens_as_rows: false}
  median_us: 86.416
  samples: 15
  compile_key: 7d0e33331666291e
- min_tokens: 2049
  max_tokens: 4096
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 192, tile_depth_bytes: 128, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, tokens_as_rows: false}
  median_us: 150.496
  samples: 15
  compile_key: 7ce6c8202b8d5bad
- min_tokens: 4097
  max_tokens: 8192
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, tokens_as_rows: true}
  median_us: 259.904
  samples: 10
  compile_key: 537c73665959499d
- min_tokens: 8193
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: true, split_k: 1, band: 1, tokens_as_rows: true}
  median_us: 473.824
  samples: 7
  compile_key: 537c73665959499d
