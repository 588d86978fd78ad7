urigram_test_suite(sri urigram_urigram)

add_executable(sri_samples sri/samples/main.cpp)
urigram_own_code(sri_samples)
target_compile_options(sri_samples PRIVATE -O0)
target_link_libraries(sri_samples PRIVATE urigram_urigram)

# The first Python on the path need not be the one that the system's packages are installed for.
function(urigram_has_jsonschema result python)
  execute_process(COMMAND "${python}" -c "import jsonschema" RESULT_VARIABLE status ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(URIGRAM_JSONSCHEMA_PYTHON python3 VALIDATOR urigram_has_jsonschema)
find_program(URIGRAM_XMLLINT xmllint)

add_test(NAME sri_validators
         COMMAND "${URIGRAM_JSONSCHEMA_PYTHON}" "${CMAKE_CURRENT_LIST_DIR}/validate.py"
                 $<TARGET_FILE:sri_samples> "${PROJECT_SOURCE_DIR}/grammar")
if(NOT URIGRAM_JSONSCHEMA_PYTHON OR NOT URIGRAM_XMLLINT)
  message(STATUS "sri_validators is disabled: it needs Python's jsonschema and xmllint")
  set_tests_properties(sri_validators PROPERTIES DISABLED TRUE)
endif()
