# The C interface of the core. with_icu/module.cmake adds the rest.

urigram_add_folders(urigram_core src/c_api)

get_property(urigram_has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)

# Compiles <target> as a part of a library that exports the C functions alone.
function(urigram_c_code target archive)
  urigram_own_code(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE ${urigram_library_flags})
  target_compile_definitions(${target} PRIVATE URIGRAM_BUILDING_C_DLL)
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${archive}>)
endfunction()

# urigram_c_library(<name> <file> <archive> <source>...)
#
# The C functions in a library that is always shared and exports nothing else, for C projects without
# a C++ compiler and for other languages, which cannot load a static one.
function(urigram_c_library name file archive)
  if(NOT urigram_has_shared_libraries)
    return()
  endif()
  set(target urigram_${name})
  add_library(${target} SHARED $<TARGET_OBJECTS:urigram_c_functions> ${ARGN})
  urigram_c_code(${target} ${archive})
  urigram_publish(${target} ${name} ${file})
  target_compile_definitions(${target} INTERFACE $<$<PLATFORM_ID:Windows,CYGWIN>:URIGRAM_C_DLL>)
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_link_options(${target} PRIVATE
                        "LINKER:--version-script=${PROJECT_SOURCE_DIR}/src/c_api/exports.map")
  endif()
endfunction()

# What both such libraries have.
add_library(urigram_c_functions OBJECT EXCLUDE_FROM_ALL)
urigram_c_code(urigram_c_functions urigram_core)
urigram_add_folders(urigram_c_functions src/c_api)

target_sources(urigram_core PRIVATE src/c_api/without_icu/normalization.cpp)
urigram_c_library(c_core urigram-c-core urigram_core src/c_api/without_icu/normalization.cpp)
