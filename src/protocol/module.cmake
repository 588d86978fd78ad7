urigram_add_folders(urigram_testing src/protocol)

find_path(RAPIDJSON_INCLUDE_DIR rapidjson/document.h REQUIRED)
target_include_directories(urigram_testing SYSTEM PRIVATE "${RAPIDJSON_INCLUDE_DIR}")
target_compile_definitions(urigram_testing PRIVATE URIGRAM_VERSION="${PROJECT_VERSION}")
