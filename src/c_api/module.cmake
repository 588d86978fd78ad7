urigram_add_folders(urigram_urigram src/c_api)

# The same functions in a library that is always shared and exports nothing else, for C projects
# without a C++ compiler and for other languages, which cannot load a static one.
add_library(urigram_c SHARED)
urigram_own_code(urigram_c)
urigram_publish(urigram_c c urigram-c)
urigram_add_folders(urigram_c src/c_api)
target_link_libraries(urigram_c PRIVATE $<BUILD_INTERFACE:urigram_urigram>)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_link_options(urigram_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map")
endif()

target_compile_definitions(urigram_urigram PRIVATE URIGRAM_VERSION="${PROJECT_VERSION}")
target_compile_definitions(urigram_c PRIVATE URIGRAM_VERSION="${PROJECT_VERSION}")
