#include "ort/nodes.h"

#include <algorithm>

namespace kernelpack::ort {
namespace {

#include "ort/node_table.inc"

}  // namespace

const std::vector<Schema>& schemas() {
  // Never destroyed, like the ops that refer to it.
  static const auto& table = *[] {
    auto* all = new std::vector<Schema>(named_schemas());
    all->push_back({"Call", nullptr, 1});
    return all;
  }();
  return table;
}

int rows_per_scale(std::string_view weight_format) {
  for (const auto& [name, rows] : shared_scales)
    if (name == weight_format) return rows;
  return 1;
}

bool Schema::has_option(std::string_view name) const {
  return std::any_of(options.begin(), options.end(),
                     [&](const Option& option) { return option.name == name; });
}

int Schema::input(std::string_view name) const {
  const auto found = std::find(inputs.begin(), inputs.end(), name);
  return found == inputs.end() ? -1 : int(found - inputs.begin());
}

}  // namespace kernelpack::ort
