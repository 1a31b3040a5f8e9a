// The table of results that every study gives, as JSON and as a CSV file.
#pragma once

#include "tools/support/json.hpp"
#include "tools/support/output.hpp"
#include "tools/support/text.hpp"

namespace shisen {

/// Any study may replace the table of any other.
extern const FileKind study_table_file;

struct StudyTable {
  Json rows = Json::array();        ///< Flat objects with the same keys.
  Json cited_rows = Json::array();  ///< The same with their citations, for the CSV file.

  /// The citation comes from `citation_of`.
  void add(const Json& row, const Json& citation);
};

using RowGroup = std::vector<Json>;

/// Rows that agree in those keys form a group. The groups are in order of their values.
std::vector<RowGroup> grouped_by(const Json& rows, const Strings& keys);

}  // namespace shisen
