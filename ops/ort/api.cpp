#include "ort/api.h"

#include <algorithm>
#include <iterator>

#include "runtime/error.h"

namespace kernelpack::ort {
namespace {

// In the order of DType.
constexpr ElementType element_types[dtype_count] = {
    ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16, ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16,
    ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT,    ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT8E4M3FN,
    ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32,    ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64,
    ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8};

Owned<OrtTensorTypeAndShapeInfo> type_and_shape(const OrtApi& api, const OrtValue* value) {
  OrtTensorTypeAndShapeInfo* info;
  check(api, api.GetTensorTypeAndShape(value, &info));
  return {info, api.ReleaseTensorTypeAndShapeInfo};
}

void* data(const OrtApi& api, const OrtValue* value) {
  void* address;
  check(api, api.GetTensorMutableData(const_cast<OrtValue*>(value), &address));
  return address;
}

}  // namespace

void check(const OrtApi& api, OrtStatus* status) {
  if (!status) return;
  const Owned<OrtStatus> owned(status, api.ReleaseStatus);
  throw std::runtime_error(api.GetErrorMessage(status));
}

bool succeeded(const OrtApi& api, OrtStatus* status) {
  if (status) api.ReleaseStatus(status);
  return !status;
}

ElementType element_type(DType dtype) { return element_types[int(dtype)]; }

void read_tensor(const OrtApi& api, const OrtValue* value, std::string_view operand, Tensor& tensor) {
  tensor.present = false;
  if (!value) return;
  const auto info = type_and_shape(api, value);
  ElementType type;
  size_t rank;
  int64_t shape[max_rank];
  check(api, api.GetTensorElementType(info.get(), &type));
  check(api, api.GetDimensionsCount(info.get(), &rank));
  check(api, api.GetDimensions(info.get(), shape, std::min<size_t>(rank, max_rank)));
  const auto known = std::find(std::begin(element_types), std::end(element_types), type);
  const DType dtype = known != std::end(element_types)
                          ? DType(known - element_types)
                          : parse_dtype(operand, "number " + std::to_string(type) + " of ONNX");
  tensor.assign(operand, dtype, rank, shape, nullptr, reinterpret_cast<uint64_t>(data(api, value)));
}

std::string_view read_bytes(const OrtApi& api, const OrtValue* value) {
  size_t count;
  check(api, api.GetTensorShapeElementCount(type_and_shape(api, value).get(), &count));
  return {static_cast<const char*>(data(api, value)), count};
}

}  // namespace kernelpack::ort
