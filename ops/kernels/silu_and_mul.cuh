// out = silu(gate) * up, where each row of x is a gate followed by an up.
#pragma once

#include "tile/activations.cuh"
#include "tile/kernel.cuh"
#include "tile/rows.cuh"

namespace kp {

template <class Spec>
concept SiluAndMulSpec = requires {
  requires RowLayout<typename Spec::X>;
  requires RowLayout<typename Spec::Out>;
  Spec::threads;
};

template <SiluAndMulSpec Spec>
struct SiluAndMul : KernelBase {
  using Element = typename Spec::Out::Element;
  static constexpr int threads = Spec::threads;
  static constexpr int kWidth = Spec::Out::width;
  static constexpr int kCount = kVectorElements<Element>;

  struct Args {
    RowView<typename Spec::X> x;  // Aligned only if both halves are.
    RowView<typename Spec::Out> out;
    int64 rows;
  };

  static void run(const Args& args) {
    const VectorPlace<kWidth, kCount> place(threads);
    if (place.row >= args.rows) return;
    const auto row = args.x[place.row];
    const auto gate = row.template load<kCount, Reuse::never>(place.column);
    const auto up = row.template load<kCount, Reuse::never>(kWidth + place.column);
    const auto product = [&](int i) { return activate_gated<Activation::silu>(gate[i], up[i]); };
    args.out[place.row].store(place.column, Vector<Element, kCount>::rounded(product));
  }
};

}  // namespace kp
