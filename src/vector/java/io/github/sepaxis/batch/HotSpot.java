package io.github.sepaxis.batch;

import java.lang.reflect.InvocationTargetException;

/**
 * Asks HotSpot about its options and its allocations. It uses reflection, so that the library links against no
 * management module. In a runtime that lacks {@code jdk.management}, every method throws.
 */
final class HotSpot {
    private HotSpot() {}

    /**
     * Returns false if an option keeps C2 from compiling the Vector API. Every vector operation then allocates, and is
     * dozens of times slower than scalar code. The first call takes tens of milliseconds.
     */
    static boolean compilesVectors() throws ReflectiveOperationException {
        return isOn("UseCompiler", true)
                && isOn("EnableVectorSupport", true)
                && !isOn("UseJVMCICompiler", false)
                && (!isOn("TieredCompilation", true)
                        || valueOf("TieredStopAtLevel", "4").equals("4"));
    }

    /** Returns how many bytes this thread has allocated so far. Asking allocates a few kilobytes itself. */
    static long allocatedBytes() throws ReflectiveOperationException {
        Class<?> type = Class.forName("com.sun.management.ThreadMXBean");
        return (Long) type.getMethod("getCurrentThreadAllocatedBytes").invoke(bean(type));
    }

    private static boolean isOn(String option, boolean byDefault) throws ReflectiveOperationException {
        return Boolean.parseBoolean(valueOf(option, String.valueOf(byDefault)));
    }

    private static String valueOf(String option, String byDefault) throws ReflectiveOperationException {
        Class<?> type = Class.forName("com.sun.management.HotSpotDiagnosticMXBean");
        try {
            Object value = type.getMethod("getVMOption", String.class).invoke(bean(type), option);
            return (String) value.getClass().getMethod("getValue").invoke(value);
        } catch (InvocationTargetException hidden) {
            // An experimental option is hidden unless it can be set.
            return byDefault;
        }
    }

    private static Object bean(Class<?> type) throws ReflectiveOperationException {
        return Class.forName("java.lang.management.ManagementFactory")
                .getMethod("getPlatformMXBean", Class.class)
                .invoke(null, type);
    }
}
