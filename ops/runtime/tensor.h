// An array as the executor sees it, whichever framework owns it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kernelpack {

constexpr int max_rank = 8;

// Plans store these numbers, so new types are appended.
enum class DType : uint8_t { bfloat16, float16, float32, float8_e4m3fn, int32, int64, uint8 };
constexpr int dtype_count = 7;

const char* dtype_name(DType dtype);
int element_bytes(DType dtype);
// The type of that name. The TypeError for any other name speaks of `operand`.
DType parse_dtype(std::string_view operand, std::string_view name);

// Value-initialize it, as in `Tensor{}`, for an absent operand.
struct Tensor {
  bool present;
  DType dtype;
  int rank;
  uint64_t address;
  int64_t shape[max_rank];
  int64_t strides[max_rank];  // In elements, and of any sign.

  // Makes this tensor present. Null `strides` mean contiguous. The ValueError for a rank past max_rank or a
  // negative size speaks of `operand`.
  void assign(std::string_view operand, DType dtype, int64_t rank, const int64_t* shape,
              const int64_t* strides, uint64_t address);
  bool empty() const;
};

// As in "[2, 3]".
std::string spell_sizes(const int64_t* sizes, int count);

}  // namespace kernelpack
