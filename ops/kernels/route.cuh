// Picks each token's top_k experts. A warp has a token, and lane l holds experts l, l + 32 and so on.
#pragma once

#include "tile/kernel.cuh"
#include "tile/reductions.cuh"
#include "tile/rows.cuh"

namespace kp {

template <class Spec>
concept RouteSpec = requires {
  requires RowLayout<typename Spec::Logits>;
  requires RowLayout<typename Spec::Bias>;
  requires RowLayout<typename Spec::Padding>;  // One flag for each token.
  requires RowLayout<typename Spec::Weights>;
  requires RowLayout<typename Spec::Ids>;  // Its width is top_k.
  Spec::tokens_per_block;
  Spec::softmax;  // Otherwise the scores are sigmoids.
  Spec::renormalize;
  Spec::has_bias;
  Spec::has_padding;
  Spec::groups;      // Equal runs of experts,
  Spec::top_groups;  // of which a token keeps this many.
};

// Unsigned keys that order as their floats do, so that one instruction finds a warp's best. NaN counts as
// -inf, both zeros are equal, and no float has the key kNoKey.
constexpr uint32 kNoKey = 0;

inline uint32 to_key(float value) {
  const int bits = __float_as_int(fmaxf(value, __uint_as_float(0xff800000)) + 0.0f);
  return bits ^ (bits >> 31 | 0x80000000);
}

inline float from_key(uint32 key) { return __uint_as_float(key >> 31 ? key ^ 0x80000000 : ~key); }

template <RouteSpec Spec>
struct Route : KernelBase {
  static constexpr int threads = Spec::tokens_per_block * kWarpThreads;
  static constexpr int kExperts = Spec::Logits::width;
  static constexpr int kHeld = ceil_div(kExperts, kWarpThreads);
  static constexpr int kTopK = Spec::Ids::width;
  static constexpr int kGroupExperts = kExperts / Spec::groups;
  static_assert(kTopK <= kWarpThreads && Spec::groups <= kWarpThreads, "each needs a lane");

  struct Args {
    RowView<typename Spec::Logits> logits;
    RowView<typename Spec::Bias> bias;
    RowView<typename Spec::Padding> padding;
    RowView<typename Spec::Weights> weights;
    RowView<typename Spec::Ids> ids;
    int64 tokens;
    float scale;
  };

  static uint32 expert_of(int i) { return i * kWarpThreads + lane_index(); }

  // Turns one token's logits into scores.
  struct Scoring {
    float largest;
    float inverse_sum;

    explicit Scoring(const float (&logits)[kHeld]) {
      if constexpr (Spec::softmax) {
        largest = logits[0];
#pragma unroll
        for (int i = 1; i < kHeld; ++i) largest = fmaxf(largest, logits[i]);
        largest = from_key(__reduce_max_sync(kWholeWarp, to_key(largest)));
        float sum = 0.0f;
#pragma unroll
        for (int i = 0; i < kHeld; ++i) sum += expf(logits[i] - largest);
        inverse_sum = __fdividef(1.0f, sum_lanes(sum));
      }
    }

    float operator()(float logit) const {
      return Spec::softmax ? __fmul_rn(expf(logit - largest), inverse_sum)
                           : __fdividef(1.0f, 1.0f + expf(-logit));
    }
  };

