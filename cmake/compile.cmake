# urigram_compile(<target> NAME <name> RULE <rule> [GRAMMAR <file>...] [CAPTURE <rule>...]
#                 [MAX_DEPTH <n>] [ENCODING utf-8|octets])
#
# Runs `urigram compile` at build time, so that the sources of <target> can include <name>.h.
# The tool is the package's own, or URIGRAM_EXECUTABLE if that is set. This file is installed.

function(urigram_compile target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME;RULE;MAX_DEPTH;ENCODING" "GRAMMAR;CAPTURE")
  if(NOT DEFINED arg_NAME OR NOT DEFINED arg_RULE OR DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: urigram_compile(<target> NAME <name> RULE <rule> [GRAMMAR <file>...] "
                        "[CAPTURE <rule>...] [MAX_DEPTH <n>] [ENCODING utf-8|octets])")
  endif()
  if(URIGRAM_EXECUTABLE)
    set(tool "${URIGRAM_EXECUTABLE}")
  elseif(TARGET urigram::tool)
    set(tool "$<TARGET_FILE:urigram::tool>")
  else()
    message(FATAL_ERROR "urigram_compile needs the urigram tool, which this build of urigram lacks. "
                        "Set URIGRAM_TOOL to ON, or URIGRAM_EXECUTABLE to the tool's path.")
  endif()

  set(options --name "${arg_NAME}" --rule "${arg_RULE}")
  set(grammars "")
  foreach(grammar IN LISTS arg_GRAMMAR)
    get_filename_component(grammar "${grammar}" ABSOLUTE)
    list(APPEND grammars "${grammar}")
    list(APPEND options --grammar "${grammar}")
  endforeach()
  foreach(capture IN LISTS arg_CAPTURE)
    list(APPEND options --capture "${capture}")
  endforeach()
  if(DEFINED arg_MAX_DEPTH)
    list(APPEND options --max-depth "${arg_MAX_DEPTH}")
  endif()
  if(DEFINED arg_ENCODING)
    list(APPEND options --encoding "${arg_ENCODING}")
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/urigram_compiled/${target}")
  set(header "${folder}/${arg_NAME}.h")
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(
    OUTPUT "${header}"
    COMMAND "${tool}" compile ${options} --output "${header}"
    DEPENDS "${tool}" ${grammars}
    VERBATIM)
  # A target of its own serves a <target> of another directory, and an interface library, too.
  add_custom_target(${target}_${arg_NAME}_header DEPENDS "${header}")
  add_dependencies(${target} ${target}_${arg_NAME}_header)
  get_target_property(type ${target} TYPE)
  set(scope PUBLIC)
  if(type STREQUAL "INTERFACE_LIBRARY")
    set(scope INTERFACE)
  endif()
  target_include_directories(${target} ${scope} "$<BUILD_INTERFACE:${folder}>")
endfunction()
