find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME constants COMMAND Python3::Interpreter "${CMAKE_CURRENT_LIST_DIR}/test_literals.py"
                                "${CMAKE_CXX_COMPILER}" ${urigram_public_headers})
