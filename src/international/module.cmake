find_package(ICU REQUIRED COMPONENTS uc i18n)

urigram_add_folders(urigram_urigram src/international)
target_sources(urigram_urigram PRIVATE generated/schemes.cpp)
target_link_libraries(urigram_urigram PRIVATE ICU::uc ICU::i18n)
