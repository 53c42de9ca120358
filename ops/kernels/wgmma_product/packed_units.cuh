// How the packed loop cuts a stage into units, and how a consumer thread reads and decodes one.
#pragma once

#include "kernels/wgmma_product/scale_passes.cuh"
#include "kernels/wgmma_product/stages.cuh"

namespace kp::wgmma_product {

// A unit is the instructions that are issued together: a few slices of the depth, for all of a consumer's
// blocks. A round is the units that are unrolled together.
template <class Spec>
struct Units {
  using S = Shape<Spec>;
  static constexpr bool has_partial_sums =
      S::multiplies_fp8 || (DecoderOf<Spec>::scales_sums && Spec::scale_varies_with_depth);
  // Narrow tiles are bound by their decoding. Wide ones have time to spare, but no registers.
  static constexpr bool is_narrow = Spec::tile_tokens <= 64;

  static constexpr int rows = 2 * S::blocks;  // Of a thread.

  // Partial sums end with each step, and with each group whose scale multiplies them. FP8 instructions keep
  // only about 14 bits as they add, so theirs are kept short in any case.
  static constexpr int partial_depth =
      smaller(S::multiplies_fp8 ? smaller(S::step_depth, 256) : S::step_depth,
              DecoderOf<Spec>::has_relative_scales ? S::step_depth : Spec::depth_per_scale);
  static constexpr int slice_depth = kSliceWeights<typename S::Operand>;
  // Each unit costs a wait, so with few rows it is twice as deep, where partial sums leave room for that.
  static constexpr bool is_deep = S::blocks == 1 && S::chunks > 1 &&
                                  (!has_partial_sums || (is_narrow && partial_depth >= 4 * slice_depth));
  static constexpr int slices = is_deep ? 4 : 2;
  static constexpr int depth = slices * slice_depth;
  // The units that add to the same partial sums.
  static constexpr int per_partial = has_partial_sums ? partial_depth / depth : 1;

  // Units alternate between two sets of registers, and so come in pairs.
  static constexpr int least_depth = larger(2, per_partial) * depth;
  static constexpr int round_depth = is_narrow && !has_partial_sums ? S::step_depth : least_depth;
  static constexpr int in_round = round_depth / depth;
  static constexpr int rounds = S::step_depth / round_depth;
  static constexpr int last_step_depth = Spec::depth - (S::steps - 1) * S::step_depth;
  static constexpr int last_step_rounds = ceil_div(last_step_depth, round_depth);
  static constexpr int in_last_step = round_up(last_step_depth, least_depth) / depth;

  static bool is_last_round(int step, uint32 round) {
    return rounds == 1 || round + 1 == (step == S::steps - 1 ? last_step_rounds : rounds);
  }

  // Whether the depth ends before this unit, which then has only zeros to add.
  static bool lies_beyond(int step, uint32 round, int unit) {
    constexpr int kPieceDepth = DecoderOf<Spec>::Piece::weights;
    return depth_of(unit, 0) / kPieceDepth * kPieceDepth > (last_step_depth - 1) % round_depth &&
           unit % per_partial && step == S::steps - 1 && is_last_round(step, round);
  }

  // Within its round.
  static constexpr int depth_of(int unit, int slice) { return unit * depth + slice * slice_depth; }

  using Decoded = uint32[slices][S::blocks][4];

  static_assert(round_depth % least_depth == 0 && (!has_partial_sums || partial_depth % depth == 0));
};

template <class Spec>
class PackedWeights {
  using S = Shape<Spec>;
  using U = Units<Spec>;
  using Decoding = DecoderOf<Spec>;
  using Piece = typename Decoding::Piece;
  using Group = typename Decoding::Group;

  // A piece may be deeper than a unit. The first unit of it then reads it for all.
  static constexpr int kPieces = ceil_div(U::depth, Piece::weights);
  static constexpr int kPieceSlices = Piece::weights / U::slice_depth;
  static constexpr int kBlockBytes = S::block_boxes * S::box_bytes;

