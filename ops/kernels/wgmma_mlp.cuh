// A narrow 16-bit MLP in one launch on Hopper. The weights stay in shared memory. A warpgroup keeps 64 tokens
// and their outputs in registers, and takes the hidden features in steps: each step's activations are the
// left operand of the second product. Warpgroups never wait for each other, so one's activations and stores
// overlap with the others' products.
//
// kernelpack/_products/fused.py makes the Spec.
#pragma once

#include "kernels/product.cuh"
#include "tile/kernel.cuh"
#include "tile/register_operands.cuh"

namespace kp {

template <class Spec>
concept ResidentSpec = ProductSpec<Spec> && requires {
  Spec::along_features;  // The weights' lines in memory run along the features, and not along the depth.
};

template <class Spec>
concept WgmmaMlpSpec = requires {
  requires ResidentSpec<typename Spec::Hidden>;  // The first product.
  requires ResidentSpec<typename Spec::Final>;   // The second.
  Spec::warpgroups;
  Spec::split;         // The blocks of a cluster, which take the same tokens and divide the hidden features.
  Spec::whole_pieces;  // The output and the addend have x's type, and rows of whole, aligned 16-byte pieces.
};

// 64 columns of a product by 64 of its depth. If it is gated, half the columns are gate and half are up.
template <class Spec>
struct ResidentTile {
  static constexpr int size = 64;
  static constexpr int features = size / Matrices<Spec>::count;
  static constexpr int piece_values = size / kTileRowPieces;
  static constexpr bool along_features = Spec::along_features;

  alignas(1024) uint8 bytes[size * kTileRowBytes];

  // Calls move(target, source, valid bytes) for each 16 bytes, spread over a warpgroup.
  void for_each_piece(const ProductArgs<Spec>& args, int first_feature, int first_depth, auto move) {
    const int piece = threadIdx.x % kTileRowPieces;
#pragma unroll
    for (int pass = 0; pass < size * kTileRowPieces / kWarpgroupThreads; ++pass) {
      const int line = (threadIdx.x % kWarpgroupThreads + pass * kWarpgroupThreads) / kTileRowPieces;
      const int column = along_features ? piece * piece_values : line;
      const int matrix = column / features, feature = first_feature + column % features;
      const int depth = first_depth + (along_features ? line : piece * piece_values);
      const bool exists = feature < Spec::features && depth < Spec::depth;
      const int remaining = along_features ? Spec::features - feature : Spec::depth - depth;
      move(shared_address(bytes) + swizzled_offset(line, piece),
           Matrices<Spec>::row(args, matrix, 0, feature) + depth * Matrices<Spec>::depth_stride(matrix),
           exists ? smaller(remaining, piece_values) * int(sizeof(typename Spec::Weight)) : 0);
    }
  }

  // Multiplies by 16 of the depth, in the tile that lies `tiles_ahead` of this one.
  void multiply(float (&sums)[32], const uint32 (&left)[4], int tiles_ahead, int slice, bool adds) const {
    const uint64 right = TileDescriptor<along_features>(bytes).slice(slice, tiles_ahead * sizeof(bytes));
    wgmma_from_registers<typename Spec::Element, along_features>(sums, left, right, adds);
  }
};

template <WgmmaMlpSpec Spec>
struct WgmmaMlp : KernelBase {
  using Hidden = typename Spec::Hidden;
  using Final = typename Spec::Final;
  using Element = typename Hidden::Element;

  struct Args {
    ProductArgs<Hidden> hidden;  // Has no `out`.
    ProductArgs<Final> final;    // Has no `x`.
  };

