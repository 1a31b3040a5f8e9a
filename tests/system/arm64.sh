#!/usr/bin/env bash
# Builds the solvers for 64-bit Arm, and cross-checks the NEON kernel under QEMU against the oracle
# of this machine.
#   arm64.sh PATH-TO-SHISEN
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
shisen=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Highway for Arm is only unpacked, with package lists of its own, so the system stays as it is.
mkdir -p lists/partial && touch status
apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User=root
  -o "Dir::State::lists=$work/lists" -o "Dir::State::status=$work/status" -o "Dir::Cache=$work")
"${apt[@]}" update
"${apt[@]}" download libhwy1
dpkg-deb --extract libhwy1_*.deb hwy
libraries=$work/hwy/usr/lib/aarch64-linux-gnu

compile=(aarch64-linux-gnu-g++ -std=c++20 -DFMT_HEADER_ONLY "-I$root")
for source in base/{text,translate}.cpp board/{board,validate}.cpp \
  tests/system/arm64/main.cpp "$root"/solver/{*,other_rules/*,bitmask/scalar}.cpp; do
  echo "#include \"$source\""
done >rest.cpp
"${compile[@]}" -c rest.cpp &
"${compile[@]}" -O3 -c "$root/solver/bitmask/vector.cpp"
wait $!
"${compile[@]}" vector.o rest.o "$libraries/libhwy.so.1" "-Wl,-rpath,$libraries" -o solver

neon="cmd:qemu-aarch64 -L /usr/aarch64-linux-gnu $work/solver bitmask-neon"
"$shisen" fuzz "$neon" --seed 1 --count 4000 --no-save | tail -n 1
"$shisen" exhaust "$neon" --rows 2 --cols 3 --stretch 100x100 --no-save | tail -n 1
echo "arm64: 2 passed, 0 failed"
