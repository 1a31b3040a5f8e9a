#include "tools/study/strategies/player.hpp"

#include <charconv>

namespace shisen {
namespace {

// A worker takes boards, so a turn is sent as one row: "AB/AB SEED 0 0 1 0 0 1 1 1".
Board as_request(const Turn& turn) {
  std::string row = fmt::format("{} {}", join(turn.rows, "/"), turn.seed >> 32);
  for (const auto [from, to] : turn.moves) {
    fmt::format_to(std::back_inserter(row), " {} {} {} {}", from.row, from.col, to.row, to.col);
  }
  return {{std::move(row)}};
}

Choice choice_in(const Reply& reply, std::size_t moves) {
  if (reply.error) return {.failure = reply};
  std::size_t move = 0;
  const char* const end = reply.text.data() + reply.text.size();
  const auto parsed = std::from_chars(reply.text.data(), end, move);
  if (parsed.ec == std::errc{} && parsed.ptr == end && move < moves) return {move};
  return {.failure = Reply{FailureKind::illegal_move,
                           fmt::format("it returned {}, but an index into {} is from 0 to {}",
                                       reply.text, counted(moves, "move"), moves - 1)}};
}

}  // namespace

Submission load_strategy(const SolutionName& name, BuildOptions options) {
  if (find_strategy(name.text) != nullptr) {
    return {{name.text}, name.text, {{"source", built_in_source_hash("tools/study/strategies")}}};
  }
  const Language* const language = language_of(name.path);
  if (language == nullptr || !language->has_strategies) {
    throw Error(fmt::format("{} is not a .cpp or .py file, or a built-in strategy ({})",
                            in_quotes(name.text), join(strategies(), ", ", &Strategy::name)));
  }
  options.is_strategy = true;
  return load_submission(name, options, judge_rules, {});
}

Player::Player(const Submission& strategy) : built_in_(find_strategy(strategy.name)) {
  if (built_in_ == nullptr) session_ = strategy.start({.checks_memory_after_batch = false});
}

Choice Player::choose(const Turn& turn) {
  if (built_in_ != nullptr) return {built_in_->choose(turn)};
  const Board request = as_request(turn);
  Choice choice;
  session_->answer({&request, 1}, [&](const Reply& reply) {
    choice = choice_in(reply, turn.moves.size());
    return true;
  });
  return choice;
}

}  // namespace shisen
