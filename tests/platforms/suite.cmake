find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME standard_cpp COMMAND Python3::Interpreter "${CMAKE_CURRENT_LIST_DIR}/test_standard_cpp.py"
                                   "${PROJECT_SOURCE_DIR}")
