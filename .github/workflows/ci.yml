name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    name: JDK ${{ matrix.java }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        java: [17, 25]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          # The compatibility checks read the released commits.
          fetch-depth: 0
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - name: Run the README's example
        run: mvn -B -q -Pexample
      - name: Test, check and install
        run: mvn -B -ntp install
      - name: Use the jar from a separate project, as it is now and as each release had it
        run: .ci/check-consumer
      - name: Compare the API with every release
        if: matrix.os == 'ubuntu-latest' && matrix.java == 17
        run: .ci/check-api
      - name: Compile the benchmarks
        run: mvn -B -ntp -f src/jmh test-compile
      - name: Test the playground in the runner's Chrome
        if: matrix.os == 'ubuntu-latest' && matrix.java == 17
        run: mvn -B -ntp -f src/playground -Pbrowser -Dchromium="$(command -v google-chrome)"
