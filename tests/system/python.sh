#!/usr/bin/env bash
# Uses the Python module of a finished release build as other people would: installed by CMake, in
# the example, and under a type checker. Then it builds a wheel from the source archive, and tests that.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cmake --install "$root/build/release" --component python --prefix . >/dev/null
PYTHONPATH=$(echo "$work"/lib/python3*/site-packages)
export PYTHONPATH

MPLBACKEND=Agg /usr/bin/python3 "$root/examples/deals.py" | tee table
grep -qE '^14 +0\.[45][0-9]* +(1\.0|0\.99)' table
[[ $(file deals.png) == *"PNG image"* ]]

echo 'import shisen; answer: int = shisen.solve(["AA"])' >wrong.py
/usr/bin/mypy --python-executable /usr/bin/python3 wrong.py | grep -F 'Incompatible types' || [ "${PIPESTATUS[1]}" -eq 0 ]

# An earlier list of the archive's files, in shisen.egg-info, would hide a gap in MANIFEST.in.
mkdir source
git -C "$root" ls-files -z --cached --others --exclude-standard |
  tar -C "$root" --null --files-from - --ignore-failed-read -c | tar -C source -x
(cd source && /usr/bin/python3 -c 'from setuptools import build_meta; build_meta.build_sdist("../dist")' >/dev/null)
rm -r source
version=$(sed -n 's/^project(shisen VERSION \([^ ]*\).*/\1/p' "$root/CMakeLists.txt")
pip=(/usr/bin/python3 -m pip --quiet --no-cache-dir)
# Without optimisation, for CI's sake.
CMAKE_ARGS=-DCMAKE_CXX_FLAGS_RELEASE=-O0 "${pip[@]}" wheel --no-index --no-build-isolation \
  --wheel-dir dist "dist/shisen-$version.tar.gz"
"${pip[@]}" install --no-index --root-user-action ignore --target site dist/shisen-"$version"-*.whl
PYTHONPATH=$work/site
/usr/bin/python3 -B "$root/tests/library/python_test.py"
[ "$(/usr/bin/python3 -c 'import shisen; print(shisen.__version__)')" = "$version" ]
echo "python: 4 passed, 0 failed"
