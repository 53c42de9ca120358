// The producers: one warp for the weights, and one or three for the tokens.
#pragma once

#include "kernels/wgmma_product/load_scales.cuh"
#include "kernels/wgmma_product/scheduler.cuh"

namespace kp::wgmma_product {

template <class Spec>
struct Producers {
  using S = Shape<Spec>;
  using Shared = typename S::Shared;
  using Position = typename S::Stages::Position;

  static constexpr int kWeightBytes = sizeof(typename Spec::Weight);
  static constexpr int threads = 1 + (Spec::gather ? kGatherThreads : 1 + S::has_stage_scales * kWarpThreads);
  static constexpr int arrivals = 1 + (Spec::gather ? kGatherThreads : 1) + ScaleLoads<Spec>::arrivals;

  // One thread, which also runs the scheduler.
  static void load_weights(const Args<Spec>& args, Shared& shared) {
    // Only a grouped product's tiles depend on the kernel before. A prefetch of weights to L2 would cost
    // more bandwidth than it hides.
    if constexpr (Spec::grouped && !Spec::weights_are_settled) await_inputs<Spec>();
    Scheduler<Spec> scheduler(args, shared.queue);
    if constexpr (!Spec::grouped && !Spec::weights_are_settled) await_inputs<Spec>();
    Position at;
    TileReader tiles(shared.queue);
    while (const Tile tile = tiles.take()) {
      const uint64 policy = weight_policy(tile);
#pragma unroll 1
      for (int step = S::first_step(); step < S::end_step(); ++step, at.advance()) {
        Barrier& landed = shared.pipeline.acquire(at);
        if (Spec::rolls_boxes && step % 4 == 3) {
          landed.arrive();
        } else {
          load_boxes(args, tile, step, shared.weights(at.index), landed, policy);
        }
        scheduler.after_step(step);
      }
      scheduler.after_tile(tiles.following_turn());
    }
    scheduler.after_last_tile(tiles.following_turn() - 1);
  }

  // Blocks that share weights load every other box, each for both.
  static void load_boxes(const Args<Spec>& args, const Tile& tile, int step, typename S::Boxes& target,
                         Barrier& landed, uint64 policy) {
    const int first_box = Spec::rolls_boxes ? step - step / 4 : step * S::block_boxes;
    landed.arrive_expecting(sizeof(target));
#pragma unroll
    for (int block = 0; block < S::team * S::blocks; ++block) {
      if (block % S::weight_sharers != blockIdx.x % S::weight_sharers) continue;
      // Gate and up take turns: by block, by box if stacked, or by row in one interleaved matrix.
      constexpr int kMatrices = Spec::interleaved ? 1 : S::blocks_in_turn;
      const int row = tile.first_feature * (Spec::interleaved ? 2 : 1) + block / kMatrices * Spec::block_rows;
#pragma unroll
      for (int i = 0; i < S::block_boxes * S::block_matrices; ++i) {
        const int part = i / S::block_matrices, half = i % S::block_matrices;
        const int depth = (first_box + part) * (S::box_row_bytes / kWeightBytes);
        const int3 box = Spec::feature_major ? int3{row, depth, tile.expert} : int3{depth, row, tile.expert};
        multicast_box<S::weight_sharers>(target[block][part] + half * S::box_bytes / 2,
                                         args.weight_maps[block % kMatrices + half], box, landed, policy);
      }
    }
  }

  // Reading weights evict-first is up to 15% faster if no other tile needs them, unless much is written too.
  // Nor must a row start inside one of L2's lines, which the next step would then find gone.
  static uint64 weight_policy(const Tile& tile) {
    constexpr int kMostRows = Matrices<Spec>::stored_size(Spec::depth) * kWeightBytes / 8;
    constexpr bool kSplitsLines = S::is_packed && Spec::First::feature_stride % kTileRowBytes != 0;
    return tile.shares_weights || tile.rows >= kMostRows || kSplitsLines ? cache_policy<Reuse::likely>()
                                                                         : cache_policy<Reuse::never>();
  }

