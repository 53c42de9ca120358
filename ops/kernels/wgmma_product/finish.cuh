// A consumer's epilogue: from sums, which lie as wgmma leaves them, to rows of finished values.
#pragma once

#include "kernels/wgmma_product/routing_weights.cuh"

namespace kp::wgmma_product {

// Finishes one thread's sums for a block of output features. It holds two of them, `half` 0 and 1, or with
// tokens_as_rows, a quarter of them for two of every 64 tokens. With stacks_gate_and_up it holds one.
template <class Spec>
class BlockEpilogue {
  using S = Shape<Spec>;
  static constexpr bool kTokenRows = Spec::tokens_as_rows;
  static constexpr bool kStacked = Spec::stacks_gate_and_up;
  using Feature = FeatureEpilogue<Spec>;

 public:
  // Of a consumer's out_block-th block.
  static int first_feature(const Tile& tile, int consumer, int out_block) {
    return tile.first_feature + (consumer % S::team * S::out_blocks + out_block) * Spec::block_rows;
  }

  BlockEpilogue(const Args<Spec>& args, const Tile& tile, int consumer, int out_block)
      : args_(args),
        tile_(tile),
        out_block_(out_block),
        first_feature_(first_feature(tile, consumer, out_block)) {
    if constexpr (!kTokenRows) held_[0] = load_feature(0), held_[1] = load_feature(2);
  }

  // Of the i-th sum. No thread's sums from there on have a token before first_token_of(i).
  static constexpr bool is_used(int i) { return !kTokenRows || i % 32 < Spec::block_rows / 2; }
  static constexpr int half_of(int i) { return i / 2 % 2; }
  static constexpr int first_token_of(int i) { return kTokenRows ? i / 32 * kWgmmaRows : 8 * (i / 4); }
  static int token_of(int i) {
    return first_token_of(i) + (kTokenRows ? wgmma_row(half_of(i)) : column_of(i));
  }
  int feature_of(int i) const {
    return first_feature_ +
           (kTokenRows ? i % 32 / 4 * 8 + column_of(i) : 8 * piece(half_of(i)) + lane_index() / 4);
  }
  int64 row_of(int i) const { return tile_.first_row + token_of(i); }
  bool exists(int i) const {
    return !(kStacked && half_of(i)) && token_of(i) < tile_.rows && feature_of(i) < Spec::features;
  }

  // Before its routing weight. All lanes must call this together.
  float value(const typename S::Sums& sums, int i, float addend) const {
    const int block = out_block_ * S::blocks_in_turn, half = half_of(i);
    const Feature feature = kTokenRows ? load_feature(i) : held_[half];
    float sum = sums[block][i], up = kStacked ? sums[block][i | 2] : sums[block + Spec::gated][i];
    if constexpr (Spec::interleaved) {
      separate(sums[block + half][i & ~2], sums[block + half][i | 2], sum, up);
    }
    return feature(args_, sum, up, addend);
  }

  float load_addend(int i) const {
    return exists(i) ? Feature::load_addend(args_, row_of(i), feature_of(i)) : 0.0f;
  }

  // Finishes the part-th patch of tokens into shared memory, in squares of four 8x8 matrices a warp.
  template <class Staged>
  void write_patch(const typename S::Sums& sums, const RoutingWeights<Spec>& weights, int part, uint8* patch,
                   bool holds_addend) const {
    if constexpr (kStacked) return write_narrow_patch<Staged>(sums, part, patch);
    constexpr int kSquares = (kTokenRows ? Spec::block_rows : Spec::patch_tokens) / 16;
    const int first_token = part * Spec::patch_tokens;
    const auto has = [&](int square) { return kTokenRows || first_token + 16 * square < Spec::tile_tokens; };
    uint32 squares[kSquares][4] = {};
#pragma unroll
    for (int square = 0; square < kSquares; ++square) {
      if (holds_addend && has(square)) {
        load_matrices<!kTokenRows>(squares[square], shared_address(patch) + offset_in_patch(square));
      }
    }
#pragma unroll
    for (int square = 0; square < kSquares; ++square) {
      if (!has(square)) continue;
      auto& pairs = squares[square];
#pragma unroll
      for (int matrix = 0; matrix < 4; ++matrix) {
        const int i = first_token / 2 + 8 * square + 2 * matrix;
        const float2 addends =
            Spec::staged_addend ? unpack<Staged>(pairs[matrix]) : float2{load_addend(i), load_addend(i + 1)};
        pairs[matrix] = pack<Staged>(weights.applied(i, value(sums, i, addends.x)),
                                     weights.applied(i + 1, value(sums, i + 1, addends.y)));
      }
      store_matrices<!kTokenRows>(shared_address(patch) + offset_in_patch(square), pairs);
    }
  }

 private:
  static int warp() { return threadIdx.x / kWarpThreads % kWarpgroupWarps; }
  static int column_of(int i) { return 2 * (lane_index() % 4) + i % 2; }  // Within its 8x8 matrix.

  // A warp has eight features, so four matrices hold all of a patch's tokens.
  template <class Staged>
  void write_narrow_patch(const typename S::Sums& sums, int part, uint8* patch) const {
    uint32 pairs[4] = {};
#pragma unroll
    for (int matrix = 0; matrix < 4; ++matrix) {
      const int i = (part * Spec::patch_tokens + 8 * matrix % Spec::patch_tokens) / 2;
      if (i < Spec::tile_tokens / 2)
        pairs[matrix] = pack<Staged>(value(sums, i, 0.0f), value(sums, i + 1, 0.0f));
    }
    store_matrices<true>(shared_address(patch) + swizzled_offset(lane_index() % Spec::patch_tokens, warp()),
                         pairs);
  }

  // Which eight of the block's features a half lies in.
  static int piece(int half) {
    return kStacked ? warp() : Spec::interleaved ? 4 * half + warp() : 2 * warp() + half;
  }

  // Of the matrix row that this lane names to stmatrix.
  static uint32 offset_in_patch(int square) {
    const int lane = lane_index();
    if constexpr (kTokenRows) return swizzled_offset(16 * warp() + lane % 16, 2 * square + lane / 16);
    return swizzled_offset(lane / 16 * 8 + lane % 8, piece(lane / 8 % 2)) + 16 * square * kTileRowBytes;
  }

  Feature load_feature(int i) const { return {args_, tile_.expert, feature_of(i)}; }

  // A warp's 16 interleaved rows are 8 features. Lane group g holds rows g and g + 8, and needs 2g and 2g
  // + 1.
  static void separate(float low_row, float high_row, float& gate, float& up) {
    const int group = lane_index() / 4;
    const bool needs_high = group >= 4, holds_up = group % 2;
    const int source = (2 * (group % 4) + needs_high) * 4 + lane_index() % 4;
    const float first = __shfl_sync(kWholeWarp, holds_up ? high_row : low_row, source);
    const float second = __shfl_sync(kWholeWarp, holds_up ? low_row : high_row, source ^ 4);
    gate = needs_high ? second : first;
    up = needs_high ? first : second;
  }

  const Args<Spec>& args_;
  const Tile& tile_;
  const int out_block_;
  const int first_feature_;
  Feature held_[2];
};

}  // namespace kp::wgmma_product
