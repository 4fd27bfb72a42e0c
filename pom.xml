<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.github.sepaxis</groupId>
  <artifactId>sepaxis</artifactId>
  <version>0.2.0</version>

  <name>Sepaxis</name>
  <description>Collision detection for Java by the separating axis theorem: exact contacts, no garbage, SIMD batches.</description>
  <url>https://github.com/sepaxis/sepaxis</url>
  <inceptionYear>2026</inceptionYear>

  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/license/mit</url>
    </license>
  </licenses>

  <developers>
    <developer>
      <name>The Sepaxis authors</name>
      <url>https://github.com/sepaxis</url>
    </developer>
  </developers>

  <scm>
    <connection>scm:git:https://github.com/sepaxis/sepaxis.git</connection>
    <developerConnection>scm:git:ssh://git@github.com/sepaxis/sepaxis.git</developerConnection>
    <url>https://github.com/sepaxis/sepaxis</url>
  </scm>

  <properties>
    <java.release>17</java.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.reporting.outputEncoding>UTF-8</project.reporting.outputEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>

    <vector.sources>${project.basedir}/src/vector/java</vector.sources>
    <vector.classes>${project.build.directory}/vector-classes</vector.classes>
    <!-- Before JDK 22, javac's warning about an incubator module cannot be turned off by itself, so -Werror would
         always fail. The strict-vector-lint profile makes the kernel's warnings fatal on newer JDKs. -->
    <vector.lint>-Xlint:all,-options</vector.lint>
    <vector.werror/>

    <nullaway>-Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=io.github.sepaxis -XepOpt:NullAway:JSpecifyMode=true</nullaway>
    <!-- The quick and example profiles blank the last two and keep the classes. -->
    <errorprone>-Xplugin:ErrorProne</errorprone>
    <errorprone.tests>${errorprone} -Xep:NullAway:OFF</errorprone.tests>
    <errorprone.source>${errorprone} ${nullaway}</errorprone.source>
    <keepClasses>false</keepClasses>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>

    <!-- Reads the OBJ file of the level example. -->
    <dependency>
      <groupId>de.javagl</groupId>
      <artifactId>obj</artifactId>
      <version>0.4.0</version>
      <scope>test</scope>
    </dependency>

    <!-- The engines of the manual's recipes. -->
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
      <version>3.8.1-stable</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-terrain</artifactId>
      <version>3.8.1-stable</version>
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
    <dependency>
      <groupId>org.locationtech.jts</groupId>
      <artifactId>jts-core</artifactId>
      <version>1.20.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.4</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${project.basedir}</directory>
        <includes>
          <include>LICENSE</include>
        </includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>

    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-site-plugin</artifactId>
          <version>3.21.0</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.3</version>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <!-- Error Prone sees only what javac compiles, so classes left by a quick build or by another JDK would
               pass unchecked. -->
          <execution>
            <id>discard-classes</id>
            <phase>initialize</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <skip>${keepClasses}</skip>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${project.build.directory}</directory>
                  <includes>
                    <include>*classes/**</include>
                  </includes>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <configuration>
          <showWarnings>true</showWarnings>
          <compilerArgs>
            <!-- What Error Prone and NullAway need of javac. -->
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
            <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <version>2.42.0</version>
            </path>
            <path>
              <groupId>com.uber.nullaway</groupId>
              <artifactId>nullaway</artifactId>
              <version>0.13.2</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <release>${java.release}</release>
              <compileSourceRoots>
                <root>${project.build.sourceDirectory}</root>
              </compileSourceRoots>
              <compilerArgs combine.children="append">
                <arg>${errorprone.source}</arg>
                <arg>-Xlint:all</arg>
                <arg>-Werror</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <!-- The SIMD kernel is compiled outside the module, which must not name the incubator module: even
               "requires static" gives every modular user a warning. It takes source and target because "release"
               hides the JDK-internal superclasses of the vector types. -->
          <execution>
            <id>compile-vector</id>
            <phase>compile</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <source>${java.release}</source>
              <target>${java.release}</target>
              <compileSourceRoots>
                <root>${vector.sources}</root>
              </compileSourceRoots>
              <outputDirectory>${vector.classes}</outputDirectory>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>${errorprone.source}</arg>
                <arg>${vector.lint}</arg>
                <arg>${vector.werror}</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <release>${java.release}</release>
              <useModulePath>false</useModulePath>
              <compilerArgs combine.children="append">
                <arg>${errorprone.tests}</arg>
                <arg>-Werror</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <id>add-vector-classes</id>
            <phase>compile</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
              <resources>
                <resource>
                  <directory>${vector.classes}</directory>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <id>add-examples</id>
            <goals>
              <goal>add-test-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>src/examples/java</source>
                <!-- No test runs this one. It is here for Error Prone. -->
                <source>src/it/consumer/src/main/java/com</source>
              </sources>
            </configuration>
          </execution>
          <execution>
            <id>add-vector-to-sources-jar</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>${vector.sources}</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <!-- Tests start JVMs of their own from java.class.path. -->
          <useManifestOnlyJar>false</useManifestOnlyJar>
          <argLine>--add-modules=jdk.incubator.vector</argLine>
          <systemPropertyVariables>
            <jqwik.database>${project.build.directory}/jqwik-database</jqwik.database>
            <jqwik.reporting.onlyfailures>true</jqwik.reporting.onlyfailures>
          </systemPropertyVariables>
        </configuration>
      </plugin>

      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <version>1.28</version>
        <configuration>
          <signature>
            <groupId>com.toasttab.android</groupId>
            <artifactId>gummy-bears-api-26</artifactId>
            <version>0.12.0</version>
          </signature>
          <ignores>
            <!-- Android's build desugars records. -->
            <ignore>java.lang.Record</ignore>
            <ignore>jdk.incubator.vector.*</ignore>
          </ignores>
        </configuration>
        <executions>
          <execution>
            <id>android-api-26</id>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
      </plugin>

      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <id>sources-jar</id>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <release>${java.release}</release>
          <sourcepath>${project.build.sourceDirectory}</sourcepath>
          <excludePackageNames>*.internal:*.internal.*</excludePackageNames>
          <doclint>all,-missing</doclint>
          <failOnWarnings>true</failOnWarnings>
          <notimestamp>true</notimestamp>
          <quiet>true</quiet>
        </configuration>
        <executions>
          <execution>
            <id>javadoc-jar</id>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.10.4</version>
        <configuration>
          <java>
            <!-- This takes in the folders that have poms of their own. -->
            <includes>
              <include>src/**/*.java</include>
            </includes>
            <palantirJavaFormat>
              <version>2.100.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <id>check-format</id>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>strict-vector-lint</id>
      <activation>
        <jdk>[22,)</jdk>
      </activation>
      <properties>
        <vector.lint>-Xlint:all,-options,-incubating</vector.lint>
        <vector.werror>-Werror</vector.werror>
      </properties>
    </profile>

    <!-- mvn -Dquick test: no slow tests, Error Prone, format check or Javadoc, and only what changed is compiled. -->
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <errorprone.source/>
        <errorprone.tests/>
        <keepClasses>true</keepClasses>
        <spotless.check.skip>true</spotless.check.skip>
        <maven.javadoc.skip>true</maven.javadoc.skip>
        <animal.sniffer.skip>true</animal.sniffer.skip>
        <excludedGroups>slow</excludedGroups>
      </properties>
    </profile>

    <!-- A test named with -Dtest runs even if it is slow. This overrides the quick profile, so it must follow it. -->
    <profile>
      <id>named-tests</id>
      <activation>
        <property>
          <name>test</name>
        </property>
      </activation>
      <properties>
        <excludedGroups/>
      </properties>
    </profile>

    <!-- mvn -q -Pexample [-Dexample=Name] [-Dlevel=file.obj]: runs a class of src/examples. -->
    <profile>
      <id>example</id>
      <properties>
        <example>Crates</example>
        <level>src/examples/yard.obj</level>
        <errorprone.source/>
        <errorprone.tests/>
        <keepClasses>true</keepClasses>
        <example.classes>${project.build.directory}/example-classes</example.classes>
      </properties>
      <build>
        <defaultGoal>compile compiler:testCompile@examples dependency:properties exec:exec@example</defaultGoal>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>examples</id>
                <configuration>
                  <release>${java.release}</release>
                  <useModulePath>false</useModulePath>
                  <compileSourceRoots>
                    <root>${project.basedir}/src/examples/java</root>
                  </compileSourceRoots>
                  <outputDirectory>${example.classes}</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>example</id>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>--add-modules=jdk.incubator.vector</argument>
                    <argument>-Dlevel=${level}</argument>
                    <argument>--class-path</argument>
                    <argument>${project.build.outputDirectory}${path.separator}${example.classes}${path.separator}${de.javagl:obj:jar}</argument>
                    <argument>io.github.sepaxis.examples.${example}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Papi -Dapi.revision=REVISION: fails if a program written against that git revision could break.
         .ci/check-api runs this for every release. -->
    <profile>
      <id>api</id>
      <properties>
        <api.baseline>${project.build.directory}/api-baseline</api.baseline>
        <errorprone.source/>
      </properties>
      <build>
        <defaultGoal>compile jar:jar antrun:run@api-baseline japicmp:cmp</defaultGoal>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <executions>
              <execution>
                <id>api-baseline</id>
                <configuration>
                  <target>
                    <fail unless="api.revision" message="Pass -Dapi.revision=REVISION, or run .ci/check-api."/>
                    <property name="library.revision" value="${api.revision}"/>
                    <property name="library.root" value="${api.baseline}"/>
                    <property name="library.classes" value="${api.baseline}/classes"/>
                    <ant antfile="src/tools/library.xml" target="export"/>
                    <!-- japicmp cannot read Javadoc, so each @hidden tag becomes an annotation. Only the old sources
                         are marked: hiding a member after its release does not exempt it. -->
                    <echo file="${api.baseline}/src/main/java/io/github/sepaxis/internal/HiddenInJavadoc.java"
                          message="package io.github.sepaxis.internal; public @interface HiddenInJavadoc {}"/>
                    <replaceregexp match="(?sm)^ *(?:/\*)?\* @hidden\b.*?\*/" flags="g" encoding="UTF-8"
                                   replace="\0 @io.github.sepaxis.internal.HiddenInJavadoc">
                      <fileset dir="${api.baseline}/src/main/java"/>
                    </replaceregexp>
                    <ant antfile="src/tools/library.xml" target="compile" inheritRefs="true"/>
                    <jar basedir="${api.baseline}/classes" destfile="${api.baseline}/sepaxis.jar"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <configuration>
              <oldVersion>
                <file>
                  <path>${api.baseline}/sepaxis.jar</path>
                </file>
              </oldVersion>
              <newVersion>
                <file>
                  <path>${project.build.directory}/${project.build.finalName}.jar</path>
                </file>
              </newVersion>
              <parameter>
                <onlyModified>true</onlyModified>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
                <!-- A release's classes may refer to internal ones that have gone since. -->
                <ignoreMissingClassesByRegularExpressions>
                  <ignoreMissingClassesByRegularExpression>io\.github\.sepaxis\.internal\..*</ignoreMissingClassesByRegularExpression>
                </ignoreMissingClassesByRegularExpressions>
                <excludes>
                  <exclude>io.github.sepaxis.internal</exclude>
                  <exclude>@io.github.sepaxis.internal.HiddenInJavadoc</exclude>
                </excludes>
              </parameter>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Prelease deploy: signs the jars and uploads them to Maven Central. See docs/releasing.md. -->
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId>
            <version>3.2.8</version>
            <executions>
              <execution>
                <id>sign</id>
                <goals>
                  <goal>sign</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.sonatype.central</groupId>
            <artifactId>central-publishing-maven-plugin</artifactId>
            <version>0.12.0</version>
            <extensions>true</extensions>
            <configuration>
              <publishingServerId>portal</publishingServerId>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Pmutation [-DtargetClasses=glob]: PIT over the box and polygon pipelines, reported in target/pit-reports. -->
    <profile>
      <id>mutation</id>
      <properties>
        <targetClasses>io.github.sepaxis.box.*,io.github.sepaxis.internal.solid.*Patch*,io.github.sepaxis.internal.solid.FlatContact,io.github.sepaxis.planar.polygon.*,io.github.sepaxis.internal.plane.*</targetClasses>
        <errorprone.source/>
        <errorprone.tests/>
      </properties>
      <build>
        <defaultGoal>test-compile pitest:mutationCoverage</defaultGoal>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <configuration>
              <targetTests>
                <test>io.github.sepaxis.box.*</test>
                <test>io.github.sepaxis.contact.*</test>
                <test>io.github.sepaxis.planar.polygon.*</test>
                <test>io.github.sepaxis.planar.convex.*</test>
              </targetTests>
              <!-- PIT would run each row of the case files as a test of its own. -->
              <excludedTestClasses>*CasesTest</excludedTestClasses>
              <timeoutConstant>1500</timeoutConstant>
              <jvmArgs>
                <jvmArg>-Djqwik.tries.default=200</jvmArg>
                <jvmArg>-Djqwik.shrinking.default=OFF</jvmArg>
                <jvmArg>-Djqwik.database=</jvmArg>
                <jvmArg>-Djqwik.reporting.onlyfailures=true</jvmArg>
                <jvmArg>-XX:TieredStopAtLevel=1</jvmArg>
              </jvmArgs>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
