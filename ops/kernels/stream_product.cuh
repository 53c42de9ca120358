// Products for a few tokens, which only have to read the weights at memory speed: many small blocks of
// plain 16-byte loads that go straight to mma.sync.
//
// A warp's load covers `tile_tokens` weight rows, and lanes read the tokens in the same pattern. With fewer
// than 8 of each, a row takes several of mma's rows, one for each 64-byte segment, so loads stay long;
// only the sums that pair a segment with its own part of the token are kept.
//
// A routed product needs no sort. The first gives each slot its own blocks. The second `combines`: a block
// has warps for each of a token's slots, and ends with their weighted sum.
#pragma once

#include "kernels/product.cuh"
#include "tile/kernel.cuh"
#include "tile/memory.cuh"
#include "tile/mma_sync.cuh"

namespace kp {

// How a product finds each slot's expert, where there is no sort.
template <class Slots>
concept SlotLayout = requires {
  Slots::routed;  // Otherwise the product is dense, and the rest is unused.
  Slots::experts;
  Slots::top_k;
  typename Slots::Id;
  Slots::id_column_stride;
  Slots::has_map;  // Ids are global, and `expert_map` gives each one's expert.
  typename Slots::Mapped;
  Slots::mapped_experts;
  Slots::map_stride;
  Slots::combines;  // A token's slots are summed into one row, each times its routing weight.
  typename Slots::TopkWeight;
  Slots::topk_weight_column_stride;
};

template <class Spec>
concept StreamSpec = ProductSpec<Spec> && requires {
  requires SlotLayout<typename Spec::Slots>;
  Spec::tile_tokens;  // Also the weight rows that one load of a warp covers.
  Spec::tile_features;
  Spec::depth_warps;      // The warps that divide each row.
  Spec::loads_in_flight;  // Of a thread, before it uses the first.
};

template <StreamSpec Spec>
struct StreamProduct : KernelBase {
  using Element = typename Spec::Element;
  using Weight = typename Spec::Weight;
  using Slots = typename Spec::Slots;
  using Scale = typename Spec::Scale;
  using M = Matrices<Spec>;

  struct Args : ProductArgs<Spec> {
    const typename Slots::Id* ids;
    int64 ids_stride;
    const typename Slots::Mapped* expert_map;
    const typename Slots::TopkWeight* topk_weights;
    int64 topk_weights_stride;
  };

  // A segment of packed weights spans several scales, which therefore cannot wait for its sums. Where float16
  // lacks their range, the weights become bfloat16, and each token two of those that add up to it.
  static constexpr bool kIsPacked = Spec::weight_bits % 8 != 0;
  static constexpr bool kSplitsTokens = kIsPacked && DecoderOf<Spec>::scales_sums;
  using Operand = Either<kSplitsTokens, bfloat16, Element>;
  using Decoding = DecoderOf<Spec, Operand>;

  static constexpr int kBlockSlots = Slots::combines ? Slots::top_k : 1;
  static constexpr int kBlockTokens = Slots::routed ? 1 : Spec::tile_tokens;
  static constexpr int kRowLanes = kWarpThreads / Spec::tile_tokens;
  static constexpr int kSegments = kRowLanes / 4;
  static constexpr int kPieceDepth = kIsPacked ? kPieceWeights : kVectorBytes / sizeof(Weight);
  static constexpr int kPieceVectors = kPieceDepth * Spec::weight_bits / 8 / kVectorBytes;
  static constexpr int kPieceGroups = ceil_div(kPieceDepth, Spec::depth_per_scale);
  static constexpr int kSpanDepth = kRowLanes * kPieceDepth;  // A piece for each lane of a row.
  static constexpr int kWarpSpans = ceil_div(Spec::depth, kSpanDepth* Spec::depth_warps);
  // mma takes two loads at once: gate and up, or two groups of features.
  static constexpr int kLoads = Spec::tile_features / Spec::tile_tokens * M::count;
  static constexpr int kBatchSpans =
      smaller(kWarpSpans, larger(1, Spec::loads_in_flight / kLoads / kPieceVectors));
  static constexpr bool kHasWholeSpans = Spec::depth % (kSpanDepth * Spec::depth_warps * kBatchSpans) == 0;
  static constexpr int kFeatureTiles = ceil_div(Spec::features, Spec::tile_features);

