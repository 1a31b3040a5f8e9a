#include "tools/study/deals.hpp"

#include "base/hash.hpp"
#include "base/interrupt.hpp"
#include "bruteforce/playback.hpp"
#include "crosscheck/referee.hpp"
#include "tools/jobs/job.hpp"
#include "tools/jobs/result.hpp"
#include "tools/notation/board_file.hpp"
#include "tools/notation/writer.hpp"
#include "tools/study/deal_log.hpp"
#include "tools/study/strategies/player.hpp"
#include "tools/study/study.hpp"
#include "tools/support/table.hpp"

namespace shisen {
namespace {

// Blocks are small, since a deal can take seconds and a checkpoint falls only between blocks. They
// are larger if a strategy has a process, which is started again for each block.
std::uint64_t deals_per_block(std::span<const Submission> strategies) {
  return std::ranges::any_of(strategies, &Submission::has_own_process) ? 16 : 2;
}

StreamSpec deals_of(Size size, const DealsOptions& options) {
  if (size.area() % 2 != 0) {
    throw Error(fmt::format("a full deal needs an even number of cells, not {}", describe(size)));
  }
  Rules rules = options.rules;
  const int needed = kinds_needed(size.area() / 2, rules);
  const int allowed = options.finds_kinds ? max_kinds : rules.kinds;
  if (needed > allowed) {
    throw Error(fmt::format("a full deal of {} with {} copies needs {} kinds, and the limit is {}",
                            describe(size), rules.copies, needed, allowed));
  }
  rules.kinds = std::max(rules.kinds, needed);
  return {std::string(deal_family), options.seed, {size.rows, size.cols, size.area() / 2}, rules};
}

struct Deal {
  std::uint64_t index = 0;  ///< Among those of its size.
  Board board;
  Rules rules;
  Clearing clearing;
  double seconds = 0;
  bool is_confirmed = false;  ///< It is impossible, and the oracle found that too.
  std::vector<bool> won;      ///< By each strategy.
};

// The values of `deal_log_columns`.
std::string csv_row(const Deal& deal) {
  Json values{deal.board.size().rows, deal.board.size().cols,         deal.index,
              as_slashes(deal.board), name_of(deal.clearing.outcome), deal.is_confirmed,
              deal.clearing.nodes};
  for (const bool won : deal.won) values.push_back(won);
  return csv_line(values);
}

using DealBlock = BlockResult<DealTally, Failure>;

void record(const Deal& deal, const Json& citation, DealBlock& block) {
  const std::string row = csv_row(deal);
  const auto nanoseconds = static_cast<std::uint64_t>(deal.seconds * 1e9);
  DealCounts counts{.deals = 1,
                    .solvable = deal.clearing.outcome == Outcome::cleared ? 1U : 0U,
                    .undecided = deal.clearing.outcome == Outcome::undecided ? 1U : 0U,
                    .confirmed = deal.is_confirmed ? 1U : 0U,
                    .nodes = deal.clearing.nodes,
                    .microseconds = (nanoseconds + 500) / 1000,
                    .row_hashes = DealLog::hash_of(row),
                    .slowest = {nanoseconds, deal.index}};
  counts.add_wins(deal.won);
  block.tally.add(describe(deal.board.size()), counts);
  block.log += fmt::format("{},{}", trimmed(row), csv_line(citation));
}

// `position` is the board at the move that went wrong.
Failure failure_in(const Deal& deal, const std::string& strategy, const Board& position,
                   const Reply& reply) {
  const FailureKind kind = reply.error.value_or(FailureKind::illegal_move);
  const int move = count_pairs(deal.board) - count_pairs(position) + 1;
  Failure failure{
      {.solution = strategy,
       .rules = deal.rules,
       .kind = kind,
       .symptom = kind,
       .message = fmt::format("at move {} of deal {}: {}", move, deal.index, reply.text),
       .calls = {position},
       .first_seen = deal.board,
       .seen_after = {deal.index, 1}}};
  failure.is_of_a_strategy = true;
  failure.diagnosis.printed = reply.printed;
  return failure;
}

class DealStudy {
 public:
  DealStudy(std::span<const Submission> strategies, const DealsOptions& options)
      : strategies_(strategies), options_(options) {
    if (options.board_file) {
      read_deals(*options.board_file);
      return;
    }
    for (const Size size : options.sizes) streams_.push_back(open_stream(deals_of(size, options)));
    if (options.count > endless / streams_.size()) throw Error("too many deals to count");
  }

