# The three libraries. A folder's module.cmake names its sources and what they depend on.

urigram_library(core urigram-core)
urigram_include_modules(src/syntax src/operations src/editing)

if(NOT URIGRAM_CORE_ONLY)
  urigram_library(urigram urigram)
  target_link_libraries(urigram_urigram PUBLIC urigram::core)
  urigram_include_modules(src/compiler src/international src/ast src/sri src/c_api)

  urigram_library(testing urigram-testing)
  target_link_libraries(urigram_testing PUBLIC urigram::urigram)
  urigram_include_modules(src/protocol src/vectors src/tester)

  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  target_sources(urigram_urigram PRIVATE ${PROJECT_BINARY_DIR}/empty.cpp)
  target_sources(urigram_testing PRIVATE ${PROJECT_BINARY_DIR}/empty.cpp)
endif()
