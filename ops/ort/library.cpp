// The library's entry points, and the table of functions through which ONNX Runtime sees each node.
#include <map>
#include <mutex>

#include "ort/kernel.h"
#include "ort/planner.h"
#include "ort/shapes.h"
#include "runtime/error.h"

#define KERNELPACK_EXPORT extern "C" __attribute__((visibility("default")))

namespace kernelpack::ort {
namespace {

constexpr uint32_t api_version = 18;     // Of the declarations in ort_api.h.
constexpr uint32_t oldest_release = 30;  // Some before it crash on these nodes while they load a model.
constexpr char domain_name[] = "ai.kernelpack";
constexpr char registered_key[] = "kernelpack.registered";
constexpr ElementType any_type = ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED;

std::atomic<Driver*> stand_in_driver;

// No exception may cross into ONNX Runtime. `label` is called only on failure.
template <class Label, class Action>
OrtStatus* as_status(const OrtApi& api, const Label& label, const Action& action) {
  try {
    action();
    return nullptr;
  } catch (const std::exception& error) {
    const bool is_bad_input =
        dynamic_cast<const TypeError*>(&error) || dynamic_cast<const ValueError*>(&error);
    return api.CreateStatus(is_bad_input ? ORT_INVALID_ARGUMENT : ORT_FAIL,
                            (std::string(label()) + ": " + error.what()).c_str());
  }
}

const CustomOp& ours(const OrtCustomOp* op) { return *static_cast<const CustomOp*>(op); }

OrtCustomOp functions() {
  OrtCustomOp table{};
  table.version = api_version;
  table.GetName = [](const OrtCustomOp* op) { return ours(op).schema.type; };
  table.GetExecutionProviderType = [](const OrtCustomOp* op) -> const char* {
    return ours(op).stand_in ? "CPUExecutionProvider" : "CUDAExecutionProvider";
  };
  table.GetStartVersion = [](const OrtCustomOp*) { return 1; };
  table.GetEndVersion = [](const OrtCustomOp*) { return 1; };

  table.GetInputTypeCount = [](const OrtCustomOp*) { return size_t(plans_input + 1); };
  table.GetInputType = [](const OrtCustomOp* op, size_t index) {
    return index == 0             ? ours(op).input_type
           : index == plans_input ? ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8
                                  : any_type;
  };
  table.GetInputCharacteristic = [](const OrtCustomOp* op, size_t index) {
    return int(index) < ours(op).schema.required_inputs ? INPUT_OUTPUT_REQUIRED : INPUT_OUTPUT_OPTIONAL;
  };
  table.GetInputMemoryType = [](const OrtCustomOp*, size_t index) {
    return index == plans_input ? OrtMemTypeCPUInput : OrtMemTypeDefault;
  };

  table.GetOutputTypeCount = [](const OrtCustomOp* op) {
    return ours(op).schema.is_general() ? 1 : ours(op).schema.outputs.size();
  };
  table.GetOutputType = [](const OrtCustomOp* op, size_t index) {
    const Schema& schema = ours(op).schema;
    const auto dtype = schema.is_general() ? std::nullopt : schema.outputs[index].dtype;
    return dtype ? element_type(*dtype) : ours(op).output_type;
  };
  table.GetOutputCharacteristic = [](const OrtCustomOp* op, size_t) {
    return ours(op).schema.is_general() ? INPUT_OUTPUT_VARIADIC : INPUT_OUTPUT_REQUIRED;
  };
  table.GetVariadicOutputMinArity = [](const OrtCustomOp*) { return 1; };
  table.GetVariadicOutputHomogeneity = [](const OrtCustomOp*) { return 0; };

  table.InferOutputShapeFn = [](const OrtCustomOp* op, OrtShapeInferContext* context) {
    return as_status(
        ours(op).api, [&] { return ours(op).schema.type; }, [&] { infer_shapes(ours(op), context); });
  };
  table.CreateKernelV2 = [](const OrtCustomOp* op, const OrtApi* api, const OrtKernelInfo* info,
                            void** kernel) {
    return as_status(
        *api, [&] { return node_label(ours(op), info); }, [&] { *kernel = new Kernel(ours(op), info); });
  };
  table.KernelComputeV2 = [](void* pointer, OrtKernelContext* context) {
    Kernel& kernel = *static_cast<Kernel*>(pointer);
    return as_status(kernel.api, [&] { return kernel.label; }, [&] { kernel.run(context); });
  };
  table.KernelDestroy = [](void* kernel) { delete static_cast<Kernel*>(kernel); };
  return table;
}

// The domain and its ops are never freed, since sessions use them and may live until the process ends.
OrtCustomOpDomain* make_domain(const OrtApi& api, Driver* stand_in) {
  OrtCustomOpDomain* domain;
  check(api, api.CreateCustomOpDomain(domain_name, &domain));
  for (const Schema& schema : schemas()) {
    const auto add = [&](ElementType input_type, ElementType output_type) {
      check(api, api.CustomOpDomain_Add(
                     domain, new CustomOp{functions(), api, stand_in, schema, input_type, output_type}));
    };
    if (schema.is_general()) {
      add(any_type, any_type);
      continue;
    }
    for (const DType dtype : {DType::bfloat16, DType::float16, DType::float32}) {
      add(element_type(dtype), element_type(dtype));
      if (schema.has_option("out_dtype") && dtype != DType::float32)
        add(element_type(dtype), element_type(DType::float32));
    }
  }
  return domain;
}

void register_domain(const OrtApi& api, OrtSessionOptions* options) {
  // A session would refuse options that hold the domain twice.
  int is_registered;
  check(api, api.HasSessionConfigEntry(options, registered_key, &is_registered));
  if (is_registered) return;

  static std::mutex mutex;
  static auto& domains = *new std::map<std::pair<const OrtApi*, Driver*>, OrtCustomOpDomain*>;
  const std::lock_guard lock(mutex);
  Driver* stand_in = stand_in_driver;
  OrtCustomOpDomain*& domain = domains[{&api, stand_in}];
  if (!domain) domain = make_domain(api, stand_in);
  check(api, api.AddCustomOpDomain(options, domain));
  check(api, api.AddSessionConfigEntry(options, registered_key, "1"));
}

}  // namespace

KERNELPACK_EXPORT OrtStatus* RegisterCustomOps(OrtSessionOptions* options, const OrtApiBase* base) {
  const OrtApi* api = base->GetApi(oldest_release);
  if (!api) {
    const std::string message = "kernelpack needs ONNX Runtime 1." + std::to_string(oldest_release) +
                                " or later; this is " + base->GetVersionString();
    return base->GetApi(1)->CreateStatus(ORT_FAIL, message.c_str());
  }
  return as_status(*api, [] { return "kernelpack"; }, [&] { register_domain(*api, options); });
}

KERNELPACK_EXPORT void kernelpack_set_planner(Planner planner) { set_planner(planner); }

// For tests with no GPU: later registrations put the nodes on the CPU provider and launch through this
// driver. Null restores the real one.
KERNELPACK_EXPORT void kernelpack_set_stand_in_driver(void* (*find_symbol)(const char* name)) {
  stand_in_driver = find_symbol ? new Driver(find_symbol) : nullptr;
}

}  // namespace kernelpack::ort
