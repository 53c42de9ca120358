// Lets a grouped product start on the rows that the one before it has finished, in SMs that would else idle
// until that one's last tiles end.
//
// A kernel starts once every block of the one before has let it go. With `hands_over`, a block does so when
// only its last tile is left, so the start itself tells the kernel that `takes_over` which rows are ready.
#pragma once

#include "kernels/wgmma_product/shape.cuh"
#include "tile/kernel.cuh"

namespace kp::wgmma_product {

// What a role calls in place of await_previous_kernel(). With takes_over, x also needs ReadyRows.
template <class Spec>
inline void await_inputs() {
  if constexpr (Spec::takes_over) {
    acquire_global_memory();
  } else {
    await_previous_kernel<!Spec::hands_over>();
  }
}

// By every consumer thread, before the block's last tile and once its earlier stores are complete. The rows
// from the earliest of all the blocks' last tiles to the end count as unfinished.
template <class Spec>
inline void hand_over(const Args<Spec>& args, const Tile& last_tile) {
  static_assert(Spec::grouped && !Spec::alternate && Spec::split_k == 1);
  if (threadIdx.x == kWarpgroupThreads) atomicMax(args.unfinished_rows, args.rows - last_tile.first_row);
  sync_threads<Spec::consumers * kWarpgroupThreads>(1 + Spec::consumers);
  release_global_memory();
  let_next_kernel_go();
}

// For a role that loads the rows of x, or their scales.
template <class Spec>
class ReadyRows {
 public:
  explicit ReadyRows(const Args<Spec>& args) {
    await_inputs<Spec>();
    if constexpr (Spec::takes_over) count_ = args.rows - __ldcg(args.unfinished_rows);
  }

  void await(const Tile& tile) {
    if (!Spec::takes_over || tile.first_row + tile.rows <= count_) return;
    await_previous_kernel();
    count_ = kAll;
  }

 private:
  static constexpr int kAll = 0x7fffffff;
  int count_ = kAll;
};

}  // namespace kp::wgmma_product
