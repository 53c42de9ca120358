// A consumer's main loop over the depth of one tile.
#pragma once

#include "kernels/wgmma_product/schedule.cuh"

namespace kp::wgmma_product {

template <class Spec>
class MainLoop {
  using S = Shape<Spec>;
  using Sums = typename S::Sums;
  using Tiles = Schedule<Spec>;
  using Position = typename S::Stages::Position;

 public:
  MainLoop(typename S::Shared& shared, int consumer) : shared_(shared), consumer_(consumer) {
    if constexpr (Spec::alternate) at_.skip(consumer * S::steps);
  }

  // Uses the narrowest instruction that covers the tile's rows, so a short tile costs less.
  template <int kWidth = Spec::tile_tokens>
  void multiply(const Tile& tile, Sums& sums) {
    if constexpr (kWidth > Spec::width_step) {
      if (tile.rows <= kWidth - Spec::width_step) return multiply<kWidth - Spec::width_step>(tile, sums);
    }
    await_turn();
    if constexpr (S::is_fp8) {
      multiply_scaled<kWidth>(sums);
    } else if constexpr (Spec::tokens_as_rows) {
      multiply_token_rows<kWidth>(sums);
    } else {
      multiply_weight_rows<kWidth>(sums);
    }
  }

  // Adds the sums of the blocks that split the depth, in rank order, into those of rank 0.
  void add_splits(Sums& sums) {
    constexpr int kThreads = Spec::consumers * kWarpgroupThreads;
    constexpr int kQuads = Spec::tile_tokens / 8;
    static_assert(kThreads * sizeof(Sums) <= sizeof(shared_.stage));
    float4* mine = reinterpret_cast<float4*>(shared_.stage) + threadIdx.x % kThreads;
    sync_threads<kThreads>(1 + Spec::consumers);  // No wgmma reads the stages any more.
    if (Tiles::split_rank() != 0) {
#pragma unroll
      for (int i = 0; i < S::blocks * kQuads; ++i) {
        const float* quad = &sums[i / kQuads][i % kQuads * 4];
        mine[i * kThreads] = {quad[0], quad[1], quad[2], quad[3]};
      }
    }
    sync_cluster();
    if (Tiles::split_rank() != 0) return;
    constexpr int kRanksAtOnce = larger(1, 8 / (S::blocks * kQuads));  // As registers allow.
#pragma unroll kRanksAtOnce
    for (int rank = 1; rank < Spec::split_k; ++rank) {
#pragma unroll
      for (int i = 0; i < S::blocks * kQuads; ++i) {
        const float4 theirs = load_from_peer(peer_address(mine, rank) + i * kThreads * sizeof(float4));
        float* quad = &sums[i / kQuads][i % kQuads * 4];
        quad[0] += theirs.x, quad[1] += theirs.y, quad[2] += theirs.z, quad[3] += theirs.w;
      }
    }
  }

 private:
  static constexpr int kBlockSums = Spec::block_rows / 2;  // Of a thread, for 64 tokens.

  struct Operands {
    TileDescriptor<> tokens;
    TileDescriptor<> weights;
  };

  template <int kWidth>
  void multiply_weight_rows(Sums& sums) {
    run_steps([&](int chunk, int slice, bool accumulate) {
#pragma unroll
      for (int block = 0; block < S::blocks; ++block)
        issue<kWidth>(sums[block], block, chunk, slice, accumulate);
    });
#pragma unroll
    for (auto& block_sums : sums) pin_sums<kWidth / 2>(block_sums);
  }

  template <int kWidth>
  void multiply_token_rows(Sums& sums) {
    constexpr int kParts = kWidth / kWgmmaRows;
    float parts[kParts][S::blocks * kBlockSums];
    run_steps([&](int, int slice, bool accumulate) {
#pragma unroll
      for (int part = 0; part < kParts; ++part)
        issue_token_rows(parts[part], operands_at(at_), part, slice, accumulate);
    });
#pragma unroll
    for (int part = 0; part < kParts; ++part) {
      pin_sums<S::blocks * kBlockSums>(parts[part]);
#pragma unroll
      for (int i = 0; i < S::blocks * kBlockSums; ++i) sum_of(sums, part, i) = parts[part][i];
    }
  }

