<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.github.sepaxis</groupId>
  <artifactId>sepaxis-tools</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>
    The parent of the benchmarks and the playground. They compile the library from this clone's sources instead of
    depending on its jar, so they need no "mvn install" and cannot pick up a stale one. The root pom checks their format.
  </description>

  <properties>
    <java.release>17</java.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <clone>${project.basedir}/../..</clone>
    <library.skip>false</library.skip>
    <errorprone.options/>
    <errorprone>-Xplugin:ErrorProne ${errorprone.options}</errorprone>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>library</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target xmlns:unless="ant:unless">
                <!-- Error Prone sees only what javac compiles, so no class of an earlier build may stay. -->
                <delete dir="${project.build.testOutputDirectory}"/>
                <delete dir="${project.build.directory}/generated-test-sources"/>
                <ant antfile="${clone}/src/tools/library.xml" target="compile" inheritRefs="true"
                     unless:true="${library.skip}">
                  <property name="library.root" location="${clone}"/>
                  <property name="library.classes" location="${project.build.outputDirectory}"/>
                </ant>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>

      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <configuration>
          <release>${java.release}</release>
          <showWarnings>true</showWarnings>
          <compilerArgs>
            <!-- What Error Prone and NullAway need of javac. -->
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
            <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
            <arg>${errorprone}</arg>
            <arg>-Werror</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <version>2.42.0</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- -Dquick: no Error Prone. -->
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <errorprone/>
      </properties>
    </profile>
  </profiles>
</project>
