// RMSNorm, optionally of x + residual. `threads_per_row` threads share a row and hold it in registers, so
// that it is read once. A row too wide for that is taken in passes, and all but its last pass are read again.
#pragma once

#include "tile/kernel.cuh"
#include "tile/reductions.cuh"
#include "tile/rows.cuh"

namespace kp {

template <class Spec>
concept NormSpec = requires {
  requires RowLayout<typename Spec::X>;
  requires RowLayout<typename Spec::Residual>;
  requires RowLayout<typename Spec::Weight>;
  requires RowLayout<typename Spec::Out>;
  requires RowLayout<typename Spec::Sum>;  // Of x + residual.
  Spec::has_residual;
  Spec::has_weight;
  Spec::threads_per_row;
  Spec::rows_per_block;
  Spec::persistent;  // The grid is smaller than the work, and its blocks step through the rows.
};

template <NormSpec Spec>
struct Norm : KernelBase {
  using Element = typename Spec::X::Element;
  static constexpr int threads = Spec::threads_per_row * Spec::rows_per_block;
  static constexpr bool awaits_itself = true;
  using WarpSums = float[2][threads / kWarpThreads];  // Consecutive rows take turns, which saves a barrier.
  static constexpr int shared_bytes = Spec::threads_per_row > kWarpThreads ? sizeof(WarpSums) : 0;

  static constexpr int kWidth = Spec::X::width;
  static constexpr int kCount = kVectorElements<Element>;
  static constexpr int kRowVectors = ceil_div(kWidth, Spec::threads_per_row* kCount);  // Per thread.
  static constexpr int kPasses = ceil_div(kRowVectors, 8);
  static constexpr int kHeld = ceil_div(kRowVectors, kPasses);
  // Where registers allow, the weight's latency hides behind that of x.
  static constexpr bool kHoldsWeight = Spec::has_weight && kRowVectors <= 4;

  // With no promise of blocks, ptxas saves registers for occupancy, but would spill the wider rows to do so.
  static constexpr int blocks_per_sm = Spec::X::aligned && kRowVectors <= 4 ? 0 : 1;

  using Values = Vector<Element, kCount>;
  using Weights = Vector<typename Spec::Weight::Element, kCount>;

  struct Args {
    RowView<typename Spec::X> x;
    RowView<typename Spec::Residual> residual;
    RowView<typename Spec::Weight> weight;
    RowView<typename Spec::Out> out;
    RowView<typename Spec::Sum> sum;
    int64 rows;
    int64 first_wave_blocks;
    float eps;
    float weight_offset;
  };

  static int column_of(int pass, int i) {
    return ((pass * kHeld + i) * Spec::threads_per_row + threadIdx.x % Spec::threads_per_row) * kCount;
  }

  static void run(const Args& args) {
    const int own_row = Spec::rows_per_block == 1 ? 0 : threadIdx.x / Spec::threads_per_row;
    int64 block_row = int64(blockIdx.x) * Spec::rows_per_block;
    // These blocks start while the kernel before still runs, and keep memory busy while it drains.
    if (blockIdx.x < args.first_wave_blocks) prefetch_row(args, block_row + own_row);
    await_previous_kernel();

    Weights weights[kHeld];
    if constexpr (kHoldsWeight) {
#pragma unroll
      for (int i = 0; i < kHeld; ++i) weights[i] = args.weight[0].template load<kCount>(column_of(0, i));
    }
    auto& warp_sums = shared_memory<WarpSums>();
    if constexpr (Spec::persistent) {
      const int64 step = int64(gridDim.x) * Spec::rows_per_block;
      for (int turn = 0; block_row < args.rows; block_row += step, turn ^= 1) {
        prefetch_row(args, block_row + step + own_row);
        normalize_row(args, block_row + own_row, weights, warp_sums[turn]);
      }
    } else {
      normalize_row(args, block_row + own_row, weights, warp_sums[0]);
    }
  }

  static void prefetch_row(const Args& args, int64 row) {
    if (row >= args.rows) return;
#pragma unroll
    for (int i = 0; i < kHeld; ++i) {
      args.x[row].prefetch(column_of(0, i));
      if constexpr (Spec::has_residual) args.residual[row].prefetch(column_of(0, i));
    }
  }

  // Plain loads, though x is read once: streaming ones measured slower.
  template <class Layout>
  static void load_pass(Row<Layout> row, int pass, Values (&values)[kHeld]) {
#pragma unroll
    for (int i = 0; i < kHeld; ++i) values[i] = row.template load<kCount>(column_of(pass, i));
  }

  // Threads past the last row only take part in the sum.
  static void normalize_row(const Args& args, int64 row, Weights (&weights)[kHeld], float* warp_sums) {
    const bool exists = Spec::rows_per_block == 1 || row < args.rows;
    Values values[kHeld];
    const float squares = exists ? read_row(args, row, values) : 0.0f;
    const float total = sum_threads<Spec::threads_per_row>(squares, warp_sums);
    if (exists) write_row(args, row, __frsqrt_rn(fmaf(total, 1.0f / kWidth, args.eps)), values, weights);
  }

  // Returns this thread's sum of squares, and leaves the last pass in `values`.
  static float read_row(const Args& args, int64 row, Values (&values)[kHeld]) {
    float squares[kHeld] = {};
#pragma unroll 1
    for (int pass = 0; pass < kPasses; ++pass) {
      load_pass(args.x[row], pass, values);
      if constexpr (Spec::has_residual) {
        Values residuals[kHeld];
        load_pass(args.residual[row], pass, residuals);
#pragma unroll
        for (int i = 0; i < kHeld; ++i) {
          values[i] = Values::rounded([&](int j) { return values[i][j] + residuals[i][j]; });
          args.sum[row].store(column_of(pass, i), values[i]);
        }
      }
#pragma unroll
      for (int i = 0; i < kHeld; ++i) {
#pragma unroll
        for (int j = 0; j < kCount; ++j) squares[i] = fmaf(values[i][j], values[i][j], squares[i]);
      }
    }
#pragma unroll
    for (int i = 1; i < kHeld; ++i) squares[0] += squares[i];
    return squares[0];
  }

  // Goes backwards, since L2 most likely still has what was read last. A thread rereads only its own columns,
  // and before it writes them, so the outputs may be the inputs.
  static void write_row(const Args& args, int64 row, float scale, Values (&values)[kHeld],
                        Weights (&weights)[kHeld]) {
#pragma unroll 1
    for (int pass = kPasses - 1;; --pass) {
#pragma unroll
      for (int i = 0; i < kHeld; ++i) {
        const int column = column_of(pass, i);
        if constexpr (Spec::has_weight && !kHoldsWeight)
          weights[i] = args.weight[0].template load<kCount>(column);
        values[i] = Values::rounded([&](int j) {
          const float normalized = values[i][j] * scale;
          return Spec::has_weight ? normalized * (weights[i][j] + args.weight_offset) : normalized;
        });
      }
#pragma unroll
      for (int i = 0; i < kHeld; ++i) args.out[row].store(column_of(pass, i), values[i]);
      if (pass == 0) return;
      if constexpr (Spec::has_residual) {
        load_pass(args.sum[row], pass - 1, values);
      } else {
        load_pass(args.x[row], pass - 1, values);
      }
    }
  }
};

}  // namespace kp
