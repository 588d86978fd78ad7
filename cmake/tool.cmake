# The command-line tool, with the man page and bash completion that it writes about itself.

find_package(CLI11 2.1 REQUIRED)
find_package(Threads REQUIRED)

add_executable(urigram_tool)
urigram_own_code(urigram_tool)
urigram_add_folders(urigram_tool src/cli src/cli/io src/cli/display src/cli/input src/cli/manual
                    src/cli/commands)
target_link_libraries(urigram_tool PRIVATE urigram::testing CLI11::CLI11 Threads::Threads)
target_compile_definitions(urigram_tool PRIVATE URIGRAM_VERSION="${PROJECT_VERSION}")
set_target_properties(urigram_tool PROPERTIES OUTPUT_NAME urigram)
# CLI11 runs once, for microseconds, and optimizing it takes longer than compiling all the rest.
set_source_files_properties(src/cli/arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)

include(GNUInstallDirs)

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(
    OUTPUT urigram.1 urigram.bash
    COMMAND urigram_tool help --man > urigram.1
    COMMAND urigram_tool help --bash-completion > urigram.bash
    DEPENDS urigram_tool)
  add_custom_target(urigram_manual ALL DEPENDS urigram.1 urigram.bash)
  install(FILES "${PROJECT_BINARY_DIR}/urigram.1" DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES "${PROJECT_BINARY_DIR}/urigram.bash" RENAME urigram
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
