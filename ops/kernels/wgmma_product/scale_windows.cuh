// The scales and zeros of packed weights. Their rows are too short and too loosely aligned for TMA, so each
// consumer warp copies those of its own rows, a window of the depth ahead of its main loop.
#pragma once

#include "kernels/wgmma_product/shape.cuh"

namespace kp::wgmma_product {

template <class Spec>
class ScaleWindows {
  using S = Shape<Spec>;
  using Tiles = typename S::ConsumerTiles;
  using M = Matrices<Spec>;
  using Scale = typename Spec::Scale;
  static constexpr int kWarpRows = 16;  // Of a block.
  static constexpr int kGroups = ceil_div(Spec::depth, Spec::depth_per_scale);

 public:
  ScaleWindows(const Args<Spec>& args, typename S::Shared& shared, int consumer)
      : args_(args),
        windows_(shared.windows[consumer * kWarpgroupWarps + warp_index() % kWarpgroupWarps]),
        first_feature_(consumer % S::team * S::consumer_features +
                       warp_index() % kWarpgroupWarps * S::warp_features) {
    if (const Tile first = Tiles(shared.queue, consumer / S::team).following())
      fetch(first, first_window(), windows_[0]);
  }

  static bool starts_window(int step) { return step == S::first_step() || step % S::window_steps == 0; }

  // Called before each step.
  void advance(const Tile& tile, const Tiles& tiles, int step) {
    const int window = step / S::window_steps;
    if (starts_window(step)) {
      await_copies<0>();
      __syncwarp();  // Shows each lane's copies to all, and frees the last window.
      const bool is_last = (window + 1) * S::window_steps >= S::end_step();
      const Tile next = is_last ? tiles.following() : tile;
      if (next) fetch(next, is_last ? first_window() : window + 1, windows_[current_]);
      current_ ^= 1;
      locate_rows(tile);
      last_group_ = kGroups - 1 - window * S::window_groups;
    }
    first_group_ = step % S::window_steps * S::step_depth / Spec::depth_per_scale;
  }

  // Of one of this thread's two rows in a block, for the step's group-th group.
  Scale scale(int block, int half, int group) const {
    return read<Scale>(windows_[current_].scales, scale_starts_, block, half, first_group_ + group);
  }
  // Beyond the depth, it is the last one again.
  Scale scale_in_window(int block, int half, int group) const {
    if constexpr (kGroups % S::window_groups != 0) group = smaller(group, last_group_);
    return read<Scale>(windows_[current_].scales, scale_starts_, block, half, group);
  }
  uint8 zero(int block, int half, int group) const {
    if constexpr (!Spec::has_zero) return kInt4Zero;
    return read<uint8>(windows_[current_].zeros, zero_starts_, block, half, first_group_ + group);
  }

 private:
  // Where each feature has its own scales, blocks lie a multiple of 16 bytes apart, and so start alike.
  static constexpr int kUnlikeBlocks = Spec::features_per_scale == 1 ? S::blocks_in_turn : S::blocks;
  using Starts = uint32[kUnlikeBlocks][2];

  static int first_window() { return S::first_step() / S::window_steps; }

  // Of one of this warp's rows in a block.
  static int matrix_of(int block, int row) { return block % S::blocks_in_turn + row / S::warp_features; }
  int feature_of(const Tile& tile, int block, int row) const {
    return tile.first_feature + first_feature_ + block / S::blocks_in_turn * Spec::block_rows +
           row % S::warp_features;
  }

  template <class T>
  T read(const auto& rows, const Starts& starts, int block, int half, int group) const {
    const uint8* row = rows[block * kWarpRows + 8 * half + lane_index() / 4].bytes;
    return reinterpret_cast<const T*>(row + starts[block % kUnlikeBlocks][half])[group];
  }

  void locate_rows(const Tile& tile) {
#pragma unroll
    for (int i = 0; i < 2 * kUnlikeBlocks; ++i) {
      const int block = i / 2, matrix = matrix_of(block, i % 2 * 8);
      const int feature = feature_of(tile, block, i % 2 * 8) + lane_index() / 4;
      scale_starts_[block][i % 2] = uint64(M::scale(args_, matrix, tile.expert, feature, 0)) % kVectorBytes;
      zero_starts_[block][i % 2] = uint64(M::zero(args_, matrix, tile.expert, feature, 0)) % kVectorBytes;
    }
  }

  void fetch(const Tile& tile, int window, typename S::Window& target) const {
    const int group = window * S::window_groups;
#pragma unroll
    for (int first = 0; first < S::blocks * kWarpRows; first += kWarpThreads) {
      const int row = first + lane_index(), block = row / kWarpRows;
      const int matrix = matrix_of(block, row % kWarpRows),
                feature = feature_of(tile, block, row % kWarpRows);
      if (block >= S::blocks) break;
      if (feature >= Spec::features) {
        if constexpr (!DecoderOf<Spec>::has_relative_scales) break;
        target.scales[row] = {};  // Stale scales would cost the whole tile extra passes.
        continue;
      }
      copy_row(target.scales[row], M::scale(args_, matrix, tile.expert, feature, group), kGroups - group,
               args_.scale_ends[matrix]);
      if (Spec::has_zero) {
        copy_row(target.zeros[row], M::zero(args_, matrix, tile.expert, feature, group), kGroups - group,
                 args_.zero_ends[matrix]);
      }
    }
    commit_copies();
  }

  // Groups beyond the depth get zeros, which are finite.
  template <class T>
  static void copy_row(typename S::template WindowRow<T>& target, const T* source, int groups_left,
                       const uint8* array_end) {
    const int skipped = uint64(source) % kVectorBytes;
    const int end = skipped + smaller(groups_left, S::window_groups) * sizeof(T);
    const uint8* first_piece = reinterpret_cast<const uint8*>(source) - skipped;
    // To compute-sanitizer a piece that is cut short counts whole, so the array's last one goes byte by byte.
    const bool passes_array =
        Spec::has_unaligned_ends && array_end && first_piece + round_up(end, kVectorBytes) > array_end;
    const int copied = passes_array ? end / kVectorBytes * kVectorBytes : end;
#pragma unroll
    for (int offset = 0; offset < S::template WindowRow<T>::pieces * kVectorBytes; offset += kVectorBytes) {
      const int bytes = larger(0, smaller(kVectorBytes, copied - offset));
      copy_async(shared_address(target.bytes + offset), first_piece + offset, bytes);
    }
    if (!passes_array) return;
    commit_copies();
    await_copies<0>();  // They fill that piece with zeros.
#pragma unroll 1
    for (int byte = larger(copied, skipped); byte < end; ++byte)
      target.bytes[byte] = load_past_l1(first_piece + byte);
  }

  const Args<Spec>& args_;
  typename S::Window (&windows_)[2];
  const int first_feature_;  // Of this warp, within a tile.
  int current_ = 1;
  int first_group_;  // Of the step, within the window.
  int last_group_;   // Of the depth, counted likewise.
  Starts scale_starts_, zero_starts_;
};

}  // namespace kp::wgmma_product
