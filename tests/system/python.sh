#!/usr/bin/env bash
# Uses the Python module of a finished release build as other people would: installed by CMake, in
# the example, and under a type checker. tests/system/conda.sh installs it with pip.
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
echo "python: 2 passed, 0 failed"
