#include "tools/export/score.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "bruteforce/oracle.hpp"
#include "crosscheck/source.hpp"

namespace shisen {
namespace {

// For each fault of the catalogue; `endless` if it was not caught.
std::vector<std::uint64_t> boards_to_catch(const StreamSpec& spec, std::uint64_t max_boards) {
  const BoardStream stream = open_stream(spec);
  std::vector<AnswerFunction> solutions;
  for (const Fault& fault : faults()) solutions.push_back(fault.make());
  std::vector<std::uint64_t> needed(solutions.size(), endless);
  Oracle oracle;
  for (std::uint64_t index = 0; index < max_boards && std::ranges::count(needed, endless) > 0;
       ++index) {
    throw_if_interrupted();
    const Board board = stream.at(index);
    const std::string answer = to_string(oracle.decide(board.rows).answer);
    for (std::size_t i = 0; i < needed.size(); ++i) {
      if (needed[i] == endless && fails_on(solutions[i], board, answer)) needed[i] = index + 1;
    }
  }
  return needed;
}

}  // namespace

std::vector<FaultScore> score_families(std::uint64_t max_boards, std::size_t seeds, int jobs) {
  std::vector<std::vector<std::uint64_t>> runs(families().size() * seeds);
  for_each_in_parallel(runs.size(), jobs, [&](std::size_t run) {
    runs[run] = boards_to_catch({families()[run / seeds].id(), run % seeds}, max_boards);
  });
  std::vector<FaultScore> scores;
  for (std::size_t fault = 0; fault < faults().size(); ++fault) {
    FaultScore& score = scores.emplace_back(FaultScore{faults()[fault].name});
    for (auto run = runs.begin(); run != runs.end();) {
      std::vector<std::uint64_t> needed(seeds);
      for (std::uint64_t& boards : needed) boards = (*run++)[fault];
      std::ranges::sort(needed);
      const std::uint64_t median = needed[seeds / 2];
      score.boards_needed.push_back(median == endless ? std::nullopt : std::optional(median));
    }
  }
  return scores;
}

std::vector<MistakeScore> score_cases(std::span<const TestCase> cases, const Rules& rules,
                                      int jobs) {
  std::vector<MistakeScore> scores;
  for (Fault& fault : known_mistakes(rules)) scores.push_back({std::move(fault)});
  for_each_in_parallel(scores.size(), jobs, [&](std::size_t i) {
    const AnswerFunction solve = scores[i].fault.make();
    for (std::size_t at = 0; at < cases.size() && !scores[i].caught_by; ++at) {
      throw_if_interrupted();
      if (fails_on(solve, cases[at].board, cases[at].answer)) scores[i].caught_by = at;
    }
  });
  return scores;
}

}  // namespace shisen
