// What a cross-check came to, and the failures that it keeps for the next one.
#pragma once

#include "base/files.hpp"
#include "base/progress.hpp"
#include "crosscheck/diagnosis/failure.hpp"
#include "crosscheck/verdict.hpp"

namespace shisen {

struct Findings {
  Tally tally;
  std::vector<Failure> failures;
  bool complete = false;  ///< It did all that it set out to do.
  bool interrupted = false;

  Verdict verdict() const {
    return Verdict({.examined = tally.boards,
                    .failed = failures.size(),
                    .undecided = tally.undecided,
                    .complete = complete,
                    .interrupted = interrupted});
  }
};

/// What fuzz, exhaust and check all take.
struct RunSettings {
  Judge judge;
  int jobs = 1;
  fs::path failures_folder;  ///< Of plain board files, each with the calls of one failure.
  bool saves_failures = false;
};

/// The calls of each .txt file, in order of name. None if there is no such folder.
/// Throws ReadError at a file that holds no legal boards.
std::vector<std::vector<Board>> load_failures(const fs::path& folder);

/// Only if the settings say so. If saving fails, the finding stands.
void save_failure(Failure& failure, const RunSettings& settings, Progress& progress);

/// Diagnoses a mismatch, and saves it.
Failure investigate(const Mismatch& mismatch, const Source& source, const RunSettings& settings,
                    Progress& progress);

}  // namespace shisen