  static constexpr int threads = kBlockSlots * Spec::depth_warps * kWarpThreads;
  static constexpr bool awaits_itself = true;

  static_assert(kLoads % 2 == 0 && Spec::depth % kPieceDepth == 0);
  static_assert(Spec::tile_features * kBlockTokens <= threads);

  using Sums = float[kLoads / 2][4];

  // What a lane has loaded of one row. Only packed weights bring their scales along.
  struct Piece {
    uint4 vectors[kPieceVectors];
    Scale scales[kPieceGroups];
    uint8 zeros[kPieceGroups];
  };
  using Batch = Piece[kBatchSpans][kLoads];

  struct Partials {
    float sums[kBlockSlots][Spec::depth_warps][kLoads][Spec::tile_tokens][Spec::tile_tokens];
    int experts[kBlockSlots];
    float topk_weights[kBlockSlots];
  };

  static constexpr int shared_bytes = sizeof(Partials);

  // One lane's place in the work.
  struct Place {
    int first_feature;
    int first_row;  // Of the output.
    int slot;       // Within the block.
    int depth_warp;
    int expert;

    int feature(int load) const {
      const int group = load / M::count;
      return smaller(first_feature + group * Spec::tile_tokens + lane_index() / kRowLanes,
                     Spec::features - 1);
    }
    int depth(int span) const {
      return (span * Spec::depth_warps + depth_warp) * kSpanDepth + lane_index() % kRowLanes * kPieceDepth;
    }
    bool has(int span) const { return kHasWholeSpans || depth(span) < Spec::depth; }
    const Weight* weights(const Args& args, int span, int load) const {
      return M::row(args, load % M::count, expert, feature(load)) + M::stored_size(depth(span));
    }
    // So that loads stay long, the lanes of a row take the span's vectors in turn, whatever pieces those are
    // of. This is how far a lane's i-th vector lies from the start of its own piece.
    static int vector_offset_bytes(int i) {
      return (i * kRowLanes - lane_index() % kRowLanes * (kPieceVectors - 1)) * kVectorBytes;
    }
    bool has_vector(int span, int i) const {
      return kHasWholeSpans ||
             M::stored_size(depth(span)) + vector_offset_bytes(i) < M::stored_size(Spec::depth);
    }
  };

  static void run(const Args& args) {
    Partials& partials = shared_memory<Partials>();
    const int warp = threadIdx.x / kWarpThreads;
    Place place{int(blockIdx.x % kFeatureTiles) * Spec::tile_features,
                int(blockIdx.x / kFeatureTiles) * kBlockTokens, warp / Spec::depth_warps,
                warp % Spec::depth_warps, 0};
    if constexpr (!Spec::weights_are_settled) {
      if constexpr (!Slots::routed) prefetch_first_weights(args, place);
      await_previous_kernel();
    }
    int x_row = smaller(place.first_row + lane_index() / kRowLanes, args.rows - 1);
    if constexpr (Slots::routed) {
      const int slot = place.first_row * kBlockSlots + place.slot;
      x_row = Slots::combines ? slot : slot / Slots::top_k;
      route(args, slot, place, partials);
    }

    Sums sums = {};
    Batch batch;
    const bool has_expert = place.expert >= 0;
    if (has_expert) load_weights(args, place, 0, batch);
    if constexpr (Spec::weights_are_settled) await_previous_kernel();

    // The threads that finish an element read what else it needs now, behind the weights.
    const int feature = place.first_feature + threadIdx.x % Spec::tile_features;
    const int token = threadIdx.x / Spec::tile_features;
    const int64 row = place.first_row + token;
    const bool finishes = token < kBlockTokens && row < args.rows && feature < Spec::features;
    const float addend = finishes ? FeatureEpilogue<Spec>::load_addend(args, row, feature) : 0.0f;

#pragma unroll 1
    for (int first_span = 0; has_expert;) {
      multiply(args, place, args.x + x_row * args.x_stride, first_span, batch, sums);
      if ((first_span += kBatchSpans) >= kWarpSpans) break;
      load_weights(args, place, first_span, batch);
    }
    publish_sums(sums, partials.sums[place.slot][place.depth_warp]);
    __syncthreads();
    if (finishes) {
      const float value = finish(args, partials, token, feature, addend);
      args.out[row * args.out_stride + feature] = from_float<typename Spec::Output>(value);
    }
  }

