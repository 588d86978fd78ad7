urigram_add_folders(urigram_urigram src/c_api)

# The same functions in a library that is always shared and exports nothing else, for C projects
# without a C++ compiler and for other languages, which cannot load a static one.
urigram_library(c urigram-c SHARED)
urigram_add_folders(urigram_c src/c_api)
target_link_libraries(urigram_c PRIVATE urigram::urigram)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_link_options(urigram_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map")
endif()

target_compile_definitions(urigram_urigram PRIVATE URIGRAM_VERSION="${PROJECT_VERSION}")
target_compile_definitions(urigram_c PRIVATE URIGRAM_VERSION="${PROJECT_VERSION}")