  // The four lanes of a row each prepare another short group, where that is a single word to pass around.
  static constexpr int kSharedGroups =
      sizeof(Group) == 4 && !U::has_partial_sums && Spec::depth_per_scale <= kPieceWeights
          ? smaller(4, U::round_depth / Spec::depth_per_scale)
          : 1;
  // In a piece for FP8, each lane has a short group to itself.
  static constexpr int kLaneGroups = Decoding::has_relative_scales ? 4 : kSharedGroups;
  // How often a lane reads a scale and makes a Group.
  static constexpr int kGroupsDepth = Decoding::has_relative_scales ? Piece::weights
                                      : U::has_partial_sums         ? U::partial_depth
                                                                    : kSharedGroups * Spec::depth_per_scale;

 public:
  struct Stored {
    Piece pieces[kPieces][U::rows];
    typename Spec::Scale scales[U::slices][U::rows];  // Of the slices that start a group.
    uint8 zeros[U::slices][U::rows];
  };
  struct Groups {
    Group prepared[U::rows], current[U::rows];
  };

  ScaleWindows<Spec> windows;
  Passes<Spec> passes;

  PackedWeights(const Args<Spec>& args, typename S::Shared& shared, int consumer)
      : windows(args, shared, consumer) {}

  void read(const ConsumerStages<Spec>& stages, uint32 round, int unit, Stored& stored) const {
    if (U::depth_of(unit, 0) % Piece::weights) return;
    const uint32 first_vector =
        (round * (U::round_depth / Piece::weights) + U::depth_of(unit, 0) / Piece::weights) * Piece::vectors;
    constexpr bool kDealt = Piece::vector_words == 1;
    if constexpr (kDealt) read_words(stages, first_vector, stored);
#pragma unroll
    for (int row = 0; row < U::rows; ++row) {
      const int block = row / 2, half = row % 2;
#pragma unroll
      for (int piece = 0; !kDealt && piece < kPieces; ++piece) {
        stored.pieces[piece][row] =
            Piece::read(lane_index() % 4, [&]<class T>(int vector, int offset_bytes, T) {
              const uint32 address = address_of(stages, first_warp_row() + lane_index() / 4,
                                                first_vector + piece * Piece::vectors + vector);
              return load_shared<T>(address + offset_bytes + block * kBlockBytes +
                                    half * S::rows_between_halves * S::box_row_bytes);
            });
      }
#pragma unroll
      for (int slice = 0; slice < U::slices; ++slice) {
        if (!Spec::scale_varies_with_depth && Decoding::scales_sums) break;
        if (U::depth_of(unit, slice) % kGroupsDepth) continue;
        const int group = round * U::round_depth / Spec::depth_per_scale + group_of(unit, slice) +
                          lane_index() % kLaneGroups;
        stored.scales[slice][row] = windows.scale(block, half, group);
        stored.zeros[slice][row] = windows.zero(block, half, group);
      }
    }
  }

  void decode(int unit, const Stored& stored, Groups& groups, typename U::Decoded& decoded) const {
#pragma unroll
    for (int i = 0; i < U::slices * U::rows; ++i) {
      const int slice = i / U::rows, row = i % U::rows;
      const Piece& piece = stored.pieces[slice / kPieceSlices][row];
      Group& group = groups.current[row];
      if (U::depth_of(unit, slice) % kGroupsDepth == 0) {
        if constexpr (Decoding::has_relative_scales) {
          group = passes.group(row, stored.scales[slice][row]);
        } else {
          group = groups.prepared[row] = {stored.scales[slice][row], stored.zeros[slice][row]};
        }
      }
      if constexpr (kSharedGroups > 1) {
        if (U::depth_of(unit, slice) % Spec::depth_per_scale == 0) {
          group.scale_and_offset = __shfl_sync(kWholeWarp, groups.prepared[row].scale_and_offset,
                                               group_of(unit, slice) % kSharedGroups, 4);
        }
      }
      const uint2 pairs =
          Decoding::decode(piece, U::depth_of(unit, slice) / U::slice_depth % kPieceSlices, group);
      decoded[slice][row / 2][row % 2] = pairs.x, decoded[slice][row / 2][row % 2 + 2] = pairs.y;
    }
  }

