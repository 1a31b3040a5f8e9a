shisen_sources(sources)
add_executable(shisen_program ${sources})
shisen_configure(shisen_program)
# No time goes into this layer, so it is built for a quick first run.
target_compile_options(shisen_program PRIVATE $<IF:$<CONFIG:Release>,-O1,-O0>)
target_link_libraries(shisen_program PRIVATE shisen_study Boost::program_options)
set_target_properties(shisen_program PROPERTIES
  OUTPUT_NAME shisen RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
shisen_embed(pages cli/pages/page_sources.hpp shisen::cli::pages)
shisen_embed(messages cli/messages/translations.hpp shisen::cli::messages)
