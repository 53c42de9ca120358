// Runs one op's calls: finds the plan, allocates and launches. Python is asked only for a missing plan.
#pragma once

#include <nanobind/nanobind.h>

#include "python/plan_cache.h"
#include "python/torch_api.h"
#include "runtime/driver.h"

namespace kernelpack {

// `raw_arrays` holds, per operand, None or (dtype name, shape, strides, address).
// Returns (layouts, tokens), with None or the fields of a Python Layout per operand.
nb::tuple describe_raw(const Operands& operands, nb::tuple raw_arrays);

class Dispatcher {
 public:
  // `planner(layouts, tokens, options, config, ordinal)` returns an encoded plan.
  // Without a `driver` it is the system's, opened by the first launch.
  Dispatcher(Operands operands, nb::object planner, size_t max_signatures, Driver* driver)
      : operands_(std::move(operands)),
        planner_(std::move(planner)),
        plans_(max_signatures),
        driver_(driver) {}

  // Returns the output, or a tuple of several. Returns None, having done nothing, if a scalar is no plain
  // number or TorchApi::read leaves the call to Python.
  nb::object run_torch(const TorchApi& torch, nb::tuple arrays, nb::tuple scalars, nb::handle options,
                       nb::handle config);

  // `allocate(shape, dtype name)` returns (array, address). Returns a tuple with each output that was
  // allocated, and None for each that was given. `keeps_for_graphs` is for an allocator that knows nothing of
  // graph capture: what it gives during one then lives as long as the graph.
  nb::object run_raw(nb::tuple raw_arrays, nb::tuple scalars, nb::handle options, nb::handle config,
                     int ordinal, uintptr_t stream, nb::handle allocate, bool keeps_for_graphs);

 private:
  struct Call;

  std::shared_ptr<const Plan> find_plan(const Call& call, const Description& description);
  template <class Allocate>
  nb::object run(Call& call, nb::handle given, const Allocate& allocate);

  const Operands operands_;
  const nb::object planner_;
  PlanCache plans_;
  Driver* driver_;
};

}  // namespace kernelpack
