# The `regenerate` target rewrites generated/ from grammar/. No other target needs re2c or Bison.

if(NOT PROJECT_IS_TOP_LEVEL OR URIGRAM_CORE_ONLY)
  return()
endif()

add_custom_target(regenerate)

# Adds a step, the target regenerate_<name>, that runs in the top folder. Paths are relative to
# that folder, so that the output is the same in every checkout.
function(urigram_generate name)
  add_custom_target(regenerate_${name} COMMAND ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                                               VERBATIM)
  add_dependencies(regenerate regenerate_${name})
endfunction()

# Defines a program, made of one folder, that uses the grammar compiler.
function(urigram_generator target folder)
  add_executable(${target} EXCLUDE_FROM_ALL)
  urigram_own_code(${target})
  urigram_add_folders(${target} ${folder})
  target_link_libraries(${target} PRIVATE urigram_compiler urigram_core)
  target_compile_options(${target} PRIVATE -O0)
endfunction()

file(GLOB lexers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" grammar/*.re)
foreach(lexer IN LISTS lexers)
  cmake_path(GET lexer STEM name)
  urigram_generate(${name}_lexer re2c -W -Wno-match-empty-string -Wno-nondeterministic-tags -Werror
                   -i --no-generation-date --no-version -I generated
                   -o generated/${name}_lexer.cpp ${lexer})
endforeach()

file(GLOB parsers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" grammar/*.y)
foreach(parser IN LISTS parsers)
  cmake_path(GET parser STEM name)
  urigram_generate(${name}_parser bison -l -Wall -Werror --header=generated/${name}_parser.hpp
                   -o generated/${name}_parser.cpp ${parser})
endforeach()

urigram_generator(urigram_generate_tables src/generator)
target_sources(urigram_generate_tables PRIVATE src/schemes/profile_analysis.cpp
                                               src/schemes/profile_compiler.cpp)
urigram_generate(tables urigram_generate_tables grammar/templates generated)

# The library's own automata are ordinary runs of `urigram compile`. The tool is built from what
# `regenerate` writes, so these are a second target, to build after it.
add_custom_target(regenerate_automata)
function(urigram_generate_parser name rule)
  list(TRANSFORM ARGN PREPEND --capture=)
  add_custom_command(
    TARGET regenerate_automata POST_BUILD
    COMMAND urigram_tool compile --grammar grammar/uri.abnf --grammar grammar/iri.abnf
            --grammar grammar/request-target.abnf --rule ${rule} ${ARGN} --name ${name}
            --output generated/${name}.h
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
endfunction()

urigram_generate_parser(uri_reference URI-reference scheme authority host query fragment)
urigram_generate_parser(iri_reference IRI-reference scheme iauthority ihost iquery ifragment)
urigram_generate_parser(ipv4_address IPv4address)
urigram_generate_parser(origin_form origin-form query)
urigram_generate_parser(host_field host-field port)
