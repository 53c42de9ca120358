#include "ort/workspace.h"

#include <algorithm>
#include <map>

namespace kernelpack::ort {
namespace {

Owned<OrtAllocator> provider_allocator(const OrtApi& api, const OrtKernelInfo* info) {
  OrtAllocator* allocator;
  check(api, api.KernelInfoGetAllocator(info, OrtMemTypeDefault, &allocator));
  return {allocator, api.ReleaseAllocator};
}

}  // namespace

// Memory for launches that are being captured. The arena would give it to others while the graph still
// writes to it, and cannot grow during a capture, so it comes from the driver. A session's nodes on one
// stream run in turn, and share it.
class Workspaces::Captured {
 public:
  static std::shared_ptr<Captured> shared(const OrtMemoryInfo* arena, Device& device, void* stream,
                                          size_t bytes) {
    static std::mutex mutex;
    static auto& largest = *new std::map<std::pair<const OrtMemoryInfo*, void*>, std::weak_ptr<Captured>>;
    const std::lock_guard lock(mutex);
    auto& known = largest[{arena, stream}];
    auto found = known.lock();
    if (found && found->bytes >= bytes) return found;
    // Doubling bounds the sum, when graphs are captured for more and more tokens.
    known = found = std::make_shared<Captured>(device, std::max(bytes, found ? 2 * found->bytes : 0));
    return found;
  }

  Captured(Device& device, size_t bytes) : device(device), bytes(bytes), data(device.allocate(bytes)) {}
  Captured(const Captured&) = delete;
  ~Captured() { device.free(data); }

  Device& device;
  const size_t bytes;
  void* const data;
};

Workspaces::Workspaces(const OrtApi& api, const OrtKernelInfo* info)
    : api_(api), allocator_(provider_allocator(api, info)) {
  check(api, api.AllocatorGetInfo(allocator_.get(), &memory_));
}

int Workspaces::device_ordinal() const {
  int ordinal;
  check(api_, api_.MemoryInfoGetId(memory_, &ordinal));
  return ordinal;
}

Workspaces::Lease Workspaces::take(const OrtKernelContext* context, Device& device, void* stream,
                                   size_t bytes) {
  if (!bytes) return {};
  if (const Device::Scope scope(device); device.capturing_graph(stream)) {
    const auto captured = Captured::shared(memory_, device, stream, bytes);
    const std::lock_guard lock(mutex_);
    if (!std::count(captured_.begin(), captured_.end(), captured)) captured_.push_back(captured);
    return {captured, captured->data};
  }
  void* data;
  check(api_, api_.KernelContext_GetScratchBuffer(context, memory_, bytes, &data));
  return {data, [this](void* data) { succeeded(api_, api_.AllocatorFree(allocator_.get(), data)); }};
}

}  // namespace kernelpack::ort
