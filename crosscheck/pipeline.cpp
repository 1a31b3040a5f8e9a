#include "crosscheck/pipeline.hpp"

#include "base/interrupt.hpp"
#include "crosscheck/referee.hpp"

namespace shisen {
namespace {

constexpr int thorough_one_in = 64;
// After a search with more path checks than this, the checker asks whether the run should go on.
constexpr std::uint64_t slow_search_checks = 10'000;

// A batch usually fits the processor's cache. To start a program costs more than to miss that.
std::size_t batch_size_of(const CrossCheck& check) {
  constexpr std::size_t longer = 16;
  const std::size_t usual = check.source->batch_size;
  const bool starts_one = std::ranges::any_of(check.subjects, &Subject::starts_for_each_batch);
  return starts_one ? std::min(longer * usual, max_batch) : usual;
}

// Judges blocks one after another, reusing its memory.
class Checker {
 public:
  explicit Checker(CrossCheck check) : check_(std::move(check)), oracle_(check_.setup.oracle) {}

  CheckedBlock run(IndexRange block, const KeepGoing& keep_going);

 private:
  std::size_t run_oracle(std::uint64_t first, const KeepGoing& keep_going);
  std::size_t run_subject(std::size_t subject, IndexRange boards, const KeepGoing& keep_going);

  CrossCheck check_;
  Oracle oracle_;
  Batch batch_;
  std::vector<OracleResult> oracle_results_;
  std::vector<std::unique_ptr<Session>> sessions_;
  IndexRange block_;
  std::size_t met_ = 0;  ///< The boards of the batch that the current subject has replied to.
  CheckedBlock result_;
  SlowestCall slowest_;
};

// Returns how many boards of the batch it ruled on.
std::size_t Checker::run_oracle(std::uint64_t first, const KeepGoing& keep_going) {
  const auto& [rules, options, seed] = check_.setup;
  oracle_results_.resize(batch_.boards.size());
  for (std::size_t i = 0; i < oracle_results_.size(); ++i) {
    const Board& board = batch_.boards[i];
    OracleResult& decided = oracle_results_[i];
    const bool sampled = board.size().area() > 2 * Oracle::always_searched &&
                         Random(seed, first + i).one_in(thorough_one_in);
    try {
      oracle_.decide(board.rows, rules, sampled ? Effort::thorough : Effort::usual, decided);
    } catch (const Interrupted&) {
      return i;
    }
    decided.is_refereed = referee_sampled(board, rules, decided, seed, first + i);
    if (decided.path_checks > slow_search_checks && !keep_going(0)) return i + 1;
  }
  return oracle_results_.size();
}

// Returns how many of the boards, which open the batch, the subject answered or failed on.
std::size_t Checker::run_subject(std::size_t subject, IndexRange boards,
                                 const KeepGoing& keep_going) {
  const bool may_be_slow = check_.subjects[subject]->has_own_process;
  met_ = 0;
  const ReplyHandler check = [&](const Reply& reply) {
    const Board& board = batch_.boards[met_];
    OracleResult& decided = oracle_results_[met_++];
    if (reply.failure_against(decided.answer)) {
      const IndexRange calls{block_.first, boards.first + met_ - block_.first};
      result_.findings.push_back({check_.subjects[subject], calls, board, decided.answer, reply});
      return false;
    }
    if (reply.is_undecided()) decided.method = Method::none;
    if (reply.own_seconds > 0) slowest_.note(reply.own_seconds, board);
    return !may_be_slow || keep_going(0);
  };
  try {
    sessions_[subject]->answer(std::span(batch_.boards).first(boards.count), check);
  } catch (const Interrupted&) {
    return met_;
  }
  return met_;
}

CheckedBlock Checker::run(IndexRange block, const KeepGoing& keep_going) {
  block_ = block;
  result_ = {};
  SessionOptions options{.timing = check_.on_timed ? Timing::each_call : Timing::off};
  if (check_.on_slow) options.on_slow = [this] { return check_.on_slow(batch_.boards[met_]); };
  for (const Subject* subject : check_.subjects) sessions_.push_back(subject->start(options));
  for (std::uint64_t first = block.first; first < block.end(); first += batch_.boards.size()) {
    batch_.resize(std::min<std::uint64_t>(batch_size_of(check_), block.end() - first));
    check_.source->fill(first, batch_);
    std::size_t judged = run_oracle(first, keep_going);
    for (std::size_t i = 0; i < sessions_.size(); ++i) {
      judged = run_subject(i, {first, judged}, keep_going);
    }

    result_.tally.count(batch_, std::span(oracle_results_).first(judged));
    const bool go_on = keep_going(judged);
    if (!go_on || judged < batch_.boards.size() || !result_.findings.empty()) break;
  }
  sessions_.clear();
  if (check_.after_block) check_.after_block();
  if (check_.on_timed) check_.on_timed(std::exchange(slowest_, {}));

  // A later subject may have failed on an earlier board.
  if (!result_.findings.empty()) {
    const std::uint64_t earliest = result_.findings.back().index();
    std::erase_if(result_.findings, [&](const Mismatch& seen) { return seen.index() > earliest; });
  }
  return std::move(result_);
}

}  // namespace

void SlowestCall::keep_slower(SlowestCall other) {
  constexpr std::size_t max_runners_up = 256;
  all_seconds += other.all_seconds;
  if (other.seconds > seconds) {
    std::swap(seconds, other.seconds);
    std::swap(board, other.board);
  }
  if (other.seconds > 0) runners_up.emplace(other.seconds, std::move(other.board));
  runners_up.merge(other.runners_up);
  while (runners_up.size() > max_runners_up) runners_up.erase(std::prev(runners_up.end()));
}

BlockWork<CheckedBlock> make_checker(const CrossCheck& check) {
  return std::bind_front(&Checker::run, std::make_shared<Checker>(check));
}

}  // namespace shisen
