// Reductions and scans across threads, always in the same order. Every lane of a warp must call them.
#pragma once

#include "tile/types.cuh"

namespace kp {

// Combines the values of each run of `kLanes` lanes, and gives all of them the result.
template <int kLanes, class Combine>
inline float reduce_lanes(float value, Combine combine) {
  static_assert(kLanes <= kWarpThreads && (kLanes & (kLanes - 1)) == 0);
#pragma unroll
  for (int distance = kLanes / 2; distance > 0; distance /= 2) {
    value = combine(value, __shfl_xor_sync(kWholeWarp, value, distance));
  }
  return value;
}

template <int kLanes = kWarpThreads>
inline float sum_lanes(float value) {
  return reduce_lanes<kLanes>(value, [](float a, float b) { return __fadd_rn(a, b); });
}

// NaN is passed over.
template <int kLanes = kWarpThreads>
inline float max_lanes(float value) {
  return reduce_lanes<kLanes>(value, [](float a, float b) { return fmaxf(a, b); });
}

// As reduce_lanes, for runs of `kThreads` threads. Above a warp, the whole block must call it, `of_warps` is
// shared memory with a float for each of the block's warps, and a barrier must pass before its next use.
template <int kThreads, class Combine>
inline float reduce_threads(float value, float* of_warps, Combine combine) {
  value = reduce_lanes<smaller(kThreads, kWarpThreads)>(value, combine);
  if constexpr (kThreads > kWarpThreads) {
    static_assert(kThreads % kWarpThreads == 0);
    constexpr int kWarps = kThreads / kWarpThreads;
    if (lane_index() == 0) of_warps[threadIdx.x / kWarpThreads] = value;
    __syncthreads();
    const float* own = of_warps + threadIdx.x / kThreads * kWarps;
    value = own[0];
#pragma unroll
    for (int warp = 1; warp < kWarps; ++warp) value = combine(value, own[warp]);
  }
  return value;
}

template <int kThreads>
inline float sum_threads(float value, float* warp_sums) {
  return reduce_threads<kThreads>(value, warp_sums, [](float a, float b) { return __fadd_rn(a, b); });
}

template <int kThreads>
inline float max_threads(float value, float* warp_maxima) {
  return reduce_threads<kThreads>(value, warp_maxima, [](float a, float b) { return fmaxf(a, b); });
}

// Replaces each of `values` by its sum over the block's earlier threads, and gives the block's `totals`.
// `warp_sums` is shared memory.
template <int kCount, int kWarps>
inline void scan_block(int (&values)[kCount], int (&totals)[kCount], int (&warp_sums)[kCount][kWarps]) {
  const int lane = lane_index(), warp = threadIdx.x / kWarpThreads;
#pragma unroll
  for (int i = 0; i < kCount; ++i) {
    int sum = values[i];
#pragma unroll
    for (int distance = 1; distance < kWarpThreads; distance *= 2) {
      const int lower = __shfl_up_sync(kWholeWarp, sum, distance);
      if (lane >= distance) sum += lower;
    }
    totals[i] = sum;
    values[i] = sum - values[i];
  }
  if (lane == kWarpThreads - 1) {
#pragma unroll
    for (int i = 0; i < kCount; ++i) warp_sums[i][warp] = totals[i];
  }
  __syncthreads();
#pragma unroll
  for (int i = 0; i < kCount; ++i) {
    const int sum = lane < kWarps ? warp_sums[i][lane] : 0;
    values[i] += __reduce_add_sync(kWholeWarp, lane < warp ? sum : 0);
    totals[i] = __reduce_add_sync(kWholeWarp, sum);
  }
}

// The lanes whose key equals this lane's, for keys below `kLimit`. A vote per bit takes a fixed time, where
// match.any takes a turn for every distinct key.
template <int kLimit>
inline uint32 matching_lanes(int key) {
  uint32 lanes = kWholeWarp;
#pragma unroll
  for (int bit = 1; bit < kLimit; bit *= 2) {
    const uint32 votes = __ballot_sync(kWholeWarp, key & bit);
    lanes &= key & bit ? votes : ~votes;
  }
  return lanes;
}

}  // namespace kp
