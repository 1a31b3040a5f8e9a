#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "generators/stream.hpp"
#include "harness/faults/catalogue.hpp"

namespace shisen {

/// How many boards it took to catch a fault. Nothing if it was not caught.
using BoardsToCatch = std::optional<std::uint64_t>;

/// For each fault of the catalogue, on up to `max_boards` of the stream.
std::vector<BoardsToCatch> boards_to_catch(const StreamSpec& spec, std::uint64_t max_boards);

struct TestCase {
  std::string name;
  Board board;
  std::string answer;
};

/// A few boards that between them catch every fault that one call can show.
std::vector<TestCase> small_test_set();

}  // namespace shisen
