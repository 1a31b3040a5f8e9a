#!/usr/bin/env bash
# Installs a finished release build, and uses it as other people would: moved elsewhere, with the
# checkout out of sight; from CMake; and as a .deb. Needs root, to hide the checkout in a mount
# namespace of its own.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
build=$root/build/release
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -r "$root/tests/system/consumer" "$root/tests/solutions" .

without_checkout() {
  # shellcheck disable=SC2016
  unshare --mount sh -c 'mount -t tmpfs none "$0" && exec "$@"' "$root" "$@"
}

# consume FOLDER CMAKE-OPTION...
consume() {
  without_checkout cmake -S consumer -B "$1" -G Ninja "${@:2}" >/dev/null
  without_checkout cmake --build "$1" >/dev/null
  [ "$(without_checkout "$1/consumer")" = "ABCD A" ]
}

echo "The install, moved"
cmake --install "$build" --prefix first >/dev/null
mv first "moved here"
prefix="$work/moved here"
without_checkout "$prefix/bin/shisen" suite --json | jq -e '.verdict == "pass"'
without_checkout "$prefix/bin/shisen_benchmarks" --benchmark_list_tests | grep -c Solve/bitmask/
for solution in solutions/*; do
  without_checkout "$prefix/bin/shisen" check "$solution" --plan quick --json | jq -e '.verdict == "pass"'
done

echo "The man page and the completion"
man --warnings -l "$prefix/share/man/man1/shisen.1" 2>warnings | grep -- --checkpoint >/dev/null
[ ! -s warnings ]
shellcheck "$prefix/share/bash-completion/completions/shisen"
# shellcheck source=/dev/null
source "$prefix/share/bash-completion/completions/shisen"
completes() {
  COMP_WORDS=("$prefix/bin/shisen" "${@:2}")
  COMP_CWORD=$(($# - 1))
  _shisen
  [ "${COMPREPLY[*]}" = "$1" ]
}
completes exhaust exh
completes --max-cells study refute --max
completes near-miss fuzz --family ne

echo "find_package"
consume found "-DCMAKE_PREFIX_PATH=$prefix"

echo "FetchContent"
git init -q -b main fetched.git
git -C fetched.git --work-tree="$root" add -A
git -C fetched.git -c user.name=test -c user.email=test@example.invalid commit -qm snapshot
consume fetching "-DSHISEN_URL=file://$work/fetched.git" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
[ ! -e fetching/_deps/shisen-build/tests ]

echo "The .deb"
cpack --config "$build/CPackConfig.cmake" -B deb >/dev/null
depends=$(dpkg-deb --field deb/shisen_*.deb Depends)
for library in libbenchmark libboost-program-options libfmt libhwy libstdc++; do
  [[ $depends == *"$library"* ]]
done
dpkg-deb --extract deb/shisen_*.deb unpacked
[ "$(echo ABBA | without_checkout unpacked/usr/bin/shisen solve)" = BA ]
echo "package: 5 passed, 0 failed"
