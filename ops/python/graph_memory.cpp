#include "python/graph_memory.h"

#include <atomic>
#include <utility>

namespace kernelpack {
namespace {

struct Kept {
  nanobind::object array;
  Kept* next = nullptr;
};

// The driver reports a graph's end on a thread of its own, which may call neither CUDA nor Python. So that
// thread only adds to this list.
std::atomic<Kept*> unneeded{nullptr};

void mark_unneeded(void* pointer) {
  Kept* kept = static_cast<Kept*>(pointer);
  kept->next = unneeded.load();
  while (!unneeded.compare_exchange_weak(kept->next, kept)) continue;
}

}  // namespace

void keep_for_graph(nanobind::handle array, const Device& device, void* stream) {
  const Device::Scope scope(device);
  if (const cuda::Handle graph = device.capturing_graph(stream))
    device.call_after_graph(graph, mark_unneeded, new Kept{nanobind::borrow(array)});
}

void release_graph_memory() {
  for (Kept* kept = unneeded.exchange(nullptr); kept;) delete std::exchange(kept, kept->next);
}

}  // namespace kernelpack
