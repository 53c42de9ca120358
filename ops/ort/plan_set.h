// The plans of all nodes with one signature: those that the model stores, and those that Python has made.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <shared_mutex>
#include <string>

#include "runtime/driver.h"
#include "runtime/plan.h"

namespace kernelpack::ort {

class PlanSet {
 public:
  // Nodes share a set for as long as one of them lives.
  static std::shared_ptr<PlanSet> shared(const std::string& signature, std::optional<std::string_view> stored,
                                         const Device& device);

  PlanSet(const std::string& signature, std::optional<std::string_view> stored, const Device& device);

  // The plan for these inputs, which it describes. `tensors` has max_operands entries, absent from
  // `input_count` on. The plan lives as long as the set.
  const Plan& select(const Tensor* tensors, int input_count, Description& description);

 private:
  const Plan* find(const Tensor* tensors, int input_count, Description& description) const;
  [[noreturn]] void fail_without_plan(const Tensor* tensors, int input_count) const;

  const std::string signature_;
  const Device& device_;
  std::set<std::string> foreign_architectures_;  // Of the stored plans, if this device can run none.
  mutable std::shared_mutex mutex_;
  std::deque<Plan> plans_;
};

}  // namespace kernelpack::ort
