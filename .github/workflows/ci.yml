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
        run: ./mvnw -B -q -Pexample
      - name: Test, check and install
        run: ./mvnw -B -ntp install
      - name: Use the jar from a separate project, as it is now and as each release had it
        run: .ci/check-consumer
      - name: Compile the benchmarks
        run: ./mvnw -B -ntp -f src/jmh test-compile

  platforms:
    name: API, browsers, shrinkers, Kotlin and the release build
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Install both jars
        run: |
          ./mvnw -B -ntp -DskipTests install
          ./mvnw -B -ntp -f src/teavm
          echo "SEPAXIS_VERSION=$(sed -n 's/^version=//p' target/maven-archiver/pom.properties)" >>"$GITHUB_ENV"
      - name: Shrink and dex
        run: .ci/check-shrinkers
      - name: Run the Kotlin sample
        run: ./mvnw -B -ntp -f src/it/kotlin "-Dsepaxis.version=$SEPAXIS_VERSION"
      - name: Test the playground in the runner's Chrome
        run: >
          ./mvnw -B -ntp -f src/playground -Pbrowser "-Dsepaxis.version=$SEPAXIS_VERSION"
          -Dchromium="$(command -v google-chrome)"
      - name: Rehearse a release
        run: .ci/check-release
      - name: Compare the API with every release
        run: .ci/check-api
