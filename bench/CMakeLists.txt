shisen_library(bench USES shisen_crosscheck benchmark::benchmark)

# Stamped again whenever the timed code is rebuilt, or the checkout moves to another commit.
set(stamp ${PROJECT_BINARY_DIR}/generated/bench/build_revision.cpp)
file(GLOB git_log ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
add_custom_command(OUTPUT ${stamp} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${stamp}
          -P ${PROJECT_SOURCE_DIR}/cmake/StampRevision.cmake
  DEPENDS shisen_board shisen_solver shisen_bruteforce ${git_log})
target_sources(shisen_bench PRIVATE ${stamp})
set_source_files_properties(${stamp} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
