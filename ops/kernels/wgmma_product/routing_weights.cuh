// The routing weights that multiply a tile's rows before they are rounded, with Spec::has_routing_weights.
#pragma once

#include "kernels/wgmma_product/shape.cuh"

namespace kp::wgmma_product {

// Brings a tile's part of an array with one float for each row into L1, which a prefetch instruction does not
// reach. A branch on the lane here would cost the main loop its uniform registers.
template <class Spec>
inline void prefetch_row_factors(typename Shape<Spec>::Shared& shared, const float* factors,
                                 const Tile& tile) {
  const int token = smaller(lane_index() * 8, tile.rows - 1);
  copy_word_async(shared_address(&shared.unread), factors + tile.first_row + token);
}

// Those of one consumer thread's tokens. Waiting for them in the epilogue would cost moe 1%, so a tile's are
// loaded before its main loop, or where registers are short, each patch's while the one before it is sent.
template <class Spec>
class RoutingWeights {
  using S = Shape<Spec>;
  static constexpr bool kTokenRows = Spec::tokens_as_rows;
  static constexpr int kPairTokens = kTokenRows ? kWgmmaRows : 8;  // A thread has two of every so many.
  static constexpr int kOtherRegisters = 40;
  static constexpr bool kHoldsTile =
      !S::is_packed && !S::multiplies_fp8 &&
      S::blocks * Spec::tile_tokens / 2 + 2 * Spec::tile_tokens / kPairTokens + kOtherRegisters <=
          Spec::consumer_registers;
  static constexpr int kPairs = (kHoldsTile ? Spec::tile_tokens : Spec::patch_tokens) / kPairTokens;

 public:
  static void prefetch(const Args<Spec>& args, typename S::Shared& shared, const Tile& tile) {
    if constexpr (Spec::has_routing_weights) prefetch_row_factors<Spec>(shared, args.routing_weights, tile);
  }

  // Called before a tile's main loop.
  void expect(const Args<Spec>& args, typename S::Shared& shared, const Tile& tile) {
    if constexpr (kHoldsTile) {
      load(args, tile, 0);
    } else {
      prefetch(args, shared, tile);
    }
  }

  void expect_patch(const Args<Spec>& args, const Tile& tile, int part) {
    if constexpr (!kHoldsTile) load(args, tile, part * Spec::patch_tokens);
  }

  // To what the i-th sum has become.
  float applied(int i, float value) const {
    if constexpr (!Spec::has_routing_weights) return value;
    const float2 pair = pairs_[i / (kPairTokens / 2) % kPairs];
    return value * ((kTokenRows ? i / 2 : i) % 2 ? pair.y : pair.x);
  }

 private:
  void load(const Args<Spec>& args, const Tile& tile, int first_token) {
    if constexpr (Spec::has_routing_weights) {
      const float* own =
          args.routing_weights + tile.first_row + (kTokenRows ? wgmma_row(0) : 2 * (lane_index() % 4));
#pragma unroll
      for (int pair = 0; pair < kPairs; ++pair) {
        const int token = first_token + pair * kPairTokens;
        if (token >= Spec::tile_tokens) break;
        pairs_[pair] = kTokenRows ? float2{__ldg(own + token), __ldg(own + token + 8)}
                                  : __ldg(reinterpret_cast<const float2*>(own + token));
      }
    }
  }

  float2 pairs_[kPairs];
};

}  // namespace kp::wgmma_product
