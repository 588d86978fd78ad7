find_package(Threads REQUIRED)
urigram_test_suite(threads urigram_testing Threads::Threads)
