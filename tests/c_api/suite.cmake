enable_language(C)
add_executable(test_c_api c_api/c99.c)
set_target_properties(test_c_api PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_options(test_c_api PRIVATE -Wall -Wextra -Wstrict-prototypes -pedantic-errors
                                          $<$<BOOL:${URIGRAM_WERROR}>:-Werror>)
target_link_libraries(test_c_api PRIVATE urigram::urigram)
add_test(NAME c_api COMMAND test_c_api)
set_tests_properties(c_api PROPERTIES LABELS suite)

# Python cannot load a library that was built with a sanitizer.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  add_test(NAME c_api_from_python COMMAND Python3::Interpreter "${CMAKE_CURRENT_LIST_DIR}/oracle.py"
                                          $<TARGET_FILE:urigram::c>)
endif()
