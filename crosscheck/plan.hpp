// The plans of a check: which boards each stage draws, and how many of them each plan takes.
#pragma once

#include "crosscheck/pipeline.hpp"

namespace shisen {

inline constexpr std::uint64_t default_check_seed = 1836;

/// Each has all the boards of the one before it.
enum class CheckPlan : std::uint8_t { quick, standard, thorough };
inline constexpr std::array<std::string_view, 3> plan_names{"quick", "standard", "thorough"};

constexpr std::string_view name_of(CheckPlan plan) {
  return plan_names[static_cast<std::size_t>(plan)];
}

using PerPlan = std::array<std::uint64_t, plan_names.size()>;

/// The boards that a plan has, and the one before it has not.
constexpr IndexRange added_by(std::size_t plan, const PerPlan& boards) {
  const std::uint64_t before = plan == 0 ? 0 : boards[plan - 1];
  return {.first = before, .count = boards[plan] - before};
}

struct DrawnStage {
  std::string_view name;
  std::string summary;
  Source source;
  PerPlan boards{};
  /// The calls of one session: in the quick plan, and later, when the solution has proved fast.
  std::uint64_t quick_block = 0;
  std::uint64_t later_block = 0;
  std::optional<std::uint64_t> total;  ///< Unset if the source has no end.
  /// For each plan: the kind of board of which it has every one, in words. Empty for a sample.
  std::array<std::string, plan_names.size()> covers;

  Schedule schedule(std::size_t plan) const {
    return {added_by(plan, boards), plan == 0 ? quick_block : later_block};
  }
};

/// In the order in which they run. Some answers spell the words of the solution's `source_text`.
/// Throws Error if the rules do not allow the boards.
std::vector<DrawnStage> drawn_stages(const OracleSetup& setup, std::string_view source_text);

struct PlanPart {
  Source source;
  Schedule schedule;
};

/// All the boards of a plan, in order, for a caller that needs no report by stages. With fewer than
/// 26 kinds, they are only the random ones.
std::vector<PlanPart> parts_of(CheckPlan plan, const Rules& rules,
                               std::string_view source_text = {});

}  // namespace shisen
