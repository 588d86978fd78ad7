# What the tests and the fuzzers check the parsers against.
add_library(urigram_oracle STATIC)
urigram_own_code(urigram_oracle)
urigram_add_folders(urigram_oracle tests/oracle)
target_link_libraries(urigram_oracle PUBLIC urigram_urigram)
