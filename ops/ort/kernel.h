// One node of one session. ONNX Runtime may run it on several threads at once.
#pragma once

#include <atomic>
#include <mutex>

#include "ort/plan_set.h"
#include "ort/views.h"
#include "ort/workspace.h"

namespace kernelpack::ort {

// As in "MoE node 'layer0'". A node with no name goes by its first output's.
std::string node_label(const CustomOp& op, const OrtKernelInfo* info);

class Kernel {
 public:
  Kernel(const CustomOp& op, const OrtKernelInfo* info);

  void run(OrtKernelContext* context);

  const OrtApi& api;
  const std::string label;

 private:
  void read_input_names(const OrtKernelInfo* info);
  PlanSet& plans(OrtKernelContext* context, DType element);
  void check_counts(const Plan& plan) const;
  void allocate_output(OrtKernelContext* context, int index, const Operand& operand, Tensor& output) const;

  const Schema& schema_;
  const Views views_;
  const std::string signature_, signature_without_tf32_;
  const std::vector<float> scalars_;
  std::vector<std::string> input_names_;  // Up to the last input that is present, less the plans.
  size_t output_count_;
  bool has_stored_plans_ = false;
  Workspaces workspaces_;
  Device* device_;

  std::mutex loading_;
  std::atomic<bool> is_loaded_ = false;
  std::shared_ptr<PlanSet> plans_;
};

}  // namespace kernelpack::ort
