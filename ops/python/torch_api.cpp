#include "python/torch_api.h"

#include <optional>

#include "runtime/error.h"

namespace kernelpack {

// DLPackExchangeAPI, of DLPack 1.x.
struct TorchApi::ExchangeTable {
  uint32_t major_version, minor_version;
  void *older_table, *allocate_managed, *export_managed, *import_managed;
  int (*view)(PyObject* tensor, nb::dlpack::dltensor* view);
  int (*current_stream)(int32_t device_type, int32_t ordinal, void** stream);
};

namespace {

std::optional<DType> from_dlpack(nb::dlpack::dtype dtype) {
  // In DType's order.
  constexpr struct {
    uint8_t code, bits;
  } known[dtype_count] = {{4, 16}, {2, 16}, {2, 32}, {10, 8}, {0, 32}, {0, 64}, {1, 8}};
  for (int index = 0; index < dtype_count; ++index)
    if (dtype.code == known[index].code && dtype.bits == known[index].bits && dtype.lanes == 1)
      return DType(index);
  return std::nullopt;
}

// The imaginary part of a conjugate negates lazily. Its elements are never adjacent, which spares asking most
// tensors.
bool is_negated(nb::handle array, const Tensor& tensor) {
  for (int axis = 0; axis < tensor.rank; ++axis)
    if (tensor.shape[axis] > 1 && tensor.strides[axis] == 1) return false;
  return array.attr("is_neg")().is(Py_True);
}

nb::object interned(const char* text) { return nb::steal(PyUnicode_InternFromString(text)); }

}  // namespace

nb::object size_tuple(const int64_t* sizes, int count) {
  nb::object tuple = nb::steal(PyTuple_New(count));
  if (!tuple.is_valid()) throw nb::python_error();
  for (int index = 0; index < count; ++index)
    PyTuple_SET_ITEM(tuple.ptr(), index, nb::int_(sizes[index]).release().ptr());
  return tuple;
}

TorchApi::TorchApi(nb::handle hooks)
    : device_type_(nb::cast<int>(hooks.attr("dlpack_device_type"))),
      tensor_type_(hooks.attr("tensor_type")),
      parameter_type_(hooks.attr("parameter_type")),
      no_dispatch_(tensor_type_.attr("__torch_dispatch__")),
      is_grad_enabled_(hooks.attr("is_grad_enabled")),
      mode_count_(hooks.attr("dispatch_mode_count")),
      is_tracing_(hooks.attr("is_tracing")),
      allocate_(hooks.attr("allocate")),
      allocate_on_current_(hooks.attr("allocate_on_current_device")),
      increment_version_(hooks.attr("increment_version")),
      requires_grad_name_(interned("requires_grad")),
      dispatch_name_(interned("__torch_dispatch__")) {
  for (int index = 0; index < dtype_count; ++index)
    dtypes_[index] = hooks.attr("dtypes")[dtype_name(DType(index))];
  const nb::object capsule = tensor_type_.attr("__dlpack_c_exchange_api__");
  exchange_ = static_cast<ExchangeTable*>(PyCapsule_GetPointer(capsule.ptr(), "dlpack_exchange_api"));
  if (!exchange_) throw nb::python_error();
  if (exchange_->major_version != 1)
    fail<std::runtime_error>("this torch has DLPack ", exchange_->major_version,
                             "; kernelpack needs DLPack 1");
}

bool TorchApi::is_plain(nb::handle array) const {
  const nb::handle type = array.type();
  if (type.is(tensor_type_) || type.is(parameter_type_)) return true;
  return PyType_IsSubtype(Py_TYPE(array.ptr()), reinterpret_cast<PyTypeObject*>(tensor_type_.ptr())) &&
         nb::getattr(type, dispatch_name_).is(no_dispatch_);
}

int TorchApi::read(const Operands& operands, nb::handle arrays, Tensor* tensors) const {
  if (PyObject_IsTrue(mode_count_().ptr()) || is_tracing_().is(Py_True)) return -1;
  const bool records_gradients = is_grad_enabled_().is(Py_True);
  int ordinal = -1;
  for (size_t index = 0; index < operands.size(); ++index) {
    const nb::handle array = PyTuple_GET_ITEM(arrays.ptr(), index);
    tensors[index].present = false;
    if (array.is_none()) continue;
    if (!is_plain(array) || (records_gradients && nb::getattr(array, requires_grad_name_).is(Py_True)))
      return -1;
    nb::dlpack::dltensor view;
    if (exchange_->view(array.ptr(), &view) != 0) {
      PyErr_Clear();
      return -1;
    }
    const std::optional<DType> dtype = from_dlpack(view.dtype);
    if (!dtype || view.device.device_type != device_type_) return -1;
    if (ordinal >= 0 && ordinal != view.device.device_id) return -1;
    ordinal = view.device.device_id;
    Tensor& tensor = tensors[index];
    tensor.assign(operands[index].name, *dtype, view.ndim, view.shape, view.strides,
                  reinterpret_cast<uint64_t>(view.data) + view.byte_offset);
    if (!view.data && !tensor.empty()) return -1;  // A wrapper, or a tensor whose storage was freed.
    if (is_negated(array, tensor)) return -1;
  }
  return ordinal;
}

nb::object TorchApi::allocate(Tensor& tensor, const Device& device) const {
  // The exchange table can allocate too, but its tensors wrap foreign storage: they cannot be resized, and
  // record_stream() ignores them.
  const nb::object shape = size_tuple(tensor.shape, tensor.rank);
  const nb::handle dtype = dtypes_[int(tensor.dtype)];
  nb::object array = !allocate_on_current_.is_none() && device.is_current()
                         ? allocate_on_current_(shape, size_tuple(tensor.strides, tensor.rank), dtype)
                         : allocate_(shape, dtype, device.ordinal);
  nb::dlpack::dltensor view;
  if (exchange_->view(array.ptr(), &view) != 0) throw nb::python_error();
  // torch's current device can differ from the driver's, while it has no context yet.
  if (view.device.device_id != device.ordinal) {
    array = allocate_(shape, dtype, device.ordinal);
    if (exchange_->view(array.ptr(), &view) != 0) throw nb::python_error();
  }
  tensor.address = reinterpret_cast<uint64_t>(view.data) + view.byte_offset;
  return array;
}

void* TorchApi::current_stream(int ordinal) const {
  void* stream = nullptr;
  if (exchange_->current_stream(device_type_, ordinal, &stream) != 0) throw nb::python_error();
  return stream;
}

void TorchApi::mark_written(nb::handle array) const { increment_version_(nb::make_tuple(array)); }

}  // namespace kernelpack
