# shellcheck shell=bash disable=SC2154  # `run` sets build, here and source.
# The steps that the routes are made of. Each works in the current folder.

# Options with which CMake finds no package, header or library outside the prefix given.
only_in() {
  printf '%s\n' "-DCMAKE_FIND_ROOT_PATH=$PWD/$1" -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,INCLUDE,LIBRARY}=ONLY
}

# configure PROJECT FOLDER [OPTION...]
configure() {
  cmake -S "$1" -B "$2" -G Ninja --no-warn-unused-cli -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_UNITY_BUILD=ON -DURIGRAM_WERROR=ON "${@:3}"
}

# consume FOLDER LIBRARIES [OPTION...]: builds and runs a program on each library.
consume() {
  configure "$here/consumer" "$1" "-DLIBRARIES=$2" "${@:3}"
  cmake --build "$1"
  for library in ${2//;/ }; do "$1/use_$library"; done
}

# Installs a build, and moves it to ./prefix.
install_and_move() {
  cmake --install "$1" --prefix "$PWD/first"
  mv first prefix
}

# Commits the working tree to ./repository, so that a fetch sees what is being tested.
publish() {
  git init -q -b main repository
  git -C "$source" ls-files -z --cached --others --exclude-standard |
    tar -C "$source" --null --ignore-failed-read -T - -cf - | tar -C repository -xf -
  git -C repository add -A
  git -C repository -c user.name=test -c user.email=test@example.org commit -qm 'Take a snapshot'
}

# What a shared library exports, without the parameters, whose spelling depends on the compiler.
exported_names() {
  basename "$1"
  nm -D --defined-only --just-symbols "$1" | c++filt --no-params |
    sed 's/\[abi:[^]]*\]//g; s/^/  /' | LC_ALL=C sort -u
}

# lacks PATTERN: fails if a line of standard input matches.
lacks() {
  if grep -E "$1"; then return 1; fi
}

links_only_the_standard_library() {
  readelf -d "$1" | grep NEEDED > needed
  sed -E '/lib(stdc\+\+|gcc_s|m|c)\.so|ld-linux/d' needed | lacks .
}

# Uses the tool under a prefix for each of its jobs, and looks for what must come with it.
check_package() {
  local urigram=$1/bin/urigram
  [[ $("$urigram" parse --get '{host}' http://a/b) == a ]]
  [[ $("$urigram" convert --to uri http://bücher.example/) == http://xn--bcher-kva.example/ ]]
  "$urigram" vectors --rule URI > vectors.jsonl
  grep -q '"expect"' vectors.jsonl
  "$urigram" test -- "$urigram" adapter
  ls "$1"/share/urigram/grammar/{uri.abnf,iri.abnf,schemes/*.abnf,*.json,*.dtd} \
    "$1"/share/{urigram/adapters/*,man/man1/urigram.1*,bash-completion/completions/urigram} \
    "$1"/include/urigram/urigram.h "$1"/share/doc/urigram/LICENSE
}
