// A ring of shared-memory stages that producers fill and consumers drain.
#pragma once

#include "tile/barriers.cuh"

namespace kp {

// A place in a ring, with the parity of its lap.
template <int kSize>
struct RingPosition {
  int index = 0;
  int lap = 0;

  void advance() {
    if (++index == kSize) index = 0, lap ^= 1;
  }
  void skip(int count) {
    lap ^= (index + count) / kSize & 1;
    index = (index + count) % kSize;
  }
};

// With kSharingBlocks > 1, a stage is filled by multicast, so it is free once all those blocks released it.
template <int kStages, int kSharingBlocks = 1>
struct Pipeline {
  using Position = RingPosition<kStages>;

  Barrier filled[kStages];
  Barrier freed[kStages];

  void init(int producer_arrivals, int consumer_arrivals) {
    for (int stage = 0; stage < kStages; ++stage) {
      filled[stage].init(producer_arrivals);
      freed[stage].init(consumer_arrivals * kSharingBlocks);
    }
  }

  // Waits until the stage is free, and gives the barrier that its loads must arrive on.
  Barrier& acquire(Position at) {
    freed[at.index].wait(at.lap ^ 1);
    return filled[at.index];
  }

  void await_filled(Position at) { filled[at.index].wait(at.lap); }

  // Called by each whole consumer warp.
  void release(int stage) {
    if constexpr (kSharingBlocks == 1) {
      if (lane_index() == 0) freed[stage].arrive();
    } else {
      if (lane_index() < kSharingBlocks) freed[stage].arrive_at_peer(lane_index());
    }
  }

  // In its place where threads read the stage one by one. Then init() must count every consumer thread.
  void release_by_thread(int stage) {
    if constexpr (kSharingBlocks == 1) {
      freed[stage].arrive();
    } else {
#pragma unroll
      for (int rank = 0; rank < kSharingBlocks; ++rank) freed[stage].arrive_at_peer(rank);
    }
  }
};

}  // namespace kp
