find_package(ICU REQUIRED COMPONENTS uc)
urigram_test_suite(international urigram_oracle ICU::uc)