  static constexpr int kTile = ResidentTile<Hidden>::size;
  static constexpr int kSliceDepth = kWgmmaDepthBytes / sizeof(Element);
  static constexpr int kSpan = RowSpan::columns;
  static constexpr int kStepFeatures = ResidentTile<Hidden>::features;
  static constexpr int kStepSlices = kStepFeatures / kSliceDepth;
  static constexpr int kBlockFeatures = ceil_div(Hidden::features, kTile* Spec::split) * kTile;
  static constexpr int kSteps = kBlockFeatures / kStepFeatures;
  static constexpr int kInputTiles = ceil_div(Hidden::depth, kTile);
  static constexpr int kInputSpans = ceil_div(Hidden::depth, kSpan);
  static constexpr int kOutputTiles = ceil_div(Final::features, kTile);
  static constexpr int kOutputSpans = ceil_div(Final::features, kSpan);
  static constexpr int kOwnedSpans = ceil_div(kOutputSpans, Spec::split);
  static constexpr bool kIsSplit = Spec::split > 1;
  static_assert(!kIsSplit || Spec::warpgroups == 1);

  using Inputs = RowSpan[kInputSpans][2];  // A thread has two rows, eight apart.
  using Activations = uint32[kStepSlices][4];
  using OutputSums = float[kOutputTiles][32];

  struct Weights {
    ResidentTile<Hidden> hidden[kSteps * kInputTiles];
    ResidentTile<Final> final[kBlockFeatures / kTile * kOutputTiles];
  };
  struct SplitStorage : Weights {
    float4 partial_sums[kOwnedSpans][Spec::split][4][kWarpgroupThreads];
  };

  static constexpr int threads = Spec::warpgroups * kWarpgroupThreads;
  static constexpr int shared_bytes = kIsSplit ? sizeof(SplitStorage) : sizeof(Weights);
  static constexpr bool awaits_itself = true;

  static void run(const Args& args) {
    const int warpgroup = warp_index() / kWarpgroupWarps;
    const int first_hidden = kIsSplit ? cluster_rank() * kBlockFeatures : 0;
    if constexpr (kIsSplit) {
      for_each_weight_piece(args, warpgroup, first_hidden, [](uint32, const void* source, int valid_bytes) {
        if (valid_bytes && threadIdx.x % 4 == 0) prefetch_to_l2(source);
      });
      sync_cluster();  // A block's shared memory may be written only once it has started.
    }
    await_previous_kernel();

    // Blocks get a tile each before any gets a second, so that few tokens still spread over all SMs.
    const int64 row_step = int64(gridDim.x) * Spec::warpgroups * kWgmmaRows;
    int64 first_row = (blockIdx.x / Spec::split + int64(warpgroup) * gridDim.x) * kWgmmaRows;
    Inputs inputs;
    load_inputs(inputs, args.hidden, first_row);
    for_each_weight_piece(args, warpgroup, first_hidden, [](uint32 target, const void* source, int bytes) {
      copy_async(target, source, bytes);
    });
    commit_copies();
    await_copies<0>();
    fence_for_async_readers();  // Shows the copied weights to wgmma.
    __syncthreads();

    for (; first_row < args.hidden.rows; first_row += row_step) {
      if constexpr (!kIsSplit) prefetch_inputs(args.hidden, first_row + row_step);
      OutputSums sums = {};
      multiply(sums, inputs, args.hidden, first_hidden, [&] {
        if constexpr (!kIsSplit) load_inputs(inputs, args.hidden, first_row + row_step);
      });
      if constexpr (kIsSplit) {
        store_cluster_sums(sums, args.final, first_row);
        return;
      } else {
#pragma unroll
        for (int span = 0; span < kOutputSpans; ++span) {
          store_span(&sums[span / 2][span % 2 * 16], args.final, first_row, span * kSpan);
        }
      }
    }
  }

 private:
  static int64 thread_row(int64 first_row, int half) {
    return first_row + threadIdx.x / kWarpThreads % kWarpgroupWarps * 16 + lane_index() / 4 + 8 * half;
  }

  static void for_each_weight_piece(const Args& args, int warpgroup, int first_hidden, auto move) {
    Weights& weights = shared_memory<Weights>();
#pragma unroll 2
    for (int tile = warpgroup; tile < kSteps * kInputTiles; tile += Spec::warpgroups) {
      weights.hidden[tile].for_each_piece(args.hidden, first_hidden + tile / kInputTiles * kStepFeatures,
                                          tile % kInputTiles * kTile, move);
    }
#pragma unroll 2
    for (int tile = warpgroup; tile < kBlockFeatures / kTile * kOutputTiles; tile += Spec::warpgroups) {
      weights.final[tile].for_each_piece(args.final, tile % kOutputTiles * kTile,
                                         first_hidden + tile / kOutputTiles * kTile, move);
    }
  }

