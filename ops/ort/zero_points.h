// Kernels take a zero point for a 4-bit code without looking, and a run must not wait for the GPU to check.
#pragma once

#include "ort/nodes.h"

namespace kernelpack::ort {

// Reads a node's constant zero points while its kernel is created. One above 15 throws ValueError.
void check_zero_points(const CustomOp& op, const OrtKernelInfo* info, const Device& device);

}  // namespace kernelpack::ort
