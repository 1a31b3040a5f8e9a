# Writes a header with the text of each file in a folder, so that the program needs nothing beside
# itself. "worker.py" becomes the constant `worker_py`. A README.md is left out.
function(shisen_embed folder header namespace)
  set(constants "")
  file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false ${folder}/*)
  list(FILTER files EXCLUDE REGEX "/README\\.md$")
  foreach(file IN LISTS files)
    file(READ ${file} text)
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER ${name} name)
    string(TOLOWER ${name} name)
    string(APPEND constants "inline constexpr std::string_view ${name} = R\"embedded(${text})embedded\";\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${header} @ONLY CONTENT
    "#pragma once\n#include <string_view>\nnamespace ${namespace} {\n@constants@}\n")
endfunction()