  static void load_inputs(Inputs& inputs, const ProductArgs<Hidden>& args, int64 first_row) {
#pragma unroll
    for (int i = 0; i < 2 * kInputSpans; ++i) {
      const int64 row = thread_row(first_row, i / kInputSpans);
      inputs[i % kInputSpans][i / kInputSpans] = RowSpan::load(args.x + row * args.x_stride, row < args.rows,
                                                               i % kInputSpans * kSpan, Hidden::depth);
    }
  }

  static void prefetch_inputs(const ProductArgs<Hidden>& args, int64 first_row) {
    const int64 row = first_row + threadIdx.x % kWarpgroupThreads / 2;
    if (row >= args.rows) return;
    for (int column = threadIdx.x % 2 * kSpan; column < Hidden::depth; column += 2 * kSpan) {
      prefetch_to_l2(args.x + row * args.x_stride + column);
    }
  }

  // Runs both products on one tile of tokens. Calls inputs_are_free() while there is still work to do.
  static void multiply(OutputSums& sums, Inputs& inputs, const ProductArgs<Hidden>& args, int first_hidden,
                       auto inputs_are_free) {
    uint32 left[2 * kInputSpans][4];
#pragma unroll
    for (int span = 0; span < kInputSpans; ++span) {
      inputs[span][0].transpose();
      inputs[span][1].transpose();
#pragma unroll
      for (int i = 0; i < 8; ++i) left[2 * span + i / 4][i % 4] = inputs[span][i % 2].pairs[i / 2];
      pin_operand(left[2 * span]);
      pin_operand(left[2 * span + 1]);
    }

    const Weights& weights = shared_memory<Weights>();
    float hidden_sums[32] = {};
    Activations activations;
    const auto first_product = [&](int step) {
#pragma unroll
      for (int slice = 0; slice < ceil_div(Hidden::depth, kSliceDepth); ++slice) {
        weights.hidden[0].multiply(hidden_sums, left[slice], step * kInputTiles + slice / kWgmmaSlices,
                                   slice % kWgmmaSlices, slice > 0);
      }
    };
    const auto second_product = [&](uint32 step) {
#pragma unroll
      for (int i = 0; i < kStepSlices * kOutputTiles; ++i) {
        const int slice = i / kOutputTiles, tile = i % kOutputTiles;
        weights.final[0].multiply(sums[tile], activations[slice],
                                  step * kStepSlices / kWgmmaSlices * kOutputTiles + tile,
                                  step * kStepSlices % kWgmmaSlices + slice, true);
      }
    };
    const auto pin_all_sums = [&] {
      pin_sums<32>(hidden_sums);
#pragma unroll
      for (int tile = 0; tile < kOutputTiles; ++tile) pin_sums<32>(sums[tile]);
    };
    const auto complete = [&](auto products) {
      pin_all_sums();
      wgmma_begin();
      products();
      wgmma_commit();
      wgmma_await<0>();
      pin_all_sums();
    };

    complete([&] { first_product(0); });
#pragma unroll 1
    for (int step = 1; step < kSteps; ++step) {
      activate_step(activations, hidden_sums, args, first_hidden + (step - 1) * kStepFeatures);
      complete([&] { second_product(step - 1), first_product(step); });
    }
    inputs_are_free();
    activate_step(activations, hidden_sums, args, first_hidden + (kSteps - 1) * kStepFeatures);
    complete([&] { second_product(kSteps - 1); });
  }