  static void route(const Args& args, int slot, Place& place, Partials& partials) {
    const int64 token = slot / Slots::top_k, choice = slot % Slots::top_k;
    int64 id = load_past_l1(args.ids + token * args.ids_stride + choice * Slots::id_column_stride);
    if constexpr (Slots::has_map) {
      id =
          id >= 0 && id < Slots::mapped_experts ? load_past_l1(args.expert_map + id * Slots::map_stride) : -1;
    }
    place.expert = id >= 0 && id < Slots::experts ? int(id) : -1;
    if (place.depth_warp == 0 && lane_index() == 0) {
      partials.experts[place.slot] = place.expert;
      if constexpr (Slots::combines) {
        partials.topk_weights[place.slot] =
            to_float(load_past_l1(args.topk_weights + token * args.topk_weights_stride +
                                  choice * Slots::topk_weight_column_stride));
      }
    }
  }

  // The previous kernel may still write the weights, which makes a load wrong but leaves a prefetch safe.
  static void prefetch_first_weights(const Args& args, const Place& place) {
#pragma unroll
    for (int i = 0; i < kBatchSpans * kLoads; ++i) {
      if (lane_index() % 4 == 0 && place.has(i / kLoads))
        prefetch_to_l2(place.weights(args, i / kLoads, i % kLoads));
    }
  }

  static void load_weights(const Args& args, const Place& place, int first_span, Batch& batch) {
#pragma unroll
    for (int i = 0; i < kBatchSpans * kLoads; ++i) {
      const int span = first_span + i % kBatchSpans, load = i / kBatchSpans;
      Piece& piece = batch[i % kBatchSpans][load] = {};
      if constexpr (kPieceVectors > 1) {
#pragma unroll
        for (int j = 0; j < kPieceVectors; ++j) {
          if (place.has_vector(span, j))
            piece.vectors[j] = load_streaming(place.weights(args, span, load) + place.vector_offset_bytes(j));
        }
      }
      if (!place.has(span)) continue;
      if constexpr (kPieceVectors == 1) piece.vectors[0] = load_streaming(place.weights(args, span, load));
#pragma unroll
      for (int j = 0; kIsPacked && j < kPieceGroups; ++j) {
        const int matrix = load % M::count, group = uint32(place.depth(span)) / Spec::depth_per_scale + j;
        piece.scales[j] = load_past_l1(M::scale(args, matrix, place.expert, place.feature(load), group));
        if (Spec::has_zero)
          piece.zeros[j] = load_past_l1(M::zero(args, matrix, place.expert, place.feature(load), group));
      }
    }
  }

  using Tokens = uint4[kPieceDepth * sizeof(Element) / kVectorBytes];  // That go with a piece.

  static void multiply(const Args& args, const Place& place, const Element* x, int first_span,
                       const Batch& batch, Sums& sums) {
#pragma unroll
    for (int i = 0; i < kBatchSpans; ++i) {
      const int span = first_span + i;
      Tokens tokens = {};
#pragma unroll
      for (int j = 0; j < sizeof(Tokens) / kVectorBytes; ++j) {
        if (place.has(span)) tokens[j] = reinterpret_cast<const uint4*>(x + place.depth(span))[j];
      }
      if constexpr (kIsPacked) {
        multiply_packed(batch[i], tokens, sums);
      } else if constexpr (Spec::code == Code::e4m3) {
        multiply_fp8(batch[i], tokens,
                     {block_scale(args, place, span, 0), block_scale(args, place, span, Spec::gated)}, sums);
      } else {
        multiply_plain(batch[i], tokens[0], sums);
      }
    }
  }

