urigram_test_suite(tester urigram_testing)

if(NOT TARGET urigram_tool)
  return()
endif()
find_package(Python3 REQUIRED)
add_test(NAME tester_command COMMAND Python3::Interpreter "${CMAKE_CURRENT_LIST_DIR}/command_test.py"
                                     $<TARGET_FILE:urigram_tool>)
add_test(NAME tester_safety COMMAND Python3::Interpreter "${CMAKE_CURRENT_LIST_DIR}/safety_test.py"
                                    $<TARGET_FILE:urigram_tool>)
set_tests_properties(tester_command PROPERTIES ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache)
