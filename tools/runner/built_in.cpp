#include "tools/runner/built_in.hpp"

#include "tools/runner/faults/catalogue.hpp"
#include "tools/runner/workers/serve.hpp"

namespace shisen {
namespace {

using shisen_worker::CpuTimer;
using shisen_worker::Nanoseconds;
using shisen_worker::read_clock;

// Times the calls of a session in this process, as a worker times those in its own.
class TimedSession final : public Session {
 public:
  TimedSession(std::unique_ptr<Session> untimed, Timing timing)
      : untimed_(std::move(untimed)), timing_(timing) {}

  void answer(std::span<const Board> boards, const ReplyHandler& handle) override {
    CpuTimer timer;
    Reply timed;
    std::size_t calls_left = boards.size();
    Nanoseconds start = read_clock();
    untimed_->answer(boards, [&](const Reply& reply) {
      const Nanoseconds time = read_clock() - start;
      timed = reply;
      timed.own_seconds = timed.seconds = double(time) / 1e9;
      if (--calls_left == 0 || CpuTimer::is_long(time)) {
        const auto [cpu_time, has_waited] = timer.measure(time);
        timed.set_cpu_seconds(double(cpu_time) / 1e9, has_waited);
      }
      const bool go_on = handle(timed);
      if (timing_ == Timing::each_call) timer.restart_unless_recent();
      start = read_clock();
      return go_on;
    });
  }

 private:
  std::unique_ptr<Session> untimed_;
  Timing timing_;
};

// `folder` holds the source of a solver or a fault, whose hash becomes its fingerprint.
Submission submission_of(const Subject& subject, std::string_view folder = {}) {
  const auto start = [subject](const SessionOptions& options) -> std::unique_ptr<Session> {
    if (options.timing == Timing::off) return subject.start(options);
    return std::make_unique<TimedSession>(subject.start(options), options.timing);
  };
  Submission submission{{subject.name, start}, subject.name};
  if (!folder.empty()) submission.fingerprint["source"] = built_in_source_hash(folder);
  return submission;
}

}  // namespace

std::optional<Submission> find_built_in(std::string_view name, const Rules& rules,
                                        const OracleOptions& oracle) {
  if (find_solve_function(name, rules, oracle)) {
    return submission_of(solver_subject(std::string(name), rules, oracle),
                         find_solver(name) != nullptr ? "solver" : "bruteforce");
  }
  const Fault* fault = find_fault(name);
  if (fault == nullptr) return std::nullopt;
  SupportedRules().require(rules, name);
  return submission_of(function_subject(std::string(name), fault->make), "tools/runner/faults");
}

std::vector<Submission> exact_solvers(const Rules& rules) {
  std::vector<Submission> found;
  for (const std::string& name : exact_solver_names(rules)) {
    found.push_back(submission_of(solver_subject(name, rules), "solver"));
  }
  return found;
}

Submission function_submission(const std::string& name, std::function<AnswerFunction()> make) {
  return submission_of(function_subject(name, std::move(make)));
}

}  // namespace shisen
