// The Python module. It wraps the public header; __init__.pyi has its types.

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <chrono>
#include <exception>
#include <utility>

#include "base/interrupt.hpp"
#include "shisen/shisen.hpp"

namespace py = pybind11;

// A whole number of any size. It becomes Python's int once the GIL is held again.
struct Digits {
  std::string text;
};

template <>
struct py::detail::type_caster<Digits> {
  static constexpr auto name = const_name("int");

  static handle cast(const Digits& digits, return_value_policy /*policy*/, handle /*parent*/) {
    return int_(str(digits.text)).release();
  }
};

namespace shisen {
namespace {

using namespace py::literals;
using Rows = std::vector<std::string>;
using MoveTuple = std::tuple<int, int, int, int>;

// Python runs its signal handlers only when it is asked to, so a search asks now and then.
class SignalWatch {
 public:
  /// Whether a handler has raised an exception, such as KeyboardInterrupt.
  bool has_raised() {
    if (raised_ || Clock::now() < next_look_) return raised_ != nullptr;
    const py::gil_scoped_acquire lock;
    if (PyErr_CheckSignals() != 0) raised_ = std::make_exception_ptr(py::error_already_set());
    next_look_ = Clock::now() + interval;
    return raised_ != nullptr;
  }

  void rethrow() {
    if (raised_) std::rethrow_exception(std::exchange(raised_, nullptr));
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds interval{100};  // Each look must wait for the GIL.

  Clock::time_point next_look_;
  std::exception_ptr raised_;
};

SignalWatch& signal_watch() {
  thread_local SignalWatch watch;
  return watch;
}

// An interrupted search may throw, or return what it has. The handler's exception replaces either.
template <typename Work>
auto interruptibly(const Work& work) {
  try {
    auto result = work();
    signal_watch().rethrow();
    return result;
  } catch (...) {
    signal_watch().rethrow();
    throw;
  }
}

// Makes a function of a RuleSet and some arguments into one that takes the rules as five more.
template <typename... Arguments, typename Function>
auto taking_rules(Function function) {
  return [function](Arguments... arguments, int bends, bool ring, int copies, int kinds,
                    bool gravity) {
    const py::gil_scoped_release others_may_run;
    const RuleSet rules{bends, ring, copies, kinds, gravity};
    return interruptibly([&] { return std::invoke(function, rules, arguments...); });
  };
}

template <typename Result, typename... Arguments>
auto with_rules(Result (*function)(const RuleSet&, Arguments...)) {
  return taking_rules<Arguments...>(function);
}

template <typename Result, typename... Arguments>
auto with_rules(Result (RuleSet::*member)(Arguments...) const) {
  return taking_rules<Arguments...>(member);
}

template <typename Function, typename... Names>
void define(py::module_& module, const char* name, const char* help, Function function,
            const Names&... names) {
  const RuleSet judge;
  module.def(name, with_rules(function), help, names..., "bends"_a = judge.bends,
             "ring"_a = judge.ring, "copies"_a = judge.copies, "kinds"_a = judge.kinds,
             "gravity"_a = judge.gravity);
}

std::optional<Digits> count_orders(const RuleSet& rules, const Rows& rows, std::uint64_t budget) {
  const std::optional<std::string> digits = rules.orders(rows, budget);
  return digits ? std::optional(Digits{*digits}) : std::nullopt;
}

std::vector<MoveTuple> list_moves(const RuleSet& rules, const Rows& rows) {
  std::vector<MoveTuple> moves;
  for (const RuleSet::Move& move : rules.moves(rows)) moves.emplace_back(std::tuple_cat(move));
  return moves;
}

Rows generate_board(const RuleSet& rules, const std::string& family, std::uint64_t seed,
                    std::uint64_t index, std::optional<int> rows, std::optional<int> cols,
                    std::optional<int> pairs, std::optional<double> wall_share) {
  return rules.generate({family, seed, rows, cols, pairs, wall_share}, index);
}

// Carries a KeyboardInterrupt or SystemExit out of the user's function. It is no std::exception,
// which the search would take for a crash.
struct Stopped {
  std::exception_ptr cause;
};

// A function that cannot be called like the judge's must not be blamed for a crash.
void require_three_parameters(const py::function& function) {
  try {
    py::module_::import("inspect").attr("signature")(function).attr("bind")(1, 2, 3);
  } catch (const py::error_already_set& error) {
    if (error.matches(PyExc_TypeError)) {
      throw py::type_error("the function must take (m, n, board)");
    }
    if (!error.matches(PyExc_ValueError)) throw;  // That only says that it has no known signature.
  }
}

std::string call_solution(const py::function& function, int m, int n, const Rows& rows) {
  const py::gil_scoped_acquire lock;
  try {
    const py::object answer = function(m, n, rows);
    if (py::isinstance<py::str>(answer)) return py::str(answer);
    throw std::runtime_error("returned " + std::string(py::repr(answer)) +
                             ", which is not a string");
  } catch (const py::error_already_set& error) {
    if (!error.matches(PyExc_Exception))
      throw Stopped{std::current_exception()};  // NOLINT(bugprone-std-exception-baseclass)
    throw std::runtime_error(py::repr(error.value()));
  }
}

// With no option at all, it runs the standard plan.
std::optional<Counterexample> search(const RuleSet& rules, const py::function& function,
                                     const std::optional<std::string>& family,
                                     std::optional<std::uint64_t> seed,
                                     std::optional<std::uint64_t> count, std::optional<int> rows,
                                     std::optional<int> cols, std::optional<int> pairs,
                                     std::optional<double> wall_share) {
  {
    const py::gil_scoped_acquire lock;
    require_three_parameters(function);
  }
  const auto call = [&](int m, int n, const Rows& board) {
    return call_solution(function, m, n, board);
  };
  const bool names_boards = family || seed || count || rows || cols || pairs || wall_share;
  const RandomBoards boards{
      family.value_or("mix"), seed.value_or(0), rows, cols, pairs, wall_share};
  try {
    return names_boards ? rules.find_counterexample(call, boards, count.value_or(10'000))
                        : rules.find_counterexample(call);
  } catch (const Stopped& stopped) {
    std::rethrow_exception(stopped.cause);
  }
}

void define_module(py::module_& module) {
  interrupt_check = [] { return signal_watch().has_raised(); };
  module.doc() = "Shisen-Sho: solve, play and generate boards. A board is a list of rows.";
  module.attr("__version__") = SHISEN_VERSION;
  py::class_<Counterexample>(module, "Counterexample", "A shrunk board that a function gets wrong.")
      .def_readonly("board", &Counterexample::board)
      .def_readonly("expected", &Counterexample::expected)
      .def_readonly("actual", &Counterexample::actual)
      .def_readonly("message", &Counterexample::message)
      .def("__repr__",
           [](const Counterexample& found) { return "<Counterexample " + found.message + ">"; });

  define(module, "solve", "The alphabetically first order, 'IMPOSSIBLE', or None if undecided.",
         &RuleSet::solve, "rows"_a, py::kw_only());
  define(module, "clearable", "Whether any order clears the board, or None if undecided.",
         &RuleSet::clearable, "rows"_a, py::kw_only(), "node_budget"_a = 1'000'000);
  define(module, "depth", "The rounds that clear the board, or None if it is impossible.",
         &RuleSet::depth, "rows"_a, py::kw_only());
  define(module, "orders", "How many orders clear the board, or None if undecided.", count_orders,
         "rows"_a, py::kw_only(), "node_budget"_a = 4'000'000);
  define(module, "moves", "The open moves as (row, col, row, col), by letter and in reading order.",
         list_moves, "rows"_a, py::kw_only());
  define(module, "play", "The board after an open move.", &RuleSet::play, "rows"_a, "move"_a,
         py::kw_only());
  define(module, "generate", "One random board, as `shisen generate` gives it.", generate_board,
         "family"_a = "mix", py::kw_only(), "seed"_a = 0, "index"_a = 0, "rows"_a = py::none(),
         "cols"_a = py::none(), "pairs"_a = py::none(), "wall_share"_a = py::none());
  module.def("benchmark_boards", benchmark_boards, "The boards of a set that `shisen bench` times.",
             "set"_a);
  define(module, "find_counterexample",
         "A shrunk board that function(m, n, board) gets wrong, or None.", search, "function"_a,
         py::kw_only(), "family"_a = py::none(), "seed"_a = py::none(), "count"_a = py::none(),
         "rows"_a = py::none(), "cols"_a = py::none(), "pairs"_a = py::none(),
         "wall_share"_a = py::none());
}

}  // namespace
}  // namespace shisen

PYBIND11_MODULE(shisen, module) { shisen::define_module(module); }
