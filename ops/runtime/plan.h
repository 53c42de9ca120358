// A compiled plan, read from the bytes that kernelpack/_runtime/plan_format.py writes. It never changes once
// read.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/describe.h"

namespace kernelpack {

constexpr int max_sizes = 2048;
constexpr int max_scalars = 32;
constexpr int max_args_bytes = 4096;
constexpr int max_map_rank = 5;
constexpr int tensor_map_bytes = 128;
constexpr int tensor_map_alignment_bytes = 64;

// One step of a size expression. Its sides are earlier steps, a constant, or an operand and a level.
struct Size {
  enum class Operation : uint8_t {
    constant,
    tokens,
    sm_count,
    level_size,
    level_stride,
    add,
    multiply,
    divide,
    minimum,
    maximum
  };
  Operation operation;
  int64_t left, right;
};

using SizeIndex = int;  // Into Plan::sizes.

struct Address {
  int operand;  // -1 is the workspace.
  SizeIndex offset_bytes;
};

struct TensorMap {
  Address address;
  int element_bytes, swizzle_bytes, promotion_bytes;
  std::vector<SizeIndex> shape, strides_bytes;
  std::vector<uint32_t> box;
};

// One member of a kernel's Args. Its kind says which of the values below it holds.
struct Field {
  enum class Kind : uint8_t { int32, int64, constant_float, scalar, pointer, tensor_map };
  std::string name;
  Kind kind;
  int offset_bytes;
  int index;  // Of a size, a scalar, or one of the launch's tensor maps.
  float constant;
  Address address;
};

// There is one per distinct kernel in the process. It is never freed, since CUDA graphs may outlive a plan.
struct Cubin {
  std::string key, entry_point, bytes;
  int threads, shared_bytes, args_bytes;
};

struct Launch {
  const Cubin* cubin;
  SizeIndex grid[3];
  int cluster;
  std::vector<Field> fields;
  std::vector<TensorMap> tensor_maps;
};

struct Output {
  DType dtype;
  std::vector<SizeIndex> shape;  // For rows, the width alone.
};

struct NamedScalar {
  std::string name;
  float default_value;
};

// Gives the cubin with that key for a plan that was encoded without its cubins, or an empty view.
using CubinLookup = std::function<std::string_view(std::string_view key)>;

struct Plan {
  std::string op_name;
  std::string architecture;           // As in "sm_90a".
  int capability;                     // 90 for 9.0. The plan runs on devices of exactly this capability.
  int64_t first_tokens, last_tokens;  // The bucket, both ends included.
  Operands operands;
  std::vector<Layout> layouts;  // The preconditions, one per operand.
  std::vector<NamedScalar> scalars;
  std::vector<Size> sizes;
  std::vector<Output> outputs;  // Of the last outputs.size() operands.
  SizeIndex workspace_bytes;
  std::vector<Launch> launches;

  // Throws ValueError for bytes that are damaged or of another version. Keeps no view of its arguments.
  static Plan read(std::string_view bytes, const CubinLookup& find_cubin = nullptr);

  int input_count() const { return int(operands.size() - outputs.size()); }
  bool covers(int64_t tokens) const { return first_tokens <= tokens && tokens <= last_tokens; }
  // Whether the token count is in the bucket and every layout is the one planned for.
  bool accepts(const Description& description) const;
  // Throws a ValueError that says why, unless accepts().
  void require_accepts(const Description& description) const;
};

}  // namespace kernelpack
