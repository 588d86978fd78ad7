# Each bench/<name>.cpp is a program that takes the folder of corpora as its argument. If it needs
# more than the usual peers, bench/<name>.cmake says what.

find_package(Boost 1.81 REQUIRED COMPONENTS url)
find_package(PkgConfig REQUIRED)
pkg_check_modules(uriparser REQUIRED IMPORTED_TARGET liburiparser)
find_package(simdjson REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)

file(GLOB benchmarks CONFIGURE_DEPENDS *.cpp)
foreach(benchmark IN LISTS benchmarks)
  cmake_path(GET benchmark STEM name)
  add_executable(bench_${name} "${benchmark}")
  urigram_own_code(bench_${name})
  target_link_libraries(bench_${name} PRIVATE urigram_testing Boost::url PkgConfig::uriparser
                                              simdjson::simdjson ICU::uc)
  include("${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake" OPTIONAL)
endforeach()
add_dependencies(bench_cli urigram_tool)
