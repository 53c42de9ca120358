// The main loop of the general kernels: a block multiplies a tile of tokens by a tile of features on
// mma.sync, while cp.async fills the stages ahead. It serves every type, stride and supported GPU.
// kernelpack/_products/general.py makes the Spec.
#pragma once

#include "kernels/product.cuh"
#include "tile/padded_tile.cuh"

namespace kp {

template <class Matrix>
concept GeneralLayout = requires {
  Matrix::along_features;  // Its lines in memory run along the features, and not along the depth.
  Matrix::aligned;         // Each line is contiguous, and starts at a multiple of 16 bytes.
};

template <class Spec>
concept GeneralSpec = ProductSpec<Spec> && requires {
  requires GeneralLayout<typename Spec::First> && GeneralLayout<typename Spec::Second>;
  Spec::tile_tokens;
  Spec::tile_features;
  Spec::tile_depth;  // Of one stage.
  Spec::stages;
  Spec::token_warps;    // The warps that divide a tile's tokens,
  Spec::feature_warps;  // and those that divide its features.
  Spec::run_fragments;  // Summed before they are scaled. More scale less often, and hold more weights.
  Spec::split_floats;   // float32 is multiplied as a TF32 part and a remainder.
  Spec::out_aligned;
};

template <class Spec>
constexpr int kLoopThreads = Spec::token_warps * Spec::feature_warps * kWarpThreads;

template <class Spec>
constexpr int kLoopSteps = ceil_div(Spec::depth, Spec::tile_depth);

// Only what lies beyond the depth must be zero: sums of tokens and features that do not exist are dropped.
template <class Spec>
constexpr bool kHasWholeSteps = Spec::depth % Spec::tile_depth == 0;

// A short product needs fewer buffers than it has stages, which leaves room for more blocks.
template <class Spec>
constexpr int kLoopBuffers = larger(smaller(Spec::stages, kLoopSteps<Spec>), 1);

// In stored elements.
template <class Spec>
constexpr int kStoredTileDepth = Matrices<Spec>::stored_size(Spec::tile_depth);

// The stages of one weight matrix. Its lines run the way they do in global memory.
template <class Spec, class Layout, bool kAlongFeatures = Layout::along_features>
struct WeightStages {
  PaddedTile<typename Spec::Weight, Spec::tile_features, kStoredTileDepth<Spec>> tiles[kLoopBuffers<Spec>];

  void fill(int buffer, const typename Spec::Weight* corner, int features, int depths) {
    tiles[buffer]
        .template fill<kLoopThreads<Spec>, Layout::aligned, kHasWholeSteps<Spec>, Layout::depth_stride>(
            [&](int, int line) { return corner + line * int64(Layout::feature_stride); }, features, depths);
  }
  void load(uint32 (&fragment)[4], int buffer, int feature, int depth) const {
    tiles[buffer].load_right(fragment, feature, depth);
  }
  auto load_piece(int buffer, int feature, int depth) const {
    const auto* piece = &tiles[buffer].values[feature + lane_index() / 4][Matrices<Spec>::stored_size(depth)];
    return DecoderOf<Spec>::Piece::read(lane_index() % 4, [&]<class T>(int vector, int offset_bytes, T) {
      return *reinterpret_cast<const T*>(piece + vector * kVectorBytes + offset_bytes);
    });
  }
  // A function from the index of one of that piece's bytes to the byte.
  auto piece_bytes(int buffer, int feature, int depth) const {
    const auto* piece = &tiles[buffer].values[feature + lane_index() / 4][Matrices<Spec>::stored_size(depth)];
    return [=](int byte) { return reinterpret_cast<const uint8&>(piece[byte]); };
  }
};

template <class Spec, class Layout>
struct WeightStages<Spec, Layout, true> {
  // A warp reads eight floats of four lines at once.
  static constexpr int padding_bytes = is_same<typename Spec::Weight, float> ? 32 : kVectorBytes;
  PaddedTile<typename Spec::Weight, kStoredTileDepth<Spec>, Spec::tile_features, padding_bytes>
      tiles[kLoopBuffers<Spec>];

