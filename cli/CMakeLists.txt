add_executable(shisen_program
  arguments.cpp
  commands/bench.cpp
  commands/check.cpp
  commands/compare.cpp
  commands/exhaust.cpp
  commands/export.cpp
  commands/fuzz.cpp
  commands/generate.cpp
  commands/list.cpp
  commands/merge.cpp
  commands/orders.cpp
  commands/reference.cpp
  commands/report.cpp
  commands/score.cpp
  commands/solve.cpp
  commands/study/deals.cpp
  commands/study/hardest.cpp
  commands/study/refute.cpp
  commands/study/sweep.cpp
  commands/suite.cpp
  commands/worker.cpp
  help.cpp
  input.cpp
  main.cpp
  options/boards.cpp
  options/builds.cpp
  options/judging.cpp
  options/outputs.cpp
  options/ranges.cpp
  options/sets.cpp
  options/solutions.cpp
  present/bench_table.cpp
  present/check_report.cpp
  present/comparison.cpp
  present/drawing.cpp
  present/findings.cpp
  present/json.cpp
  present/page.cpp
  present/progress.cpp
  present/rows.cpp
  present/sweep_page.cpp
  present/table.cpp
  terminal.cpp)
shisen_configure(shisen_program)
# No time goes into this layer, so it is built for a quick first run.
target_compile_options(shisen_program PRIVATE $<IF:$<CONFIG:Release>,-O1,-O0>)
target_link_libraries(shisen_program PRIVATE
  shisen_bench Boost::program_options nlohmann_json::nlohmann_json)
set_target_properties(shisen_program PROPERTIES
  OUTPUT_NAME shisen RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

shisen_embed(shisen_program cli/pages/page_sources.hpp shisen::cli::pages
  pages/chart.js
  pages/dom.js
  pages/page.css
  pages/replay.js)
