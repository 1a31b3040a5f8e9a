shisen_library(base USES Boost::headers fmt::fmt Threads::Threads)

# Debian's Google Benchmark calls itself a debug build whatever we do, so we record our own.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
if(SHISEN_SANITIZE)
  string(APPEND flags " -fsanitize=${SHISEN_SANITIZE}")
endif()
configure_file(build_info.hpp.in ${PROJECT_BINARY_DIR}/generated/base/build_info.hpp @ONLY)
target_include_directories(shisen_base PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/generated>)
