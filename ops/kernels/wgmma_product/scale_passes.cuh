// For MXFP4 weights with FP8 activations. A row's largest scale in a window multiplies its sums, and each
// group's weights are decoded smaller by as much as its own scale lies below that. e4m3 can follow only so
// far down. If any row has scales beyond that reach, each round of the window is multiplied in several
// passes, from the largest scales to the smallest, so that no weight is ever rounded.
#pragma once

#include "kernels/wgmma_product/scale_windows.cuh"

namespace kp::wgmma_product {

template <class Spec>
class ScalePasses {
  using S = Shape<Spec>;
  using Decoding = DecoderOf<Spec>;
  static constexpr int kRows = 2 * S::blocks;  // Of a thread.
  static constexpr int kLargestScale = 255, kNone = -1;

 public:
  // The same for a whole consumer.
  bool has_next() const { return has_next_; }

  // Called by a whole consumer before it decodes a round, for the first time or again.
  void start(const ScaleWindows<Spec>& windows, int consumer, bool is_new_window) {
    const bool continues = has_next_;
    if (continues || has_continued_ || is_new_window) find_tops(windows, consumer, continues);
    has_continued_ = continues;
  }

  typename Decoding::Group group(int row, uint8 scale) const { return {uint32(tops_[row] - scale)}; }
  float sum_scale(int row) const { return Decoding::sum_scale(larger(tops_[row], 0)); }

 private:
  // The four lanes of a row each look at their own groups.
  void find_tops(const ScaleWindows<Spec>& windows, int consumer, bool continues) {
    bool has_smaller = false;
#pragma unroll
    for (int row = 0; row < kRows; ++row) {
      const int ceiling = continues ? tops_[row] - Decoding::reach - 1 : kLargestScale;
      uint32 gap = ~0u;  // From the ceiling down to the next scale. Those above it wrap around.
      int smallest = kLargestScale;
#pragma unroll
      for (int first = 0; first < S::window_groups; first += 4) {
        const int scale = windows.scale_in_window(row / 2, row % 2, first + lane_index() % 4);
        gap = smaller(gap, uint32(ceiling - scale)), smallest = smaller(smallest, scale);
      }
      gap = smaller(gap, __shfl_xor_sync(kWholeWarp, gap, 1));
      gap = smaller(gap, __shfl_xor_sync(kWholeWarp, gap, 2));
      tops_[row] = gap <= kLargestScale ? ceiling - gap : kNone;
      has_smaller |= smallest < tops_[row] - Decoding::reach;
    }
    // The outer vote shows the compiler that the warp stays together.
    has_next_ = __any_sync(kWholeWarp, sync_and_vote<kWarpgroupThreads>(1 + consumer, has_smaller));
  }

  int tops_[kRows];             // Each row's largest scale in this pass, or kNone if it has none left.
  bool has_next_ = false;       // The round needs another pass.
  bool has_continued_ = false;  // This pass is not the round's first.
};

// For every other decoder.
struct SinglePass {
  static constexpr bool has_next() { return false; }
  void start(const auto&, int, bool) {}
};

template <class Spec>
using Passes = Either<DecoderOf<Spec>::has_relative_scales, ScalePasses<Spec>, SinglePass>;

}  // namespace kp::wgmma_product
