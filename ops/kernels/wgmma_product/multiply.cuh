// A consumer's sums over the depth of one tile.
#pragma once

#include "kernels/wgmma_product/loop_16_bit.cuh"
#include "kernels/wgmma_product/loop_fp8.cuh"
#include "kernels/wgmma_product/loop_packed.cuh"

namespace kp::wgmma_product {

template <class Spec>
class Multiplier {
  using S = Shape<Spec>;
  using Tiles = typename S::ConsumerTiles;
  using Sums = typename S::Sums;
  using Loop =
      Either<S::is_packed, LoopPacked<Spec>, Either<S::multiplies_fp8, LoopFp8<Spec>, Loop16Bit<Spec>>>;

 public:
  Multiplier(const Args<Spec>& args, typename S::Shared& shared, int consumer)
      : loop_(args, shared, consumer) {}

  // Uses the narrowest instruction that covers the tile's rows, so a short tile costs less.
  template <int kWidth = Spec::tile_tokens>
  __forceinline__ void multiply(const Tile& tile, const Tiles& tiles, Sums& sums) {
    if constexpr (kWidth > Spec::width_step && !Loop::narrows_itself) {
      if (tile.rows <= kWidth - Spec::width_step)
        return multiply<kWidth - Spec::width_step>(tile, tiles, sums);
    }
    loop_.stages.await_turn();
    loop_.template run<kWidth>(tile, tiles, sums);
  }

  // Adds the sums of the blocks that split the depth, in rank order, into those of rank 0.
  void add_splits(Sums& sums) {
    constexpr int kThreads = Spec::consumers * kWarpgroupThreads;
    constexpr int kQuads = Spec::tile_tokens / 8;
    static_assert(kThreads * sizeof(Sums) <= sizeof(loop_.stages.shared.stage));
    float4* mine = reinterpret_cast<float4*>(loop_.stages.shared.stage) + threadIdx.x % kThreads;
    sync_threads<kThreads>(1 + Spec::consumers);  // No wgmma reads the stages any more.
    if (S::split_rank() != 0) {
#pragma unroll
      for (int i = 0; i < S::blocks * kQuads; ++i) {
        const float* quad = &sums[i / kQuads][i % kQuads * 4];
        mine[i * kThreads] = {quad[0], quad[1], quad[2], quad[3]};
      }
    }
    sync_cluster();
    if (S::split_rank() != 0) return;
    constexpr int kRanksAtOnce = larger(1, 8 / (S::blocks * kQuads));  // As registers allow.
#pragma unroll kRanksAtOnce
    for (int rank = 1; rank < Spec::split_k; ++rank) {
#pragma unroll
      for (int i = 0; i < S::blocks * kQuads; ++i) {
        const float4 theirs = load_from_peer(peer_address(mine, rank) + i * kThreads * sizeof(float4));
        float* quad = &sums[i / kQuads][i % kQuads * 4];
        quad[0] += theirs.x, quad[1] += theirs.y, quad[2] += theirs.z, quad[3] += theirs.w;
      }
    }
  }

 private:
  Loop loop_;
};

}  // namespace kp::wgmma_product
