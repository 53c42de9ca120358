// Keeps arrays alive for the CUDA graphs that were captured with their addresses. Both functions need the
// GIL.
#pragma once

#include <nanobind/nanobind.h>

#include "runtime/driver.h"

namespace kernelpack {

// Does nothing unless `stream` is being captured.
void keep_for_graph(nanobind::handle array, const Device& device, void* stream);

// Drops the arrays whose graphs no longer exist.
void release_graph_memory();

}  // namespace kernelpack
