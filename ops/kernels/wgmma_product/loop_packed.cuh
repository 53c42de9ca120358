// The main loop for every pair of a code and an operand type that has a decoder (see tile/decode.cuh).
// Weights are decoded in registers, one unit while wgmma reads the unit before.
#pragma once

#include "kernels/wgmma_product/packed_units.cuh"
#include "kernels/wgmma_product/routing_weights.cuh"
#include "tile/register_operands.cuh"

namespace kp::wgmma_product {

template <class Spec>
class LoopPacked {
  using S = Shape<Spec>;
  using Tiles = typename S::ConsumerTiles;
  using U = Units<Spec>;
  using Sums = typename S::Sums;
  using Weights = PackedWeights<Spec>;
  using Decoded = typename U::Decoded;
  using Stored = typename Weights::Stored;
  using Groups = typename Weights::Groups;

 public:
  // Given a whole wide loop for each width, ptxas runs out of registers.
  static constexpr bool narrows_itself = !U::is_narrow && !U::has_partial_sums;
  ConsumerStages<Spec> stages;

  LoopPacked(const Args<Spec>& args, typename S::Shared& shared, int consumer)
      : stages(shared, consumer), args_(args), weights_(args, shared, consumer) {}

  template <int kWidth>
  __forceinline__ void run(const Tile& tile, const Tiles& tiles, Sums& sums) {
#pragma unroll
    for (int i = 0; i < S::blocks * kWidth / 2; ++i) sums[i % S::blocks][i / S::blocks] = 0.0f;
    if constexpr (S::multiplies_fp8) prefetch_row_factors<Spec>(stages.shared, args_.x_scales, tile);
    if constexpr (U::has_partial_sums) {
      run_partial_sums<kWidth>(tile, tiles, sums);
    } else {
      run_whole_sums<kWidth>(tile, tiles, sums);
    }
    if constexpr (S::multiplies_fp8) apply_token_scales<kWidth>(tile, sums);
  }

