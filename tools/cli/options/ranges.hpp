// Readers of "4:100:4", "1:26", "0,1,2" or "2,10:50:10". They give the values, rising.
#pragma once

#include "board/cell.hpp"
#include "tools/cli/arguments.hpp"

namespace shisen::cli {

struct WholeRange {
  WholeNumber each;

  std::vector<int> operator()(std::string_view option, std::string_view text) const;
};

std::vector<double> read_share_range(std::string_view option, std::string_view text);

/// Each number of rows with each number of columns. With no columns, the squares.
std::vector<Size> sizes_of(const std::vector<int>& rows, const std::vector<int>& cols);

}  // namespace shisen::cli
