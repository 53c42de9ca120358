// Brings each stage the FP8 scales of its weights and tokens.
#pragma once

#include "kernels/wgmma_product/handover.cuh"

namespace kp::wgmma_product {

// Of sorted or dense rows, by one warp.
template <class Spec>
struct ScaleLoads {
  using S = Shape<Spec>;
  using Shared = typename S::Shared;
  using Position = typename S::Stages::Position;

  static constexpr int kBlocks = S::team * S::blocks;
  static_assert(!S::has_stage_scales ||
                (S::chunk_depth == kScaleBlock && S::chunks * kBlocks <= kWarpThreads));

  // No asynchronous copy converts, so threads store other types than float themselves, and arrive for that.
  static constexpr bool kConverts = S::stages_weight_scales && !is_same<typename Spec::Scale, float>;
  static constexpr int arrivals = !S::has_stage_scales ? 0
                                  : S::has_scale_products
                                      ? kWarpThreads
                                      : !Spec::gather * kWarpThreads + kConverts * S::chunks * kBlocks;

  static void load(const Args<Spec>& args, Shared& shared) {
    if constexpr (S::has_scale_products) {
      load_products(args, shared);
    } else {
      load_factors(args, shared);
    }
  }

  static void load_factors(const Args<Spec>& args, Shared& shared) {
    constexpr int kLaneTokens = kVectorBytes / sizeof(float);
    static_assert(S::chunks == 1 && Spec::tile_tokens <= kLaneTokens * kWarpThreads);
    const int lane = lane_index(), token = lane * kLaneTokens;
    ReadyRows<Spec> ready(args);
    Position at;
    TileReader tiles(shared.queue);
    while (const Tile tile = tiles.take()) {
      ready.await(tile);
#pragma unroll 1
      for (int step = S::first_step(); step < S::end_step(); ++step, at.advance()) {
        Barrier& landed = shared.pipeline.acquire(at);
        auto& target = shared.scales[at.index];
        if (token < tile.rows) {
          copy_async(shared_address(target.of_tokens[0] + token),
                     args.x_scales + step * args.x_scale_stride + tile.first_row + token);
        }
        copy_weight_scales(args, tile, step, lane, target, landed);
        landed.arrive_after_copies();
      }
    }
    commit_copies();
    await_copies<0>();
  }

  // Takes a multiplication out of the consumers' loop. It reads several steps' scales at once, so that it
  // keeps up with the other producers.
  static void load_products(const Args<Spec>& args, Shared& shared) {
    constexpr int kLanePlaces = ceil_div(S::scale_places, kWarpThreads);
    constexpr int kBatchSteps = larger(1, smaller(8 / kLanePlaces, kWarpThreads / kBlocks) / S::chunks);
    const int lane = lane_index();
    ReadyRows<Spec> ready(args);
    Position at;
    TileReader tiles(shared.queue);
    while (const Tile tile = tiles.take()) {
      ready.await(tile);
      const int lane_row = tile.first_row + S::token_at(lane), last_row = tile.first_row + tile.rows - 1;
#pragma unroll 1
      for (int step = S::first_step(); step < S::end_step(); step += kBatchSteps) {
        const float lane_scale =
            S::stages_weight_scales
                ? scale_value(*weight_scale(args, tile, lane % kBlocks, depth_block(step, lane / kBlocks)))
                : 1.0f;
        float token_scales[kBatchSteps * S::chunks][kLanePlaces];
#pragma unroll
        for (int i = 0; i < kBatchSteps * S::chunks; ++i) {
          // Wider offsets would spill. There is one scale for 128 bytes of x, so these are enough.
          const uint32 offset = depth_block(step, i) * uint32(args.x_scale_stride);
#pragma unroll
          for (int j = 0; j < kLanePlaces; ++j) {
            const float* scale = args.x_scales + (offset + smaller(lane_row + j * kWarpThreads, last_row));
            token_scales[i][j] = Spec::takes_over ? load_past_l1(scale) : *scale;
          }
        }
#pragma unroll
        for (int ahead = 0; ahead < kBatchSteps; ++ahead, at.advance()) {
          if (step + ahead == S::end_step()) break;
          Barrier& landed = shared.pipeline.acquire(at);
#pragma unroll
          for (int i = 0; i < S::chunks * kBlocks; ++i) {
            const float scale = __shfl_sync(kWholeWarp, lane_scale, ahead * S::chunks * kBlocks + i);
            float* target = shared.scales[at.index].of[i / kBlocks][i % kBlocks];
#pragma unroll
            for (int j = 0; j < kLanePlaces; ++j) {
              const int place = lane + j * kWarpThreads;
              if (place < S::scale_places)
                target[place] = scale * token_scales[ahead * S::chunks + i / kBlocks][j];
            }
          }
          landed.arrive();
        }
      }
    }
  }

  static void copy_weight_scales(const Args<Spec>& args, const Tile& tile, int step, int thread,
                                 typename S::Scales& target, Barrier& landed) {
    if (!S::stages_weight_scales || thread >= S::chunks * kBlocks) return;
    const int chunk = S::chunks == 1 ? 0 : thread / kBlocks, block = thread - chunk * kBlocks;
    const auto* source = weight_scale(args, tile, block, depth_block(step, chunk));
    if constexpr (kConverts) {
      target.of_blocks[chunk][block] = scale_value(*source);
      landed.arrive();
    } else {
      copy_word_async(shared_address(target.of_blocks[chunk] + block), source);
    }
  }

  static const auto* weight_scale(const Args<Spec>& args, const Tile& tile, int block, int depth_block) {
    constexpr int kMatrices = Matrices<Spec>::count;
    const int feature = smaller(tile.first_feature + block / kMatrices * kWgmmaRows, Spec::features - 1);
    return Matrices<Spec>::scale(args, block % kMatrices, tile.expert, feature, depth_block);
  }

  // A chunk beyond the depth holds zeros, so any finite scale will do.
  static int depth_block(int step, int chunk) {
    return smaller(step * S::chunks + chunk, (Spec::depth - 1) / kScaleBlock);
  }
};

// Of one tile's gathered rows, by the threads that gather them. A token's scales lie together in memory, so
// most steps find them in L1.
template <class Spec>
class GatheredScales {
  using S = Shape<Spec>;
  static constexpr int kPasses = ceil_div(S::scale_places, kGatherThreads);
  static constexpr int kTokenScales = ceil_div(Spec::depth, kScaleBlock);

 public:
  GatheredScales(int thread, auto token_of_row) : thread_(thread) {
#pragma unroll
    for (int pass = 0; S::has_stage_scales && pass < kPasses; ++pass) tokens_[pass] = token_of_row(row(pass));
  }

  void copy(const Args<Spec>& args, const Tile& tile, int step, typename S::Scales& target,
            Barrier& landed) const {
#pragma unroll
    for (int i = 0; i < S::chunks * kPasses; ++i) {
      const int chunk = i / kPasses, pass = i % kPasses;
      if (row(pass) >= tile.rows) continue;
      const float* scales = args.x_scales + uint64(tokens_[pass]) * kTokenScales;
      copy_word_async(shared_address(target.of_tokens[chunk] + thread_ + pass * kGatherThreads),
                      scales + ScaleLoads<Spec>::depth_block(step, chunk));
    }
    ScaleLoads<Spec>::copy_weight_scales(args, tile, step, thread_, target, landed);
  }

 private:
  int row(int pass) const { return S::token_at(thread_) + pass * kGatherThreads; }

  const int thread_;
  uint32 tokens_[kPasses];
};

}  // namespace kp::wgmma_product
