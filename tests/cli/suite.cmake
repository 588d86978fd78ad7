if(NOT TARGET urigram_tool)
  return()
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME cli COMMAND Python3::Interpreter -B -m unittest
         WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}")
set_property(TEST cli PROPERTY ENVIRONMENT "URIGRAM=$<TARGET_FILE:urigram_tool>")

urigram_test_suite(cli_kernels)
target_sources(test_cli_kernels PRIVATE cli/find_all_test.cpp ../src/cli/input/find_all.cpp)
urigram_add_kernels(test_cli_kernels src/cli/input)
