urigram_test_suite(syntax ON_EACH_KERNEL urigram_core)
# Its loops run millions of times.
if(NOT MSVC)
  target_compile_options(test_syntax PRIVATE -O1)
endif()
