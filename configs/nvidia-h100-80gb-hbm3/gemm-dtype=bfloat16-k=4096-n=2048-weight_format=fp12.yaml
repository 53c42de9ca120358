# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: gemm
shape: {n: 2048, k: 4096, dtype: bfloat16, weight_format: fp12}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: f28f9a846d9afec4
space_hash: 9a3c130b7f6643c9
problem:
  options: {activation: null, out_dtype: null, weight_format: fp12, allow_tf32: false}
  layouts:
    a:
      dtype: bfloat16
      shape: [4096]
      strides: [1]
      levels: 1
    b:
      dtype: uint8
      shape: [6144, 2048]
      strides: [1, 6144]
    b_scale:
      dtype: uint8
      shape: [32, 2048]
      strides: [1, 32]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    product: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 4, loads_in_flight: 6}
  median_us: 6.32
  samples: 15
  compile_key: 54cf63dfa0b5e8f7
- min_tokens: 2
  max_tokens: 2
  config:
    product: {kernel: stream, tile_tokens: 2, tile_features: 4, depth_warps: 4, loads_in_flight: 6}
  median_us: 6.004
  samples: 15
  compile_key: c77bc499a51aeb6c
- min_tokens: 3
  max_tokens: 4
  config:
    product: {kernel: stream, tile_tokens: 4, tile_features: 8, depth_warps: 8, loads_in_flight: 6}
  median_us: 6.154
  samples: 15
  compile_key: 4741fc501219f40b
- min_tokens: 5
  max_tokens: 8
  config:
    product: {kernel: wgmma, tile_tokens: 8, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 4, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 11.968
  samples: 15
  compile_key: 28b56c72dc7ada86
- min_tokens: 9
  max_tokens: 16
  config:
    product: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 2, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 9.204
  samples: 15
  compile_key: a133bc4877957663
- min_tokens: 17
  max_tokens: 32
  config:
    product: {kernel: wgmma, tile_tokens: 32, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 2, band: 1, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 10.464
  samples: 15
  compile_key: 71c42a70933dcc39
- min_tokens: 33
  max_tokens: 64
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 2, band: 1, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 11.168
  samples: 15
  compile_key: 860dd99e55ed1e50
- min_tokens: 65
  max_tokens: 128
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 2, band: 1, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 11.984
  samples: 15
  compile_key: 860dd99e55ed1e50
- min_tokens: 129
  max_tokens: 256
  config:
    product: {kernel: wgmma, tile_tokens: 64, tile_features: 64, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 13.808
  samples: 13
  compile_key: 273364bfd05d9737
- min_tokens: 257
  max_tokens: 512
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 64, tile_depth_bytes: 256, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 18.868
  samples: 15
  compile_key: b3f725f15eb3fe12
- min_tokens: 513
  max_tokens: 1024
  config:
    product: {kernel: wgmma, tile_tokens: 128, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 30.724
  samples: 11
  compile_key: 4a2c2d9632849bfe
- min_tokens: 1025
  max_tokens: 2048
  config:
    product: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 47.184
  samples: 15
  compile_key: f2250de441db2432
- min_tokens: 2049
  max_tokens: 4096
  config:
    product: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 91.1
  samples: 8
  compile_key: 8b45feee59d0590c
- min_tokens: 4097
  max_tokens: 8192
  config:
    product: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 179.92
  samples: 8
  compile_key: 8b45feee59d0590c
- min_tokens: 8193
  max_tokens: null
  config:
    product: {kernel: wgmma, tile_tokens: 256, tile_features: 128, tile_depth_bytes: 128, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 2, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, waves: 1, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
  median_us: 357.92
  samples: 8
  compile_key: 8b45feee59d0590c
