find_package(Threads REQUIRED)
urigram_test_suite(syntax Threads::Threads)
# Its loops run millions of times.
target_compile_options(test_syntax PRIVATE -O1)
