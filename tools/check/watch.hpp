// `check --watch`.
#pragma once

#include <functional>

#include "tools/runner/submission.hpp"

namespace shisen {

/// The files in the folders of a project, but for logs and for those that this run writes. None
/// unless the name is a CMakeLists.txt.
Strings files_of_project(const std::string& name, const Strings& outputs);

using OnLoad = std::function<void(const Submission&)>;

/// Does the work now, and again whenever one of the files is saved, or a header or module of a
/// solution that the work has loaded. It ends by throwing Interrupted.
[[noreturn]] void repeat_on_each_save(const std::function<Strings()>& files,
                                      const std::function<void(const OnLoad&)>& work);

}  // namespace shisen