  void fill(int buffer, const typename Spec::Weight* corner, int features, int depths) {
    constexpr bool kWholePieces =
        kHasWholeSteps<Spec> && Spec::features * sizeof(*corner) % kVectorBytes == 0;
    tiles[buffer].template fill<kLoopThreads<Spec>, Layout::aligned, kWholePieces, Layout::feature_stride>(
        [&](int, int line) { return corner + line * int64(Layout::depth_stride); }, depths, features);
  }
  void load(uint32 (&fragment)[4], int buffer, int feature, int depth) const {
    tiles[buffer].load_right_transposed(fragment, feature, depth);
  }
  auto load_piece(int buffer, int feature, int depth) const {
    return DecoderOf<Spec>::Piece::gather(lane_index() % 4, piece_bytes(buffer, feature, depth));
  }
  auto piece_bytes(int buffer, int feature, int depth) const {
    const auto* lines = &tiles[buffer].values[Matrices<Spec>::stored_size(depth)];
    return [=](int byte) { return reinterpret_cast<const uint8&>(lines[byte][feature + lane_index() / 4]); };
  }
};

// The weights' stages of a plain product, or of gate and up, whose layouts may differ.
template <class Spec, bool kGated = Spec::gated>
struct AllWeightStages {
  WeightStages<Spec, typename Spec::First> first;
  void visit(auto visitor) { visitor(first, 0); }
};

template <class Spec>
struct AllWeightStages<Spec, true> {
  WeightStages<Spec, typename Spec::First> first;
  WeightStages<Spec, typename Spec::Second> second;
  void visit(auto visitor) { visitor(first, 0), visitor(second, 1); }
};

// The loop's tokens, brought from global memory stage by stage.
template <class Spec>
struct StreamedTokens {
  using Tile = PaddedTile<typename Spec::Element, Spec::tile_tokens, Spec::tile_depth>;
  using Stages = Tile[kLoopBuffers<Spec>];
  static constexpr int passes = Tile::passes(kLoopThreads<Spec>);

  Stages& stages;
  int rows;
  const typename Spec::Element* row_starts[passes];

  StreamedTokens(Stages& stages, const ProductArgs<Spec>& args, const RowTile& tile)
      : stages(stages), rows(tile.rows) {
#pragma unroll
    for (int pass = 0; pass < passes; ++pass) {
      const int row = tile.first_row + smaller(Tile::line_of(pass, kLoopThreads<Spec>), rows - 1);
      row_starts[pass] = args.x + (Spec::gather ? args.row_slots[row] / Spec::top_k : row) * args.x_stride;
      asm("" : "+l"(row_starts[pass]));  // Keeps the address, which would else be worked out at every step.
    }
  }

  void fill(int buffer, int first_depth) const {
    stages[buffer].template fill<kLoopThreads<Spec>, true, kHasWholeSteps<Spec>, 1>(
        [&](int pass, int) { return row_starts[pass] + first_depth; }, rows, Spec::depth - first_depth);
  }
  void load(uint32 (&fragment)[4], int buffer, int first_depth, int token, int depth) const {
    stages[buffer].load_left(fragment, token, depth);
  }
};

// One output tile. Its sums are spread over the block's registers as 16x8 pieces.
template <GeneralSpec Spec>
class GeneralLoop {
 public:
  using Args = ProductArgs<Spec>;
  using Element = typename Spec::Element;
  using Weights = AllWeightStages<Spec>;

  GeneralLoop(const Args& args, const RowTile& tile, int first_feature)
      : args(args), tile(tile), first_feature(first_feature) {}

