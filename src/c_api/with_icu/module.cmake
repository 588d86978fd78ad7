# urigram::urigram takes the other C functions from the core, so that each name is defined once.
target_sources(urigram_urigram PRIVATE src/c_api/with_icu/convert.cpp)

urigram_c_library(c urigram-c urigram_urigram src/c_api/with_icu/convert.cpp
                  src/c_api/with_icu/normalization.cpp)
