# cmake -DROOT=<checkout> -DVERSION=<version> -DSOURCES=<files> -DFOLDER=<output> -P amalgamate.cmake
#
# Joins files as the preprocessor would: each of the project's headers takes the place of its first
# #include. Nothing else changes, so names that are local to a file must be unique in the whole core.

cmake_minimum_required(VERSION 3.25)

# Appends <file> to the property `text`, unless it is in the property `seen`.
function(append_once file)
  cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${ROOT}" OUTPUT_VARIABLE name)
  get_property(seen GLOBAL PROPERTY seen)
  if(name IN_LIST seen)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY seen "${name}")

  file(READ "${file}" rest)
  string(REPLACE "#pragma once\n" "" rest "\n${rest}")
  set(heading "\n/* ---- ${name} ---- */\n")
  string(REGEX MATCHALL "\n#include (<urigram/[^>]+>|\"[^\"]+\")" includes "${rest}")
  foreach(include IN LISTS includes)
    string(FIND "${rest}" "${include}" begin)
    string(LENGTH "${include}" length)
    math(EXPR end "${begin} + ${length}")
    string(SUBSTRING "${rest}" 0 ${begin} before)
    string(SUBSTRING "${rest}" ${end} -1 rest)
    set_property(GLOBAL APPEND_STRING PROPERTY text "${before}\n")

    string(REGEX REPLACE "^\n#include .(.*).$" "\\1" header "${include}")
    unset(path)
    find_file(path "${header}" PATHS "${ROOT}/src/include" "${ROOT}/generated/include" "${ROOT}/src"
              "${ROOT}" NO_DEFAULT_PATH NO_CACHE REQUIRED)
    append_once("${path}")
  endforeach()
  set_property(GLOBAL APPEND_STRING PROPERTY text "${heading}${rest}")
endfunction()

# Writes <output>: the licence, <preamble>, and the other arguments with all that they include.
function(write output job preamble)
  set_property(GLOBAL PROPERTY text "")
  foreach(file IN LISTS ARGN)
    append_once("${file}")
  endforeach()
  get_property(text GLOBAL PROPERTY text)
  string(REGEX REPLACE "\n\n\n+" "\n\n" text "${preamble}${text}")
  file(READ "${ROOT}/LICENSE" licence)
  file(WRITE "${FOLDER}/${output}"
       "/* urigram ${VERSION}: ${job}\n   Written by urigram's build. Do not edit.\n\n${licence}*/\n\n${text}")
endfunction()

set(public "${ROOT}/src/include/urigram")

# Each header stands alone, so both have portability.h, whose guard lets a program include the two.
write(urigram.h "the C interface. Compile urigram.cpp as C++20, and link it." "" "${public}/urigram.h")
set_property(GLOBAL PROPERTY seen src/include/urigram/urigram.h)
write(urigram.hpp "the C++ interface of the core. Compile urigram.cpp with your program."
      "#pragma once\n" "${public}/urigram.hpp")
write(urigram.cpp "the core and its C interface. It needs C++20, and the two headers beside it."
      "#include \"urigram.hpp\"\n#include \"urigram.h\"\n\n#define URIGRAM_VERSION \"${VERSION}\"\n"
      ${SOURCES})
