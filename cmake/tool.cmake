# The command-line tool, with the man page and bash completion that it writes about itself.

find_package(CLI11 2.1 REQUIRED)
find_package(Threads REQUIRED)

add_executable(urigram_tool)
urigram_own_code(urigram_tool)
urigram_add_folders(urigram_tool src/cli src/cli/io src/cli/display src/cli/input src/cli/options
                    src/cli/manual src/cli/commands)
urigram_add_kernels(urigram_tool src/cli/input)
target_link_libraries(urigram_tool PRIVATE urigram_testing CLI11::CLI11 Threads::Threads)
target_compile_definitions(urigram_tool PRIVATE URIGRAM_VERSION="${PROJECT_VERSION}")
set_target_properties(urigram_tool PROPERTIES OUTPUT_NAME urigram)
# CLI11 runs once, so more optimization would only make it slower to compile.
set_source_files_properties(src/cli/arguments.cpp PROPERTIES COMPILE_OPTIONS -O1)

# Most of a short run goes to loading shared libraries. This copy of the tool has none, but holds all
# of ICU's data, so it is built only on request.
if(NOT BUILD_SHARED_LIBS)
  add_executable(urigram_static EXCLUDE_FROM_ALL $<TARGET_OBJECTS:urigram_tool>)
  add_dependencies(urigram_static urigram_tool)
  target_link_libraries(
    urigram_static PRIVATE $<TARGET_FILE:urigram_testing> $<TARGET_FILE:urigram_urigram> urigram::core
                           -licui18n -licuuc -licudata -lexpat -static-pie)
  set_target_properties(urigram_static PROPERTIES OUTPUT_NAME urigram-static)
endif()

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
