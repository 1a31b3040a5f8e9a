#include "tools/support/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include "base/interrupt.hpp"
#include "tools/support/confinement.hpp"
#include "tools/support/usage.hpp"

namespace shisen {
namespace {

constexpr int cannot_execute = 127;
constexpr std::size_t max_descriptors = 8;
constexpr std::size_t max_kept_bytes = 64 << 20;

std::vector<char*> pointers_to(Strings& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

Strings full_environment(const Launch& launch) {
  Strings all = launch.environment;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name(*entry, std::strcspn(*entry, "=") + 1);
    const bool is_replaced =
        std::ranges::any_of(launch.environment, [&](auto& own) { return own.starts_with(name); });
    if (!is_replaced && (launch.inherits_everything || is_inherited(name)))
      all.emplace_back(*entry);
  }
  return all;
}

// Waits for one child, as waitpid chooses it. False if there is none.
bool reap(pid_t which) {
  while (waitpid(which, nullptr, 0) < 0) {
    if (errno != EINTR) return false;
  }
  return true;
}

// Runs between fork and exec, where only system calls are safe.
void prepare_child(const Launch& launch, std::span<const int> descriptors, pid_t parent) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(cannot_execute);
  for (const int ignored : {SIGPIPE, SIGXFSZ}) static_cast<void>(signal(ignored, SIG_DFL));
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);

  // Each is first copied to a high number, since setting descriptor 3 could overwrite the source
  // of 4.
  std::array<int, max_descriptors> copies{};
  for (std::size_t i = 0; i < descriptors.size(); ++i) {
    const int source = descriptors[i] < 0 ? open("/dev/null", O_RDWR | O_CLOEXEC) : descriptors[i];
    copies[i] = fcntl(source, F_DUPFD_CLOEXEC, max_descriptors);
  }
  for (std::size_t i = 0; i < descriptors.size(); ++i) {
    if (dup2(copies[i], static_cast<int>(i)) < 0) _exit(cannot_execute);
  }

  if (launch.fixed_addresses) personality(ADDR_NO_RANDOMIZE);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  const rlimit data{launch.max_data_bytes, launch.max_data_bytes};
  if (launch.max_data_bytes != 0) setrlimit(RLIMIT_DATA, &data);
  if (rlimit stack{}; launch.stack_bytes != 0 && getrlimit(RLIMIT_STACK, &stack) == 0) {
    stack.rlim_cur = std::min<rlim_t>(launch.stack_bytes, stack.rlim_max);
    setrlimit(RLIMIT_STACK, &stack);
  }
  if (!launch.folder.empty() && chdir(launch.folder.c_str()) != 0) _exit(cannot_execute);
}

// Also between fork and exec. A descriptor that shisen's caller left open would be a way out of
// the confinement.
void close_on_exec_from(std::size_t first) {
  constexpr long close_range_call = 436;
  constexpr int on_exec = 4;
  if (syscall(close_range_call, first, ~0U, on_exec) != 0) _exit(cannot_execute);
}

}  // namespace

std::optional<fs::path> find_program(const std::string& name) {
  const char* path = std::getenv("PATH");
  const std::string_view folders = contains(name, "/") || path == nullptr ? "" : path;
  for (const std::string_view folder : split(folders, ':')) {
    const fs::path candidate = fs::path(folder) / name;
    if (access(candidate.c_str(), X_OK) == 0 && !fs::is_directory(candidate)) {
      return fs::absolute(candidate);
    }
  }
  return std::nullopt;
}

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("cannot make a pipe");
  return {.read_end = Descriptor(ends[0]), .write_end = Descriptor(ends[1])};
}

std::size_t drain(Descriptor& source, std::string& text) {
  std::array<char, 1 << 16> chunk;  // Clearing it would cost more than the read.
  const ssize_t count = read(source.number(), chunk.data(), chunk.size());
  if (count == 0) source = {};
  if (count <= 0) return 0;
  text.append(chunk.data(), count);
  return count;
}

