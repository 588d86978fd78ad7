option(URIGRAM_BOOST_TEST_FROM_HEADERS "Compile Boost.Test, where its library does not fit" ${CMAKE_CROSSCOMPILING})
if(URIGRAM_BOOST_TEST_FROM_HEADERS)
  find_package(Boost 1.81 REQUIRED)
  set(boost_test Boost::headers)
  set_source_files_properties(support/main.cpp PROPERTIES COMPILE_DEFINITIONS URIGRAM_BOOST_TEST_FROM_HEADERS)
else()
  find_package(Boost 1.81 REQUIRED COMPONENTS unit_test_framework)
  set(boost_test Boost::unit_test_framework)
endif()

set(URIGRAM_SHARED_DIR "${PROJECT_SOURCE_DIR}/../shared"
    CACHE PATH "Public suites and corpora; the tests that read them skip if it is absent")

add_library(urigram_test_support STATIC)
urigram_own_code(urigram_test_support)
urigram_add_folders(urigram_test_support tests/support)
target_link_libraries(urigram_test_support PUBLIC urigram_core ${boost_test})
# It must be the first to include Boost.Test.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(
  urigram_test_support PRIVATE URIGRAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                               URIGRAM_SHARED_DIR="${URIGRAM_SHARED_DIR}")

# Makes tests/<name>/*.cpp the Boost.Test program test_<name>, linked with the other arguments.
function(urigram_test_suite name)
  add_executable(test_${name})
  urigram_own_code(test_${name})
  urigram_add_folders(test_${name} tests/${name})
  # Tests spend their time in the libraries, and optimizing Boost.Test's macros is slow.
  target_compile_options(test_${name} PRIVATE -O0)
  target_link_libraries(test_${name} PRIVATE urigram_test_support ${ARGN})

  file(GLOB sources ${name}/*.cpp)
  foreach(source IN LISTS sources)
    file(STRINGS "${source}" found REGEX "needs_shared\\(\\)")
    if(found)
      set(but_shared --run_test=!@shared)
    endif()
  endforeach()
  add_test(NAME ${name} COMMAND test_${name} --report_level=short ${but_shared})
  set_tests_properties(${name} PROPERTIES LABELS suite)
  if(but_shared)
    add_test(NAME ${name}_shared COMMAND test_${name} --report_level=short --run_test=@shared)
    set_tests_properties(${name}_shared PROPERTIES LABELS suite SKIP_REGULAR_EXPRESSION "SKIPPED:")
  endif()
endfunction()

if(URIGRAM_CORE_ONLY)
  set(suites syntax/suite.cmake operations/suite.cmake editing/suite.cmake)
else()
  file(GLOB suites CONFIGURE_DEPENDS */suite.cmake)
endif()
foreach(suite IN LISTS suites)
  include("${suite}")
endforeach()

# Room enough for the slowest suite under a sanitizer or an emulator.
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES TIMEOUT 1200)
