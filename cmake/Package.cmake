# What `cmake --install` and CPack deliver. No path of the source or build tree goes into it.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/shisen)
write_basic_package_version_file(shisenConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS shisen_library EXPORT shisen)
install(EXPORT shisen NAMESPACE shisen:: FILE shisenConfig.cmake DESTINATION ${config_folder})
install(FILES ${PROJECT_BINARY_DIR}/shisenConfigVersion.cmake DESTINATION ${config_folder})
install(DIRECTORY library/include/ TYPE INCLUDE)

if(SHISEN_PROGRAM)
  # Both are written from the program's own table of commands, so neither can fall behind it.
  add_custom_command(OUTPUT shisen.1 shisen.bash VERBATIM DEPENDS shisen_program
    COMMAND shisen_program reference man > shisen.1
    COMMAND shisen_program reference bash > shisen.bash)
  add_custom_target(shisen_reference ALL DEPENDS shisen.1 shisen.bash)

  install(TARGETS shisen_program shisen_benchmarks)
  install(FILES ${PROJECT_BINARY_DIR}/shisen.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/shisen.bash RENAME shisen
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(PROGRAMS scripts/exhaust-on-slurm DESTINATION ${CMAKE_INSTALL_DATADIR}/shisen)
endif()
install(FILES README.md README.ko.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs kit TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The shisen maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Checks solutions of the tile puzzle against an exhaustive oracle,
shrinks their failures, and tracks their speed.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, clang-19, libclang-rt-19-dev, valgrind")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, git, python3")
include(CPack)
