find_package(Threads REQUIRED)
urigram_test_suite(threads urigram_testing Threads::Threads)

if(TARGET urigram_tool)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  add_test(NAME threads_tool COMMAND Python3::Interpreter "${CMAKE_CURRENT_LIST_DIR}/tool_test.py"
           $<TARGET_FILE:urigram_tool>)
endif()