  RunSpec describe_run() const {
    RunSpec run{
        .command = strategies_.empty() ? "study deals" : "study play",
        .seed = options_.seed,
        .setup = {options_.rules, {.node_budget = options_.max_nodes, .proofs = false}},
        .options = {{"count", options_.count}, {"confirm", in_digits(options_.confirm_positions)}},
        .submissions = strategies_,
        .total = options_.count * streams_.size(),
        .shard = options_.shard,
        .uses_clearing_search = true};
    if (options_.board_file) describe_given_deals(run);
    for (std::size_t i = 0; i < streams_.size(); ++i) {
      const Size size = options_.sizes[i];
      const Rules& rules = streams_[i].spec().rules;
      run.options["sizes"].push_back({{"rows", size.rows},
                                      {"cols", size.cols},
                                      {"kinds", kinds_needed(size.area() / 2, rules)},
                                      {"letters", rules.kinds}});
      run.setup.rules.kinds = std::max(run.setup.rules.kinds, rules.kinds);
    }
    return run;
  }

  /// The numbers run through all the deals of the first size, then the second, and so on.
  Deal deal_at(std::uint64_t number) const {
    if (options_.board_file) return {number, given_[number], given_rules_};
    const BoardStream& stream = streams_[number / options_.count];
    const std::uint64_t index = number % options_.count;
    return {index, stream.at(index), stream.spec().rules};
  }

  DealBlock run(IndexRange block, const KeepGoing& keep_going) const {
    std::vector<Player> players(strategies_.begin(), strategies_.end());
    DealBlock result;
    for (std::uint64_t number = block.first; number < block.end(); ++number) {
      Deal deal = deal_at(number);
      for (std::size_t i = 0; i < players.size(); ++i) {
        Field field(deal.board.rows, deal.rules);
        if (const std::optional<Reply> failure = play(players[i], field, deal.index)) {
          result.findings.push_back(failure_in(deal, strategies_[i].name, field.board(), *failure));
          return result;
        }
        deal.won.push_back(field.tiles().empty());
      }
      decide(deal);
      const std::string_view family = options_.board_file ? "" : deal_family;
      record(deal, citation_of(in_digits(options_.seed), family, deal.rules), result);
      if (!keep_going(1)) break;
    }
    return result;
  }

 private:
  void read_deals(const std::string& path) {
    given_rules_ = options_.rules;
    if (options_.finds_kinds) given_rules_.kinds = max_kinds;
    given_ = BoardFile(path, given_rules_, require_right_answer).all();
  }

  void describe_given_deals(RunSpec& run) const {
    std::map<std::pair<int, int>, std::size_t> most_kinds;
    std::uint64_t hash = hash_text("");
    for (const Board& board : given_) {
      std::size_t& kinds = most_kinds[{board.size().rows, board.size().cols}];
      kinds = std::max(kinds, letters_of(board).size());
      hash = hash_text(as_plain(board), hash);
    }
    for (const auto& [size, kinds] : most_kinds) {
      run.options["sizes"].push_back(
          {{"rows", size.first}, {"cols", size.second}, {"kinds", kinds}});
    }
    run.options.update({{"count", nullptr}, {"boards_hash", in_hex(hash)}});
    run.setup.rules = given_rules_;
    run.total = given_.size();
  }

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
    const bool was_won = std::ranges::count(deal.won, true) > 0;
    if (outcome == Outcome::undecided && was_won) outcome = Outcome::cleared;
    if (outcome != Outcome::impossible) return;

    Oracle oracle({.node_budget = options_.confirm_positions, .proofs = false});
    const Answer answer = oracle.decide(deal.board.rows, deal.rules).answer;
    if (was_won || answer.is_cleared()) {
      throw std::logic_error("the search missed a clearing of " + as_slashes(deal.board));
    }
    deal.is_confirmed = answer.is_decided();
  }

  std::span<const Submission> strategies_;
  const DealsOptions& options_;
  std::vector<BoardStream> streams_;
  std::vector<Board> given_;  ///< The deals of a file, instead of the streams.
  Rules given_rules_;
};

}  // namespace

DealsResult run_deals(std::span<const Submission> strategies, const DealsOptions& options,
                      Progress& progress) {
  const DealStudy study(strategies, options);
  const RunSpec run = study.describe_run();
  std::optional<DealLog> log;
  const auto open_log = [&](const DealTally& done) {
    const bool can_resume = options.checkpoint.has_value();
    if (options.each) log.emplace(*options.each, deal_log_columns(strategies), done, can_resume);
    return true;
  };
  const auto write_rows = [&](const DealBlock& block) {
    if (log) log->append(block.log);
  };
  DealsResult result = run_job<DealBlock>(
      {.run = run,
       .schedule = {{0, run.total.value_or(0)}, deals_per_block(strategies), options.shard},
       .item = "deal",
       .make_work = [&] { return std::bind_front(&DealStudy::run, &study); },
       .diagnose = std::identity(),
       .read_tally = DealTally::from_json,
       .jobs = options.jobs,
       .checkpoint = options.checkpoint.value_or(""),
       .on_start = open_log,
       .on_passed = write_rows},
      progress);
  if (log && result.findings.complete && result.findings.failures.empty()) log->finish();
  return result;
}

}  // namespace shisen
