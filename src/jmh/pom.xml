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

  <artifactId>sepaxis-benchmarks</artifactId>
  <description>
    "mvn -q -f src/jmh" runs the benchmarks, and "mvn -q -f src/jmh test-compile" only builds them.
    docs/development.md lists the options.
  </description>

  <properties>
    <jmh.version>1.37</jmh.version>
    <jolt.version>0.9.9</jolt.version>
    <errorprone.options>-XepExcludedPaths:.*/generated-test-sources/.*</errorprone.options>

    <!-- The options. An empty one stands for its default. -->
    <bench/>
    <bench.rows/>
    <bench.workloads/>
    <bench.quick/>
    <bench.forks/>
    <bench.warmups/>
    <bench.iterations/>
    <bench.millis/>
    <bench.baselineClasses/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
      <scope>test</scope>
    </dependency>

    <!-- The peers. -->
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>jolt-jni-Linux64</artifactId>
      <version>${jolt.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>jolt-jni-Linux64</artifactId>
      <version>${jolt.version}</version>
      <classifier>ReleaseSp</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>jbullet</artifactId>
      <version>1.0.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jbox2d</groupId>
      <artifactId>jbox2d-library</artifactId>
      <version>2.2.1.1</version>
      <scope>test</scope>
    </dependency>
    <!-- testObOb gives wrong answers in 1.10.8. -->
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
      <version>1.10.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.13.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.dyn4j</groupId>
      <artifactId>dyn4j</artifactId>
      <version>5.0.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <defaultGoal>test-compile antrun:run@release exec:exec</defaultGoal>
    <directory>${clone}/target/bench</directory>
    <!-- The benchmarks count as test sources, which keeps their classes apart from the library's. So the same
         classes can run on another build of the library. -->
    <outputDirectory>${project.build.directory}/library</outputDirectory>
    <testSourceDirectory>java</testSourceDirectory>
    <testOutputDirectory>${project.build.directory}/classes</testOutputDirectory>

    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>

      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <!-- Some rows are compared with release 0.1.0. -->
          <execution>
            <id>release</id>
            <configuration>
              <target>
                <ant antfile="${clone}/src/tools/library.xml" inheritRefs="true">
                  <property name="library.revision" value="a9ed343"/>
                  <property name="library.root" location="${project.build.directory}/release"/>
                  <property name="library.classes" location="${project.build.directory}/release/library"/>
                  <target name="export"/>
                  <target name="compile"/>
                </ant>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <!-- The file is for running the benchmarks without Maven. -->
          <execution>
            <phase>test-compile</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <outputProperty>bench.dependencies</outputProperty>
              <outputFile>${project.build.directory}/dependencies.txt</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.3</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <workingDirectory>${clone}</workingDirectory>
          <arguments>
            <argument>--add-modules=jdk.incubator.vector</argument>
            <!-- This JVM measures footprints, and G1 would round each large array up to whole regions. -->
            <argument>-XX:+UseSerialGC</argument>
            <argument>-Dbench=${bench}</argument>
            <argument>-Dbench.rows=${bench.rows}</argument>
            <argument>-Dbench.workloads=${bench.workloads}</argument>
            <argument>-Dbench.quick=${bench.quick}</argument>
            <argument>-Dbench.forks=${bench.forks}</argument>
            <argument>-Dbench.warmups=${bench.warmups}</argument>
            <argument>-Dbench.iterations=${bench.iterations}</argument>
            <argument>-Dbench.millis=${bench.millis}</argument>
            <argument>-Dbench.baselineClasses=${bench.baselineClasses}</argument>
            <argument>--class-path</argument>
            <argument>${project.build.outputDirectory}${path.separator}${project.build.testOutputDirectory}${path.separator}${bench.dependencies}</argument>
            <argument>io.github.sepaxis.bench.Benchmarks</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- -Dbench.baseline=REVISION: builds the library of that git revision too, and times the two side by side. -->
    <profile>
      <id>baseline</id>
      <activation>
        <property>
          <name>bench.baseline</name>
        </property>
      </activation>
      <properties>
        <bench.baselineClasses>${project.build.directory}/baseline/library</bench.baselineClasses>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>baseline</id>
                <phase>generate-sources</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <ant antfile="${clone}/src/tools/library.xml" inheritRefs="true">
                      <property name="library.revision" value="${bench.baseline}"/>
                      <property name="library.root" location="${project.build.directory}/baseline"/>
                      <property name="library.classes" location="${project.build.directory}/baseline/library"/>
                      <target name="export"/>
                      <target name="compile"/>
                    </ant>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
