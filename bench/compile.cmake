pkg_check_modules(regex_engines REQUIRED IMPORTED_TARGET libpcre2-8 re2)
target_link_libraries(bench_compile PRIVATE PkgConfig::regex_engines)

add_library(bench_headers INTERFACE)
set(formats "")
macro(time_format name grammar rule)
  urigram_compile(bench_headers NAME ${name} GRAMMAR ${grammar} RULE ${rule} CAPTURE ${ARGN})
  string(REPLACE ";" " " captures "${ARGN}")
  string(APPEND formats "{\"${CMAKE_CURRENT_SOURCE_DIR}/${grammar}\", \"${rule}\", \"${captures}\"},\n")
endmacro()

time_format(reference ../grammar/uri.abnf URI-reference scheme userinfo host port path-abempty query
            fragment)
time_format(date compiled/formats.abnf date-time date-fullyear date-month date-mday partial-time
            time-secfrac time-offset)
time_format(sip compiled/sip.abnf SIP-URI user hostport port uri-parameters headers)
time_format(media_type compiled/formats.abnf media-type type subtype parameters)
time_format(language_tag compiled/formats.abnf Language-Tag language script region)

file(CONFIGURE OUTPUT formats.inc CONTENT "${formats}")
target_include_directories(bench_compile PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

set(flags_for_this_processor -march=native)
set(flags_for_no_vectors -DURIGRAM_NO_VECTORS)
foreach(variant IN ITEMS default_flags this_processor no_vectors)
  add_library(bench_${variant} OBJECT compiled/parsers.cpp)
  urigram_own_code(bench_${variant})
  target_compile_options(bench_${variant} PRIVATE -O2 -DVARIANT=${variant} ${flags_for_${variant}})
  target_link_libraries(bench_${variant} PRIVATE bench_headers)
  target_link_libraries(bench_compile PRIVATE bench_${variant})
endforeach()
