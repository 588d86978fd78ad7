# The three libraries. A folder's module.cmake names its sources and what they depend on.

urigram_library(core urigram-core)
urigram_include_modules(src/syntax src/operations src/editing)

# subproject.cmake sets the lists of what is missing.
if(URIGRAM_CORE_ONLY OR missing_for_urigram)
  return()
endif()

urigram_library(urigram urigram)
target_link_libraries(urigram_urigram PUBLIC urigram::core)
urigram_include_modules(src/compiler src/international src/ast src/sri src/c_api)

if(missing_for_testing)
  return()
endif()

urigram_library(testing urigram-testing)
target_link_libraries(urigram_testing PUBLIC urigram::urigram)
urigram_include_modules(src/protocol src/vectors src/tester)
