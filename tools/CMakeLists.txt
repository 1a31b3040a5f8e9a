# One target for each folder. A folder may include only the core and those above it here.
shisen_library(statistics SOURCES support/statistics.cpp USES shisen_base)
shisen_library(support FOLDER support EXCEPT statistics USES shisen_statistics nlohmann_json::nlohmann_json)
shisen_library(notation FOLDER notation USES shisen_support shisen_board)
# The workers are compiled with users' code.
shisen_library(runner FOLDER runner EXCEPT workers/ USES shisen_notation shisen_crosscheck)
shisen_library(diagnosis FOLDER diagnosis USES shisen_runner)
shisen_library(jobs FOLDER jobs USES shisen_diagnosis)
shisen_library(check FOLDER check USES shisen_diagnosis)
shisen_library(fix FOLDER fix USES shisen_check)
shisen_library(yardstick SOURCES gate/yardstick.cpp USES shisen_bench)
shisen_library(gate FOLDER gate EXCEPT yardstick USES shisen_check shisen_yardstick)
shisen_library(study FOLDER study USES shisen_jobs shisen_gate)
shisen_library(export FOLDER export USES shisen_check)
shisen_library(cli FOLDER cli USES shisen_fix shisen_study shisen_export Boost::program_options)

shisen_executable(shisen_program $<TARGET_OBJECTS:shisen_cli> USES shisen_cli)
set_target_properties(shisen_program PROPERTIES OUTPUT_NAME shisen)

target_sources(shisen_benchmarks PRIVATE benchmarks/reading.cpp)
target_link_libraries(shisen_benchmarks PRIVATE shisen_notation)

shisen_embed(runner/workers tools/runner/worker_sources.hpp shisen::workers)
shisen_embed(export/templates tools/export/templates.hpp shisen::templates)
shisen_embed(cli/pages tools/cli/pages/page_sources.hpp shisen::cli::pages)
shisen_embed(cli/messages tools/cli/messages/translations.hpp shisen::cli::messages)

# Compiles into the target what a script in cmake/ writes, whenever one of the other arguments changes.
function(shisen_stamp target script)
  set(stamp ${PROJECT_BINARY_DIR}/generated/${script}.cpp)
  add_custom_command(OUTPUT ${stamp} VERBATIM DEPENDS ${ARGN}
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${stamp}
            -P ${PROJECT_SOURCE_DIR}/cmake/${script}.cmake)
  target_sources(${target} PRIVATE ${stamp})
  set_source_files_properties(${stamp} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# A checkpoint must notice that something built in has changed.
file(GLOB_RECURSE hashed CONFIGURE_DEPENDS
  ../solver/*.?pp ../bruteforce/*.?pp runner/faults/*.?pp study/strategies/*.?pp)
shisen_stamp(shisen_runner StampSources ${hashed})

# A record must name the commit of the code that was timed.
file(GLOB git_log ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
shisen_stamp(shisen_gate StampRevision shisen_board shisen_solver shisen_bruteforce ${git_log})
