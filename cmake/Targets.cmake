# How much each target is optimised in a release build. This is the only place that says so.
# The time of a run goes into these, which get the build's own flags. Stored results name the
# yardstick by those flags, so it must have exactly them.
set(shisen_hot base board solver bruteforce generators notation yardstick)
# The tests build most quickly with none. If the statistics are optimised, a check by Boost.Math for
# long double aborts the program under Valgrind, which has no such type.
set(shisen_unoptimised tests statistics)
# All others get -O1, so that they build quickly.

# Gives a target the language level, warnings and sanitizers that the whole project shares.
function(shisen_configure target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
    # At -O3, GCC 12 sees overlaps and overflows in correct code of std::string and {fmt}.
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-stringop-overflow>"
    $<$<BOOL:${SHISEN_WERROR}>:-Werror>)
  if(SHISEN_SANITIZE)
    target_compile_options(${target} PRIVATE
      -fsanitize=${SHISEN_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=${SHISEN_SANITIZE})
  endif()
  string(REGEX REPLACE "^shisen_" "" name ${target})
  if(name IN_LIST shisen_unoptimised)
    target_compile_options(${target} PRIVATE -O0)
  elseif(NOT name IN_LIST shisen_hot AND CMAKE_CXX_FLAGS_RELEASE MATCHES "-O3")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# shisen_library(NAME [FOLDER folder] [EXCEPT regex] [SOURCES files...] USES targets...) makes the
# target shisen_NAME. Without SOURCES, it takes every .cpp file under the folder.
function(shisen_library name)
  cmake_parse_arguments(ARG "" "FOLDER;EXCEPT" "SOURCES;USES" ${ARGN})
  if(NOT ARG_SOURCES)
    file(GLOB_RECURSE ARG_SOURCES CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ./${ARG_FOLDER}/*.cpp)
  endif()
  if(ARG_EXCEPT)
    list(FILTER ARG_SOURCES EXCLUDE REGEX ${ARG_EXCEPT})
  endif()
  add_library(shisen_${name} STATIC ${ARG_SOURCES})
  target_link_libraries(shisen_${name} PUBLIC ${ARG_USES})
  set_target_properties(shisen_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON OPTIMIZE_DEPENDENCIES ON)
  shisen_configure(shisen_${name})
  # libFuzzer is blind without coverage hooks. They go only where the parsers are, since they are slow.
  if(SHISEN_FUZZERS AND name MATCHES "^(base|board|support|notation|jobs|gate)$")
    target_compile_options(shisen_${name} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()

# shisen_executable(TARGET SOURCES... USES targets...) makes a program at the top of the build folder.
function(shisen_executable target)
  cmake_parse_arguments(ARG "" "" "USES" ${ARGN})
  add_executable(${target} ${ARG_UNPARSED_ARGUMENTS})
  shisen_configure(${target})
  target_link_libraries(${target} PRIVATE ${ARG_USES})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()
