if(TARGET urigram_testing)
  urigram_test_suite(compiled urigram_testing urigram_oracle ${CMAKE_DL_LIBS})
endif()
