add_executable(shisen_benchmarks main.cpp solvers.cpp suite.cpp)
shisen_configure(shisen_benchmarks)
target_link_libraries(shisen_benchmarks PRIVATE shisen_bench benchmark::benchmark)
set_target_properties(shisen_benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
