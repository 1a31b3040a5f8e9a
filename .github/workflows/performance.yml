# Fails a pull request that makes the tuned solver, the oracle or a generator slower.
name: Performance

on: pull_request

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2
      - name: Compare the merge with its base
        shell: bash
        run: |
          git config --global --add safe.directory "$PWD"
          status=0
          scripts/compare-revisions HEAD^1 HEAD --markdown --duration 300 \
            --benchmarks '^(Solve/(bitmask|oracle)|Backtrack/oracle|Generate|CrossCheck)/' \
            >>"$GITHUB_STEP_SUMMARY" || status=$?
          if [ "$status" -eq 3 ]; then
            echo "::warning::This machine was too noisy to rule out a slowdown."
          else
            exit "$status"
          fi