  // Sums lie in registers just as a left operand does, so they only need rounding in pairs.
  static void activate_step(Activations& activations, const float (&sums)[32],
                            const ProductArgs<Hidden>& args, int first_feature) {
    constexpr bool kHasPadding = kBlockFeatures * Spec::split != Hidden::features;
    constexpr int kUpOffset = Hidden::gated ? 16 : 0;
#pragma unroll
    for (int pair = 0; pair < 4 * kStepSlices; ++pair) {
      float values[2];
#pragma unroll
      for (int odd = 0; odd < 2; ++odd) {
        const int feature = first_feature + pair / 2 * 8 + lane_index() % 4 * 2 + odd, i = 2 * pair + odd;
        const float value =
            FeatureEpilogue<Hidden>(args, 0, feature)(args, sums[i], sums[i + kUpOffset], 0.0f);
        values[odd] = kHasPadding && feature >= Hidden::features ? 0.0f : value;
      }
      activations[pair / 4][pair % 4] = pack<Element>(values[0], values[1]);
    }
#pragma unroll
    for (int slice = 0; slice < kStepSlices; ++slice) pin_operand(activations[slice]);
  }

  // Finishes and stores kSpan output features, of which a thread has 16 sums.
  static void store_span(const float* sums, const ProductArgs<Final>& args, int64 first_row,
                         int first_feature) {
    using Epilogue = FeatureEpilogue<Final>;
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      const int64 row = thread_row(first_row, half);
      const bool row_exists = row < args.rows;
      RowSpan addends = {}, results;
      if constexpr (Spec::whole_pieces && Final::has_addend) {
        addends = RowSpan::load(args.addend + row * args.addend_stride,
                                row_exists && Epilogue::reads_addend(args), first_feature, Final::features);
        addends.transpose();
      }
#pragma unroll
      for (int pair = 0; pair < 4; ++pair) {
        const int feature = first_feature + pair * 8 + lane_index() % 4 * 2;
        const Epilogue even(args, 0, feature), odd(args, 0, feature + 1);
        const float* pair_sums = sums + 4 * pair + 2 * half;
        if constexpr (Spec::whole_pieces) {
          const float2 addend = unpack<Element>(addends.pairs[pair]);
          results.pairs[pair] = pack<Element>(even(args, pair_sums[0], 0.0f, addend.x),
                                              odd(args, pair_sums[1], 0.0f, addend.y));
        } else {
          if (row_exists && feature < Final::features) even.store(args, row, feature, pair_sums[0], 0.0f);
          if (row_exists && feature + 1 < Final::features)
            odd.store(args, row, feature + 1, pair_sums[1], 0.0f);
        }
      }
      if constexpr (Spec::whole_pieces) {
        results.transpose();
        results.store(args.out + row * args.out_stride, row_exists, first_feature, Final::features);
      }
    }
  }

  // Each block of the cluster collects some spans from all, and adds them up in the order of the ranks.
  static void store_cluster_sums(const OutputSums& sums, const ProductArgs<Final>& args, int64 first_row) {
    auto& partial_sums = shared_memory<SplitStorage>().partial_sums;
    const int rank = cluster_rank();
#pragma unroll
    for (int i = 0; i < 4 * kOutputSpans; ++i) {
      const int span = i / 4;
      const float* four = &sums[i / 8][i % 8 * 4];
      store_to_peer(
          peer_address(&partial_sums[span / Spec::split][rank][i % 4][threadIdx.x], span % Spec::split),
          {four[0], four[1], four[2], four[3]});
    }
    sync_cluster();  // Shows the partial sums to the blocks that own them.
    for (int span = rank; span < kOutputSpans; span += Spec::split) {
      float totals[16] = {};
#pragma unroll
      for (int i = 0; i < 4 * Spec::split; ++i) {
        const float4 part = partial_sums[span / Spec::split][i / 4][i % 4][threadIdx.x];
        float* four = &totals[i % 4 * 4];
        four[0] += part.x, four[1] += part.y, four[2] += part.z, four[3] += part.w;
      }
      store_span(totals, args, first_row, span * kSpan);
    }
  }

  static void store_to_peer(uint32 address, float4 v) {
    asm volatile("st.shared::cluster.v4.f32 [%0], {%1, %2, %3, %4};" ::"r"(address), "f"(v.x), "f"(v.y),
                 "f"(v.z), "f"(v.w)
                 : "memory");
  }
};

}  // namespace kp
