// The instruments of a C++ debug build; README.md says what the environment asks of
// them. Nothing here may use a template of the standard library: the linker could give it the
// solution's copy, which is traced, and the trace would call itself.

#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

// NOLINTBEGIN(*-reserved-identifier,*-identifier-naming,*-avoid-c-arrays,*-no-int-to-ptr)
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

extern "C" char __executable_start[];
extern "C" char etext[];
// Declared here, since not every compiler ships the headers of its sanitizers.
extern "C" int __sanitizer_get_ownership(const volatile void*);
extern "C" void __sanitizer_print_stack_trace();
extern "C" const char* __asan_locate_address(void*, char*, std::size_t, void**, std::size_t*);

namespace {

// Tracing: a count for each address of the code, and a list of those that are not 0.
unsigned* counts = nullptr;
unsigned* touched = nullptr;
std::size_t touched_count = 0;
char* trace_text = nullptr;
constexpr std::size_t max_touched = 1 << 16;
constexpr std::size_t bytes_per_entry = 24;

UNCHECKED void send_trace() {
  std::size_t length = 0;
  for (std::size_t i = 0; i < touched_count; ++i) {
    // The hook saw its return address, which may belong to the next line.
    length += std::snprintf(trace_text + length, bytes_per_entry, "%zx:%u ",
                            reinterpret_cast<std::size_t>(__executable_start) + touched[i] - 1,
                            counts[touched[i]]);
    counts[touched[i]] = 0;
  }
  touched_count = 0;
  char head[32];
  syscall(SYS_write, 4, head, std::snprintf(head, sizeof head, "T 0 %zu\n", length));
  for (long sent = 0, count = 0; sent < static_cast<long>(length) && count >= 0; sent += count) {
    count = syscall(SYS_write, 4, trace_text + sent, length - sent);
  }
}

void stop_call(int /*signal*/) {
  send_trace();
  __sanitizer_print_stack_trace();
  std::_Exit(0);
}

void set_timer(long milliseconds) {
  const itimerval once{{0, 0}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
  setitimer(ITIMER_PROF, &once, nullptr);
}

void start_trace(const char* milliseconds) {
  if (counts == nullptr) {
    touched = static_cast<unsigned*>(std::calloc(max_touched, sizeof(unsigned)));
    trace_text = static_cast<char*>(std::calloc(max_touched, bytes_per_entry));
    counts = static_cast<unsigned*>(std::calloc(etext - __executable_start, sizeof(unsigned)));
    static_cast<void>(std::signal(SIGPROF, stop_call));
  }
  set_timer(std::strtol(milliseconds, nullptr, 10));
}

// Resetting: a deep copy of each variable is made before the first call, and put back later.
struct Block {
  char* original;
  char* copy;
  std::size_t size;
};

constexpr int max_blocks = 1 << 14;
Block blocks[max_blocks];
int block_count = 0;
int variable_count = 0;

UNCHECKED void copy_bytes(volatile char* to, const char* from, std::size_t size) {
  while (size-- > 0) to[size] = from[size];
}

const Block* copy_of(char* original, std::size_t size) {
  for (int i = 0; i < block_count; ++i) {
    if (blocks[i].original == original) return &blocks[i];
  }
  if (block_count == max_blocks) return nullptr;
  blocks[block_count] = {original, static_cast<char*>(operator new(size)), size};
  copy_bytes(blocks[block_count].copy, original, size);
  return &blocks[block_count++];
}

// Any word that points into the heap is taken for a pointer, and led to the copy of its target.
UNCHECKED void relink(const Block& block) {
  auto* const words = reinterpret_cast<char**>(block.copy);
  for (std::size_t i = 0; i < block.size / sizeof(char*); ++i) {
    void* start = nullptr;
    std::size_t size = 0;
    if (reinterpret_cast<std::uintptr_t>(words[i]) >> 32 == 0) continue;
    const char* kind = __asan_locate_address(words[i], nullptr, 0, &start, &size);
    if (std::strcmp(kind, "heap") != 0 || __sanitizer_get_ownership(start) == 0) continue;
    if (const Block* target = copy_of(static_cast<char*>(start), size)) {
      words[i] = target->copy + (words[i] - target->original);
    }
  }
}

// `setting` is "CALL ADDRESS:SIZE ADDRESS:SIZE...", with the variables in hexadecimal.
void reset_variables(char* setting) {
  static long calls = 0;
  const long chosen_call = std::strtol(setting, &setting, 10);
  if (calls == 0) {
    while (*setting != 0) {
      auto* const address = reinterpret_cast<char*>(std::strtoull(setting + 1, &setting, 16));
      copy_of(address, std::strtoull(setting + 1, &setting, 16));
    }
    variable_count = block_count;
    for (int i = 0; i < block_count; ++i) relink(blocks[i]);
  }
  if (calls++ != chosen_call) return;
  for (int i = 0; i < variable_count; ++i) {
    copy_bytes(blocks[i].original, blocks[i].copy, blocks[i].size);
  }
}

}  // namespace

extern "C" UNCHECKED void __sanitizer_cov_trace_pc() {
  if (counts == nullptr) return;
  const auto offset =
      static_cast<unsigned>(static_cast<char*>(__builtin_return_address(0)) - __executable_start);
  if (counts[offset]++ == 0 && touched_count < max_touched) touched[touched_count++] = offset;
}

extern "C" void shisen_before_call() {
  // So that a solution that calls exit() shows where.
  static const int registered = std::atexit(__sanitizer_print_stack_trace);
  static_cast<void>(registered);
  if (char* setting = std::getenv("SHISEN_RESET")) reset_variables(setting);
  if (const char* milliseconds = std::getenv("SHISEN_TRACE")) start_trace(milliseconds);
}

extern "C" void shisen_after_call() {
  if (counts == nullptr) return;
  set_timer(0);
  send_trace();
}
// NOLINTEND(*-reserved-identifier,*-identifier-naming,*-avoid-c-arrays,*-no-int-to-ptr)
