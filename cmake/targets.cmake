# What every target of the project has in common.

set(urigram_public_headers "${PROJECT_SOURCE_DIR}/src/include" "${PROJECT_SOURCE_DIR}/generated/include")

# Compiles <target> as the project's own code: its warnings, and its internal headers in reach.
function(urigram_own_code target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}")
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                                           $<$<BOOL:${URIGRAM_WERROR}>:-Werror>)
  # g++ 12 sees overlapping copies in `"a" + std::string()` where there are none (its bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # In a unity build g++ takes a source file for a header, and warns of its anonymous namespace.
  if(CMAKE_UNITY_BUILD)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
  set_target_properties(
    ${target}
    PROPERTIES CXX_EXTENSIONS OFF
               CXX_VISIBILITY_PRESET hidden
               VISIBILITY_INLINES_HIDDEN ON
               UNITY_BUILD_MODE GROUP)
endfunction()

# Adds the C++ files that lie directly in each folder. In a unity build a folder is one unit.
function(urigram_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Adds the vector kernels in <folder>/kernels. Each includes itself once for each instruction set, so
# none can join a unity build.
function(urigram_add_kernels target)
  if(NOT URIGRAM_SIMD)
    return()
  endif()
  # Only the headers: loading Highway's shared library would add 5 ms to every program's start.
  find_path(URIGRAM_HIGHWAY_DIR hwy/highway.h
            DOC "Highway's headers; -DURIGRAM_SIMD=OFF builds without them" REQUIRED)
  target_include_directories(${target} SYSTEM PRIVATE "${URIGRAM_HIGHWAY_DIR}")
  target_compile_definitions(${target} PRIVATE URIGRAM_SIMD)
  foreach(folder IN LISTS ARGN)
    file(GLOB kernels CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/kernels/*.cpp")
    target_sources(${target} PRIVATE ${kernels})
  endforeach()
endfunction()

# Makes <target> the library that users know as urigram::<name>, in the file lib<file>.
function(urigram_publish target name file)
  add_library(urigram::${name} ALIAS ${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${urigram_public_headers}>")
  set_target_properties(
    ${target}
    PROPERTIES EXPORT_NAME ${name}
               OUTPUT_NAME ${file}
               VERSION ${PROJECT_VERSION}
               SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endfunction()

# urigram_library(<name> <file> [<the library below it>])
#
# Defines urigram_<name>, an archive of the library's objects. The tool and the tests link that, so
# they reach internal names that nothing exports. A static build publishes the archive itself. A
# shared build publishes a library of the same objects, which takes a private copy of whatever
# internal code it uses from the archives below.
function(urigram_library name file)
  set(archive urigram_${name})
  add_library(${archive} STATIC)
  urigram_own_code(${archive})
  set_target_properties(${archive} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  # Or else position-independent code could not inline the functions that it exports.
  target_compile_options(${archive} PRIVATE -fno-semantic-interposition)
  if(ARGN)
    target_link_libraries(${archive} PUBLIC urigram_${ARGN})
  endif()
  if(NOT BUILD_SHARED_LIBS)
    urigram_publish(${archive} ${name} ${file})
    return()
  endif()

  target_include_directories(${archive} PUBLIC ${urigram_public_headers})
  set(shared ${archive}_shared)
  add_library(${shared} SHARED $<TARGET_OBJECTS:${archive}>)
  urigram_publish(${shared} ${name} ${file})
  if(ARGN)
    target_link_libraries(${shared} PUBLIC urigram::${ARGN})
  endif()
  target_link_libraries(${shared} PRIVATE $<BUILD_INTERFACE:${archive}>)
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_link_options(${shared} PRIVATE LINKER:--exclude-libs,ALL
                        "LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map")
  endif()
endfunction()

macro(urigram_include_modules)
  foreach(folder IN ITEMS ${ARGN})
    include("${PROJECT_SOURCE_DIR}/${folder}/module.cmake")
  endforeach()
endmacro()