  // `tokens` has fill() and load(), as StreamedTokens does. The block must sync before it reuses the stages.
  void multiply(const auto& tokens, Weights& weights) {
    constexpr int kAhead = Spec::stages - 1;
#pragma unroll 1
    for (int step = -kAhead; step < kLoopSteps<Spec>; ++step) {
      if (step >= 0) {
        if constexpr (kScalesSums && kHasOneScale) load_scales(step * Spec::tile_depth);
        await_copies<kAhead - 1>();
        // Shows every thread's copies for this step to all, and frees the last step's buffer for new ones.
        __syncthreads();
      }
      if (const int next = step + kAhead; next < kLoopSteps<Spec>) {
        fill(tokens, weights, uint32(next) % Spec::stages, next * Spec::tile_depth);
      }
      commit_copies();
      if (step >= 0) multiply_stage(tokens, weights, uint32(step) % Spec::stages, step * Spec::tile_depth);
    }
  }

  // Applies the epilogue, and calls emit(token in the tile, feature, value, next feature's value) for the
  // whole tile, also where it reaches beyond the product.
  void finish(auto emit) {
    // All addends are read before anything is emitted, since a store would hold up the loads after it.
#pragma unroll
    for (int column = 0; column < kColumns; ++column) {
#pragma unroll
      for (int odd = 0; odd < 2; ++odd) finish_feature(column, odd);
    }
#pragma unroll
    for (int half_row = 0; half_row < 2 * kRows; ++half_row) {
#pragma unroll
      for (int column = 0; column < kColumns; ++column) {
        const float* pair = &sums[0][half_row / 2][column][half_row % 2 * 2];
        emit(token_of(half_row), feature_of(column), pair[0], pair[1]);
      }
    }
  }

  void store() {
    finish([&](int token, int feature, float value, float next_value) {
      constexpr bool kHasWholeTiles = Spec::features % Spec::tile_features == 0;
      if (token >= tile.rows || (!kHasWholeTiles && feature >= Spec::features)) return;
      auto* target = args.out + int64(tile.first_row + token) * args.out_stride + feature;
      const bool has_next = Spec::features % 2 == 0 || feature + 1 < Spec::features;
      if (Spec::out_aligned && has_next) return store_pair(target, value, next_value);
      target[0] = from_float<typename Spec::Output>(value);
      if (has_next) target[1] = from_float<typename Spec::Output>(next_value);
    });
  }

 private:
  static constexpr int kMatrices = Matrices<Spec>::count;
  static constexpr int kRows = Spec::tile_tokens / Spec::token_warps / 16;  // Of a warp's pieces.
  static constexpr int kColumns = Spec::tile_features / Spec::feature_warps / 8;
  static constexpr int kFragmentDepth = kFragmentBytes / sizeof(Element);
  using Decoding = DecoderOf<Spec>;
  static constexpr bool kScalesSums = Decoding::scales_sums && Spec::scale_varies_with_depth;
  static constexpr bool kHasOneScale = Spec::depth_per_scale >= Spec::tile_depth;  // In a stage.
  static constexpr int kSliceDepth = kSliceWeights<Element>;
  static constexpr int kRunFragments = Spec::run_fragments;
  static constexpr int kRunDepth = kRunFragments * kFragmentDepth;
  static_assert(Spec::tile_depth % kRunDepth == 0 && kScaleBlock % Spec::tile_depth == 0);

  const Args& args;
  const RowTile tile;
  const int first_feature;
  const int warp_token = threadIdx.x / kWarpThreads / Spec::feature_warps * kRows * 16;
  const int warp_feature = threadIdx.x / kWarpThreads % Spec::feature_warps * kColumns * 8;
  float sums[kMatrices][kRows][kColumns][4] = {};
  float corrections[kMatrices][kRows][kColumns][4] = {};  // With split_floats: what TF32 leaves out.
  float scales[kMatrices][kColumns][2];

  int token_of(int half_row) const { return warp_token + half_row * 8 + lane_index() / 4; }
  int feature_of(int column) const {
    return first_feature + warp_feature + column * 8 + lane_index() % 4 * 2;
  }