  static void multiply_plain(const Piece (&pieces)[kLoads], uint4 x, Sums& sums) {
#pragma unroll
    for (int pair = 0; pair < kLoads / 2; ++pair) {
      const uint4 low = pieces[2 * pair].vectors[0], high = pieces[2 * pair + 1].vectors[0];
      mma_16x8x16<Element>(sums[pair], {low.x, high.x, low.y, high.y}, x.x, x.y);
      mma_16x8x16<Element>(sums[pair], {low.z, high.z, low.w, high.w}, x.z, x.w);
    }
  }

  static void multiply_fp8(const Piece (&pieces)[kLoads], const Tokens& x, float2 scales, Sums& sums) {
#pragma unroll
    for (int pair = 0; pair < kLoads / 2; ++pair) {
      float partial[4] = {};
#pragma unroll
      for (int i = 0; i < 4; ++i) {
        const uint32 low = word(pieces[2 * pair].vectors[0], i),
                     high = word(pieces[2 * pair + 1].vectors[0], i);
        mma_16x8x16<Element>(partial, {widen(low), widen(high), widen(low >> 16), widen(high >> 16)},
                             word(x[i / 2], i % 2 * 2), word(x[i / 2], i % 2 * 2 + 1));
      }
#pragma unroll
      for (int j = 0; j < 4; ++j)
        sums[pair][j] = fmaf(partial[j], j < 2 ? scales.x : scales.y, sums[pair][j]);
    }
  }

  static void multiply_packed(const Piece (&pieces)[kLoads], const Tokens& x, Sums& sums) {
    Piece own[kLoads];
#pragma unroll
    for (int load = 0; load < kLoads; ++load) own[load] = regrouped(pieces[load]);
#pragma unroll
    for (int i = 0; i < 8 * kLoads / 2; ++i) {
      const int pair = i / 8, slice = i / 4 % 2, byte = i % 4;
      const uint2 low = decode(own[2 * pair], slice, byte), high = decode(own[2 * pair + 1], slice, byte);
      const uint32 left[4] = {low.x, high.x, low.y, high.y};
      const uint32 near = word(x[2 * slice], byte), far = word(x[2 * slice + 1], byte);
      if constexpr (kSplitsTokens) {
        mma_16x8x16<Operand>(sums[pair], left, split(near).x, split(far).x);
        mma_16x8x16<Operand>(sums[pair], left, split(near).y, split(far).y);
      } else {
        mma_16x8x16<Operand>(sums[pair], left, near, far);
      }
    }
  }

  // Trades vectors among the lanes of a row, until each has those of its own piece.
  static Piece regrouped(const Piece& loaded) {
    Piece piece = loaded;
    if constexpr (kPieceVectors > 1) {
      static_assert(kPieceVectors == 3);
      const int lane = lane_index() % kRowLanes;
#pragma unroll
      for (int i = 0; i < 3; ++i) {
        // Of this lane's three vectors, exactly one is the i-th of its piece.
        const uint4 sent = lane % 3 == i                 ? loaded.vectors[0]
                           : (lane + kRowLanes) % 3 == i ? loaded.vectors[1]
                                                         : loaded.vectors[2];
        const auto trade = [&](uint32 word) {
          return __shfl_sync(kWholeWarp, word, 3 * lane + i, kRowLanes);
        };
        piece.vectors[i] = {trade(sent.x), trade(sent.y), trade(sent.z), trade(sent.w)};
      }
    }
    return piece;
  }

