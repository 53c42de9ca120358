// The ways in which a consumer's finished values reach global memory.
#pragma once

#include "kernels/wgmma_product/finish.cuh"
#include "tile/quantize.cuh"

namespace kp::wgmma_product {

// Stores straight from registers: any output type and alignment.
template <class Spec>
class DirectOutput {
  using S = Shape<Spec>;

 public:
  DirectOutput(const Args<Spec>& args, typename S::Shared& shared, int consumer)
      : args_(args), shared_(shared), consumer_(consumer) {}

  void expect(const Tile& tile) { RoutingWeights<Spec>::prefetch(args_, shared_, tile); }
  void complete() {}
  void drain() {}

  void store(const Tile& tile, const typename S::ConsumerTiles&, const typename S::Sums& sums) {
    constexpr int kBatch = smaller(Spec::tile_tokens / 2, 8);
#pragma unroll
    for (int block = 0; block < S::out_blocks; ++block) {
      const BlockEpilogue<Spec> epilogue(args_, tile, consumer_, block);
#pragma unroll
      for (int first = 0; first < Spec::tile_tokens / 2; first += kBatch) {
        if (epilogue.first_token_of(first) >= tile.rows) break;
        if (!epilogue.is_used(first)) continue;
        // Addends are read a batch at a time, since a store that may alias them would hold up each read.
        float values[kBatch];
#pragma unroll
        for (int i = 0; i < kBatch; ++i) {
          const float value = epilogue.value(sums, first + i, epilogue.load_addend(first + i));
          values[i] = FeatureEpilogue<Spec>::weighted(args_, epilogue.row_of(first + i), value);
        }
#pragma unroll
        for (int i = 0; i < kBatch; ++i) {
          if (!epilogue.exists(first + i)) continue;
          const int64 row = epilogue.row_of(first + i);
          args_.out[row * args_.out_stride + epilogue.feature_of(first + i)] =
              from_float<typename Spec::Output>(values[i]);
        }
      }
    }
  }

 private:
  const Args<Spec>& args_;
  typename S::Shared& shared_;
  const int consumer_;
};

// Transposes patches through a ring of shared-memory slots, which TMA stores from. An aligned addend comes
// in through the same slots, as far ahead as the ring allows.
template <class Spec>
class StagedOutput {
  using S = Shape<Spec>;
  using Tiles = typename S::ConsumerTiles;
  static constexpr int kBlockPatches = S::patches / S::out_blocks;
  // Blocks take turns where one load of a patch's routing weights can then serve them all. Addends come block
  // by block.
  static constexpr int kBlocksInTurn = Spec::has_routing_weights ? S::out_blocks : 1;
  static_assert(!Spec::has_routing_weights || !Spec::has_addend);

 public:
  StagedOutput(const Args<Spec>& args, typename S::Shared& shared, int consumer)
      : args_(args),
        shared_(shared),
        consumer_(consumer),
        issues_copies_(warp_index() % kWarpgroupWarps == 0 && elect_one()) {}

  // Called before a tile's main loop.
  void expect(const Tile& tile) {
    routing_weights_.expect(args_, shared_, tile);
    if (!stages_addend() || !issues_copies_) return;
#pragma unroll 1
    for (int patch = 0; patch < S::patches; ++patch) {
      if (patch >= S::slots - 1) {
        const Place place = locate(tile, patch);
        if (place.rows > 0) prefetch_box(args_.addend_map, place.feature, place.row);
      } else if (is_first_tile_) {
        load_addend(tile, patch, patch);
      }
    }
    is_first_tile_ = false;
  }

  void store(const Tile& tile, const Tiles& tiles, const typename S::Sums& sums) {
    const Tile following = Spec::staged_addend ? tiles.following() : Tile{};
    routing_weights_.expect_patch(args_, tile, 0);
#pragma unroll
    for (int first = 0; first < S::out_blocks; first += kBlocksInTurn) {
      const BlockEpilogue<Spec> leading(args_, tile, consumer_, first);
#pragma unroll
      for (int part = 0; part < kBlockPatches; ++part) {
        if (Spec::grouped && part * Spec::patch_tokens >= tile.rows) break;
#pragma unroll
        for (int block = first; block < first + kBlocksInTurn; ++block) {
          const auto epilogue = block == first ? leading : BlockEpilogue<Spec>(args_, tile, consumer_, block);
          if (stages_addend()) shared_.addend_landed[consumer_][slot_.index].wait(slot_.lap);
          epilogue.template write_patch<typename Spec::Output>(
              sums, routing_weights_, part, shared_.patch[consumer_][slot_.index], stages_addend());
          if (block + 1 == S::out_blocks) routing_weights_.expect_patch(args_, tile, part + 1);
          send(tile, following, block * kBlockPatches + part);
        }
      }
    }
  }

  // Waits until the tiles so far are in global memory.
  void complete() {
    if (issues_copies_) await_stores();
    __syncwarp();
  }

  // Shared memory must outlive the stores that read it.
  void drain() {
    if (issues_copies_) await_store_sources<0>();
  }

 private:
  bool stages_addend() const { return Spec::staged_addend && FeatureEpilogue<Spec>::reads_addend(args_); }

  struct Place {
    int feature;
    int row;
    int rows;  // That the tile has from there on.
  };

  Place locate(const Tile& tile, int patch) const {
    const int token = patch % kBlockPatches * Spec::patch_tokens;
    return {BlockEpilogue<Spec>::first_feature(tile, consumer_, patch / kBlockPatches),
            tile.first_row + token, tile.rows - token};
  }

