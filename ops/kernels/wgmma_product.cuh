// Dense, gated and grouped products on Hopper: persistent and warp-specialized, on TMA and wgmma.
//
// The weights take wgmma's 64-row side and the tokens its free side. A tile can then be as narrow as 8
// tokens for decode or as wide as 256 for prefill, and an expert's last tile costs only the rows it has.
// `tokens_as_rows` turns this around. With FP8, a thread then holds two tokens instead of 32, and reading
// their scales no longer takes the shared-memory bandwidth that wgmma needs. With 16 bits, a tile's width
// can go in steps of 48, so that more shapes fill every SM.
// The first warpgroup loads; each of the others multiplies and finishes.
#pragma once

#include "kernels/wgmma_product/load.cuh"
#include "kernels/wgmma_product/multiply.cuh"
#include "kernels/wgmma_product/store.cuh"

namespace kp::wgmma_product {

template <class Spec>
struct WgmmaProduct : KernelBase {
  using S = Shape<Spec>;
  using Shared = typename S::Shared;
  using Args = wgmma_product::Args<Spec>;

  static constexpr int threads = (1 + Spec::consumers) * kWarpgroupThreads;
  static constexpr int blocks_per_sm = Spec::blocks_per_sm;
  static constexpr int shared_bytes = sizeof(Shared);
  static constexpr bool awaits_itself = true;

  static constexpr bool kMovesRegisters = Spec::consumers > 1 && blocks_per_sm == 1;
  static constexpr int kProducerRegisters = Spec::gather ? 56 : Spec::consumers == 2 ? 40 : 32;
  static constexpr int kConsumerRegisters =
      (512 / (1 + Spec::consumers) / 8 * 8 * (1 + Spec::consumers) - kProducerRegisters) / Spec::consumers /
      8 * 8;

  static void run(const Args& args) {
    Shared& shared = shared_memory<Shared>();
    const int warp = warp_index();
    if (warp == 0 && elect_one()) init_barriers(shared);
    if (warp == 1 && elect_one()) prefetch_maps(args);
    if constexpr (Spec::multicast > 1) {
      sync_cluster();
    } else {
      __syncthreads();
    }

    if (warp < kWarpgroupWarps) {
      if constexpr (kMovesRegisters) shrink_registers<kProducerRegisters>();
      produce(args, shared, warp);
    } else {
      if constexpr (kMovesRegisters) grow_registers<kConsumerRegisters>();
      consume(args, shared, warp / kWarpgroupWarps - 1);
    }
  }

  static void init_barriers(Shared& shared) {
    shared.pipeline.init(Producers<Spec>::arrivals, S::team * kWarpgroupWarps);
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
    } else if constexpr (S::is_fp8) {
      if (warp == 2) ScaleLoads<Spec>::load(args, shared);
    }
  }

  static void consume(const Args& args, Shared& shared, int consumer) {
    MainLoop<Spec> main_loop(shared, consumer);
    Output<Spec> output(args, shared, consumer);
    const bool stores = Schedule<Spec>::split_rank() == 0;
    await_previous_kernel();
    // When the depth is split, the grid has a cluster for every tile, since add_splits takes over the stages.
    Schedule<Spec>(args, consumer / S::team, S::teams).for_each([&](const Tile& tile, const Tile& following) {
      typename S::Sums sums;
      if (stores) output.expect(tile);
      __syncwarp();
      main_loop.multiply(tile, sums);
      if constexpr (Spec::split_k > 1) main_loop.add_splits(sums);
      if (stores) output.store(tile, following, sums);
    });
    output.drain();
    // No block may exit while another can still reach its shared memory.
    if constexpr (S::cluster > 1) sync_cluster();
  }
};

}  // namespace kp::wgmma_product
