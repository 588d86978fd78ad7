urigram_add_folders(urigram_testing src/vectors/model src/vectors/random src/vectors/suite
                    src/vectors)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/vectors/vector.schema.json)
file(READ src/vectors/vector.schema.json vector_schema)
configure_file(src/vectors/schema.cpp.in vector_schema.cpp @ONLY)
target_sources(urigram_testing PRIVATE "${PROJECT_BINARY_DIR}/vector_schema.cpp")
