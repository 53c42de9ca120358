// The sizes, arguments and shared memory that follow from a wgmma product's Spec.
#pragma once

#include "kernels/product.cuh"
#include "kernels/wgmma_product/tile_queue.cuh"
#include "tile/tma.cuh"
#include "tile/wgmma.cuh"

namespace kp::wgmma_product {

// docs/hopper-kernels.md says when each choice of the first group pays.
template <class Spec>
concept WgmmaSpec = ProductSpec<Spec> && requires {
  Spec::tile_tokens;
  Spec::tile_features;
  Spec::tile_depth_bytes;  // Of each token's row, in one stage.
  Spec::tokens_as_rows;    // Tokens, not weights, take wgmma's 64-row side.
  Spec::consumers;         // The warpgroups that multiply.
  Spec::alternate;         // They take whole tiles in turn, and do not divide each one.
  Spec::stages;            // 0 is as many as fit.
  Spec::blocks_per_sm;
  Spec::multicast;          // The blocks that share each load of tokens,
  Spec::multicast_weights;  // or with this, each load of weights.
  Spec::split_k;            // The blocks that divide each tile's depth.
  Spec::band;               // The row tiles that are finished together, across all features.
  Spec::hands_over;         // The next product starts on finished rows; see handover.cuh.
  Spec::takes_over;         // This is that next product.

  Spec::claims_tiles;        // Blocks claim their tiles from a counter; see scheduler.cuh.
  Spec::feature_major;       // The weights' lines in memory run along the features.
  Spec::interleaved;         // Gate and up are the even and the odd features of one such matrix.
  Spec::has_unaligned_ends;  // An array of scales or zero points ends inside a 16-byte piece.

  Spec::block_rows;          // The weight rows of one TMA box,
  Spec::box_row_bytes;       // and the bytes of each.
  Spec::rolls_boxes;         // Every four stages share three boxes of weights; see Shape::Boxes.
  Spec::stacks_gate_and_up;  // A block is a box of gate and a box of up, each of 32 rows.
  Spec::box_tokens;          // The rows of one TMA box of x.
  Spec::width_step;          // There is a main loop for each multiple of this many tokens.
  Spec::staged_out;          // Results leave through shared memory and TMA,
  Spec::staged_addend;       // and the addend arrives that way,
  Spec::patch_tokens;        // this many rows at a time.

  Spec::shared_budget_bytes;
  Spec::moves_registers;     // The producer gives registers to the consumers,
  Spec::producer_registers;  // after which each of its threads has this many,
  Spec::consumer_registers;  // and each of theirs this many.
};

template <class Spec>
struct Args : ProductArgs<Spec> {
  TensorMap weight_maps[2];  // [expert, feature, depth], or [expert, depth, feature] if feature-major.
  TensorMap x_map;
  TensorMap addend_map;
  TensorMap out_map;       // Its box is a patch, as is the addend's.
  TensorMap out_edge_map;  // For a patch that a tile fills only in part.
  // Of FP8 rows: [column / kScaleBlock][stride], but [token][column / kScaleBlock] if they are gathered.
  // With packed weights, one for each row; that array is padded by a tile.
  const float* x_scales;
  int64 x_scale_stride;
  float* out_scales;
  int64 out_scale_stride;
  // Of packed weights: just past each array of scales or zeros that may end inside a 16-byte piece.
  const uint8* scale_ends[2];
  const uint8* zero_ends[2];
  // Counters, which start at zero.
  int* claimed_tiles;
  int* unfinished_rows;  // See handover.cuh.
};

constexpr int kTileAlignment = 1024;
constexpr int kGatherThreads = 3 * kWarpThreads;
constexpr int kEdgeBoxTokens = 8;
constexpr int kConsumerBarrierBytes = 256;

// A block is the weight rows of one instruction, and a chunk 128 bytes of a token's depth.
template <class Spec>
struct Shape {
  using Operand = typename Spec::Element;
  static constexpr bool multiplies_fp8 = is_same<Operand, float8>;
  static constexpr bool is_packed = !DecoderOf<Spec>::is_direct;  // The weights pass through registers.
  // FP8 tokens have a scale for each chunk, which comes with its stage. For packed weights they have only
  // one.
  static constexpr bool has_stage_scales = multiplies_fp8 && !is_packed;
  // Packed weights have their scales in windows. Scales that are the same along the depth wait for the
  // epilogue.
  static constexpr bool stages_weight_scales = !is_packed && Spec::scale_varies_with_depth;

