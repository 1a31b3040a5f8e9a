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
    all_.expected =
        std::ranges::count_if(files_, [&](auto& file) { return !seems_a_helper(file); });
    for (const bool seems_a_solution : {true, false}) {
      for (const SolutionFile& file : files_) {
        if (file.seems_a_solution == seems_a_solution && !is_interrupted()) take(file);
      }
    }
    std::ranges::sort(all_.entries, {}, [&](const CheckEntry& entry) {
      return std::ranges::find(files_, entry.solution, &SolutionFile::name);
    });
    return std::move(all_);
  }

 private:
  // The files of its folder that seem to be solutions, or else those that do not.
  Strings neighbours_of(const SolutionFile& file, bool solutions) const {
    Strings names;
    for (const SolutionFile& other : files_) {
      const bool is_beside =
          fs::path(other.name).parent_path() == fs::path(file.name).parent_path();
      if (is_beside && other.seems_a_solution == solutions && other.name != file.name)
        names.push_back(other.name);
    }
    return names;
  }

  // As in a student's own folder: it has no solution, and stands beside just one.
  bool seems_a_helper(const SolutionFile& file) const {
    return file.is_in_subfolder && !file.seems_a_solution && neighbours_of(file, true).size() == 1;
  }

  // A helper of C++ must be compiled with the solution, unless that includes it.
  Submission load(const SolutionFile& file) const {
    Strings helpers = neighbours_of(file, false);
    std::erase_if(helpers, [&](auto& name) { return language_of(name) != language_of(file.name); });
    try {
      return steps_.load(file.name, {});
    } catch (const CompileError& alone) {
      if (!file.is_in_subfolder || !file.seems_a_solution || helpers.empty()) throw;
      try {
        return steps_.load(file.name, helpers);
      } catch (const SetupError&) {
        throw alone;
      }
    }
  }

  // Why a file without a solution of its own is no error. Empty if it is one.
  std::string excuse_for(const SolutionFile& file) const {
    const auto user = used_by_.find(real_path(file.name));
    if (user != used_by_.end()) return tr("it is a part of {}", user->second);
    if (!seems_a_helper(file)) return {};
    return tr("it has no solution of its own, and stands beside {}", neighbours_of(file, true)[0]);
  }

  // Such as a test of the student's, which has the function only since it imports it.
  bool borrows_its_solution(const SolutionFile& file, const Submission& submission) const {
    return seems_a_helper(file) &&
           files_used_by(*submission.build).contains(real_path(neighbours_of(file, true)[0]));
  }

  void take(const SolutionFile& file) {
    CheckEntry entry{file.name};
    std::string excuse;
    try {
      const Submission submission = load(file);
      if (borrows_its_solution(file, submission)) return skip(file, excuse_for(file));
      entry.result = steps_.check(submission, options_);
      if (submission.has_source()) note_use(submission);
    } catch (const NoSolution& error) {
      entry.error = steps_.describe_error(error);
      excuse = excuse_for(file);
    } catch (const CompileError& error) {
      entry.error = steps_.describe_error(error);
      // A main that only calls the solution does not link alone.
      if (seems_a_helper(file) && file.seems_to_have_main) excuse = excuse_for(file);
    } catch (const std::exception& error) {
      entry.error = is_interrupted() ? "interrupted" : steps_.describe_error(error);
    }
    if (!excuse.empty()) return skip(file, excuse);
    if (seems_a_helper(file)) ++all_.expected;
    all_.entries.push_back(std::move(entry));
    steps_.on_entry(all_);
  }

  void note_use(const Submission& submission) {
    for (const fs::path& used : files_used_by(*submission.build))
      used_by_.emplace(used, submission.name);
  }

  void skip(const SolutionFile& file, const std::string& why) {
    all_.skipped.push_back({file.name, why});
    if (!seems_a_helper(file)) --all_.expected;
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
