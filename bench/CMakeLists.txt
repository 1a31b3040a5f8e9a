shisen_library(bench
  SOURCES
    board_set.cpp
    environment.cpp
    google_benchmark.cpp
    passes.cpp
  USES shisen_crosscheck benchmark::benchmark)

# Debian's Google Benchmark calls itself a debug build whatever we do, so we record our own.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
if(SHISEN_SANITIZE)
  string(APPEND flags " -fsanitize=${SHISEN_SANITIZE}")
endif()
configure_file(build_info.hpp.in ${PROJECT_BINARY_DIR}/generated/bench/build_info.hpp @ONLY)
target_include_directories(shisen_bench PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/generated>)
