// Turns a node's contiguous inputs into the op's strided operands, as `operand_views` in _calls.py does.
#pragma once

#include <string>
#include <vector>

#include "ort/attributes.h"

namespace kernelpack::ort {

class Views {
 public:
  Views(const Schema& schema, const Attributes& attributes);

  // `tensors` has an entry for each of the schema's inputs.
  void apply(Tensor* tensors) const;

 private:
  void transpose(const Transposition& transposition, Tensor* tensors) const;
  void split(const Pair& pair, int axis, Tensor* tensors) const;

  const Schema& schema_;
  std::vector<Transposition> transpositions_;  // Those that the node asks for.
  bool is_interleaved_ = false;
  bool scales_have_rows_ = true;
};

}  // namespace kernelpack::ort
