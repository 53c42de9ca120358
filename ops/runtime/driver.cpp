#include "runtime/driver.h"

#include <dlfcn.h>

#include <cctype>
#include <cstdlib>
#include <memory>

#include "runtime/error.h"

namespace kernelpack {
namespace {

constexpr int max_portable_cluster = 8;

// Takes the same words as kernelpack/_core/switches.py.
bool is_enabled(const char* variable) {
  const char* text = std::getenv(variable);
  std::string word;
  for (const unsigned char letter : std::string_view(text ? text : ""))
    if (!std::isspace(letter)) word += static_cast<char>(std::tolower(letter));
  if (word == "1" || word == "true" || word == "on" || word == "yes") return true;
  if (word.empty() || word == "0" || word == "false" || word == "off" || word == "no") return false;
  fail<ValueError>(variable, " is '", text, "'; it must be 0 or 1");
}

// Lets this thread load kernels while a stream, its own or another thread's, is being captured.
class RelaxedCapture {
 public:
  explicit RelaxedCapture(const cuda::Api& api) : api_(api) {
    api_.cuThreadExchangeStreamCaptureMode(&mode_);
  }
  ~RelaxedCapture() { api_.cuThreadExchangeStreamCaptureMode(&mode_); }

 private:
  const cuda::Api& api_;
  int mode_ = cuda::capture_mode_relaxed;
};

}  // namespace

Driver& Driver::system() {
  // Never destroyed: other threads may still launch while the process exits.
  static Driver& driver = *[] {
    void* library = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
    if (!library) fail<std::runtime_error>("the NVIDIA driver cannot be opened: ", dlerror());
    return new Driver([&](const char* name) { return dlsym(library, name); });
  }();
  return driver;
}

Driver::Driver(const std::function<void*(const char*)>& find_symbol) {
  const auto find = [&](const char* name) {
    void* symbol = find_symbol(name);
    if (!symbol) fail<std::runtime_error>("the NVIDIA driver lacks ", name, "; it must support CUDA 13");
    return symbol;
  };
#define KERNELPACK_FIND(symbol, parameters) \
  api_.symbol = reinterpret_cast<decltype(api_.symbol)>(find(#symbol));
  KERNELPACK_DRIVER_FUNCTIONS(KERNELPACK_FIND)
#undef KERNELPACK_FIND
  check(api_.cuInit(0), "starting the driver");
}

Driver::~Driver() {
  for (auto& device : devices_) delete device.load();
}

Device& Driver::device(int ordinal) {
  if (ordinal < 0 || ordinal >= max_devices)
    fail<ValueError>("the CUDA device is number ", ordinal, "; it must be from 0 to ", max_devices - 1);
  Device* known = devices_[ordinal].load();
  if (known) return *known;
  auto made = std::make_unique<Device>(*this, ordinal);
  return devices_[ordinal].compare_exchange_strong(known, made.get()) ? *made.release() : *known;
}

int Driver::current_ordinal() {
  int device;
  return api_.cuCtxGetDevice(&device) == 0 ? device : -1;
}

void Driver::check(cuda::Result result, std::string_view action, std::string_view subject) const {
  if (result == 0) return;
  const char* text = nullptr;
  api_.cuGetErrorString(result, &text);
  fail<std::runtime_error>("CUDA error ", result, " while ", action, subject, ": ", text ? text : "unknown");
}

void Driver::check_load(cuda::Result result, const Cubin& cubin) const {
  if (result != cuda::error_invalid_image && result != cuda::error_no_binary_for_gpu &&
      result != cuda::error_unsupported_ptx)
    return check(result, "loading ", cubin.entry_point);
  int version = 0;
  api_.cuDriverGetVersion(&version);
  const int major = version / 1000, minor = version % 1000 / 10;
  fail<std::runtime_error>(
      "the NVIDIA driver cannot load ", cubin.entry_point, " (CUDA error ", result, "). It supports CUDA ",
      major, ".", minor, ", and the kernel may come from a newer NVRTC; update the driver",
      major < 13 ? std::string(" to 580 or later")
                 : ", or compile again after pip install 'nvidia-cuda-nvrtc==" + std::to_string(major) + "." +
                       std::to_string(minor) + ".*'");
}

cuda::Handle Driver::kernel(const Cubin& cubin) {
  const std::lock_guard lock(loading_);
  if (const auto found = kernels_.find(&cubin); found != kernels_.end()) return found->second;
  cuda::Handle library, kernel;
  check_load(api_.cuLibraryLoadData(&library, cubin.bytes.data(), nullptr, nullptr, 0, nullptr, nullptr, 0),
             cubin);
  check_load(api_.cuLibraryGetKernel(&kernel, library, cubin.entry_point.c_str()), cubin);
  return kernels_[&cubin] = kernel;
}

Device::Device(Driver& driver, int ordinal) : ordinal(ordinal), driver_(driver) {
  driver.check(driver.api_.cuDeviceGet(&handle_, ordinal), "finding the device");
  const auto attribute = [&](int which) {
    int value;
    driver.check(driver.api_.cuDeviceGetAttribute(&value, which, handle_), "querying the device");
    return value;
  };
  capability = attribute(cuda::attribute_capability_major) * 10 + attribute(cuda::attribute_capability_minor);
  sm_count = attribute(cuda::attribute_sm_count);
  overlaps_launches_ = capability >= 90 && !is_enabled("KERNELPACK_NO_PDL");
  driver.check(driver.api_.cuDevicePrimaryCtxRetain(&primary_context_, handle_), "opening the device");
}

bool Device::is_current() const { return is_primary_current() || driver_.current_ordinal() == handle_; }

bool Device::is_primary_current() const {
  cuda::Handle current = nullptr;
  driver_.api_.cuCtxGetCurrent(&current);
  return current == primary_context_;
}

Device::Scope::Scope(const Device& device) {
  if (device.is_current()) return;
  device.driver_.check(device.driver_.api_.cuCtxPushCurrent_v2(device.primary_context_),
                       "selecting the device");
  pushed_ = &device;
}

Device::Scope::~Scope() {
  cuda::Handle popped;
  if (pushed_) pushed_->driver_.api_.cuCtxPopCurrent_v2(&popped);
}

void* Device::allocate(size_t bytes) const {
  const Scope scope(*this);
  const RelaxedCapture relaxed(driver_.api_);
  uint64_t address;
  driver_.check(driver_.api_.cuMemAlloc_v2(&address, bytes), "allocating ", std::to_string(bytes) + " bytes");
  return reinterpret_cast<void*>(address);
}

void Device::free(void* address) const noexcept try {
  const Scope scope(*this);
  const RelaxedCapture relaxed(driver_.api_);
  driver_.api_.cuMemFree_v2(reinterpret_cast<uint64_t>(address));
} catch (const std::runtime_error&) {
  // The driver has shut down with the process, and the memory is gone.
}

void Device::encode_tensor_map(void* target, const TensorMap& map, uint64_t address, const uint64_t* shape,
                               const uint64_t* strides_bytes) const {
  static constexpr int types[] = {cuda::map_uint8, cuda::map_uint16, cuda::map_uint32, cuda::map_uint64};
  static constexpr uint32_t steps[max_map_rank] = {1, 1, 1, 1, 1};
  const int rank = int(map.shape.size());
  const cuda::Result result = driver_.api_.cuTensorMapEncodeTiled(
      target, types[__builtin_ctz(map.element_bytes)], rank, reinterpret_cast<void*>(address), shape,
      strides_bytes, map.box.data(), steps, cuda::map_interleave_none, cuda::map_swizzle(map.swizzle_bytes),
      cuda::map_promotion(map.promotion_bytes), cuda::map_fill_zeros);
  if (result == 0) return;
  const auto spell = [](const auto* sizes, int count) {
    return spell_sizes(std::vector<int64_t>(sizes, sizes + count).data(), count);
  };
  driver_.check(result, "encoding a tensor map",
                " of shape " + spell(shape, rank) + ", byte strides " + spell(strides_bytes, rank - 1) +
                    " and box " + spell(map.box.data(), rank) + " at address " + std::to_string(address));
}

cuda::Handle Device::loaded(const Cubin& cubin) {
  const std::lock_guard lock(functions_mutex_);
  const auto found = functions_.find(&cubin);
  return found == functions_.end() ? nullptr : found->second;
}

cuda::Handle Device::function_of(const Cubin& cubin) {
  // Nothing is kept for the caller's own contexts, since they may end, and their handles be used again.
  if (!is_primary_current()) return load(cubin);
  if (const cuda::Handle function = loaded(cubin)) return function;
  const std::lock_guard loading(loading_);
  if (const cuda::Handle function = loaded(cubin)) return function;
  const cuda::Handle function = load(cubin);
  const std::lock_guard lock(functions_mutex_);
  return functions_[&cubin] = function;
}

cuda::Handle Device::load(const Cubin& cubin) {
  const cuda::Api& api = driver_.api_;
  const RelaxedCapture relaxed(api);
  cuda::Handle function;
  driver_.check_load(api.cuKernelGetFunction(&function, driver_.kernel(cubin)), cubin);
  if (cubin.shared_bytes)
    driver_.check_load(
        api.cuFuncSetAttribute(function, cuda::function_max_dynamic_shared_bytes, cubin.shared_bytes), cubin);
  return function;
}

cuda::Handle Device::capturing_graph(void* stream) const {
  int status = 0;
  cuda::Handle graph = nullptr;
  driver_.check(
      driver_.api_.cuStreamGetCaptureInfo_v3(stream, &status, nullptr, &graph, nullptr, nullptr, nullptr),
      "querying the stream");
  return status == cuda::capture_status_active ? graph : nullptr;
}

void Device::call_after_graph(cuda::Handle graph, void (*callback)(void*), void* data) const {
  const auto check = [&](cuda::Result result) { driver_.check(result, "tying memory to a graph"); };
  cuda::Handle object;
  check(driver_.api_.cuUserObjectCreate(&object, data, callback, 1, cuda::user_object_no_destructor_sync));
  check(driver_.api_.cuGraphRetainUserObject(graph, object, 1, cuda::graph_user_object_move));
}

void Device::launch(const Launch& launch, const unsigned (&grid)[3], void* args, void* stream) {
  const Cubin& cubin = *launch.cubin;
  const cuda::Handle function = function_of(cubin);
  const auto check = [&](cuda::Result result) { driver_.check(result, "launching ", cubin.entry_point); };
  if (launch.cluster > max_portable_cluster)
    check(driver_.api_.cuFuncSetAttribute(function, cuda::function_allows_large_clusters, 1));

  cuda::LaunchAttribute attributes[2];
  unsigned count = 0;
  if (launch.cluster > 1)
    attributes[count++] = {cuda::launch_cluster_dimension, {unsigned(launch.cluster), 1, 1}};
  if (overlaps_launches_) attributes[count++] = {cuda::launch_programmatic_serialization, {1}};
  const cuda::LaunchConfig config{{grid[0], grid[1], grid[2]},
                                  {unsigned(cubin.threads), 1, 1},
                                  unsigned(cubin.shared_bytes),
                                  stream,
                                  attributes,
                                  count};
  check(driver_.api_.cuLaunchKernelEx(&config, function, &args, nullptr));
}

}  // namespace kernelpack
