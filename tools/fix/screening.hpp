// Tries the edits of one text on a few boards, to find those that deserve a whole check.
#pragma once

#include <list>
#include <mutex>

#include "base/clock.hpp"
#include "tools/diagnosis/failure.hpp"
#include "tools/fix/draft.hpp"

namespace shisen::fixing {

/// Every edit, with a penalty that also says how well it fits the failure. The lowest first. It is
/// in ranking.cpp.
Edits ranked_edits(const Outline& outline, const Failure& failure);

/// What each edit is tried on.
struct Exam {
  std::vector<Case> failed;       ///< The failure to cure, and those that earlier edits have cured.
  Case sample;                    ///< A few small boards.
  std::size_t sample_misses = 0;  ///< Of the text as it is. An edit may not make that worse.
  Case wider;                     ///< For an edit that passes those.
  bool with_checks = false;       ///< Whether the failure needs sanitizers to show.
};

/// An edit that cures the failure, or that may at least shorten its time-out.
struct Candidate {
  std::string text;  ///< The whole file.
  double penalty = 0;
  std::size_t sample_misses = 0;
  Calls failing;  ///< What it fails next. Empty if it passed everything.
  FailureKind symptom = FailureKind::wrong_answer;
  bool may_shorten = false;
  const Draft* draft = nullptr;
  std::size_t edit = 0;  ///< Its place there.
};

class Screening {
 public:
  /// Given the share of the edits that was tried. Returns whether to go on.
  using OnProgress = std::function<bool(double)>;

  /// The text, the build and the exam must outlive it.
  Screening(std::string_view text, const Build& original, const Failure& failure, const Exam& exam);

  /// Goes on until it has edits that pass everything, and returns them, the lowest penalty first.
  /// None if it has tried all, or was told to stop.
  std::vector<Candidate> next_passing(int jobs, const OnProgress& keep_going);
  /// If the candidate only bends a statement: the deletion of that, if it passes everything too.
  std::optional<Candidate> deletion_instead_of(const Candidate& candidate);
  /// Those that cure the failure but have another, so far.
  std::vector<Candidate> partial;

 private:
  struct Batch {
    Draft draft;
    std::size_t tried = 0;
    bool is_taken = false;
  };

  void make_batches();
  Batch* take_batch();
  bool is_worth_trying(const Edit& edit) const;
  void work_on(Batch& batch, const OnProgress& keep_going);
  std::optional<Candidate> examine(DraftRunner& runner, const Draft& draft, std::size_t edit) const;

  Outline outline_;
  const Build& original_;
  const Exam& exam_;
  Edits edits_;
  bool is_failure_costly_;  ///< To repeat. Then each edit is tried on the sample first.
  std::mutex mutex_;        ///< For all below, and `partial`.
  std::list<Batch> batches_;
  Draft deletion_;  ///< The one that was tried in place of another edit.
  std::vector<Candidate> passing_;
  std::size_t done_ = 0;
  bool is_stopped_ = false;
};

}  // namespace shisen::fixing
