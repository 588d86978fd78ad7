urigram_test_suite(editing urigram::core)
