// Brings tokens to their sorted rows, as they are or in FP8. A token is read once and written top_k times.
#pragma once

#include "kernels/product.cuh"
#include "tile/kernel.cuh"
#include "tile/quantize.cuh"
#include "tile/rows.cuh"

namespace kp {

template <class Spec>
concept SpreadSpec = requires {
  requires RowLayout<typename Spec::Source>;
  requires RowLayout<typename Spec::Target>;
  Spec::threads;
  Spec::top_k;  // With 0, QuantizeRows keeps the rows in their own order.
};

template <class Spec>
concept QuantizeSpec = SpreadSpec<Spec> && requires {
  Spec::scale_row_stride;
  Spec::lets_next_go_first;  // The next kernel may start while the one before this still runs.
};

// Calls `write(row)` for each sorted row of a token.
template <int kTopK, class Write>
inline void for_sorted_rows(const int* slot_rows, int64 token, Write write) {
  constexpr int kBatch = smaller(kTopK, 8);
#pragma unroll 1
  for (int first = 0; first < kTopK; first += kBatch) {
    int rows[kBatch];  // Loaded together, since no load may pass a store.
#pragma unroll
    for (int j = 0; j < kBatch; ++j) rows[j] = first + j < kTopK ? slot_rows[token * kTopK + first + j] : -1;
#pragma unroll
    for (int j = 0; j < kBatch; ++j) {
      if (rows[j] >= 0) write(rows[j]);
    }
  }
}

template <SpreadSpec Spec>
struct Spread : KernelBase {
  using Source = typename Spec::Source;
  static constexpr int threads = Spec::threads;
  static constexpr int kCount = kVectorElements<typename Source::Element>;

  struct Args {
    RowView<Source> source;
    RowView<typename Spec::Target> target;
    int64 rows;
    const int* slot_rows;
  };

  static void run(const Args& args) {
    const VectorPlace<Source::width, kCount> place(threads);
    if (place.row >= args.rows) return;
    const auto vector = args.source[place.row].template load<kCount, Reuse::never>(place.column);
    for_sorted_rows<Spec::top_k>(args.slot_rows, place.row,
                                 [&](int row) { args.target[row].store(place.column, vector); });
  }
};

// Scales each kScaleBlock columns of a row to the range of e4m3. With top_k = 0, rows keep their places.
template <QuantizeSpec Spec>
struct QuantizeRows : KernelBase {
  using Source = typename Spec::Source;
  static constexpr int threads = Spec::threads;
  static constexpr bool awaits_itself = true;
  static constexpr int kCount = kFloat8VectorColumns;

  struct Args {
    RowView<Source> source;
    RowView<typename Spec::Target> target;
    int64 rows;
    const int* slot_rows;
    float* scales;
    int64 scale_block_stride;
  };

  static void run(const Args& args) {
    if constexpr (Spec::lets_next_go_first) let_next_kernel_go();
    await_previous_kernel();
    const VectorPlace<round_up(Source::width, kScaleBlock), kCount> place(threads);
    const auto values = args.source[smaller(place.row, args.rows - 1)].template load<kCount>(place.column);
    const ScaledVector quantized = quantize_block<kScaleBlock>(values);
    if (place.row >= args.rows) return;

    float* scales = args.scales + place.column / kScaleBlock * args.scale_block_stride;
    const auto write = [&](int64 row) {
      args.target[row].store(place.column, quantized.data);
      if (place.column % kScaleBlock == 0) scales[row * Spec::scale_row_stride] = quantized.scale;
    };
    if constexpr (Spec::top_k == 0) {
      write(place.row);
    } else {
      for_sorted_rows<Spec::top_k>(args.slot_rows, place.row, write);
    }
  }
};

}  // namespace kp
