urigram_test_suite(protocol urigram::testing)
