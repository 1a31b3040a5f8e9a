shisen_library(harness OPTIMISE 1 USES shisen_solver shisen_bruteforce shisen_generators)
shisen_embed(workers harness/worker_sources.hpp shisen::workers)

# A checkpoint must notice that a built-in solver has changed.
set(stamp ${PROJECT_BINARY_DIR}/generated/harness/source_hashes.cpp)
file(GLOB_RECURSE hashed CONFIGURE_DEPENDS ../solver/*.?pp ../bruteforce/*.?pp faults/*.?pp)
add_custom_command(OUTPUT ${stamp} VERBATIM DEPENDS ${hashed}
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${stamp}
          "-DFOLDERS=solver;bruteforce;harness/faults" -P ${PROJECT_SOURCE_DIR}/cmake/StampSources.cmake)
target_sources(shisen_harness PRIVATE ${stamp})
set_source_files_properties(${stamp} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
