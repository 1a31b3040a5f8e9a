// Measures how many wrong one-edit variants of right solutions the exported sets catch.
//
//     shisen_variants EDITS_OF_EACH RIGHT_SOLUTION...
//
// The edits are a random sample of those that the search for a fix would try. A variant is wrong if
// it fails a board of either set, or one of some 16,000 boards like those of a check.

#include <iostream>
#include <mutex>

#include "base/parallel.hpp"
#include "generators/stages/aimed.hpp"
#include "generators/stages/extremes.hpp"
#include "tools/export/test_file.hpp"
#include "tools/export/test_set.hpp"
#include "tools/fix/draft.hpp"
#include "tools/fix/switched.hpp"
#include "tools/runner/load.hpp"

namespace shisen::fixing {
namespace {

constexpr double call_seconds = 2;
constexpr std::uint64_t other_seed = 7;
constexpr int jobs = 2;

Case case_of(const Calls& calls) {
  Case test{calls, {}, call_seconds};
  for (const Board& board : calls) test.answers.push_back(Oracle().decide(board.rows).answer);
  return test;
}

Calls boards_of(const TestFormat* format) {
  Calls calls;
  for (const TestCase& test : make_test_set({.format = format})) append(calls, test.boards());
  return calls;
}

Calls other_boards() {
  Calls calls = recipe_source(SmallBoards(judge_rules)).boards({0, 4096});
  for (const int side : {4, 5, 6, 8, 12, 20})
    append(calls, stream_source({"mix", other_seed, {side, side + 1}}).boards({0, 500}));
  append(calls, stream_source({"mix", other_seed}).boards({0, 256}));
  const AimedBoards aimed(other_seed, "", outcome_by_oracle);
  append(calls, recipe_source(aimed).boards({0, aimed.listed()}));
  append(calls,
         recipe_source(LimitBoards(other_seed, judge_rules, outcome_by_oracle)).boards({0, 48}));
  return calls;
}

class Measurement {
 public:
  void add(const std::string& file, std::size_t count) {
    const Submission right = load_submission(SolutionName::parse(file), {}, judge_rules, {});
    const Build& build = *right.build;
    const Outline outline(build.bytes(),
                          syntax_of(build.job().language->name).value_or(Syntax::cpp));
    Edits edits = all_edits(outline);
    Random(other_seed, 0).shuffle(edits);
    edits.resize(std::min(edits.size(), count));
    // An edit that cannot be switched on at run time needs a build of its own.
    std::vector<Draft> drafts(2 * jobs);
    for (std::size_t i = 0; i < edits.size(); ++i) {
      Draft& draft =
          tokens_to_copy(outline, edits[i]) ? drafts[i % (2 * jobs)] : drafts.emplace_back();
      draft.edits.push_back(&edits[i]);
    }
    for_each_in_parallel(drafts.size(), jobs,
                         [&](std::size_t i) { run(drafts[i], outline, build); });
    std::cout << fmt::format(
                     "after {}: {} variants, {} wrong, of which {} pass the examples; the kit "
                     "misses {}, and the oj set {}",
                     file, variants_, wrong_, subtle_, kit_misses_, oj_misses_)
              << std::endl;  // NOLINT(performance-avoid-endl): it shows progress.
  }

 private:
  void run(Draft draft, const Outline& outline, const Build& build) {
    if (!build_draft(draft, outline, build, false)) {
      for (const Edit* edit : draft.edits) run({{edit}}, outline, build);
      return;
    }
    if (!draft.program) return;
    DraftRunner runner(draft);
    for (std::size_t edit = 0; edit < draft.edits.size(); ++edit) {
      const auto fails = [&](const Case& test) { return runner.run(edit, test).count > 0; };
      // Both sets begin with the examples, and each file of the oj set gets a fresh start.
      const auto fails_alone = [&](const Board& board) { return fails(case_of({board})); };
      const bool examples_catch = std::ranges::any_of(example_boards(), fails_alone);
      const bool oj_catches = examples_catch || std::ranges::any_of(oj_, fails_alone);
      const bool kit_catches = examples_catch || fails(kit_);
      const bool is_wrong = oj_catches || kit_catches || fails(others_);

      const std::scoped_lock lock(mutex_);
      ++variants_;
      if (!is_wrong) continue;
      ++wrong_;
      subtle_ += examples_catch ? 0 : 1;
      kit_misses_ += kit_catches ? 0 : 1;
      oj_misses_ += oj_catches ? 0 : 1;
      if (kit_catches && oj_catches) continue;
      const Edit& missed = *draft.edits[edit];
      std::cout << fmt::format("  missed by{}{}: line {}: {} for {}\n", kit_catches ? "" : " kit",
                               oj_catches ? "" : " oj", outline.tokens[missed.tokens.first].line,
                               in_quotes(missed.change.text),
                               in_quotes(outline.text_of(missed.tokens)));
    }
  }

  Calls oj_ = boards_of(nullptr);
  Case kit_ = case_of(boards_of(test_formats().data()));
  Case others_ = case_of(other_boards());
  std::mutex mutex_;
  int variants_ = 0;
  int wrong_ = 0;
  int subtle_ = 0;
  int kit_misses_ = 0;
  int oj_misses_ = 0;
};

}  // namespace
}  // namespace shisen::fixing

int main(int count, char** words) try {
  const shisen::Strings arguments(words + 1, words + count);
  shisen::fixing::Measurement measurement;
  for (std::size_t i = 1; i < arguments.size(); ++i)
    measurement.add(arguments[i], shisen::leading_number(arguments[0]));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
