#include "ort/views.h"

#include <utility>

#include "runtime/error.h"

namespace kernelpack::ort {
namespace {

[[noreturn]] void refuse_interleaving() {
  fail<ValueError>("interleaved is 1; it needs gated=1, no separate up inputs and no fp8_block weights");
}

void swap_last_two(Tensor& tensor) {
  std::swap(tensor.shape[tensor.rank - 2], tensor.shape[tensor.rank - 1]);
  std::swap(tensor.strides[tensor.rank - 2], tensor.strides[tensor.rank - 1]);
}

}  // namespace

Views::Views(const Schema& schema, const Attributes& attributes) : schema_(schema) {
  for (const Transposition& each : schema.transpositions)
    if (attributes.flag(each.attribute)) transpositions_.push_back(each);
  is_interleaved_ = !schema.pairs.empty() && attributes.flag("interleaved");
  if (!is_interleaved_) return;
  const int rows = rows_per_scale(attributes.text("weight_format").value_or("none"));
  if (!attributes.flag("gated", true) || rows > 1) refuse_interleaving();
  scales_have_rows_ = rows == 1;
}

void Views::apply(Tensor* tensors) const {
  for (const Transposition& each : transpositions_) transpose(each, tensors);
  if (!is_interleaved_) return;
  for (const Pair& pair : schema_.pairs) split(pair, tensors[schema_.pairs[0].gate].rank - 2, tensors);
}

void Views::transpose(const Transposition& transposition, Tensor* tensors) const {
  Tensor& weight = tensors[transposition.weight];
  if (!weight.present) return;
  if (weight.rank < 2)
    fail<ValueError>(schema_.inputs[transposition.weight], " has fewer than two dimensions; ",
                     transposition.attribute, " needs two");
  swap_last_two(weight);
  for (const int part : transposition.parts)
    if (tensors[part].present && tensors[part].rank == weight.rank) swap_last_two(tensors[part]);
}

void Views::split(const Pair& pair, int axis, Tensor* tensors) const {
  Tensor &gate = tensors[pair.gate], &up = tensors[pair.up];
  if (up.present) refuse_interleaving();
  if (!gate.present) return;
  int64_t offset_bytes = 0;
  if (pair.has_rows == Pair::Rows::always || (pair.has_rows == Pair::Rows::by_format && scales_have_rows_)) {
    if (axis < 0 || axis >= gate.rank || gate.shape[axis] % 2)
      fail<ValueError>(schema_.inputs[pair.gate], " has no even number of rows; interleaved needs one");
    offset_bytes = gate.strides[axis] * element_bytes(gate.dtype);
    gate.shape[axis] /= 2;
    gate.strides[axis] *= 2;
  }
  up = gate;
  up.address += offset_bytes;
}

}  // namespace kernelpack::ort
