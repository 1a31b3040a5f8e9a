cmake_minimum_required(VERSION 3.22)
project(shisen VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "Verification and benchmarks for Little Friends Shisen-Sho")

option(SHISEN_PROGRAM "Build the shisen program from tools/, and not only the library" ${PROJECT_IS_TOP_LEVEL})
option(SHISEN_BENCHMARKS "Build the main job and shisen_benchmarks, even without the program" OFF)
option(SHISEN_TESTS "Build the tests, which need the program" ${SHISEN_PROGRAM})
option(SHISEN_PYTHON "Build the Python module; needs pybind11" OFF)
option(SHISEN_FUZZERS "Build the libFuzzer targets among the tests; needs Clang" OFF)
option(SHISEN_WERROR "Treat warnings as errors" OFF)
set(SHISEN_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)
include(cmake/Targets.cmake)

# The core.
add_subdirectory(base)
add_subdirectory(board)
add_subdirectory(solver)
add_subdirectory(bruteforce)
add_subdirectory(generators)
add_subdirectory(crosscheck)
add_subdirectory(bench)

# What stands on it.
add_subdirectory(library)
if(SHISEN_PYTHON)
  add_subdirectory(library/python)
endif()
if(SHISEN_PROGRAM)
  add_subdirectory(tools)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Package.cmake)
endif()

if(SHISEN_TESTS AND SHISEN_PROGRAM)
  enable_testing()
  add_subdirectory(tests)
endif()
