// The file that github-action-benchmark reads.
#pragma once

#include "tools/gate/history/history.hpp"

namespace shisen {

/// That action keeps a history of its own, so it gets only one record.
std::string action_file_text(const HistoryRecord& record);

/// Whether it has the form that `action_file_text` writes.
bool is_action_file(const fs::path& path);

}  // namespace shisen
