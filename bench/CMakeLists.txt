shisen_library(bench EXCEPT programs/ USES shisen_crosscheck benchmark::benchmark)

shisen_executable(shisen_main_job programs/main_job.cpp USES shisen_bench)
shisen_executable(shisen_benchmarks programs/benchmarks/main.cpp programs/benchmarks/catalogue.cpp
  USES shisen_bench)
