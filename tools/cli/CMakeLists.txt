shisen_sources(sources)
# Apart from the program, so that it compiles beside the libraries and does not wait for them.
add_library(shisen_cli OBJECT ${sources})
shisen_configure(shisen_cli)
# No time goes into this layer, so it is built for a quick first run.
target_compile_options(shisen_cli PRIVATE $<IF:$<CONFIG:Release>,-O1,-O0>)
target_link_libraries(shisen_cli PRIVATE shisen_base Boost::program_options)

add_executable(shisen_program $<TARGET_OBJECTS:shisen_cli>)
shisen_configure(shisen_program)
target_link_libraries(shisen_program PRIVATE shisen_study Boost::program_options)
set_target_properties(shisen_program PROPERTIES
  OUTPUT_NAME shisen RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
shisen_embed(pages cli/pages/page_sources.hpp shisen::cli::pages)
shisen_embed(messages cli/messages/translations.hpp shisen::cli::messages)
