// Leaves a program that replays a failure, to step through in a debugger.

#include "base/hash.hpp"
#include "base/interrupt.hpp"
#include "tools/check/check.hpp"
#include "tools/notation/writer.hpp"

namespace shisen {
namespace {

constexpr std::string_view marker = ".shisen-keep";

// The marker's text, with a hash of the files that the next replay would write over.
std::string marker_for(const fs::path& folder) {
  std::string hashes;
  for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    const std::string name = file.filename();
    if (name == "calls.txt" || name.starts_with("replay"))
      hashes += fs::is_directory(file) ? "" : hash_of_file(file);
  }
  return fmt::format(
      "shisen check writes over the replay in this folder, unless it was changed: {}\n",
      in_hex(hash_text(hashes)));
}

Strings write_replay(const Submission& submission, const Failure& failure, const fs::path& folder) {
  replace_file(folder / "calls.txt", as_plain(failure.calls));
  if (!submission.has_source()) return {};
  std::vector<ReplayedCall> calls;
  for (const Board& board : failure.calls) {
    calls.push_back({board, to_string(failure.right_answer(calls.size()))});
  }
  return submission.build->keep(calls, folder.is_absolute() ? folder : "." / folder);
}

}  // namespace

void require_keep_folder(const fs::path& folder) {
  if (folder.empty()) throw Error("the name of the folder for the replay is empty");
  if (!fs::exists(folder) || (fs::is_directory(folder) && fs::is_empty(folder))) return;
  if (fs::exists(folder / marker) && read_file(folder / marker) == marker_for(folder)) return;
  throw Error(folder.string() +
              " is not an empty folder, or a replay just as shisen left it; nothing was written");
}

std::optional<Strings> keep_failure(const Submission& submission, const Failure& failure,
                                    const fs::path& folder) {
  if (is_interrupted() && fs::exists(folder) && !fs::is_empty(folder)) return std::nullopt;
  require_keep_folder(folder);
  fs::create_directories(folder);
  Strings command = write_replay(submission, failure, folder);
  replace_file(folder / marker, marker_for(folder));
  return command;
}

}  // namespace shisen
