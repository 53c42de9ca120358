#include "ort/plan_set.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <tuple>

#include "ort/planner.h"
#include "ort/stored_plans.h"
#include "runtime/error.h"

namespace kernelpack::ort {
namespace {

std::string compile_command(const Device& device) {
  // One of `KNOWN_GPUS` for each compute capability.
  static const std::map<int, const char*> names = {{80, "a100"}, {86, "a10"},   {89, "l40s"},
                                                   {90, "h100"}, {100, "b200"}, {120, "rtx5090"}};
  const auto found = names.find(device.capability);
  const std::string name = found == names.end() ? "sm_" + std::to_string(device.capability) : found->second;
  return "`kernelpack onnx compile IN OUT --gpu " + name + "`";
}

bool has_same_operands(const Plan& first, const Plan& second) {
  const auto same = [](const Operand& a, const Operand& b) {
    return std::tie(a.role, a.is_output, a.pairs_with) == std::tie(b.role, b.is_output, b.pairs_with);
  };
  return std::equal(first.operands.begin(), first.operands.end(), second.operands.begin(),
                    second.operands.end(), same);
}

}  // namespace

std::shared_ptr<PlanSet> PlanSet::shared(const std::string& signature, std::optional<std::string_view> stored,
                                         const Device& device) {
  using Key = std::tuple<std::string, size_t, const Device*>;
  static std::mutex mutex;
  static auto& sets = *new std::map<Key, std::weak_ptr<PlanSet>>;
  const std::lock_guard lock(mutex);
  for (auto each = sets.begin(); each != sets.end();)
    each = each->second.expired() ? sets.erase(each) : ++each;
  auto& known = sets[{signature, std::hash<decltype(stored)>()(stored), &device}];
  auto set = known.lock();
  if (!set) known = set = std::make_shared<PlanSet>(signature, stored, device);
  return set;
}

PlanSet::PlanSet(const std::string& signature, std::optional<std::string_view> stored, const Device& device)
    : signature_(signature), device_(device) {
  if (!stored) return;
  try {
    for (Plan& plan : read_stored_plans(*stored, signature)) {
      if (plan.capability == device.capability)
        plans_.push_back(std::move(plan));
      else
        foreign_architectures_.insert(plan.architecture);
    }
    if (!plans_.empty()) foreign_architectures_.clear();
  } catch (const ValueError& error) {
    fail<ValueError>(error.what(), ". Run ", compile_command(device));
  }
}

const Plan& PlanSet::select(const Tensor* tensors, int input_count, Description& description) {
  if (const std::shared_lock lock(mutex_); const Plan* known = find(tensors, input_count, description))
    return *known;
  // No lock is held here: planning takes seconds, and needs the GIL.
  auto made = request_plan(signature_, tensors, input_count, device_.ordinal);
  const std::lock_guard lock(mutex_);
  if (const Plan* known = find(tensors, input_count, description)) return *known;
  if (!made) fail_without_plan(tensors, input_count);
  describe(made->operands, tensors, description);
  return plans_.emplace_back(std::move(*made));
}

const Plan* PlanSet::find(const Tensor* tensors, int input_count, Description& description) const {
  const Plan* described = nullptr;
  for (const Plan& plan : plans_) {
    if (plan.input_count() < input_count || (described && !plan.covers(description.tokens))) continue;
    // Stored plans may be from a release in which the op had fewer inputs.
    if (!described || !has_same_operands(plan, *described)) {
      describe(plan.operands, tensors, description);
      described = &plan;
    }
    if (plan.accepts(description)) return &plan;
  }
  return nullptr;
}

void PlanSet::fail_without_plan(const Tensor* tensors, int input_count) const {
  std::string reason = "the model stores no plan for " + signature_;
  for (int index = 0; index < input_count; ++index)
    if (const Tensor& each = tensors[index]; each.present)
      reason += (index ? ", " : " on ") + (dtype_name(each.dtype) + spell_sizes(each.shape, each.rank)) +
                (each.address % vector_bytes ? " not aligned to 16 bytes" : "");
  if (!foreign_architectures_.empty()) {
    reason = "the model was compiled for ";
    for (const std::string& architecture : foreign_architectures_) reason += architecture + ", ";
    reason += "and this GPU is sm_" + std::to_string(device_.capability);
  }
  fail<ValueError>(reason, ". Run ", compile_command(device_),
                   ", or in Python call kernelpack.onnx.library_path()");
}

}  // namespace kernelpack::ort
