// The scratch memory of a node's launches.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "ort/api.h"
#include "runtime/driver.h"

namespace kernelpack::ort {

class Workspaces {
 public:
  // It belongs to the node's stream, so it may end as soon as the launches are queued.
  using Lease = std::shared_ptr<void>;

  Workspaces(const OrtApi& api, const OrtKernelInfo* info);

  int device_ordinal() const;
  Lease take(const OrtKernelContext* context, Device& device, void* stream, size_t bytes);

 private:
  class Captured;

  const OrtApi& api_;
  Owned<OrtAllocator> allocator_;
  const OrtMemoryInfo* memory_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<Captured>> captured_;  // Those that a graph with this node refers to.
};

}  // namespace kernelpack::ort
