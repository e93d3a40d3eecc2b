name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make test

  library-and-commands:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      PYTHONUTF8: "1"
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install --constraint constraints.txt --editable ".[test]"
      # Compiled once here, and not by every test process at the same time.
      - run: pegwise strategy --rules 2x2 --json
      - run: >-
          python -m pytest --numprocesses auto
          tests/test_library.py tests/game tests/space tests/transcripts tests/reasoner tests/coach tests/opponents
          tests/solver/test_greedy.py tests/solver/test_optimal.py tests/solver/test_own_strategies.py
          tests/cli/test_commands.py tests/cli/test_confirming.py tests/cli/test_duel.py
