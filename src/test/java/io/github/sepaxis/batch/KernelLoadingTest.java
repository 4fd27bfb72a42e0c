package io.github.sepaxis.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.ForkedJvm;
import io.github.sepaxis.testing.Slow;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Vector API kernel is used only where it works and is fast, and no caller pays for it before then. */
@Slow
class KernelLoadingTest {
    private static final String WITH_MODULE = "--add-modules=jdk.incubator.vector";

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+TieredCompilation", "-XX:-TieredCompilation"})
    void theKernelTakesOverOnceItIsCompiled(String flag) throws Exception {
        assertReports(ForkedJvm.run(List.of(WITH_MODULE, flag), KernelProbe.class), true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-Dio.github.sepaxis.vectorApi=false",
                "-XX:TieredStopAtLevel=0",
                "-XX:TieredStopAtLevel=2",
                "-XX:TieredStopAtLevel=3",
                "-XX:+UnlockExperimentalVMOptions -XX:-EnableVectorSupport"
            })
    void theKernelStaysOff(String flags) throws Exception {
        assertReports(ForkedJvm.run(List.of((WITH_MODULE + " " + flags).split(" ", -1)), KernelProbe.class), false);
    }

    /** Renaming a method that the kernel calls has the same effect as a JDK that has removed it. */
    @Test
    void theKernelStaysOffIfTheIncubatorApiHasChanged(@TempDir Path patches) throws Exception {
        String name = "io/github/sepaxis/batch/EdgeContactLanes.class";
        Path patched = patches.resolve(name);
        Files.createDirectories(patched.getParent());
        try (InputStream original = ClassLoader.getSystemResourceAsStream(name)) {
            Files.writeString(
                    patched, new String(original.readAllBytes(), ISO_8859_1).replace("sqrt", "gone"), ISO_8859_1);
        }

        assertReports(ForkedJvm.runWithPatches(patches, List.of(WITH_MODULE), KernelProbe.class), false);
    }

    private static void assertReports(List<String> output, boolean isOn) {
        assertThat(output)
                .contains("earlyGarbage=false", "vectorized=" + isOn, "kernelReady=" + isOn, "sameAsSingleCalls=true")
                .noneMatch(line -> line.contains("Exception"));
    }
}
