#!/usr/bin/env bash
# Builds examples/project against the installed package, and runs the commands of its workflow on a
# rename, a change of flags and a planted bug.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$root/build/release" --prefix "$work/prefix" >/dev/null
cp -r "$root/examples/project" "$work/project"
cd "$work/project"
PATH=$work/prefix/bin:$PATH
export GITHUB_STEP_SUMMARY=$work/summary

# exits CODE COMMAND...
exits() {
  local status=0
  "${@:2}" >"$work/output" 2>&1 || status=$?
  [ "$status" -eq "$1" ] || { cat "$work/output" && echo "exit $status, not $1: ${*:2}" && exit 1; }
}
commit() { git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm "$1"; }
build() {
  cmake -S . -B "$work/$1" -G Ninja -DCMAKE_BUILD_TYPE=Release >/dev/null
  cmake --build "$work/$1" >/dev/null
}
# workflow COMMAND OPTION...: that step of the workflow, with the installed shisen.
workflow() {
  local step
  step=$(sed -n "s|.*run: tools/shisen/run \($1 .*\)|\1|p" .github/workflows/gate.yml)
  [ -n "$step" ] && bash -c "shisen $step ${*:2}"
}
# The threshold is wide, since the machine may be busy.
gate() { workflow compare --threshold 50; }

git init -q -b main
commit start
git tag start
build first
exits 0 "$work/first/tiles_test"
exits 0 workflow check

echo "A rename"
git mv src/paths.cpp src/routes.cpp
sed -i s/paths.cpp/routes.cpp/ CMakeLists.txt
commit rename
exits 0 gate

echo "A change of flags"
echo 'target_compile_options(tiles PRIVATE -O0)' >>CMakeLists.txt
commit flags
exits 1 gate
grep -q 'became slower' "$GITHUB_STEP_SUMMARY"
build slower
exits 1 shisen compare "$work/first/tiles_bench" "$work/slower/tiles_bench" --benchmarks solve --threshold 50
grep -q '2 of 2 benchmarks became slower' "$work/output"
git reset -q --hard HEAD^

echo "A planted bug, which no set of boards shows"
sed -i 's/^  const char letter = .*/&\n  if (from.row == to.row \&\& to.col - from.col == 64) return true;/' src/routes.cpp
commit bug
exits 1 gate
grep -q 'is wrong, so it was not timed' "$GITHUB_STEP_SUMMARY"
exits 1 workflow check
build wrong
exits 1 "$work/wrong/tiles_test"
echo "A later change" >README
commit later
exits 1 shisen bisect start..HEAD CMakeLists.txt --wrong
grep -q 'The first wrong commit is .* "bug"' "$work/output"
echo "project: 3 passed, 0 failed"
