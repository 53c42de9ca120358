// The CUDA driver, opened at run time. Everything here may be called from any thread, and throws
// std::runtime_error when the driver fails.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <unordered_map>

#include "runtime/driver_api.h"
#include "runtime/plan.h"

namespace kernelpack {

class Driver;

class Device {
 public:
  // Makes the device's primary context current for as long as it lives, unless the caller has made one of the
  // device's contexts current, such as a green one. That decides the meaning of the default stream.
  class Scope {
   public:
    explicit Scope(const Device& device);
    Scope(const Scope&) = delete;
    ~Scope();

   private:
    const Device* pushed_ = nullptr;
  };

  const int ordinal;
  int capability;  // 90 for 9.0
  int sm_count;

  Device(Driver& driver, int ordinal);
  bool is_current() const;  // In any of its contexts.

  // These need a Scope. `shape` and `strides_bytes` are the values of the map's sizes.
  void encode_tensor_map(void* target, const TensorMap& map, uint64_t address, const uint64_t* shape,
                         const uint64_t* strides_bytes) const;
  void launch(const Launch& launch, const unsigned (&grid)[3], void* args, void* stream);
  // The graph that `stream` is being captured into, or null.
  cuda::Handle capturing_graph(void* stream) const;
  // Has the driver call `callback(data)` once the graph and all that was instantiated from it are gone.
  void call_after_graph(cuda::Handle graph, void (*callback)(void*), void* data) const;

  // Memory that no framework knows of. Both may be called during a capture.
  void* allocate(size_t bytes) const;
  void free(void* address) const noexcept;

 private:
  bool is_primary_current() const;
  cuda::Handle loaded(const Cubin& cubin);
  cuda::Handle function_of(const Cubin& cubin);
  cuda::Handle load(const Cubin& cubin);

  Driver& driver_;
  int handle_;
  cuda::Handle primary_context_;
  bool overlaps_launches_;
  std::mutex loading_;
  std::mutex functions_mutex_;  // Never held while loading, which would stall other threads' launches.
  std::unordered_map<const Cubin*, cuda::Handle> functions_;  // Of the primary context.
};

class Driver {
 public:
  // libcuda.so.1, which is opened on the first call.
  static Driver& system();
  // A driver whose entry points come from `find_symbol`, as a stand-in's do.
  explicit Driver(const std::function<void*(const char* name)>& find_symbol);
  ~Driver();

  Device& device(int ordinal);
  // The device of this thread's current context, or -1.
  int current_ordinal();

 private:
  friend class Device;
  static constexpr int max_devices = 64;

  void check(cuda::Result result, std::string_view action, std::string_view subject = "") const;
  void check_load(cuda::Result result, const Cubin& cubin) const;
  cuda::Handle kernel(const Cubin& cubin);

  cuda::Api api_;
  std::atomic<Device*> devices_[max_devices] = {};
  std::mutex loading_;
  std::unordered_map<const Cubin*, cuda::Handle> kernels_;
};

}  // namespace kernelpack
