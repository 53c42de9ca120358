// The part of the CUDA driver's C interface that the executor uses, so that building needs no CUDA toolkit.
// A test compares it with cuda.h.
#pragma once

#include <cstdint>

namespace kernelpack::cuda {

using Result = int;
using Handle = void*;  // A context, library, kernel, function, stream, graph or user object.

// The errors of loading code that the driver is too old for.
constexpr Result error_invalid_image = 200, error_no_binary_for_gpu = 209, error_unsupported_ptx = 222;

constexpr int attribute_sm_count = 16;
constexpr int attribute_capability_major = 75;
constexpr int attribute_capability_minor = 76;
constexpr int function_max_dynamic_shared_bytes = 8;
constexpr int function_allows_large_clusters = 14;
constexpr int launch_cluster_dimension = 4;
constexpr int launch_programmatic_serialization = 6;
constexpr int capture_mode_relaxed = 2;
constexpr int capture_status_active = 1;
constexpr unsigned user_object_no_destructor_sync = 1;
constexpr unsigned graph_user_object_move = 1;
constexpr int map_uint8 = 0, map_uint16 = 1, map_uint32 = 2, map_uint64 = 4;
constexpr int map_interleave_none = 0;
constexpr int map_fill_zeros = 0;

// The driver's numbers for no swizzle or one of 32, 64 or 128 bytes, and likewise for L2 promotion.
constexpr int map_swizzle(int bytes) { return bytes == 128 ? 3 : bytes / 32; }
constexpr int map_promotion(int bytes) { return map_swizzle(bytes / 2); }

struct LaunchAttribute {
  int id;
  alignas(8) unsigned value[16];
};

struct LaunchConfig {
  unsigned grid[3], block[3], shared_bytes;
  Handle stream;
  LaunchAttribute* attributes;
  unsigned attribute_count;
};

// Each entry is (symbol, parameters).
#define KERNELPACK_DRIVER_FUNCTIONS(ENTRY)                                                                  \
  ENTRY(cuInit, (unsigned flags))                                                                           \
  ENTRY(cuDriverGetVersion, (int* version))                                                                 \
  ENTRY(cuGetErrorString, (Result error, const char** text))                                                \
  ENTRY(cuDeviceGet, (int* device, int ordinal))                                                            \
  ENTRY(cuDeviceGetAttribute, (int* value, int attribute, int device))                                      \
  ENTRY(cuDevicePrimaryCtxRetain, (Handle * context, int device))                                           \
  ENTRY(cuCtxGetCurrent, (Handle * context))                                                                \
  ENTRY(cuCtxGetDevice, (int* device))                                                                      \
  ENTRY(cuCtxPushCurrent_v2, (Handle context))                                                              \
  ENTRY(cuCtxPopCurrent_v2, (Handle * context))                                                             \
  ENTRY(cuThreadExchangeStreamCaptureMode, (int* mode))                                                     \
  ENTRY(cuStreamGetCaptureInfo_v3, (Handle stream, int* status, uint64_t* id, Handle* graph,                \
                                    const Handle** nodes, const void** edges, uint64_t* count))             \
  ENTRY(cuUserObjectCreate,                                                                                 \
        (Handle * object, void* data, void (*destroy)(void*), unsigned references, unsigned flags))         \
  ENTRY(cuGraphRetainUserObject, (Handle graph, Handle object, unsigned references, unsigned flags))        \
  ENTRY(cuMemAlloc_v2, (uint64_t* address, uint64_t bytes))                                                 \
  ENTRY(cuMemFree_v2, (uint64_t address))                                                                   \
  ENTRY(cuLibraryLoadData, (Handle * library, const void* code, int* jit_options, void** jit_values,        \
                            unsigned jit_count, int* options, void** values, unsigned count))               \
  ENTRY(cuLibraryGetKernel, (Handle * kernel, Handle library, const char* name))                            \
  ENTRY(cuKernelGetFunction, (Handle * function, Handle kernel))                                            \
  ENTRY(cuFuncSetAttribute, (Handle function, int attribute, int value))                                    \
  ENTRY(cuLaunchKernelEx, (const LaunchConfig* config, Handle function, void** parameters, void** extra))   \
  ENTRY(cuTensorMapEncodeTiled,                                                                             \
        (void* map, int type, uint32_t rank, void* address, const uint64_t* shape, const uint64_t* strides, \
         const uint32_t* box, const uint32_t* steps, int interleave, int swizzle, int promotion, int fill))

struct Api {
#define KERNELPACK_DECLARE(symbol, parameters) Result(*symbol) parameters;
  KERNELPACK_DRIVER_FUNCTIONS(KERNELPACK_DECLARE)
#undef KERNELPACK_DECLARE
};

}  // namespace kernelpack::cuda
