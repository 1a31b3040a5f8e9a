#include "tools/study/study_table.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "tools/study/census.hpp"
#include "tools/study/deal_tables.hpp"
#include "tools/study/hardest.hpp"
#include "tools/study/orders.hpp"
#include "tools/study/refute.hpp"
#include "tools/study/sweep.hpp"
#include "tools/support/table.hpp"

namespace shisen {
namespace {

// A blank row of each study says which columns it writes.
bool is_study_table(const fs::path& path) {
  const std::array blank_rows{json_of(CensusRow()),     json_of(DealsRow()),
                              json_of(WinsRow()),       json_of("", HardestBoard()),
                              json_of(RefutationRow()), json_of(BoardMeasures()),
                              blank_sweep_row()};
  return std::ranges::any_of(blank_rows, [&](const Json& row) {
    return is_own_csv(path, join(row.items(), " ", [](const auto& each) { return each.key(); }));
  });
}

}  // namespace

constexpr FileKind study_table_file{"the table of a study", is_study_table};

void StudyTable::add(const Json& row, const Json& citation) {
  rows.push_back(row);
  cited_rows.push_back(row);
  cited_rows.back().update(citation);
}

std::vector<RowGroup> grouped_by(const Json& rows, const Strings& keys) {
  std::map<Json, RowGroup> by_values;
  for (const Json& row : rows) {
    Json values = Json::array();
    for (const std::string& key : keys) values.push_back(row[key]);
    by_values[values].push_back(row);
  }
  std::vector<RowGroup> groups;
  groups.reserve(by_values.size());
  for (auto& [values, group] : by_values) groups.push_back(std::move(group));
  return groups;
}

}  // namespace shisen
