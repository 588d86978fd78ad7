# A toolchain file: builds for Windows with Debian's MinGW-w64, and runs the tests under Wine.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)

# Wine must find the DLLs of the compiler's own libraries, and those that the build makes.
file(GLOB compiler_dlls /usr/lib/gcc/x86_64-w64-mingw32/*-posix)
string(JOIN "\;" dll_folders ${compiler_dlls} /usr/x86_64-w64-mingw32/lib "${CMAKE_BINARY_DIR}")
set(CMAKE_CROSSCOMPILING_EMULATOR env WINEDEBUG=-all "WINEPATH=${dll_folders}" wine)
