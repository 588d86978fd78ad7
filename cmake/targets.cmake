# What every target of the project has in common.

set(urigram_public_headers "${PROJECT_SOURCE_DIR}/src/include" "${PROJECT_SOURCE_DIR}/generated/include")

include("${CMAKE_CURRENT_LIST_DIR}/compilers.cmake")

# Compiles <target> as the project's own code: its warnings, and its internal headers in reach.
function(urigram_own_code target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}")
  target_compile_options(${target} PRIVATE ${urigram_language_flags} ${urigram_warning_flags})
  target_compile_definitions(${target} PRIVATE URIGRAM_VERSION="${PROJECT_VERSION}")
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

# Puts a library of headers, <folder>/<name>, in reach of <target>. A cross compiler gets a link to
# that library alone, since <folder> may also hold the C library's headers for this machine.
function(urigram_include_headers target scope folder name)
  if(CMAKE_CROSSCOMPILING AND CMAKE_HOST_UNIX)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/headers")
    file(CREATE_LINK "${folder}/${name}" "${PROJECT_BINARY_DIR}/headers/${name}" SYMBOLIC)
    set(folder "${PROJECT_BINARY_DIR}/headers")
  endif()
  target_include_directories(${target} SYSTEM ${scope} "${folder}")
endfunction()

# Adds the vector kernels in <folder>/kernels. Each includes itself once for each instruction set, so
# none can join a unity build.
function(urigram_add_kernels target)
  if(NOT URIGRAM_SIMD OR urigram_why_no_kernels)
    return()
  endif()
  # Only the headers: loading Highway's shared library would add 5 ms to every program's start.
  find_path(URIGRAM_HIGHWAY_DIR hwy/highway.h
            DOC "Highway's headers; -DURIGRAM_SIMD=OFF builds without them" REQUIRED)
  urigram_include_headers(${target} PRIVATE "${URIGRAM_HIGHWAY_DIR}" hwy)
  target_compile_options(${target} PRIVATE ${urigram_kernel_flags})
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
  target_compile_options(${archive} PRIVATE ${urigram_library_flags})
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
  if(WIN32 OR CYGWIN)
    target_compile_definitions(${archive} PRIVATE URIGRAM_BUILDING_DLL)
    target_compile_definitions(${shared} INTERFACE URIGRAM_DLL)
    target_compile_options(${shared} INTERFACE ${urigram_dll_user_flags})
  endif()
  if(ARGN AND (WIN32 OR CYGWIN))
    # A DLL cannot both import a name and hold a copy of it, so it takes everything from the archives.
    target_link_libraries(${shared} INTERFACE urigram::${ARGN})
  elseif(ARGN)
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
