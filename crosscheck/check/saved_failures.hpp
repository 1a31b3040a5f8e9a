#pragma once

#include <vector>

#include "base/files.hpp"
#include "board/board.hpp"

// A folder of plain board files. Each holds the calls of one failure, in order.
namespace shisen {

/// The calls of each .txt file, in order of name. None if there is no such folder.
/// Throws ReadError at a file that holds no legal boards.
std::vector<std::vector<Board>> load_failures(const fs::path& folder);

/// The name comes from the boards, so saving a failure again changes nothing. Returns the path.
fs::path save_failure(const fs::path& folder, const std::vector<Board>& calls);

}  // namespace shisen