  // One thread. Blocks that share tokens load every other box, each for both.
  static void load_tokens(const Args<Spec>& args, Shared& shared) {
    constexpr int kBoxBytes = Spec::box_tokens * kTileRowBytes;
    ReadyRows<Spec> ready(args);
    Position at;
    TileReader tiles(shared.queue);
    while (const Tile tile = tiles.take()) {
      ready.await(tile);
      const int boxes = ceil_div(tile.rows, Spec::box_tokens);
#pragma unroll 1
      for (int step = S::first_step(); step < S::end_step(); ++step, at.advance()) {
        Barrier& landed = shared.pipeline.acquire(at);
        landed.arrive_expecting(boxes * S::chunks * kBoxBytes);
#pragma unroll 1
        for (int box = blockIdx.x % S::token_sharers; box < boxes; box += S::token_sharers) {
#pragma unroll
          for (int chunk = 0; chunk < S::chunks; ++chunk) {
            multicast_box<S::token_sharers>(shared.stage[at.index].tokens[chunk] + box * kBoxBytes,
                                            args.x_map, (step * S::chunks + chunk) * S::chunk_depth,
                                            tile.first_row + box * Spec::box_tokens, landed);
          }
        }
      }
    }
  }

  // kGatherThreads threads, eight to a row. Rows that a tile lacks keep stale values, which reach only
  // their own, unused, sums.
  static void gather_tokens(const Args<Spec>& args, Shared& shared, int thread) {
    constexpr int kPassRows = kGatherThreads / kTileRowPieces;
    constexpr int kPasses = ceil_div(Spec::tile_tokens, kPassRows);
    // The columns of FP8 tokens for packed weights are reordered, and so fill their last chunk.
    constexpr int kDepthBytes = S::multiplies_fp8 && S::is_packed ? round_up(Spec::depth, S::chunk_depth)
                                                                  : Spec::depth * sizeof(typename S::Operand);
    const int first_row = thread / kTileRowPieces, piece = thread % kTileRowPieces;
    const uint32 stride_bytes = args.x_stride * sizeof(typename S::Operand);
    await_inputs<Spec>();
    Position at;
    TileReader tiles(shared.queue);
    while (const Tile tile = tiles.take()) {
      const int rows_left = tile.rows - first_row;
      const auto token_of = [&](int row) {
        return uint32(args.row_slots[tile.first_row + smaller(row, tile.rows - 1)]) / Spec::top_k;
      };
      uint32 tokens[kPasses];
#pragma unroll
      for (int pass = 0; pass < kPasses; ++pass) tokens[pass] = token_of(first_row + pass * kPassRows);
      const GatheredScales<Spec> scales(thread, token_of);
#pragma unroll 1
      for (int step = S::first_step(); step < S::end_step(); ++step, at.advance()) {
        Barrier& landed = shared.pipeline.acquire(at);
#pragma unroll
        for (int chunk = 0; chunk < S::chunks; ++chunk) {
          if (kSavesInstructions && rows_left <= 0) break;
          const int offset_bytes = (step * S::chunks + chunk) * kTileRowBytes + piece * kVectorBytes;
          const int valid_bytes = kDepthBytes % Spec::tile_depth_bytes == 0
                                      ? kVectorBytes
                                      : larger(0, smaller(kVectorBytes, kDepthBytes - offset_bytes));
          const uint8* source = reinterpret_cast<const uint8*>(args.x) + (valid_bytes ? offset_bytes : 0);
          const uint32 tile_address = shared_address(shared.stage[at.index].tokens[chunk]);
          // Two passes are 24 rows, a whole number of the swizzle's periods.
          const uint32 targets[2] = {opaque(tile_address + swizzled_offset(first_row, piece)),
                                     opaque(tile_address + swizzled_offset(first_row + kPassRows, piece))};
          const uint32 stride = opaque(stride_bytes);
#pragma unroll
          for (int pass = 0; pass < kPasses; ++pass) {
            if (pass * kPassRows < rows_left) {
              copy_async(targets[pass % 2] + pass / 2 * 2 * kPassRows * kTileRowBytes,
                         source + uint64(tokens[pass]) * stride, valid_bytes);
            }
          }
        }
        if constexpr (S::has_stage_scales) scales.copy(args, tile, step, shared.scales[at.index], landed);
        landed.arrive_after_copies();
      }
    }
    commit_copies();
    await_copies<0>();
  }

  // A gather of few rows has registers to spare, but takes issue slots from consumers that decode.
  static constexpr bool kSavesInstructions = S::is_packed && Spec::tile_tokens <= 32;

  // Keeps what depends on the value from being worked out before the loop, in registers that are not there.
  static uint32 opaque(uint32 value) {
    return kSavesInstructions ? value : __shfl_sync(kWholeWarp, value, lane_index());
  }
};

}  // namespace kp::wgmma_product
