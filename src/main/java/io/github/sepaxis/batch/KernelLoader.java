package io.github.sepaxis.batch;

import io.github.sepaxis.internal.base.Jit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Loads the Vector API kernel, if the JVM was started with its module. It logs nothing.
 *
 * <p>The kernel is loaded by name, so that nothing else links against the incubator module. The module descriptor
 * cannot require that module either: even {@code requires static} gives every modular user a compiler warning.
 */
final class KernelLoader {
    /** The system property that turns the kernel off if it is {@code false}. */
    private static final String SWITCH = "io.github.sepaxis.vectorApi";

    private static final @Nullable ContactKernel PROTOTYPE = load();

    private KernelLoader() {}

    /** Returns a kernel, which may not be {@linkplain ContactKernel#isReady ready} yet, or null if there is none. */
    static @Nullable ContactKernel newKernel() {
        return PROTOTYPE == null ? null : PROTOTYPE.newInstance();
    }

    static boolean isVectorized() {
        return PROTOTYPE != null && PROTOTYPE.isSupported();
    }

    private static @Nullable ContactKernel load() {
        try {
            if (!Jit.MAY_BE_C2 || "false".equalsIgnoreCase(System.getProperty(SWITCH)) || !enableVectorModule()) {
                return null;
            }
            return Class.forName("io.github.sepaxis.batch.VectorKernel")
                    .asSubclass(ContactKernel.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError | SecurityException unavailable) {
            // A shrinker has removed the kernel, or the incubator API has changed.
            return null;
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
}
