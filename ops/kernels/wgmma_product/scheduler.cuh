// Finds a block's tiles, and publishes them in its queue.
//
// The tiles of a product form one list. Clusters take them in turn, or with Spec::claims_tiles, claim each
// from a counter shortly before they need it. No block ever waits for another cluster.
//
// A gather leaves no warp to spare, so the thread that loads the weights is also the scheduler. Its loads
// must not wait for memory. It therefore claims a place in the list, looks up that tile some steps later, and
// publishes it later still.
#pragma once

#include "kernels/wgmma_product/shape.cuh"

namespace kp::wgmma_product {

template <class Spec>
class Scheduler {
  using S = Shape<Spec>;
  // Blocks that share tokens take neighbouring features, and those that share weights neighbouring rows.
  static constexpr int kColumns = ceil_div(Spec::features, Spec::tile_features* S::token_sharers);

  // Each read of memory gets as long as an SM takes to load this many bytes of weights. Claims are best made
  // no earlier, so that blocks which share weights start together and find them in L2.
  static constexpr int kLatencyBytes = 48 * 1024;
  static constexpr int kStepBytes = Spec::blocks_per_sm * sizeof(typename S::Boxes);
  static constexpr int kLatencySteps =
      Spec::claims_tiles ? smaller(S::steps, ceil_div(kLatencyBytes, kStepBytes)) : S::steps;
  static constexpr int kLookUpStep = S::steps - kLatencySteps;
  // The claim comes 2 * kLatencySteps before the tile's end, which may be in the tile before.
  static constexpr int kClaimStep = 2 * kLookUpStep % S::steps;
  static constexpr bool kClaimsInTileBefore = 2 * kLatencySteps > S::steps;

  // The tiles that are published beyond the one whose loads start. Some consumers read their following tile.
  static constexpr bool kConsumersLookAhead = S::is_packed || Spec::hands_over || Spec::staged_addend;
  static constexpr int kAhead = kConsumersLookAhead ? S::teams : kClaimsInTileBefore;
  // A cluster's first tiles need no claim, so that it can start at once.
  static constexpr int kUnclaimedTurns = 1 + kAhead + kClaimsInTileBefore;

 public:
  Scheduler(const Args<Spec>& args, typename S::Queue& queue)
      : args_(args),
        queue_(queue),
        row_tiles_(Spec::grouped ? __ldcg(args.tile_count)
                                 : ceil_div(uint32(args.rows), Spec::tile_tokens * S::weight_sharers)) {
    if (!queue_.is_publisher()) return;
    Found first[1 + kAhead];
#pragma unroll
    for (int turn = 0; turn <= kAhead; ++turn) first[turn] = look_up(cluster() + turn * clusters());
#pragma unroll
    for (int turn = 0; turn <= kAhead; ++turn) publish(turn, first[turn]);
  }

  // Called once the loads of each step are issued. Only the sort and this kernel write the counter, so a
  // claim need not wait for the kernel just before.
  void after_step(int step) {
    if (!queue_.is_publisher()) return;
    if (step == kLookUpStep) found_ = look_up(ticket_ + kUnclaimedTurns * clusters());
    if (step == kClaimStep)
      ticket_ = Spec::claims_tiles ? atomicAdd(args_.claimed_tiles, 1) : ticket_ + clusters();
  }

  void after_tile(uint32 following_turn) {
    if (queue_.is_publisher()) publish(following_turn + kAhead, found_);
  }

  // Each team of consumers needs an end mark, and no block may exit while one is on its way to it.
  void after_last_tile(uint32 end_turn) {
#pragma unroll
    for (int i = 1; i <= larger(kAhead, S::teams - 1); ++i) {
      if (!queue_.is_publisher()) {
        queue_.await(end_turn + i);
      } else if (i > kAhead) {
        publish(end_turn + i, {});
      }
    }
  }

 private:
  struct Found {
    RowTile row_tile = {-1};
    int column;
  };

  static int cluster() { return blockIdx.x / S::cluster; }
  static int clusters() { return gridDim.x / S::cluster; }

  Found look_up(uint32 index) const {
    if (index >= row_tiles_ * kColumns) return {};
    // Tiles go down a band of rows before they move across, so that blocks running together share both
    // operands in L2.
    const uint32 band_start = index / (Spec::band * kColumns) * Spec::band;
    const uint32 in_band = index % (Spec::band * kColumns);
    const uint32 band_height = Spec::band == 1 ? 1 : smaller<uint32>(Spec::band, row_tiles_ - band_start);
    const int row_tile = band_start + in_band % band_height;
    const int column = in_band / band_height * S::token_sharers + blockIdx.x % S::token_sharers;
    if constexpr (Spec::grouped) {
      const auto [expert, first_row, rows, siblings] =
          __ldcg(reinterpret_cast<const int4*>(args_.tiles + row_tile));
      return {{expert, first_row, rows, siblings}, column};
    } else {
      const uint32 own_tile = row_tile * S::weight_sharers + blockIdx.x % S::weight_sharers;
      const int first_row = smaller<uint32>(own_tile * Spec::tile_tokens, args_.rows);
      return {{0, first_row, smaller(args_.rows - first_row, Spec::tile_tokens), int(row_tiles_) - 1},
              column};
    }
  }

  void publish(uint32 turn, const Found& found) {
    const auto [expert, first_row, rows, siblings] = found.row_tile;
    const Tile tile = {expert, first_row, rows, found.column * Spec::tile_features, siblings > 0};
    queue_.publish(turn, tile, Spec::tile_features);
  }

  const Args<Spec>& args_;
  typename S::Queue& queue_;
  const uint32 row_tiles_;
  int ticket_ = cluster() - clusters();  // A place in the list, counted from the first that is claimed.
  Found found_;
};

}  // namespace kp::wgmma_product
