cmake_minimum_required(VERSION 3.21)
project(tiles LANGUAGES CXX)

add_library(tiles src/paths.cpp src/solution.cpp)
target_include_directories(tiles PUBLIC include)
target_compile_features(tiles PUBLIC cxx_std_17)

# shisen turns this off when it builds the library, so it then needs none of these packages.
option(BUILD_TESTING "Build the test and the benchmark" ON)
if(BUILD_TESTING)
  find_package(shisen 0.3 REQUIRED)
  find_package(GTest REQUIRED)
  find_package(benchmark REQUIRED)

  add_executable(tiles_test tests/solution_test.cpp)
  target_link_libraries(tiles_test PRIVATE tiles shisen::shisen GTest::gtest_main)
  enable_testing()
  add_test(NAME tiles_test COMMAND tiles_test)

  add_executable(tiles_bench bench/solution_bench.cpp)
  target_link_libraries(tiles_bench PRIVATE tiles shisen::shisen benchmark::benchmark_main)
endif()