  // The consumers that work on one tile. Those that alternate each take a whole tile in turn.
  static constexpr int team = Spec::alternate ? 1 : Spec::consumers;
  static constexpr int teams = Spec::consumers / team;
  static constexpr int consumer_features = Spec::tile_features / team;
  static constexpr int out_blocks = consumer_features / Spec::block_rows;
  static constexpr int block_matrices = Spec::stacks_gate_and_up ? 2 : 1;
  // The blocks that have the same features.
  static constexpr int blocks_in_turn = Matrices<Spec>::count / block_matrices;
  static constexpr int blocks = out_blocks * blocks_in_turn;
  // A thread has two rows of a block, its halves: two features, or the stacked gate and up of one feature.
  static constexpr int warp_features = 16 / block_matrices;
  static constexpr int rows_between_halves = Spec::stacks_gate_and_up ? Spec::block_rows : 8;
  static constexpr int cluster = Spec::multicast * Spec::split_k;
  static constexpr int weight_sharers = Spec::multicast_weights ? Spec::multicast : 1;
  static constexpr int token_sharers = Spec::multicast / weight_sharers;

  static constexpr int chunk_depth = kTileRowBytes / sizeof(Operand);
  static constexpr int chunks = Spec::tile_depth_bytes / kTileRowBytes;
  static constexpr int step_depth = chunks * chunk_depth;
  static constexpr int steps = ceil_div(Spec::depth, step_depth);
  // This block's part of the depth.
  static int split_rank() { return blockIdx.x % Spec::split_k; }
  static int first_step() { return steps * split_rank() / Spec::split_k; }
  static int end_step() { return steps * (split_rank() + 1) / Spec::split_k; }
  static constexpr int box_row_bytes = Spec::box_row_bytes;
  static constexpr int step_row_bytes = step_depth * Spec::weight_bits / 8;
  static constexpr int block_boxes = ceil_div(step_row_bytes, box_row_bytes);
  static constexpr int box_bytes = block_matrices * Spec::block_rows * box_row_bytes;

  // TMA is fastest on whole lines of 128 bytes, and a step of 12-bit weights is three quarters of one. With
  // rolls_boxes, three steps of every four bring a line, and each step also reads what the one before it
  // left.
  using Boxes = uint8[team * blocks][block_boxes][box_bytes];
  struct alignas(kTileAlignment) WholeStage {
    Boxes weights;
    uint8 tokens[chunks][Spec::tile_tokens * kTileRowBytes];
  };
  struct alignas(kTileAlignment) TokenStage {
    uint8 tokens[chunks][Spec::tile_tokens * kTileRowBytes];
  };
  using Stage = Either<Spec::rolls_boxes, TokenStage, WholeStage>;
  // For FP8. With weights as rows, the four of every 16 tokens that a thread holds lie together.
  static constexpr int scale_places = round_up(Spec::tile_tokens, 16);
  static constexpr int token_at(int place) {
    return Spec::tokens_as_rows ? place
                                : place / 16 * 16 + place % 4 / 2 * 8 + place % 16 / 4 * 2 + place % 2;
  }
  struct alignas(kVectorBytes) ScaleProducts {
    float of[chunks][team * blocks][scale_places];
  };
  struct alignas(kVectorBytes) ScaleFactors {
    float of_tokens[chunks][scale_places];
    float of_blocks[chunks][team * blocks];
  };
  // A spare warp multiplies the scales, unless there is none or a consumer thread has too few to matter.
  static constexpr bool has_scale_products = !Spec::tokens_as_rows && !Spec::gather;
  using Scales = Either<has_scale_products, ScaleProducts, ScaleFactors>;

  // For packed weights: a consumer warp holds the scales and zeros of its own rows, a window of the depth at
  // a time. A row's window comes in whole pieces, so it starts as far into the first as it does in memory.
  // Windows are a multiple of 16 bytes, so that all of a row's start alike. Wide tiles need the room for a
  // third stage, and so have shorter ones of float32 scales, unless zeros, which take one byte each, forbid
  // that.
  static constexpr int least_groups =
      larger<int>(Spec::tile_tokens > 64 && !Spec::has_zero ? 8 : 16, 32 / sizeof(typename Spec::Scale));
  static constexpr int window_groups = smaller(larger<int>(least_groups, step_depth / Spec::depth_per_scale),
                                               ceil_div(steps* step_depth, Spec::depth_per_scale));
  static constexpr int window_steps = ceil_div(int64(window_groups) * Spec::depth_per_scale, step_depth);
  template <class T>
  struct WindowRow {
    static constexpr int pieces = ceil_div<int>((window_groups - 1) * sizeof(T), kVectorBytes) + 1;
    alignas(kVectorBytes) uint8 bytes[(pieces | 1) * kVectorBytes];  // Eight rows fall in different banks.
  };
  struct Window {
    WindowRow<typename Spec::Scale> scales[blocks * 16];
    WindowRow<uint8> zeros[Spec::has_zero ? blocks * 16 : 1];
  };
  using Windows = Either<is_packed, Window[Spec::consumers * kWarpgroupWarps][2], uint8>;

