if(NOT TARGET urigram_python)
  return()
endif()

# Development mode checks the bounds of what Python allocates, and fills what it frees.
set(pytest Python::Interpreter -B -X dev -m pytest -q -rs -p no:cacheprovider "${CMAKE_CURRENT_LIST_DIR}")
add_test(NAME python COMMAND ${pytest} -k "not public_suite")
add_test(NAME python_shared COMMAND ${pytest} -k public_suite)
set_tests_properties(python_shared PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED")
set_property(TEST python python_shared PROPERTY ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python"
                                                            "URIGRAM_SHARED_DIR=${URIGRAM_SHARED_DIR}")
