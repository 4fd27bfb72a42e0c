# Rules for ProGuard and R8. Android's build reads them from the jar by itself.

# The Vector API is an incubator module of the JDK. Its kernel is only loaded if the JVM has that module.
-dontwarn jdk.incubator.vector.**

# JSpecify's annotations are not needed at run time.
-dontwarn org.jspecify.annotations.**

# The library reaches optional parts of the JDK by reflection, and does without them if they are missing.
-dontnote io.github.sepaxis.batch.**

# A batch loads its kernel by name. Without this rule it would quietly run scalar code.
-if class io.github.sepaxis.batch.KernelLoader
-keep class io.github.sepaxis.batch.VectorKernel {
    <init>();
}
