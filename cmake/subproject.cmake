# Inside another project, urigram builds only what that project links, and asks for no dependency:
# a library whose dependencies are absent is left undefined.

if(NOT URIGRAM_INSTALL)
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
endif()

if(URIGRAM_SIMD)
  find_path(URIGRAM_HIGHWAY_DIR hwy/highway.h)
  if(NOT URIGRAM_HIGHWAY_DIR)
    message(WARNING "urigram: Highway's headers are missing, so parsing will be several times "
                    "slower. Install them, or set URIGRAM_SIMD to OFF.")
    set(URIGRAM_SIMD OFF)
  endif()
endif()

if(URIGRAM_CORE_ONLY)
  return()
endif()

include(cmake/dependencies.cmake)
urigram_find_dependencies(urigram missing_for_urigram)
urigram_find_dependencies(testing missing_for_testing)
find_package(Boost 1.81 QUIET CONFIG)
if(NOT Boost_FOUND)
  list(APPEND missing_for_testing Boost)
endif()

# For urigram_compile. Like the libraries, it is built only if something needs it.
if(NOT URIGRAM_INSTALL)
  find_package(CLI11 2.1 QUIET)
  set(tool_on_demand ${CLI11_FOUND})
endif()

list(PREPEND missing_for_testing ${missing_for_urigram})
foreach(library IN ITEMS urigram testing)
  if(missing_for_${library})
    list(JOIN missing_for_${library} ", " missing)
    message(STATUS "urigram: urigram::${library} is left out, for lack of ${missing}")
  endif()
endforeach()
