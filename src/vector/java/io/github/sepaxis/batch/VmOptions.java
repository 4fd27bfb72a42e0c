package io.github.sepaxis.batch;

/**
 * Reads HotSpot's options. It uses reflection, so that the library needs no management module. The first call takes
 * tens of milliseconds.
 */
final class VmOptions {
    private VmOptions() {}

    /**
     * Returns false if an option keeps C2 from compiling the Vector API. Every vector operation then allocates, and is
     * dozens of times slower than scalar code.
     */
    static boolean allowVectorCompilation() {
        return isOn("UseCompiler", true)
                && isOn("EnableVectorSupport", true)
                && !isOn("UseJVMCICompiler", false)
                && (!isOn("TieredCompilation", true)
                        || valueOf("TieredStopAtLevel", "4").equals("4"));
    }

    private static boolean isOn(String option, boolean byDefault) {
        return Boolean.parseBoolean(valueOf(option, String.valueOf(byDefault)));
    }

    private static String valueOf(String option, String byDefault) {
        try {
            Class<?> beanType = Class.forName("com.sun.management.HotSpotDiagnosticMXBean");
            Object bean = Class.forName("java.lang.management.ManagementFactory")
                    .getMethod("getPlatformMXBean", Class.class)
                    .invoke(null, beanType);
            Object value = beanType.getMethod("getVMOption", String.class).invoke(bean, option);
            return (String) value.getClass().getMethod("getValue").invoke(value);
        } catch (ReflectiveOperationException unreadable) {
            // An experimental option is hidden unless it can be set, and a trimmed runtime may lack these classes.
            return byDefault;
        }
    }
}