  // Calls issue_slice(chunk, slice, accumulate) along the whole depth, and waits for the sums.
  template <class Issue>
  void run_steps(Issue issue_slice) {
    // Wide tiles keep a step in flight to keep the tensor cores busy; narrow ones want their stage back.
    constexpr bool kOverlapsSteps = Spec::tile_tokens > 32;
    int previous_stage;
#pragma unroll 1
    for (int step = Tiles::first_step(); step < Tiles::end_step(); ++step, at_.advance()) {
      const bool is_first = step == Tiles::first_step();
      shared_.pipeline.await_filled(at_);
      wgmma_begin();
#pragma unroll
      for (int i = 0; i < S::chunks * kWgmmaSlices; ++i) {
        issue_slice(i / kWgmmaSlices, i % kWgmmaSlices, !is_first || i);
      }
      wgmma_commit();
      if constexpr (kOverlapsSteps) {
        wgmma_await<1>();
        if (!is_first) shared_.pipeline.release(previous_stage);
        previous_stage = at_.index;
      } else {
        wgmma_await<0>();
        shared_.pipeline.release(at_.index);
      }
    }
    pass_turn();
    if constexpr (kOverlapsSteps) {
      wgmma_await<0>();
      shared_.pipeline.release(previous_stage);
    }
  }

  // FP8 wgmma keeps few bits as it adds, so each chunk's sums are scaled and added in float32.
  template <int kWidth>
  void multiply_scaled(Sums& sums) {
#pragma unroll
    for (int i = 0; i < S::blocks * kWidth / 2; ++i) sums[i / (kWidth / 2)][i % (kWidth / 2)] = 0.0f;
    if constexpr (Spec::tokens_as_rows) {
      run_scaled_token_rows<kWidth>(sums);
    } else {
      run_scaled_weight_rows<kWidth>(sums);
    }
    pass_turn();
  }

  template <int kWidth>
  void run_scaled_weight_rows(Sums& sums) {
#pragma unroll 1
    for (int step = Tiles::first_step(); step < Tiles::end_step(); ++step, at_.advance()) {
      shared_.pipeline.await_filled(at_);
#pragma unroll
      for (int i = 0; i < S::chunks * S::blocks; ++i)
        add_scaled_weight_rows<kWidth>(sums[i % S::blocks], i % S::blocks, i / S::blocks);
      release_with_scales();
    }
  }

  // One consumer's wgmma is barely long enough to hide the other's scaling. So all other work, such as
  // reading the scales and awaiting the next stage, goes behind the consumer's own wgmma.
  template <int kWidth>
  void run_scaled_token_rows(Sums& sums) {
    constexpr int kParts = kWidth / kWgmmaRows;
    Operands operands = pinned(operands_at(at_));
    shared_.pipeline.await_filled(at_);
#pragma unroll 1
    for (int step = Tiles::first_step(); step < Tiles::end_step(); ++step, at_.advance()) {
      float scales[kParts][S::blocks][2];
#pragma unroll
      for (int part = 0; part < kParts; ++part) {
        float partial[S::blocks * kBlockSums];
        wgmma_begin();
#pragma unroll
        for (int slice = 0; slice < kWgmmaSlices; ++slice)
          issue_token_rows(partial, operands, part, slice, slice);
        wgmma_commit();
        if (part == 0) {
          __syncwarp();  // Or ptxas may move the reads between two instructions, and stall the second.
          read_scales(scales);
        }
        if (part == kParts - 1) {
          Position next = at_;
          next.advance();
          operands = pinned(operands_at(next));
          if (step + 1 < Tiles::end_step()) shared_.pipeline.await_filled(next);
        }
        wgmma_await<0>();
        pin_sums<S::blocks * kBlockSums>(partial);
        if (part == kParts - 1) release_with_scales();
#pragma unroll
        for (int i = 0; i < S::blocks * kBlockSums; ++i) {
          float& sum = sum_of(sums, part, i);
          sum = fmaf(partial[i], scales[part][i / kBlockSums][i / 2 % 2], sum);
        }
      }
    }
  }

  void release_with_scales() {
    __syncwarp();  // Every lane has read its scales.
    shared_.pipeline.release(at_.index);
  }

  template <int kParts>
  void read_scales(float (&scales)[kParts][S::blocks][2]) const {
    const auto& factors = shared_.scales[at_.index];
#pragma unroll
    for (int i = 0; i < kParts * S::blocks * 2; ++i) {
      const int part = i / 2 / S::blocks, block = i / 2 % S::blocks, half = i % 2;
      scales[part][block][half] =
          weight_scale(block, 0) * factors.of_tokens[0][part * kWgmmaRows + wgmma_row(half)];
    }
  }

