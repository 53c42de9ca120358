// A consumer's place in the ring of stages, and the instructions that read one.
#pragma once

#include "kernels/wgmma_product/shape.cuh"

namespace kp::wgmma_product {

template <class Spec>
class ConsumerStages {
  using S = Shape<Spec>;
  using Sums = typename S::Sums;

 public:
  using Position = typename S::Stages::Position;

  struct Operands {
    TileDescriptor<> tokens;
    TileDescriptor<> weights;
  };

  typename S::Shared& shared;
  const int consumer;
  Position at;

  ConsumerStages(typename S::Shared& shared, int consumer) : shared(shared), consumer(consumer) {
    if constexpr (Spec::alternate) at.skip(consumer * S::steps);
  }

  void await_filled(Position position) {
    shared.pipeline.await_filled(position);
    if constexpr (Spec::gather) fence_for_async_readers();  // The gather's copies are ordinary writes.
  }

  // Threads read a stage's scales one by one. One lane could signal for its warp after a __syncwarp, but that
  // is no faster, and compute-sanitizer's racecheck cannot follow it.
  static constexpr int releases = S::team * (S::has_stage_scales ? kWarpgroupThreads : kWarpgroupWarps);
  void release(int stage) {
    S::has_stage_scales ? shared.pipeline.release_by_thread(stage) : shared.pipeline.release(stage);
  }

  int first_block() const { return consumer % S::team * S::blocks; }

  template <int kWidth, int kSize>
  void issue(float (&sums)[kSize], int block, int chunk, int slice, bool accumulate) {
    const auto& stage = shared.stage[at.index];
    const TileDescriptor<Spec::feature_major> weights(stage.weights[first_block()]);
    const TileDescriptor<> tokens(stage.tokens);
    wgmma<typename S::Operand, kWidth, Spec::feature_major>(
        sums, weights.slice(slice, (block * S::chunks + chunk) * S::box_bytes),
        tokens.slice(slice, chunk * sizeof(stage.tokens[0])), accumulate);
  }

  // Takes the part-th 64 tokens, and all of this consumer's blocks side by side.
  static void issue_token_rows(float (&sums)[S::blocks * S::block_sums], Operands operands, int part,
                               int slice, bool accumulate) {
    wgmma<typename S::Operand, S::blocks * Spec::block_rows>(
        sums, operands.tokens.slice(slice, part * kWgmmaRows * kTileRowBytes), operands.weights.slice(slice),
        accumulate);
  }

  // Where the i-th sum of such an instruction belongs.
  static float& sum_of(Sums& sums, int part, int i) {
    return sums[i / S::block_sums][part * kWgmmaRows / 2 + i % S::block_sums];
  }

  Operands operands_at(Position position) const {
    const auto& stage = shared.stage[position.index];
    return {TileDescriptor<>(stage.tokens), TileDescriptor<>(stage.weights[first_block()])};
  }

  float weight_scale(int block, int chunk) const {
    if constexpr (!S::stages_weight_scales) return 1.0f;
    return shared.scales[at.index].of_blocks[chunk][first_block() + block];
  }

  // With FP8: what multiplies a chunk's sums, for this thread's four tokens among the quad-th 16.
  float4 sum_scales(int block, int chunk, int quad) const {
    const auto& scales = shared.scales[at.index];
    const int index = 4 * quad + lane_index() % 4;
    if constexpr (S::has_scale_products) {
      return reinterpret_cast<const float4*>(scales.of[chunk][first_block() + block])[index];
    } else {
      const float4 tokens = reinterpret_cast<const float4*>(scales.of_tokens[chunk])[index];
      const float weights = weight_scale(block, chunk);
      return {weights * tokens.x, weights * tokens.y, weights * tokens.z, weights * tokens.w};
    }
  }

  // Which of those belongs to the i-th sum.
  static float scale_of(float4 quad, int i) {
    return i % 8 < 4 ? (i % 2 ? quad.y : quad.x) : (i % 2 ? quad.w : quad.z);
  }

  // Consumers that alternate use the tensor cores one at a time, so an epilogue hides behind the next tile.
  void await_turn() {
    if constexpr (Spec::alternate) shared.turn[consumer].wait(turns_taken_++ % 2 ^ (consumer == 0));
  }

  void pass_turn() {
    if constexpr (Spec::alternate) {
      if (lane_index() == 0) shared.turn[(consumer + 1) % Spec::consumers].arrive();
      at.skip((Spec::consumers - 1) * S::steps);
    }
  }

 private:
  uint32 turns_taken_ = 0;
};

}  // namespace kp::wgmma_product
