urigram_add_folders(urigram_core src/operations)

if(URIGRAM_SIMD)
  target_sources(urigram_core PRIVATE src/operations/simd/seam.cpp src/operations/simd/survey.cpp)
endif()
