// shisen_benchmarks: an ordinary Google Benchmark program.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <span>

#include "base/build_info.hpp"
#include "bench/environment.hpp"
#include "bench/loops.hpp"
#include "bench/programs/benchmarks/catalogue.hpp"

namespace {

// Google Benchmark does not tell which formats it was asked for.
bool asks_for_csv(std::span<char*> words) {
  const auto is_flag = [](std::string_view word) { return word.ends_with("_format=csv"); };
  const auto is_set = [](const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && std::string_view(value) == "csv";
  };
  return std::ranges::any_of(words, is_flag) || is_set("BENCHMARK_FORMAT") ||
         is_set("BENCHMARK_OUT_FORMAT");
}

// Google Benchmark also prints its help at a value that it refuses, and would then exit with 0.
void refuse_usage() {
  benchmark::PrintDefaultHelp();
  std::exit(2);
}

}  // namespace

// Exits 1 at a wrong answer, and 2 at bad usage, such as a filter that matches nothing.
int main(int argc, char** argv) {
  const std::span words(argv, argv + argc);
  shisen::writes_csv = asks_for_csv(words);
  const bool wants_help = std::ranges::count(words, std::string_view("--help")) > 0;
  benchmark::Initialize(&argc, argv, wants_help ? benchmark::PrintDefaultHelp : refuse_usage);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  try {
    // The library's own "library_build_type" says how the library was built.
    benchmark::AddCustomContext("shisen_version", std::string(shisen::build::version));
    benchmark::AddCustomContext("shisen_build", shisen::this_environment().build());
    shisen::register_benchmarks();
    const std::size_t matched = benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return matched > 0 ? 0 : 2;
  } catch (const shisen::WrongAnswer& wrong) {
    std::cerr << "shisen_benchmarks: " << wrong.what() << '\n';
    return 1;
  } catch (const std::exception& error) {
    std::cerr << "shisen_benchmarks: " << error.what() << '\n';
    return 2;
  }
}
