urigram_test_suite(tester urigram_testing)

if(NOT TARGET urigram_tool)
  return()
endif()
find_package(Python3 REQUIRED)
foreach(topic IN ITEMS adapters browser command grammars safety)
  add_test(NAME tester_${topic} COMMAND Python3::Interpreter
           "${CMAKE_CURRENT_LIST_DIR}/${topic}_test.py" $<TARGET_FILE:urigram_tool>)
  set_tests_properties(tester_${topic} PROPERTIES ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache)
endforeach()
set_tests_properties(tester_browser PROPERTIES SKIP_RETURN_CODE 77)
