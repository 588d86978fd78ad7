# A project without a C++ compiler.

cmake_minimum_required(VERSION 3.25)
project(c_consumer LANGUAGES C)

find_package(urigram 0.2 REQUIRED COMPONENTS c)
add_executable(use_c ../../c_api/c99.c)
target_link_libraries(use_c PRIVATE urigram::c)
