#include "tools/gate/regression/commit_search.hpp"

namespace shisen {
namespace {

// The usable commit nearest to the middle.
std::optional<std::size_t> pick_inside(Narrowed range, CommitBuilds& builds) {
  const std::size_t middle = (range.good + range.bad) / 2;
  const auto is_choice = [&](std::size_t index) {
    return range.good < index && index < range.bad && builds.is_usable(index);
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

const Submission& CommitBuilds::at(std::size_t index) {
  if (!built_.contains(index)) {
    progress_.show_part(0, "building " + commits_[index].short_name());
    built_.emplace(index, load_(commits_[index]));
  }
  return built_.at(index);
}

bool CommitBuilds::is_usable(std::size_t index) {
  try {
    if (tried_.insert(index).second) at(index);
  } catch (const Error& error) {
    skipped_.push_back({commits_[index], error.what()});
  }
  return built_.contains(index);
}

Narrowed halve(Narrowed range, CommitBuilds& builds,
               const std::function<bool(std::size_t)>& is_bad) {
  while (const auto middle = pick_inside(range, builds)) {
    (is_bad(*middle) ? range.bad : range.good) = *middle;
  }
  return range;
}

}  // namespace shisen
