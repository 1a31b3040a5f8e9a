// `score` and `export`: the boards that catch the faults of the catalogue.
#pragma once

#include "base/json.hpp"
#include "harness/faults/catalogue.hpp"
#include "harness/language.hpp"

namespace shisen {

/// By fault and then by family, the boards needed: the median over the seeds, or null past the
/// limit.
Json score_families(std::uint64_t max_boards, std::size_t seeds, int jobs);

/// Whether a fault throws on the board, or gives another answer.
bool fails_on(const AnswerFunction& solve, const Board& board, std::string_view answer);

/// A few boards that between them catch every fault that one call can show.
std::vector<TestCase> small_test_set();

/// Writes those as one file in the format, or with none, as the files of online-judge-tools.
/// Returns the names of its cases. Throws Error, and writes nothing, unless the folder is new or
/// empty.
Strings export_test_set(const fs::path& folder, const TestFormat* format);

}  // namespace shisen
