// Hopper's barriers, fences and clusters.
#pragma once

#include "tile/memory.cuh"

namespace kp {

constexpr int kWarpgroupWarps = 4;
constexpr int kWarpgroupThreads = kWarpgroupWarps * kWarpThreads;

inline int cluster_rank() {
  int rank;
  asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(rank));
  return rank;
}

// The same place in the shared memory of another block of the cluster.
inline uint32 peer_address(const void* shared, int rank) {
  uint32 address;
  asm("mapa.shared::cluster.u32 %0, %1, %2;" : "=r"(address) : "r"(shared_address(shared)), "r"(rank));
  return address;
}

inline float4 load_from_peer(uint32 address) {
  float4 v;
  asm volatile("ld.shared::cluster.v4.f32 {%0, %1, %2, %3}, [%4];"
               : "=f"(v.x), "=f"(v.y), "=f"(v.z), "=f"(v.w)
               : "r"(address)
               : "memory");
  return v;
}

// Waits for every thread of the cluster that has not exited.
inline void sync_cluster() { asm volatile("barrier.cluster.arrive;\nbarrier.cluster.wait;" ::: "memory"); }

// Barrier 0 is __syncthreads's.
template <int kThreads>
inline void sync_threads(int barrier_id) {
  asm volatile("bar.sync %0, %1;" ::"r"(barrier_id), "n"(kThreads) : "memory");
}

// As sync_threads, and tells all of them whether any has passed true.
template <int kThreads>
inline bool sync_and_vote(int barrier_id, bool vote) {
  uint32 any;
  asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; bar.red.or.pred p, %2, %3, p; selp.u32 %0, 1, 0, p; }"
               : "=r"(any)
               : "r"(uint32(vote)), "r"(barrier_id), "n"(kThreads)
               : "memory");
  return any;
}

// Shows this thread's ordinary writes of shared memory to TMA and wgmma.
inline void fence_for_async_readers() { asm volatile("fence.proxy.async.shared::cta;" ::: "memory"); }

// Shows the whole GPU, TMA included, what this thread has written or seen. Acquiring empties L1.
inline void release_global_memory() {
  asm volatile("fence.proxy.async.global;\nfence.release.gpu;" ::: "memory");
}
inline void acquire_global_memory() { asm volatile("fence.acquire.gpu;" ::: "memory"); }

// Shows Barrier::init to TMA and, after a sync, to the rest of the cluster.
inline void fence_barrier_init() { asm volatile("fence.mbarrier_init.release.cluster;" ::: "memory"); }

// Moves registers between the warpgroups of a block. Each must be in its own branch of one if/else.
template <int kRegisters>
inline void shrink_registers() {
  asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(kRegisters));
}
template <int kRegisters>
inline void grow_registers() {
  asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(kRegisters));
}

// An mbarrier in shared memory. A phase ends when its arrivals and its expected bytes are all in.
struct Barrier {
  uint64 state;

  uint32 address() const { return shared_address(this); }

  void init(int arrivals) {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(address()), "r"(arrivals) : "memory");
  }

  void arrive() { asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(address()) : "memory"); }

  void arrive_at_peer(int rank) {
    asm volatile("mbarrier.arrive.shared::cluster.b64 _, [%0];" ::"r"(peer_address(this, rank)) : "memory");
  }

  void arrive_expecting(int bytes) {
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(address()), "r"(bytes)
                 : "memory");
  }

  // Writes the peer's copy of `target`, and arrives at its copy of this barrier once that has landed.
  void send_to_peer(int rank, const int4& target, int4 value) {
    asm volatile(
        "mbarrier.arrive.expect_tx.shared::cluster.b64 _, [%0], 16;\n"
        "st.async.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [%1], {%2, %3, %4, %5}, [%0];"
        :
        : "r"(peer_address(this, rank)), "r"(peer_address(&target, rank)), "r"(value.x), "r"(value.y),
          "r"(value.z), "r"(value.w)
        : "memory");
  }

  // Arrives once this thread's copy_async calls so far have landed.
  void arrive_after_copies() {
    asm volatile("cp.async.mbarrier.arrive.noinc.shared::cta.b64 [%0];" ::"r"(address()) : "memory");
  }

  // Waits for the end of the phase with this parity. On a new barrier, parity 1 has already ended.
  void wait(int parity) {
#ifdef KP_DEBUG
    constexpr int64 kPatienceCycles = 1ll << 32;
    for (const int64 start = clock64(); !has_ended(parity);) {
      if (clock64() - start > kPatienceCycles) __trap();
    }
#else
    while (!has_ended(parity)) {
    }
#endif
  }

 private:
  bool has_ended(int parity) {
    uint32 ended;
    asm volatile(
        "{ .reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"
        : "=r"(ended)
        : "r"(address()), "r"(parity)
        : "memory");
    return ended;
  }
};

// True in one lane of a converged warp, always the same one.
inline bool elect_one() {
  uint32 elected;
  asm volatile("{ .reg .pred p; elect.sync _|p, 0xffffffff; selp.u32 %0, 1, 0, p; }" : "=r"(elected));
  return elected;
}

}  // namespace kp
