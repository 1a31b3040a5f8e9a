#include "tools/fix/screening.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "tools/fix/switched.hpp"
#include "tools/runner/language.hpp"

namespace shisen::fixing {
namespace {

// A method of Java holds 64 KB of code, which is about a byte for each token.
constexpr std::size_t tokens_per_batch = 45'000;

// In proportion to the chance that one of its edits is the fix.
double likelihood_of(const Draft& draft) {
  double sum = 0;
  for (const Edit* edit : draft.edits) sum += std::exp(-edit->penalty);
  return sum;
}

// Whether it changes an index or a constant, or any part of a statement that has no block.
bool only_bends(const Edit& edit, const Outline& outline) {
  const Tokens& tokens = outline.tokens;
  const Token& token = tokens[edit.tokens.last];
  const Statement* statement = outline.statement_at(edit.tokens.first);
  if (edit.kind != Edit::Kind::token || statement == nullptr) return false;
  return statement->kind == Statement::Kind::simple || tokens[token.enclosing].is("[") ||
         token.kind == Token::Kind::number || token.kind == Token::Kind::quoted;
}

}  // namespace

Screening::Screening(std::string_view text, const Build& original, const Failure& failure,
                     const Exam& exam)
    : outline_(text, syntax_of(original.job().language->name).value_or(Syntax::cpp)),
      original_(original),
      exam_(exam),
      edits_(ranked_edits(outline_, failure)),
      is_failure_costly_(failure.symptom == FailureKind::timeout ||
                         failure.calls.size() > exam.sample.calls.size() ||
                         failure.calls.back().size().area() > max_small_cells) {
  make_batches();
}

void Screening::make_batches() {
  Draft* shared = nullptr;
  std::size_t tokens = 0;
  for (const Edit& edit : edits_) {
    const std::optional<std::size_t> copied = tokens_to_copy(outline_, edit);
    if (!copied) {
      batches_.push_back({{{&edit}}});
      continue;
    }
    if (shared == nullptr || tokens > tokens_per_batch) {
      shared = &batches_.emplace_back().draft;
      tokens = 0;
    }
    shared->edits.push_back(&edit);
    tokens += *copied;
  }
  batches_.sort([](const Batch& one, const Batch& other) {
    return likelihood_of(one.draft) > likelihood_of(other.draft);
  });
}

bool Screening::is_worth_trying(const Edit& edit) const {
  const auto is_likelier = [&](const Candidate& each) { return each.penalty < edit.penalty; };
  return !is_stopped_ && std::ranges::none_of(passing_, is_likelier);
}

Screening::Batch* Screening::take_batch() {
  const std::scoped_lock lock(mutex_);
  for (Batch& batch : batches_) {
    if (batch.is_taken || batch.tried == batch.draft.edits.size()) continue;
    if (!is_worth_trying(*batch.draft.edits[batch.tried])) continue;
    batch.is_taken = true;
    return &batch;
  }
  return nullptr;
}

std::vector<Candidate> Screening::next_passing(int jobs, const OnProgress& keep_going) {
  is_stopped_ = !keep_going(double(done_) / double(std::max<std::size_t>(edits_.size(), 1)));
  for_each_in_parallel(jobs, jobs, [&](std::size_t /*thread*/) {
    while (Batch* batch = take_batch()) work_on(*batch, keep_going);
  });
  std::ranges::sort(passing_, {},
                    [](const Candidate& each) { return std::tie(each.penalty, each.text); });
  return std::exchange(passing_, {});
}

std::optional<Candidate> Screening::deletion_instead_of(const Candidate& candidate) {
  const Edit& bend = *candidate.draft->edits[candidate.edit];
  if (!only_bends(bend, outline_)) return std::nullopt;
  const Edit* innermost = nullptr;
  for (const Edit& edit : edits_) {
    if (edit.kind != Edit::Kind::deletion || !edit.tokens.has(bend.tokens.first)) continue;
    if (innermost == nullptr || edit.tokens.size() < innermost->tokens.size()) innermost = &edit;
  }
  // A likelier one has had its turn.
  if (innermost == nullptr || innermost->penalty < bend.penalty) return std::nullopt;
  deletion_ = {{innermost}};
  build_draft(deletion_, outline_, original_, exam_.with_checks);
  if (!deletion_.program) return std::nullopt;
  DraftRunner runner(deletion_);
  std::optional<Candidate> found = examine(runner, deletion_, 0);
  return found && found->failing.empty() ? found : std::nullopt;
}

void Screening::work_on(Batch& batch, const OnProgress& keep_going) {
  std::vector<const Edit*>& edits = batch.draft.edits;
  const std::size_t before = edits.size();
  const bool is_built =
      batch.draft.program || build_draft(batch.draft, outline_, original_, exam_.with_checks);
  std::optional<DraftRunner> runner;
  if (batch.draft.program) runner.emplace(batch.draft);

  std::unique_lock lock(mutex_);
  done_ += before - edits.size();
  if (!is_built) {  // Some edit does not compile, and halving finds out which.
    const auto half = edits.begin() + std::ssize(edits) / 2;
    const auto next =
        std::ranges::find_if(batches_, [&](const Batch& each) { return &each == &batch; });
    batches_.insert(std::next(next), Batch{{{half, edits.end()}}});
    edits.erase(half, edits.end());
  }
  while (true) {
    is_stopped_ = is_stopped_ || !keep_going(double(done_) / double(edits_.size()));
    if (!runner || batch.tried == edits.size() || !is_worth_trying(*edits[batch.tried])) break;
    lock.unlock();
    std::optional<Candidate> found = examine(*runner, batch.draft, batch.tried);
    lock.lock();
    if (found) (found->failing.empty() ? passing_ : partial).push_back(std::move(*found));
    ++batch.tried;
    ++done_;
  }
  batch.is_taken = false;
}

std::optional<Candidate> Screening::examine(DraftRunner& runner, const Draft& draft,
                                            std::size_t edit) const {
  const auto cures_all = [&] {
    return std::ranges::all_of(exam_.failed,
                               [&](const Case& each) { return runner.run(edit, each).count == 0; });
  };
  if (!is_failure_costly_ && !cures_all()) return std::nullopt;
  Misses misses = runner.run(edit, exam_.sample, exam_.sample_misses);
  if (misses.count > exam_.sample_misses) return std::nullopt;

  const Edit& made = *draft.edits[edit];
  Candidate candidate{.text = edited_text(outline_, made),
                      .penalty = made.penalty,
                      .sample_misses = misses.count,
                      .draft = &draft,
                      .edit = edit};
  if (is_failure_costly_ && !cures_all()) {
    if (made.kind != Edit::Kind::all_saved_copies) return std::nullopt;
    candidate.failing = exam_.failed[0].calls;
    candidate.symptom = FailureKind::timeout;
    candidate.may_shorten = true;
    return candidate;
  }
  const Case& last = misses.count > 0 ? exam_.sample : exam_.wider;
  if (misses.count == 0) misses = runner.run(edit, last);
  if (misses.count == 0) return candidate;

  // The board that it missed, with those before it if it is right on that one alone.
  const Case alone{{last.calls[misses.first]}, {last.answers[misses.first]}, last.call_seconds};
  const std::size_t first = runner.run(edit, alone).count > 0 ? misses.first : 0;
  const auto failing = std::span(last.calls).first(misses.first + 1).subspan(first);
  candidate.failing.assign(failing.begin(), failing.end());
  candidate.symptom = misses.symptom;
  return candidate;
}

}  // namespace shisen::fixing
