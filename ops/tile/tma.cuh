// Hopper's copy engine: boxes of a tensor between global and shared memory. Coordinates are innermost first.
#pragma once

#include "tile/barriers.cuh"

namespace kp {

// Volatile, or a loader would hold both policies in registers.
template <Reuse kReuse>
inline uint64 cache_policy() {
  uint64 policy;
  if constexpr (kReuse == Reuse::never) {
    asm volatile("createpolicy.fractional.L2::evict_first.b64 %0, 1.0;" : "=l"(policy));
  } else {
    asm volatile("createpolicy.fractional.L2::evict_normal.b64 %0, 1.0;" : "=l"(policy));
  }
  return policy;
}

inline void prefetch_map(const TensorMap& map) { asm volatile("prefetch.tensormap [%0];" ::"l"(&map)); }

inline void load_box(void* target, const TensorMap& map, int x, int y, Barrier& landed) {
  asm volatile(
      "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], "
      "[%4];" ::"r"(shared_address(target)),
      "l"(&map), "r"(x), "r"(y), "r"(landed.address())
      : "memory");
}

inline void load_box(void* target, const TensorMap& map, int3 at, Barrier& landed, uint64 policy) {
  asm volatile(
      "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint"
      " [%0], [%1, {%2, %3, %4}], [%5], %6;" ::"r"(shared_address(target)),
      "l"(&map), "r"(at.x), "r"(at.y), "r"(at.z), "r"(landed.address()), "l"(policy)
      : "memory");
}

// Fills `target`, and counts on `landed`, in each of the cluster's first kBlocks blocks.
template <int kBlocks>
inline void multicast_box(void* target, const TensorMap& map, int x, int y, Barrier& landed) {
  if constexpr (kBlocks == 1) {
    load_box(target, map, x, y, landed);
  } else {
    asm volatile(
        "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster"
        " [%0], [%1, {%2, %3}], [%4], %5;" ::"r"(shared_address(target)),
        "l"(&map), "r"(x), "r"(y), "r"(landed.address()), "h"(uint16((1 << kBlocks) - 1))
        : "memory");
  }
}

template <int kBlocks>
inline void multicast_box(void* target, const TensorMap& map, int3 at, Barrier& landed, uint64 policy) {
  if constexpr (kBlocks == 1) {
    load_box(target, map, at, landed, policy);
  } else {
    asm volatile(
        "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster"
        ".L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], %6, %7;" ::"r"(shared_address(target)),
        "l"(&map), "r"(at.x), "r"(at.y), "r"(at.z), "r"(landed.address()), "h"(uint16((1 << kBlocks) - 1)),
        "l"(policy)
        : "memory");
  }
}

inline void prefetch_box(const TensorMap& map, int x, int y) {
  asm volatile("cp.async.bulk.prefetch.tensor.2d.L2.global [%0, {%1, %2}];" ::"l"(&map), "r"(x), "r"(y));
}

inline void store_box(const TensorMap& map, int x, int y, const void* source) {
  asm volatile("cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%1, %2}], [%3];" ::"l"(&map),
               "r"(x), "r"(y), "r"(shared_address(source))
               : "memory");
}

inline void commit_stores() { asm volatile("cp.async.bulk.commit_group;" ::: "memory"); }

// Waits until all but this thread's last groups of stores have read their shared memory.
template <int kPendingGroups>
inline void await_store_sources() {
  asm volatile("cp.async.bulk.wait_group.read %0;" ::"n"(kPendingGroups) : "memory");
}

// Waits until all of this thread's stores have written global memory.
inline void await_stores() { asm volatile("cp.async.bulk.wait_group 0;" ::: "memory"); }

// The reverse of load_matrices.
template <bool kTransposed = false>
inline void store_matrices(uint32 row_address, const uint32 (&m)[4]) {
  if constexpr (kTransposed) {
    asm volatile("stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [%0], {%1, %2, %3, %4};" ::"r"(row_address),
                 "r"(m[0]), "r"(m[1]), "r"(m[2]), "r"(m[3])
                 : "memory");
  } else {
    asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1, %2, %3, %4};" ::"r"(row_address),
                 "r"(m[0]), "r"(m[1]), "r"(m[2]), "r"(m[3])
                 : "memory");
  }
}

}  // namespace kp
