// `check --watch`.
#pragma once

#include <functional>

#include "tools/support/text.hpp"

namespace shisen {

/// The files in the folders of a project, but for logs and for those that this run writes. None
/// unless the name is a CMakeLists.txt.
Strings files_of_project(const std::string& name, const Strings& outputs);

/// Does the work now, and again whenever one of the files is saved. It ends by throwing
/// Interrupted.
[[noreturn]] void repeat_on_each_save(const std::function<Strings()>& files,
                                      const std::function<void()>& work);

}  // namespace shisen
