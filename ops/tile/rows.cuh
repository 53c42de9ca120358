// Rows of any layout, read and written in vectors. kernelpack/_steps/views.py makes a RowLayout, and fills
// RowView.
#pragma once

#include "tile/memory.cuh"
#include "tile/types.cuh"

namespace kp {

template <class Layout>
concept RowLayout = requires {
  typename Layout::Element;
  Layout::width;
  Layout::column_stride;
  Layout::aligned;  // Columns are contiguous, and every row starts at a multiple of 16 bytes.
  Layout::levels;   // The pairs of a size and a stride that the leading dimensions merge into.
};

// Consecutive elements, in whole 16-byte pieces. They stay packed, which halves the registers they take.
template <class T, int kCount>
struct Vector {
  static_assert(kCount * sizeof(T) % kVectorBytes == 0);
  static constexpr int pieces = kCount * sizeof(T) / kVectorBytes;
  uint32 words[pieces * 4];

  uint4 piece(int i) const { return {words[4 * i], words[4 * i + 1], words[4 * i + 2], words[4 * i + 3]}; }
  void set_piece(int i, uint4 v) {
    words[4 * i] = v.x, words[4 * i + 1] = v.y, words[4 * i + 2] = v.z, words[4 * i + 3] = v.w;
  }

  float operator[](int i) const {
    if constexpr (is_same<T, float>) {
      return __uint_as_float(words[i]);
    } else {
      const float2 pair = unpack<T>(words[i / 2]);
      return i % 2 ? pair.y : pair.x;
    }
  }

  // Element i is `value(i)`, rounded to T.
  template <class Function>
  static Vector rounded(Function value) {
    Vector result;
#pragma unroll
    for (int i = 0; i < pieces * 4; ++i) {
      if constexpr (is_same<T, float>) {
        result.words[i] = __float_as_uint(value(i));
      } else if constexpr (is_same<T, float8>) {
        uint16 low, high;
        asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %2;" : "=h"(low) : "f"(value(4 * i + 1)), "f"(value(4 * i)));
        asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %2;"
            : "=h"(high)
            : "f"(value(4 * i + 3)), "f"(value(4 * i + 2)));
        result.words[i] = low | uint32(high) << 16;
      } else {
        result.words[i] = pack<T>(value(2 * i), value(2 * i + 1));
      }
    }
    return result;
  }
};

// The elements in 16 bytes.
template <class T>
constexpr int kVectorElements = kVectorBytes / sizeof(T);

// One row. Vectors start at a multiple of their length, and may reach past the row's end: there, loads give
// zeros and stores do nothing. Values never depend on the layout, only the instructions that move them do.
template <class Layout>
struct Row {
  using Element = typename Layout::Element;
  Element* data;

  Element& operator[](int column) const { return data[int64(column) * Layout::column_stride]; }

  template <int kCount, Reuse kReuse = Reuse::likely>
  Vector<Element, kCount> load(int column) const {
    Vector<Element, kCount> vector = {};
    if (Layout::aligned && column + kCount <= Layout::width) {
      const uint4* source = reinterpret_cast<const uint4*>(data + column);
#pragma unroll
      for (int i = 0; i < vector.pieces; ++i) {
        vector.set_piece(i, kReuse == Reuse::never ? load_streaming(source + i) : source[i]);
      }
    } else if constexpr (!Layout::aligned || Layout::width % kCount != 0) {
      Element elements[kCount];
#pragma unroll
      for (int i = 0; i < kCount; ++i) {
        elements[i] = column + i < Layout::width ? (*this)[column + i] : Element{};
      }
      memcpy(&vector, elements, sizeof(vector));
    }
    return vector;
  }

  template <int kCount>
  void store(int column, const Vector<Element, kCount>& vector) const {
    if (Layout::aligned && column + kCount <= Layout::width) {
#pragma unroll
      for (int i = 0; i < vector.pieces; ++i) reinterpret_cast<uint4*>(data + column)[i] = vector.piece(i);
    } else if constexpr (!Layout::aligned || Layout::width % kCount != 0) {
      Element elements[kCount];
      memcpy(elements, &vector, sizeof(vector));
#pragma unroll
      for (int i = 0; i < kCount; ++i) {
        if (column + i < Layout::width) (*this)[column + i] = elements[i];
      }
    }
  }

  void prefetch(int column) const {
    if (column < Layout::width) prefetch_to_l2(&(*this)[column]);
  }
};

// An array `[..., width]` whose leading dimensions merge into `levels` pairs, the innermost first.
template <class Layout>
struct RowView {
  typename Layout::Element* data;
  int64 strides[Layout::levels];
  int64 sizes[Layout::levels];

  Row<Layout> operator[](uint64 row) const {
    int64 offset = 0;
#pragma unroll
    for (int level = 0; level < Layout::levels - 1; ++level) {
      const uint64 outer = row / sizes[level];
      offset += int64(row - outer * sizes[level]) * strides[level];
      row = outer;
    }
    return {data + offset + int64(row) * strides[Layout::levels - 1]};
  }
};

// Where a thread works when the whole grid lies over rows of `kWidth` columns, `kCount` to a thread.
template <int kWidth, int kCount>
struct VectorPlace {
  int64 row;
  int column;

  explicit VectorPlace(int block_threads) {
    constexpr uint32 kRowVectors = ceil_div(kWidth, kCount);
    const uint64 index = uint64(blockIdx.x) * block_threads + threadIdx.x;
    row = index / kRowVectors;
    column = index % kRowVectors * kCount;
  }
};

}  // namespace kp
