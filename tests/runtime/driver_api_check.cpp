// Compiles only if ops/runtime/driver_api.h agrees with cuda.h.
#include <cuda.h>

#include <cstddef>
#include <type_traits>

#include "runtime/driver_api.h"
#include "runtime/plan.h"

using namespace kernelpack::cuda;

// Pointers to anything are alike, and so are enums and integers of one size.
template <class Ours, class Theirs>
constexpr bool alike = sizeof(Ours) == sizeof(Theirs) && std::is_pointer_v<Ours> == std::is_pointer_v<Theirs>;

template <class... Ours, class... Theirs>
constexpr bool same_parameters(Result (*)(Ours...), CUresult (*)(Theirs...)) {
  return (alike<Ours, Theirs> && ...);
}

#define CHECK_FUNCTION(symbol, parameters) \
  static_assert(same_parameters(decltype(Api::symbol){}, decltype(&::symbol){}));
KERNELPACK_DRIVER_FUNCTIONS(CHECK_FUNCTION)

static_assert(attribute_sm_count == CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
static_assert(attribute_capability_major == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
static_assert(attribute_capability_minor == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
static_assert(function_max_dynamic_shared_bytes == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
static_assert(function_allows_large_clusters == CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED);
static_assert(launch_cluster_dimension == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION);
static_assert(launch_programmatic_serialization == CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION);
static_assert(capture_mode_relaxed == CU_STREAM_CAPTURE_MODE_RELAXED);
static_assert(capture_status_active == CU_STREAM_CAPTURE_STATUS_ACTIVE);
static_assert(user_object_no_destructor_sync == CU_USER_OBJECT_NO_DESTRUCTOR_SYNC);
static_assert(graph_user_object_move == CU_GRAPH_USER_OBJECT_MOVE);
static_assert(error_invalid_image == CUDA_ERROR_INVALID_IMAGE);
static_assert(error_no_binary_for_gpu == CUDA_ERROR_NO_BINARY_FOR_GPU);
static_assert(error_unsupported_ptx == CUDA_ERROR_UNSUPPORTED_PTX_VERSION);

static_assert(map_uint8 == CU_TENSOR_MAP_DATA_TYPE_UINT8 && map_uint16 == CU_TENSOR_MAP_DATA_TYPE_UINT16);
static_assert(map_uint32 == CU_TENSOR_MAP_DATA_TYPE_UINT32 && map_uint64 == CU_TENSOR_MAP_DATA_TYPE_UINT64);
static_assert(map_interleave_none == CU_TENSOR_MAP_INTERLEAVE_NONE);
static_assert(map_fill_zeros == CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
static_assert(map_swizzle(0) == CU_TENSOR_MAP_SWIZZLE_NONE && map_swizzle(32) == CU_TENSOR_MAP_SWIZZLE_32B);
static_assert(map_swizzle(64) == CU_TENSOR_MAP_SWIZZLE_64B && map_swizzle(128) == CU_TENSOR_MAP_SWIZZLE_128B);
static_assert(map_promotion(0) == CU_TENSOR_MAP_L2_PROMOTION_NONE);
static_assert(map_promotion(64) == CU_TENSOR_MAP_L2_PROMOTION_L2_64B);
static_assert(map_promotion(128) == CU_TENSOR_MAP_L2_PROMOTION_L2_128B);
static_assert(map_promotion(256) == CU_TENSOR_MAP_L2_PROMOTION_L2_256B);
static_assert(kernelpack::tensor_map_bytes == sizeof(CUtensorMap));

static_assert(sizeof(LaunchAttribute) == sizeof(CUlaunchAttribute));
static_assert(offsetof(LaunchAttribute, value) == offsetof(CUlaunchAttribute, value));
static_assert(sizeof(LaunchConfig) == sizeof(CUlaunchConfig));
static_assert(offsetof(LaunchConfig, grid) == offsetof(CUlaunchConfig, gridDimX));
static_assert(offsetof(LaunchConfig, block) == offsetof(CUlaunchConfig, blockDimX));
static_assert(offsetof(LaunchConfig, shared_bytes) == offsetof(CUlaunchConfig, sharedMemBytes));
static_assert(offsetof(LaunchConfig, stream) == offsetof(CUlaunchConfig, hStream));
static_assert(offsetof(LaunchConfig, attributes) == offsetof(CUlaunchConfig, attrs));
static_assert(offsetof(LaunchConfig, attribute_count) == offsetof(CUlaunchConfig, numAttrs));
