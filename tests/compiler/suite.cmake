if(TARGET urigram_urigram)
  urigram_test_suite(compiler urigram_oracle)
  target_compile_options(test_compiler PRIVATE -O1)
endif()
