// What the fault catalogue says about boards: which families catch faults soonest (`score`), and
// which few boards catch them all (`export`).
#pragma once

#include "base/files.hpp"
#include "base/json.hpp"
#include "harness/faults/catalogue.hpp"
#include "harness/language.hpp"

namespace shisen {

/// By fault and then by family, the boards needed: the median over the seeds, or null past the
/// limit.
Json score_families(std::uint64_t max_boards, std::size_t seeds, int jobs);

/// A few boards that between them catch every fault that one call can show.
std::vector<TestCase> small_test_set();

/// Writes those into a new or empty folder, and returns their names. Without a format, each case is
/// a NAME.in and a NAME.out.
Words export_test_set(const fs::path& folder, const TestFormat* format = nullptr);

}  // namespace shisen
