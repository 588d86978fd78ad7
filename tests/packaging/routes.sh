# shellcheck shell=bash disable=SC2154  # `run` sets build, here, source and core_suites.
# One function for each route. It runs in an empty folder, and fails at the first command that does.

route_installed() {
  install_and_move "$build"
  consume all 'core;urigram;testing' "-DCMAKE_PREFIX_PATH=$PWD/prefix"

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
  cmake --build "$build" --target urigram_static
  readelf -d "$build/urigram-static" > dynamic
  lacks NEEDED < dynamic
  [[ $("$build/urigram-static" convert --to iri http://xn--tda/) == http://ü/ ]]
  diff <("$build/urigram-static" parse 'http://例/') <("$build/urigram" parse 'http://例/')
}

route_without_avx2() {
  link_core c++ "$build"
  [[ $(qemu-x86_64 -cpu Nehalem use_core) == scalar ]]
  for suite in "${core_suites[@]}"; do qemu-x86_64 -cpu Nehalem "$build/tests/test_$suite"; done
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
  consume fetched 'core;urigram;testing' "-DREPOSITORY=file://$PWD/repository" \
    -DCMAKE_CXX_COMPILER=clang++ -DBUILD_SHARED_LIBS=ON -DURIGRAM_INSTALL=ON -DURIGRAM_TOOL=ON
  install_and_move fetched
  rm -rf fetched repository
  [[ $(prefix/bin/urigram convert --to uri http://ü/) == http://xn--tda/ ]]
  mapfile -t bare < <(only_in prefix)
  consume found 'core;urigram;testing' "${bare[@]}"

  readelf -d prefix/lib*/liburigram-core.so | grep -E 'SONAME.*\.so\.[0-9]'
  nm -DC --defined-only prefix/lib*/liburigram-core.so > symbols
  grep 'urigram::parse(' symbols
  lacks ' T urigram::editing::' < symbols
}

route_aarch64() {
  configure "$source" arm --toolchain "$source/cmake/aarch64-linux-gnu.cmake" -DURIGRAM_CORE_ONLY=ON \
    -DCMAKE_CXX_FLAGS=-O1
  cmake --build arm
  link_core aarch64-linux-gnu-g++ arm
  [[ $(qemu-aarch64 -L /usr/aarch64-linux-gnu use_core) == neon ]]
  ctest --test-dir arm --output-on-failure --no-tests=error
}
