find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

add_executable(shisen_tests
  bench/benchmark_test.cpp
  bench/statistics_test.cpp
  board/reader_test.cpp
  board/text_test.cpp
  bruteforce/four_copies_test.cpp
  bruteforce/oracle_test.cpp
  cli/basics_test.cpp
  cli/check_test.cpp
  cli/exhaust_test.cpp
  cli/fuzz_test.cpp
  cli/languages_test.cpp
  cli/misbehaviour_test.cpp
  cli/regression_test.cpp
  cli/stored_test.cpp
  cli/study_test.cpp
  crosscheck/faults_test.cpp
  crosscheck/pipeline_test.cpp
  generators/enumeration_test.cpp
  generators/families_test.cpp
  library/library_test.cpp
  solver/solvers_test.cpp
  support/cases.cpp
  support/program.cpp)
shisen_configure(shisen_tests)
target_compile_options(shisen_tests PRIVATE -O0)
target_link_libraries(shisen_tests PRIVATE
  shisen_bench shisen::shisen GTest::gmock_main nlohmann_json::nlohmann_json)
target_compile_definitions(shisen_tests PRIVATE
  SHISEN_PROGRAM="$<TARGET_FILE:shisen_program>" SHISEN_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(shisen_tests shisen_program)
gtest_discover_tests(shisen_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

# It runs whole benchmarks, which would take minutes under a sanitizer.
if(NOT SHISEN_SANITIZE)
  add_test(NAME Released COMMAND
    python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/released/released_test.py $<TARGET_FILE:shisen_program>)
endif()

if(SHISEN_FUZZERS)
  add_subdirectory(fuzz)
endif()
