#include "python/dispatcher.h"

#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "python/graph_memory.h"
#include "runtime/error.h"
#include "runtime/execution.h"

namespace kernelpack {
namespace {

void require_count(const char* what, size_t found, size_t wanted) {
  if (found != wanted) fail<TypeError>("the call has ", found, " ", what, "; the op takes ", wanted);
}

void read_raw(const Operands& operands, nb::tuple raw_arrays, Tensor* tensors) {
  require_count("arrays", raw_arrays.size(), operands.size());
  for (size_t index = 0; index < operands.size(); ++index) {
    const nb::object raw = raw_arrays[index];
    tensors[index].present = false;
    if (raw.is_none()) continue;
    const std::string& name = operands[index].name;
    const nb::object dtype = raw[0];
    std::vector<int64_t> shape, strides;
    uint64_t address;
    if (!nb::try_cast(raw[1], shape) || !nb::try_cast(raw[2], strides) || !nb::try_cast(raw[3], address) ||
        shape.size() != strides.size())
      fail<ValueError>(name, " is ", nb::repr(raw).c_str(), "; it must have one 64-bit stride for each size");
    tensors[index].assign(name, parse_dtype(name, nb::cast<std::string_view>(dtype)), shape.size(),
                          shape.data(), strides.data(), address);
  }
}

nb::list python_layouts(const Operands& operands, const Description& description) {
  nb::list layouts;
  for (size_t index = 0; index < operands.size(); ++index) {
    const Layout& layout = description.layouts[index];
    if (!layout.present)
      layouts.append(nb::none());
    else
      layouts.append(nb::make_tuple(dtype_name(layout.dtype), size_tuple(layout.shape, layout.rank),
                                    size_tuple(layout.strides, layout.rank), int(layout.levels),
                                    layout.aligned, layout.interleaved));
  }
  return layouts;
}

// As 8-byte words, since bytes are no type of an operand.
Tensor workspace_tensor(int64_t bytes) {
  const int64_t words = bytes / 8 + (bytes % 8 != 0);
  Tensor tensor;
  tensor.assign("the workspace", DType::int64, 1, &words, nullptr, 0);
  return tensor;
}

}  // namespace

struct Dispatcher::Call {
  Call(nb::handle options, nb::handle config) : options(options), config(config) {}

  bool read_scalars(nb::tuple values) {
    scalar_count = values.size();
    if (scalar_count > max_scalars) return false;
    for (size_t index = 0; index < scalar_count; ++index) {
      PyObject* value = PyTuple_GET_ITEM(values.ptr(), index);
      if (!PyFloat_Check(value) && !PyLong_CheckExact(value)) return false;
      scalars[index] = float(PyFloat_AsDouble(value));
      if (PyErr_Occurred()) {
        PyErr_Clear();
        return false;
      }
    }
    return true;
  }

  nb::handle options, config;
  Tensor tensors[max_operands];
  float scalars[max_scalars];
  size_t scalar_count;
  int ordinal;
  void* stream;
};

nb::tuple describe_raw(const Operands& operands, nb::tuple raw_arrays) {
  Tensor tensors[max_operands];
  Description description;
  read_raw(operands, raw_arrays, tensors);
  describe(operands, tensors, description);
  return nb::make_tuple(python_layouts(operands, description), description.tokens);
}

std::shared_ptr<const Plan> Dispatcher::find_plan(const Call& call, const Description& description) {
  const std::string key =
      signature(call.options, call.config, call.ordinal, description.layouts, operands_.size());
  if (auto plan = plans_.find(key, description.tokens)) return plan;
  const auto encoded = nb::cast<nb::bytes>(planner_(
      python_layouts(operands_, description), description.tokens, call.options, call.config, call.ordinal));
  // Other threads ran meanwhile, and may have planned the same.
  if (auto plan = plans_.find(key, description.tokens)) return plan;
  auto plan = std::make_shared<const Plan>(Plan::read({encoded.c_str(), encoded.size()}));
  require_count("arrays", operands_.size(), plan->operands.size());
  plan->require_accepts(description);
  plans_.add(key, plan);
  return plan;
}

// Returns the outputs: new ones from `allocate(tensor, device)`, and the others from `given`, if there is
// one.
template <class Allocate>
nb::object Dispatcher::run(Call& call, nb::handle given, const Allocate& allocate) {
  Description description;
  describe(operands_, call.tensors, description);
  const std::shared_ptr<const Plan> plan = find_plan(call, description);
  require_count("scalars", call.scalar_count, plan->scalars.size());
  Device& device = (driver_ ? *driver_ : Driver::system()).device(call.ordinal);
  const Execution execution(*plan, call.tensors, description, device);

  nb::object outputs = nb::steal(PyTuple_New(plan->outputs.size()));
  if (!outputs.is_valid()) throw nb::python_error();
  for (int index = 0; index < int(plan->outputs.size()); ++index) {
    const int operand = plan->input_count() + index;
    nb::object array = !description.layouts[operand].present ? allocate(execution.output(index), device)
                       : given ? nb::borrow(PyTuple_GET_ITEM(given.ptr(), operand))
                               : nb::none();
    PyTuple_SET_ITEM(outputs.ptr(), index, array.release().ptr());
  }
  // Freed on return: the allocator reuses it only for later work on the same stream.
  Tensor workspace = workspace_tensor(execution.workspace_bytes());
  const nb::object workspace_array = workspace.empty() ? nb::object() : allocate(workspace, device);
  {
    const nb::gil_scoped_release release;  // A launch waits when the GPU's queue is full.
    execution.launch(call.scalars, workspace.address, call.stream);
  }
  return outputs;
}

nb::object Dispatcher::run_torch(const TorchApi& torch, nb::tuple arrays, nb::tuple scalars,
                                 nb::handle options, nb::handle config) {
  require_count("arrays", arrays.size(), operands_.size());
  Call call(options, config);
  call.ordinal = torch.read(operands_, arrays, call.tensors);
  if (call.ordinal < 0 || !call.read_scalars(scalars)) return nb::none();
  call.stream = torch.current_stream(call.ordinal);
  nb::object outputs =
      run(call, arrays, [&](Tensor& tensor, const Device& device) { return torch.allocate(tensor, device); });
  for (size_t index = 0; index < operands_.size(); ++index)
    if (PyObject* array = PyTuple_GET_ITEM(arrays.ptr(), index);
        operands_[index].is_output && array != Py_None)
      torch.mark_written(array);
  return PyTuple_GET_SIZE(outputs.ptr()) == 1 ? nb::borrow(PyTuple_GET_ITEM(outputs.ptr(), 0)) : outputs;
}

nb::object Dispatcher::run_raw(nb::tuple raw_arrays, nb::tuple scalars, nb::handle options, nb::handle config,
                               int ordinal, uintptr_t stream, nb::handle allocate, bool keeps_for_graphs) {
  release_graph_memory();
  Call call(options, config);
  read_raw(operands_, raw_arrays, call.tensors);
  if (!call.read_scalars(scalars)) fail<TypeError>("the scalars must be at most ", max_scalars, " floats");
  call.ordinal = ordinal;
  call.stream = reinterpret_cast<void*>(stream);
  return run(call, nb::handle(), [&](Tensor& tensor, const Device& device) {
    const nb::object allocation = allocate(size_tuple(tensor.shape, tensor.rank), dtype_name(tensor.dtype));
    tensor.address = nb::cast<uint64_t>(allocation[1]);
    const nb::object array = allocation[0];
    if (keeps_for_graphs) keep_for_graph(array, device, call.stream);
    return array;
  });
}

}  // namespace kernelpack
