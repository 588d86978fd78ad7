# The install rules. Every installed file finds the others by a relative path, so the tree can move.

include(CMakePackageConfigHelpers)
include(cmake/dependencies.cmake)

set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/urigram")
file(RELATIVE_PATH prefix_from_pc "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH includedir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
string(REGEX REPLACE "/$" "" prefix_from_pc "${prefix_from_pc}")

if(BUILD_SHARED_LIBS)
  set(libraries_are_static FALSE)
  set(origin "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")
else()
  set(libraries_are_static TRUE)
endif()

# Installs urigram::<name> with its CMake and pkg-config files. <requires> is for pkg-config.
function(urigram_install_library name requires)
  if(NOT TARGET urigram::${name})
    return()
  endif()
  get_target_property(target urigram::${name} ALIASED_TARGET)
  set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH ${origin})
  install(TARGETS ${target} EXPORT urigram-${name}-targets
          INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(EXPORT urigram-${name}-targets NAMESPACE urigram:: DESTINATION "${config_dir}")

  get_target_property(file ${target} OUTPUT_NAME)
  if(libraries_are_static)
    string(APPEND requires " ${urigram_pc_requires_${name}}")
    set(runtime "${urigram_pc_libs_${name}}")
  endif()
  if(libraries_are_static AND name STREQUAL "core")
    # A C compiler does not link the C++ library unasked.
    set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
    list(FILTER runtime INCLUDE REGEX "^(m|(std)?c\\+\\+)$")
    list(TRANSFORM runtime PREPEND -l)
    list(JOIN runtime " " runtime)
  endif()
  configure_file(cmake/urigram.pc.in ${file}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${file}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

urigram_install_library(core "")
urigram_install_library(urigram urigram-core)
urigram_install_library(testing urigram)
urigram_install_library(c "")
urigram_install_library(c_core "")
include(cmake/amalgamation.cmake)

configure_file(cmake/urigram-config.cmake.in urigram-config.cmake @ONLY)
# A project that asks for an older version is compiled anew, so only the soname follows the ABI.
write_basic_package_version_file(urigram-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/urigram-config.cmake"
              "${PROJECT_BINARY_DIR}/urigram-config-version.cmake" cmake/dependencies.cmake
              cmake/compile.cmake
        DESTINATION "${config_dir}")

install(DIRECTORY src/include/ generated/include/ TYPE INCLUDE)
install(DIRECTORY grammar DESTINATION "${CMAKE_INSTALL_DATADIR}/urigram")
install(DIRECTORY docs/ TYPE DOC)
install(FILES LICENSE TYPE DOC)

if(TARGET urigram_tool)
  set_target_properties(urigram_tool PROPERTIES EXPORT_NAME tool)
  install(TARGETS urigram_tool EXPORT urigram-tool-targets)
  install(EXPORT urigram-tool-targets NAMESPACE urigram:: DESTINATION "${config_dir}")
endif()
