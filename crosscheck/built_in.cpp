#include "crosscheck/built_in.hpp"

#include "base/interrupt.hpp"
#include "bruteforce/answer_checker.hpp"
#include "bruteforce/plain_oracle.hpp"

namespace shisen {
namespace {

// Calls `fill(rows, reply)` for each board.
template <typename Fill>
class InProcessSession final : public Session {
 public:
  explicit InProcessSession(Fill fill) : fill_(std::move(fill)) {}

  void answer(std::span<const Board> boards, const ReplyHandler& handle) override {
    Reply reply;
    for (const Board& board : boards) {
      call(board, reply);
      if (!handle(reply) || reply.error) return;
    }
  }

 private:
  void call(const Board& board, Reply& reply) {
    try {
      fill_(board.rows, reply);
    } catch (const OutOfSteps& error) {
      reply = {FailureKind::timeout, error.what()};
    } catch (const Interrupted&) {
      throw;
    } catch (const OracleIsWrong&) {
      throw;
    } catch (const std::exception& error) {
      reply = {FailureKind::crash, std::string("uncaught exception: ") + error.what()};
    }
  }

  Fill fill_;
};

template <typename Fill>
std::unique_ptr<Session> start_in_process(Fill fill) {
  return std::make_unique<InProcessSession<Fill>>(std::move(fill));
}

}  // namespace

Strings exact_solver_names(const Rules& rules) {
  Strings names;
  for (const Solver& solver : solvers()) {
    if (solver.rules.include(rules) && greedy_is_exact(rules)) names.push_back(solver.name);
  }
  return names;
}

std::string default_solver_name(const Rules& rules) {
  const Strings exact = exact_solver_names(rules);
  return exact.empty() ? std::string(oracle_name) : exact[0];
}

std::function<Solved(const Rows&)> find_solve_function(std::string_view name, const Rules& rules,
                                                       const OracleOptions& oracle) {
  if (name == oracle_name) {
    return [search = std::make_shared<Oracle>(oracle), rules](const Rows& rows) {
      OracleResult decided = search->decide(rows, rules);
      return Solved{std::move(decided.answer), decided.path_checks};
    };
  }
  if (name == plain_oracle_name)
    return [rules](const Rows& rows) { return solve_plainly(rows, rules); };
  const Solver* solver = find_solver(name);
  if (solver == nullptr) return {};
  solver->rules.require(rules, name);
  return [solve = solver->solve, rules](const Rows& rows) { return solve(rows, rules); };
}

Subject solver_subject(const std::string& name, const Rules& rules, const OracleOptions& oracle) {
  const auto start = [=](const SessionOptions& /*options*/) {
    return start_in_process(
        [solve = find_solve_function(name, rules, oracle)](const Rows& rows, Reply& reply) {
          const Solved solved = solve(rows);
          reply.outcome = solved.answer.outcome;
          reply.text.clear();
          reply.text += solved.answer.text();
        });
  };
  return {name, start};
}

Subject function_subject(const std::string& name, std::function<AnswerFunction()> make) {
  const auto start = [make = std::move(make)](const SessionOptions& /*options*/) {
    return start_in_process(
        [solve = make()](const Rows& rows, Reply& reply) { reply.text = solve(rows); });
  };
  return {name, start};
}

}  // namespace shisen
