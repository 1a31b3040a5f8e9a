// `export`: sets of tests that run without shisen.
#pragma once

#include "tools/check/check.hpp"
#include "tools/export/test_file.hpp"

namespace shisen {

using TestCases = std::vector<TestCase>;

/// So that the numbers of the files have two digits.
inline constexpr std::size_t default_case_count = 99;

struct TestSetOptions {
  Rules rules;
  std::uint64_t seed = default_check_seed;
  /// Unset: `default_case_count`, or in a test file under the judge's rules, as many as fit.
  std::optional<std::size_t> count;
  const TestFormat* format = nullptr;  ///< Null for the files of online-judge-tools.
  TestCases own;
  std::vector<Submission> against;  ///< Wrong solutions, which the set must catch.
  int jobs = 1;
};

/// The boards of a file, with the oracle's answers. Throws Error if the file gives another answer,
/// or if the oracle cannot decide a board.
TestCases read_cases(const std::string& path, const Rules& rules);

/// Throws Error if it cannot catch one of the wrong solutions, or does not fit the count.
TestCases make_test_set(const TestSetOptions& options, Progress& progress = no_progress);

/// Throws Error unless the folder is new or empty.
void require_empty_folder(const fs::path& folder);

/// Writes all or nothing, into such a folder.
void write_test_set(const fs::path& folder, const TestCases& cases, const TestSetOptions& options);

// The rest is used only within this folder.

/// The boards with their answers, without those that are illegal under the rules or undecided.
TestCases cases_of(std::string_view name, std::span<const Board> boards, const Rules& rules);

/// The smaller first, and otherwise in the same order.
void sort_by_size(std::span<TestCase> cases);

/// About so many cases that catch the known mistakes, the most needed first.
TestCases chosen_cases(std::size_t count, const TestSetOptions& options);

/// As many cases as fit in a test file. `required` come after the smallest boards.
TestCases test_file_cases(const TestCases& required, const TestSetOptions& options);

}  // namespace shisen
