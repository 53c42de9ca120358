// Dense, gated and grouped products on Hopper: persistent and warp-specialized, on TMA and wgmma.
//
// The weights take wgmma's 64-row side and the tokens its free side. A tile can then be as narrow as 8
// tokens for decode or as wide as 256 for prefill, and an expert's last tile costs only the rows it has.
// `tokens_as_rows` turns this around. With FP8, a thread then holds two tokens instead of 32, and reading
// their scales no longer takes the shared-memory bandwidth that wgmma needs. With 16 bits, a tile's width
// can go in steps of 48, so that more shapes fill every SM.
// The first warpgroup finds the tiles and loads them; each of the others multiplies and finishes.
#pragma once

#include "kernels/wgmma_product/load.cuh"
#include "kernels/wgmma_product/multiply.cuh"
#include "kernels/wgmma_product/store.cuh"

namespace kp::wgmma_product {

template <WgmmaSpec Spec>
struct WgmmaProduct : KernelBase {
  using S = Shape<Spec>;
  using Shared = typename S::Shared;
  using Args = wgmma_product::Args<Spec>;

  static constexpr int threads = (1 + Spec::consumers) * kWarpgroupThreads;
  static constexpr int blocks_per_sm = Spec::blocks_per_sm;
  static constexpr int shared_bytes = sizeof(Shared);
  static constexpr bool awaits_itself = true;

  static __forceinline__ void run(const Args& args) {
    Shared& shared = shared_memory<Shared>();
    const int warp = warp_index();
    if (warp == 0 && elect_one()) init_barriers(shared);
    if (warp == 1 && elect_one()) prefetch_maps(args);
    if (warp == 2 && elect_one()) shared.queue.init(Producers<Spec>::threads + S::team * kWarpgroupThreads);
    if constexpr (Spec::multicast > 1) {
      sync_cluster();
    } else {
      __syncthreads();
    }

    if (warp < kWarpgroupWarps) {
      if constexpr (Spec::moves_registers) shrink_registers<Spec::producer_registers>();
      produce(args, shared, warp);
    } else {
      if constexpr (Spec::moves_registers) grow_registers<Spec::consumer_registers>();
      consume(args, shared, warp / kWarpgroupWarps - 1);
    }
  }

  static void init_barriers(Shared& shared) {
    shared.pipeline.init(Producers<Spec>::arrivals, ConsumerStages<Spec>::releases);
    for (int consumer = 0; consumer < Spec::consumers; ++consumer) {
      if constexpr (Spec::alternate) shared.turn[consumer].init(kWarpgroupWarps);
      for (int slot = 0; Spec::staged_addend && slot < S::slots; ++slot)
        shared.addend_landed[consumer][slot].init(1);
    }
    fence_barrier_init();
  }

  static void prefetch_maps(const Args& args) {
    prefetch_map(args.weight_maps[0]);
    if constexpr (Spec::gated && !Spec::interleaved) prefetch_map(args.weight_maps[1]);
    if constexpr (!Spec::gather) prefetch_map(args.x_map);
    if constexpr (is_same<Output<Spec>, StagedOutput<Spec>>) {
      prefetch_map(args.out_map);
      prefetch_map(args.out_edge_map);
    }
  }

  static void produce(const Args& args, Shared& shared, int warp) {
    if (warp == 0) {
      if (elect_one()) Producers<Spec>::load_weights(args, shared);
    } else if constexpr (Spec::gather) {
      Producers<Spec>::gather_tokens(args, shared, threadIdx.x - kWarpThreads);
    } else if (warp == 1) {
      if (elect_one()) Producers<Spec>::load_tokens(args, shared);
    } else if (warp == 2) {
      if constexpr (S::has_stage_scales) ScaleLoads<Spec>::load(args, shared);
    } else if (Spec::takes_over && blockIdx.x == gridDim.x - 1) {
      await_previous_kernel();  // Even with no tiles, this kernel must end after that one.
    }
  }

  static __forceinline__ void consume(const Args& args, Shared& shared, int consumer) {
    if constexpr (!Spec::weights_are_settled) await_inputs<Spec>();
    Multiplier<Spec> multiplier(args, shared, consumer);  // Starts to load scales.
    Output<Spec> output(args, shared, consumer);
    const bool stores = S::split_rank() == 0;
    if constexpr (Spec::weights_are_settled) await_inputs<Spec>();
    // When the depth is split, the grid has a cluster for every tile, since add_splits takes over the stages.
    typename S::ConsumerTiles tiles(shared.queue, consumer / S::team);
    while (const Tile tile = tiles.take()) {
      if constexpr (Spec::hands_over) {
        if (!tiles.following()) output.complete(), hand_over(args, tile);
      }
      typename S::Sums sums;
      if (stores) output.expect(tile);
      __syncwarp();
      multiplier.multiply(tile, tiles, sums);
      if constexpr (Spec::split_k > 1) multiplier.add_splits(sums);
      if (stores) output.store(tile, tiles, sums);
      __syncwarp();  // Or ptxas takes the whole loop for divergent, and runs one wgmma at a time.
    }
    output.drain();
    if constexpr (Spec::has_routing_weights || (S::multiplies_fp8 && S::is_packed))
      commit_copies(), await_copies<0>();
    // No block may exit while another can still reach its shared memory.
    if constexpr (S::cluster > 1) sync_cluster();
  }
};

}  // namespace kp::wgmma_product
