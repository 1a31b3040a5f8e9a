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
endfunction()

# Every .cpp file under this folder, except harness/workers, which are compiled with users' code,
# and bench/benchmarks, which is a program of its own.
function(shisen_sources result)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(FILTER files EXCLUDE REGEX "^(workers|benchmarks)/")
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# shisen_library(NAME [OPTIMISE level] USES targets...) makes the target shisen_NAME from this folder.
# Code in which little time is spent has a lower level in a release build, so that it builds quickly.
function(shisen_library name)
  cmake_parse_arguments(ARG "" "OPTIMISE" "USES" ${ARGN})
  shisen_sources(sources)
  add_library(shisen_${name} STATIC ${sources})
  target_link_libraries(shisen_${name} PUBLIC ${ARG_USES})
  set_target_properties(shisen_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  shisen_configure(shisen_${name})
  if(ARG_OPTIMISE AND CMAKE_CXX_FLAGS_RELEASE MATCHES "-O3")
    target_compile_options(shisen_${name} PRIVATE $<$<CONFIG:Release>:-O${ARG_OPTIMISE}>)
  endif()
  # libFuzzer is blind without coverage hooks. They go only where the parsers are, since they are slow.
  if(SHISEN_FUZZERS AND name MATCHES "^(base|board|crosscheck|bench)$")
    target_compile_options(shisen_${name} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()
