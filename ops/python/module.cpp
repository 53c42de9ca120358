// kernelpack._native. Its types are in kernelpack/_native.pyi.
#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>

#include "python/dispatcher.h"
#include "runtime/error.h"

namespace kernelpack {
namespace {

Operands read_operands(nb::handle specs) {
  if (nb::len(specs) < 1 || nb::len(specs) > max_operands)
    fail<ValueError>("the op has ", nb::len(specs), " operands; it may have 1 to ", max_operands);
  Operands operands;
  for (const nb::handle spec : specs)
    operands.push_back({nb::cast<std::string>(spec[0]), Role(nb::cast<int>(spec[1])), nb::cast<bool>(spec[2]),
                        nb::cast<int>(spec[3]), nb::cast<uint32_t>(spec[4])});
  return operands;
}

Plan read_plan(nb::bytes encoded, nb::dict cubins) {
  return Plan::read({encoded.c_str(), encoded.size()}, [&](std::string_view key) {
    const nb::str name(key.data(), key.size());
    if (!cubins.contains(name)) return std::string_view();
    const auto cubin = nb::cast<nb::bytes>(cubins[name]);
    return std::string_view(cubin.c_str(), cubin.size());
  });
}

void translate_error(const std::exception_ptr& thrown, void*) {
  try {
    std::rethrow_exception(thrown);
  } catch (const TypeError& error) {
    PyErr_SetString(PyExc_TypeError, error.what());
  } catch (const ValueError& error) {
    PyErr_SetString(PyExc_ValueError, error.what());
  }
}

void define_module(nb::module_& module) {
  using namespace nb::literals;
  nb::set_leak_warnings(false);  // Dispatchers live in module-level caches until the process ends.
  nb::register_exception_translator(translate_error);

  module.def("describe", [](nb::handle specs, nb::tuple raw_arrays) {
    return describe_raw(read_operands(specs), raw_arrays);
  });

  nb::class_<Plan>(module, "Plan")
      .def_static("read", read_plan)
      .def_ro("op_name", &Plan::op_name)
      .def_ro("architecture", &Plan::architecture)
      .def_ro("first_tokens", &Plan::first_tokens)
      .def_ro("last_tokens", &Plan::last_tokens);

  nb::class_<Driver>(module, "Driver").def("__init__", [](Driver* driver, nb::dict addresses) {
    new (driver) Driver([&](const char* name) {
      return addresses.contains(name) ? reinterpret_cast<void*>(nb::cast<uintptr_t>(addresses[name]))
                                      : nullptr;
    });
  });

  nb::class_<TorchApi>(module, "TorchApi").def(nb::init<nb::handle>());

  nb::class_<Dispatcher>(module, "Dispatcher")
      .def(
          "__init__",
          [](Dispatcher* dispatcher, nb::handle specs, nb::object planner, size_t max_signatures,
             Driver* driver) {
            new (dispatcher) Dispatcher(read_operands(specs), std::move(planner), max_signatures, driver);
          },
          "operands"_a, "planner"_a, "max_signatures"_a, "driver"_a.none(), nb::keep_alive<1, 5>())
      .def("run_torch", &Dispatcher::run_torch, "torch"_a, "arrays"_a, "scalars"_a, "options"_a,
           "config"_a.none())
      .def("run_raw", &Dispatcher::run_raw, "arrays"_a, "scalars"_a, "options"_a, "config"_a.none(),
           "ordinal"_a, "stream"_a, "allocate"_a, "keeps_for_graphs"_a = false);
}

}  // namespace
}  // namespace kernelpack

NB_MODULE(_native, module) { kernelpack::define_module(module); }
