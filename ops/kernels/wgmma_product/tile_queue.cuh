// The ring in shared memory through which a block's scheduler tells every role which tiles to work on.
#pragma once

#include "tile/pipeline.cuh"

namespace kp::wgmma_product {

struct Tile {
  int expert;  // -1 past the end of the block's tiles.
  int first_row;
  int rows;  // 0 in a block that only helps its neighbour load weights.
  int first_feature;
  bool shares_weights;  // With a tile outside its cluster.

  explicit operator bool() const { return expert >= 0; }
};

// A `turn` counts a block's tiles from 0. With kBlocks > 1, the first block of each cluster publishes for
// all.
template <int kBlocks>
class TileQueue {
  static constexpr int kSlots = 8;

 public:
  void init(int reading_threads) {
    ring_.init(1, reading_threads);
    fence_barrier_init();
  }

  static bool is_publisher() { return blockIdx.x % kBlocks == 0; }

  // The other blocks get the same rows, and each the next `block_features` features.
  void publish(uint32 turn, Tile tile, int block_features) {
    Barrier& published = ring_.acquire(position(turn));
    int4& slot = slots_[turn % kSlots];
    slot = packed(tile);
    published.arrive();
#pragma unroll
    for (int rank = 1; rank < kBlocks; ++rank) {
      tile.first_feature += block_features;
      published.send_to_peer(rank, slot, packed(tile));
    }
  }

  Tile await(uint32 turn) {
    ring_.await_filled(position(turn));
    const int4 slot = slots_[turn % kSlots];
    return {slot.x, slot.y, slot.w >> 1, slot.z, bool(slot.w & 1)};
  }

  // By every thread that has read it.
  void release(uint32 turn) {
    Barrier& freed = ring_.freed[turn % kSlots];
    is_publisher() ? freed.arrive() : freed.arrive_at_peer(0);
  }

 private:
  static RingPosition<kSlots> position(uint32 turn) { return {int(turn % kSlots), int(turn / kSlots % 2)}; }

  static int4 packed(const Tile& tile) {
    return {tile.expert, tile.first_row, tile.first_feature, 2 * tile.rows + tile.shares_weights};
  }

  int4 slots_[kSlots];
  Pipeline<kSlots, kBlocks> ring_;
};

// One thread's place in the queue. It takes every kStride-th tile.
template <int kBlocks, int kStride = 1>
class TileReader {
 public:
  explicit TileReader(TileQueue<kBlocks>& queue, uint32 first_turn = 0) : queue_(queue), turn_(first_turn) {}

  Tile take() {
    const Tile tile = following();
    if (tile) queue_.release(turn_);
    turn_ += kStride;
    return tile;
  }

  // What take() will give next, and its turn.
  Tile following() const { return queue_.await(turn_); }
  uint32 following_turn() const { return turn_; }

 private:
  TileQueue<kBlocks>& queue_;
  uint32 turn_;
};

}  // namespace kp::wgmma_product
