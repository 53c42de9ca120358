// out[t] = sum over j, in order, of weights[t, j] * y[slot_rows[t, j]].
#pragma once

#include "tile/kernel.cuh"
#include "tile/rows.cuh"

namespace kp {

template <class Spec>
concept CombineSpec = requires {
  requires RowLayout<typename Spec::Y>;
  requires RowLayout<typename Spec::Weights>;
  requires RowLayout<typename Spec::Out>;
  Spec::threads;
  Spec::columns_per_thread;
  Spec::weighs;          // Otherwise the routing weights are in y already.
  Spec::discards_input;  // Nothing reads y again, and its rows fill whole lines of L2.
};

template <CombineSpec Spec>
struct Combine : KernelBase {
  using Y = typename Spec::Y;
  using Output = typename Spec::Out::Element;
  static constexpr int threads = Spec::threads;
  static constexpr bool awaits_itself = true;
  static constexpr int kTopK = Spec::Weights::width;
  static constexpr int kBatch = smaller(kTopK, 8);  // Loads in flight per thread.
  static constexpr int kCount = Spec::columns_per_thread;
  // Left to itself, ptxas takes up to twice the registers, and fewer loads are then in flight.
  static constexpr int blocks_per_sm = !Spec::discards_input ? 1 : kBatch > 4 ? 8 : kBatch > 2 ? 10 : 16;

  struct Args {
    RowView<Y> y;
    RowView<typename Spec::Weights> weights;
    RowView<typename Spec::Out> out;
    const int* slot_rows;
    int64 tokens;
  };

  static void run(const Args& args) {
    const VectorPlace<Y::width, kCount> place(threads);
    const bool exists = place.row < args.tokens;
    int rows[kBatch];
    const auto load_rows = [&](int first) {
#pragma unroll
      for (int j = 0; j < kBatch; ++j) {
        rows[j] = exists && first + j < kTopK ? __ldcg(args.slot_rows + place.row * kTopK + first + j) : -1;
      }
    };
    // The sort has finished by now, since the kernel that writes y runs between it and this one.
    load_rows(0);
    const auto token_weights = args.weights[place.row];
    await_previous_kernel();
    if (!exists) return;

    float sums[kCount] = {};
#pragma unroll 1
    for (int first = 0; first < kTopK; first += kBatch) {
      Vector<typename Y::Element, kCount> values[kBatch] = {};
      typename Spec::Weights::Element weights[kBatch] = {};
#pragma unroll
      for (int j = 0; j < kBatch; ++j) {
        if (rows[j] >= 0)
          values[j] = args.y[uint32(rows[j])].template load<kCount, Reuse::never>(place.column);
      }
#pragma unroll
      for (int j = 0; j < kBatch; ++j) {
        if (Spec::weighs && rows[j] >= 0) weights[j] = token_weights[first + j];
      }
      load_rows(first + kBatch);
#pragma unroll
      for (int j = 0; j < kBatch; ++j) {
#pragma unroll
        for (int i = 0; i < kCount; ++i)
          sums[i] = fmaf(Spec::weighs ? to_float(weights[j]) : 1.0f, values[j][i], sums[i]);
      }
    }
    args.out[place.row].store(place.column, Vector<Output, kCount>::rounded([&](int i) { return sums[i]; }));
    if constexpr (Spec::discards_input) discard_terms(args, place);
  }

  // Drops what was summed from L2, which then need not write it to memory. That pays only at sizes where
  // much of y is still there. In the loop above, it would take registers that larger sizes need.
  static void discard_terms(const Args& args, VectorPlace<Y::width, kCount> place) {
    constexpr int kLineBytes = 128, kLineThreads = kLineBytes / kVectorBytes;
    constexpr int64 kLeastBytes = 4 << 20, kMostBytes = 64 << 20;
    const int64 y_bytes = args.tokens * kTopK * Y::width * sizeof(typename Y::Element);
    if (y_bytes < kLeastBytes || y_bytes > kMostBytes) return;
    __syncwarp();
    const int line_thread = threadIdx.x % kLineThreads;
#pragma unroll 1
    for (int j = line_thread; j < kTopK; j += kLineThreads) {
      const int row = __ldcg(args.slot_rows + place.row * kTopK + j);
      if (row < 0) continue;
      const auto* line = &args.y[uint32(row)][place.column - line_thread * kCount];
      // Workspace may start within a line.
      if (uint64(line) % kLineBytes == 0) asm volatile("discard.global.L2 [%0], 128;" ::"l"(line) : "memory");
    }
  }
};

}  // namespace kp
