if(NOT TARGET urigram_tool)
  return()
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/*.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
set(combine "${CMAKE_CURRENT_LIST_DIR}/combine_programs.py")
add_custom_command(
  OUTPUT doc_examples.cxx
  COMMAND Python3::Interpreter -B "${combine}" doc_examples.cxx
  DEPENDS "${combine}" "${CMAKE_CURRENT_LIST_DIR}/blocks.py" ${pages})

# Built as a user would build them, with only the public headers in reach.
add_executable(doc_examples doc_examples.cxx)
target_compile_options(doc_examples PRIVATE -O0 -Wall -Wextra $<$<BOOL:${URIGRAM_WERROR}>:-Werror>)
target_link_libraries(doc_examples PRIVATE urigram::testing)

add_test(NAME docs COMMAND Python3::Interpreter -B -m unittest
         WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}")
set_property(TEST docs PROPERTY ENVIRONMENT "URIGRAM=$<TARGET_FILE:urigram_tool>"
                                            "EXAMPLES=$<TARGET_FILE:doc_examples>")