  // Scales that are the same along the depth wait for the epilogue.
  float weight_scale(int block, int chunk) const {
    if constexpr (!Spec::scale_varies_with_depth) return 1.0f;
    return shared_.scales[at_.index].of_blocks[chunk][first_block() + block];
  }

  template <int kWidth, int kSize>
  void add_scaled_weight_rows(float (&sums)[kSize], int block, int chunk) {
    constexpr int kQuads = ceil_div(kWidth, 16);
    constexpr int kEarlyQuads = smaller(kQuads, 4);  // Read behind the wgmma, as far as registers allow.
    float partial[kWidth / 2];
    float4 quads[kQuads];
    wgmma_begin();
#pragma unroll
    for (int slice = 0; slice < kWgmmaSlices; ++slice) issue<kWidth>(partial, block, chunk, slice, slice);
    wgmma_commit();
#pragma unroll
    for (int i = 0; i < kEarlyQuads; ++i) quads[i] = read_scales(block, chunk, i);
    wgmma_await<0>();
    pin_sums<kWidth / 2>(partial);
#pragma unroll
    for (int i = kEarlyQuads; i < kQuads; ++i) quads[i] = read_scales(block, chunk, i);
#pragma unroll
    for (int i = 0; i < kWidth / 2; ++i) {
      const float4 quad = quads[i / 8];
      sums[i] = fmaf(partial[i], i % 8 < 4 ? (i % 2 ? quad.y : quad.x) : (i % 2 ? quad.w : quad.z), sums[i]);
    }
  }

  // Of this thread's four tokens among the quad-th 16.
  float4 read_scales(int block, int chunk, int quad) const {
    const auto& scales = shared_.scales[at_.index];
    const int index = 4 * quad + lane_index() % 4;
    if constexpr (S::has_scale_products) {
      return reinterpret_cast<const float4*>(scales.of[chunk][first_block() + block])[index];
    } else {
      const float4 tokens = reinterpret_cast<const float4*>(scales.of_tokens[chunk])[index];
      const float weights = weight_scale(block, chunk);
      return {weights * tokens.x, weights * tokens.y, weights * tokens.z, weights * tokens.w};
    }
  }

  template <int kWidth, int kSize>
  void issue(float (&sums)[kSize], int block, int chunk, int slice, bool accumulate) {
    const auto& stage = shared_.stage[at_.index];
    const TileDescriptor<Spec::feature_major> weights(stage.weights[first_block()]);
    const TileDescriptor<> tokens(stage.tokens);
    wgmma<typename S::Operand, kWidth, Spec::feature_major>(
        sums, weights.slice(slice, (block * S::chunks + chunk) * S::block_bytes),
        tokens.slice(slice, chunk * sizeof(stage.tokens[0])), accumulate);
  }

  // Takes the part-th 64 tokens, and all of this consumer's blocks side by side.
  static void issue_token_rows(float (&sums)[S::blocks * kBlockSums], Operands operands, int part, int slice,
                               bool accumulate) {
    wgmma<typename S::Operand, S::blocks * Spec::block_rows>(
        sums, operands.tokens.slice(slice, part * kWgmmaRows * kTileRowBytes), operands.weights.slice(slice),
        accumulate);
  }

  // Where the i-th sum of such an instruction belongs.
  static float& sum_of(Sums& sums, int part, int i) {
    return sums[i / kBlockSums][part * kWgmmaRows / 2 + i % kBlockSums];
  }

  Operands operands_at(Position at) const {
    const auto& stage = shared_.stage[at.index];
    return {TileDescriptor<>(stage.tokens), TileDescriptor<>(stage.weights[first_block()])};
  }

  // Keeps the compiler from putting off their arithmetic until they are used.
  static Operands pinned(Operands operands) {
    asm volatile("" : "+r"(operands.tokens.address_in_pieces), "+r"(operands.weights.address_in_pieces));
    return operands;
  }

  int first_block() const { return consumer_ % S::team * S::blocks; }

  // Consumers that alternate use the tensor cores one at a time, so an epilogue hides behind the next tile.
  void await_turn() {
    if constexpr (Spec::alternate) shared_.turn[consumer_].wait(turns_taken_++ % 2 ^ (consumer_ == 0));
  }

  void pass_turn() {
    if constexpr (Spec::alternate) {
      if (lane_index() == 0) shared_.turn[(consumer_ + 1) % Spec::consumers].arrive();
      at_.skip((Spec::consumers - 1) * S::steps);
    }
  }

  typename S::Shared& shared_;
  const int consumer_;
  Position at_;
  uint32 turns_taken_ = 0;
};

}  // namespace kp::wgmma_product
