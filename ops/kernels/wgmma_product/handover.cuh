// Lets a grouped product start on the rows that the one before it has finished, in SMs that would else idle
// until that one's last tiles end.
//
// A kernel starts once every block of the one before has let it go. With `hands_over`, a block does so when
// only its last tile is left, so the start itself tells the kernel that `takes_over` which rows are ready.
#pragma once

#include "kernels/wgmma_product/schedule.cuh"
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

// By every consumer thread, before the block's last tile and once its earlier stores are complete.
template <class Spec>
inline void hand_over(const Args<Spec>& args) {
  static_assert(Spec::grouped && !Spec::alternate && Spec::split_k == 1 && Spec::waves == 1);
  if (blockIdx.x == 0) *args.ready_rows = Schedule<Spec>(args).rows_before_last_tiles();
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
    if constexpr (Spec::takes_over) count_ = __ldcg(args.ready_rows);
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
