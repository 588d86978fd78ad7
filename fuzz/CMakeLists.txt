# Each fuzz/<name>.cpp is a harness, with its seed inputs in fuzz/seeds/<name>/. If it needs more
# than urigram, fuzz/<name>.cmake says what.

if(NOT URIGRAM_FUZZERS)
  add_library(urigram_fuzz_replay STATIC support/replay.cpp)
  urigram_own_code(urigram_fuzz_replay)
  set(engine urigram_fuzz_replay)
elseif(DEFINED ENV{LIB_FUZZING_ENGINE})
  set(engine $ENV{LIB_FUZZING_ENGINE})
else()
  set(engine -fsanitize=fuzzer)
endif()

file(GLOB harnesses CONFIGURE_DEPENDS *.cpp)
foreach(harness IN LISTS harnesses)
  cmake_path(GET harness STEM name)
  add_executable(fuzz_${name} "${harness}")
  urigram_own_code(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE urigram_oracle urigram_testing ${engine})
  include("${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake" OPTIONAL)

  file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
  if(NOT seeds)
    message(FATAL_ERROR "fuzz/seeds/${name}/ has no inputs")
  endif()
  add_test(NAME seeds_${name} COMMAND fuzz_${name} ${seeds})
  set_tests_properties(seeds_${name} PROPERTIES TIMEOUT 120)
endforeach()
