// A stable counting sort of slots (token * top_k + j) by expert. Each block owns a chunk of the slots.
//
// To place its chunk, a block must know how many slots each expert has before the chunk, and in all. With
// few slots every block counts them all itself, so one launch is enough and no block waits for another.
// With many, CountSlots runs first and leaves each chunk's counts in a table.
#pragma once

#include "kernels/product.cuh"
#include "tile/kernel.cuh"
#include "tile/reductions.cuh"
#include "tile/rows.cuh"

namespace kp {

template <class Spec>
concept CountSpec = requires {
  requires RowLayout<typename Spec::Ids>;  // Its width is top_k.
  Spec::threads;
  Spec::experts;
  Spec::has_map;  // Ids are global, and `expert_map` gives each one's expert.
  typename Spec::MapElement;
  Spec::map_size;
  Spec::map_stride;
};

template <class Spec>
concept PlaceSpec = CountSpec<Spec> && requires {
  Spec::described_experts;  // Those whose padding and tiles one block writes.
  Spec::row_multiple;       // Each expert's rows are padded to a multiple of this.
  Spec::tile_tables;        // The products that get a table of row tiles: up to two,
  Spec::first_height;       // whose tiles have at most this many rows
  Spec::second_height;      // and this many.
  Spec::tile_step;          // An expert's rows are divided among its tiles in steps of this.
  Spec::lists_units;        // For moe_align: it writes the expert of every `row_multiple` rows.
  Spec::sorts_routing_weights;
  requires RowLayout<typename Spec::TopkWeights>;
};

template <class Spec>
struct Slots {
  using Id = typename Spec::Ids::Element;
  static constexpr int kTopK = Spec::Ids::width;
  static constexpr int kDropped = Spec::experts;
  static constexpr int kTableExperts = round_up(Spec::experts, 4);  // The table is read four at a time.

  RowView<typename Spec::Ids> ids;
  const typename Spec::MapElement* expert_map;
  int count;
  int chunk_slots;
  int* table;  // [chunk][kTableExperts]

  uint32 chunk_start(int chunk) const { return smaller(int64(chunk) * chunk_slots, int64(count)); }

  Id load_id(uint32 slot, uint32 end) const { return slot < end ? ids[slot / kTopK][slot % kTopK] : -1; }

  int expert_of(int64 id) const {
    if constexpr (Spec::has_map) {
      id = uint64(id) < uint64(Spec::map_size) ? expert_map[id * Spec::map_stride] : -1;
    }
    return uint64(id) < Spec::experts ? int(id) : kDropped;
  }

  // The block calls `visit(slot, expert)` once for each slot in the range that is not dropped.
  template <int kBatch, class Visit>
  void for_each(uint32 first, uint32 end, Visit visit) const {
#pragma unroll 1
    for (uint32 slot = first + threadIdx.x; slot < end; slot += kBatch * Spec::threads) {
      Id loaded[kBatch];
#pragma unroll
      for (int i = 0; i < kBatch; ++i) loaded[i] = load_id(slot + i * Spec::threads, end);
#pragma unroll
      for (int i = 0; i < kBatch; ++i) loaded[i] = expert_of(loaded[i]);
#pragma unroll
      for (int i = 0; i < kBatch; ++i) {
        if (loaded[i] != kDropped) visit(slot + i * Spec::threads, int(loaded[i]));
      }
    }
  }
};

template <CountSpec Spec>
struct CountSlots : KernelBase {
  static constexpr int kExperts = Slots<Spec>::kTableExperts;
  static constexpr int threads = Spec::threads;
  static constexpr int shared_bytes = sizeof(int[kExperts]);

  struct Args {
    Slots<Spec> slots;
  };

  static void run(const Args& args) {
    const auto& slots = args.slots;
    auto& counts = shared_memory<int[kExperts]>();
    for (int expert = threadIdx.x; expert < kExperts; expert += threads) counts[expert] = 0;
    __syncthreads();
    slots.template for_each<4>(slots.chunk_start(blockIdx.x), slots.chunk_start(blockIdx.x + 1),
                               [&](uint32, int expert) { atomicAdd(&counts[expert], 1); });
    __syncthreads();
    for (int expert = threadIdx.x; expert < kExperts; expert += threads) {
      slots.table[blockIdx.x * kExperts + expert] = counts[expert];
    }
  }
};

template <PlaceSpec Spec>
struct PlaceSlots : KernelBase {
  using Id = typename Slots<Spec>::Id;
  static constexpr int threads = Spec::threads;
  static constexpr bool awaits_itself = true;
  static constexpr int kWarps = threads / kWarpThreads;
  static constexpr int kExperts = Slots<Spec>::kTableExperts;
  static constexpr int kDropped = Slots<Spec>::kDropped;
  static constexpr int kThreadExperts = ceil_div(kExperts, threads);

  // Experts are laid out in several measures at once: 0 is the row multiple, the rest are tile heights.
  static constexpr int kMeasures = 1 + Spec::tile_tables;
  static constexpr int rows_in(int measure) {
    return measure == 0 ? Spec::row_multiple : measure == 1 ? Spec::first_height : Spec::second_height;
  }

