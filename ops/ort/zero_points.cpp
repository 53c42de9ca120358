#include "ort/zero_points.h"

#include <dlfcn.h>

#include <algorithm>

#include "ort/attributes.h"
#include "runtime/error.h"

namespace kernelpack::ort {
namespace {

constexpr int largest_zero_point = 15;
constexpr std::string_view suffix = "_zero";

// The schema that names the node's inputs. The general node may run an op that has one.
const Schema& named_schema(const CustomOp& op, const OrtKernelInfo* info) {
  if (!op.schema.is_general()) return op.schema;
  const auto op_name = Attributes(op.api, info).text("op");
  for (const Schema& each : schemas())
    if (!each.is_general() && op_name == each.op_name) return each;
  return op.schema;
}

std::vector<uint8_t> copy_to_host(std::string_view bytes, const Device& device) {
  using Copy = cuda::Result (*)(uint64_t target, uint64_t source, uint64_t count);
  // The device has opened the driver already.
  static const auto copy = reinterpret_cast<Copy>(dlsym(dlopen("libcuda.so.1", RTLD_NOW), "cuMemcpy"));
  std::vector<uint8_t> host(bytes.size());
  const Device::Scope scope(device);
  if (const cuda::Result error = copy(reinterpret_cast<uint64_t>(host.data()),
                                      reinterpret_cast<uint64_t>(bytes.data()), bytes.size()))
    fail<std::runtime_error>("CUDA error ", error, " while reading its zero points");
  return host;
}

}  // namespace

void check_zero_points(const CustomOp& op, const OrtKernelInfo* info, const Device& device) {
  const OrtApi& api = op.api;
  const auto& names = named_schema(op, info).inputs;
  size_t count;
  check(api, api.KernelInfo_GetInputCount(info, &count));
  for (size_t index = 0; index < std::min(count, names.size()); ++index) {
    const std::string_view name = names[index];
    if (name.size() < suffix.size() || name.substr(name.size() - suffix.size()) != suffix) continue;
    int is_constant = 0;
    const OrtValue* value = nullptr;
    check(api, api.KernelInfoGetConstantInput_tensor(info, index, &is_constant, &value));
    if (!is_constant) continue;
    Tensor tensor;
    read_tensor(api, value, name, tensor);
    if (tensor.dtype != DType::uint8) continue;  // Planning refuses it.
    const std::string_view bytes = read_bytes(api, value);
    if (bytes.empty()) continue;
    const auto host =
        op.stand_in ? std::vector<uint8_t>(bytes.begin(), bytes.end()) : copy_to_host(bytes, device);
    if (const int largest = *std::max_element(host.begin(), host.end()); largest > largest_zero_point)
      fail<ValueError>(name, " holds ", largest, "; it must be unpacked, and 0 to ", largest_zero_point);
  }
}

}  // namespace kernelpack::ort
