// `check --watch`.
#pragma once

#include <functional>

#include "tools/support/text.hpp"

namespace shisen {

/// Does the work now, and again whenever one of the files is saved. It ends by throwing
/// Interrupted.
[[noreturn]] void repeat_on_each_save(const std::function<Strings()>& files,
                                      const std::function<void()>& work);

}  // namespace shisen
