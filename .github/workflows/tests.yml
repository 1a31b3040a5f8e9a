# Runs the tests with the oldest libraries that shisen supports, and ./run with the newest.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
      - run: ./run test

  conda-forge:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: |
          "$CONDA/bin/conda" env create --quiet -f environment.yml
          "$CONDA/bin/conda" run --no-capture-output --name shisen ./run
