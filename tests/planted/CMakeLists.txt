# Copies of shisen with planted faults. Their files come first, so the linker takes nothing from
# the real ones.

# plant(TARGET FILE RIGHT WRONG) leaves a changed copy of the file in the target's folder.
function(plant target file right wrong)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
  file(READ ${PROJECT_SOURCE_DIR}/${file} original)
  string(REPLACE "${right}" "${wrong}" changed "${original}")
  if(changed STREQUAL original)
    message(FATAL_ERROR "The fault cannot be planted in ${file}; choose another line")
  endif()
  file(CONFIGURE OUTPUT ${target}-source/${file} CONTENT "@changed@" @ONLY)
endfunction()

function(planted_program target)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}-source)
  add_executable(${target} $<TARGET_OBJECTS:shisen_cli> ${folder}/bruteforce/pairs.cpp ${ARGN})
  target_include_directories(${target} PRIVATE ${folder})
  shisen_configure(${target})
  target_link_libraries(${target} PRIVATE shisen_cli)
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

file(GLOB oracles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/bruteforce/*.cpp)
list(FILTER oracles EXCLUDE REGEX "/pairs.cpp$")
file(GLOB_RECURSE solvers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solver/*.cpp)
set_source_files_properties(${PROJECT_SOURCE_DIR}/solver/bitmask/vector.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# In the tuned oracle, a route misses the cell under its upper end.
plant(shisen_planted bruteforce/pairs.cpp "row = top + 1;" "row = std::min(top + 2, bottom);")
planted_program(shisen_planted ${oracles})

# The oracle and `bitmask` make one mistake: among 26 pairs, the last blocks a route for ever.
plant(shisen_planted_twice bruteforce/pairs.cpp "{over ^ own, under ^ own}"
  "{(over ^ own) | (over ^ own) >> 25 << 63, (under ^ own) | (under ^ own) >> 25 << 63}")
plant(shisen_planted_twice solver/bitmask/routes.hpp "return (letters & ~own) |"
  "return (letters & ~own) | (scan.letters() == 0x3FFFFFF ? (letters & ~own) >> 25 << 31 : 0) |")
planted_program(shisen_planted_twice ${oracles} ${solvers})
target_link_libraries(shisen_planted_twice PRIVATE hwy::hwy)
