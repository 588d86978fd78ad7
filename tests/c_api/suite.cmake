enable_language(C)

# Makes tests/c_api/<source>.c the test c_api_<name>, if there is a urigram::<library> to link it with.
function(urigram_c_test name source library)
  if(NOT TARGET urigram::${library})
    return()
  endif()
  set(target test_c_api_${name})
  add_executable(${target} c_api/${source}.c)
  set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wstrict-prototypes -pedantic-errors
                                             $<$<BOOL:${URIGRAM_WERROR}>:-Werror>)
  endif()
  target_compile_definitions(${target} PRIVATE ${ARGN})
  target_link_libraries(${target} PRIVATE urigram::${library})
  add_test(NAME c_api_${name} COMMAND ${target})
  set_tests_properties(c_api_${name} PROPERTIES LABELS suite)
endfunction()

urigram_c_test(reading reading core)
urigram_c_test(writing writing core)
urigram_c_test(with_icu with_icu urigram)

# A library that was built with a sanitizer needs a runtime that plain C and Python lack.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

urigram_c_test(library writing c_core)
urigram_c_test(domains with_icu c URIGRAM_TEST_DOMAINS)
if(TARGET urigram::c)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  add_test(NAME c_api_from_python COMMAND Python3::Interpreter "${CMAKE_CURRENT_LIST_DIR}/oracle.py"
                                          $<TARGET_FILE:urigram::c_core>)
endif()
