urigram_add_folders(urigram_testing src/vectors/model src/vectors/random src/vectors/suite
                    src/vectors)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/vectors/vector.schema.json)
file(READ src/vectors/vector.schema.json vector_schema)
file(CONFIGURE OUTPUT vector_schema.cpp @ONLY CONTENT [[
#include <urigram/testing/suite.hpp>
std::string_view urigram::testing::vector_schema() noexcept { return R"json(@vector_schema@)json"; }
]])
target_sources(urigram_testing PRIVATE "${PROJECT_BINARY_DIR}/vector_schema.cpp")
