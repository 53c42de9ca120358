// Rounds tokens to FP8 for a product with 4-bit weights: one scale a token, and the columns in the order in
// which those weights are decoded (see LaneRuns in tile/decode.cuh).
#pragma once

#include "kernels/spread.cuh"

namespace kp {

template <class Spec>
concept QuantizeTokensSpec = SpreadSpec<Spec> && requires {
  Spec::token_threads;
  Spec::spreads_data;        // Otherwise only a token's scale goes to its sorted rows.
  Spec::lets_next_go_first;  // The next kernel may start while the one before this still runs.
};

template <QuantizeTokensSpec Spec>
struct QuantizeTokens : KernelBase {
  using Source = typename Spec::Source;
  static constexpr int threads = Spec::threads;
  static constexpr int shared_bytes = sizeof(float[threads / kWarpThreads]);
  static constexpr bool awaits_itself = true;

  // A thread makes a slice at a time: the 32 columns that one instruction multiplies.
  static constexpr int kSliceColumns = kSliceWeights<float8>;
  static constexpr int kSlices = Spec::Target::width / kSliceColumns;
  static constexpr int kLaneColumns = kSliceColumns / 4;

  struct Args {
    RowView<Source> source;
    RowView<typename Spec::Target> target;  // Its width is a multiple of 128.
    int64 rows;
    const int* slot_rows;
    float* scales;
  };

  struct Slice {
    Vector<typename Source::Element, kLaneColumns> of_lanes[4];

    Slice(const Row<Source>& row, int index) {
#pragma unroll
      for (int lane = 0; lane < 4; ++lane)
        of_lanes[lane] = row.template load<kLaneColumns>(LaneRuns::first_column(index, lane));
    }

    float largest() const {
      float found = 0.0f;
#pragma unroll
      for (int i = 0; i < kSliceColumns; ++i) found = fmaxf(found, fabsf(of_lanes[i % 4][i / 4]));
      return found;
    }

    // A lane's two operand registers are 16 columns apart.
    Vector<float8, kSliceColumns> rounded(float factor) const {
      return Vector<float8, kSliceColumns>::rounded(
          [&](int i) { return of_lanes[i / 4 % 4][i / 16 * 4 + i % 4] * factor; });
    }
  };

  static void run(const Args& args) {
    if constexpr (Spec::lets_next_go_first) let_next_kernel_go();
    await_previous_kernel();
    const int64 token = (int64(blockIdx.x) * threads + threadIdx.x) / Spec::token_threads;
    const int thread = threadIdx.x % Spec::token_threads;
    const auto row = args.source[smaller(token, args.rows - 1)];

    // Most rows have no more slices than threads, and are read only once.
    const Slice first(row, thread);
    float largest = first.largest();
    for (int index = thread + Spec::token_threads; index < kSlices; index += Spec::token_threads)
      largest = fmaxf(largest, Slice(row, index).largest());
    const float scale = float8_scale(max_threads<Spec::token_threads>(largest, &shared_memory<float>()));
    if (token >= args.rows) return;

    if (thread == 0) for_rows<Spec::top_k>(args, token, [&](int64 target) { args.scales[target] = scale; });
    const auto write = [&](int index, const Slice& slice) {
      const auto data = slice.rounded(__fdividef(1.0f, scale));
      for_rows<Spec::spreads_data * Spec::top_k>(
          args, token, [&](int64 target) { args.target[target].store(index * kSliceColumns, data); });
    };
    write(thread, first);
    for (int index = thread + Spec::token_threads; index < kSlices; index += Spec::token_threads)
      write(index, Slice(row, index));
  }

  template <int kTopK>
  static void for_rows(const Args& args, int64 token, auto write) {
    if constexpr (kTopK == 0) {
      write(token);
    } else {
      for_sorted_rows<kTopK>(args.slot_rows, token, write);
    }
  }
};

}  // namespace kp
