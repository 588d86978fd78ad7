urigram_generator(urigram_generate_schemes src/schemes/generator)
target_sources(urigram_generate_schemes PRIVATE src/schemes/profile_compiler.cpp
                                                src/schemes/state_traits.cpp)

file(GLOB profiles CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" grammar/schemes/*.abnf)
list(REMOVE_ITEM profiles grammar/schemes/common.abnf grammar/schemes/http.abnf)
# Profiles are searched in order, so the commonest goes first.
urigram_generate(schemes urigram_generate_schemes generated/schemes.cpp grammar/schemes/http.abnf
                 ${profiles})
