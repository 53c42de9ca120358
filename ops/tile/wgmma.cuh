// Hopper's warpgroup-wide tensor-core products, on swizzled tiles in shared memory (see memory.cuh).
#pragma once

#include "tile/barriers.cuh"

namespace kp {

constexpr int kWgmmaRows = 64;
constexpr int kWgmmaDepthBytes = 32;
constexpr int kWgmmaSlices = kTileRowBytes / kWgmmaDepthBytes;  // Instructions that a tile's depth takes.

// Describes a tile that starts at a multiple of 1,024 bytes. Its 128-byte rows run along the depth or, if
// transposed (16-bit only), along wgmma's 64 rows.
template <bool kTransposed = false>
struct TileDescriptor {
  uint32 address_in_pieces;

  explicit TileDescriptor(const void* tile) : address_in_pieces((shared_address(tile) & 0x3ffff) >> 4) {}

  // The operand for one instruction, in the tile that lies `offset_bytes` further on.
  uint64 slice(int index, int offset_bytes = 0) const {
    constexpr int kSliceBytes = kTransposed ? 16 * kTileRowBytes : kWgmmaDepthBytes;
    constexpr uint64 kEightRowsStride = uint64(8 * kTileRowBytes >> 4) << 32;
    constexpr uint64 kSwizzle128 = 1ull << 62;
    return kSwizzle128 | kEightRowsStride | (address_in_pieces + ((offset_bytes + index * kSliceBytes) >> 4));
  }
};

// Shows earlier register writes to the wgmma calls that follow.
inline void wgmma_begin() { asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); }

