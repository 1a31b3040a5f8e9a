# Someone else's project: it uses an installed shisen, or with -DSHISEN_URL=..., fetches it.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(SHISEN_URL)
  include(FetchContent)
  FetchContent_Declare(shisen GIT_REPOSITORY ${SHISEN_URL} GIT_TAG main)
  FetchContent_MakeAvailable(shisen)
else()
  find_package(shisen 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE shisen::shisen)
