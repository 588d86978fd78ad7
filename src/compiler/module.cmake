# The programs that write generated/ link these objects, so they cannot need what they write:
# standard.cpp, which does, goes into the library alone.
file(GLOB compiler_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.cpp")
list(REMOVE_ITEM compiler_sources "${CMAKE_CURRENT_LIST_DIR}/standard.cpp")
set_source_files_properties(${compiler_sources} PROPERTIES UNITY_GROUP src_compiler)

add_library(urigram_compiler OBJECT ${compiler_sources} generated/abnf_lexer.cpp
                                    generated/abnf_parser.cpp)
urigram_own_code(urigram_compiler)
target_include_directories(urigram_compiler PUBLIC src/include)
set_target_properties(urigram_compiler PROPERTIES POSITION_INDEPENDENT_CODE ON)

target_sources(urigram_urigram PRIVATE $<TARGET_OBJECTS:urigram_compiler> src/compiler/standard.cpp)
