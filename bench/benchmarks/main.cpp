#include <iostream>

#include "base/build_info.hpp"
#include "bench/benchmarks/benchmarks.hpp"
#include "bench/environment.hpp"

// Exits 1 at a wrong answer, and 2 at bad usage, such as a filter that matches nothing.
int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  try {
    // The library's own "library_build_type" says how the library was built.
    benchmark::AddCustomContext("shisen_version", std::string(shisen::build::version));
    benchmark::AddCustomContext("shisen_build", shisen::this_environment().build());
    shisen::register_solver_benchmarks();
    shisen::register_suite_benchmarks();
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
