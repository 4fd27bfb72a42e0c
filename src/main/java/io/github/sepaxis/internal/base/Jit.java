package io.github.sepaxis.internal.base;

/**
 * What the system properties tell about the JIT compiler. It only ever chooses between paths that give the same bits.
 */
public final class Jit {
    /**
     * Whether this is HotSpot with its optimising compiler, C2, which turns simple loops into SIMD instructions. Some
     * rare options turn C2 off and do not show here. GraalVM also calls itself a Server VM, but has another compiler.
     */
    public static final boolean MAY_BE_C2 = mayBeC2();

    private Jit() {}

    private static boolean mayBeC2() {
        String mode = System.getProperty("java.vm.info", "");
        return System.getProperty("java.vm.name", "").contains("Server VM")
                && !mode.contains("interpreted")
                && !mode.contains("emulated-client")
                && !System.getProperty("java.vm.version", "").contains("jvmci");
    }
}
