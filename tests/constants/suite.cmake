find_package(Python3 REQUIRED COMPONENTS Interpreter)

# By its path, since CTest would run the target under a cross build's emulator.
add_test(NAME constants COMMAND "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_LIST_DIR}/test_literals.py"
                                "${CMAKE_CXX_COMPILER}" ${urigram_public_headers})
