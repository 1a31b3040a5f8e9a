add_executable(shisen_program
  arguments.cpp
  commands/bench.cpp
  commands/fuzz.cpp
  commands/generate.cpp
  commands/list.cpp
  commands/solve.cpp
  commands/suite.cpp
  help.cpp
  input.cpp
  main.cpp
  options/boards.cpp
  options/judging.cpp
  options/sets.cpp
  options/solutions.cpp
  present/bench_table.cpp
  present/drawing.cpp
  present/findings.cpp
  present/json.cpp
  present/progress.cpp
  present/table.cpp
  terminal.cpp)
shisen_configure(shisen_program)
target_link_libraries(shisen_program PRIVATE
  shisen_bench Boost::program_options nlohmann_json::nlohmann_json)
set_target_properties(shisen_program PROPERTIES
  OUTPUT_NAME shisen RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
