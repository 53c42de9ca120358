// Rounds activations to FP8, with a float32 scale for each block of columns.
#pragma once

#include "tile/reductions.cuh"
#include "tile/rows.cuh"

namespace kp {

constexpr int kFloat8VectorColumns = kVectorElements<float8>;

struct ScaledVector {
  Vector<float8, kFloat8VectorColumns> data;
  float scale;
};

// The scale that brings values up to this magnitude into the range of e4m3.
inline float float8_scale(float largest) {
  constexpr float kLargestFloat8 = 448.0f;
  constexpr float kSmallestScale = 0x1p-126f;  // Its reciprocal is finite, so zeros stay zeros.
  return fmaxf(largest * (1.0f / kLargestFloat8), kSmallestScale);
}

// Neighbouring lanes hold one block between them. Every lane of the warp must call this.
template <int kBlockColumns, class T>
inline ScaledVector quantize_block(const Vector<T, kFloat8VectorColumns>& values) {
  float largest = 0.0f;
#pragma unroll
  for (int i = 0; i < kFloat8VectorColumns; ++i) largest = fmaxf(largest, fabsf(values[i]));
  const float scale = float8_scale(max_lanes<kBlockColumns / kFloat8VectorColumns>(largest));
  const float inverse = __fdividef(1.0f, scale);
  return {Vector<float8, kFloat8VectorColumns>::rounded([&](int i) { return values[i] * inverse; }), scale};
}

}  // namespace kp