  struct Extent {
    int slots;
    int starts[kMeasures];
  };

  struct Storage {
    alignas(16) uint32 warp_counts[kExperts][kWarps / 4];  // A byte per warp: its slots in this round.
    int counts[2][kExperts];                               // The slots before the chunk, and all the others.
    Extent described[Spec::described_experts];
    int warp_sums[kMeasures][kWarps];

    int& next_row(int expert) { return counts[0][expert]; }  // Once the experts are laid out.
  };
  static constexpr int shared_bytes = sizeof(Storage);

  struct Args {
    Slots<Spec> slots;
    int counted_chunks;  // 0 when CountSlots did not run.
    int max_rows;
    int* row_slots;
    int* slot_rows;  // Not for moe_align.
    RowTile* tiles[2];
    int* tile_counts[2];
    int* counters;      // Four, which it zeroes for the products.
    int* unit_experts;  // For moe_align: the expert of every row_multiple rows, or -1.
    int* padded_count;  // For moe_align.
    RowView<typename Spec::TopkWeights> topk_weights;
    float* routing_weights;
  };

  static void run(const Args& args) {
    Storage& shared = shared_memory<Storage>();
    for (int expert = threadIdx.x; expert < kExperts; expert += threads) {
      for (uint32& counts : shared.warp_counts[expert]) counts = 0;
      shared.counts[0][expert] = shared.counts[1][expert] = 0;
    }
    const uint32 first = args.slots.chunk_start(blockIdx.x), end = args.slots.chunk_start(blockIdx.x + 1);
    __syncthreads();
    await_previous_kernel();

    const Id first_id = args.slots.load_id(first + threadIdx.x, end);
    const auto count = [&](uint32 slot, int expert) { atomicAdd(&shared.counts[slot >= first][expert], 1); };
    if (args.counted_chunks > 0) {
      add_up_table(args, shared);
    } else if (args.slots.count > threads) {
      args.slots.template for_each<8>(0, args.slots.count, count);
    } else {
      args.slots.template for_each<1>(0, args.slots.count, count);
    }
    __syncthreads();

    int totals[kMeasures];
    lay_out_experts(shared, totals);
    __syncthreads();
    describe_experts(args, shared);
    describe_tail(args, totals);
    place_chunk(args, shared, first, end, first_id);
  }

  // Teams of threads share the table's rows, and each thread sums four of its columns.
  static void add_up_table(const Args& args, Storage& shared) {
    constexpr int kQuads = kExperts / 4;
    constexpr int kTeams = larger(smaller(threads / kQuads, 16), 1);
    constexpr int kBatch = kTeams > 8 ? 4 : 8;
    const int4* table = reinterpret_cast<const int4*>(args.slots.table);
    for (int index = threadIdx.x; index < kTeams * kQuads; index += threads) {
      const int quad = index % kQuads;
      int earlier[4] = {}, all[4] = {};
#pragma unroll 1
      for (int first = index / kQuads; first < args.counted_chunks; first += kBatch * kTeams) {
        int4 loaded[kBatch] = {};
#pragma unroll
        for (int j = 0; j < kBatch; ++j) {
          const int chunk = first + j * kTeams;
          if (chunk < args.counted_chunks) loaded[j] = table[chunk * kQuads + quad];
        }
#pragma unroll
        for (int j = 0; j < kBatch; ++j) {
          const int counts[4] = {loaded[j].x, loaded[j].y, loaded[j].z, loaded[j].w};
          const bool is_earlier = first + j * kTeams < blockIdx.x;
#pragma unroll
          for (int i = 0; i < 4; ++i) all[i] += counts[i], earlier[i] += is_earlier ? counts[i] : 0;
        }
      }
#pragma unroll
      for (int i = 0; i < 4; ++i) {
        atomicAdd(&shared.counts[0][4 * quad + i], earlier[i]);
        atomicAdd(&shared.counts[1][4 * quad + i], all[i] - earlier[i]);
      }
    }
  }

  // Finds where each expert starts in every measure, and where its slots in this chunk do.
  static void lay_out_experts(Storage& shared, int (&totals)[kMeasures]) {
    uint32 slots[kThreadExperts];
    int starts[kMeasures] = {};
    const auto advance = [&](uint32 count) {
#pragma unroll
      for (int measure = 0; measure < kMeasures; ++measure)
        starts[measure] += ceil_div(count, rows_in(measure));
    };
#pragma unroll
    for (int i = 0; i < kThreadExperts; ++i) {
      const int expert = threadIdx.x * kThreadExperts + i;
      slots[i] = expert < kExperts ? shared.counts[0][expert] + shared.counts[1][expert] : 0;
      advance(slots[i]);
    }
    scan_block(starts, totals, shared.warp_sums);
#pragma unroll
    for (int i = 0; i < kThreadExperts; ++i) {
      const uint32 expert = threadIdx.x * kThreadExperts + i;
      if (expert < kExperts) shared.next_row(expert) += starts[0] * Spec::row_multiple;
      if (expert / Spec::described_experts == blockIdx.x) {
        Extent& extent = shared.described[expert % Spec::described_experts];
        extent.slots = slots[i];
#pragma unroll
        for (int measure = 0; measure < kMeasures; ++measure) extent.starts[measure] = starts[measure];
      }
      advance(slots[i]);
    }
  }

