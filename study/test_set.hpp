// `export`: a small test set that catches the faults of the catalogue.
#pragma once

#include "harness/language.hpp"

namespace shisen {

/// A few boards that between them catch every fault that one call can show.
std::vector<TestCase> small_test_set();

/// Writes those as one file in the format, or with none, as the files of online-judge-tools.
/// Returns the names of its cases. Throws Error, and writes nothing, unless the folder is new or
/// empty.
Words export_test_set(const fs::path& folder, const TestFormat* format);

}  // namespace shisen
