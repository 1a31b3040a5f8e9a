// Leaves a program that replays a failure, to step through in a debugger.

#include "board/notation/writer.hpp"
#include "crosscheck/check/check.hpp"

namespace shisen {
namespace {

constexpr std::string_view marker = ".shisen-keep";

}  // namespace

void require_keep_folder(const fs::path& folder) {
  if (folder.empty()) throw Error("the name of the folder is empty", Topic::keep);
  if (!fs::exists(folder) || fs::exists(folder / marker)) return;
  if (fs::is_directory(folder) && fs::is_empty(folder)) return;
  throw Error(folder.string() + " is not an empty folder; nothing was written", Topic::keep);
}

Strings keep_failure(const Submission& submission, const Failure& failure, const fs::path& folder) {
  require_keep_folder(folder);
  fs::create_directories(folder);
  replace_file(folder / marker, "shisen check writes over the replay in this folder.\n");
  replace_file(folder / "calls.txt", as_plain(failure.calls));
  if (!submission.has_source()) return {};
  std::vector<TestCase> calls;
  for (const Board& board : failure.calls) {
    const std::size_t call = calls.size();
    calls.push_back(
        {fmt::format("call {}", call + 1), board, to_string(failure.right_answer(call))});
  }
  return submission.build->keep(calls, folder.is_absolute() ? folder : "." / folder);
}

}  // namespace shisen
