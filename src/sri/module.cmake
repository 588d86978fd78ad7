find_package(EXPAT REQUIRED)

urigram_add_folders(urigram_urigram src/sri)
target_sources(urigram_urigram PRIVATE generated/sri_json_lexer.cpp generated/sri_json_parser.cpp)
target_link_libraries(urigram_urigram PRIVATE EXPAT::EXPAT)
