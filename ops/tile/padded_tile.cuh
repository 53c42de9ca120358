// Tiles in shared memory for mma.sync: filled from any strides, and read as tensor-core fragments.
#pragma once

#include "tile/memory.cuh"
#include "tile/mma_sync.cuh"

namespace kp {

// A fragment is as deep as this many bytes of elements, which is two tensor-core instructions' worth.
constexpr int kFragmentBytes = 64;

// Four registers of an operand. prepare() rounds floats to TF32, and keeps what that leaves out.
template <class Element>
struct Fragment {
  uint32 values[4];
  uint32 remainders[4];

  void prepare() {
    if constexpr (is_same<Element, float>) {
#pragma unroll
      for (int i = 0; i < 4; ++i) {
        const uint32 rounded = round_to_tf32(values[i]);
        remainders[i] = __float_as_uint(__uint_as_float(values[i]) - __uint_as_float(rounded));
        values[i] = rounded;
      }
    }
  }
};

// sums[16x8] += left[16 x depth] right[depth x 8], where the left operand comes in two halves of the depth.
template <class Element>
inline void multiply_fragments(float (&sums)[4], const uint32 (&near)[4], const uint32 (&far)[4],
                               const uint32 (&right)[4]) {
  if constexpr (is_same<Element, float>) {
    mma_16x8x8_tf32(sums, near, right[0], right[1]);
    mma_16x8x8_tf32(sums, far, right[2], right[3]);
  } else {
    mma_16x8x16<Element>(sums, near, right[0], right[1]);
    mma_16x8x16<Element>(sums, far, right[2], right[3]);
  }
}

// Rounds two neighbouring values and stores them at once.
template <class T>
inline void store_pair(T* target, float first, float second) {
  if constexpr (is_same<T, float>) {
    *reinterpret_cast<float2*>(target) = {first, second};
  } else {
    *reinterpret_cast<uint32*>(target) = pack<T>(first, second);
  }
}

// With a branch in place of the predicate, the compiler works out every address afresh inside it.
inline void copy_async_if(bool exists, uint32 target, const void* source) {
  asm volatile(
      "{ .reg .pred p; setp.ne.b32 p, %2, 0; @p cp.async.cg.shared.global.L2::128B [%0], [%1], 16; }" ::"r"(
          target),
      "l"(source), "r"(int(exists))
      : "memory");
}

// kLines lines of kLength values. The padding puts the same column of eight lines in different banks.
template <class T, int kLines, int kLength, int kPaddingBytes = kVectorBytes>
struct PaddedTile {
  static constexpr int piece_values = kVectorBytes / sizeof(T);
  static constexpr int line_pieces = kLength / piece_values;

  alignas(kVectorBytes) T values[kLines][kLength + kPaddingBytes / sizeof(T)];

  // A block fills the tile in passes, in each of which a thread brings 16 bytes of one line.
  static constexpr int passes(int threads) { return ceil_div(kLines, threads / line_pieces); }
  static int line_of(int pass, int threads) {
    return int(threadIdx.x / line_pieces) + pass * (threads / line_pieces);
  }

  // Takes `lines` lines of `length` values, kStride apart from line_start(pass, line), and zeros beyond.
  // Aligned lines are copied asynchronously, and any others value by value. kWholePieces promises
  // that no piece is cut short and that the zeros are not needed, which makes for much cheaper copies.
  template <int kThreads, bool kAligned, bool kWholePieces, int64 kStride>
  void fill(auto line_start, int lines, int length) {
    constexpr int kPassLines = kThreads / line_pieces;
    if (kThreads % line_pieces != 0 && threadIdx.x >= kPassLines * line_pieces) return;
    constexpr int kPasses = passes(kThreads), kUnrolled = kAligned ? kPasses : 2;
    const int column = threadIdx.x % line_pieces * piece_values;
    const int piece_length = larger(smaller(length - column, piece_values), 0);
    const uint32 first_target = shared_address(&values[line_of(0, kThreads)][column]);
#pragma unroll kUnrolled
    for (int pass = 0; pass < kPasses; ++pass) {
      const int line = line_of(pass, kThreads);
      if (kLines % kPassLines != 0 && line >= kLines) break;
      const T* source = line_start(pass, line) + column * kStride;
      const uint32 target = first_target + pass * kPassLines * sizeof(values[0]);
      const int count = line < lines ? piece_length : 0;
      if constexpr (kAligned && kWholePieces) {
        copy_async_if(line < lines && column < length, target, source);
      } else if constexpr (kAligned) {
        copy_async(target, source, count * sizeof(T));
      } else {
        struct alignas(kVectorBytes) Piece {
          T values[piece_values];
        } piece;
#pragma unroll
        for (int i = 0; i < piece_values; ++i) piece.values[i] = i < count ? source[i * kStride] : T{};
        *reinterpret_cast<Piece*>(&values[line][column]) = piece;
      }
    }
  }

  // The left operand of one instruction: 16 lines, 32 bytes deep.
  void load_left(uint32 (&fragment)[4], int first_line, int depth) const {
    const int lane = lane_index();
    load_matrices(fragment,
                  shared_address(&values[first_line + lane % 16][depth + lane / 16 * piece_values]));
  }

  // The right operands of two instructions: eight lines, each of which runs along the depth.
  void load_right(uint32 (&fragment)[4], int first_line, int depth) const {
    const int lane = lane_index();
    load_matrices(fragment, shared_address(&values[first_line + lane % 8][depth + lane / 8 * piece_values]));
  }

  // The same from eight columns, where each line holds one depth.
  void load_right_transposed(uint32 (&fragment)[4], int first_column, int depth) const {
    const int lane = lane_index();
    if constexpr (is_same<T, float>) {
#pragma unroll
      for (int i = 0; i < 4; ++i)
        fragment[i] = __float_as_uint(values[depth + 4 * i + lane % 4][first_column + lane / 4]);
    } else {
      load_matrices<true>(fragment, shared_address(&values[depth + lane][first_column]));
    }
  }
};

}  // namespace kp
