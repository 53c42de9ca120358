// wgmma with its left operand in registers, and rows moved between global memory and that layout.
#pragma once

#include "tile/wgmma.cuh"

namespace kp {

// clang-format off
#define KP_FROM_REGISTERS(n, a0, a1, a2, a3, depth_and_types, flags)                                   \
  asm volatile("{ .reg .pred p; setp.ne.b32 p, %2, 0; wgmma.mma_async.sync.aligned.m64n" #n            \
               depth_and_types " {" KP_SUMS_##n(KP_FIRST_NAME, KP_NEXT_NAME) "}, "                     \
               "{%" #a0 ", %" #a1 ", %" #a2 ", %" #a3 "}, %1, p, 1, 1" flags "; }"                     \
               : "=r"(unused), "+l"(b), "+r"(accumulate) KP_SUMS_##n(KP_OPERAND, KP_OPERAND)           \
               : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]))
#define KP_WIDTH_FROM_REGISTERS(n, a0, a1, a2, a3)                                                     \
  if constexpr (kWidth == n) {                                                                         \
    if constexpr (is_same<Element, float8>) KP_FROM_REGISTERS(n, a0, a1, a2, a3, "k32.f32.e4m3.e4m3", ""); \
    else if constexpr (kIsBfloat && kTransposedB) KP_FROM_REGISTERS(n, a0, a1, a2, a3, "k16.f32.bf16.bf16", ", 1"); \
    else if constexpr (kIsBfloat) KP_FROM_REGISTERS(n, a0, a1, a2, a3, "k16.f32.bf16.bf16", ", 0");    \
    else if constexpr (kTransposedB) KP_FROM_REGISTERS(n, a0, a1, a2, a3, "k16.f32.f16.f16", ", 1");   \
    else KP_FROM_REGISTERS(n, a0, a1, a2, a3, "k16.f32.f16.f16", ", 0");                               \
  }

// sums[64 x kWidth] = a[64 x 32 bytes] b[kWidth x 32 bytes]', plus their old values if `accumulate`. A warp's
// `a` is its 16 rows as mma.sync takes them, and must not change until wgmma_await. The sums lie as those of
// wgmma do.
template <class Element, bool kTransposedB, int kWidth = 64, int kSize>
inline void wgmma_from_registers(float (&sums)[kSize], const uint32 (&a)[4], uint64 b, int accumulate) {
  static_assert((kWidth == 8 || kWidth % 16 == 0) && kWidth <= 256 && kWidth / 2 <= kSize);
  static_assert(sizeof(Element) == 2 || (is_same<Element, float8> && !kTransposedB));
  constexpr bool kIsBfloat = is_same<Element, bfloat16>;
  uint32 unused;  // Keeps the sums' numbers as they are in wgmma.
  KP_EACH_WIDTH(KP_WIDTH_FROM_REGISTERS)
}
// clang-format on

// Keeps the compiler from computing an operand after the wgmma_begin that must follow it.
inline void pin_operand(uint32 (&a)[4]) {
  asm volatile("" : "+r"(a[0]), "+r"(a[1]), "+r"(a[2]), "+r"(a[3])::"memory");
}

// 32 neighbouring 16-bit values of one row, held by four neighbouring lanes. Memory wants each lane to have
// eight values in a run; tensor cores want lane c to have the c-th pair of each run.
struct alignas(kVectorBytes) RowSpan {
  static constexpr int columns = 32;
  uint32 pairs[4];

  // Turns either order into the other.
  void transpose() {
#pragma unroll
    for (int distance = 1; distance <= 2; distance *= 2) {
      const bool is_upper = threadIdx.x & distance;
#pragma unroll
      for (int low = 0; low < 4; ++low) {
        if (low & distance) continue;
        uint32 &lower = pairs[low], &upper = pairs[low + distance];
        const uint32 received = __shfl_xor_sync(kWholeWarp, is_upper ? lower : upper, distance);
        lower = is_upper ? received : lower;
        upper = is_upper ? upper : received;
      }
    }
  }

  // The row is 16-byte aligned, and its width a multiple of eight. What does not exist reads as zeros.
  template <class T>
  static RowSpan load(const T* row, bool row_exists, int first_column, int width) {
    const int column = first_column + threadIdx.x % 4 * 8;
    return row_exists && column < width ? *reinterpret_cast<const RowSpan*>(row + column) : RowSpan{};
  }

  template <class T>
  void store(T* row, bool row_exists, int first_column, int width) const {
    const int column = first_column + threadIdx.x % 4 * 8;
    if (row_exists && column < width) *reinterpret_cast<RowSpan*>(row + column) = *this;
  }
};

}  // namespace kp
