// Copies rows from one layout to another.
#pragma once

#include "tile/kernel.cuh"
#include "tile/rows.cuh"

namespace kp {

template <class Spec>
concept RepackSpec = requires {
  requires RowLayout<typename Spec::Source>;
  requires RowLayout<typename Spec::Target>;
  Spec::threads;
};

template <RepackSpec Spec>
struct Repack : KernelBase {
  using Source = typename Spec::Source;
  static constexpr int threads = Spec::threads;
  static constexpr int kCount = kVectorElements<typename Source::Element>;

  struct Args {
    RowView<Source> source;
    RowView<typename Spec::Target> target;
    int64 rows;
  };

  static void run(const Args& args) {
    const auto [row, column] = VectorPlace<Source::width, kCount>(threads);
    if (row < args.rows) args.target[row].store(column, args.source[row].template load<kCount>(column));
  }
};

}  // namespace kp
