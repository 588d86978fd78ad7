# The three libraries, each with its folders in the order of their layers. A folder that needs more
# than its sources has a module.cmake.

urigram_library(core urigram-core)
urigram_add_folders(urigram_core src/simd src/text src/automaton src/syntax src/operations src/editing
                    src/templates)
urigram_add_kernels(urigram_core src/simd src/text src/syntax src/operations)
# Gathering a Layout's offsets into a vector, to store them at once, is slower than six stores.
set_source_files_properties(src/syntax/kernels/parse.cpp PROPERTIES COMPILE_OPTIONS
                                                                    "${urigram_no_vectorizer}")
urigram_include_modules(src/c_api)

# subproject.cmake sets the lists of what is missing.
if(URIGRAM_CORE_ONLY OR missing_for_urigram)
  return()
endif()

find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(EXPAT REQUIRED)

urigram_library(urigram urigram core)
urigram_add_folders(urigram_urigram src/international src/schemes src/ast src/sri src/convert)
target_sources(urigram_urigram PRIVATE generated/schemes.cpp generated/sri_json_lexer.cpp
                                       generated/sri_json_parser.cpp)
target_link_libraries(urigram_urigram PRIVATE ICU::uc ICU::i18n EXPAT::EXPAT)
urigram_include_modules(src/compiler src/c_api/with_icu)

if(missing_for_testing)
  return()
endif()

urigram_library(testing urigram-testing urigram)
urigram_include_modules(src/protocol src/vectors)
# setup.py sets this. The Python module uses neither folder, and both are slow to compile.
if(NOT URIGRAM_FOR_WHEEL)
  urigram_add_folders(urigram_testing src/compiler/emit)
  urigram_include_modules(src/tester)
endif()
