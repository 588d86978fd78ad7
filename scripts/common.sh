# shellcheck shell=bash
# What the scripts share. Nothing here writes to standard output or reads standard input, which
# belong to the program that a script goes on to run.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# The one that Debian's packages are for, whatever else is on the PATH.
python=${PYTHON:-/usr/bin/python3}
# shellcheck disable=SC2034  # The scripts use it.
with_python=(-DURIGRAM_PYTHON=ON -DPython_EXECUTABLE="$python")

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" </dev/null 2>&1) || {
    printf '%s\n' "$output" >&2
    return 2
  }
}

# Installs what is missing of the named lists in scripts/packages/. Other systems than Debian's
# kind are left to CMake, which names what it cannot find.
install_packages() {
  command -v dpkg-query >/dev/null || return 0
  local wanted missing as_root=()
  mapfile -t wanted < <(cd "$top/scripts/packages" && grep -hv '^#' "$@" | sort -u)
  mapfile -t missing < <(
    dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null |
      sed -n 's/^installed //p' | sort -u | comm -13 - <(printf '%s\n' "${wanted[@]}")
  )
  ((${#missing[@]} > 0)) || return 0
  echo "Installing Debian packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  quietly "${as_root[@]}" apt-get update
  quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}"
}

# configure FOLDER [CMAKE-OPTION...]
configure() {
  quietly cmake -S "$top" -B "$top/build/$1" -G Ninja -DCMAKE_UNITY_BUILD=ON "${@:2}"
}

# build FOLDER [TARGET...]
build() {
  ninja -C "$top/build/$1" -j "$(nproc)" "${@:2}" </dev/null >&2
}
