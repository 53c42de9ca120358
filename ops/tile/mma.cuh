// mma.sync, and FP8 values as its operands.
#pragma once

#include "tile/mma_sync.cuh"

namespace kp {

// Two e4m3 values, in bits 8-15 and 24-31, as a pair of 16-bit elements. decode.cuh has faster forms.
template <class Element>
inline uint32 widen_float8_pair(uint32 spread) {
  return pack<Element>(to_float(float8{uint8(spread >> 8)}), to_float(float8{uint8(spread >> 24)}));
}

}  // namespace kp
