urigram_test_suite(operations urigram::core)
