#include "crosscheck/check/folder.hpp"

#include "board/notation/board_file.hpp"
#include "board/notation/writer.hpp"
#include "harness/fingerprint.hpp"

namespace shisen {
namespace {

fs::path real_path(const std::string& name) {
  std::error_code absent;
  return fs::weakly_canonical(fs::absolute(name, absent), absent);
}

class FolderRun {
 public:
  FolderRun(const SolutionFiles& files, const CheckOptions& options, const FolderCheck& steps)
      : files_(files.sources), options_(options), steps_(steps), all_{.skipped = files.skipped} {}

  // The others come last, when it is known which files the solutions use.
  FolderResult run() && {
    all_.expected = std::ranges::count_if(files_, [&](auto& file) { return is_counted(file); });
    for (const Role role :
         {Role::solution, Role::unnamed, Role::caller, Role::attempt, Role::helper}) {
      for (const SolutionFile& file : files_) {
        if (file.source.role == role) take(file);
      }
    }
    std::ranges::sort(all_.entries, {}, [&](const CheckEntry& entry) {
      return std::ranges::find(files_, entry.solution, &SolutionFile::name);
    });
    return std::move(all_);
  }

 private:
  // The other files of the same student and language that have one of the roles.
  Strings others_like(const SolutionFile& file, const std::set<Role>& roles) const {
    Strings names;
    for (const SolutionFile& other : files_) {
      if (other.student != file.student || !roles.contains(other.source.role)) continue;
      if (other.name != file.name && language_of(other.name) == language_of(file.name))
        names.push_back(other.name);
    }
    return names;
  }

  Strings solutions_beside(const SolutionFile& file) const {
    return others_like(file, {Role::solution, Role::unnamed});
  }

  bool names_a_solution(const SolutionFile& file) const {
    return std::ranges::any_of(solutions_beside(file),
                               [&](auto& name) { return file.source.refers_to(name); });
  }

  // Whether it is expected to get a verdict.
  bool is_counted(const SolutionFile& file) const {
    if (file.source.role == Role::solution || solutions_beside(file).empty()) return true;
    const bool is_a_test = file.source.role == Role::caller && names_a_solution(file);
    return file.student.empty() && !is_a_test;
  }

  // A helper of C++ must be compiled with the solution, unless that includes it.
  Submission load(const SolutionFile& file) const {
    try {
      return steps_.load(file.name, {});
    } catch (const CompileError&) {
      const Strings helpers = others_like(file, {Role::attempt, Role::helper});
      const bool is_the_only_one = file.source.is_solution() && solutions_beside(file).empty();
      if (!is_the_only_one || helpers.empty()) throw;
      return steps_.load(file.name, helpers);
    }
  }

  // A caller may also have the function from a header, or have misspelt its own.
  bool only_calls(const SolutionFile& file) const {
    const Strings solutions = solutions_beside(file);
    if (file.source.role != Role::caller || solutions.empty()) return false;
    try {
      const std::set<fs::path> used = files_used_by(*steps_.load(file.name, {}).build);
      return std::ranges::any_of(solutions,
                                 [&](auto& name) { return used.contains(real_path(name)); });
    } catch (const std::exception& error) {
      const bool only_declares = contains(error.what(), "undefined reference to `solution");
      return (only_declares && solutions.size() == 1) || names_a_solution(file);
    }
  }

  // Why the file needs no verdict of its own. Empty if it does, or if only its build can tell.
  std::string excuse_for(const SolutionFile& file) const {
    if (file.source.role == Role::solution) return "";
    const auto user = used_by_.find(real_path(file.name));
    if (user != used_by_.end()) return tr("it is a part of {}", user->second);
    return only_calls(file) ? tr("it only calls the solution of another file") : "";
  }

  void take(const SolutionFile& file) {
    if (const std::string excuse = excuse_for(file); !excuse.empty()) return skip(file, excuse);
    CheckEntry entry{file.name};
    try {
      throw_if_interrupted();
      const Submission submission = load(file);
      entry.result = steps_.check(submission, options_);
      if (submission.has_source()) note_use(submission);
    } catch (const NoSolution& error) {
      if (file.source.role == Role::helper && !is_counted(file))
        return skip(file, tr("it has no solution, and nothing uses it"));
      entry.error = steps_.describe_error(error);
    } catch (const std::exception& error) {
      entry.error = is_interrupted() ? "interrupted" : steps_.describe_error(error);
      note_references(file);
    }
    if (!is_counted(file)) ++all_.expected;
    all_.entries.push_back(std::move(entry));
    steps_.on_entry(all_);
  }

  // A file that cannot be built has only its text to show what it uses.
  void note_references(const SolutionFile& file) {
    for (const std::string& name : others_like(file, {Role::attempt, Role::helper})) {
      if (file.source.refers_to(name)) used_by_.emplace(real_path(name), file.name);
    }
  }

  void note_use(const Submission& submission) {
    for (const fs::path& used : files_used_by(*submission.build))
      used_by_.emplace(used, submission.name);
  }

  void skip(const SolutionFile& file, const std::string& why) {
    all_.skipped.push_back({file.name, why});
    if (is_counted(file)) --all_.expected;
  }

  const std::vector<SolutionFile>& files_;
  const CheckOptions& options_;
  const FolderCheck& steps_;
  FolderResult all_;
  std::map<fs::path, std::string> used_by_;
};

}  // namespace

std::string_view CheckEntry::verdict_name() const {
  return result ? result->findings.verdict().name() : "error";
}

const Failure* CheckEntry::failure() const {
  return result && !result->findings.failures.empty() ? result->findings.failures.data() : nullptr;
}

Verdict FolderResult::verdict() const {
  Evidence evidence{.examined = entries.size(), .complete = true, .interrupted = is_interrupted()};
  for (const CheckEntry& entry : entries) {
    if (entry.result) evidence.failed += entry.result->findings.failures.size();
    if (!entry.result || !entry.result->findings.verdict().is_pass()) evidence.complete = false;
  }
  return Verdict(evidence);
}

bool FolderResult::has_error() const {
  return std::ranges::any_of(entries, [](const CheckEntry& entry) { return !entry.result; });
}

FolderResult check_all(const SolutionFiles& files, CheckOptions options, const FolderCheck& steps,
                       Progress& progress) {
  const RunSettings given = options.settings;
  options.settings.saves_failures = false;
  // A pipe can be read only once.
  const ScratchFolder scratch;
  if (options.own_boards && !fs::is_regular_file(*options.own_boards)) {
    options.own_boards =
        scratch.add("boards", as_plain(BoardFile(*options.own_boards, given.setup.rules).all()));
  }
  FolderResult all = FolderRun(files, options, steps).run();
  for (CheckEntry& entry : all.entries) {
    if (!entry.result) continue;
    for (Failure& failure : entry.result->findings.failures) save_failure(failure, given, progress);
  }
  return all;
}

}  // namespace shisen
