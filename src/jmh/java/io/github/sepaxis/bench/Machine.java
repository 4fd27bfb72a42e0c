package io.github.sepaxis.bench;

import io.github.sepaxis.batch.BoxBatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The facts without which a timing means nothing. */
final class Machine {
    private Machine() {}

    static String describe() throws IOException {
        return String.join(
                "\n",
                "- JDK: " + System.getProperty("java.vm.name") + " " + Runtime.version(),
                "- CPU: %s, %d logical processors, %s %s"
                        .formatted(
                                cpuName(),
                                Runtime.getRuntime().availableProcessors(),
                                System.getProperty("os.name"),
                                System.getProperty("os.arch")),
                "- Vectors: " + vectorWidth() + (BoxBatch.isVectorized() ? "" : ", Vector API kernel not in use"));
    }

    private static String cpuName() throws IOException {
        String fallback = Objects.requireNonNullElse(System.getenv("PROCESSOR_IDENTIFIER"), "unknown model");
        Path cpuInfo = Path.of("/proc/cpuinfo");
        if (!Files.isReadable(cpuInfo)) {
            return fallback;
        }
        return Files.readAllLines(cpuInfo).stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse(fallback);
    }

    // By reflection, so that the benchmarks compile without the incubator module and its warning.
    private static String vectorWidth() {
        try {
            Class<?> shape = Class.forName("jdk.incubator.vector.VectorShape");
            Object preferred = shape.getMethod("preferredShape").invoke(null);
            return shape.getMethod("vectorBitSize").invoke(preferred) + " bits";
        } catch (ReflectiveOperationException e) {
            return "no vector module";
        }
    }
}