  void fill(const auto& tokens, Weights& weights, int buffer, int first_depth) const {
    tokens.fill(buffer, first_depth);
    weights.visit([&](auto& stages, int matrix) {
      using M = Matrices<Spec>;
      const auto* corner = M::row(args, matrix, tile.expert, first_feature) +
                           M::stored_size(first_depth) * M::depth_stride(matrix);
      stages.fill(buffer, corner, Spec::features - first_feature, M::stored_size(Spec::depth - first_depth));
    });
  }

  // Beyond the depth there are only zeros, for which any finite scale will do.
  static int group_at(int depth) { return uint32(smaller(depth, Spec::depth - 1)) / Spec::depth_per_scale; }

  void load_scales(int depth) {
    constexpr int kWarpFeatures = kColumns * 8;
    constexpr bool kWarpSharesScale = Spec::features_per_scale % kWarpFeatures == 0 &&
                                      Spec::Second::Scales::first_feature % kWarpFeatures == 0;
#pragma unroll
    for (int i = 0; i < kMatrices * kColumns * 2; ++i) {
      const int matrix = i / 2 / kColumns, column = i / 2 % kColumns;
      const int feature = smaller(
          kWarpSharesScale ? first_feature + warp_feature : feature_of(column) + i % 2, Spec::features - 1);
      scales[matrix][column][i % 2] =
          scale_value(*Matrices<Spec>::scale(args, matrix, tile.expert, feature, group_at(depth)));
    }
  }

  void decode(uint32 (&fragment)[4], const auto& piece, int matrix, int column, int depth) const {
    using M = Matrices<Spec>;
    const int feature =
        smaller(first_feature + warp_feature + column * 8 + lane_index() / 4, Spec::features - 1);
#pragma unroll
    for (int slice = 0; slice < 2; ++slice) {
      const int group = group_at(depth + slice * (Spec::depth_per_scale == kSliceDepth) * kSliceDepth);
      const uint8 zero = Spec::has_zero ? *M::zero(args, matrix, tile.expert, feature, group) : kInt4Zero;
      const uint2 pairs =
          Decoding::decode(piece, slice, {*M::scale(args, matrix, tile.expert, feature, group), zero});
      fragment[2 * slice] = pairs.x, fragment[2 * slice + 1] = pairs.y;
    }
  }

  static void clear_padding(uint32 (&fragment)[4], int depth) {
    clear_beyond(Spec::depth - depth, fragment[0], fragment[1]);
    clear_beyond(Spec::depth - depth - kSliceDepth, fragment[2], fragment[3]);
  }

  using RightFragments = Fragment<Element>[kMatrices][kColumns];

  void load_right(RightFragments& right, Weights& weights, int buffer, int first_depth, int depth) const {
    weights.visit([&](const auto& stages, int matrix) {
#pragma unroll
      for (int column = 0; column < kColumns; ++column) {
        const int feature = warp_feature + column * 8;
        if constexpr (!Decoding::is_direct) {
          auto piece = stages.load_piece(buffer, feature, depth);
          if constexpr (Decoding::has_short_layout && Spec::depth % kPieceWeights != 0) {
            if (first_depth + depth + kPieceWeights > Spec::depth)
              piece = Decoding::gather_short(lane_index() % 4, stages.piece_bytes(buffer, feature, depth));
          }
          // The same address for a whole group lets the compiler keep its scale.
          const int group_start = first_depth + depth / Spec::depth_per_scale * Spec::depth_per_scale;
          decode(right[matrix][column].values, piece, matrix, column, group_start);
          if constexpr (Decoding::overflows_in_padding && !kHasWholeSteps<Spec>)
            clear_padding(right[matrix][column].values, first_depth + depth);
        } else {
          stages.load(right[matrix][column].values, buffer, feature, depth);
        }
        right[matrix][column].prepare();
      }
    });
  }

