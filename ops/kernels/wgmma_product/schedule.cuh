// Which tiles a block computes. Every role walks the same list on its own, and reads it past L1, since some
// start before await_previous_kernel().
#pragma once

#include "kernels/wgmma_product/shape.cuh"

namespace kp::wgmma_product {

struct Tile {
  int expert = -1;  // It stays so past the end of the list.
  int first_row;
  int rows;  // 0 in a block that only helps its neighbour load weights.
  int first_feature;
  bool shares_weights;  // With a tile outside its cluster.

  explicit operator bool() const { return expert >= 0; }
};

template <class Spec>
class Schedule {
  using S = Shape<Spec>;
  // Blocks that share tokens take neighbouring features, and those that share weights neighbouring rows.
  static constexpr int kColumns = ceil_div(Spec::features, Spec::tile_features* S::token_sharers);

 public:
  // Takes every `stride`-th tile of the block's list, from the `start`-th on.
  explicit Schedule(const Args<Spec>& args, int start = 0, int stride = 1)
      : args_(args),
        row_tiles_(Spec::grouped ? __ldcg(args.tile_count)
                                 : ceil_div(uint32(args.rows), Spec::tile_tokens * S::weight_sharers)),
        index_(blockIdx.x / S::cluster + start * clusters()),
        stride_(stride) {
    if constexpr (Spec::waves > 1) {  // Each wave of blocks has its own run of the list.
      const uint32 wave = blockIdx.x / S::cluster / clusters();
      const uint32 wave_tiles = ceil_div(tiles(), clusters() * Spec::waves) * clusters();
      index_ += wave * (wave_tiles - clusters());
      wave_end_ = smaller((wave + 1) * wave_tiles, tiles());
    }
  }

  static Schedule of_consumer(const Args<Spec>& args, int consumer) {
    return Schedule(args, consumer / S::team, S::teams);
  }

  Tile next() {
    const uint32 index = index_;
    if (index >= (Spec::waves > 1 ? wave_end_ : tiles())) return {};
    index_ += stride_ * clusters();

    // Tiles go down a band of rows before they move across, so that blocks running together share both
    // operands in L2.
    const uint32 band_start = band_start_of(index);
    const uint32 in_band = index % (Spec::band * kColumns);
    const uint32 band_height = Spec::band == 1 ? 1 : smaller<uint32>(Spec::band, row_tiles_ - band_start);
    const int row_tile = band_start + in_band % band_height;
    const int column = in_band / band_height * S::token_sharers + blockIdx.x % S::token_sharers;
    if constexpr (Spec::grouped) {
      const auto [expert, first_row, rows, siblings] =
          __ldcg(reinterpret_cast<const int4*>(args_.tiles + row_tile));
      __builtin_assume(expert >= 0);
      return {expert, first_row, rows, column * Spec::tile_features, siblings > 0};
    } else {
      const uint32 own_tile = row_tile * S::weight_sharers + blockIdx.x % S::weight_sharers;
      const int first_row = smaller<uint32>(own_tile * Spec::tile_tokens, args_.rows);
      return {0, first_row, smaller(args_.rows - first_row, Spec::tile_tokens), column * Spec::tile_features,
              row_tiles_ > 1};
    }
  }

  // Calls visit(tile, following). Each tile is looked up one ahead, which hides the table's latency, or two
  // ahead for a visit that starts with its following tile.
  template <bool kNeedsFollowing = false, class Visit>
  __forceinline__ void for_each(Visit visit) {
    Tile tile = next(), following = kNeedsFollowing ? next() : Tile{};
    while (tile) {
      const Tile found = next();
      visit(tile, kNeedsFollowing ? following : found);
      tile = kNeedsFollowing ? following : found;
      following = found;
    }
  }

  // The sorted rows that no block's last tile has a part in.
  int rows_before_last_tiles() const {
    return tiles() > clusters() ? __ldcg(&args_.tiles[band_start_of(tiles() - clusters())].first_row) : 0;
  }

  // This block's part of the depth.
  static int split_rank() { return blockIdx.x % Spec::split_k; }
  static int first_step() { return S::steps * split_rank() / Spec::split_k; }
  static int end_step() { return S::steps * (split_rank() + 1) / Spec::split_k; }

 private:
  static uint32 clusters() { return gridDim.x / (S::cluster * Spec::waves); }  // Of one wave.
  static uint32 band_start_of(uint32 index) { return index / (Spec::band * kColumns) * Spec::band; }
  uint32 tiles() const { return row_tiles_ * kColumns; }

  const Args<Spec>& args_;
  uint32 row_tiles_;
  uint32 index_;
  uint32 wave_end_;
  int stride_;
};

}  // namespace kp::wgmma_product
