shisen_library(bench USES shisen_crosscheck benchmark::benchmark)

# Debian's Google Benchmark calls itself a debug build whatever we do, so we record our own.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
if(SHISEN_SANITIZE)
  string(APPEND flags " -fsanitize=${SHISEN_SANITIZE}")
endif()
configure_file(build_info.hpp.in ${PROJECT_BINARY_DIR}/generated/bench/build_info.hpp @ONLY)
target_include_directories(shisen_bench PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/generated>)

# Stamped again whenever the timed code is rebuilt, or the checkout moves to another commit.
set(stamp ${PROJECT_BINARY_DIR}/generated/bench/build_revision.cpp)
file(GLOB git_log ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
add_custom_command(OUTPUT ${stamp} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${stamp}
          -P ${PROJECT_SOURCE_DIR}/cmake/StampRevision.cmake
  DEPENDS shisen_board shisen_solver shisen_bruteforce ${git_log})
target_sources(shisen_bench PRIVATE ${stamp})
set_source_files_properties(${stamp} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
