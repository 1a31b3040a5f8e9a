#include "harness/built_in.hpp"

#include "base/interrupt.hpp"
#include "bruteforce/plain_oracle.hpp"
#include "harness/faults/catalogue.hpp"
#include "harness/workers/serve.hpp"
#include "solver/solver.hpp"

namespace shisen {

namespace {

using shisen_harness::Clock;
using shisen_harness::CpuTimer;
using Seconds = std::chrono::duration<double>;

// Calls `fill(rows, reply)` for each board.
template <typename Fill>
class InProcessSession final : public Session {
 public:
  InProcessSession(Fill fill, const SessionOptions& options)
      : fill_(std::move(fill)), timing_(options.timing) {}

  void answer(std::span<const Board> boards, const ReplyHandler& handle) override {
    Reply reply;
    if (timing_ != Timing::off) timer_.emplace();
    for (const Board& board : boards) {
      if (timer_) {
        time_call(board, reply, &board == &boards.back(), *timer_);
      } else {
        call(board, reply);
      }
      if (!handle(reply) || reply.error) return;
    }
  }

 private:
  void call(const Board& board, Reply& reply) {
    try {
      fill_(board.rows, reply);
    } catch (const fault::OutOfSteps& error) {
      reply = {FailureKind::timeout, error.what()};
    } catch (const Interrupted&) {
      throw;
    } catch (const std::exception& error) {
      reply = {FailureKind::crash, std::string("uncaught exception: ") + error.what()};
    }
  }

  void time_call(const Board& board, Reply& reply, bool is_last, CpuTimer& timer) {
    if (timing_ == Timing::each_call) timer.restart();
    const Clock::time_point start = Clock::now();
    call(board, reply);
    const Clock::duration time = Clock::now() - start;
    reply.own_seconds = reply.seconds = Seconds(time).count();
    reply.cpu_seconds.reset();
    if (!is_last && !CpuTimer::is_long(time)) return;
    const auto [cpu_time, has_waited] = timer.measure(time);
    reply.set_cpu_seconds(Seconds(cpu_time).count(), has_waited);
  }

  Fill fill_;
  Timing timing_;
  std::optional<CpuTimer> timer_;
};

template <typename Fill>
std::unique_ptr<Session> start_in_process(Fill fill, const SessionOptions& options) {
  return std::make_unique<InProcessSession<Fill>>(std::move(fill), options);
}

bool is_exact(const Solver& solver, const Rules& rules) {
  return solver.rules.include(rules) && greedy_is_exact(rules);
}

Submission solver_submission(const std::string& name, const Rules& rules,
                             const OracleOptions& oracle) {
  const auto start = [=](const SessionOptions& options) {
    const auto fill = [solve = find_solve_function(name, rules, oracle)](const Rows& rows,
                                                                         Reply& reply) {
      const Solved solved = solve(rows);
      reply.outcome = solved.answer.outcome;
      reply.text.clear();
      reply.text += solved.answer.text();
    };
    return start_in_process(fill, options);
  };
  const std::string source =
      built_in_source_hash(find_solver(name) != nullptr ? "solver" : "bruteforce");
  return {.name = name, .identity = name, .start = start, .fingerprint = {{"source", source}}};
}

}  // namespace

std::string default_solver_name(const Rules& rules) {
  const auto fastest =
      std::ranges::find_if(solvers(), [&](auto& solver) { return is_exact(solver, rules); });
  return fastest == solvers().end() ? std::string(oracle_name) : fastest->name;
}

std::function<Solved(const Rows&)> find_solve_function(std::string_view name, const Rules& rules,
                                                       const OracleOptions& oracle) {
  if (name == oracle_name) {
    return [search = std::make_shared<Oracle>(oracle), rules](const Rows& rows) {
      OracleResult decided = search->decide(rows, rules);
      return Solved{std::move(decided.answer), decided.path_checks};
    };
  }
  if (name == plain_oracle_name) {
    return [rules](const Rows& rows) {
      PlainResult decided = solve_plainly(rows, rules);
      return Solved{std::move(decided.answer), decided.path_checks};
    };
  }
  const Solver* solver = find_solver(name);
  if (solver == nullptr) return {};
  solver->rules.require(rules, name);
  return [solve = solver->solve, rules](const Rows& rows) { return solve(rows, rules); };
}

std::optional<Submission> find_built_in(std::string_view name, const Rules& rules,
                                        const OracleOptions& oracle) {
  if (find_solve_function(name, rules, oracle)) {
    return solver_submission(std::string(name), rules, oracle);
  }
  const Fault* fault = find_fault(name);
  if (fault == nullptr) return std::nullopt;
  SupportedRules().require(rules, name);
  Submission submission = function_submission(std::string(name), fault->make);
  submission.fingerprint["source"] = built_in_source_hash("harness/faults");
  return submission;
}

std::vector<Submission> exact_solvers(const Rules& rules) {
  std::vector<Submission> found;
  for (const Solver& solver : solvers()) {
    if (is_exact(solver, rules)) {
      found.push_back(solver_submission(solver.name, rules, {}));
    }
  }
  return found;
}

Submission function_submission(const std::string& name, std::function<AnswerFunction()> make) {
  const auto start = [make = std::move(make)](const SessionOptions& options) {
    return start_in_process(
        [solve = make()](const Rows& rows, Reply& reply) { reply.text = solve(rows); }, options);
  };
  return {.name = name, .identity = name, .start = start};
}

}  // namespace shisen