  // A warp writes an expert's padding and tiles.
  static void describe_experts(const Args& args, const Storage& shared) {
    for (int index = threadIdx.x / kWarpThreads; index < Spec::described_experts; index += kWarps) {
      const int expert = blockIdx.x * Spec::described_experts + index;
      if (expert >= Spec::experts) return;
      const Extent extent = shared.described[index];
      const uint32 slots = extent.slots, units = ceil_div(slots, Spec::row_multiple);
      const int first_row = extent.starts[0] * Spec::row_multiple;
#pragma unroll 1
      for (uint32 row = slots + lane_index(); row < units * Spec::row_multiple; row += kWarpThreads) {
        args.row_slots[first_row + row] = args.slots.count;
      }
      if constexpr (Spec::lists_units) {
#pragma unroll 1
        for (uint32 unit = lane_index(); unit < units; unit += kWarpThreads) {
          args.unit_experts[extent.starts[0] + unit] = expert;
        }
      }
#pragma unroll
      for (int measure = 1; measure < kMeasures; ++measure) {
        const uint32 step = rows_in(measure) % Spec::tile_step ? Spec::row_multiple : Spec::tile_step;
        const uint32 tiles = ceil_div(slots, rows_in(measure)), steps = ceil_div(slots, step);
#pragma unroll 1
        for (uint32 tile = lane_index(); tile < tiles; tile += kWarpThreads) {
          const uint32 tile_steps = steps / tiles, longer_tiles = steps % tiles;
          const uint32 row = (tile * tile_steps + smaller(tile, longer_tiles)) * step;
          const uint32 rows = smaller((tile_steps + (tile < longer_tiles)) * step, slots - row);
          args.tiles[measure - 1][extent.starts[measure] + tile] = {expert, first_row + int(row), int(rows),
                                                                    int(tiles - 1)};
        }
      }
    }
  }

  // Writes the totals, and marks all that lies beyond the last expert as unused.
  static void describe_tail(const Args& args, const int (&totals)[kMeasures]) {
    const uint32 thread = blockIdx.x * threads + threadIdx.x, used_rows = totals[0] * Spec::row_multiple;
#pragma unroll 1
    for (uint32 row = used_rows + thread; row < args.max_rows; row += gridDim.x * threads) {
      args.row_slots[row] = args.slots.count;
      if (Spec::lists_units && row % Spec::row_multiple == 0)
        args.unit_experts[row / Spec::row_multiple] = -1;
    }
    if (thread != 0) return;
    if constexpr (Spec::lists_units) *args.padded_count = used_rows;
#pragma unroll
    for (int measure = 1; measure < kMeasures; ++measure) *args.tile_counts[measure - 1] = totals[measure];
    if constexpr (Spec::tile_tables > 0) *reinterpret_cast<int4*>(args.counters) = {};
  }

  // In each round a thread places one slot: after its expert's slots in earlier rounds, warps and lanes.
  static void place_chunk(const Args& args, Storage& shared, uint32 first, uint32 end, Id id) {
    const int warp = threadIdx.x / kWarpThreads;
#pragma unroll 1
    for (uint32 round_start = first; round_start < end; round_start += threads) {
      const uint32 slot = round_start + threadIdx.x;
      const int expert = args.slots.expert_of(id);
      id = args.slots.load_id(slot + threads, end);
      constexpr int kTopK = Slots<Spec>::kTopK;
      float weight = 0.0f;
      if constexpr (Spec::sorts_routing_weights) {
        if (slot < end) weight = to_float(args.topk_weights[slot / kTopK][slot % kTopK]);
      }
      const uint32 peers = matching_lanes<kDropped + 1>(expert);
      const int lower_peers = __popc(peers & ((1u << lane_index()) - 1));
      const bool leads = expert != kDropped && lower_peers == 0;
      const auto own_count = [&]() -> uint8& {
        return reinterpret_cast<uint8*>(shared.warp_counts[expert])[warp];
      };
      if (leads) own_count() = __popc(peers);
      __syncthreads();

      int row = -1;
      if (expert != kDropped) {
        row = shared.next_row(expert) + lower_peers;
#pragma unroll
        for (int word = 0; word < kWarps / 4; ++word) {
          const int lower_warps = smaller(larger(warp - 4 * word, 0), 4);
          row = __dp4a(shared.warp_counts[expert][word], uint32(0x01010101ull >> 8 * (4 - lower_warps)),
                       uint32(row));
        }
        args.row_slots[row] = slot;
        if constexpr (Spec::sorts_routing_weights) args.routing_weights[row] = weight;
      }
      if (!Spec::lists_units && slot < end) args.slot_rows[slot] = row;
      if (round_start + threads >= end) return;

      __syncthreads();
      if (leads) {
        atomicAdd(&shared.next_row(expert), __popc(peers));
        own_count() = 0;
      }
      __syncwarp();  // Another lane may write that count in the next round.
    }
  }
};

}  // namespace kp
