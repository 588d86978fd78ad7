option(URIGRAM_BOOST_TEST_FROM_HEADERS "Compile Boost.Test, where its library does not fit" OFF)
if(NOT URIGRAM_BOOST_TEST_FROM_HEADERS AND NOT CMAKE_CROSSCOMPILING AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  find_package(Boost 1.81 QUIET COMPONENTS unit_test_framework)
endif()

set(URIGRAM_SHARED_DIR "${PROJECT_SOURCE_DIR}/../shared"
    CACHE PATH "Public suites and corpora; the tests that read them skip if it is absent")

add_library(urigram_test_support STATIC)
urigram_own_code(urigram_test_support)
urigram_add_folders(urigram_test_support tests/support)
target_include_directories(urigram_test_support PRIVATE ${urigram_public_headers})
if(TARGET Boost::unit_test_framework)
  target_link_libraries(urigram_test_support PUBLIC Boost::unit_test_framework)
else()
  find_path(URIGRAM_BOOST_DIR boost/test/included/unit_test.hpp
            DOC "Boost's headers; -DBUILD_TESTING=OFF builds without them" REQUIRED)
  urigram_include_headers(urigram_test_support PUBLIC "${URIGRAM_BOOST_DIR}" boost)
  target_compile_definitions(urigram_test_support PUBLIC BOOST_TEST_NO_LIB)
  set_source_files_properties(support/main.cpp PROPERTIES COMPILE_DEFINITIONS URIGRAM_BOOST_TEST_FROM_HEADERS)
endif()
# It must be the first to include Boost.Test.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(
  urigram_test_support PRIVATE URIGRAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                               URIGRAM_SHARED_DIR="${URIGRAM_SHARED_DIR}")

# The core as users link it. If that is a shared library, the archive adds what it does not export.
add_library(urigram_published_core INTERFACE)
target_link_libraries(urigram_published_core INTERFACE urigram::core)
if(BUILD_SHARED_LIBS)
  target_link_libraries(urigram_published_core INTERFACE urigram_core)
  # Calls that are marked dllimport reach the DLL, whichever definition the linker keeps.
  target_link_options(urigram_published_core INTERFACE $<$<BOOL:${MSVC}>:/FORCE:MULTIPLE>
                      $<$<BOOL:${MINGW}>:LINKER:--allow-multiple-definition>)
endif()

# urigram_test_suite(<name> [ON_EACH_KERNEL] <library>...)
#
# Makes tests/<name>/*.cpp the Boost.Test program test_<name>. CTest runs it as <name>, or as
# <name>.scalar, <name>.avx2 and so on, and skips each kernel that the processor lacks.
function(urigram_test_suite name)
  cmake_parse_arguments(arg ON_EACH_KERNEL "" "" ${ARGN})
  add_executable(test_${name})
  urigram_own_code(test_${name})
  urigram_add_folders(test_${name} tests/${name})
  # Tests spend their time in the libraries, and optimizing Boost.Test's macros is slow.
  target_compile_options(test_${name} PRIVATE ${urigram_unoptimized})
  if(NOT arg_UNPARSED_ARGUMENTS)
    set(arg_UNPARSED_ARGUMENTS urigram_core)
  endif()
  target_link_libraries(test_${name} PRIVATE urigram_test_support ${arg_UNPARSED_ARGUMENTS})

  file(GLOB sources ${name}/*.cpp)
  foreach(source IN LISTS sources)
    file(STRINGS "${source}" found REGEX "needs_shared\\(\\)")
    if(found)
      set(but_shared --run_test=!@shared)
    endif()
  endforeach()
  urigram_add_runs(${name} ${arg_ON_EACH_KERNEL} test_${name} ${but_shared})
  if(but_shared)
    urigram_add_runs(${name}_shared ${arg_ON_EACH_KERNEL} test_${name} --run_test=@shared)
  endif()
endfunction()

function(urigram_add_runs name on_each_kernel)
  set(runs ${name})
  if(on_each_kernel)
    set(runs ${name}.scalar ${name}.avx2 ${name}.avx512 ${name}.neon)
  endif()
  foreach(run IN LISTS runs)
    add_test(NAME ${run} COMMAND ${ARGN} --report_level=short)
    set_tests_properties(${run} PROPERTIES LABELS suite SKIP_REGULAR_EXPRESSION "SKIPPED:")
    if(run MATCHES "\\.(.*)")
      set_property(TEST ${run} PROPERTY ENVIRONMENT URIGRAM_ISA=${CMAKE_MATCH_1})
    endif()
  endforeach()
endfunction()

if(URIGRAM_CORE_ONLY)
  set(suites syntax operations editing templates constants habits c_api)
  list(TRANSFORM suites APPEND /suite.cmake)
else()
  file(GLOB suites CONFIGURE_DEPENDS */suite.cmake)
endif()
foreach(suite IN LISTS suites)
  include("${suite}")
endforeach()

# Room enough for the slowest suite under a sanitizer or an emulator.
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES TIMEOUT 1200)
# Windows has no way to write a DLL's folder into a program.
if(CMAKE_HOST_WIN32)
  set_tests_properties(${tests} PROPERTIES ENVIRONMENT_MODIFICATION
                                           "PATH=path_list_prepend:$<TARGET_FILE_DIR:urigram::core>")
endif()
