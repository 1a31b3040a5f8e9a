// What the fault catalogue says about boards: which families catch faults soonest (`score`), and
// which few boards catch them all (`export`).
#pragma once

#include "base/files.hpp"
#include "base/json.hpp"
#include "harness/faults/catalogue.hpp"

namespace shisen {

/// By fault and then by family, the boards needed: the median over the seeds, or null past the
/// limit.
Json score_families(std::uint64_t max_boards, std::size_t seeds, int jobs);

struct TestCase {
  std::string name;
  Board board;
  std::string answer;
};

/// A few boards that between them catch every fault that one call can show.
std::vector<TestCase> small_test_set();

/// Writes those as NAME.in and NAME.out into a new or empty folder, and returns the names.
Words export_test_set(const fs::path& folder);

}  // namespace shisen
