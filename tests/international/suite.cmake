find_package(Threads REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
urigram_test_suite(international urigram::urigram ICU::uc ICU::i18n Threads::Threads)