 private:
  // The instructions add straight to the tile's sums, and one unit is always in flight.
  template <int kWidth>
  void run_whole_sums(const Tile& tile, const Tiles& tiles, Sums& sums) {
    constexpr int kLeastWidth = narrows_itself ? Spec::width_step : kWidth;
    // The unit after which the stage before is free. Boxes that roll are read until a step's last.
    constexpr int kReleasingUnit = Spec::rolls_boxes ? U::in_round - 1 : 0;
    Decoded decoded[2];
    int previous_stage;
#pragma unroll 1
    for (int step = S::first_step(); step < S::end_step(); ++step, stages.at.advance()) {
      const bool is_first = step == S::first_step();
      // A gather's wait has a fence, which measures faster before the window's new copies than behind them.
      if constexpr (Spec::gather) stages.await_filled(stages.at);
      weights_.windows.advance(tile, tiles, step);
      if constexpr (!Spec::gather) stages.await_filled(stages.at);
#pragma unroll 1
      for (uint32 round = 0; round < U::rounds; ++round) {
        if (round == U::last_step_rounds && step == S::steps - 1) break;
        Groups groups;
        Stored stored;
#pragma unroll
        for (int unit = 0; unit < U::in_round; ++unit) {
          if (U::rounds == 1 && unit == U::in_last_step && step == S::steps - 1) break;
          if (unit == 0 || !U::is_narrow) weights_.read(stages, round, unit, stored);
          const Stored current = stored;
          weights_.decode(unit, current, groups, decoded[unit % 2]);
          if constexpr (Weights::must_clear_padding)
            Weights::clear_padding(step, round, unit, decoded[unit % 2]);
          if (U::is_narrow && unit + 1 < U::in_round) weights_.read(stages, round, unit + 1, stored);
          issue_narrowest<kLeastWidth, kWidth>(sums, round, unit, decoded[unit % 2], tile.rows);
          wgmma_await<1>();
          if (round == 0 && unit == kReleasingUnit && !is_first) stages.release(previous_stage);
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

  // Partial sums can be added only once their instructions have ended. The next unit is read before that
  // wait, even if it lies in the next stage. No instruction stays in flight from one round to the next, or
  // ptxas would hold its registers through the loops of all the other widths.
  template <int kWidth>
  __forceinline__ void run_partial_sums(const Tile& tile, const Tiles& tiles, Sums& sums) {
    Stored stored;
    int step = S::first_step();
    uint32 round = 0;
    const auto start_round = [&](bool starts_step) {
      if (starts_step) weights_.windows.advance(tile, tiles, step);
      weights_.passes.start(weights_.windows, stages.consumer,
                            starts_step && weights_.windows.starts_window(step));
      if (starts_step) stages.await_filled(stages.at);
      weights_.read(stages, round, 0, stored);
    };

    start_round(true);
#pragma unroll 1
    while (step < S::end_step()) {
      Groups groups;
      Decoded decoded[2];
      PartialSums<kWidth> partial;
#pragma unroll
      for (int unit = 0; unit < U::in_round; ++unit) {
#pragma unroll
        for (int row = 0; row < U::rows && unit % U::per_partial == 0; ++row)
          partial.scales[row] = weights_.partial_scale(stored, row);
        if (!U::lies_beyond(step, round, unit)) {
          if (unit % U::per_partial >= 2) wgmma_await<1>();
          weights_.decode(unit, stored, groups, decoded[unit % 2]);
          issue<kWidth>(partial.sums, round, unit, decoded[unit % 2]);
        }

        const int stage = stages.at.index;
        bool ends_step = false;
        if (unit + 1 < U::in_round) {
          weights_.read(stages, round, unit + 1, stored);
        } else {
          if (!weights_.passes.has_next()) {
            ends_step = U::is_last_round(step, round);
            round = ends_step ? 0 : round + 1;
          }
          if (ends_step) ++step, stages.at.advance();
          if (step < S::end_step()) start_round(ends_step);
        }

        if ((unit + 1) % U::per_partial) continue;
        wgmma_await<0>();
        if (ends_step) stages.release(stage);
        partial.add_to(sums);
      }
    }
    stages.pass_turn();
  }

  template <int kWidth>
  struct PartialSums {
    float sums[S::blocks][kWidth / 2];
    float scales[U::rows];

    // Once their instructions have ended.
    void add_to(Sums& totals) {
#pragma unroll
      for (int block = 0; block < S::blocks; ++block) {
        pin_sums<kWidth / 2>(sums[block]);
#pragma unroll
        for (int i = 0; i < kWidth / 2; ++i) {
          totals[block][i] = fmaf(sums[block][i], scales[2 * block + i / 2 % 2], totals[block][i]);
        }
      }
    }
  };

  template <int kWidth, int kSize>
  void issue(float (&sums)[S::blocks][kSize], uint32 round, int unit, Decoded& decoded) const {
    const bool accumulate = !U::has_partial_sums || unit % U::per_partial;
    const auto& tokens = stages.shared.stage[stages.at.index].tokens;
#pragma unroll
    for (int i = 0; i < U::slices * S::blocks; ++i) pin_operand(decoded[i / S::blocks][i % S::blocks]);
    wgmma_begin();
#pragma unroll
    for (int i = 0; i < U::slices * S::blocks; ++i) {
      const int slice = i / S::blocks, block = i % S::blocks;
      const uint32 in_step =
          round * (U::round_depth / U::slice_depth) + U::depth_of(unit, slice) / U::slice_depth;
      const uint64 right =
          TileDescriptor<>(tokens).slice(in_step % kWgmmaSlices, in_step / kWgmmaSlices * sizeof(tokens[0]));
      wgmma_from_registers<typename S::Operand, false, kWidth>(sums[block], decoded[slice][block], right,
                                                               accumulate || slice);
    }
    wgmma_commit();
  }

  template <int kLeast, int kMost>
  void issue_narrowest(auto& sums, uint32 round, int unit, Decoded& decoded, int rows) const {
    constexpr int kMiddle = (kLeast + kMost) / 2 / Spec::width_step * Spec::width_step;
    if constexpr (kLeast == kMost) {
      issue<kMost>(sums, round, unit, decoded);
    } else if (rows <= kMiddle) {
      issue_narrowest<kLeast, kMiddle>(sums, round, unit, decoded, rows);
    } else {
      issue_narrowest<kMiddle + Spec::width_step, kMost>(sums, round, unit, decoded, rows);
    }
  }

  template <int kWidth>
  void apply_token_scales(const Tile& tile, Sums& sums) const {
    const float2* own =
        reinterpret_cast<const float2*>(args_.x_scales) + tile.first_row / 2 + lane_index() % 4;
#pragma unroll
    for (int eight = 0; eight < kWidth / 8; ++eight) {
      const float2 pair = own[4 * eight];
#pragma unroll
      for (int i = 0; i < 4 * S::blocks; ++i) sums[i / 4][4 * eight + i % 4] *= i % 2 ? pair.y : pair.x;
    }
  }

  const Args<Spec>& args_;
  Weights weights_;
};

}  // namespace kp::wgmma_product
