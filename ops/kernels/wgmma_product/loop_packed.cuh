// The main loop for every pair of a code and an operand type that has a decoder (see tile/decode.cuh).
// Weights are decoded in registers, one unit of the depth while wgmma reads the unit before. Neither the
// weights nor the tokens need another order than their own.
#pragma once

#include "kernels/wgmma_product/scale_windows.cuh"
#include "kernels/wgmma_product/stages.cuh"
#include "tile/register_operands.cuh"

namespace kp::wgmma_product {

template <class Spec>
class LoopPacked {
  using S = Shape<Spec>;
  using Sums = typename S::Sums;
  using Tiles = Schedule<Spec>;
  using Decoding = DecoderOf<Spec>;
  using Piece = typename Decoding::Piece;
  static constexpr bool kScalesSums = Decoding::scales_sums && Spec::scale_varies_with_depth;
  // FP8 tokens have scales too.
  static constexpr bool kHasPartialSums = kScalesSums || S::multiplies_fp8;

 public:
  // Given a whole wide loop for each width, ptxas runs out of registers.
  static constexpr bool narrows_itself = Spec::tile_tokens > 64 && !kHasPartialSums;
  ConsumerStages<Spec> stages;

  LoopPacked(const Args<Spec>& args, typename S::Shared& shared, int consumer)
      : stages(shared, consumer), windows_(args, shared, consumer) {}

  template <int kWidth>
  void run(const Tile& tile, const Tile& following, Sums& sums) {
#pragma unroll
    for (int i = 0; i < S::blocks * kWidth / 2; ++i) sums[i % S::blocks][i / S::blocks] = 0.0f;
    constexpr int kLeastWidth = narrows_itself ? Spec::width_step : kWidth;
    Decoded decoded[2];
    int previous_stage;
#pragma unroll 1
    for (int step = Tiles::first_step(); step < Tiles::end_step(); ++step, stages.at.advance()) {
      const bool is_first = step == Tiles::first_step();
      windows_.advance(tile, following, step);
      stages.await_filled(stages.at);
#pragma unroll 1
      for (uint32 round = 0; round < kRounds; ++round) {
        if (round == kLastStepRounds && step == S::steps - 1) break;
        Groups groups;
        Stored stored;
#pragma unroll
        for (int unit = 0; unit < kUnits; ++unit) {
          if (kRounds == 1 && unit == kLastStepUnits && step == S::steps - 1) break;
          if (unit == 0 || !kReadsAhead) read(round, unit, stored);
          const Stored current = stored;
          decode(unit, current, groups, decoded[unit % 2]);
          if constexpr (kClearsPadding) clear_padding(step, round, unit, decoded[unit % 2]);
          if (kReadsAhead && unit + 1 < kUnits) read(round, unit + 1, stored);
          const uint32 first_slice = (round * kUnits + unit) * kSlices;
          if constexpr (kHasPartialSums) {
            add_scaled<kWidth>(sums, first_slice, decoded[unit % 2], current);
          } else {
            issue_narrowest<kLeastWidth, kWidth>(sums, first_slice, decoded[unit % 2], tile.rows);
            wgmma_await<1>();
          }
          if (first_slice == kReleasingSlice && !is_first) stages.release(previous_stage);
        }
      }
      previous_stage = stages.at.index;
    }
    stages.pass_turn();
    wgmma_await<0>();
    stages.release(previous_stage);
#pragma unroll
    for (auto& block_sums : sums) pin_sums<kWidth / 2>(block_sums);
  }

