// Loads, stores and asynchronous copies that every supported GPU has.
#pragma once

#include "tile/types.cuh"

namespace kp {

inline uint32 shared_address(const void* pointer) { return uint32(__cvta_generic_to_shared(pointer)); }

// Tiles in shared memory have rows of 128 bytes, swizzled as TMA and wgmma do it, so that eight rows'
// pieces of one column fall in different banks. A piece is 16 bytes.
constexpr int kTileRowBytes = 128;
constexpr int kTileRowPieces = kTileRowBytes / kVectorBytes;

constexpr uint32 swizzled_offset(int row, int piece) {
  return row * kTileRowBytes + (piece ^ (row % 8)) * kVectorBytes;
}

// Whether data that is loaded will be needed again.
enum class Reuse { likely, never };

// Reads past L1, as a kernel must until await_previous_kernel() has returned.
template <class T>
inline T load_past_l1(const T* source) {
  using Bits =
      Either<sizeof(T) == 1, uint8, Either<sizeof(T) == 2, uint16, Either<sizeof(T) == 4, uint32, uint64>>>;
  const Bits bits = __ldcg(reinterpret_cast<const Bits*>(source));
  return reinterpret_cast<const T&>(bits);
}

// 16 bytes that this kernel reads once, such as weights during decode. They too come past L1.
inline uint4 load_streaming(const void* source) {
  uint4 v;
  asm volatile("ld.relaxed.gpu.global.L1::no_allocate.L2::256B.v4.u32 {%0, %1, %2, %3}, [%4];"
               : "=r"(v.x), "=r"(v.y), "=r"(v.z), "=r"(v.w)
               : "l"(source)
               : "memory");
  return v;
}

// A vector, or with T = uint32 a word.
template <class T = uint4>
inline T load_shared(uint32 address) {
  T v;
  if constexpr (is_same<T, uint32>) {
    asm volatile("ld.shared.u32 %0, [%1];" : "=r"(v) : "r"(address) : "memory");
  } else {
    asm volatile("ld.shared.v4.u32 {%0, %1, %2, %3}, [%4];"
                 : "=r"(v.x), "=r"(v.y), "=r"(v.z), "=r"(v.w)
                 : "r"(address)
                 : "memory");
  }
  return v;
}

inline void prefetch_to_l2(const void* source) { asm volatile("prefetch.global.L2 [%0];" ::"l"(source)); }

// Fills 16 bytes of shared memory: `valid_bytes` from `source`, then zeros.
inline void copy_async(uint32 target, const void* source, int valid_bytes = kVectorBytes) {
  asm volatile("cp.async.cg.shared.global.L2::256B [%0], [%1], 16, %2;" ::"r"(target), "l"(source),
               "r"(valid_bytes)
               : "memory");
}

inline void copy_word_async(uint32 target, const void* source) {
  asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"(target), "l"(source) : "memory");
}

inline void commit_copies() { asm volatile("cp.async.commit_group;" ::: "memory"); }

template <int kPendingGroups>
inline void await_copies() {
  asm volatile("cp.async.wait_group %0;" ::"n"(kPendingGroups) : "memory");
}

// Two 8x8 matrices of 16-bit values, as below.
inline void load_matrices(uint32 (&m)[2], uint32 row_address) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%0, %1}, [%2];"
               : "=r"(m[0]), "=r"(m[1])
               : "r"(row_address)
               : "memory");
}

// Four 8x8 matrices of 16-bit values. Lanes 8i to 8i+7 give the addresses of matrix i's rows.
template <bool kTransposed = false>
inline void load_matrices(uint32 (&m)[4], uint32 row_address) {
  if constexpr (kTransposed) {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(m[0]), "=r"(m[1]), "=r"(m[2]), "=r"(m[3])
                 : "r"(row_address)
                 : "memory");
  } else {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(m[0]), "=r"(m[1]), "=r"(m[2]), "=r"(m[3])
                 : "r"(row_address)
                 : "memory");
  }
}

}  // namespace kp
