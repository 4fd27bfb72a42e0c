jdk:
  - openjdk17
install:
  - ./mvnw -B -ntp -Dquick -Dmaven.test.skip install
  - ./mvnw -B -ntp -f src/teavm install
