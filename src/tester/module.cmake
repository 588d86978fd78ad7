urigram_add_folders(urigram_testing src/tester src/tester/judging src/tester/triage
                    src/tester/reports src/tester/running src/tester/confusions
                    src/tester/grammars)

find_package(Threads REQUIRED)
target_link_libraries(urigram_testing PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
target_compile_definitions(urigram_testing PRIVATE BOOST_DLL_USE_STD_FS)

# Boost.Process is headers alone before Boost 1.86, and a library from then on.
if(Boost_VERSION VERSION_LESS 1.86)
  target_compile_definitions(urigram_testing PRIVATE BOOST_PROCESS_USE_STD_FS)
else()
  find_package(Boost REQUIRED CONFIG COMPONENTS process)
  target_link_libraries(urigram_testing PRIVATE Boost::process)
  set(urigram_links_boost_process TRUE)
  set(urigram_pc_libs_testing "-lboost_process -lboost_filesystem")
endif()
# It is slow to compile, so it stays out of its folder's unit.
set_source_files_properties(src/tester/running/child.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The HTML report is one file, so its page, style and scripts become one string.
block()
  set(page "${CMAKE_CURRENT_LIST_DIR}/reports/page")
  file(GLOB files "${page}/*")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(script IN ITEMS text address scoreboard detail matrix confusions main)
    file(READ "${page}/${script}.js" text)
    string(APPEND page_js "${text}")
  endforeach()
  file(READ "${page}/page.css" page_css)
  file(READ "${page}/page.html" page_html)
  file(CONFIGURE OUTPUT tester/report_page.inc CONTENT "R\"page(${page_html})page\"" @ONLY)
  target_include_directories(urigram_testing PRIVATE "${PROJECT_BINARY_DIR}/tester")
endblock()

# The tool finds the adapters from where it lies itself, in the build tree and when installed.
block()
  include(GNUInstallDirs)
  file(CREATE_LINK "${CMAKE_CURRENT_LIST_DIR}/adapters" "${PROJECT_BINARY_DIR}/urigram-adapters" SYMBOLIC)
  install(DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/adapters" DESTINATION ${CMAKE_INSTALL_DATADIR}/urigram
          USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)
  file(RELATIVE_PATH from_bindir "${CMAKE_INSTALL_FULL_BINDIR}"
       "${CMAKE_INSTALL_FULL_DATADIR}/urigram/adapters")
  target_compile_definitions(urigram_testing PRIVATE URIGRAM_ADAPTERS_FROM_BINDIR="${from_bindir}")
endblock()

# libFuzzer targets for the libraries that are installed, from the sources of their adapters.
if(URIGRAM_FUZZERS)
  foreach(peer IN ITEMS uriparser boost-url)
    string(MAKE_C_IDENTIFIER ${peer} name)
    find_library(URIGRAM_${name}_LIBRARY ${name})
    if(URIGRAM_${name}_LIBRARY)
      add_executable(fuzz_${name} src/tester/adapters/${peer}.cpp src/tester/adapters/native/fuzz.cpp)
      urigram_own_code(fuzz_${name})
      target_link_libraries(fuzz_${name} PRIVATE urigram_testing ${URIGRAM_${name}_LIBRARY} -fsanitize=fuzzer)
    endif()
  endforeach()
endif()
