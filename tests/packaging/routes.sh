# shellcheck shell=bash disable=SC2154  # `run` sets build, here and source.
# One function for each route. It runs in an empty folder, and fails at the first command that does.

route_installed() {
  install_and_move "$build"
  consume all 'core;urigram;testing;tool' "-DCMAKE_PREFIX_PATH=$PWD/prefix"

  mapfile -t bare < <(only_in prefix)
  consume core core "${bare[@]}"
  links_only_the_standard_library core/use_core

  configure "$here/c_consumer" c "${bare[@]}"
  cmake --build c
  c/use_c
  c/use_c_core
  links_only_the_standard_library prefix/lib*/liburigram-c-core.so
  nm -D --defined-only prefix/lib*/liburigram-c{,-core}.so > symbols
  lacks ' _Z' < symbols
}

route_pkg_config() {
  install_and_move "$build"
  PKG_CONFIG_PATH=$(dirname "$(find "$PWD/prefix" -name urigram.pc)")
  export PKG_CONFIG_PATH
  link() {
    read -ra flags <<< "$(pkg-config --cflags --libs "$1")"
    "${@:2}" "${flags[@]}" -o program
    ./program
  }
  link urigram-core c++ -std=c++20 "$here/consumer/use_core.cpp"
  link urigram-core cc -std=c99 "$here/../c_api/reading.c"
  link urigram cc -std=c99 "$here/../c_api/with_icu.c"
  link urigram-testing c++ -std=c++20 "$here/consumer/use_testing.cpp"
}

route_amalgamation() {
  mapfile -t bare < <(only_in nowhere)
  configure "$source" core -DURIGRAM_CORE_ONLY=ON -DURIGRAM_SIMD=OFF -DBUILD_TESTING=OFF "${bare[@]}"
  cmake --build core --target urigram_amalgamation
  install_and_move "$build"
  diff -r core/amalgamation prefix/share/urigram/amalgamation
  cp -r core/amalgamation urigram
  for file in urigram/urigram.{cpp,hpp,h}; do grep -q 'MIT License' "$file"; done

  strict=(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)
  clang++ -std=c++20 "${strict[@]}" -fsyntax-only urigram/urigram.cpp
  c++ -std=c++20 "${strict[@]}" -fno-exceptions -fno-rtti -c urigram/urigram.cpp
  cp "$here/use_amalgamation.cpp" urigram
  c++ -std=c++20 "${strict[@]}" -fno-exceptions -fno-rtti urigram/use_amalgamation.cpp urigram.o
  ./a.out
  links_only_the_standard_library a.out

  # The manual's C programs, which the docs test compiles as C++, and the tests of the C interface.
  awk '/^```$/ { file = "" } file { print > file } /^```cpp$/ { file = "manual" ++n ".c" }' \
    "$source/docs/c.md"
  for program in manual*.c "$here"/../c_api/{reading,writing}.c; do
    cc -std=c99 -pedantic-errors -I. "$program" urigram.o -lstdc++ -lm
    ./a.out
  done
}

route_packages() {
  cpack --config "$build/CPackConfig.cmake" -B "$PWD"
  dpkg-deb --field urigram_*.deb Depends | grep libicu
  dpkg-deb --extract urigram_*.deb deb
  check_package deb/usr
  mkdir tarball
  tar -C tarball --strip-components=1 -xf urigram-*.tar.gz
  check_package tarball
  # What never names the checkout works when that is gone.
  grep -rlF -e "$source" -e "$build" deb tarball > naming || true
  lacks . < naming
}

route_static_tool() {
  readelf -d "$build/urigram" > dynamic
  lacks 'libicu|libstdc' < dynamic
  [[ $("$build/urigram" convert --to iri http://xn--tda/) == http://ü/ ]]
  install_and_move "$build"
  grep -i unicode prefix/share/doc/urigram/LICENSE.icu
}

route_fetched_core() {
  publish
  mapfile -t bare < <(only_in nowhere)
  consume app core "-DREPOSITORY=file://$PWD/repository" "${bare[@]}"
  links_only_the_standard_library app/use_core

  # With every dependency at hand, the core is still all that gets built.
  configure "$here/consumer" rich -DLIBRARIES=core "-DREPOSITORY=file://$PWD/repository"
  ninja -C rich -t commands | grep -oE 'CMakeFiles/\w+\.dir' | sort -u > targets
  diff targets <(printf 'CMakeFiles/%s.dir\n' urigram_core use_core)
}

route_scalar_core() {
  mapfile -t bare < <(only_in prefix)
  configure "$source" core -DCMAKE_CXX_COMPILER=clang++ -DURIGRAM_CORE_ONLY=ON -DURIGRAM_SIMD=OFF \
    -DBUILD_TESTING=OFF "${bare[@]}"
  cmake --build core
  ninja -C core -t deps > headers
  lacks '/(hwy|boost|unicode)/' < headers
  install_and_move core
  consume app core "${bare[@]}"
}

route_shared() {
  publish
  consume fetched 'core;urigram;testing;tool' "-DREPOSITORY=file://$PWD/repository" \
    -DCMAKE_CXX_COMPILER=clang++ -DBUILD_SHARED_LIBS=ON -DURIGRAM_INSTALL=ON -DURIGRAM_TOOL=ON
  install_and_move fetched
  rm -rf fetched repository
  [[ $(prefix/bin/urigram convert --to uri http://ü/) == http://xn--tda/ ]]
  mapfile -t bare < <(only_in prefix)
  consume found 'core;urigram;testing' "${bare[@]}"

  readelf -d prefix/lib*/liburigram-core.so | grep -E 'SONAME.*\.so\.[0-9]'
  # A name that belongs in the interface goes into the list by hand.
  for library in prefix/lib*/liburigram{-core,,-testing}.so; do exported_names "$library"; done > names
  diff "$here/exported-names.txt" names
}

route_without_tool() {
  configure "$source" libraries -DURIGRAM_TOOL=OFF -DBUILD_TESTING=ON
  ctest --test-dir libraries --show-only > listed
  grep -w syntax listed
  lacks '\bcli\b' < listed
}
