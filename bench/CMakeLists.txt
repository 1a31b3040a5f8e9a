shisen_library(bench OPTIMISE 1 USES shisen_crosscheck)
add_subdirectory(benchmarks)

# Stored results name the yardstick by the flags of the build, so it must have exactly those.
separate_arguments(release_flags UNIX_COMMAND "${CMAKE_CXX_FLAGS_RELEASE}")
set_source_files_properties(yardstick.cpp PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:${release_flags}>")

# Valgrind has no long double. Boost.Math checks for that as the program starts, unless the check is
# optimised away, and then the program aborts.
set_source_files_properties(statistics.cpp PROPERTIES COMPILE_OPTIONS -O0)

# Stamped again whenever the timed code is rebuilt, or the checkout moves to another commit.
set(stamp ${PROJECT_BINARY_DIR}/generated/bench/build_revision.cpp)
file(GLOB git_log ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
add_custom_command(OUTPUT ${stamp} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${stamp}
          -P ${PROJECT_SOURCE_DIR}/cmake/StampRevision.cmake
  DEPENDS shisen_board shisen_solver shisen_bruteforce ${git_log})
target_sources(shisen_bench PRIVATE ${stamp})
set_source_files_properties(${stamp} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
