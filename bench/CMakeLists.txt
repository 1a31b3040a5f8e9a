# The library needs the sets of boards, but not Google Benchmark.
shisen_library(sets SOURCES board_set.cpp USES shisen_crosscheck)
if(NOT SHISEN_BENCHMARKS AND NOT SHISEN_PROGRAM)
  return()
endif()

shisen_library(bench EXCEPT "programs/|board_set" USES shisen_sets benchmark::benchmark)

shisen_executable(shisen_main_job programs/main_job.cpp USES shisen_bench)
shisen_executable(shisen_benchmarks programs/benchmarks.cpp USES shisen_bench)
