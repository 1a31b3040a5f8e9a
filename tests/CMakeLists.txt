include(GoogleTest)

add_subdirectory(planted)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp tools/*/*_test.cpp helpers/*.cpp)
# The rest of cli/ is tested through the program.
add_executable(shisen_tests ${sources} ../tools/cli/present/estimates.cpp)
shisen_configure(shisen_tests)
set_target_properties(shisen_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 20)
target_link_libraries(shisen_tests PRIVATE shisen_fix shisen_study shisen_export shisen::shisen GTest::gmock_main)
target_compile_definitions(shisen_tests PRIVATE
  SHISEN_PROGRAM="$<TARGET_FILE:shisen_program>" SHISEN_TESTS="${CMAKE_CURRENT_SOURCE_DIR}"
  SHISEN_PLANTED="$<TARGET_FILE:shisen_planted>" SHISEN_PLANTED_TWICE="$<TARGET_FILE:shisen_planted_twice>"
  SHISEN_BENCHMARK_PROGRAM="$<TARGET_FILE:shisen_benchmarks>")
add_dependencies(shisen_tests shisen_program shisen_planted shisen_planted_twice shisen_benchmarks)
gtest_discover_tests(shisen_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
  PROPERTIES ENVIRONMENT XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache)

add_executable(shisen_variants measure/variants.cpp)
shisen_configure(shisen_variants)
target_link_libraries(shisen_variants PRIVATE shisen_fix shisen_export)

add_test(NAME Translations COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/tools/cli/translations_test.py)

if(SHISEN_PYTHON)
  find_package(Python REQUIRED COMPONENTS Interpreter)
  add_test(NAME PythonModule COMMAND Python::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/library/python_test.py)
  set_tests_properties(PythonModule PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endif()

# It runs whole benchmarks, which would take minutes under a sanitizer.
if(NOT SHISEN_SANITIZE)
  add_test(NAME Released COMMAND
    python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/released/released_test.py $<TARGET_FILE:shisen_program>)
endif()

if(SHISEN_FUZZERS)
  add_subdirectory(fuzz)
endif()
