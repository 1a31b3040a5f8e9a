// Linked into a C++ worker to count what each call allocates. It stands in front of glibc's malloc,
// which `new` uses too, and writes "ALLOCATIONS PEAK_BYTES" for each call to the file `memory`.

#include <malloc.h>

#include <atomic>
#include <cerrno>
#include <cstdio>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
extern "C" {
void* __libc_malloc(std::size_t);
void* __libc_calloc(std::size_t, std::size_t);
void* __libc_realloc(void*, std::size_t);
void* __libc_memalign(std::size_t, std::size_t);
void __libc_free(void*);
}

namespace {

// All since the call began.
std::atomic<long> allocations;
std::atomic<long> bytes;
std::atomic<long> peak_bytes;

long size_of(void* block) { return static_cast<long>(malloc_usable_size(block)); }

void* counted(void* block) {
  ++allocations;
  const long now = bytes += size_of(block);
  if (now > peak_bytes) peak_bytes = now;
  return block;
}

}  // namespace

extern "C" {

void* malloc(std::size_t size) noexcept { return counted(__libc_malloc(size)); }
void* calloc(std::size_t count, std::size_t size) noexcept {
  return counted(__libc_calloc(count, size));
}
void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
  return counted(__libc_memalign(alignment, size));
}
int posix_memalign(void** block, std::size_t alignment, std::size_t size) noexcept {
  *block = aligned_alloc(alignment, size);
  return *block == nullptr ? ENOMEM : 0;
}
void* realloc(void* block, std::size_t size) noexcept {
  bytes -= size_of(block);
  return counted(__libc_realloc(block, size));
}
void free(void* block) noexcept {
  bytes -= size_of(block);
  __libc_free(block);
}

void shisen_before_call() { allocations = bytes = peak_bytes = 0; }

void shisen_after_call() {
  const long count = allocations;
  const long peak = peak_bytes;
  static std::FILE* const file = std::fopen("memory", "w");
  if (file != nullptr) static_cast<void>(std::fprintf(file, "%ld %ld\n", count, peak));
}

}  // extern "C"
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