  // What multiplies the partial sums that start with these weights.
  float partial_scale(const Stored& stored, int row) const {
    if constexpr (Decoding::has_relative_scales) return passes.sum_scale(row);
    return Spec::scale_varies_with_depth ? scale_value(stored.scales[0][row]) : 1.0f;
  }

  // Padding in groups of its own has scales of zero.
  static constexpr bool must_clear_padding =
      Decoding::overflows_in_padding && Spec::depth % smaller(U::least_depth, Spec::depth_per_scale) != 0;

  static void clear_padding(int step, int round, int unit, typename U::Decoded& decoded) {
#pragma unroll
    for (int i = 0; i < U::slices * U::rows; ++i) {
      const int slice = i / U::rows, row = i % U::rows;
      if (U::depth_of(unit, slice + 1) <= Spec::depth % U::round_depth) continue;
      const int depth = step * S::step_depth + round * U::round_depth + U::depth_of(unit, slice);
      clear_beyond(Spec::depth - depth, decoded[slice][row / 2][row % 2],
                   decoded[slice][row / 2][row % 2 + 2]);
    }
  }

 private:
  static constexpr int group_of(int unit, int slice) {
    return U::depth_of(unit, slice) / Spec::depth_per_scale;
  }

  static uint32 first_warp_row() { return threadIdx.x / kWarpThreads % kWarpgroupWarps * S::warp_features; }

  // Where that row of the consumer's first block has the in_step-th 16 bytes of the step.
  static uint32 address_of(const ConsumerStages<Spec>& stages, uint32 row, uint32 in_step) {
    constexpr int kBoxVectors = S::box_row_bytes / kVectorBytes;
    // TMA swizzles a box by the place of each 128 bytes in it, if the length of its rows divides that.
    constexpr bool kIsSwizzled = kTileRowBytes % S::box_row_bytes == 0;
    const uint32 offset = row * S::box_row_bytes;
    const uint32 swizzle = kIsSwizzled ? offset / kTileRowBytes % kBoxVectors * kVectorBytes : 0;
    const uint32 first_vector =
        shared_address(stages.shared.weights(Spec::rolls_boxes ? 0 : stages.at.index)[stages.first_block()]) +
        offset + swizzle;

    // Boxes that roll are counted from the start of their ring.
    const uint32 vector = in_step + Spec::rolls_boxes * stages.at.index * (S::step_row_bytes / kVectorBytes);
    const uint32 box = S::block_boxes > 1 || Spec::rolls_boxes ? vector / kBoxVectors : 0;
    const uint32 in_box = (vector - box * kBoxVectors) * kVectorBytes;
    constexpr int kBoxStride = Spec::rolls_boxes ? sizeof(typename S::Boxes) : S::box_bytes;
    return (kIsSwizzled ? first_vector ^ in_box : first_vector + in_box) + box * kBoxStride;
  }

  // Where each lane needs one word of a vector, ldmatrix deals out those of several rows at once.
  static void read_words(const ConsumerStages<Spec>& stages, uint32 first_vector, Stored& stored) {
    constexpr int kRowsAtOnce = S::blocks % 2 ? 2 : 4;
    const uint32 own_row =
        first_warp_row() + lane_index() % 8 + lane_index() / 8 % 2 * S::rows_between_halves;
    const uint32 own_block = lane_index() / 16 % (kRowsAtOnce / 2);
#pragma unroll
    for (int i = 0; i < U::rows / kRowsAtOnce * kPieces * Piece::vectors; ++i) {
      const int vector = i % (kPieces * Piece::vectors),
                first_row = i / (kPieces * Piece::vectors) * kRowsAtOnce;
      uint32 words[kRowsAtOnce];
      load_matrices(words, address_of(stages, own_row, first_vector + vector) +
                               (first_row / 2 + own_block) * kBlockBytes);
#pragma unroll
      for (int row = 0; row < kRowsAtOnce; ++row)
        stored.pieces[vector / Piece::vectors][first_row + row].words[vector % Piece::vectors] = words[row];
    }
  }
};

}  // namespace kp::wgmma_product
