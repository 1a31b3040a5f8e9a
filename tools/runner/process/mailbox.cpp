#include "tools/runner/process/mailbox.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

#include "tools/runner/workers/serve.hpp"

namespace shisen {

using shisen_worker::SharedReplies;

// If the memory cannot be had, as under a small limit on file sizes, replies go through the pipe.
Mailbox::Mailbox() : file_(memfd_create("shisen-replies", MFD_CLOEXEC)) {
  if (ftruncate(file_.number(), sizeof(SharedReplies)) == 0) {
    memory_ = mmap(nullptr, sizeof(SharedReplies), PROT_READ, MAP_SHARED, file_.number(), 0);
    if (memory_ != MAP_FAILED) return;
  }
  memory_ = nullptr;
  file_ = {};
}

Mailbox::~Mailbox() {
  if (memory_ != nullptr) munmap(memory_, sizeof(SharedReplies));
}

bool Mailbox::collect(std::string& text) {
  if (memory_ == nullptr) return false;
  const auto& shared = *static_cast<const SharedReplies*>(memory_);
  // A stray write of the solution's may have hit the length.
  const std::size_t length =
      std::min<std::size_t>(__atomic_load_n(&shared.length, __ATOMIC_ACQUIRE), sizeof shared.bytes);
  if (length <= taken_) return false;
  text.append(&shared.bytes[taken_], length - taken_);
  taken_ = length;
  return true;
}

}  // namespace shisen
