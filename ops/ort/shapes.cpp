#include "ort/shapes.h"

#include <algorithm>
#include <atomic>

namespace kernelpack::ort {
namespace {

struct Dimension {
  int64_t size = -1;
  std::string symbol = {};
};
using Shape = std::vector<Dimension>;

// ONNX Runtime would take a size of -1 for a real one, and two equal symbols for equal sizes.
std::string new_symbol() {
  static std::atomic<uint64_t> count;
  return "kernelpack_unknown_" + std::to_string(count++);
}

class Inference {
 public:
  Inference(const CustomOp& op, OrtShapeInferContext* context) : op_(op), api_(op.api), context_(context) {}

  void infer_general() const {
    const auto types = attribute<int64_t>("output_types", ORT_OP_ATTR_INTS);
    const auto ranks = attribute<int64_t>("output_ranks", ORT_OP_ATTR_INTS);
    for (size_t index = 0; index < std::min(types.size(), ranks.size()); ++index)
      for (int dtype = 0; dtype < dtype_count; ++dtype)
        if (types[index] == element_type(DType(dtype)) && 0 <= ranks[index] && ranks[index] <= max_rank)
          set_output(index, element_type(DType(dtype)), Shape(ranks[index]));
  }

  void infer_from_schema() const {
    Shape shape = input_shape(0);
    if (shape.empty()) return;  // An unknown rank looks like a scalar here.
    ElementType first_type;     // Not `op_`'s: ONNX Runtime infers through one op for all of its name.
    check(api_, api_.GetTensorElementType(input_info(0), &first_type));
    const auto out_dtype = attribute<char>("out_dtype", ORT_OP_ATTR_STRING);
    // Some releases count the terminating zero.
    const bool is_widened = op_.schema.has_option("out_dtype") &&
                            std::string(out_dtype.begin(), out_dtype.end()).c_str() == std::string("float32");
    for (size_t index = 0; index < op_.schema.outputs.size(); ++index) {
      const OutputSchema& output = op_.schema.outputs[index];
      const auto dtype = is_widened ? DType::float32 : output.dtype;
      shape.back() = dimension(output.width);
      set_output(index, dtype ? element_type(*dtype) : first_type, shape);
    }
  }

 private:
  // Empty if the attribute is absent or of another type.
  template <class T>
  std::vector<T> attribute(const char* name, OrtOpAttrType type) const {
    const OrtOpAttr* found;
    std::vector<T> values(max_operands);
    size_t bytes;
    if (!succeeded(api_, api_.ShapeInferContext_GetAttribute(context_, name, &found)) ||
        !succeeded(api_, api_.ReadOpAttr(found, type, values.data(), values.size() * sizeof(T), &bytes)))
      return {};
    values.resize(bytes / sizeof(T));
    return values;
  }

  int64_t integer(const char* name, int64_t default_value) const {
    const auto values = attribute<int64_t>(name, ORT_OP_ATTR_INT);
    return values.empty() ? default_value : values[0];
  }

  const OrtTensorTypeAndShapeInfo* input_info(size_t index) const {
    OrtTensorTypeAndShapeInfo* info;  // The context owns it.
    check(api_, api_.ShapeInferContext_GetInputTypeShape(context_, index, &info));
    return info;
  }

  Shape input_shape(size_t index) const {
    const OrtTensorTypeAndShapeInfo* info = input_info(index);
    size_t rank;
    check(api_, api_.GetDimensionsCount(info, &rank));
    std::vector<int64_t> sizes(rank);
    std::vector<const char*> symbols(rank, "");
    check(api_, api_.GetDimensions(info, sizes.data(), rank));
    check(api_, api_.GetSymbolicDimensions(info, symbols.data(), rank));
    Shape shape;
    for (size_t axis = 0; axis < rank; ++axis) shape.push_back({sizes[axis], symbols[axis]});
    return shape;
  }

  Dimension dimension(const Width& width) const {
    const int input = op_.schema.input(width.source);
    if (input < 0) return {integer(std::string(width.source).c_str(), -1)};
    Shape shape = input_shape(input);
    for (const Transposition& each : op_.schema.transpositions) {
      if (each.weight != input) continue;
      if (shape.size() < 2) return {};
      if (integer(each.attribute, 0)) std::swap(shape.end()[-2], shape.end()[-1]);
    }
    const Dimension& whole = shape.end()[width.axis];
    return width.divisor == 1 ? whole : Dimension{whole.size < 0 ? -1 : whole.size / width.divisor};
  }

  void set_output(size_t index, ElementType type, Shape shape) const {
    std::vector<int64_t> sizes;
    std::vector<const char*> symbols;
    for (Dimension& each : shape) {
      if (each.size < 0 && each.symbol.empty()) each.symbol = new_symbol();
      sizes.push_back(std::max<int64_t>(each.size, -1));
      symbols.push_back(each.symbol.c_str());
    }
    OrtTensorTypeAndShapeInfo* info;
    check(api_, api_.CreateTensorTypeAndShapeInfo(&info));
    const Owned<OrtTensorTypeAndShapeInfo> owned(info, api_.ReleaseTensorTypeAndShapeInfo);
    check(api_, api_.SetTensorElementType(info, type));
    check(api_, api_.SetDimensions(info, sizes.data(), sizes.size()));
    check(api_, api_.SetSymbolicDimensions(info, symbols.data(), symbols.size()));
    check(api_, api_.ShapeInferContext_SetOutputTypeShape(context_, index, info));
  }

  const CustomOp& op_;
  const OrtApi& api_;
  OrtShapeInferContext* context_;
};

}  // namespace

void infer_shapes(const CustomOp& op, OrtShapeInferContext* context) {
  const Inference inference(op, context);
  op.schema.is_general() ? inference.infer_general() : inference.infer_from_schema();
}

}  // namespace kernelpack::ort
