#!/usr/bin/env bash
# ./run must say that a library is too old, give the way round it, and install nothing.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git -C "$root" ls-files -z --cached --others --exclude-standard | tar -C "$root" --null -T - -c | tar -C "$work" -x
sed -i 's/shisen_find(fmt [0-9.]*/shisen_find(fmt 999/' "$work/cmake/Dependencies.cmake"

status=0
"$work/run" 2>"$work/errors" || status=$?
[ "$status" -eq 2 ]
grep -E 'fmt [0-9.]+ \(needs 999\)' "$work/errors"
grep -F 'conda env create -f environment.yml' "$work/errors"
[ ! -e "$work/build/release/CMakeCache.txt" ]
[ ! -e "$work/build/release/missing-packages" ]
echo "too old: 1 passed, 0 failed"