  static void run(const Args& args) {
    const int64 token = int64(blockIdx.x) * Spec::tokens_per_block + warp_index();
    if (token >= args.tokens) return;
    const auto row = args.logits[token];
    // Only the stores depend on it, so its load overlaps the others.
    bool is_padding = false;
    if constexpr (Spec::has_padding) is_padding = args.padding[token][0] != 0;
    float logits[kHeld], biases[kHeld];
#pragma unroll
    for (int i = 0; i < kHeld; ++i) {
      const bool exists = expert_of(i) < kExperts;
      logits[i] = exists ? to_float(row[expert_of(i)]) : __uint_as_float(0xff800000);
      biases[i] = Spec::has_bias && exists ? to_float(args.bias[0][expert_of(i)]) : 0.0f;
    }
    const Scoring score(logits);

    // Without a bias the logits decide, which stay apart where their scores round to the same float.
    uint32 keys[kHeld];
#pragma unroll
    for (int i = 0; i < kHeld; ++i) {
      const float merit = Spec::has_bias ? __fadd_rn(score(logits[i]), biases[i]) : logits[i];
      keys[i] = expert_of(i) < kExperts ? to_key(merit) : kNoKey;
    }
    if constexpr (Spec::top_groups < Spec::groups) keep_best_groups(keys);
    const int id = pick_best(keys);

    const int lane = lane_index();
    float weight = lane < kTopK ? score(to_float(row[id])) : 0.0f;
    if constexpr (Spec::renormalize) weight /= sum_lanes(weight) + 1e-20f;  // Sigmoids may all be zero.
    if (lane < kTopK) {
      args.weights[token][lane] = is_padding ? 0.0f : weight * args.scale;
      args.ids[token][lane] = is_padding ? -1 : id;
    }
  }

  // With a bias the sum of the group's best two, else its best.
  static uint32 group_key(const uint32 (&keys)[kHeld], int group) {
    uint32 first = kNoKey, second = kNoKey;
#pragma unroll
    for (int i = group * kGroupExperts / kWarpThreads; i * kWarpThreads < (group + 1) * kGroupExperts; ++i) {
      const uint32 key = expert_of(i) / kGroupExperts == group ? keys[i] : kNoKey;
      second = larger(second, smaller(first, key));
      first = larger(first, key);
    }
    const uint32 best = __reduce_max_sync(kWholeWarp, first);
    if constexpr (!Spec::has_bias || kGroupExperts == 1) return best;
    const bool is_shared = __popc(__ballot_sync(kWholeWarp, first == best)) > 1;
    const uint32 next = __reduce_max_sync(kWholeWarp, first == best ? second : first);
    return to_key(from_key(best) + from_key(is_shared ? best : next));
  }

  // Lane g counts the groups that beat group g.
  static void keep_best_groups(uint32 (&keys)[kHeld]) {
    const int lane = lane_index();
    uint32 group_keys[Spec::groups], own_key = kNoKey;
#pragma unroll
    for (int group = 0; group < Spec::groups; ++group) {
      group_keys[group] = group_key(keys, group);
      if (group == lane) own_key = group_keys[group];
    }
    int better_groups = 0;
#pragma unroll
    for (int group = 0; group < Spec::groups; ++group) {
      better_groups += group_keys[group] > own_key || (group_keys[group] == own_key && group < lane);
    }
    const uint32 kept = __ballot_sync(kWholeWarp, better_groups < Spec::top_groups);
#pragma unroll
    for (int i = 0; i < kHeld; ++i) {
      if (!(kept >> expert_of(i) / kGroupExperts % kWarpThreads & 1)) keys[i] = kNoKey;
    }
  }

  // Gives lane j the j-th best expert.
  static int pick_best(uint32 (&keys)[kHeld]) {
    int own_id = 0;
#pragma unroll 1
    for (int rank = 0; rank < kTopK; ++rank) {
      uint32 key = keys[0];
#pragma unroll
      for (int i = 1; i < kHeld; ++i) key = larger(key, keys[i]);
      const uint32 best = __reduce_max_sync(kWholeWarp, key);
      int place = 0;  // Of this lane's best, so that finding it overlaps the reduction.
#pragma unroll
      for (int i = kHeld - 1; i >= 0; --i) place = keys[i] == key ? i : place;
      const uint32 id = __reduce_min_sync(kWholeWarp, key == best ? expert_of(place) : kExperts);
      const uint32 taken = id - lane_index();
#pragma unroll
      for (int i = 0; i < kHeld; ++i) keys[i] = taken == i * kWarpThreads ? kNoKey : keys[i];
      if (rank == lane_index()) own_id = id;
    }
    return own_id;
  }
};

}  // namespace kp
