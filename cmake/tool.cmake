# The command-line tool, with the man page and bash completion that it writes about itself.

find_package(CLI11 2.1 REQUIRED)
find_package(Threads REQUIRED)

add_executable(urigram_tool)
urigram_own_code(urigram_tool)
urigram_add_folders(urigram_tool src/cli src/cli/io src/cli/display src/cli/input src/cli/options
                    src/cli/manual src/cli/commands)
urigram_add_kernels(urigram_tool src/cli/input)
target_link_libraries(urigram_tool PRIVATE urigram_testing CLI11::CLI11 Threads::Threads)
set_target_properties(urigram_tool PROPERTIES OUTPUT_NAME urigram)
# CLI11 runs once, so more optimization would only make it slower to compile.
set_source_files_properties(src/cli/arguments.cpp PROPERTIES COMPILE_OPTIONS -O1)

include(GNUInstallDirs)

# Loading ICU and the C++ library would take half of a short run, so a release build links them in.
# That adds ICU's 31 MB of data to the file, but a run reads only the pages that it needs. The data
# cannot stay shared: ICU's archives would then copy all of it at each start.
cmake_path(GET ICU_UC_LIBRARY_RELEASE PARENT_PATH icu_folder)
set(icu_archives "${icu_folder}/libicui18n.a" "${icu_folder}/libicuuc.a" "${icu_folder}/libicudata.a")
set(icu_licence "${ICU_INCLUDE_DIR}/../share/icu/${ICU_VERSION}/LICENSE")
set(static_by_default OFF)
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU"
   AND NOT BUILD_SHARED_LIBS AND EXISTS "${icu_folder}/libicudata.a" AND EXISTS "${icu_licence}")
  set(static_by_default ON)
endif()
option(URIGRAM_STATIC_TOOL "Link ICU and the C++ library into the tool" ${static_by_default})
if(URIGRAM_STATIC_TOOL)
  # Naming urigram's libraries puts them before ICU's archives, and those before its shared ones.
  target_link_libraries(urigram_tool PRIVATE urigram_urigram urigram_core ${icu_archives})
  target_link_options(urigram_tool PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)
  install(FILES "${icu_licence}" TYPE DOC RENAME LICENSE.icu)
endif()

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
