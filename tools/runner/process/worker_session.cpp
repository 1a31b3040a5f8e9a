// shisen's side of the protocol in workers/README.md.

#include <fcntl.h>

#include <future>
#include <mutex>

#include "tools/notation/writer.hpp"
#include "tools/runner/process/frame.hpp"
#include "tools/runner/process/supervisor.hpp"
#include "tools/runner/workers/serve.hpp"

namespace shisen {
namespace {

constexpr double start_up_seconds = 10;

using shisen_worker::Hold;

std::string batch_request(std::span<const Board> boards, Hold hold) {
  return fmt::format("{} {}\n", boards.size(), static_cast<int>(hold)) + as_plain(boards);
}

Launch for_session(Launch launch, const SessionOptions& options) {
  if (launch.stack_bytes != 0) {
    launch.environment.push_back(fmt::format("SHISEN_STACK={}", launch.stack_bytes));
  }
  // A benchmark gets random addresses, so that its time does not depend on one lucky layout.
  if (options.timing == Timing::benchmark) return launch;
  launch.fixed_addresses = true;
  launch.environment.emplace_back("SHISEN_MAILBOX=5");
  if (options.timing == Timing::each_call) launch.environment.emplace_back("SHISEN_CPU_TIMES=1");
  if (!launch.folder.empty()) {
    launch.environment.push_back("SHISEN_LOADED=" + (launch.folder / loaded_listing).string());
  }
  return launch;
}

class WorkerSession final : public Session {
 public:
  WorkerSession(const Program& program, const SessionOptions& options)
      : worker_(for_session(program.launch, options), Channels::own_descriptors, program.limits),
        limits_(program.limits),
        has_started_before_(program.has_started),
        holds_replies_(options.timing == Timing::benchmark) {
    set_options(options);
  }

  /// A process dies with the thread that started it, so this one gets a thread of its own.
  static std::unique_ptr<WorkerSession> start_for_any_thread(const Program& program) {
    std::future<void> keeper;
    std::promise<void> end;
    std::packaged_task start(
        [&] { return std::make_unique<WorkerSession>(program, SessionOptions()); });
    auto started = start.get_future();
    keeper = std::async(std::launch::async,
                        [task = std::move(start), ended = end.get_future()]() mutable {
                          task();
                          ended.wait();
                        });
    std::unique_ptr<WorkerSession> session = started.get();
    session->keeper_ = std::move(keeper);
    session->end_ = std::move(end);
    return session;
  }

  /// Their `timing` must be the one that it was started with.
  void set_options(const SessionOptions& options) {
    options_ = options;
    call_seconds_ = std::min(limits_.call_seconds, options.max_seconds);
  }

  std::optional<Reply> await_ready() {
    while (!is_ready_) {
      if (auto early = next_reply()) return early;
      if (is_ready_) break;
      if (auto failure = worker_.await(limits_.call_seconds + start_up_seconds)) return failure;
    }
    return std::nullopt;
  }

  void answer(std::span<const Board> boards, const ReplyHandler& handle) override {
    if (boards.empty()) return;
    if (const auto failure = await_ready()) {
      if (has_started_before_) {
        throw SetupError("a worker that had started before did not start again: " + failure->text);
      }
      handle(*failure);
      return;
    }
    if (options_.keeps_prints) worker_.collect_prints();
    worker_.send(batch_request(boards, holds_replies_ ? Hold::with_cpu_times : Hold::never));
    cpu_seconds_ = 0;
    const double allowed = call_seconds_ * static_cast<double>(holds_replies_ ? boards.size() : 1);
    for (std::size_t left = boards.size(); left > 0;) {
      std::optional<Reply> reply = next_reply();
      if (!reply) reply = worker_.await(allowed, options_.on_slow);
      if (!reply) continue;
      if (--left == 0 && !reply->error && options_.checks_memory_after_batch) {
        reply = worker_.check_memory().value_or(*reply);
      }
      reply->trace = std::exchange(trace_, {});
      if (const auto cpu = std::exchange(cpu_frame_, {})) {
        reply->set_cpu_seconds(cpu->seconds(), cpu->kind == Frame::Kind::cpu_time_with_waits);
      }
      if ((options_.keeps_prints || reply->error) && reply->printed.empty()) {
        reply->printed = worker_.collect_prints();
      }
      if (!handle(*reply) || reply->error) return;
    }
  }

