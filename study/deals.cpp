#include "study/deals.hpp"

#include "base/interrupt.hpp"
#include "base/table.hpp"
#include "bruteforce/playback.hpp"
#include "crosscheck/records/checkpoint.hpp"
#include "crosscheck/solve.hpp"
#include "harness/player.hpp"
#include "study/deal_log.hpp"

namespace shisen {
namespace {

// A deal can take seconds, and a checkpoint falls only between blocks. But a strategy's file is
// started again for each block.
std::uint64_t deals_per_block(std::span<const Submission> strategies) {
  return std::ranges::any_of(strategies, [](auto& each) { return each.program != nullptr; }) ? 16
                                                                                             : 2;
}

int kinds_in(Size size, const Rules& rules) {
  return (size.area() + rules.copies - 1) / rules.copies;
}

StreamSpec deals_of(Size size, const DealsOptions& options) {
  if (size.area() % 2 != 0) {
    throw Error(fmt::format("a full deal needs an even number of cells, not {}", describe(size)));
  }
  Rules rules = options.rules;
  const int needed = kinds_in(size, rules);
  const int allowed = options.finds_kinds ? max_kinds : rules.kinds;
  if (needed > allowed) {
    throw Error(fmt::format("a full deal of {} with {} copies needs {} kinds, and the limit is {}",
                            describe(size), rules.copies, needed, allowed));
  }
  rules.kinds = std::max(rules.kinds, needed);
  return {"uniform@1", options.seed, {size.rows, size.cols, size.area() / 2}, rules};
}

struct Deal {
  std::uint64_t index = 0;  ///< Among those of its size.
  Board board;
  Rules rules;
  Clearing clearing;
  double seconds = 0;
  bool is_confirmed = false;  ///< It cannot be cleared, and the oracle found that too.
  std::vector<bool> won;      ///< By each strategy.
};

std::string csv_header(std::span<const Submission> strategies) {
  std::string header = "rows,cols,index,board,outcome,confirmed,nodes";
  for (const Submission& each : strategies)
    header += "," + std::string(trimmed(csv_line({"won_" + each.name})));
  return header + "\n";
}

std::string csv_row(const Deal& deal) {
  Json values{deal.board.size().rows, deal.board.size().cols,         deal.index,
              as_slashes(deal.board), name_of(deal.clearing.outcome), deal.is_confirmed,
              deal.clearing.nodes};
  for (const bool won : deal.won) values.push_back(won);
  return csv_line(values);
}

void record(const Deal& deal, BlockResult& result) {
  const std::string size = describe(deal.board.size());
  const Answer answer{deal.clearing.outcome};
  const OracleResult decided{answer, answer.is_decided() ? Method::search : Method::none};
  result.tally.count({{deal.board}, {size}}, {&decided, 1});

  OriginCount& counts = result.tally.origin_named(size);
  const auto nanoseconds = static_cast<std::uint64_t>(deal.seconds * 1e9);
  counts.slowest = std::max(counts.slowest, {nanoseconds, deal.index});
  counts.sums["microseconds"] += (nanoseconds + 500) / 1000;
  counts.sums["nodes"] += deal.clearing.nodes;
  if (!answer.is_decided()) ++counts.sums["undecided"];
  if (deal.is_confirmed) ++counts.sums["confirmed"];
  for (std::size_t winner = 0; winner < deal.won.size(); ++winner) {
    if (!deal.won[winner]) continue;
    ++counts.sums[won_sum(winner)];
    for (std::size_t loser = 0; loser < deal.won.size(); ++loser) {
      if (!deal.won[loser]) ++counts.sums[won_sum(winner, loser)];
    }
  }
  const std::string row = csv_row(deal);
  DealLog::note(row, counts);
  result.log += row;
}

class DealStudy {
 public:
  DealStudy(std::span<const Submission> strategies, const DealsOptions& options)
      : strategies_(strategies), options_(options) {
    for (const Size size : options.sizes) streams_.push_back(open_stream(deals_of(size, options)));
    if (options.count > endless / streams_.size()) throw Error("too many deals to count");
  }

  Run describe_run() const {
    Run run{
        .command = strategies_.empty() ? "study deals" : "study play",
        .seed = options_.seed,
        .judge = {options_.rules, {.node_budget = options_.max_nodes, .proofs = false}},
        .options = {{"count", options_.count}, {"confirm", in_digits(options_.confirm_positions)}},
        .submissions = strategies_,
        .total = options_.count * streams_.size(),
        .shard = options_.shard};
    for (std::size_t i = 0; i < streams_.size(); ++i) {
      const Size size = options_.sizes[i];
      const Rules& rules = streams_[i].spec().rules;
      run.options["sizes"].push_back({{"rows", size.rows},
                                      {"cols", size.cols},
                                      {"kinds", kinds_in(size, rules)},
                                      {"letters", rules.kinds}});
      run.judge.rules.kinds = std::max(run.judge.rules.kinds, rules.kinds);
    }
    return run;
  }

  /// Deals are numbered on through the sizes.
  Deal deal_at(std::uint64_t number) const {
    const BoardStream& stream = streams_[number / options_.count];
    const std::uint64_t index = number % options_.count;
    return {index, stream.at(index), stream.spec().rules};
  }

