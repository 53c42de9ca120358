#include "ort/kernel.h"

#include <algorithm>
#include <cstdlib>

#include "ort/zero_points.h"
#include "runtime/error.h"
#include "runtime/execution.h"

namespace kernelpack::ort {
namespace {

// As the provider's own products decide: by its option use_tf32, and by the variable that cuBLAS reads.
bool provider_uses_tf32(const OrtApi& api, const OrtKernelContext* context) {
  if (const char* value = std::getenv("NVIDIA_TF32_OVERRIDE"); value && value == std::string_view("0"))
    return false;
  void* option;  // The value itself. A provider without streams has no such option.
  return !succeeded(api,
                    api.KernelContext_GetResource(context, ORT_CUDA_RESOURCE_VERSION, use_tf32_t, &option)) ||
         option;
}

}  // namespace

std::string node_label(const CustomOp& op, const OrtKernelInfo* info) {
  const OrtApi& api = op.api;
  std::string name =
      read_text(api, [&](char* text, size_t* size) { return api.KernelInfo_GetNodeName(info, text, size); });
  if (name.empty())
    name = read_text(
        api, [&](char* text, size_t* size) { return api.KernelInfo_GetOutputName(info, 0, text, size); });
  return op.schema.type + (" node '" + name + "'");
}

Kernel::Kernel(const CustomOp& op, const OrtKernelInfo* info)
    : api(op.api),
      label(node_label(op, info)),
      schema_(op.schema),
      views_(schema_, Attributes(api, info)),
      signature_(Attributes(api, info).signature(schema_, true)),
      signature_without_tf32_(Attributes(api, info).signature(schema_, false)),
      scalars_(Attributes(api, info).scalars(schema_)),
      workspaces_(api, info) {
  read_input_names(info);
  check(api, api.KernelInfo_GetOutputCount(info, &output_count_));
  device_ = &(op.stand_in ? *op.stand_in : Driver::system()).device(workspaces_.device_ordinal());
  check_zero_points(op, info, *device_);
}

void Kernel::read_input_names(const OrtKernelInfo* info) {
  size_t count;
  check(api, api.KernelInfo_GetInputCount(info, &count));
  for (size_t index = 0; index < count; ++index) {
    const auto read = [&](char* text, size_t* size) {
      return api.KernelInfo_GetInputName(info, index, text, size);
    };
    if (read_text(api, read).empty()) continue;
    if (index == plans_input) {
      has_stored_plans_ = true;
    } else if (!schema_.is_general() && index >= schema_.inputs.size()) {
      fail<ValueError>("it has ", index + 1, " inputs; in this release it takes up to ",
                       schema_.inputs.size());
    } else {
      for (size_t next = input_names_.size(); next <= index; ++next)
        input_names_.push_back(schema_.is_general() ? "input " + std::to_string(next)
                                                    : std::string(schema_.inputs[next]));
    }
  }
}

PlanSet& Kernel::plans(OrtKernelContext* context, DType element) {
  if (is_loaded_) return *plans_;
  const std::lock_guard lock(loading_);
  if (!plans_) {
    const OrtValue* stored = nullptr;
    if (has_stored_plans_) check(api, api.KernelContext_GetInput(context, plans_input, &stored));
    const bool withholds_tf32 = element == DType::float32 && !provider_uses_tf32(api, context);
    plans_ = PlanSet::shared(withholds_tf32 ? signature_without_tf32_ : signature_,
                             stored ? std::optional(read_bytes(api, stored)) : std::nullopt, *device_);
    is_loaded_ = true;
  }
  return *plans_;
}

void Kernel::run(OrtKernelContext* context) {
  Tensor tensors[max_operands];
  for (Tensor& tensor : tensors) tensor.present = false;
  for (size_t index = 0; index < input_names_.size(); ++index) {
    const OrtValue* value;
    check(api, api.KernelContext_GetInput(context, index, &value));
    read_tensor(api, value, input_names_[index], tensors[index]);
  }
  views_.apply(tensors);
  int input_count = plans_input;
  while (input_count > 1 && !tensors[input_count - 1].present) --input_count;

  Description description;
  if (!tensors[0].present) fail<ValueError>("its first input is absent; it is required");
  const Plan& plan = plans(context, tensors[0].dtype).select(tensors, input_count, description);
  check_counts(plan);
  const Execution execution(plan, tensors, description, *device_);
  for (size_t index = 0; index < output_count_; ++index)
    allocate_output(context, index, plan.operands[plan.input_count() + index], execution.output(index));
  // I/O binding lets a caller choose where outputs lie, so this checks that they overlap nothing.
  Description with_outputs;
  describe(plan.operands, tensors, with_outputs);

  void* stream;
  check(api, api.KernelContext_GetGPUComputeStream(context, &stream));
  const auto workspace = workspaces_.take(context, *device_, stream, execution.workspace_bytes());
  execution.launch(scalars_.data(), reinterpret_cast<uint64_t>(workspace.get()), stream);
}

void Kernel::check_counts(const Plan& plan) const {
  if (plan.outputs.size() != output_count_)
    fail<ValueError>("it has ", output_count_, " outputs; ", plan.op_name, " gives ", plan.outputs.size());
  if (plan.scalars.size() != scalars_.size())
    fail<ValueError>("scalars has ", scalars_.size(), " values; ", plan.op_name, " needs ",
                     plan.scalars.size());
}

void Kernel::allocate_output(OrtKernelContext* context, int index, const Operand& operand,
                             Tensor& output) const {
  OrtValue* value;
  check(api, api.KernelContext_GetOutput(context, index, output.shape, output.rank, &value));
  Tensor allocated;
  read_tensor(api, value, operand.name, allocated);
  if (!allocated.present) fail<ValueError>("output ", operand.name, " has no name; it needs one");
  if (allocated.dtype != output.dtype)
    fail<TypeError>("output ", operand.name, " is ", dtype_name(allocated.dtype),
                    " in the graph; the op gives ", dtype_name(output.dtype));
  output.address = allocated.address;
}

}  // namespace kernelpack::ort
