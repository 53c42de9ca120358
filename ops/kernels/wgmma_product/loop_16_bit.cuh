// The main loop for 16-bit weights, which wgmma reads from the stages as they are.
#pragma once

#include "kernels/wgmma_product/stages.cuh"

namespace kp::wgmma_product {

template <class Spec>
class Loop16Bit {
  using S = Shape<Spec>;
  using Sums = typename S::Sums;

 public:
  static constexpr bool narrows_itself = false;
  ConsumerStages<Spec> stages;

  Loop16Bit(const Args<Spec>&, typename S::Shared& shared, int consumer) : stages(shared, consumer) {}

  template <int kWidth>
  void run(const Tile&, const typename S::ConsumerTiles&, Sums& sums) {
    if constexpr (Spec::tokens_as_rows) {
      multiply_token_rows<kWidth>(sums);
    } else {
      multiply_weight_rows<kWidth>(sums);
    }
  }

 private:
  template <int kWidth>
  void multiply_weight_rows(Sums& sums) {
    run_steps([&](int chunk, int slice, bool accumulate) {
#pragma unroll
      for (int block = 0; block < S::blocks; ++block)
        stages.template issue<kWidth>(sums[block], block, chunk, slice, accumulate);
    });
#pragma unroll
    for (auto& block_sums : sums) pin_sums<kWidth / 2>(block_sums);
  }

  template <int kWidth>
  void multiply_token_rows(Sums& sums) {
    constexpr int kParts = kWidth / kWgmmaRows;
    float parts[kParts][S::blocks * S::block_sums];
    run_steps([&](int, int slice, bool accumulate) {
#pragma unroll
      for (int part = 0; part < kParts; ++part)
        stages.issue_token_rows(parts[part], stages.operands_at(stages.at), part, slice, accumulate);
    });
#pragma unroll
    for (int part = 0; part < kParts; ++part) {
      pin_sums<S::blocks * S::block_sums>(parts[part]);
#pragma unroll
      for (int i = 0; i < S::blocks * S::block_sums; ++i) stages.sum_of(sums, part, i) = parts[part][i];
    }
  }

  // Calls issue_slice(chunk, slice, accumulate) along the whole depth, and waits for the sums.
  template <class Issue>
  void run_steps(Issue issue_slice) {
    // Wide tiles keep a step in flight to keep the tensor cores busy; narrow ones want their stage back.
    constexpr bool kOverlapsSteps = Spec::tile_tokens > 32;
    int previous_stage;
#pragma unroll 1
    for (int step = S::first_step(); step < S::end_step(); ++step, stages.at.advance()) {
      const bool is_first = step == S::first_step();
      stages.await_filled(stages.at);
      wgmma_begin();
#pragma unroll
      for (int i = 0; i < S::chunks * kWgmmaSlices; ++i) {
        issue_slice(i / kWgmmaSlices, i % kWgmmaSlices, !is_first || i);
      }
      wgmma_commit();
      if constexpr (kOverlapsSteps) {
        wgmma_await<1>();
        if (!is_first) stages.release(previous_stage);
        previous_stage = stages.at.index;
      } else {
        wgmma_await<0>();
        stages.release(stages.at.index);
      }
    }
    stages.pass_turn();
    if constexpr (kOverlapsSteps) {
      wgmma_await<0>();
      stages.release(previous_stage);
    }
  }
};

}  // namespace kp::wgmma_product
