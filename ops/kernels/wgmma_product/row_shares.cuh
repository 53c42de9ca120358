// The shares that multiply a tile's rows before they are rounded, with Spec::has_row_shares.
#pragma once

#include "kernels/wgmma_product/schedule.cuh"

namespace kp::wgmma_product {

// Those of one consumer thread's tokens in one patch. The epilogue has no registers for more.
template <class Spec>
class RowShares {
  static constexpr bool kTokenRows = Spec::tokens_as_rows;
  static constexpr int kPairTokens = kTokenRows ? kWgmmaRows : 8;  // A thread has two of every so many.
  static constexpr int kPairs = Spec::patch_tokens / kPairTokens;

 public:
  // Before the main loop. It fills L1, which a prefetch instruction does not reach. A branch on the lane
  // here would cost that loop its uniform registers.
  static void prefetch(const Args<Spec>& args, typename Shape<Spec>::Shared& shared, const Tile& tile) {
    const int token = smaller(lane_index() * 8, tile.rows - 1);
    copy_word_async(shared_address(&shared.unread), args.row_shares + tile.first_row + token);
  }

  RowShares(const Args<Spec>& args, const Tile& tile)
      : source_(args.row_shares + tile.first_row + (kTokenRows ? wgmma_row(0) : 2 * (lane_index() % 4))) {}

  void load_patch(int part) {
    if constexpr (Spec::has_row_shares) {
#pragma unroll
      for (int pair = 0; pair < kPairs; ++pair) {
        const int token = part * Spec::patch_tokens + pair * kPairTokens;
        if (token >= Spec::tile_tokens) break;
        const float* first = source_ + token;
        pairs_[pair] = kTokenRows ? float2{__ldg(first), __ldg(first + 8)}
                                  : __ldg(reinterpret_cast<const float2*>(first));
      }
    }
  }

  // To what the i-th sum has become.
  float applied(int i, float value) const {
    if constexpr (!Spec::has_row_shares) return value;
    const float2 pair = pairs_[i / (kPairTokens / 2) % kPairs];
    return value * ((kTokenRows ? i / 2 : i) % 2 ? pair.y : pair.x);
  }

 private:
  const float* const source_;
  float2 pairs_[kPairs];
};

}  // namespace kp::wgmma_product
