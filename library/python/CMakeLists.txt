find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

# The package is one extension, with the library inside it, so that it can be moved anywhere.
set(package ${PROJECT_BINARY_DIR}/python/shisen)
pybind11_add_module(shisen_python NO_EXTRAS module.cpp $<TARGET_OBJECTS:shisen_library>)
shisen_configure(shisen_python)
target_compile_definitions(shisen_python PRIVATE SHISEN_VERSION="${PROJECT_VERSION}")
target_include_directories(shisen_python PRIVATE ../include)
target_link_libraries(shisen_python PRIVATE shisen_sets)
set_target_properties(shisen_python PROPERTIES OUTPUT_NAME __init__ LIBRARY_OUTPUT_DIRECTORY ${package})
configure_file(__init__.pyi ${package}/__init__.pyi COPYONLY)
configure_file(py.typed ${package}/py.typed COPYONLY)

set(SHISEN_PYTHON_DIR lib/python${Python_VERSION_MAJOR}.${Python_VERSION_MINOR}/site-packages
    CACHE STRING "Where the Python package is installed, under the prefix")
install(TARGETS shisen_python DESTINATION ${SHISEN_PYTHON_DIR}/shisen COMPONENT python)
install(FILES ${package}/__init__.pyi ${package}/py.typed
        DESTINATION ${SHISEN_PYTHON_DIR}/shisen COMPONENT python)
