// Splits a call's arrays into what is fixed, and so selects a plan, and a plan's run-time variables.
// kernelpack/_core/problem.py defines the terms.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "runtime/tensor.h"

namespace kernelpack {

constexpr int max_operands = 32;
constexpr int vector_bytes = 16;

enum class Role : uint8_t { rows, broadcast, fixed };

struct Operand {
  std::string name;
  Role role = Role::fixed;
  bool is_output = false;
  int pairs_with = -1;     // An operand's index, or -1.
  uint32_t may_alias = 0;  // Bit i stands for operand i.
};

// The inputs and then the outputs. The first has rows.
using Operands = std::vector<Operand>;

// An absent operand's layout has only `present` set.
struct Layout {
  bool present;
  DType dtype;
  uint8_t rank;
  uint8_t levels;
  bool aligned;
  bool interleaved;
  int64_t shape[max_rank];
  int64_t strides[max_rank];

  bool operator==(const Layout& other) const;
  std::string spell() const;
};

// Merged leading dimensions. A layout's first `levels` entries are set, the innermost first.
struct Levels {
  int64_t sizes[max_rank];
  int64_t strides[max_rank];
};

// Indexed like the operands. It is meant for the stack: describe() sets all that is read later.
struct Description {
  int64_t tokens;
  Layout layouts[max_operands];
  Levels levels[max_operands];
};

// `tensors` has one entry per operand; the outputs that are yet to be allocated are absent. Throws TypeError
// or ValueError for arrays that fit no plan, overlapping outputs included. Allocates nothing.
void describe(const Operands& operands, const Tensor* tensors, Description& description);

}  // namespace kernelpack
