package io.github.sepaxis.batch;

import java.util.Optional;

/**
 * Picks the SIMD kernel where it is available and worth using, and otherwise the scalar one. It logs nothing.
 *
 * <p>The SIMD kernel is loaded by name, so that nothing else links against the incubator module. The module descriptor
 * cannot require that module either: even {@code requires static} gives every modular user a compiler warning.
 */
final class KernelLoader {
    private static final Kernel PROTOTYPE = load();

    private KernelLoader() {}

    static Kernel newKernel() {
        return PROTOTYPE.newInstance();
    }

    static boolean isVectorized() {
        return !(PROTOTYPE instanceof ScalarKernel);
    }

    private static Kernel load() {
        try {
            if (!hasOptimizingCompiler() || !enableVectorModule()) {
                return new ScalarKernel();
            }
            return Class.forName("io.github.sepaxis.batch.VectorKernel")
                    .asSubclass(Kernel.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError | SecurityException unavailable) {
            // The CPU has no SIMD registers, or the incubator API has changed.
            return new ScalarKernel();
        }
    }

    /**
     * Lets this module read the incubator module, and returns false if the JVM was started without that. It uses
     * reflection because Android and TeaVM have no module classes to link against.
     */
    private static boolean enableVectorModule() throws ReflectiveOperationException {
        Object ownModule = Class.class.getMethod("getModule").invoke(KernelLoader.class);
        Class<?> module = ownModule.getClass(),
                layer = module.getMethod("getLayer").getReturnType();
        Object boot = layer.getMethod("boot").invoke(null);
        Optional<?> vectorModule =
                (Optional<?>) layer.getMethod("findModule", String.class).invoke(boot, "jdk.incubator.vector");
        if (vectorModule.isPresent()) {
            module.getMethod("addReads", module).invoke(ownModule, vectorModule.get());
        }
        return vectorModule.isPresent();
    }

    /**
     * Without HotSpot's C2 compiler every vector operation allocates, and the kernel is far slower than scalar code.
     */
    private static boolean hasOptimizingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return System.getProperty("java.vm.name", "").contains("Server VM")
                && !mode.contains("interpreted")
                && !mode.contains("emulated-client");
    }
}