  static uint2 decode(const Piece& piece, int slice, int byte) {
    const int group = slice % kPieceGroups;
    const auto words = Decoding::Piece::read(byte, [&]<class T>(int vector, int offset_bytes, T) {
      if constexpr (is_same<T, uint4>) {
        return piece.vectors[vector];
      } else {
        return word(piece.vectors[vector], offset_bytes / 4);
      }
    });
    return Decoding::decode(words, slice,
                            {piece.scales[group], Spec::has_zero ? piece.zeros[group] : kInt4Zero});
  }

  static uint32 word(uint4 words, int i) {
    return i == 0 ? words.x : i == 1 ? words.y : i == 2 ? words.z : words.w;
  }

  // A float16 pair, exactly, as the sum of two bfloat16 pairs. fminf drops the NaN that is left of infinity.
  static uint2 split(uint32 pair) {
    const float2 values = unpack<float16>(pair);
    const uint32 rounded = pack<bfloat16>(values.x, values.y);
    const float2 taken = unpack<bfloat16>(rounded);
    return {rounded, pack<bfloat16>(fminf(values.x - taken.x, 256.0f), fminf(values.y - taken.y, 256.0f))};
  }

  static uint32 widen(uint16 pair) { return convert_float8_pair<Element>(pair); }

  // A tile's features lie in one block of scales, and so does a segment. Other scales wait for the epilogue.
  static float block_scale(const Args& args, const Place& place, int span, int matrix) {
    if constexpr (!Spec::scale_varies_with_depth) return 1.0f;
    const int depth = smaller(place.depth(span), Spec::depth - 1);
    return scale_value(*M::scale(args, matrix, place.expert, place.first_feature, depth / kScaleBlock));
  }

  // Adds up each row's segments, and leaves the warp's sums in target[load][row][token].
  static void publish_sums(const Sums& sums, float (&target)[kLoads][Spec::tile_tokens][Spec::tile_tokens]) {
    const int mma_row = lane_index() / 4, mma_column = 2 * (lane_index() % 4);
#pragma unroll
    for (int load = 0; load < kLoads; ++load) {
      const float even = sums[load / 2][load % 2 * 2], odd = sums[load / 2][load % 2 * 2 + 1];
      if constexpr (kSegments == 1) {
        target[load][mma_row][mma_column] = even, target[load][mma_row][mma_column + 1] = odd;
      } else {
        const bool is_own_segment = (mma_column + mma_row % 2) % kSegments == mma_row % kSegments;
        float sum = !is_own_segment ? 0.0f : mma_row % 2 ? odd : even;
#pragma unroll
        for (int bit = 1; bit < kSegments; bit *= 2) {
          sum += __shfl_xor_sync(kWholeWarp, sum, 4 * bit);
          if (bit > 1) sum += __shfl_xor_sync(kWholeWarp, sum, bit / 2);
        }
        if (mma_row % kSegments == 0 && mma_column % kSegments == 0) {
          target[load][mma_row / kSegments][mma_column / kSegments] = sum;
        }
      }
    }
  }

  static float finish(const Args& args, const Partials& partials, int token, int feature, float addend) {
    const int group = feature % Spec::tile_features / Spec::tile_tokens, row = feature % Spec::tile_tokens;
    float total = 0.0f;
#pragma unroll
    for (int slot = 0; slot < kBlockSlots; ++slot) {
      const int expert = Slots::routed ? partials.experts[slot] : 0;
      if (expert < 0) continue;
      float sums[2] = {};
#pragma unroll
      for (int matrix = 0; matrix < M::count; ++matrix) {
#pragma unroll
        for (int warp = 0; warp < Spec::depth_warps; ++warp) {
          sums[matrix] += partials.sums[slot][warp][group * M::count + matrix][row][token];
        }
        if constexpr (kSplitsTokens) sums[matrix] *= Decoding::sum_factor;
      }
      const float value = FeatureEpilogue<Spec>(args, expert, feature)(args, sums[0], sums[1], addend);
      total = Slots::combines ? fmaf(partials.topk_weights[slot], value, total) : value;
    }
    return total;
  }
};

}  // namespace kp
