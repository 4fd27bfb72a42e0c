name: Other seeds

# Each property has a fixed seed, so ordinary runs always try the same cases. This job tries new ones every night.
on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  properties:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Test with a new seed
        # Run numbers start at 1, which is the default seed.
        run: |
          seed=$((GITHUB_RUN_NUMBER + 1))
          echo "To repeat this run: mvn test -Dsepaxis.seed=$seed" | tee -a "$GITHUB_STEP_SUMMARY"
          ./mvnw -B -ntp test "-Dsepaxis.seed=$seed"
