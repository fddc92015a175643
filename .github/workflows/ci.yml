name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  platforms:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: windows-latest, rust: stable }
          - { runner: macos-latest, rust: stable }
          - { runner: ubuntu-latest, rust: "1.91" }
    runs-on: ${{ matrix.runner }}
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked

  snapshots:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: puzzles
        uses: ./.github/actions/check
      - if: ${{ !cancelled() && steps.puzzles.outputs.junit }}
        uses: actions/upload-artifact@v6
        with:
          name: junit
          path: ${{ steps.puzzles.outputs.junit }}