  void multiply_stage(const auto& tokens, Weights& weights, int buffer, int first_depth) {
#pragma unroll
    for (int depth = 0; depth < Spec::tile_depth; depth += kRunDepth) {
      if constexpr (kScalesSums && !kHasOneScale) load_scales(first_depth + depth);
      RightFragments right[kRunFragments];
#pragma unroll
      for (int i = 0; i < kRunFragments; ++i)
        load_right(right[i], weights, buffer, first_depth, depth + i * kFragmentDepth);
#pragma unroll
      for (int row = 0; row < kRows; ++row) {
        Fragment<Element> left[2 * kRunFragments];
#pragma unroll
        for (int half = 0; half < 2 * kRunFragments; ++half) {
          tokens.load(left[half].values, buffer, first_depth, warp_token + row * 16,
                      depth + half * kFragmentDepth / 2);
          left[half].prepare();
        }
#pragma unroll
        for (int i = 0; i < kMatrices * kColumns; ++i)
          multiply_piece(i / kColumns, row, i % kColumns, left, right);
      }
    }
  }

  void multiply_piece(int matrix, int row, int column, const Fragment<Element> (&left)[2 * kRunFragments],
                      const RightFragments (&right)[kRunFragments]) {
    const auto add_run = [&](float (&target)[4]) {
#pragma unroll
      for (int i = 0; i < kRunFragments; ++i) {
        multiply_fragments<Element>(target, left[2 * i].values, left[2 * i + 1].values,
                                    right[i][matrix][column].values);
      }
    };
    auto& total = sums[matrix][row][column];
    if constexpr (!kScalesSums && !Spec::split_floats) {
      add_run(total);
    } else {
      // Scales apply to the sums, as the scaled weights would not fit 16 bits. And tensor cores truncate
      // when they add, which over a long depth would cost float32 its accuracy.
      float part[4] = {};
      add_run(part);
#pragma unroll
      for (int i = 0; i < 4; ++i) {
        total[i] = kScalesSums ? fmaf(part[i], scales[matrix][column][i % 2], total[i]) : total[i] + part[i];
      }
    }
    if constexpr (Spec::split_floats) {
      static_assert(kRunFragments == 1);
      const Fragment<Element>& only = right[0][matrix][column];
      auto& correction = corrections[matrix][row][column];
      multiply_fragments<Element>(correction, left[0].remainders, left[1].remainders, only.values);
      multiply_fragments<Element>(correction, left[0].values, left[1].values, only.remainders);
    }
  }

  float sum_at(int matrix, int row, int column, int i) const {
    const float sum = sums[matrix][row][column][i];
    // An infinite input has a remainder of NaN, which must not replace an infinite sum.
    return Spec::split_floats && isfinite(sum) ? sum + corrections[matrix][row][column][i] : sum;
  }

  // Leaves the results in the first matrix's sums.
  void finish_feature(int column, int odd) {
    const int feature = feature_of(column) + odd;
    const FeatureEpilogue<Spec> epilogue(args, tile.expert, feature);
#pragma unroll
    for (int half_row = 0; half_row < 2 * kRows; ++half_row) {
      const int token = token_of(half_row), row = half_row / 2, i = half_row % 2 * 2 + odd;
      const bool exists = token < tile.rows && feature < Spec::features;
      const float addend = exists ? epilogue.load_addend(args, tile.first_row + token, feature) : 0.0f;
      const float value =
          epilogue(args, sum_at(0, row, column, i), sum_at(kMatrices - 1, row, column, i), addend);
      sums[0][row][column][i] = epilogue.weighted(args, tile.first_row + token, value);
    }
  }
};

// The tile of a dense product's rows that has this index.
template <class Spec>
inline RowTile dense_row_tile(const ProductArgs<Spec>& args, int index) {
  const int first_row = index * Spec::tile_tokens;
  return {0, first_row, smaller(args.rows - first_row, Spec::tile_tokens)};
}

}  // namespace kp