inline void wgmma_commit() { asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory"); }

template <int kPendingGroups>
inline void wgmma_await() {
  asm volatile("wgmma.wait_group.sync.aligned %0;" ::"n"(kPendingGroups) : "memory");
}

// Keeps the compiler from moving a use of the first kCount sums across a wgmma_begin or wgmma_await.
template <int kCount, int kSize>
inline void pin_sums(float (&sums)[kSize]) {
#pragma unroll
  for (int i = 0; i < kCount; ++i) asm volatile("" : "+f"(sums[i])::"memory");
}

// The two rows, of an instruction's 64, that this thread holds sums of.
inline int wgmma_row(int half) {
  return threadIdx.x / kWarpThreads % kWarpgroupWarps * 16 + 8 * half + lane_index() / 4;
}

// Inline PTX must list every register. Operands 0 to 2 are a, b and the flag; the sums follow.
// clang-format off
#define KP_EIGHT(F, a, b, c, d, e, f, g, h) F(a) F(b) F(c) F(d) F(e) F(f) F(g) F(h)
#define KP_SUMS_8(F, N) F(3) N(4) N(5) N(6)
#define KP_SUMS_16(F, N) KP_SUMS_8(F, N) N(7) N(8) N(9) N(10)
#define KP_SUMS_32(F, N) KP_SUMS_16(F, N) KP_EIGHT(N, 11, 12, 13, 14, 15, 16, 17, 18)
#define KP_SUMS_48(F, N) KP_SUMS_32(F, N) KP_EIGHT(N, 19, 20, 21, 22, 23, 24, 25, 26)
#define KP_SUMS_64(F, N) KP_SUMS_48(F, N) KP_EIGHT(N, 27, 28, 29, 30, 31, 32, 33, 34)
#define KP_SUMS_80(F, N) KP_SUMS_64(F, N) KP_EIGHT(N, 35, 36, 37, 38, 39, 40, 41, 42)
#define KP_SUMS_96(F, N) KP_SUMS_80(F, N) KP_EIGHT(N, 43, 44, 45, 46, 47, 48, 49, 50)
#define KP_SUMS_112(F, N) KP_SUMS_96(F, N) KP_EIGHT(N, 51, 52, 53, 54, 55, 56, 57, 58)
#define KP_SUMS_128(F, N) KP_SUMS_112(F, N) KP_EIGHT(N, 59, 60, 61, 62, 63, 64, 65, 66)
#define KP_SUMS_144(F, N) KP_SUMS_128(F, N) KP_EIGHT(N, 67, 68, 69, 70, 71, 72, 73, 74)
#define KP_SUMS_160(F, N) KP_SUMS_144(F, N) KP_EIGHT(N, 75, 76, 77, 78, 79, 80, 81, 82)
#define KP_SUMS_176(F, N) KP_SUMS_160(F, N) KP_EIGHT(N, 83, 84, 85, 86, 87, 88, 89, 90)
#define KP_SUMS_192(F, N) KP_SUMS_176(F, N) KP_EIGHT(N, 91, 92, 93, 94, 95, 96, 97, 98)
#define KP_SUMS_208(F, N) KP_SUMS_192(F, N) KP_EIGHT(N, 99, 100, 101, 102, 103, 104, 105, 106)
#define KP_SUMS_224(F, N) KP_SUMS_208(F, N) KP_EIGHT(N, 107, 108, 109, 110, 111, 112, 113, 114)
#define KP_SUMS_240(F, N) KP_SUMS_224(F, N) KP_EIGHT(N, 115, 116, 117, 118, 119, 120, 121, 122)
#define KP_SUMS_256(F, N) KP_SUMS_240(F, N) KP_EIGHT(N, 123, 124, 125, 126, 127, 128, 129, 130)
// With each width, the numbers of the four operands that follow its sums.
#define KP_EACH_WIDTH(F)                                                                               \
  F(8, 7, 8, 9, 10) F(16, 11, 12, 13, 14) F(32, 19, 20, 21, 22) F(48, 27, 28, 29, 30)                  \
  F(64, 35, 36, 37, 38) F(80, 43, 44, 45, 46) F(96, 51, 52, 53, 54) F(112, 59, 60, 61, 62)             \
  F(128, 67, 68, 69, 70) F(144, 75, 76, 77, 78) F(160, 83, 84, 85, 86) F(176, 91, 92, 93, 94)          \
  F(192, 99, 100, 101, 102) F(208, 107, 108, 109, 110) F(224, 115, 116, 117, 118)                      \
  F(240, 123, 124, 125, 126) F(256, 131, 132, 133, 134)
#define KP_FIRST_NAME(i) "%" #i
#define KP_NEXT_NAME(i) ", %" #i
#define KP_OPERAND(i) , "+f"(sums[i - 3])
#define KP_INSTRUCTION(n, depth_and_types, flags)                                                      \
  asm volatile("{ .reg .pred p; setp.ne.b32 p, %2, 0; wgmma.mma_async.sync.aligned.m64n" #n             \
               depth_and_types " {" KP_SUMS_##n(KP_FIRST_NAME, KP_NEXT_NAME) "}, %0, %1, p, 1, 1" flags "; }" \
               : "+l"(a), "+l"(b), "+r"(accumulate) KP_SUMS_##n(KP_OPERAND, KP_OPERAND))
#define KP_WIDTH(n, ...)                                                                               \
  if constexpr (kWidth == n) {                                                                         \
    if constexpr (is_same<Element, float8>) KP_INSTRUCTION(n, "k32.f32.e4m3.e4m3", "");                \
    else if constexpr (kIsBfloat && kTransposedA) KP_INSTRUCTION(n, "k16.f32.bf16.bf16", ", 1, 0");    \
    else if constexpr (kIsBfloat) KP_INSTRUCTION(n, "k16.f32.bf16.bf16", ", 0, 0");                    \
    else if constexpr (kTransposedA) KP_INSTRUCTION(n, "k16.f32.f16.f16", ", 1, 0");                   \
    else KP_INSTRUCTION(n, "k16.f32.f16.f16", ", 0, 0");                                               \
  }

// sums[64 x kWidth] = a[64 x 32 bytes] b[kWidth x 32 bytes]', plus their old values if `accumulate`.
// sums[i] is row 16 warp + lane / 4 + 8 (i / 2 % 2), column 8 (i / 4) + 2 (lane % 4) + i % 2.
template <class Element, int kWidth, bool kTransposedA = false, int kSize>
inline void wgmma(float (&sums)[kSize], uint64 a, uint64 b, int accumulate) {
  static_assert((kWidth == 8 || kWidth % 16 == 0) && kWidth <= 256 && kWidth / 2 <= kSize);
  static_assert(sizeof(Element) == 2 || (is_same<Element, float8> && !kTransposedA));
  constexpr bool kIsBfloat = is_same<Element, bfloat16>;
  KP_EACH_WIDTH(KP_WIDTH)
}
// clang-format on

}  // namespace kp
