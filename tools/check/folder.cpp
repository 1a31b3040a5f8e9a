#include "tools/check/folder.hpp"

#include "tools/runner/fingerprint.hpp"

namespace shisen {
namespace {

fs::path real_path(const std::string& name) {
  std::error_code absent;
  return fs::weakly_canonical(fs::absolute(name, absent), absent);
}

// Every source file is built. Those that turn out to have a solution are checked.
class HandInCheck {
 public:
  HandInCheck(const HandIn& hand_in, const CheckOptions& options, const FolderCheck& steps)
      : hand_in_(hand_in), options_(options), steps_(steps) {}

  FolderResult run() && {
    for (const std::string& name : hand_in_.sources) load(files_.emplace_back(File{name}), {});
    for (File& file : files_) {
      const Strings helpers = helpers_for(file);
      if (!helpers.empty()) load(file, helpers);
    }
    for (File& file : files_) check(file);
    return result();
  }

 private:
  struct File {
    std::string name;
    std::optional<Submission> solution;
    std::optional<CheckResult> result;
    std::string error;
    bool has_no_solution = false;
    bool fails_to_build = false;
  };

  void note_error(File& file, const std::exception& error) const {
    file.error = is_interrupted() ? "interrupted" : steps_.describe_error(error);
    file.has_no_solution = dynamic_cast<const NoSolution*>(&error) != nullptr;
    file.fails_to_build = dynamic_cast<const CompileError*>(&error) != nullptr;
  }

  void load(File& file, const Strings& helpers) const {
    try {
      throw_if_interrupted();
      file.solution = steps_.load(file.name, helpers, hand_in_.is_a_lone_file());
    } catch (const std::exception& error) {
      note_error(file, error);
    }
  }

  // For a file that does not build alone: the others of its language that have no solution.
  Strings helpers_for(const File& file) const {
    Strings names;
    for (const File& other : files_) {
      const bool may_help =
          other.has_no_solution && language_of(other.name) == language_of(file.name);
      if (file.fails_to_build && may_help) names.push_back(other.name);
    }
    return names;
  }

  void check(File& file) {
    if (!file.solution) return;
    try {
      throw_if_interrupted();
      CheckResult result = steps_.check(*file.solution, options_);
      if (file.solution->has_source()) note_use(file.name, *file.solution->build);
      file.result = std::move(result);
    } catch (const std::exception& error) {
      note_error(file, error);
    }
  }

  bool is_a_classmates(const fs::path& file) const {
    return !hand_in_.class_folder.empty() && is_inside(file, real_path(hand_in_.class_folder)) &&
           !is_inside(file, real_path(hand_in_.name));
  }

  // Throws SetupError if the solution uses a classmate's file that no option gave it.
  void note_use(const std::string& name, const Build& build) {
    std::set<fs::path> used = files_used_by(build);
    for (const fs::path& file : used) {
      const bool is_given = std::ranges::count(build.job().options.sources, file, real_path) > 0;
      if (is_given || !is_a_classmates(file)) continue;
      throw SetupError(
          tr("it uses {}, which is of another submission", fs::proximate(file).string()));
    }
    used.erase(real_path(name));
    for (const fs::path& file : used) used_by_.emplace(file, name);
  }

  FolderResult result() {
    FolderResult done{.skipped = hand_in_.others};
    // If no file has a solution, each is an error, so that the submission is not passed over.
    const bool is_all_helpers = std::ranges::all_of(files_, &File::has_no_solution);
    for (File& file : files_) {
      const bool is_used = used_by_.contains(real_path(file.name));
      const bool is_a_helper = is_used || (file.has_no_solution && !is_all_helpers);
      if (is_a_helper && !file.result) {
        done.skipped.push_back(
            {file.name, tr("it has no solution, and no checked one uses it"), hand_in_.name});
      } else {
        done.entries.push_back({file.name, std::move(file.result), file.error, hand_in_.name});
      }
    }
    for (SkippedFile& each : done.skipped) {
      const auto user = used_by_.find(real_path(each.file));
      each.is_used = user != used_by_.end();
      if (each.is_used) each.why = tr("it is a part of {}", user->second);
    }
    if (std::ranges::none_of(done.entries, &CheckEntry::is_checked))
      done.unchecked = {hand_in_.name};
    return done;
  }

  const HandIn& hand_in_;
  const CheckOptions& options_;
  const FolderCheck& steps_;
  std::vector<File> files_;
  std::map<fs::path, std::string> used_by_;  ///< The first checked solution that uses each file.
};

}  // namespace

bool FolderResult::is_whole() const {
  const auto is_missing = [](const CheckEntry& entry) {
    return !entry.result && !fs::is_symlink(entry.solution) && !fs::exists(entry.solution);
  };
  return std::ranges::any_of(entries, &CheckEntry::is_checked) &&
         std::ranges::none_of(entries, is_missing);
}

Verdict FolderResult::verdict() const {
  Evidence evidence{
      .examined = entries.size(), .complete = unchecked.empty(), .interrupted = is_interrupted()};
  for (const CheckEntry& entry : entries) {
    if (entry.failure() != nullptr) ++evidence.failed;
    if (entry.verdict_name() != "pass") evidence.complete = false;
  }
  return Verdict(evidence);
}

FolderResult check_all(const HandIns& hand_ins, CheckOptions options, const FolderCheck& steps,
                       Progress& progress) {
  const RunSettings given = options.settings;
  options.settings.saves_failures = false;
  FolderResult all{.skipped = hand_ins.hidden};
  std::size_t number = 0;
  for (const HandIn& hand_in : hand_ins.all) {
    const FolderResult one = HandInCheck(hand_in, options, steps).run();
    steps.on_hand_in(one, ++number);
    append(all.entries, one.entries);
    append(all.skipped, one.skipped);
    append(all.unchecked, one.unchecked);
  }
  for (CheckEntry& entry : all.entries) {
    if (!entry.result) continue;
    for (Failure& failure : entry.result->findings.failures) save_failure(failure, given, progress);
  }
  return all;
}

}  // namespace shisen
