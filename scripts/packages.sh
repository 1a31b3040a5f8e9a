#!/usr/bin/env bash
# Sourced by ./run and .ci/run. Names what is missing, and installs it where there is apt.

missing=()
# CXX may be several words, as in "ccache g++".
read -ra cxx <<<"${CXX:-c++}"

# want PACKAGE COMMAND...: the package is missing unless the command succeeds.
want() {
  local package=$1
  shift
  "$@" >/dev/null 2>&1 || missing+=("$package")
}

want_program() { want "$2" command -v "$1"; }

has_header() {
  printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${cxx[@]}" -E -x c++ -
}

want_build_tools() {
  want_program "${cxx[0]}" g++
  want_program cmake cmake
  want_program ninja ninja-build
  want libbenchmark-dev has_header benchmark/benchmark.h
  want libgtest-dev has_header gtest/gtest.h
  want libgmock-dev has_header gmock/gmock.h
  want libfmt-dev has_header fmt/core.h
  want libhwy-dev has_header hwy/highway.h
  want nlohmann-json3-dev has_header nlohmann/json.hpp
  want libboost-program-options-dev has_program_options
}

# Its header comes with all of Boost, so the library has to be asked for as well.
has_program_options() {
  has_header boost/program_options.hpp &&
    echo 'int main() {}' | "${cxx[@]}" -x c++ - -o /dev/null -lboost_program_options
}

install_missing() {
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Missing packages: ${missing[*]}" >&2
  if ! command -v apt-get >/dev/null; then
    echo "These are Debian's names. Install your system's equivalents, then run this again." >&2
    exit 2
  fi
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  [ "$(id -u)" -eq 0 ] || apt=(sudo "${apt[@]}")
  echo "Installing them with apt-get..." >&2
  # A source that fails to update need not be one that these packages come from.
  "${apt[@]}" update </dev/null >&2 || true
  if ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2; then
    echo "That failed. As root, run: apt-get install ${missing[*]}" >&2
    exit 2
  fi
  missing=()
}
