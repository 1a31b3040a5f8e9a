#include "crosscheck/shrinker.hpp"

#include <algorithm>
#include <functional>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "board/validate.hpp"
#include "generators/enumeration.hpp"

namespace shisen {
namespace {

constexpr int cells_screened_at_once = 100'000;
constexpr int tall_rows = 8;
constexpr std::size_t stages_kept = 32;
constexpr std::uint64_t tiny_boards_per_size = 1024;

class Shrinker {
 public:
  Shrinker(Replayer& replayer, Calls calls, const Symptom& symptom, ShrinkLimits limits)
      : replayer_(replayer), symptom_(symptom), limits_(limits), stages_{std::move(calls)} {}

  std::vector<Calls> run() && {
    try {
      settle();
      if (best().size() == 1 && try_tiny_boards()) settle();
      if (!has_time()) close_up();
      // A tall board does not fit a screen, and the same one lying down does.
      const Size size = best()[0].size();
      if (best().size() == 1 && size.rows > std::max(size.cols, tall_rows)) {
        adopt_if_failing({transposed(best()[0])});
      }
    } catch (const Interrupted&) {
      return std::move(stages_);
    }
    return std::move(stages_);
  }

 private:
  using Candidates = std::function<Board(std::uint64_t)>;

  const Calls& best() const { return stages_.back(); }
  bool has_time() const { return watch_.seconds() < limits_.seconds; }

  void settle() {
    for (std::size_t before = 0; before != steps_ && has_time();) {
      before = steps_;
      if (best().size() > 1) simplify_calls_together();
      drop_calls();
      for (std::size_t call = best().size(); call-- > 0;) {
        for (const Reduction& reduction : reductions()) reduce(call, reduction);
      }
    }
  }

  // Time may run out just after pairs were dropped, which leaves empty cells.
  void close_up() {
    limits_.seconds += limits_.seconds / 2;
    for (const Reduction& reduction : reductions().first(space_reductions))
      reduce(best().size() - 1, reduction);
  }

  // The failure may come sooner than before, and the calls are then cut there.
  bool adopt_if_failing(Calls calls) {
    if (!has_time()) return false;
    const auto failed = replayer_.run(calls, limits_.call_seconds);
    if (!failed || !symptom_.is_shown_by(*failed)) return false;
    calls.resize(failed->call + 1);
    if (stages_.size() == stages_kept) {
      stages_.erase(stages_.begin() + 1 + std::ptrdiff_t(steps_ % (stages_kept / 2)));
    }
    stages_.push_back(std::move(calls));
    ++steps_;
    return true;
  }

  void drop_calls() {
    for (std::size_t length = best().size() / 2; length > 0; length /= 2) {
      for (std::size_t first = 0;
           first + length <= best().size() && length < best().size() && has_time();) {
        Calls fewer = best();
        const auto start = fewer.begin() + static_cast<std::ptrdiff_t>(first);
        fewer.erase(start, start + static_cast<std::ptrdiff_t>(length));
        if (!adopt_if_failing(std::move(fewer))) first += length;
      }
    }
  }

  // A leak often needs only a certain number of calls, or one letter that all of them have.
  void simplify_calls_together() {
    const Calls trivial(best().size(), Board::from_slashes("AA"));
    if (best() != trivial) adopt_if_failing(trivial);
    for (int kind = 1; kind < replayer_.rules().kinds; ++kind) {
      const char letter = letter_at(kind);
      for (int earlier = 0; earlier < kind && is_used(letter); ++earlier) {
        const char other = letter_at(earlier);
        if (is_used(other)) continue;
        Calls renamed = best();
        for (Board& board : renamed) board = with_letters_swapped(board, letter, other);
        adopt_if_failing(std::move(renamed));
      }
    }
  }

  bool is_used(char letter) const {
    return std::ranges::any_of(best(), [&](auto& board) { return count_cells(board, letter) > 0; });
  }

  void reduce(std::size_t call, const Reduction& reduction) {
    const auto units = [&] { return call < best().size() ? reduction.units(best()[call]) : 0; };
    for (std::uint64_t length = reduction.takes_ranges ? std::bit_ceil(units()) : 1; length > 0;
         length /= 2) {
      const Candidates piece = [&](std::uint64_t number) {
        const std::uint64_t first = number * length;
        return reduction.apply(best()[call], {first, std::min(length, units() - first)});
      };
      for (std::optional<std::uint64_t> next = 0; next;) {
        next = adopt_first(call, piece, *next, (units() + length - 1) / length);
      }
    }
  }

  // No reduction helps if every part of the board matters, but a quite different tiny board may
  // fail.
  bool try_tiny_boards() {
    static constexpr std::array<Size, 12> sizes{{{1, 2},
                                                 {2, 1},
                                                 {1, 3},
                                                 {3, 1},
                                                 {2, 2},
                                                 {1, 4},
                                                 {4, 1},
                                                 {1, 5},
                                                 {5, 1},
                                                 {2, 3},
                                                 {3, 2},
                                                 {3, 3}}};
    for (const Size size : sizes) {
      if (size.area() >= best()[0].size().area()) break;
      const Enumeration all({.size = size, .rules = replayer_.rules()});
      const std::uint64_t count = std::min(all.size(), tiny_boards_per_size);
      const Candidates spread = [&](std::uint64_t i) { return all.at(i * all.size() / count); };
      if (adopt_first(0, spread, 0, count)) return true;
    }
    return false;
  }

  // Tries candidates for one call, from `next` up to `end`, and returns which it adopted.
  std::optional<std::uint64_t> adopt_first(std::size_t call, const Candidates& candidates,
                                           std::uint64_t next, std::uint64_t end) {
    if (next >= end) return std::nullopt;
    const Complexity bar = complexity_of(best()[call]);
    // Starting a process is slow, so one session screens many boards. Each find is then tried
    // alone.
    const bool screens = best().size() == 1 && replayer_.subject().has_own_process;
    const std::size_t at_once = screens ? 1 + cells_screened_at_once / (bar[0] + 100) : 1;
    while (next < end && has_time()) {
      std::vector<Board> boards;
      std::vector<std::uint64_t> numbers;
      for (; next < end && boards.size() < at_once; ++next) {
        Board board = candidates(next);
        if (find_defect(board.rows, replayer_.rules()) || complexity_of(board) >= bar) continue;
        boards.push_back(std::move(board));
        numbers.push_back(next);
      }
      const auto suspect = first_suspect(boards);
      if (!suspect) continue;
      Calls calls = best();
      calls[call] = std::move(boards[*suspect]);
      if (adopt_if_failing(std::move(calls))) return numbers[*suspect];
      next = numbers[*suspect] + 1;
    }
    return std::nullopt;
  }

  std::optional<std::size_t> first_suspect(const std::vector<Board>& boards) {
    if (boards.empty()) return std::nullopt;
    if (boards.size() == 1) return 0;
    const auto failed = replayer_.run(boards, limits_.call_seconds);
    return failed ? std::optional(failed->call) : std::nullopt;
  }

  Replayer& replayer_;
  const Symptom& symptom_;
  ShrinkLimits limits_;
  Stopwatch watch_;
  std::vector<Calls> stages_;
  std::size_t steps_ = 1;
};

}  // namespace

std::vector<Calls> shrink(Replayer& replayer, Calls calls, const Symptom& symptom,
                          ShrinkLimits limits) {
  return Shrinker(replayer, std::move(calls), symptom, limits).run();
}

}  // namespace shisen
