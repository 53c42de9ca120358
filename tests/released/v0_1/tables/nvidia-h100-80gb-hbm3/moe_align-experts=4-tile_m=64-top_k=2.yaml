# Written by `kernelpack tune`. An entry with `pinned: true` may be edited, and survives tuning.
schema_version: 1
op: moe_align
shape: {experts: 4, top_k: 2, tile_m: 64}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a, sm_count: 132, shared_bytes: 232448}
toolchain: nvrtc 13.0.88
source_hash: 938a70e5d2e17567
space_hash: 75194d3e2ab088c5
problem:
  options: {tile_m: 64, num_experts: 4}
  layouts:
    topk_ids:
      dtype: int32
      shape: [2]
      strides: [1]
      levels: 1
      aligned: false
buckets:
- min_tokens: 0
  max_tokens: 1
  config: {}
  median_us: 2.5
  samples: 7
  compile_key: cb4e69c581d8c0a8
- min_tokens: 2
  max_tokens: null
  config: {}
  median_us: 3.5
  samples: 7
  compile_key: cb4e69c581d8c0a8
