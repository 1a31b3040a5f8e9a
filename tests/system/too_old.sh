#!/usr/bin/env bash
# ./run must say that a library is too old, give the way round it, and install nothing. A missing part
# of Boost must be named for installing.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git -C "$root" ls-files -z --cached --others --exclude-standard | tar -C "$root" --null -T - -c | tar -C "$work" -x
# One library is too old, and another is missing.
sed -i 's/shisen_find(fmt [0-9.]*/shisen_find(fmt 999/; s/shisen_find(hwy /shisen_find(none /' "$work/cmake/Dependencies.cmake"

status=0
"$work/run" 2>"$work/errors" || status=$?
[ "$status" -eq 2 ]
grep -E 'fmt [0-9.]+ \(needs 999\)' "$work/errors"
grep -F "conda env create -f '$work/environment.yml'" "$work/errors"
[ "$(grep -c apt-get "$work/errors")" = 0 ]
[ ! -e "$work/build/release/CMakeCache.txt" ]

cmake -S "$root" -B "$work/part" -DCMAKE_DISABLE_FIND_PACKAGE_boost_program_options=ON >/dev/null 2>&1 || true
grep -x libboost-program-options-dev "$work/part/missing-packages"
echo "too old: 2 passed, 0 failed"
