urigram_test_suite(syntax)
# Its loops run millions of times.
target_compile_options(test_syntax PRIVATE -O1)