 private:
  std::optional<Reply> next_reply() {
    while (true) {
      std::string_view rest = std::string_view(worker_.inbox()).substr(taken_);
      const std::optional<Frame> frame = take_frame(rest);
      if (!frame) break;
      taken_ = worker_.inbox().size() - rest.size();
      if (frame->kind == Frame::Kind::trace) {
        trace_ = frame->text;
        continue;
      }
      if (frame->kind == Frame::Kind::cpu_time || frame->kind == Frame::Kind::cpu_time_with_waits) {
        cpu_frame_ = frame;
        continue;
      }
      cpu_seconds_ = std::max(worker_.cpu_seconds_in_call(), holds_replies_ ? cpu_seconds_ : 0);
      const double own_seconds = cpu_seconds_ + worker_.idle_seconds_in_call();
      worker_.begin_call();
      if (frame->kind != Frame::Kind::ready) return interpret(*frame, own_seconds);
      is_ready_ = true;
    }
    worker_.inbox().erase(0, std::exchange(taken_, 0));
    return std::nullopt;
  }

  Reply interpret(const Frame& frame, double own_seconds) const {
    std::string text(frame.text);
    const double seconds = frame.seconds();
    const double cpu_seconds = std::min(seconds, cpu_seconds_);
    switch (frame.kind) {
      case Frame::Kind::answer:
        if (cpu_seconds > call_seconds_) return Supervisor::time_out(call_seconds_);
        return {.text = std::move(text),
                .seconds = seconds,
                .own_seconds = std::min(seconds, own_seconds)};
      case Frame::Kind::not_a_string:
        return {FailureKind::bad_return, text};
      case Frame::Kind::out_of_memory:
        return {FailureKind::memory,
                tr("ran out of memory ({}); the limit is {} MiB", text, limits_.memory_mib)};
      case Frame::Kind::exception:
        return {.error = FailureKind::crash,
                .text = tr("uncaught exception: {}", text),
                .thrown = text.substr(0, text.find_first_of(":\n"))};
      case Frame::Kind::stack_overflow:
        return {.error = FailureKind::crash,
                .text = tr("stack overflow") + (text.empty() ? "" : ": ") + text,
                .is_stack_overflow = true};
      case Frame::Kind::not_loaded:
        throw SetupError(tr("it cannot be loaded:") + "\n" + text);
      case Frame::Kind::no_solution:
        throw NoSolution(std::string(translated(text)));
      default:
        return {FailureKind::crash, "it wrote over the descriptor that carries its answers"};
    }
  }

  std::future<void>
      keeper_;  ///< Such a thread, if it has one. That waits until `end_` is destroyed.
  std::promise<void> end_;
  Supervisor worker_;
  Limits limits_;
  bool has_started_before_;
  SessionOptions options_;
  double call_seconds_ = 0;
  std::string trace_;
  std::optional<Frame> cpu_frame_;
  bool holds_replies_;
  double cpu_seconds_ = 0;  ///< Of the last call, or of all whose replies came together.
  bool is_ready_ = false;
  std::size_t taken_ = 0;
};

}  // namespace

std::optional<Reply> failure_to_start(const Program& program) {
  return WorkerSession(program, {}).await_ready();
}

FirstStart start_early(const Program& program) {
  struct Waiting {
    std::once_flag taken;
    std::unique_ptr<WorkerSession> session;
  };
  const auto waiting = std::make_shared<Waiting>();
  waiting->session = WorkerSession::start_for_any_thread(program);
  const std::optional<Reply> failure = waiting->session->await_ready();
  const auto start = [=](const SessionOptions& options) -> std::unique_ptr<Session> {
    std::unique_ptr<WorkerSession> session;
    if (!failure && options.timing == Timing::off)
      std::call_once(waiting->taken, [&] { session = std::move(waiting->session); });
    if (!session) return program.start(options);
    session->set_options(options);
    return session;
  };
  return {failure, start};
}

std::optional<WorkerFailure> run_worker_to_end(const Launch& launch,
                                               std::span<const Board> boards) {
  constexpr std::size_t batch = 256;
  std::string text;
  for (std::size_t first = 0; first < boards.size(); first += batch) {
    text += batch_request(boards.subspan(first, std::min(boards.size() - first, batch)),
                          Hold::to_the_end);
  }
  const ScratchFolder scratch;
  const Descriptor requests = open_file(scratch.add("requests", text), O_RDONLY);
  const ProgramOutput ended = run_program(launch, {requests.number(), -1});
  if (ended.exit_status.is_success()) return std::nullopt;
  return WorkerFailure{ended.exit_status, ended.errors};
}

std::unique_ptr<Session> start_worker(const Program& program, const SessionOptions& options) {
  return std::make_unique<WorkerSession>(program, options);
}

}  // namespace shisen
