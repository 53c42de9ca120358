// One run of a plan. It lives on the caller's stack and allocates nothing:
//
//   describe(plan.operands, tensors, description);   // Then pick the plan that accepts() it.
//   Execution execution(plan, tensors, description, device);
//   for each output that is absent:  allocate execution.output(i), and set its address;
//   execution.launch(scalars, allocate(execution.workspace_bytes()), stream);
#pragma once

#include <cstdint>

#include "runtime/describe.h"
#include "runtime/driver.h"
#include "runtime/plan.h"

namespace kernelpack {

class Execution {
 public:
  // Runs every check that needs no new memory, and throws ValueError if one fails. Fills in the absent
  // outputs among `tensors` as contiguous arrays at address 0. The arguments must outlive this object.
  Execution(const Plan& plan, Tensor* tensors, const Description& description, Device& device);

  Tensor& output(int index) const { return tensors_[plan_.input_count() + index]; }
  int64_t workspace_bytes() const { return values_[plan_.workspace_bytes]; }

  // `scalars` has one value for each of the plan's. New outputs and the workspace must be aligned to 16
  // bytes. It launches within a Device::Scope.
  void launch(const float* scalars, uint64_t workspace, void* stream) const;

 private:
  int64_t evaluate(const Size& size) const;
  void shape_output(int index);
  void check_launch(const Launch& launch) const;
  bool is_empty(const Launch& launch) const;
  uint64_t resolve(const Address& address, uint64_t workspace) const;
  void fill_tensor_map(void* target, const TensorMap& map, uint64_t workspace) const;
  void fill_args(char* args, const Launch& launch, const float* scalars, uint64_t workspace) const;

  const Plan& plan_;
  Tensor* tensors_;
  const Description& description_;
  Device& device_;
  int64_t values_[max_sizes];
};

}  // namespace kernelpack
