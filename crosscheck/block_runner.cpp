#include "crosscheck/block_runner.hpp"

#include "base/interrupt.hpp"

namespace shisen {
namespace {

constexpr int thorough_one_in = 64;
// A ruling that cost more than this took long enough to be worth a heartbeat.
constexpr std::uint64_t slow_ruling_checks = 10'000;

}  // namespace

// Returns how many boards of the batch it ruled on.
std::size_t BlockRunner::consult_oracle(std::uint64_t first, const Heartbeat& heartbeat) {
  rulings_.resize(batch_.boards.size());
  for (std::size_t i = 0; i < rulings_.size(); ++i) {
    const bool sampled = Random(match_.court.sample_seed, first + i).one_in(thorough_one_in);
    rulings_[i] = oracle_.judge(batch_.boards[i].rows, match_.court.rules,
                                sampled ? Effort::thorough : Effort::usual);
    if (rulings_[i].path_checks > slow_ruling_checks && !heartbeat(0)) return i + 1;
  }
  return rulings_.size();
}

// Returns how many of the boards, which open the batch, the contestant answered or failed on.
std::size_t BlockRunner::examine(std::size_t contestant, IndexRange boards,
                                 const Heartbeat& heartbeat) {
  const bool may_be_slow = !match_.contestants[contestant].is_built_in;
  std::size_t met = 0;
  const ReplyHandler check = [&](const Reply& reply) {
    const Board& board = batch_.boards[met];
    Ruling& ruling = rulings_[met++];
    if (reply.fault_against(ruling.answer)) {
      const IndexRange calls{block_.first, boards.first + met - block_.first};
      result_.sightings.push_back(
          {&match_.contestants[contestant], calls, board, ruling.answer, reply});
      return false;
    }
    if (reply.is_undecided()) ruling.method = Method::none;
    if (reply.seconds > result_.slowest.seconds) result_.slowest = {reply.seconds, board};
    return !may_be_slow || heartbeat(0);
  };
  try {
    sessions_[contestant]->answer(std::span(batch_.boards).first(boards.count), check);
  } catch (const Interrupted&) {
    return met;
  }
  return met;
}

BlockResult BlockRunner::run(IndexRange block, const Heartbeat& heartbeat) {
  block_ = block;
  result_ = {};
  for (const Contestant& contestant : match_.contestants) {
    sessions_.push_back(contestant.start({.timing = match_.timing}));
  }
  for (std::uint64_t first = block.first; first < block.end(); first += batch_.boards.size()) {
    batch_.resize(std::min<std::uint64_t>(match_.source->batch_size(), block.end() - first));
    match_.source->fill(first, batch_);
    std::size_t judged = consult_oracle(first, heartbeat);
    for (std::size_t i = 0; i < sessions_.size(); ++i) {
      judged = examine(i, {first, judged}, heartbeat);
    }

    for (std::size_t i = 0; i < judged; ++i) {
      result_.tally.count(batch_.boards[i].size(), batch_.origins[i], rulings_[i]);
    }
    const bool go_on = heartbeat(judged);
    if (!go_on || judged < batch_.boards.size() || !result_.sightings.empty()) break;
  }
  sessions_.clear();

  // A later contestant may have failed on an earlier board.
  if (!result_.sightings.empty()) {
    const std::uint64_t earliest = result_.sightings.back().index();
    std::erase_if(result_.sightings, [&](const Sighting& seen) { return seen.index() > earliest; });
  }
  return std::move(result_);
}

}  // namespace shisen
