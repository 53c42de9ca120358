// Warp-wide tensor-core products (mma.sync), for every supported GPU.
#pragma once

#include "tile/types.cuh"

namespace kp {

// sums[16x8] += a[16x16] b[16x8], on 16-bit elements. With g = lane / 4 and c = 2 (lane % 4):
// a[i] holds row g + 8 (i % 2) at depths c + 8 (i / 2) and the next; b0 and b1 hold column g at depths c
// and c + 8; sums[i] is row g + 8 (i / 2), column c + i % 2.
template <class Element>
inline void mma_16x8x16(float (&sums)[4], const uint32 (&a)[4], uint32 b0, uint32 b1) {
#define KP_MMA(type)                                                         \
  asm("mma.sync.aligned.m16n8k16.row.col.f32." type "." type                 \
      ".f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};" \
      : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])           \
      : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1))
  if constexpr (is_same<Element, bfloat16>) {
    KP_MMA("bf16");
  } else {
    static_assert(is_same<Element, float16>);
    KP_MMA("f16");
  }
#undef KP_MMA
}

// sums[16x8] += a[16x8] b[8x8], on the upper 19 bits of float32 elements. With g = lane / 4, c = lane % 4:
// a[i] holds row g + 8 (i % 2) at depth c + 4 (i / 2); b0 and b1 hold column g at depths c and c + 4.
inline void mma_16x8x8_tf32(float (&sums)[4], const uint32 (&a)[4], uint32 b0, uint32 b1) {
  asm("mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "
      "{%0, %1, %2, %3};"
      : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
      : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1));
}

// The nearest TF32 value. Unlike cvt.rna, it keeps the largest finite values finite.
inline uint32 round_to_tf32(uint32 bits) {
  const bool has_room = fabsf(__uint_as_float(bits)) < 0x1.ffep127f;
  return (has_room ? bits + 0x1000 : bits) & 0xffffe000;
}

}  // namespace kp
