// `compare`: tells what its two names are, and compares them in the way that suits.
#pragma once

#include <cstdint>
#include <optional>

#include "tools/gate/loader.hpp"
#include "tools/gate/profile/profile.hpp"
#include "tools/gate/regression/live.hpp"

namespace shisen {

/// A solution, a build of shisen, or a result file.
enum class SideKind : std::uint8_t { solution, build, results };

SideKind kind_of_side(const std::string& name, const Rules& rules);

struct CompareRequest {
  std::string old_name;
  std::string new_name;
  LiveOptions options;  ///< Result files use only its threshold, and nothing below.
  SetChoice sets;
  Strings solvers;  ///< Of a build. With none, the fastest.
  bool explains = false;
};

struct ComparisonReport {
  std::string old_name;
  std::string new_name;
  Comparisons result;
  std::optional<Explanation> explanation;  ///< Of the benchmark that slowed down most.
};

/// Throws Error if only one of the two is a result file.
bool compares_result_files(const CompareRequest& request, const Rules& rules);

/// They may differ in the compiler and its flags, but not in the rules.
struct SideLoaders {
  Loader old_side;
  Loader new_side;
};

ComparisonReport run_compare(const CompareRequest& request, const SideLoaders& loaders,
                             Progress& progress);

}  // namespace shisen
