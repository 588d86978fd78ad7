urigram_test_suite(templates ON_EACH_KERNEL urigram_published_core)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME template_literals
         COMMAND "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_LIST_DIR}/test_literals.py"
                 "${CMAKE_CXX_COMPILER}" ${urigram_public_headers})

if(TARGET urigram_tool)
  add_test(NAME public_formats COMMAND Python3::Interpreter "${CMAKE_CURRENT_LIST_DIR}/test_suites.py"
                                       $<TARGET_FILE:urigram_tool> "${URIGRAM_SHARED_DIR}/suites")
  set_tests_properties(public_formats PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:")
endif()
