# shisen with a fault planted in the tuned oracle: a route misses the cell under its upper end.
# These copies of the oracle's files come first, so the linker takes nothing from the real ones.
set(victim ${PROJECT_SOURCE_DIR}/bruteforce/pairs.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${victim})
file(READ ${victim} right)
string(REPLACE "row = top + 1;" "row = std::min(top + 2, bottom);" wrong "${right}")
if(wrong STREQUAL right)
  message(FATAL_ERROR "The fault cannot be planted in ${victim}; choose another line")
endif()
file(CONFIGURE OUTPUT pairs.cpp CONTENT "@wrong@" @ONLY)

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/bruteforce/*.cpp)
list(REMOVE_ITEM sources ${victim})
add_executable(shisen_planted $<TARGET_OBJECTS:shisen_cli> ${sources} ${CMAKE_CURRENT_BINARY_DIR}/pairs.cpp)
shisen_configure(shisen_planted)
target_link_libraries(shisen_planted PRIVATE shisen_cli)
set_target_properties(shisen_planted PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
