# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: moe
shape: {experts: 128, top_k: 8, hidden: 2048, intermediate: 768, gated: true, dtype: bfloat16, weight_format: int4_g128}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: a3c8ce8f7fd8ab57
space_hash: a0416a9bc2a8f387
problem:
  options: {activation: silu, gated: true, weight_format: int4_g128, allow_tf32: false}
  layouts:
    x:
      dtype: bfloat16
      shape: [2048]
      strides: [1]
      levels: 1
    w1:
      dtype: uint8
      shape: [128, 1536, 1024]
      strides: [1572864, 1024, 1]
    w2:
      dtype: uint8
      shape: [128, 2048, 384]
      strides: [786432, 384, 1]
    topk_weights:
      dtype: float32
      shape: [8]
      strides: [1]
      levels: 1
    topk_ids:
      dtype: int32
      shape: [8]
      strides: [1]
      levels: 1
    w1_scale:
      dtype: bfloat16
      shape: [128, 1536, 16]
      strides: [24576, 16, 1]
    w2_scale:
      dtype: bfloat16
      shape: [128, 2048, 6]
      strides: [12288, 6, 1]
buckets:
- min_tokens: 0
  max_tokens: 1
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 2, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 2, tile_features: 8, depth_warps: 2, loads_in_flight: 8}
    gather: true
  median_us: 11.774
  samples: 15
  compile_key: f59c2baedceef918
- min_tokens: 2
  max_tokens: 2
  config:
    first: {kernel: stream, tile_tokens: 1, tile_features: 2, depth_warps: 2, loads_in_flight: 8}
    second: {kernel: stream, tile_tokens: 2, tile_features: 16, depth_warps: 1, loads_in_flight: 8}
    gather: true
  median_us: 20.314
  samples: 9
  compile_key: c9282bd8e502c98e
- min_tokens: 3
  max_tokens: 4
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 32, tile_depth_bytes: 1024, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 3, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 37.508
  samples: 10
  compile_key: cebf666aac04727a
- min_tokens: 5
  max_tokens: 8
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 32, tile_depth_bytes: 1024, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 55.32
  samples: 13
  compile_key: 52fa9440a2fc4abd
- min_tokens: 9
  max_tokens: 16
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 32, tile_depth_bytes: 1024, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 79.68
  samples: 9
  compile_key: 52fa9440a2fc4abd
- min_tokens: 17
  max_tokens: 32
  config:
    first: {kernel: wgmma, tile_tokens: 8, tile_features: 32, tile_depth_bytes: 1024, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 8, tile_features: 128, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 3, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 104.808
  samples: 14
  compile_key: cebf666aac04727a
- min_tokens: 33
  max_tokens: 64
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 1024, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 128, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 3, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 112.896
  samples: 13
  compile_key: 459903e3e888e793
- min_tokens: 65
  max_tokens: 128
  config:
    first: {kernel: wgmma, tile_tokens: 16, tile_features: 64, tile_depth_bytes: 1024, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 2, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 256, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 16, tile_features: 128, tile_depth_bytes: 512, consumers: 1, alternate: false, stages: 0, blocks_per_sm: 3, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 118.688
  samples: 12
  compile_key: 459903e3e888e793
- min_tokens: 129
  max_tokens: 256
  config:
    first: {kernel: wgmma, tile_tokens: 32, tile_features: 128, tile_depth_bytes: 512, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 32, tile_features: 256, tile_depth_bytes: 512, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 135.904
  samples: 11
  compile_key: 96d4c64196d1625e
- min_tokens: 257
  max_tokens: 512
  config:
    first: {kernel: wgmma, tile_tokens: 48, tile_features: 128, tile_depth_bytes: 512, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 48, tile_features: 192, tile_depth_bytes: 512, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 152.624
  samples: 9
  compile_key: 03f08c3b83ae1c36
- min_tokens: 513
  max_tokens: 1024
  config:
    first: {kernel: wgmma, tile_tokens: 96, tile_features: 96, tile_depth_bytes: 256, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 96, tile_features: 192, tile_depth_bytes: 256, consumers: 3, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 226.816
  samples: 13
  compile_key: 70b1f2156f1ac584
- min_tokens: 1025
  max_tokens: 2048
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 160, tile_features: 256, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 334.56
  samples: 8
  compile_key: 704c0fb68477c836
- min_tokens: 2049
  max_tokens: 4096
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 128, tile_features: 256, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 620.16
  samples: 7
  compile_key: b6e42a946d4d2351
- min_tokens: 4097
  max_tokens: 8192
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 160, tile_features: 256, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 1142.24
  samples: 7
  compile_key: 704c0fb68477c836
- min_tokens: 8193
  max_tokens: null
  config:
    first: {kernel: wgmma, tile_tokens: 160, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: true, tokens_as_rows: false, multiplies_fp8: null}
    second: {kernel: wgmma, tile_tokens: 192, tile_features: 128, tile_depth_bytes: 256, consumers: 2, alternate: false, stages: 0, blocks_per_sm: 1, multicast: 1, multicast_weights: false, split_k: 1, band: 1, promotion_bytes: 128, hands_over: false, tokens_as_rows: false, multiplies_fp8: null}
    gather: true
  median_us: 2197.728
  samples: 7
  compile_key: a37b7f696d6ce4f0
