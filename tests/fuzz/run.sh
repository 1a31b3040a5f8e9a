#!/usr/bin/env bash
# Runs each parser's libFuzzer target for some seconds, from the samples in tests/cases.
#   run.sh BUILD-FOLDER SECONDS [PARSER...]
# What they learn, and any input that breaks one, is kept in BUILD-FOLDER/corpus.
set -euo pipefail

cases=$(cd "$(dirname "$0")/../cases" && pwd)
build=$1
seconds=$2
shift 2
[ $# -gt 0 ] || set -- boards checkpoint history results shard

for parser in "$@"; do
  corpus=$build/corpus/$parser
  mkdir -p "$corpus"
  case $parser in
    boards) cp "$cases"/forms/* "$cases/boards.jsonl" "$corpus" ;;
    shard) cat "$cases"/stored/shard-1?.json >"$corpus/both" && cp "$cases"/stored/shard-* "$corpus" ;;
    *) cp "$cases/stored/$parser"-* "$corpus" ;;
  esac
  if ! "$build/tests/fuzz/fuzz_$parser" "$corpus" -max_total_time="$seconds" -max_len=8192 \
    -timeout=10 -artifact_prefix="$corpus-" >"$corpus.log" 2>&1; then
    tail -n 40 "$corpus.log"
    exit 1
  fi
  # Without coverage hooks in the parser, only a handful of edges would be seen.
  edges=$(grep -o 'cov: [0-9]*' "$corpus.log" | tail -n 1 | cut -d ' ' -f 2)
  [ "${edges:-0}" -ge 200 ] || { echo "$parser: only ${edges:-0} edges were covered" >&2 && exit 1; }
  echo "$parser: $edges edges. $(tail -n 1 "$corpus.log")"
done
