// Reads a node's attributes while its kernel is created. One of the wrong type throws TypeError.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ort/nodes.h"

namespace kernelpack::ort {

class Attributes {
 public:
  Attributes(const OrtApi& api, const OrtKernelInfo* info) : api_(api), info_(info) {}

  std::optional<int64_t> integer(const char* name) const;
  std::optional<float> real(const char* name) const;
  std::optional<std::string> text(const char* name) const;
  bool flag(const char* name, bool default_value = false) const {
    return integer(name).value_or(default_value);
  }

  // The op's name, a space, and its options as JSON. With the inputs' layouts, this selects a plan.
  std::string signature(const Schema& schema, bool may_use_tf32) const;
  std::vector<float> scalars(const Schema& schema) const;

 private:
  // Whether the attribute is there, with the type that Python would name `wanted`.
  bool has(const char* name, std::string_view wanted) const;
  std::string json_value(const Option& option) const;

  const OrtApi& api_;
  const OrtKernelInfo* info_;
};

}  // namespace kernelpack::ort
