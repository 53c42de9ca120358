// All that the library knows about each node. kernelpack/onnx/_schema.py defines them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ort/api.h"
#include "runtime/describe.h"
#include "runtime/driver.h"

namespace kernelpack::ort {

constexpr int plans_input = max_operands - 1;

struct Option {
  enum class Kind { flag, integer, real, text };
  const char* name;
  Kind kind;
  const char* default_json;  // Null if the attribute is required.
  bool is_added;             // Models from before it was added find their plans without it.
};

struct Scalar {
  const char* name;
  float default_value;
};

// An output has the first input's leading dimensions, and then this size.
struct Width {
  std::string_view source;  // An input, or else an integer attribute.
  int axis = -1;            // Of the operand, which is the input after any transposition.
  int divisor = 1;
};

struct OutputSchema {
  Width width;
  std::optional<DType> dtype = {};  // By default the first input's.
};

// The attribute says that the weight, and its parts of the same rank, have the last two axes swapped.
struct Transposition {
  const char* attribute;
  int weight;  // Inputs go by their positions.
  std::vector<int> parts;
};

// With `interleaved`, the input `gate` holds both. If it has no rows of its own, both get all of it.
struct Pair {
  enum class Rows { always, by_format, never };
  int gate, up;
  Rows has_rows;
};

struct Schema {
  const char* type;
  const char* op_name;  // Null for the general node, whose attributes tell what the rest would.
  int required_inputs;
  std::vector<std::string_view> inputs = {};
  std::vector<OutputSchema> outputs = {};
  std::vector<Option> options = {};
  std::vector<Scalar> scalars = {};
  std::vector<Transposition> transpositions = {};
  std::vector<Pair> pairs = {};  // The weights first.

  bool is_general() const { return !op_name; }
  bool has_option(std::string_view name) const;
  // The input's position, or -1.
  int input(std::string_view name) const;
};

const std::vector<Schema>& schemas();

// The rows of a weight that share a scale, or 0 if all do.
int rows_per_scale(std::string_view weight_format);

// A node for one pair of types. They are fixed so that outputs get a type even where no shape is known.
struct CustomOp : OrtCustomOp {
  const OrtApi& api;
  Driver* stand_in;  // If set, the op runs on the CPU provider.
  const Schema& schema;
  ElementType input_type, output_type;
};

}  // namespace kernelpack::ort
