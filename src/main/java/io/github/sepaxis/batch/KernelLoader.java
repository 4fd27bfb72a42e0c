package io.github.sepaxis.batch;

import java.util.Optional;

/**
 * Picks the SIMD kernel where it is present and worth using, and otherwise the scalar one, silently.
 *
 * <p>The SIMD kernel is loaded by name, so that nothing else links against the incubator module. The module descriptor
 * cannot require that module either: even {@code requires static} gives every modular user a compiler warning.
 */
final class KernelLoader {
    private static final Kernel PROTOTYPE = load();

    private KernelLoader() {}

    static Kernel newKernel() {
        return PROTOTYPE.sibling();
    }

    static boolean isVectorized() {
        return !(PROTOTYPE instanceof ScalarKernel);
    }

    private static Kernel load() {
        try {
            Optional<Module> vectorModule = ModuleLayer.boot().findModule("jdk.incubator.vector");
            if (vectorModule.isEmpty() || !hasOptimizingCompiler()) {
                return new ScalarKernel();
            }
            KernelLoader.class.getModule().addReads(vectorModule.get());
            return Class.forName("io.github.sepaxis.batch.VectorKernel")
                    .asSubclass(Kernel.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError | SecurityException unavailable) {
            // No module system (Android), no SIMD registers, or an incubator API that has changed.
            return new ScalarKernel();
        }
    }

    /** Without C2 every vector operation allocates, and the kernel is far slower than scalar code. */
    private static boolean hasOptimizingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return System.getProperty("java.vm.name", "").contains("Server VM")
                && !mode.contains("interpreted")
                && !mode.contains("emulated-client");
    }
}
