# The flags that differ from one compiler to another. MSVC is true for clang-cl too.

if(MSVC)
  set(urigram_language_flags /utf-8 /permissive- /bigobj /D_CRT_SECURE_NO_WARNINGS /DNOMINMAX)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
    # The sets of characters take more steps to compute than it allows by default.
    list(APPEND urigram_language_flags /Zc:preprocessor /Zc:__cplusplus /constexpr:steps10000000)
  endif()
  # These warn that an exported class has a member or a base, such as a std::string, that is not.
  set(urigram_dll_user_flags /wd4251 /wd4275)
  set(urigram_warning_flags /W3 ${urigram_dll_user_flags} $<$<BOOL:${URIGRAM_WERROR}>:/WX>)
  set(urigram_unoptimized /Od)
  set(urigram_no_exceptions /EHs-c- /D_HAS_EXCEPTIONS=0)
else()
  set(urigram_warning_flags -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${URIGRAM_WERROR}>:-Werror>)
  set(urigram_unoptimized -O0)
  set(urigram_no_exceptions -fno-exceptions)
  set(urigram_no_vectorizer -fno-tree-vectorize)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 sees overlapping copies in `"a" + std::string()` where there are none (its bug 105329).
  list(APPEND urigram_warning_flags -Wno-restrict)
  # In a unity build g++ takes a source file for a header, and warns of its anonymous namespace.
  if(CMAKE_UNITY_BUILD)
    list(APPEND urigram_warning_flags -Wno-subobject-linkage)
  endif()
endif()

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  # Or else position-independent code could not inline the functions that it exports.
  set(urigram_library_flags -fno-semantic-interposition)
endif()

if(NOT CMAKE_SIZEOF_VOID_P EQUAL 8 OR CMAKE_CXX_BYTE_ORDER STREQUAL "BIG_ENDIAN")
  set(urigram_why_no_kernels "they are for 64-bit, little-endian processors")
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set(urigram_language_flags -Wa,-mbig-obj)
  # g++ stores AVX registers as if the stack were aligned to their width, which on Windows it is not
  # (its bug 54412). The assembler can turn those stores into ones that need no alignment.
  set(urigram_kernel_flags -Wa,-muse-unaligned-vector-move)
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(${urigram_kernel_flags} URIGRAM_CAN_UNALIGN_VECTOR_MOVES)
  if(NOT URIGRAM_CAN_UNALIGN_VECTOR_MOVES)
    set(urigram_why_no_kernels "with MinGW's g++ they need binutils 2.38 or later")
  endif()
endif()

if(URIGRAM_SIMD AND urigram_why_no_kernels)
  message(STATUS "urigram: the vector kernels are left out, since ${urigram_why_no_kernels}")
endif()
