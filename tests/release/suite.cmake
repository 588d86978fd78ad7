if(NOT TARGET urigram_tool)
  return()
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME release COMMAND Python3::Interpreter -B release_test.py $<TARGET_FILE:urigram_tool>
         WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}")
