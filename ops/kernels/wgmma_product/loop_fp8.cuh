// The main loop for FP8. Its wgmma keeps few bits as it adds, so each chunk's sums are scaled and added in
// float32.
#pragma once

#include "kernels/wgmma_product/stages.cuh"

namespace kp::wgmma_product {

template <class Spec>
class LoopFp8 {
  using S = Shape<Spec>;
  using Sums = typename S::Sums;

 public:
  static constexpr bool narrows_itself = false;
  ConsumerStages<Spec> stages;

  LoopFp8(const Args<Spec>&, typename S::Shared& shared, int consumer) : stages(shared, consumer) {}

  template <int kWidth>
  void run(const Tile&, const typename S::ConsumerTiles&, Sums& sums) {
#pragma unroll
    for (int i = 0; i < S::blocks * kWidth / 2; ++i) sums[i / (kWidth / 2)][i % (kWidth / 2)] = 0.0f;
    if constexpr (Spec::tokens_as_rows) {
      run_scaled_token_rows<kWidth>(sums);
    } else {
      run_scaled_weight_rows<kWidth>(sums);
    }
    stages.pass_turn();
  }

 private:
  using Operands = typename ConsumerStages<Spec>::Operands;

  template <int kWidth>
  void run_scaled_weight_rows(Sums& sums) {
#pragma unroll 1
    for (int step = S::first_step(); step < S::end_step(); ++step, stages.at.advance()) {
      stages.await_filled(stages.at);
#pragma unroll
      for (int i = 0; i < S::chunks * S::blocks; ++i)
        add_scaled_weight_rows<kWidth>(sums[i % S::blocks], i % S::blocks, i / S::blocks);
      stages.release(stages.at.index);
    }
  }

  // One consumer's wgmma is barely long enough to hide the other's scaling. So all other work, such as
  // reading the scales and awaiting the next stage, goes behind the consumer's own wgmma.
  template <int kWidth>
  void run_scaled_token_rows(Sums& sums) {
    constexpr int kParts = kWidth / kWgmmaRows;
    Operands operands = pinned(stages.operands_at(stages.at));
    stages.await_filled(stages.at);
#pragma unroll 1
    for (int step = S::first_step(); step < S::end_step(); ++step, stages.at.advance()) {
      float scales[kParts][S::blocks][2];
#pragma unroll
      for (int part = 0; part < kParts; ++part) {
        float partial[S::blocks * S::block_sums];
        wgmma_begin();
#pragma unroll
        for (int slice = 0; slice < kWgmmaSlices; ++slice)
          stages.issue_token_rows(partial, operands, part, slice, slice);
        wgmma_commit();
        if (part == 0) {
          __syncwarp();  // Or ptxas may move the reads between two instructions, and stall the second.
          read_scales(scales);
        }
        if (part == kParts - 1) {
          auto next = stages.at;
          next.advance();
          operands = pinned(stages.operands_at(next));
          if (step + 1 < S::end_step()) stages.await_filled(next);
        }
        wgmma_await<0>();
        pin_sums<S::blocks * S::block_sums>(partial);
        if (part == kParts - 1) stages.release(stages.at.index);
#pragma unroll
        for (int i = 0; i < S::blocks * S::block_sums; ++i) {
          float& sum = stages.sum_of(sums, part, i);
          sum = fmaf(partial[i], scales[part][i / S::block_sums][i / 2 % 2], sum);
        }
      }
    }
  }

  template <int kParts>
  void read_scales(float (&scales)[kParts][S::blocks][2]) const {
    const auto& factors = stages.shared.scales[stages.at.index];
#pragma unroll
    for (int i = 0; i < kParts * S::blocks * 2; ++i) {
      const int part = i / 2 / S::blocks, block = i / 2 % S::blocks, half = i % 2;
      scales[part][block][half] =
          stages.weight_scale(block, 0) * factors.of_tokens[0][part * kWgmmaRows + wgmma_row(half)];
    }
  }

  template <int kWidth, int kSize>
  void add_scaled_weight_rows(float (&sums)[kSize], int block, int chunk) {
    constexpr int kQuads = ceil_div(kWidth, 16);
    constexpr int kEarlyQuads = smaller(kQuads, 4);  // Read behind the wgmma, as far as registers allow.
    float partial[kWidth / 2];
    float4 quads[kQuads];
    wgmma_begin();
#pragma unroll
    for (int slice = 0; slice < kWgmmaSlices; ++slice)
      stages.template issue<kWidth>(partial, block, chunk, slice, slice);
    wgmma_commit();
#pragma unroll
    for (int i = 0; i < kEarlyQuads; ++i) quads[i] = stages.sum_scales(block, chunk, i);
    wgmma_await<0>();
    pin_sums<kWidth / 2>(partial);
#pragma unroll
    for (int i = kEarlyQuads; i < kQuads; ++i) quads[i] = stages.sum_scales(block, chunk, i);
#pragma unroll
    for (int i = 0; i < kWidth / 2; ++i)
      sums[i] = fmaf(partial[i], stages.scale_of(quads[i / 8], i), sums[i]);
  }

  // Keeps the compiler from putting off their arithmetic until they are used.
  static Operands pinned(Operands operands) {
    asm volatile("" : "+r"(operands.tokens.address_in_pieces), "+r"(operands.weights.address_in_pieces));
    return operands;
  }
};

}  // namespace kp::wgmma_product
