# A project without a C++ compiler.

cmake_minimum_required(VERSION 3.25)
project(c_consumer LANGUAGES C)

find_package(urigram 0.2 REQUIRED COMPONENTS c c_core)
add_executable(use_c ../../c_api/with_icu.c)
target_compile_definitions(use_c PRIVATE URIGRAM_TEST_DOMAINS)
target_link_libraries(use_c PRIVATE urigram::c)

add_executable(use_c_core ../../c_api/writing.c)
target_link_libraries(use_c_core PRIVATE urigram::c_core)