 private:
  static constexpr int kRows = 2 * S::blocks;  // Of a thread.
  static constexpr int kSliceDepth = kSliceWeights<typename S::Operand>;
  // Each unit costs a wait, so with few rows it is twice as deep. Its sums must all take the same scale.
  static constexpr bool kHasDeepUnits =
      S::blocks == 1 && S::chunks > 1 &&
      (!kScalesSums || (Spec::depth_per_scale > kPieceWeights && !Spec::short_partial_sums));
  static constexpr int kUnitDepth = S::multiplies_fp8 ? kScaleBlock : (kHasDeepUnits ? 2 : 1) * kPieceWeights;
  static constexpr int kPieces = kUnitDepth / kPieceWeights;
  static constexpr int kSlices = kUnitDepth / kSliceDepth;
  static constexpr int kPieceSlices = kSlices / kPieces;
  // Units take turns at two sets of registers, and so come in pairs. Only an FP8 stage can be a single one.
  static constexpr int kLeastDepth = (S::multiplies_fp8 ? 1 : 2) * kUnitDepth;
  // Narrow tiles are bound by their decoding, so they unroll a whole step. Wide ones have time to spare, but
  // no registers, and a loop for each of many widths.
  static constexpr bool kReadsAhead = Spec::tile_tokens <= 64;
  static constexpr int kRoundDepth = kReadsAhead ? S::step_depth : kLeastDepth;
  static constexpr int kUnits = kRoundDepth / kUnitDepth;
  static constexpr int kRounds = S::step_depth / kRoundDepth;
  static constexpr int kLastStepDepth = Spec::depth - (S::steps - 1) * S::step_depth;
  static constexpr int kLastStepRounds = ceil_div(kLastStepDepth, kRoundDepth);
  static constexpr int kLastStepUnits = round_up(kLastStepDepth, kLeastDepth) / kUnitDepth;
  // The unit after which the stage before is free. Boxes that roll are read until a step's last.
  static constexpr int kReleasingSlice = Spec::rolls_boxes ? (kUnits - 1) * kSlices : 0;
  static constexpr int kBlockBytes = S::block_boxes * S::box_bytes;
  // Padding in groups of its own has scales of zero.
  static constexpr bool kClearsPadding =
      Decoding::overflows_in_padding && Spec::depth % smaller(kLeastDepth, Spec::depth_per_scale) != 0;
  static_assert(kRoundDepth % kLeastDepth == 0 && (!kScalesSums || Spec::depth_per_scale % kUnitDepth == 0));

  // The four lanes of a row each prepare another short group, where that is a single word to pass around.
  using Group = typename Decoding::Group;
  static constexpr bool kSharesGroups =
      sizeof(Group) == 4 && !kScalesSums && Spec::depth_per_scale <= kPieceWeights;
  static constexpr int kSharedGroups = kSharesGroups ? smaller(4, kRoundDepth / Spec::depth_per_scale) : 1;
  struct Groups {
    Group prepared[kRows], current[kRows];
  };
  using Decoded = uint32[kSlices][S::blocks][4];
  struct Stored {
    Piece pieces[kPieces][kRows];
    typename Spec::Scale scales[kSlices][kRows];  // Of the slices that start a group.
    uint8 zeros[kSlices][kRows];
  };

  static constexpr int depth_of(int unit, int slice) { return unit * kUnitDepth + slice * kSliceDepth; }
  static constexpr int group_of(int unit, int slice) { return depth_of(unit, slice) / Spec::depth_per_scale; }
  static constexpr bool starts_groups(int unit, int slice, int count) {
    return depth_of(unit, slice) % (int64(count) * Spec::depth_per_scale) == 0;
  }

