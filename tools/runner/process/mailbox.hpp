// Shared memory in which a worker may leave its replies; see workers/README.md.
#pragma once

#include <cstddef>
#include <string>

#include "tools/support/files.hpp"

namespace shisen {

/// A reply must outlive a crash in the next call. Here it does so without a system call, which
/// would cost more than most calls do.
class Mailbox {
 public:
  Mailbox();
  Mailbox(const Mailbox&) = delete;
  Mailbox& operator=(const Mailbox&) = delete;
  ~Mailbox();

  int descriptor() const { return file_.number(); }
  /// Appends what has been left since the last time. Returns whether there was anything.
  bool collect(std::string& text);

 private:
  Descriptor file_;
  void* memory_ = nullptr;
  std::size_t taken_ = 0;
};

}  // namespace shisen
