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
  nm -D --defined-only prefix/lib*/liburigram-c.so > symbols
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
  link urigram cc -std=c99 "$here/../c_api/c99.c"
  link urigram-testing c++ -std=c++20 "$here/consumer/use_testing.cpp"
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
