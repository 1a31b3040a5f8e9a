// `check --watch`.
#pragma once

#include <functional>

#include "tools/support/text.hpp"

namespace shisen {

/// The C, C++ and CMake files in the folders of a project. None unless the name is a
/// CMakeLists.txt.
Strings sources_of_project(const std::string& name);

/// Does the work now, and again whenever one of the files is saved. It ends by throwing
/// Interrupted.
[[noreturn]] void repeat_on_each_save(const std::function<Strings()>& files,
                                      const std::function<void()>& work);

}  // namespace shisen
