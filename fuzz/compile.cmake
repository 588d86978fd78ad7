target_sources(fuzz_compile PRIVATE ../tests/compiled/batch.cpp ../tests/compiled/trial.cpp)
target_link_libraries(fuzz_compile PRIVATE urigram_oracle ${CMAKE_DL_LIBS})
