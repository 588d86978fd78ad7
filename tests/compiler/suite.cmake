if(TARGET urigram::urigram)
  urigram_test_suite(compiler urigram::urigram)
  target_compile_options(test_compiler PRIVATE -O1)
endif()
