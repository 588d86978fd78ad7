# What every target of the project has in common.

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

# Defines urigram_<name>, which users know as urigram::<name>, in the file lib<file>. Any other
# argument is its type.
function(urigram_library name file)
  set(target urigram_${name})
  add_library(${target} ${ARGN})
  add_library(urigram::${name} ALIAS ${target})
  urigram_own_code(${target})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/include>)
  # Or else position-independent code could not inline the functions that it exports.
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  set_target_properties(
    ${target}
    PROPERTIES EXPORT_NAME ${name}
               OUTPUT_NAME ${file}
               POSITION_INDEPENDENT_CODE ON
               VERSION ${PROJECT_VERSION}
               SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endfunction()

macro(urigram_include_modules)
  foreach(folder IN ITEMS ${ARGN})
    include("${PROJECT_SOURCE_DIR}/${folder}/module.cmake")
  endforeach()
endmacro()
