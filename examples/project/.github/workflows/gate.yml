# Fails a pull request that makes the solver wrong or slower. shisen is a submodule in tools/shisen.
name: Gate

on: pull_request

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
        with: { fetch-depth: 2, submodules: true }
      - run: git config --global --add safe.directory '*'
      - name: Is it right?
        run: tools/shisen/run check CMakeLists.txt
      # HEAD is the merge of the pull request, and HEAD^1 is its base. Exit 3 means too much noise.
      - name: Is it slower?
        run: tools/shisen/run compare git:HEAD^1:CMakeLists.txt CMakeLists.txt --markdown >>"$GITHUB_STEP_SUMMARY"
