cmake_minimum_required(VERSION 3.25)
project(
  urigram
  VERSION 0.1.0
  DESCRIPTION "Exact, fast URI and IRI parsers, compiled from the RFC grammars"
  LANGUAGES CXX)

option(URIGRAM_SIMD "Build the vector kernels (needs Highway's headers)" ON)
option(URIGRAM_CORE_ONLY "Build urigram::core and nothing else" OFF)
option(URIGRAM_BENCHMARKS "Build the benchmarks" OFF)
option(URIGRAM_FUZZERS "Link the harnesses in fuzz/ with a fuzzing engine" OFF)
option(URIGRAM_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
  endif()
endif()

include(cmake/targets.cmake)
include(cmake/libraries.cmake)
include(cmake/regenerate.cmake OPTIONAL)
include(cmake/tool.cmake OPTIONAL)
include(cmake/install.cmake OPTIONAL)

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL AND (BUILD_TESTING OR URIGRAM_FUZZERS) AND NOT URIGRAM_CORE_ONLY)
  add_subdirectory(fuzz)
endif()
if(URIGRAM_BENCHMARKS)
  add_subdirectory(bench)
endif()
