# Shared, with all but the public header hidden, so that users need none of our dependencies' headers.
add_library(shisen_library SHARED shisen.cpp)
add_library(shisen::shisen ALIAS shisen_library)
shisen_configure(shisen_library)
target_compile_features(shisen_library INTERFACE cxx_std_17)
target_include_directories(shisen_library PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(shisen_library PRIVATE shisen_sets)
set_target_properties(shisen_library PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
  OUTPUT_NAME shisen EXPORT_NAME shisen VERSION ${PROJECT_VERSION} SOVERSION 0)
