// What the files of the Java language share.
#pragma once

#include "tools/runner/languages/common.hpp"

namespace shisen {

class JavaBuild final : public Build {
 public:
  explicit JavaBuild(BuildJob job);

  std::vector<fs::path> other_sources() const override { return compiled_.other_sources; }
  Toolchain toolchain() const override { return {compiled_.compiler}; }
  std::vector<Warning> review() const override;
  DebugBuild debug(DebugKind kind, const fs::path& folder) const override;
  Strings keep(std::span<const ReplayedCall> calls, const fs::path& folder) const override;
  Program draft(std::string_view text, bool with_checks) const override;
  // In java_profile.cpp.
  std::vector<Cost> profile(std::span<const Board> boards) const override;

 private:
  struct Compiled {
    std::string compiler;   ///< "javac VERSION".
    std::string classpath;  ///< With the folder of its own classes first.
    Strings classes;        ///< Those of the solution's own file.
    std::vector<fs::path> other_sources;
  };

  Compiled compile(const fs::path& folder) const;
  Program worker_for(const Compiled& compiled) const;

  std::string libraries_;  ///< A class path.
  Compiled compiled_;
};

}  // namespace shisen
