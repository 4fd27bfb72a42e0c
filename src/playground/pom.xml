<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.sepaxis</groupId>
    <artifactId>sepaxis-tools</artifactId>
    <version>1</version>
    <relativePath>../tools</relativePath>
  </parent>

  <artifactId>sepaxis-playground</artifactId>
  <description>
    "mvn -f src/playground" compiles the library and the playground to a static page, target/playground/index.html.
  </description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <site>${clone}/target/playground</site>
    <errorprone.options>-Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=io.github.sepaxis -XepOpt:NullAway:JSpecifyMode=true</errorprone.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <defaultGoal>process-classes</defaultGoal>
    <directory>${clone}/target/playground-build</directory>
    <sourceDirectory>java</sourceDirectory>
    <!-- TeaVM reads one folder of classes, so the library, the playground and the tests' probe all share it. -->
    <outputDirectory>${project.build.directory}/classes</outputDirectory>
    <testOutputDirectory>${project.build.directory}/classes</testOutputDirectory>
    <resources>
      <resource>
        <directory>page</directory>
        <targetPath>${site}</targetPath>
      </resource>
    </resources>

    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>com.uber.nullaway</groupId>
              <artifactId>nullaway</artifactId>
              <version>0.13.2</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>

      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <configuration>
          <transformers>
            <transformer>io.github.sepaxis.playground.teavm.StrictArithmetic</transformer>
          </transformers>
          <!-- Higher levels inline the calls that the transformer adds. -->
          <optimizationLevel>SIMPLE</optimizationLevel>
        </configuration>
        <executions>
          <execution>
            <id>page</id>
            <phase>process-classes</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>io.github.sepaxis.playground.Playground</mainClass>
              <targetDirectory>${site}</targetDirectory>
              <targetFileName>playground.js</targetFileName>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- mvn -f src/playground -Pbrowser [-Dchromium=path] [-Dchromedriver=path]: tests the page in headless Chromium,
         and compares the browser's result bits with the JVM's. -->
    <profile>
      <id>browser</id>
      <dependencies>
        <dependency>
          <groupId>org.junit.jupiter</groupId>
          <artifactId>junit-jupiter</artifactId>
          <version>5.14.4</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.assertj</groupId>
          <artifactId>assertj-core</artifactId>
          <version>3.27.7</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.seleniumhq.selenium</groupId>
          <artifactId>selenium-chrome-driver</artifactId>
          <version>4.53.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <defaultGoal>test</defaultGoal>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/test</root>
                  </compileSourceRoots>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.teavm</groupId>
            <artifactId>teavm-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>probe</id>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <mainClass>io.github.sepaxis.playground.probe.BrowserProbe</mainClass>
                  <targetDirectory>${clone}/target/browser</targetDirectory>
                  <targetFileName>probe.js</targetFileName>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <version>3.5.4</version>
            <configuration>
              <workingDirectory>${clone}</workingDirectory>
              <failIfNoTests>true</failIfNoTests>
              <!-- The tests name their driver, so Selenium Manager never starts. If it did, it must stay silent. -->
              <environmentVariables>
                <SE_OFFLINE>true</SE_OFFLINE>
                <SE_AVOID_STATS>true</SE_AVOID_STATS>
              </environmentVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
