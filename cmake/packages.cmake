# `cpack` in the build folder makes a .deb and a tarball of what install.cmake installs.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME "urigram-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "The urigram project")
set(CPACK_PACKAGE_DESCRIPTION
    "A C++ and C library and a tool that parse, resolve, normalize and convert URIs,\n"
    "IRIs and Simple Resource Identifiers, generate test vectors and test other parsers.")
string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# Linking the static libraries needs ICU and expat, and `urigram compile` runs re2c.
if(NOT BUILD_SHARED_LIBS AND NOT URIGRAM_CORE_ONLY)
  list(APPEND urigram_recommended libicu-dev libexpat1-dev)
endif()
if(TARGET urigram_tool)
  list(APPEND urigram_recommended re2c)
endif()
list(JOIN urigram_recommended ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build/")
set(CPACK_VERBATIM_VARIABLES ON)

include(CPack)
