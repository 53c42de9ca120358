#include "runtime/tensor.h"

#include <algorithm>

#include "runtime/error.h"

namespace kernelpack {
namespace {

constexpr struct {
  const char* name;
  int bytes;
} dtypes[dtype_count] = {{"bfloat16", 2}, {"float16", 2}, {"float32", 4}, {"float8_e4m3fn", 1},
                         {"int32", 4},    {"int64", 8},   {"uint8", 1}};

}  // namespace

const char* dtype_name(DType dtype) { return dtypes[int(dtype)].name; }

int element_bytes(DType dtype) { return dtypes[int(dtype)].bytes; }

DType parse_dtype(std::string_view operand, std::string_view name) {
  for (int index = 0; index < dtype_count; ++index)
    if (name == dtypes[index].name) return DType(index);
  std::string known;
  for (const auto& dtype : dtypes) known.append(known.empty() ? "" : ", ").append(dtype.name);
  fail<TypeError>(operand, " has type ", name, "; it must be one of the supported types: ", known);
}

void Tensor::assign(std::string_view operand, DType dtype, int64_t rank, const int64_t* shape,
                    const int64_t* strides, uint64_t address) {
  if (rank > max_rank)
    fail<ValueError>(operand, " has ", rank, " dimensions; it may have at most ", max_rank);
  this->present = true;
  this->dtype = dtype;
  this->rank = int(rank);
  this->address = address;
  int64_t count = 1;
  for (int axis = this->rank - 1; axis >= 0; --axis) {
    this->shape[axis] = shape[axis];
    this->strides[axis] = strides ? strides[axis] : count;
    if (shape[axis] < 0 || __builtin_mul_overflow(count, std::max<int64_t>(shape[axis], 1), &count))
      fail<ValueError>(operand, " has shape ", spell_sizes(shape, this->rank),
                       "; no size may be negative, and their product must fit in 64 bits");
  }
}

bool Tensor::empty() const { return std::find(shape, shape + rank, 0) != shape + rank; }

std::string spell_sizes(const int64_t* sizes, int count) {
  std::string text = "[";
  for (int index = 0; index < count; ++index) text += (index ? ", " : "") + std::to_string(sizes[index]);
  return text + "]";
}

}  // namespace kernelpack
