// `compare`: tells what its two names are, and compares them in the way that suits.
#pragma once

#include <cstdint>
#include <optional>

#include "tools/gate/loader.hpp"
#include "tools/gate/profile/profile.hpp"
#include "tools/gate/regression/live.hpp"

namespace shisen {

enum class SideKind : std::uint8_t { solution, build_of_shisen, result_file };

/// OLD or NEW. Their loaders may differ in the compiler and its flags, but not in the rules.
struct CompareSide {
  std::string name;
  Loader loader;

  SideKind kind() const;
};

struct CompareRequest {
  CompareSide old_side;
  CompareSide new_side;
  LiveOptions options;  ///< Result files use only its threshold, and none of the fields below.
  SetChoice sets;
  Strings solvers;  ///< Of a build. With none, the fastest.
  bool explains = false;
  /// A regular expression. With it, the sides are Google Benchmark programs.
  std::optional<std::string> benchmarks;

  /// Throws Error if only one of the two sides is a result file.
  bool is_of_result_files() const;
};

struct CompareOutcome : Comparisons {
  std::string old_name;
  std::string new_name;
  /// Only of a side that shisen has built.
  std::optional<Toolchain> old_toolchain;
  std::optional<Toolchain> new_toolchain;
  std::optional<Explanation> explanation;  ///< Of the benchmark that slowed down most.
};

CompareOutcome run_compare(const CompareRequest& request, Progress& progress);

}  // namespace shisen
