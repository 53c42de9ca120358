// Any product of kernels/product.cuh on any supported GPU: one block for each output tile.
#pragma once

#include "kernels/general_loop.cuh"
#include "tile/kernel.cuh"

namespace kp {

template <GeneralSpec Spec>
struct GeneralProduct : KernelBase {
  using Args = ProductArgs<Spec>;

  struct Storage {
    typename StreamedTokens<Spec>::Stages tokens;
    AllWeightStages<Spec> weights;
  };

  static constexpr int threads = kLoopThreads<Spec>;
  static constexpr int shared_bytes = sizeof(Storage);

  // Blocks sweep the features in bands of this many row tiles, so that both operands are reused from L2.
  static constexpr int kBandTiles = 8;
  static constexpr int kFeatureTiles = larger(ceil_div(Spec::features, Spec::tile_features), 1);

  static void run(const Args& args) {
    const int row_tiles = Spec::grouped ? *args.tile_count : ceil_div(uint32(args.rows), Spec::tile_tokens);
    if (blockIdx.x / kFeatureTiles >= row_tiles) return;
    const int band_start = blockIdx.x / (kBandTiles * kFeatureTiles) * kBandTiles;
    const uint32 in_band = blockIdx.x % (kBandTiles * kFeatureTiles);
    const uint32 band_tiles = smaller(row_tiles - band_start, kBandTiles);
    const int index = band_start + in_band % band_tiles;
    const RowTile tile = Spec::grouped ? args.tiles[index] : dense_row_tile(args, index);

    Storage& shared = shared_memory<Storage>();
    GeneralLoop<Spec> loop(args, tile, in_band / band_tiles * Spec::tile_features);
    loop.multiply(StreamedTokens<Spec>(shared.tokens, args, tile), shared.weights);
    loop.store();
  }
};

}  // namespace kp
