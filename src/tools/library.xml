<?xml version="1.0" encoding="UTF-8"?>
<!-- Compiles the library into a plain folder of classes, for builds that must not take it from a Maven repository.
     The poms call these targets through maven-antrun-plugin. -->
<project name="library">
  <dirname property="library.tools" file="${ant.file.library}"/>
  <property name="library.clone" location="${library.tools}/../.."/>

  <!-- Writes src/main and src/vector of the git revision library.revision into the folder library.root. -->
  <target name="export">
    <delete dir="${library.root}"/>
    <mkdir dir="${library.root}"/>
    <exec executable="git" dir="${library.clone}" resultproperty="git.status" errorproperty="git.error">
      <arg value="archive"/>
      <arg value="--output=${library.root}/sources.zip"/>
      <arg value="${library.revision}"/>
      <arg value="src/main"/>
      <arg value="src/vector"/>
    </exec>
    <fail message="Cannot read revision ${library.revision} (${git.error}). A shallow clone needs git fetch --unshallow.">
      <condition>
        <isfailure code="${git.status}"/>
      </condition>
    </fail>
    <unzip src="${library.root}/sources.zip" dest="${library.root}"/>
  </target>

  <!-- Compiles the sources under library.root into library.classes. It takes source and target because "release"
       hides the JDK-internal superclasses of the vector types. -->
  <target name="compile">
    <delete dir="${library.classes}"/>
    <mkdir dir="${library.classes}"/>
    <javac destdir="${library.classes}" excludes="module-info.java" sourcepath="" classpathref="maven.compile.classpath"
           source="${java.release}" target="${java.release}" encoding="UTF-8" debug="true" includeantruntime="false"
           createMissingPackageInfoClass="false">
      <src path="${library.root}/src/main/java"/>
      <src path="${library.root}/src/vector/java"/>
      <compilerarg line="--add-modules=jdk.incubator.vector -proc:none -Xlint:none"/>
    </javac>
  </target>
</project>
