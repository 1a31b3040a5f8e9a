#include "bench/history/branches.hpp"

#include <algorithm>
#include <map>

namespace shisen {
namespace {

// `revisions` has the newest first. A line has one commit at each depth, and none past its end.
std::set<std::string> line_by_depths(std::span<const Revision> revisions) {
  const Revision& newest = revisions.front();
  // A record without a branch_depth fills in the past if it lies before the very first.
  const bool has_no_end =
      newest.branch_depth == 0 && newest.depth > 0 && newest.depth < revisions.back().depth;
  const std::uint64_t end = has_no_end ? endless : std::max(newest.depth, newest.branch_depth);
  std::map<std::uint64_t, std::string> by_depth;
  std::set<std::string> line;
  for (const Revision& revision : revisions) {
    const bool is_placed = end > 0 && revision.depth > 0;
    if (is_placed && revision.depth > end) continue;
    if (is_placed &&
        by_depth.emplace(revision.depth, revision.commit).first->second != revision.commit)
      continue;
    if (is_placed && !revision.parent.empty())
      by_depth.emplace(revision.depth - 1, revision.parent);
    line.insert(revision.commit);
  }
  return line;
}

}  // namespace

std::set<const RecordedResult*> off_the_newest_line(std::span<const RecordedResult* const> results,
                                                    const LineFinder& find_line) {
  std::vector<Revision> revisions;
  for (const RecordedResult* result : results) {
    if (result->revision) revisions.push_back(*result->revision);
  }
  if (revisions.empty()) return {};
  std::ranges::reverse(revisions);
  const Words known = find_line(revisions[0].commit);
  const std::set<std::string> line =
      known.empty() ? line_by_depths(revisions) : std::set(known.begin(), known.end());
  std::set<const RecordedResult*> others;
  for (const RecordedResult* result : results) {
    if (result->revision && !line.contains(result->revision->commit)) others.insert(result);
  }
  return others;
}

}  // namespace shisen
