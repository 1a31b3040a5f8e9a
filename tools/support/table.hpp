// Tables as aligned text or CSV. No cell can steer the terminal or a spreadsheet.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/support/files.hpp"
#include "tools/support/json.hpp"
#include "tools/support/text.hpp"

namespace shisen {

/// Rows of cells. The first is the header, where there is one.
using TextTable = std::vector<Strings>;

/// `alignment` has a letter for each column: 'l' for left, 'r' for right. The last serves the rest.
std::string aligned(TextTable table, std::string_view alignment, std::string_view indent = "  ");

/// These two take an array of flat objects with the same keys. Numbers are cut short for reading.
TextTable table_of(const Json& rows);
/// Numbers are kept whole, text is quoted, and null is an empty field.
std::string as_csv(const Json& rows);
/// One line of such a file, from the values of an array or an object.
std::string csv_line(const Json& values);
/// Whether a file has just that form, with no other columns than the `names` and then the citation.
/// The names have spaces between them, and one that ends with `_` stands for all that start so.
bool is_own_csv(const fs::path& path, std::string_view names);

inline constexpr std::string_view citation_columns = ",seed,family,rules,version";

}  // namespace shisen
