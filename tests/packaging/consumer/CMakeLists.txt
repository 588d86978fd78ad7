# A project that uses urigram: from the git URL REPOSITORY if that is set, and else as installed.
# It builds the program use_<library> for each of LIBRARIES.

cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(urigram GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(urigram)
else()
  find_package(urigram 0.1 REQUIRED)
endif()

foreach(library IN LISTS LIBRARIES)
  add_executable(use_${library} use_${library}.cpp)
  if(library STREQUAL "tool")
    urigram_compile(use_tool NAME pair GRAMMAR pair.abnf RULE pair CAPTURE key value)
  else()
    target_link_libraries(use_${library} PRIVATE urigram::${library})
  endif()
endforeach()
