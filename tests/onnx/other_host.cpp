// Shows the library the ONNX Runtime that loads this, changed in ways that the CPU provider cannot be.
#include <stdexcept>

#include "ort/ort_api.h"

extern "C" {

OrtStatus* (*register_ours)(OrtSessionOptions*, const OrtApiBase*);
bool uses_tf32, is_old, is_out_of_memory;

OrtStatus* RegisterCustomOps(OrtSessionOptions* options, const OrtApiBase* base) {
  static const OrtApi* real = base->GetApi(18);
  static OrtApi api = *real;
  api.KernelContext_GetResource = [](const OrtKernelContext*, int, int id, void** resource) -> OrtStatus* {
    *resource = reinterpret_cast<void*>(id == use_tf32_t && uses_tf32);
    return nullptr;
  };
  api.KernelContext_GetScratchBuffer = [](auto... arguments) -> OrtStatus* {
    if (is_out_of_memory) throw std::runtime_error("the arena is full");
    return real->KernelContext_GetScratchBuffer(arguments...);
  };
  const OrtApiBase changed{
      [](uint32_t version) -> const OrtApi* { return is_old && version > 23 ? nullptr : &api; },
      [] { return "1.23.2"; }};
  return register_ours(options, &changed);
}
}
