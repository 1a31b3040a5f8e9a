#include "tools/gate/history/action_file.hpp"

#include "tools/support/json.hpp"
#include "tools/support/statistics.hpp"

namespace shisen {

std::string action_file_text(const HistoryRecord& record) {
  Json entries = Json::array();
  for (const RecordedResult& result : record.results) {
    const double spread = (quantile(result.samples, 0.75) - quantile(result.samples, 0.25)) / 2;
    entries.push_back({{"name", result.solution + "/" + record.label_of(result)},
                       {"unit", "ns/board"},
                       {"value", 1e9 * median(result.samples)},
                       {"range", fmt::format("{:.1f}", 1e9 * spread)}});
  }
  return json_text(entries) + "\n";
}

bool is_action_file(const fs::path& path) {
  const std::string text = read_start(path, max_record_bytes);
  const Json entries =
      text.starts_with(R"([{"name":)") ? Json::parse(text, nullptr, false) : Json();
  const auto is_own = [](const Json& entry) {
    return entry.size() == 4 && entry.contains("unit") && entry["unit"] == "ns/board";
  };
  return entries.is_array() && std::ranges::all_of(entries, is_own) &&
         json_text(entries) + "\n" == text;
}

}  // namespace shisen
