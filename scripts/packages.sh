#!/usr/bin/env bash
# Sourced by ./run and the scripts. Configures a build, and installs the Debian packages that it lacks.

missing=()

# want PACKAGE COMMAND...: the package is missing unless the command succeeds.
want() {
  local package=$1
  shift
  "$@" >/dev/null 2>&1 || missing+=("$package")
}

want_program() { want "$2" command -v "$1"; }

want_build_tools() {
  local cxx
  # CXX may be several words, as in "ccache g++".
  read -ra cxx <<<"${CXX:-c++}"
  want_program "${cxx[0]}" g++
  want_program cmake cmake
  want_program ninja ninja-build
}

# The version of Clang that ./run installs.
packaged_clang() {
  local version
  # The last is for a system whose lists of packages are not fetched yet.
  for version in 19 20 18 17 19; do
    ! apt-cache show "clang-$version" >/dev/null 2>&1 || break
  done
  echo "$version"
}

# Fails if something is missing and cannot be installed.
install_missing() {
  [ ${#missing[@]} -gt 0 ] || return 0
  local packages apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  mapfile -t packages < <(printf '%s\n' "${missing[@]}" | sort -u)
  missing=()
  [ "$(id -u)" -eq 0 ] || apt=(sudo "${apt[@]}")
  # Whoever took the tools from conda-forge does not want the system changed.
  if [[ $(command -v cmake) == "${CONDA_PREFIX:-none}"/* ]] || ! command -v apt-get >/dev/null ||
    ! command -v "${apt[0]}" >/dev/null; then
    echo "Not installed (by the names in Debian): ${packages[*]}" >&2
    return 1
  fi
  echo "Installing with apt-get: ${packages[*]}" >&2
  [ "${apt[0]}" != sudo ] || sudo -v || return 1
  # A source that fails to update need not be one that these packages come from.
  "${apt[@]}" update </dev/null >/dev/null || true
  "${apt[@]}" install -y --no-install-recommends "${packages[@]}" </dev/null >/dev/null && return 0
  echo "That failed. As root, run: apt-get install ${packages[*]}" >&2
  return 1
}

advise_conda() {
  echo "conda-forge has all that the build needs, without root. Run this, and then try again:" >&2
  echo "  conda env create -f $(printf %q "$1/environment.yml") && conda activate shisen" >&2
  return 1
}

# A failed attempt leaves no cache, which would keep its compiler for the next one.
try_to_configure() {
  mkdir -p "$2"
  cmake -S "$1" -B "$2" --preset release "${@:3}" </dev/null >/dev/null 2>"$2/errors" && return 0
  rm -rf "$2/CMakeCache.txt" "$2/CMakeFiles" "$2/build.ninja"
  return 1
}

# configure SOURCE BUILD [CMAKE-OPTION...]: uses whatever CMake can find, and installs the rest.
configure() {
  want_build_tools
  install_missing || advise_conda "$1" || return 1
  if ! printf '%s\n' 'cmake version 3.22' "$(cmake --version | head -n 1)" | sort -VC; then
    echo "This CMake is too old for shisen, which needs 3.22." >&2
    advise_conda "$1" || return 1
  fi
  try_to_configure "$@" && return 0
  [ -f "$2/missing-packages" ] && read -ra missing <"$2/missing-packages" &&
    install_missing && try_to_configure "$@" && return 0
  cat "$2/errors" >&2
  return 1
}