  // Where that row of the consumer's first block has the in_step-th 16 bytes of the step.
  uint32 address_of(uint32 row, uint32 in_step) const {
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
  void read_words(uint32 first_vector, Stored& stored) const {
    constexpr int kRowsAtOnce = S::blocks % 2 ? 2 : 4;
    const uint32 own_row = wgmma_row(0) / 16 * 16 + lane_index() % 16,
                 own_block = lane_index() / 16 % (kRowsAtOnce / 2);
#pragma unroll
    for (int i = 0; i < kRows / kRowsAtOnce * kPieces * Piece::vectors; ++i) {
      const int vector = i % (kPieces * Piece::vectors),
                first_row = i / (kPieces * Piece::vectors) * kRowsAtOnce;
      uint32 words[kRowsAtOnce];
      load_matrices(words,
                    address_of(own_row, first_vector + vector) + (first_row / 2 + own_block) * kBlockBytes);
#pragma unroll
      for (int row = 0; row < kRowsAtOnce; ++row)
        stored.pieces[vector / Piece::vectors][first_row + row].words[vector % Piece::vectors] = words[row];
    }
  }

  void read(uint32 round, int unit, Stored& stored) const {
    const uint32 first_vector = (round * kUnits + unit) * kPieces * Piece::vectors;
#ifdef NO_MATRICES
    constexpr bool kDealt = false;
#else
    constexpr bool kDealt = Piece::vector_words == 1;
#endif
    if constexpr (kDealt) read_words(first_vector, stored);
#pragma unroll
    for (int row = 0; row < kRows; ++row) {
      const int block = row / 2, half = row % 2;
#pragma unroll
      for (int piece = 0; !kDealt && piece < kPieces; ++piece) {
        stored.pieces[piece][row] = Piece::read(lane_index() % 4, [&]<class T>(int vector, int offset_bytes,
                                                                               T) {
          const uint32 address = address_of(wgmma_row(0), first_vector + piece * Piece::vectors + vector);
          return load_shared<T>(address + offset_bytes + block * kBlockBytes + half * 8 * S::box_row_bytes);
        });
      }
#pragma unroll
      for (int slice = 0; slice < kSlices; ++slice) {
        if (kScalesSums ? slice > 0 : !starts_groups(unit, slice, kSharedGroups)) continue;
        const int group = round * kRoundDepth / Spec::depth_per_scale + group_of(unit, slice) +
                          lane_index() % kSharedGroups;
        stored.scales[slice][row] = windows_.scale(block, half, group);
        stored.zeros[slice][row] = windows_.zero(block, half, group);
      }
    }
  }

  static void decode(int unit, const Stored& stored, Groups& groups, Decoded& decoded) {
#pragma unroll
    for (int i = 0; i < kSlices * kRows; ++i) {
      const int slice = i / kRows, row = i % kRows;
      Group& group = groups.current[row];
      if (starts_groups(unit, slice, kSharedGroups)) {
        group = groups.prepared[row] = {stored.scales[slice][row], stored.zeros[slice][row]};
      }
      if constexpr (kSharedGroups > 1) {
        if (starts_groups(unit, slice, 1)) {
          group.scale_and_offset = __shfl_sync(kWholeWarp, groups.prepared[row].scale_and_offset,
                                               group_of(unit, slice) % kSharedGroups, 4);
        }
      }
      const uint2 pairs =
          Decoding::decode(stored.pieces[slice / kPieceSlices][row], slice % kPieceSlices, group);
      decoded[slice][row / 2][row % 2] = pairs.x, decoded[slice][row / 2][row % 2 + 2] = pairs.y;
    }
  }

  static void clear_padding(int step, int round, int unit, Decoded& decoded) {
#pragma unroll
    for (int i = 0; i < kSlices * kRows; ++i) {
      const int slice = i / kRows, row = i % kRows;
      if (depth_of(unit, slice + 1) <= Spec::depth % kRoundDepth) continue;
      const int depth = step * S::step_depth + round * kRoundDepth + depth_of(unit, slice);
      clear_beyond(Spec::depth - depth, decoded[slice][row / 2][row % 2],
                   decoded[slice][row / 2][row % 2 + 2]);
    }
  }

  template <int kWidth, int kSize>
  void issue(float (&sums)[S::blocks][kSize], uint32 first_slice, Decoded& decoded, bool accumulate) const {
    const auto& tokens = stages.shared.stage[stages.at.index].tokens;
#pragma unroll
    for (int i = 0; i < kSlices * S::blocks; ++i) pin_operand(decoded[i / S::blocks][i % S::blocks]);
    wgmma_begin();
#pragma unroll
    for (int i = 0; i < kSlices * S::blocks; ++i) {
      const int slice = i / S::blocks, block = i % S::blocks;
      const uint32 in_step = first_slice + slice;
      const uint64 right =
          TileDescriptor<>(tokens).slice(in_step % kWgmmaSlices, in_step / kWgmmaSlices * sizeof(tokens[0]));
      wgmma_from_registers<typename S::Operand, false, kWidth>(sums[block], decoded[slice][block], right,
                                                               accumulate || slice);
    }
    wgmma_commit();
  }

  template <int kLeast, int kMost>
  void issue_narrowest(Sums& sums, uint32 first_slice, Decoded& decoded, int rows) const {
    constexpr int kMiddle = (kLeast + kMost) / 2 / Spec::width_step * Spec::width_step;
    if constexpr (kLeast == kMost) {
      issue<kMost>(sums, first_slice, decoded, true);
    } else if (rows <= kMiddle) {
      issue_narrowest<kLeast, kMiddle>(sums, first_slice, decoded, rows);
    } else {
      issue_narrowest<kMiddle + Spec::width_step, kMost>(sums, first_slice, decoded, rows);
    }
  }

  template <int kWidth>
  void add_scaled(Sums& sums, uint32 first_slice, Decoded& decoded, const Stored& stored) const {
    float partial[S::blocks][kWidth / 2], scales[kRows];
    issue<kWidth>(partial, first_slice, decoded, false);
#pragma unroll
    for (int row = 0; row < kRows; ++row)
      scales[row] = kScalesSums ? scale_value(stored.scales[0][row]) : 1.0f;
    wgmma_await<0>();
#pragma unroll
    for (int block = 0; block < S::blocks; ++block) {
      pin_sums<kWidth / 2>(partial[block]);
#pragma unroll
      for (int i = 0; i < kWidth / 2; ++i) {
        float scale = scales[2 * block + i / 2 % 2];
        if constexpr (S::multiplies_fp8)
          scale *= stages.scale_of(stages.sum_scales(0, first_slice / kWgmmaSlices, i / 8), i);
        sums[block][i] = fmaf(partial[block][i], scale, sums[block][i]);
      }
    }
  }

  ScaleWindows<Spec> windows_;
};

}  // namespace kp::wgmma_product
