urigram_add_folders(urigram_core src/syntax)
target_sources(urigram_core PRIVATE generated/recognizer_table.cpp generated/reference_lexer.cpp)

if(URIGRAM_SIMD)
  # Only the headers: loading Highway's shared library would add 5 ms to every program's start.
  find_path(URIGRAM_HIGHWAY_DIR hwy/highway.h
            DOC "Highway's headers; -DURIGRAM_SIMD=OFF builds without them" REQUIRED)
  target_include_directories(urigram_core SYSTEM PRIVATE "${URIGRAM_HIGHWAY_DIR}")
  target_compile_definitions(urigram_core PRIVATE URIGRAM_SIMD)
  # Each includes itself once for each instruction set, so none can join a unity build.
  file(GLOB kernels CONFIGURE_DEPENDS src/syntax/simd/*.cpp)
  target_sources(urigram_core PRIVATE ${kernels})
  # Gathering a Layout's offsets into a vector, to store them at once, is slower than six stores.
  set_source_files_properties(src/syntax/simd/kernel.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
endif()
