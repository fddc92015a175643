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

  snapshots:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Compare the puzzles with their snapshots
        run: >-
          cargo run --locked -- check --format github
          --report target/reports/summary.md --report target/reports/junit.xml
      - name: Add the report to the job summary
        if: ${{ !cancelled() && hashFiles('target/reports/summary.md') != '' }}
        run: cat target/reports/summary.md >> "$GITHUB_STEP_SUMMARY"
      - name: Upload the JUnit report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v5
        with:
          name: junit
          path: target/reports/junit.xml
