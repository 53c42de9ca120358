// A narrow MLP in one launch, for every type, layout and supported GPU. A block runs the general loop over
// all hidden features of its tokens, keeps them in shared memory, and runs it again for the outputs.
#pragma once

#include "kernels/general_loop.cuh"
#include "tile/kernel.cuh"

namespace kp {

template <class Spec>
concept GeneralMlpSpec = requires {
  requires GeneralSpec<typename Spec::Hidden>;  // The first product.
  requires GeneralSpec<typename Spec::Final>;   // The second.
};

template <GeneralMlpSpec Spec>
struct GeneralMlp : KernelBase {
  using Hidden = typename Spec::Hidden;
  using Final = typename Spec::Final;

  struct Args {
    ProductArgs<Hidden> hidden;  // Has no `out`.
    ProductArgs<Final> final;    // Has no `x`.
  };

  static constexpr int kHiddenWidth =
      round_up(Hidden::features, larger(Hidden::tile_features, Final::tile_depth));

  // The second product's tokens, which are all there from its start.
  struct ResidentTokens {
    PaddedTile<typename Final::Element, Final::tile_tokens, kHiddenWidth> tile;

    void fill(int, int) const {}
    void load(uint32 (&fragment)[4], int, int first_depth, int token, int depth) const {
      tile.load_left(fragment, token, first_depth + depth);
    }
  };

  struct Storage {
    ResidentTokens activations;
    union {
      struct {
        typename StreamedTokens<Hidden>::Stages tokens;
        AllWeightStages<Hidden> weights;
      } hidden;
      AllWeightStages<Final> final_weights;
    };
  };

  static constexpr int threads = kLoopThreads<Hidden>;
  static constexpr int shared_bytes = sizeof(Storage);
  static_assert(threads == kLoopThreads<Final>);

  static void run(const Args& args) {
    Storage& shared = shared_memory<Storage>();
    const RowTile tile = dense_row_tile(args.hidden, blockIdx.x);
    if (FeatureEpilogue<Final>::reads_addend(args.final) && threadIdx.x < tile.rows) {
      prefetch_to_l2(args.final.addend + int64(tile.first_row + threadIdx.x) * args.final.addend_stride);
    }
    const StreamedTokens<Hidden> tokens(shared.hidden.tokens, args.hidden, tile);
#pragma unroll 1
    for (int first_feature = 0; first_feature < kHiddenWidth; first_feature += Hidden::tile_features) {
      GeneralLoop<Hidden> loop(args.hidden, tile, first_feature);
      if (first_feature < Hidden::features) loop.multiply(tokens, shared.hidden.weights);
      // The padding must be zero, whatever the activation makes of it: the second product sums over it.
      loop.finish([&](int token, int feature, float value, float next_value) {
        store_pair(&shared.activations.tile.values[token][feature], feature < Hidden::features ? value : 0.0f,
                   feature + 1 < Hidden::features ? next_value : 0.0f);
      });
      __syncthreads();  // Frees the stages, and shows the activations to the second product.
    }
#pragma unroll 1
    for (int first_feature = 0; first_feature < Final::features; first_feature += Final::tile_features) {
      GeneralLoop<Final> loop(args.final, tile, first_feature);
      loop.multiply(shared.activations, shared.final_weights);
      loop.store();
      __syncthreads();  // Frees the stages.
    }
  }
};

}  // namespace kp
