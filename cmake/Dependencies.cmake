# Finds the compiler and the libraries, and names all that are missing or too old in one message.
# The libraries' minimum versions are those of Debian 12, on which CI builds.
set(shisen_missing "")
set(shisen_too_old "")

# shisen_find(PACKAGE MINIMUM DEBIAN-PACKAGE TARGET [COMPONENTS ...])
# The target decides, since Boost calls itself found even when a component is missing.
macro(shisen_find package minimum debian target)
  find_package(${package} ${minimum} CONFIG QUIET ${ARGN})
  if(NOT ${package}_FOUND OR NOT TARGET ${target})
    set(versions 0 ${${package}_CONSIDERED_VERSIONS})
    list(SORT versions COMPARE NATURAL)
    list(GET versions -1 newest)
    if(newest VERSION_GREATER 0 AND newest VERSION_LESS ${minimum})
      list(APPEND shisen_too_old "${package} ${newest} (needs ${minimum})")
    else()
      list(APPEND shisen_missing ${debian})
    endif()
  endif()
endmacro()

set(oldest_GNU 11)
set(oldest_Clang 16)
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
  list(APPEND shisen_too_old
    "the ${CMAKE_CXX_COMPILER_ID} compiler ${CMAKE_CXX_COMPILER_VERSION} (needs ${oldest_${CMAKE_CXX_COMPILER_ID}})")
endif()

find_package(Threads REQUIRED)
shisen_find(fmt 9.1 libfmt-dev fmt::fmt)
shisen_find(hwy 1.0.3 libhwy-dev hwy::hwy)
if(SHISEN_BENCHMARKS OR SHISEN_PROGRAM)
  shisen_find(benchmark 1.7.1 libbenchmark-dev benchmark::benchmark)
endif()
if(SHISEN_PROGRAM)
  shisen_find(nlohmann_json 3.11.2 nlohmann-json3-dev nlohmann_json::nlohmann_json)
  shisen_find(Boost 1.74 libboost-program-options-dev Boost::program_options COMPONENTS program_options)
else()
  shisen_find(Boost 1.74 libboost-dev Boost::headers)
endif()
if(SHISEN_PROGRAM AND SHISEN_TESTS)
  shisen_find(GTest 1.12 libgmock-dev GTest::gmock_main)
endif()

# ./run installs what this file names. That would not help beside something that is too old.
set(to_install ${PROJECT_BINARY_DIR}/missing-packages)
file(REMOVE ${to_install})
set(by_conda "conda env create -f '${PROJECT_SOURCE_DIR}/environment.yml' && conda activate shisen")
if(shisen_too_old)
  list(JOIN shisen_too_old "\n   " names)
  message(FATAL_ERROR " These are too old for shisen:\n   ${names}\n"
    " conda-forge has newer ones, and needs no root. Delete any build folder, run this, and try again:\n   ${by_conda}")
elseif(shisen_missing)
  list(JOIN shisen_missing " " names)
  file(WRITE ${to_install} "${names}\n")
  message(FATAL_ERROR " These libraries are missing (by their names in Debian):\n   ${names}\n"
    " Install them, or take them from conda-forge, which needs no root:\n   ${by_conda}")
endif()