  void load_addend(const Tile& tile, int patch, int slot) {
    constexpr int kBytes = Spec::patch_tokens * Spec::block_rows * sizeof(typename Spec::Addend);
    Barrier& landed = shared_.addend_landed[consumer_][slot];
    const Place place = locate(tile, patch);
    if (place.rows > 0)
      load_box(shared_.patch[consumer_][slot], args_.addend_map, place.feature, place.row, landed);
    landed.arrive_expecting(place.rows > 0 ? kBytes : 0);
  }

  // Each box is slow to issue, so a whole patch is one. Any other goes in small ones, which write no rows but
  // the tile's and their padding.
  void store_patch(const Place& place, const uint8* source) const {
    if (place.rows > Spec::patch_tokens - kEdgeBoxTokens) {
      return store_box(args_.out_map, place.feature, place.row, source);
    }
#pragma unroll 1
    for (int token = 0; token < place.rows; token += kEdgeBoxTokens) {
      store_box(args_.out_edge_map, place.feature, place.row + token, source + token * kTileRowBytes);
    }
  }

  void send(const Tile& tile, const Tile& following, int patch) {
    fence_for_async_readers();  // Shows write_patch's stores to store_box.
    // The next slot must be free before anyone writes it. An addend's arrival proves that by itself.
    if (issues_copies_ && !stages_addend()) await_store_sources<S::slots - 2>();
    sync_threads<kWarpgroupThreads>(1 + consumer_);
    if (issues_copies_) {
      store_patch(locate(tile, patch), shared_.patch[consumer_][slot_.index]);
      commit_stores();
      const int ahead = patch + S::slots - 1;
      if (stages_addend() && (ahead < S::patches || following)) {
        await_store_sources<1>();
        load_addend(ahead < S::patches ? tile : following, ahead % S::patches,
                    (slot_.index ? slot_.index : S::slots) - 1);
      }
    }
    __syncwarp();
    slot_.advance();
  }

  const Args<Spec>& args_;
  typename S::Shared& shared_;
  const int consumer_;
  const bool issues_copies_;
  RingPosition<S::slots> slot_;
  RoutingWeights<Spec> routing_weights_;
  bool is_first_tile_ = true;
};

// Rounds to FP8 for the product that follows. Two consumers' patches side by side are one block of scales.
template <class Spec>
class QuantizedOutput {
  using S = Shape<Spec>;
  static constexpr int kThreads = 2 * kWarpgroupThreads;
  static constexpr int kTokenThreads = kScaleBlock / kFloat8VectorColumns;
  static_assert(S::team == 2 && Spec::tile_features == kScaleBlock && Spec::split_k == 1);
  static_assert(!Spec::has_routing_weights);
  static constexpr int kPassTokens = kThreads / kTokenThreads;
  static_assert(Spec::patch_tokens % kPassTokens == 0 && Spec::features % kFloat8VectorColumns == 0);

 public:
  QuantizedOutput(const Args<Spec>& args, typename S::Shared& shared, int consumer)
      : args_(args), shared_(shared), consumer_(consumer) {}

  void expect(const Tile&) {}
  void complete() {}
  void drain() {}

  void store(const Tile& tile, const typename S::ConsumerTiles&, const typename S::Sums& sums) {
    const BlockEpilogue<Spec> epilogue(args_, tile, consumer_, 0);
#pragma unroll
    for (int part = 0; part < S::patches; ++part, slot_ ^= 1) {
      if (part * Spec::patch_tokens >= tile.rows) break;
      epilogue.template write_patch<bfloat16>(sums, {}, part, shared_.patch[consumer_][slot_], false);
      sync_threads<kThreads>(1);  // Also keeps the other slot's readers ahead of its next writers.
#pragma unroll
      for (int first = 0; first < Spec::patch_tokens; first += kPassTokens) {
        send(tile, part * Spec::patch_tokens, first + threadIdx.x % kThreads / kTokenThreads);
      }
    }
  }

 private:
  void send(const Tile& tile, int first_token, int token) const {
    const int column = threadIdx.x % kTokenThreads * kFloat8VectorColumns,
              feature = tile.first_feature + column;
    const uint8* patch = shared_.patch[column / kWgmmaRows][slot_];
    Vector<bfloat16, kFloat8VectorColumns> values = {};
#pragma unroll
    for (int i = 0; i < values.pieces && feature < Spec::features; ++i) {
      values.set_piece(
          i, *reinterpret_cast<const uint4*>(patch + swizzled_offset(token, column % kWgmmaRows / 8 + i)));
    }
    const ScaledVector quantized = quantize_block<kScaleBlock>(values);
    if (first_token + token >= tile.rows || feature >= Spec::features) return;
    const int64 row = tile.first_row + first_token + token;
    *reinterpret_cast<uint4*>(args_.out + row * args_.out_stride + feature) = quantized.data.piece(0);
    if (column == 0) args_.out_scales[feature / kScaleBlock * args_.out_scale_stride + row] = quantized.scale;
  }

  const Args<Spec>& args_;
  typename S::Shared& shared_;
  const int consumer_;
  int slot_ = 0;
};

template <class Spec>
using Output = Either<is_same<typename Spec::Output, float8>, QuantizedOutput<Spec>,
                      Either<Spec::staged_out, StagedOutput<Spec>, DirectOutput<Spec>>>;

}  // namespace kp::wgmma_product