  BlockResult run(IndexRange block, const KeepGoing& keep_going) const {
    std::vector<Player> players(strategies_.begin(), strategies_.end());
    BlockResult result;
    for (std::uint64_t number = block.first; number < block.end(); ++number) {
      Deal deal = deal_at(number);
      for (std::size_t i = 0; i < players.size(); ++i) {
        Field field(deal.board.rows, deal.rules);
        if (const std::optional<Reply> failure = play(players[i], field, deal.index)) {
          Mismatch& mismatch = result.mismatches.emplace_back();
          mismatch.submission = &strategies_[i];
          mismatch.calls = {number, 1};
          mismatch.board = field.board();
          mismatch.reply = *failure;
          return result;
        }
        deal.won.push_back(field.tiles().empty());
      }
      decide(deal);
      record(deal, result);
      if (!keep_going(1)) break;
    }
    return result;
  }

 private:
  // The oracle's path code lists the moves and makes them, so no strategy can cheat. Returns how it
  // failed, if it did.
  std::optional<Reply> play(Player& player, Field& field, std::uint64_t index) const {
    Random random(~options_.seed, index);
    for (auto moves = open_moves(field); !moves.empty(); moves = open_moves(field)) {
      throw_if_interrupted();
      const Choice choice =
          player.choose({field.board().rows, field.rules(), moves, random.next()});
      if (choice.failure) return choice.failure;
      field.play(moves.at(choice.move));
    }
    return std::nullopt;
  }

  void decide(Deal& deal) const {
    const Stopwatch watch;
    deal.clearing = find_checked_clearing(deal.board, deal.rules, options_.max_nodes);
    deal.seconds = watch.seconds();
    Outcome& outcome = deal.clearing.outcome;
    bool is_cleared_by_others = std::ranges::count(deal.won, true) > 0;
    if (outcome == Outcome::impossible) {
      Oracle plain({.node_budget = options_.confirm_positions, .proofs = false});
      const Answer answer = plain.judge(deal.board.rows, deal.rules).answer;
      deal.is_confirmed = answer.is_decided();
      is_cleared_by_others |= answer.is_cleared();
    }
    if (!is_cleared_by_others) return;
    if (outcome == Outcome::impossible) {
      throw std::logic_error("the search missed a clearing of " + as_slashes(deal.board));
    }
    outcome = Outcome::cleared;
  }

  std::span<const Submission> strategies_;
  const DealsOptions& options_;
  std::vector<BoardStream> streams_;
};

Failure failure_in(const Deal& deal, const Mismatch& mismatch) {
  const FailureKind kind = mismatch.reply.error.value_or(FailureKind::illegal_move);
  const int move = count_pairs(deal.board) - count_pairs(mismatch.board) + 1;
  return {
      .solution = mismatch.submission->name,
      .kind = kind,
      .symptom = kind,
      .calls = {mismatch.board},
      .rules = deal.rules,
      .message = fmt::format("at move {} of deal {}: {}", move, deal.index, mismatch.reply.text),
      .printed = mismatch.reply.printed,
      .first_seen = deal.board,
      .seen_after = {deal.index, 1}};
}

}  // namespace

std::string won_sum(std::size_t winner) { return fmt::format("won_{}", winner); }
std::string won_sum(std::size_t winner, std::size_t loser) {
  return fmt::format("won_{}_lost_{}", winner, loser);
}

ShardResult run_deals(std::span<const Submission> strategies, const DealsOptions& options,
                      Progress& progress) {
  const DealStudy study(strategies, options);
  const Run run = study.describe_run();
  const std::uint64_t total = run.total.value_or(0);
  const Schedule schedule{{0, total}, deals_per_block(strategies), options.shard};
  Checkpoint checkpoint(options.checkpoint.value_or(""), run, schedule);
  BlockWork work = std::bind_front(&DealStudy::run, &study);
  const Resumption resumption = checkpoint.resume(work);
  const ResumePoint& start = resumption.start;
  ShardResult result{.run = run, .resumed = start.blocks > 0, .notes = resumption.notes};
  const auto add_failures = [&](const std::vector<Mismatch>& mismatches) {
    for (const Mismatch& mismatch : mismatches) {
      result.findings.failures.push_back(failure_in(study.deal_at(mismatch.index()), mismatch));
    }
  };
  add_failures(resumption.mismatches);
  if (!resumption.mismatches.empty()) return result;
  std::optional<DealLog> log;
  if (options.each) log.emplace(*options.each, csv_header(strategies), start.tally);
  checkpoint.save(start);
  if (start.blocks > 0) {
    progress.note("going on from the checkpoint, after " + counted(start.tally.boards, "deal"));
  }

  const Stopwatch watch;
  // The rows are written first, so that the checkpoint never counts more than the file has.
  const auto keep_up = [&](const ResumePoint& passed, std::uint64_t deals) {
    progress.show_steps(deals, schedule.boards());
    if (log) log->append(passed.new_log);
    checkpoint.save_if_due(passed);
  };
  const RunResult done =
      run_blocks([&] { return work; }, schedule,
                 {.jobs = options.jobs, .resume_from = start, .on_progress = keep_up});
  if (log) log->append(done.resume_point.new_log);
  checkpoint.save(done.resume_point);

  // Only whole blocks count: among the others, quick deals would be too common.
  result.findings = {
      .tally = done.resume_point.tally, .complete = done.complete, .interrupted = is_interrupted()};
  add_failures(done.mismatches);
  result.seconds = watch.seconds();
  result.loaded = checkpoint.loaded();
  return result;
}

}  // namespace shisen