  // Output leaves in patches a block wide, through a ring of slots for each consumer.
  static constexpr int patch_bytes = Spec::patch_tokens * kTileRowBytes;
  static constexpr int patches = out_blocks * ceil_div(Spec::tile_tokens, Spec::patch_tokens);

  // The blocks of a cluster must claim the same tiles, so one does that for all.
  static constexpr int queue_blocks = Spec::claims_tiles ? cluster : 1;
  using Queue = TileQueue<queue_blocks>;
  using ConsumerTiles = TileReader<queue_blocks, teams>;

  // Stages get what two slots leave; slots get the rest.
  static constexpr int most_stages = Spec::stages ? Spec::stages : 16;
  static constexpr int budget_bytes = Spec::shared_budget_bytes - is_packed * sizeof(Windows) -
                                      sizeof(Queue) - sizeof(Pipeline<most_stages>) - kConsumerBarrierBytes;
  static constexpr int stage_bytes =
      sizeof(Stage) + Spec::rolls_boxes * sizeof(Boxes) * 3 / 4 + has_stage_scales * sizeof(Scales);
  static constexpr int slot_bytes = Spec::consumers * patch_bytes;
  static constexpr int fitting_stages = (budget_bytes - Spec::staged_out * 2 * slot_bytes) / stage_bytes;
  // Blocks that split the depth pass their sums through the stages.
  static constexpr int split_bytes = (Spec::split_k > 1) * team * blocks * kWgmmaRows * Spec::tile_tokens * 4;
  static constexpr int least_stages = larger(2, ceil_div(split_bytes, sizeof(Stage)));
  // A fourth stage gains less than slots that hold the whole addend before the epilogue starts.
  static constexpr int best_stages =
      Spec::staged_addend && fitting_stages == 4 && patches >= 8 ? 3 : fitting_stages;
  static constexpr int stages =
      larger(least_stages, Spec::stages ? Spec::stages : smaller(best_stages, most_stages));
  static constexpr int slots =
      larger(2, smaller(smaller(patches + 1, 9), (budget_bytes - stages * stage_bytes) / slot_bytes));

  using Stages = Pipeline<stages, Spec::multicast>;

  struct Ring {
    Stage stage[stages];
    Boxes& weights(int index) { return stage[index].weights; }
  };
  struct RollingRing {
    Stage stage[stages];
    Boxes boxes[stages - stages / 4];
    Boxes& weights(int index) { return boxes[index - index / 4]; }
  };

  struct Shared : Either<Spec::rolls_boxes, RollingRing, Ring> {
    uint8 patch[Spec::consumers][slots][Spec::staged_out ? patch_bytes : 1];
    Either<has_stage_scales, Scales[stages], uint8> scales;
    Windows windows;
    float unread;  // Where copies go that are made only to fill L1.
    Queue queue;
    Stages pipeline;
    Barrier turn[Spec::consumers];
    Barrier addend_landed[Spec::consumers][slots];
  };

  // A consumer thread's part of its blocks; BlockEpilogue says which.
  using Sums = float[blocks][Spec::tile_tokens / 2];
  static constexpr int block_sums = Spec::block_rows / 2;  // With tokens_as_rows, for 64 tokens.

  static_assert(consumer_features % Spec::block_rows == 0);
  static_assert(is_packed || !Spec::stacks_gate_and_up);
  static_assert(block_matrices * Spec::block_rows == kWgmmaRows || (Spec::tokens_as_rows && !multiplies_fp8));
  static_assert(!is_packed || !(Spec::tokens_as_rows || Spec::feature_major));
  static_assert(!Spec::tokens_as_rows ||
                (!Spec::feature_major && chunks == 1 && Spec::tile_tokens % kWgmmaRows == 0));
  static_assert(Spec::multicast == 1 || (Spec::split_k == 1 && !Spec::gather));
  static_assert(weight_sharers == 1 || !Spec::grouped);
  static_assert(!Spec::rolls_boxes || (stages % 4 == 0 && steps % 4 == 0 && Spec::split_k == 1));
  static_assert(!Spec::claims_tiles || (Spec::grouped && Spec::split_k == 1));
  static_assert(Spec::split_k <= steps && (Spec::split_k == 1 || !Spec::alternate));
};

}  // namespace kp::wgmma_product
