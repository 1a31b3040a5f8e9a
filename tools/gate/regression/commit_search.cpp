#include "tools/gate/regression/commit_search.hpp"

namespace shisen {
namespace {

// The usable commit nearest to the middle.
std::optional<std::size_t> pick_inside(Narrowed range, const CommitTest& is_usable) {
  const std::size_t middle = (range.good + range.bad) / 2;
  const auto is_choice = [&](std::size_t index) {
    return range.good < index && index < range.bad && is_usable(index);
  };
  for (std::size_t away = 0; away < range.bad - range.good; ++away) {
    if (is_choice(middle + away)) return middle + away;
    if (away <= middle && is_choice(middle - away)) return middle - away;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Revision> commits_to_search(const RevisionRange& range, Progress& progress) {
  std::vector<Revision> commits = range.commits();
  commits.insert(commits.begin(), find_revision(commits[0].commit + "^"));
  if (commits[0].commit != find_revision(range.from).commit) {
    progress.note(fmt::format("{} is on another branch than {}, so the search starts at {}",
                              range.from, range.to, name_commit(commits[0])));
  }
  return commits;
}

Narrowed halve(Narrowed range, const CommitTest& is_usable, const CommitTest& is_bad) {
  while (const auto middle = pick_inside(range, is_usable)) {
    (is_bad(*middle) ? range.bad : range.good) = *middle;
  }
  return range;
}

}  // namespace shisen
