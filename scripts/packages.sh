#!/usr/bin/env bash
# Sourced by ./run and .ci/run. Names the Debian packages that are missing, and installs them.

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
  # A source that fails to update need not be one that these packages come from.
  "${apt[@]}" update </dev/null >/dev/null || true
  "${apt[@]}" install -y --no-install-recommends "${packages[@]}" </dev/null >/dev/null && return 0
  echo "That failed. As root, run: apt-get install ${packages[*]}" >&2
  return 1
}
