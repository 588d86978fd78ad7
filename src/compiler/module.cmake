# The programs that write generated/ link these objects, so they cannot need what they write:
# standard.cpp, which does, and its users go into the library alone.
add_library(urigram_compiler OBJECT src/compiler/grammar.cpp generated/abnf_lexer.cpp
                                    generated/abnf_parser.cpp generated/rfc_lexer.cpp)
urigram_add_folders(urigram_compiler src/compiler/read src/compiler/analysis src/compiler/automata
                    src/compiler/match)
urigram_own_code(urigram_compiler)
target_include_directories(urigram_compiler PUBLIC src/include)
set_target_properties(urigram_compiler PROPERTIES POSITION_INDEPENDENT_CODE ON)

target_sources(urigram_urigram PRIVATE $<TARGET_OBJECTS:urigram_compiler> src/compiler/standard.cpp
                                       src/compiler/tree_rules.cpp)
urigram_add_folders(urigram_urigram src/compiler/load)
