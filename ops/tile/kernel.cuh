// What makes a struct a kernel. It is a template on a Spec of compile-time constants, derives from
// KernelBase, and has `threads`, a struct `Args` and `static void run(const Args&)`.
#pragma once

#include "tile/types.cuh"

namespace kp {

struct KernelBase {
  static constexpr int blocks_per_sm = 1;
  static constexpr int shared_bytes = 0;  // Dynamic; see shared_memory().
  // A kernel that has work to do before it calls await_previous_kernel() sets this, and calls it itself.
  static constexpr bool awaits_itself = false;
};

// The next kernel may start once a thread of every block has called this, or the block has ended.
inline void let_next_kernel_go() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.launch_dependents;" ::: "memory");
#endif
}

// From sm_90 on, a kernel starts while the one before it still runs. Until this returns, it may write no
// global memory and read none that an unfinished kernel writes. The next kernel is let go only afterwards,
// so all but the last kernel before it have finished when it starts.
template <bool kLetsNextGo = true>
inline void await_previous_kernel() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
  if constexpr (kLetsNextGo) let_next_kernel_go();
}

template <class Storage>
inline Storage& shared_memory() {
  extern __shared__ __align__(1024) uint8 dynamic_shared[];
  return *reinterpret_cast<Storage*>(dynamic_shared);
}

// A kernel reports its launch needs and the layout of its Args as comments in its PTX. The planner reads
// them there, so that no size or offset is worked out twice.
enum class FieldKind { int32, int64, float32, pointer, tensor_map };

template <class T>
struct FieldKindOf;
template <>
struct FieldKindOf<int> : Int<int(FieldKind::int32)> {};
template <>
struct FieldKindOf<int64> : Int<int(FieldKind::int64)> {};
template <>
struct FieldKindOf<float> : Int<int(FieldKind::float32)> {};
template <class T>
struct FieldKindOf<T*> : Int<int(FieldKind::pointer)> {};
template <>
struct FieldKindOf<TensorMap> : Int<int(FieldKind::tensor_map)> {};

template <class T>
FieldKindOf<T> field_kind(const T&);

// A call that is not inlined would make a kernel's wgmma instructions run one at a time.
template <class Kernel>
__forceinline__ void enter(const typename Kernel::Args& args) {
  asm volatile("// kp.launch %0 %1 %2" ::"n"(Kernel::threads), "n"(Kernel::shared_bytes), "n"(sizeof(args)));
  if constexpr (!Kernel::awaits_itself) await_previous_kernel();
  Kernel::run(args);
}

}  // namespace kp

#define KP_ENTRY_POINT(name)               \
  extern "C" __global__ __launch_bounds__( \
      Kernel::threads, Kernel::blocks_per_sm) void name(const __grid_constant__ Kernel::Args args)

#define KP_REPORT_FIELD(path)                                                               \
  asm volatile("// kp.field " #path " %0 %1" ::"n"(__INTADDR__(&((Kernel::Args*)0)->path)), \
               "n"(decltype(kp::field_kind(args.path))::value))
