#include "tools/runner/process/supervisor.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "base/interrupt.hpp"
#include "tools/support/usage.hpp"

namespace shisen {
namespace {

constexpr int tick_milliseconds = 10;
constexpr double tick_seconds = tick_milliseconds / 1000.0;
constexpr std::size_t kept_prints = 64 << 10;
constexpr std::size_t shown_prints = 400;
constexpr std::size_t shown_sanitizer_prints = 1200;

// The start of what a sanitizer printed, or else the end of whatever was printed.
std::string_view excerpt(std::string_view prints) {
  for (const std::string_view mark : {"runtime error:", "ERROR: AddressSanitizer"}) {
    const std::size_t at = prints.find(mark);
    if (at != std::string_view::npos) {
      return prints.substr(prints.rfind('\n', at) + 1, shown_sanitizer_prints);
    }
  }
  return prints.substr(prints.size() - std::min(prints.size(), shown_prints));
}

}  // namespace

std::vector<int> Supervisor::Pipes::for_child(Channels channels) const {
  const int in = requests.read_end.number();
  const int out = replies.write_end.number();
  const int rest = prints.write_end.number();
  if (channels == Channels::standard_streams) return {in, out, rest};
  return {-1, rest, rest, in, out, mailbox.descriptor()};
}

Supervisor::Supervisor(const Launch& launch, Channels channels, const Limits& limits)
    : limits_(limits), process_(launch, pipes_.for_child(channels)) {
  // The read end of the requests stays open here too, so that a dead child raises no SIGPIPE.
  pipes_.replies.write_end = {};
  pipes_.prints.write_end = {};
  fcntl(pipes_.requests.write_end.number(), F_SETFL, O_NONBLOCK);
}

void Supervisor::send(std::string text, bool is_last) {
  outbox_ = std::move(text);
  sent_ = 0;
  closes_input_ = is_last;
  last_prints_.clear();
  begin_call();
}

void Supervisor::begin_call() {
  watch_ = {};
  printed_ = 0;
  cpu_before_call_.reset();
  idle_seconds_ = 0;
  was_slow_ = false;
}

const std::string& Supervisor::collect_prints() {
  for (int round = 0; round < 16 && exchange(0); ++round) {
  }
  return last_prints_;
}

// Pauses a slow call while `on_slow` looks at it. If that finds no hang, the call goes on.
bool Supervisor::gives_up(const std::function<bool()>& on_slow) {
  if (!on_slow || was_slow_) return false;
  // The wall clock comes first, since it is quicker to read.
  const bool is_slow = watch_.seconds() >= slow_seconds && own_seconds_in_call() >= slow_seconds;
  if (!is_slow) return false;
  was_slow_ = true;
  kill(-process_.id(), SIGSTOP);
  if (on_slow()) return true;
  kill(-process_.id(), SIGCONT);
  since_check_ = {};
  return false;
}

double Supervisor::cpu_seconds_in_call() const {
  const double since_tick =
      cpu_before_call_ ? ProcessTree(process_.id()).cpu_seconds() - *cpu_before_call_ : 0;
  return tick_seconds + since_tick;
}

Reply Supervisor::time_out(double seconds) {
  return {FailureKind::timeout, tr("no answer within {:.3g} s", seconds)};
}

std::optional<Reply> Supervisor::check_time(double seconds, double since_last_check) {
  if (watch_.seconds() < tick_seconds) return std::nullopt;
  if (!cpu_before_call_) cpu_before_call_ = ProcessTree(process_.id()).cpu_seconds();
  // A long gap between checks is not counted: shisen itself was stopped, as by Ctrl-Z.
  if (!ProcessTree(process_.id()).is_busy()) {
    idle_seconds_ += std::min(since_last_check, 5 * tick_seconds);
  }
  if (watch_.seconds() <= seconds) return std::nullopt;
  if (cpu_seconds_in_call() > seconds) {
    return error(FailureKind::timeout, time_out(seconds).text);
  }
  if (idle_seconds_ <= 2 * seconds + 1) return std::nullopt;
  return error(FailureKind::timeout,
               tr("no answer within {:.3g} s: it sleeps, or waits for something", seconds));
}

void Supervisor::feed() {
  Descriptor& input = pipes_.requests.write_end;
  const ssize_t count = write(input.number(), outbox_.data() + sent_, outbox_.size() - sent_);
  if (count > 0) sent_ += count;
  if (sent_ == outbox_.size() && closes_input_) input = {};
}

// Returns whether anything came from the program.
bool Supervisor::exchange(int milliseconds) {
  const bool has_more = sent_ < outbox_.size();
  std::array<pollfd, 3> events{{{pipes_.replies.read_end.number(), POLLIN, 0},
                                {pipes_.prints.read_end.number(), POLLIN, 0},
                                {has_more ? pipes_.requests.write_end.number() : -1, POLLOUT, 0}}};
  const bool is_dying = !pipes_.replies.read_end.is_open() && milliseconds > 0;
  const timespec wait{0, is_dying ? 100'000 : milliseconds * 1'000'000L};
  if (ppoll(events.data(), events.size(), &wait, nullptr) <= 0)
    return pipes_.mailbox.collect(inbox_);
  if (events[2].revents != 0) feed();
  // A worker uses the pipe only after the mailbox is full, so the mailbox has the earlier replies.
  std::string piped;
  if (events[0].revents != 0) drain(pipes_.replies.read_end, piped);
  const bool has_mail = pipes_.mailbox.collect(inbox_);
  inbox_ += piped;
  if (events[1].revents != 0) {
    printed_ += drain(pipes_.prints.read_end, last_prints_);
    last_prints_.erase(0, last_prints_.size() - std::min(last_prints_.size(), kept_prints));
  }
  return has_mail || events[0].revents != 0 || events[1].revents != 0;
}

std::optional<Reply> Supervisor::check_memory() {
  if (ProcessTree(process_.id()).peak_bytes() >> 20 < limits_.memory_mib + limits_.extra_mib) {
    return std::nullopt;
  }
  return error(FailureKind::memory, tr("used more than {} MiB", limits_.memory_mib));
}

std::optional<Reply> Supervisor::await(double seconds, const std::function<bool()>& on_slow) {
  const std::size_t known = inbox_.size();
  std::optional<ExitStatus> exit_status;
  while (true) {
    const bool heard = exchange(exit_status ? 0 : tick_milliseconds);
    throw_if_interrupted();
    const double since_last_check = since_check_.seconds();
    if (since_last_check >= tick_seconds) {
      since_check_ = {};
      if (auto too_much = check_memory()) return too_much;
    }
    const bool floods = std::max<std::uint64_t>(printed_ / calls_that_print_, inbox_.size()) >
                        limits_.output_mib << 20;
    if (floods) {
      return error(FailureKind::output_limit,
                   tr("printed more than {} MiB in one call", limits_.output_mib));
    }
    if (inbox_.size() > known) return std::nullopt;
    // After it has ended, its pipes are read until they are empty.
    if (exit_status && !heard) return explain(*exit_status);
    exit_status = process_.exit_status();
    if (exit_status || since_last_check < tick_seconds) continue;
    if (auto late = check_time(seconds, since_last_check)) return late;
    if (gives_up(on_slow)) return Reply{FailureKind::timeout};
  }
}

Reply Supervisor::explain(ExitStatus exit_status) const {
  const bool ran_out = contains(last_prints_, "std::bad_alloc") ||
                       contains(last_prints_, "allocator is out of memory") ||
                       contains(last_prints_, "exceeds maximum supported size");
  if (exit_status.signal != 0 && ran_out) {
    return error(FailureKind::memory, tr("ran out of memory"));
  }
  if (contains(last_prints_, memcheck_marker)) {
    Reply finding = error(FailureKind::crash, "Memcheck stopped it");
    finding.thrown = memcheck_marker;
    return finding;
  }
  return error(exit_status.signal != 0 ? FailureKind::crash : FailureKind::exit,
               tr("the process {} before it answered", exit_status.describe()));
}

Reply Supervisor::error(FailureKind kind, const std::string& what) const {
  const std::string_view prints = trimmed(excerpt(last_prints_));
  return {.error = kind,
          .text = prints.empty() ? what : tr("{}; it printed:", what) + "\n" + std::string(prints),
          .printed = last_prints_};
}

}  // namespace shisen
