// Reads and allocates torch tensors without linking torch: through its DLPack C exchange table, and
// through functions that kernelpack/_runtime/arrays.py hands over.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include "runtime/describe.h"
#include "runtime/driver.h"

namespace kernelpack {

namespace nb = nanobind;

class TorchApi {
 public:
  // `hooks` is a TorchHooks.
  explicit TorchApi(nb::handle hooks);

  // Fills `tensors` and returns their device. Returns -1 for a call that Python must look at: one with
  // anything but plain tensors of supported types on one GPU, or one that autograd or a tracer must see.
  int read(const Operands& operands, nb::handle arrays, Tensor* tensors) const;
  // Returns a new tensor with the type, shape and strides of `tensor`, whose address it sets.
  nb::object allocate(Tensor& tensor, const Device& device) const;
  void* current_stream(int ordinal) const;
  void mark_written(nb::handle array) const;

 private:
  struct ExchangeTable;

  bool is_plain(nb::handle array) const;

  const ExchangeTable* exchange_;
  int device_type_;
  nb::object tensor_type_, parameter_type_, no_dispatch_, is_grad_enabled_, mode_count_, is_tracing_;
  nb::object allocate_, allocate_on_current_, increment_version_, dtypes_[dtype_count];
  nb::object requires_grad_name_, dispatch_name_;
};

// A tuple of ints.
nb::object size_tuple(const int64_t* sizes, int count);

}  // namespace kernelpack