std::string ExitStatus::describe() const {
  if (signal == 0) return tr("exited with status {}", status);
  return tr("was killed by signal {} ({})", signal, strsignal(signal));
}

Process::Process(const Launch& launch, std::span<const int> descriptors) {
  const auto program = find_program(launch.words.at(0));
  if (!program) {
    throw std::runtime_error(fmt::format("cannot find the program {}", launch.words[0]));
  }
  Strings words = launch.words;
  Strings environment = full_environment(launch);
  const std::vector<char*> argv = pointers_to(words);
  const std::vector<char*> envp = pointers_to(environment);
  Pipe started = make_pipe();
  const Descriptor rules =
      launch.confined_to.empty() ? Descriptor() : confinement_to(launch.confined_to);

  const pid_t parent = getpid();
  // With a worker for each block, copying this process's page tables would be a tenth of the work.
  // NOLINTBEGIN(clang-analyzer-*fork,bugprone-unsafe-functions): the child only makes system calls.
  const pid_t child = vfork();
  if (child == 0) {
    // This comes first, since one of the child's descriptors may take the number of the rules.
    if (rules.is_open() && !enter_confinement(rules)) _exit(cannot_execute);
    prepare_child(launch, descriptors, parent);
    if (rules.is_open()) close_on_exec_from(descriptors.size());
    execve(program->c_str(), argv.data(), envp.data());
    _exit(cannot_execute);
  }
  // NOLINTEND(clang-analyzer-*fork,bugprone-unsafe-functions)
  if (child < 0) throw_system_error("cannot start " + launch.words[0]);
  id_ = child;
  // Under some tools vfork does not wait for the exec. This pipe closes then, so reading it does.
  started.write_end = {};
  char unused = 0;
  while (read(started.read_end.number(), &unused, 1) < 0 && errno == EINTR) {
  }
}

Process::~Process() {
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);
  reap(id_);
  while (reap(-id_)) {
  }
}

// The child is left unreaped, so that its number cannot go to another process before it is killed.
std::optional<ExitStatus> Process::exit_status() const {
  siginfo_t info{};
  if (waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) {
    return std::nullopt;
  }
  return info.si_code == CLD_EXITED ? ExitStatus{.status = info.si_status}
                                    : ExitStatus{.signal = info.si_status};
}

ProgramOutput run_program(const Launch& launch, const std::vector<int>& other_descriptors) {
  Pipe output = make_pipe();
  Pipe errors = make_pipe();
  std::vector descriptors{-1, output.write_end.number(), errors.write_end.number()};
  append(descriptors, other_descriptors);
  const Process process(launch, descriptors);
  output.write_end = {};
  errors.write_end = {};
  ProgramOutput result;
  const auto collect = [](Pipe& pipe, std::string& text) {
    drain(pipe.read_end, text);
    if (text.size() > max_kept_bytes) text.resize(max_kept_bytes);
  };
  while (true) {
    throw_if_interrupted();
    const std::optional<ExitStatus> exit_status = process.exit_status();
    std::array<pollfd, 2> events{
        {{output.read_end.number(), POLLIN, 0}, {errors.read_end.number(), POLLIN, 0}}};
    const int milliseconds = output.read_end.is_open() || errors.read_end.is_open() ? 20 : 1;
    const int ready = poll(events.data(), events.size(), exit_status ? 0 : milliseconds);
    if (exit_status && ready == 0) return {*exit_status, result.output, result.errors};
    if (events[0].revents != 0) collect(output, result.output);
    if (events[1].revents != 0) collect(errors, result.errors);
  }
}

OrphanReaper::OrphanReaper() : inherited_(children_of(getpid())) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

OrphanReaper::~OrphanReaper() {
  for (bool found = true; found;) {
    found = false;
    for (const pid_t orphan : children_of(getpid())) {
      if (std::ranges::count(inherited_, orphan) > 0) continue;
      kill(orphan, SIGKILL);
      found = waitpid(orphan, nullptr, 0) == orphan || found;
    }
  }
}

}  // namespace shisen
